"""A match without a screen: history, input, bots and saves."""
