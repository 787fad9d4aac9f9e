"""Numbers that name things. Each is a type of its own, so that one cannot pass for another."""

from collections.abc import Sequence
from typing import NewType, cast

Seat = NewType("Seat", int)
Card = NewType("Card", int)  # one physical card
Kind = NewType("Kind", int)  # one entry of cards.yaml, which all its copies share
Space = NewType("Space", int)  # one cell of a board, numbered row by row


def all_seats(count: int) -> Sequence[Seat]:
    return cast(Sequence[Seat], range(count))
