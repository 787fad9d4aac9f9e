"""The language in which a game is written, from its YAML to running rules."""
