"""A host is a game with rules in Python. It adds its words to the language, and gets all others."""
