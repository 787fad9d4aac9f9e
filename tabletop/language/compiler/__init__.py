"""From the typed tree to Python functions, for one number of seats."""
