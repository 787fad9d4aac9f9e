"""The pictures of Spooky Strategy, for the screen and for paper."""
