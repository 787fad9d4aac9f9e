"""Pictures to paper: print-and-play sheets, and card images for other programs."""
