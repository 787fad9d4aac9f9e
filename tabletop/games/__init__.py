"""One package per game, and the registry that lists them."""
