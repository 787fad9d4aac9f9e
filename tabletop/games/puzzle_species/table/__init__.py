"""Internal. Puzzle Species on screen."""
