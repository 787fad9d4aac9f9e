"""Internal. The menus."""
