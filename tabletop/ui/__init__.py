"""The window and its scenes."""
