"""Internal. The Print screen."""
