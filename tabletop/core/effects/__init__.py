"""One grammar for what cards and spaces do. Each game gives it a vocabulary."""
