"""The base of a host's own table, and what it tells the one that shows additions round it."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import Public, View
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Move
from tabletop.core.table import Cue, Stage, Table, Tip
from tabletop.table.hosting.teller import Teller

NARROWEST = 1090  # of the area that it is given, since the additions take the rest


class OwnTable(Table[Public, Move]):
    teller: Teller[Public]

    def opening(self, view: View[Public]) -> Cue:
        return self.teller.opening(view.public)

    def tell(self, event: Event) -> str:
        return self.teller.tell(event)

    def cue(self, view: View[Public], event: Event) -> Cue:
        return self.teller.cue(view.public, event)

    @abstractmethod
    def card_tip(self, card: Card) -> Tip:
        """Of one of the game's own cards, with its face."""

    def seat_key(self, seat: Seat) -> str:
        """Of the item that is the seat's panel."""
        return f"seat:{seat}"

    def space_box(self, stage: Stage, space: int) -> Box:
        """Of a game with a board. Even a solid one can be picked, or become another kind."""
        raise NotImplementedError(space)

    def thing_keys(self, view: View[Public]) -> Mapping[int, str]:
        """Of the items that show its pieces and face-up cards. A hand's have `Item.held`."""
        return {}


AnyOwnTable = OwnTable[Any, Any]
