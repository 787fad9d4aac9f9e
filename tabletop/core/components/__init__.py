"""Parts of the rules that games share: deck, grid, turn order and checks."""
