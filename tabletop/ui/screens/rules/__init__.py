"""A game's rules and cards."""
