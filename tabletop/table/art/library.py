"""Each built-in picture: its sprite unless that is in `things`, its hue, and its other names.

A `*` after the hue marks one that shows a player's colour well.
"""

LIBRARY = {
    "crown": ("spooky-strategy/icon/crown", "gold", "king queen"),
    "frog": ("spooky-strategy/pawn/frog", "green*", "toad"),
    "star": ("puzzle-species/icon/star", "yellow*", "point score"),
}
