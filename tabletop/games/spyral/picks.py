"""The names of what can be picked at a SPYral table."""

from typing import Literal

from tabletop.core.table import Pick, Picks

BOARD = "board"

What = Literal["card", "space", "edge", "spy"]


def pick_of(what: What, number: int) -> Pick:
    return f"{what}:{number}"


def picked(picks: Picks, what: What) -> int | None:
    """The number of the first card, space, edge or spy among the picks."""
    for pick in picks:
        name, _, number = pick.partition(":")
        if name == what:
            return int(number)
    return None
