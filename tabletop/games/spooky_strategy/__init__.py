"""Spooky Strategy."""
