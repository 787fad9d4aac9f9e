"""A version's words and looks."""
