"""Creatures, tokens and cards, drawn from their data."""
