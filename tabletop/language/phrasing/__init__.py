"""From the text of a phrase to its typed tree."""
