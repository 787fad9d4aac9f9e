"""What the bots know about Spooky Strategy."""
