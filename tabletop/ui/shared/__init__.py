"""Widgets about games and their content that several screens show."""
