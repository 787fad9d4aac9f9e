"""The rules of Spooky Strategy."""
