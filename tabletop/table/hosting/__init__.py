"""What a designer adds to a game with rules in Python, on its table and in its box."""
