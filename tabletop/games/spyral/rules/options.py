"""The numbers that answer a card's questions.

Each sort of thing has a range of its own, so that a move can be named without the state.
"""

from typing import Literal

Sort = Literal["space", "edge", "way", "kind"]

FIRST_SPACE, FIRST_EDGE, FIRST_WAY, FIRST_KIND = 1000, 2000, 4000, 5000
FIRST: dict[Sort, int] = {
    "kind": FIRST_KIND,
    "way": FIRST_WAY,
    "edge": FIRST_EDGE,
    "space": FIRST_SPACE,
}


def meaning_of(option: int) -> tuple[Sort, int]:
    """The sort of thing, and its own number."""
    return next((sort, option - first) for sort, first in FIRST.items() if option >= first)


def trap_option(trap: str, place: int) -> int:
    return (FIRST_SPACE if trap == "mine" else FIRST_EDGE) + place
