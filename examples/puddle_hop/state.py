"""What everyone can see, the moves, and a prepared position."""

from msgspec import Struct, structs

from tabletop.core.effects.runner import Choose, Frame
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.core.schema import Section


class Public(Struct):
    frogs: list[Space]
    eaten: list[int]
    flies: tuple[Space, ...]
    first: Seat
    seat: Seat
    turn: int = 1
    pips: int = 0  # 0 until the die is rolled
    has_played: bool = False
    discards: tuple[Card, ...] = ()
    pending: tuple[Frame, ...] = ()

    def copy(self) -> "Public":
        return structs.replace(self, frogs=self.frogs[:], eaten=self.eaten[:])


class Play(Struct, frozen=True):
    kind: Kind


class Roll(Struct, frozen=True):
    pass


class Hop(Struct, frozen=True):
    to: Space


Move = Play | Roll | Hop | Choose


class Position(Section, frozen=True, kw_only=True):
    to_act: int = 0
    hands: tuple[tuple[str, ...], ...] = ()  # by name; the deck fills them up
