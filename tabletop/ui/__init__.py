"""Internal. The window and its scenes."""
