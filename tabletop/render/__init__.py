"""Internal. Pictures to pixels."""
