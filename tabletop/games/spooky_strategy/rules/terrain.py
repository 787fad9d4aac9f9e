"""The board as it lies at one moment, with what its spaces do. Steps can change its spaces."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import Cause, Chain, Who
from tabletop.core.ids import Space
from tabletop.core.memo import Memo
from tabletop.games.spooky_strategy.content import SpookyEffect
from tabletop.games.spooky_strategy.rules.board import Board
from tabletop.games.spooky_strategy.rules.state import Walk
from tabletop.language.hosting.bridge import Price
from tabletop.language.hosting.lasting import Later


@dataclass(frozen=True, slots=True)
class Modifier:
    """A standing change of a stat that depends on the state of play."""

    stat: int
    effect: SpookyEffect
    find: Callable[[Chain, Cause], Sequence[Who]]
    amount: Callable[[Chain, Cause], int]


@dataclass(frozen=True, slots=True)
class Powers:
    """Of a kind of card, or of a designer's kind of space."""

    programs: Mapping[str, Program]  # by trigger
    later: Sequence[Later]
    modifiers: Sequence[Modifier]
    price: Price | None
    passing_worth: float = 0


class Terrain:
    def __init__(self, board: Board, kinds: Mapping[str, Powers], diagonal_fights: bool) -> None:
        self.board = board
        self.touching = board.touching(diagonal_fights)
        self.places = board.places_by_word()
        self.powers = {at: kinds[board.marks[at]] for at in board.special}
        self.tolls = {at: it.price for at, it in self.powers.items() if it.price}
        self.passing_worth = {
            at: it.passing_worth for at, it in self.powers.items() if "pass" in it.programs
        }
        self.walk_to = {space: Walk(space) for space in board.open}
        # On an empty board, by a space and a reach, and then by their ends.
        self.walks_within: Mapping[tuple[Space, int], dict[Space, Walk]] = Memo(self._walks_within)
        self.route: Mapping[tuple[Space, Space], list[Space]]
        self.route = Memo(lambda ends: board.path(*ends, self.passing_worth), limit=30_000)

    def _walks_within(self, key: tuple[Space, int]) -> dict[Space, Walk]:
        (start, reach), board = key, self.board
        steps_to = board.steps_to[start]
        barred = board.safe if start in board.reds else {board.centre}
        return {
            space: walk
            for space, walk in self.walk_to.items()
            if 0 < steps_to[space] <= reach and space not in barred
        }
