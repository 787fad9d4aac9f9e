"""SPYral on the table."""
