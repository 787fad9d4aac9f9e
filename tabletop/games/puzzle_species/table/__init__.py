"""Puzzle Species on screen."""
