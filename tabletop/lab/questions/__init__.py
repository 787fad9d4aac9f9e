"""The questions that the lab asks of a version."""
