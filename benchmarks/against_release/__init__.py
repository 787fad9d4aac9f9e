"""Plays the four games under this checkout and under another, and shows the first difference."""
