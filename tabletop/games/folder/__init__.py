"""The game of a folder with no Python: a starter, or a designer's own."""
