"""Whose turn comes next, round the table."""

from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup


class TurnOrder:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        count = setup.seats
        self.seats = tuple(Seat(seat) for seat in range(count))
        # Both are indexed by seat. The others come in the order in which they will play.
        self.others = tuple(self.seats[seat + 1 :] + self.seats[:seat] for seat in self.seats)
        self.next = tuple(Seat((seat + 1) % count) for seat in self.seats)

    def first(self, rng: Rng) -> Seat:
        """The chosen seat, or one drawn at random."""
        chosen = self._setup.first
        return Seat(rng.below(len(self.seats))) if chosen is None else chosen

    def round_of(self, turn: int) -> int:
        """Both count from 1."""
        return (turn - 1) // len(self.seats) + 1
