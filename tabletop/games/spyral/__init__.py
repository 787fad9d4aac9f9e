"""SPYral."""
