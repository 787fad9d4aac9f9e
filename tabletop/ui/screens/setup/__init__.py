"""Choosing who plays, and with which rules."""
