"""Puzzle Species."""
