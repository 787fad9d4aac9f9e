"""What the editor does to a content, without a screen. Each edit gives a new content."""
