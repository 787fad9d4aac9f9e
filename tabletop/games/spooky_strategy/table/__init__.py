"""Spooky Strategy as it lies on the table."""
