"""SPYral's bots."""
