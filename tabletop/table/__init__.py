"""The table that is derived from a game: its layout, gestures, art and box."""
