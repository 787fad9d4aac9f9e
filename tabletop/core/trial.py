"""What a designer may change at a trial table. Each change gives a new `Game.position_type`.

`Rules.arrange` judges the result, so a change need not check it.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import AnyRules

Position = TypeVar("Position")
GameRules = TypeVar("GameRules", bound=AnyRules)
Names = tuple[str, ...]


@dataclass(frozen=True)
class Pile(Generic[Position]):
    """A hand, a deck or any other row of cards."""

    key: str
    title: str
    cards: Names  # by name; of a deck, the top first
    change: Callable[[Position, Names], Position]
    seat: Seat | None = None
    is_deck: bool = False  # cards are dealt from it, and go back under it
    takes: Collection[str] | None = None  # None for every card
    own: Collection[str] = ()  # of one deck among several: the cards that go back to it


@dataclass(frozen=True)
class Setting(Generic[Position]):
    key: str
    title: str
    value: Any
    choices: Mapping[Any, str]  # each with its label
    change: Callable[[Any], Position]
    seat: Seat | None = None


def numbers(values: Iterable[int]) -> dict[int, str]:
    return {value: str(value).replace("-", "−") for value in values}


class Trial(Generic[GameRules, Position]):
    """As it stands, the designer plays every seat of a usual deal. A game overrides the rest."""

    has_stacks = False  # a piece can be dropped on top of others

    def __init__(self, rules: GameRules) -> None:
        self.rules = rules

    def dealt(self, rng: Rng) -> Position | None:
        """A new game, at its first real turn."""
        position: Position | None = self.rules.position_of(self.rules.start(rng))
        return position

    def whole(self, position: Position, rng: Rng) -> Position:
        """One from a file, with what it leaves to chance settled, so that changes keep it."""
        return position

    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """Made ready for trying a card, and what is then dealt: each a pile's key and a card.

        The first is where this card goes.
        """
        return position, ()

    def with_turn(self, position: Position, seat: Seat) -> Position:
        return position

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        return ()

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        return ()

    def pieces(self, position: Position) -> Collection[str]:
        """The keys of the table's items that can be dragged to a place."""
        return ()

    def moved(self, position: Position, piece: str, place: int) -> Position:
        return position


AnyTrial = Trial[Any, Any]
