"""The Real One."""
