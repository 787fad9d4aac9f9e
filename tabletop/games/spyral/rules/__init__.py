"""SPYral's rules."""
