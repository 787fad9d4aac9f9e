"""From the content of a game to its script, or to what is wrong with it."""
