"""Each seat's pawn: its name and its colour."""

PAWNS = (
    ("Pumpkin", "#ff9a2e"),
    ("Ghost", "#f4f1ff"),
    ("Bat", "#b78bff"),
    ("Frog", "#8fdc4f"),
    ("Cat", "#62b8ff"),
    ("Candle", "#ffe066"),
    ("Spider", "#ff8fc7"),
    ("Owl", "#cf9a68"),
    ("Toadstool", "#ff6b6b"),
    ("Cauldron", "#45dbc4"),
    ("Witch", "#8792ff"),
    ("Skull", "#b9c2cc"),
)
