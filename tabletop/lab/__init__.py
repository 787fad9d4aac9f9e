"""Thousands of bot games, and what they show."""
