"""A version's own words and looks, put on where words and pictures leave a game."""
