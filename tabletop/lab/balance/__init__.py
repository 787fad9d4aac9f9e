"""The search for the smallest change of values that meets a designer's goals."""
