"""The board as it is now, and what a designer has put in a piece's way."""

from collections.abc import Iterable
from itertools import compress
from typing import Any

from tabletop.core.effects.vocabulary import SPACE, Cause
from tabletop.core.memo import Memo
from tabletop.games.real_one.rules.board import DIRECTIONS, Board
from tabletop.games.real_one.rules.equipment import CROSSED
from tabletop.games.real_one.rules.state import Block, Piece, Race, Swim
from tabletop.games.real_one.rules.teams import Teams
from tabletop.language.hosting.bridge import Bridge, Price
from tabletop.language.hosting.rules import HostRules
from tabletop.language.tree import Guard


class Ground:
    def __init__(self, rules: HostRules[Any, Any], board: Board, teams: Teams) -> None:
        self.board, self._teams, parts = board, teams, rules.parts
        self.is_fixed = rules.is_plain  # no block changes, and the board's links say all
        self.marks = marks = [kind.mark for kind in parts.inventory.space_kinds]
        self._boards = Memo[tuple[int, ...], Board](
            lambda ground: board.changed(rules.marks_of(ground)), limit=200
        )
        self._drifts = Memo[tuple[Board, Block, str, int, bool], list[Block]](
            lambda key: key[0].drift(key[1], DIRECTIONS[key[2]], *key[3:])
        )
        self.solid_pieces, self.solid_piece_on = rules.solid_pieces, rules.solid_piece_on
        self.crosses = parts.slots[CROSSED][0]  # add a block, for its slot
        self._prices: list[Price | None] = [None] * len(marks)  # by kind of block

    def price_with(self, bridge: Bridge) -> None:
        own = self.board.kinds_of_space
        self._prices = [bridge.price(own[it], SPACE) if it in own else None for it in self.marks]

    def now(self, state: Race) -> Board:
        return self.board if self.is_fixed else self._boards[state.ground]

    def is_crossed(self, state: Race, block: Block) -> bool:
        return state.numbers[self.crosses + block] > 0

    def crossed(self, state: Race) -> list[Block]:
        return [*compress(self.board.blocks, state.numbers[self.crosses :])]

    def cross_out(self, state: Race, block: Block) -> None:
        state.numbers[self.crosses + block] = 1

    def price(self, state: Race, block: Block) -> Price | None:
        return self._prices[state.ground[block]]

    def has_cost(self, state: Race, block: Block) -> bool:
        price = self.price(state, block)
        return price is not None and price.program is not None

    def cause(self, piece: Piece, block: Block) -> Cause:
        return Cause(self._teams.owner[piece], piece, None, block)

    def unmet(self, state: Race, piece: Piece, block: Block) -> Guard | None:
        price = self.price(state, block)
        return price.unmet(state, self.cause(piece, block)) if price else None

    def takes(self, state: Race, piece: Piece, block: Block) -> bool:
        """Whether a piece can be carried or put there, for which it pays nothing."""
        if self.is_fixed:
            return not state.places[block] and block not in self.board.solid
        return block not in self._teams.at(state) and self.is_free_for(state, piece, block)

    def drift(self, state: Race, piece: Piece, direction: str, length: int) -> list[Block]:
        """The blocks that it is carried through."""
        teams = self._teams
        start = teams.block(state, piece)
        path = self._drifts[self.now(state), start, direction, length, teams.is_leader[piece]]
        for count, block in enumerate(path):
            if not self.takes(state, piece, block):
                return path[:count]
        return path

    def is_free_for(self, state: Race, piece: Piece, block: Block) -> bool:
        """The same, once any other swimmer has left."""
        return (
            block not in self.now(state).solid
            and self.solid_piece_on(state, block) is None
            and not self.has_cost(state, block)
            and self.unmet(state, piece, block) is None
        )

    def allowed(self, state: Race, swims: Iterable[Swim]) -> list[Swim]:
        """One swim pays for at most one block."""
        closed = {*self.now(state).solid, *(state.where[it] for it in self.solid_pieces)}
        swims = [swim for swim in swims if closed.isdisjoint(swim.path[1:])]
        if not any(self._prices):
            return swims
        return [
            swim
            for swim in swims
            if not any(self.unmet(state, swim.piece, block) for block in swim.path[1:])
            and sum(self.has_cost(state, block) for block in swim.path[1:]) < 2
        ]
