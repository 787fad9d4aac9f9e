"""What the players of a game are after, worked out from its tree for the bots."""
