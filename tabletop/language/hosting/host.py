"""What the language asks of a game's own rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from tabletop.core.effects.vocabulary import Cause, Chain, Who
from tabletop.core.ids import Seat
from tabletop.model.inventory import NONE
from tabletop.model.state import AState


class Changes(NamedTuple):
    """What shared steps have just done."""

    moved: dict[int, int]  # each thing that is now elsewhere, with the place that it came from
    counted: dict[int, int]  # each slot of `State.numbers`, with its value before
    spaces: list[int]  # that have become another kind


class Host(ABC, Generic[AState]):
    """The defaults suit a game whose effects befall seats."""

    def cause_of(self, s: AState, seat: Seat) -> Cause:
        """For a word that acts on a player's account, and on no card's or space's."""
        return Cause(seat, seat)

    def seat_of(self, s: AState, cause: Cause) -> Seat:
        """The `me` of phrases."""
        return cause.seat

    def piece_of(self, s: AState, cause: Cause) -> int:
        """The thing that is `this piece`."""
        return NONE

    def foe_of(self, s: AState, cause: Cause) -> int:
        """The seat that is `the foe`."""
        return NONE if cause.other is None else cause.other

    def who_is(self, s: AState, thing: int) -> Who | None:
        """What a word befalls that is aimed at a thing. None if it cannot befall that one."""
        return None

    def who_for(self, s: AState, seat: Seat) -> Who | None:
        """The same, for a word that is aimed at a player."""
        return self.cause_of(s, seat).me

    def destination(self, s: AState, thing: int, target: int) -> tuple[int, bool]:
        """Where one of the game's own things goes that a step puts there, and whether under."""
        return target, False

    @abstractmethod
    def admits(self, s: AState, thing: int, target: int) -> bool:
        """Whether a shared step may move one of the game's own things there, from where it is."""

    def admits_added(self, s: AState, piece: int, space: int) -> bool:
        """Whether one of the designer's pieces may go on a space that is not solid."""
        return True

    def may_exchange(
        self, s: AState, lots: Sequence[Sequence[int]], targets: Sequence[int]
    ) -> bool:
        """The same as `admits`, for own things that change places all at once."""
        pairs = zip(lots, targets, strict=True)
        return all(self.admits(s, thing, target) for lot, target in pairs for thing in lot)

    def may_change(self, s: AState, space: int, kind: int) -> bool:
        """Whether a shared step may make a space another kind."""
        return False

    def recount(self, s: AState) -> None:
        """Brings up to date the counters that the game works out, such as a score, for phrases.

        It is called before shared steps act, and after each thing that they change.
        """

    @abstractmethod
    def restate(self, chain: Chain, changes: Changes) -> None:
        """Draws the consequences of shared steps, such as a knock-out when no life is left."""

    @abstractmethod
    def scores(self, s: AState) -> tuple[int, ...]:
        """By seat, for the outcome."""
