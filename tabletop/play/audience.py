"""Who may be looking at the screen, and so whose hand it may show.

With one person there, it shows theirs. With several, it shows a hand only from when its holder
lifts the curtain until the decision is someone else's, or the app speaks to the whole table.
"""

from collections.abc import Sequence

from tabletop.core.ids import Seat, all_seats
from tabletop.core.table import Player


class Audience:
    def __init__(self, players: Sequence[Player], secret_hands: bool) -> None:
        self._secret_hands = secret_hands
        self._present: set[str] = set()
        self._looking: Seat | None = None
        self.reseat(players)

    def reseat(self, players: Sequence[Player]) -> None:
        """Someone who has just given up a seat is still in front of the screen."""
        seats = all_seats(len(players))
        self._people = {seat: players[seat].identity for seat in seats if not players[seat].bot}
        self._present |= {*self._people.values()}
        self._looking = None

    @property
    def _has_curtain(self) -> bool:
        return self._secret_hands and len(self._present) > 1

    def viewer(self, to_act: Seat | None) -> Seat | None:
        if self._has_curtain:
            return to_act if self.is_one_person(to_act, self._looking) else None
        return next(
            (it for it in (to_act, self._looking, *self._people) if it in self._people), None
        )

    def is_one_person(self, seat: Seat | None, other: Seat | None) -> bool:
        people = self._people
        return seat in people and other in people and people[seat] == people[other]

    def lift_curtain(self, seat: Seat | None) -> None:
        self._looking, self._present = seat, {*self._people.values()}

    def drop_curtain(self) -> None:
        if self._has_curtain:
            self._looking = None

    def follow(self, viewer: Seat | None) -> None:
        """A move is made. If no hand was up for it, the next one needs the curtain lifted."""
        self._looking = viewer
