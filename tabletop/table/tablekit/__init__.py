"""Parts of a table that every game has. A game styles them, and does not rewrite them."""
