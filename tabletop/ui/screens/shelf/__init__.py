"""More games: the starters, and the designer's own."""
