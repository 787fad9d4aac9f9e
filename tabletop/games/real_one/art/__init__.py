"""The pictures, for the screen and for paper."""
