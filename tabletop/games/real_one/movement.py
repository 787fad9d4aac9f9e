"""Where pieces can swim and strike. The tables are made once, for speed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tabletop.core.ids import Seat
from tabletop.games.real_one.board import Board
from tabletop.games.real_one.content import Values
from tabletop.games.real_one.decks import Decks
from tabletop.games.real_one.state import (
    FOLLOWERS,
    LEADERS,
    PIECES,
    TEAM_SIZE,
    Block,
    Guard,
    Kind,
    Piece,
    State,
    Swim,
    is_leader,
    owner,
)


class Route(NamedTuple):
    """A way to swim with a card, if the blocks `between` are empty."""

    between: frozenset[Block]
    target: Block
    steps: bool
    attacks: bool
    move: Swim


class Movement:
    def __init__(self, board: Board, decks: Decks, values: Values) -> None:
        self.board = board
        self.decks = decks
        self.values = values
        self._steps = [
            [
                tuple((*link, Swim(piece, (block, link.target))) for link in links)
                for block, links in enumerate(board.links(is_leader(piece)))
            ]
            for piece in range(2 * TEAM_SIZE)
        ]
        strikes = {
            leader: [
                tuple(link.target for link in links if link.attacks)
                for links in board.links(leader)
            ]
            for leader in (False, True)
        }
        self.strikes = [strikes[is_leader(piece)] for piece in range(2 * TEAM_SIZE)]
        self._routes: dict[tuple[Kind, Piece, Block], list[Route]] = {}

    def ready(self, state: State, pieces: Iterable[Piece]) -> list[Piece]:
        """Those that are still to move this turn."""
        at, frozen, moved = state.at, state.frozen, state.moved
        return [p for p in pieces if at[p] >= 0 and not frozen[p] and p not in moved]

    def swims(self, state: State) -> list[Swim]:
        """Every step, attack and long move of the seat whose turn it is, stalling aside."""
        at, first = state.at, LEADERS[state.turn]
        # A shared block holds a piece of each seat, so it is closed to both.
        own = at[first : first + TEAM_SIZE]
        taken = set(at)
        ready = self.ready(state, PIECES[state.turn])
        swims = [
            move
            for piece in ready
            for target, steps, attacks, move in self._steps[piece][at[piece]]
            if ((attacks and target not in own) if target in taken else steps)
        ]
        if state.held[state.turn]:
            swims += [
                move
                for kind in self.long_move_kinds(state)
                for piece in ready
                for between, target, steps, attacks, move in self.routes(kind, piece, at[piece])
                if taken.isdisjoint(between)
                and ((attacks and target not in own) if target in taken else steps)
            ]
        return swims

    def can_swim(self, state: State) -> bool:
        at, first = state.at, LEADERS[state.turn]
        for piece in PIECES[state.turn]:
            if at[piece] >= 0 and not state.frozen[piece] and piece not in state.moved:
                for target, steps, attacks, _ in self._steps[piece][at[piece]]:
                    if target not in at:
                        if steps:
                            return True
                    elif attacks and target not in at[first : first + TEAM_SIZE]:
                        return True
        return False

    def misleading_steps(self, state: State) -> list[Swim]:
        at = state.at
        return [
            move
            for piece in self.ready(state, FOLLOWERS[state.turn])
            for target, steps, _, move in self._steps[piece][at[piece]]
            if steps and target not in at
        ]

    def is_stalled(self, state: State) -> bool:
        return not state.moved and 0 < self.values.stall_limit <= state.stalls[state.turn]

    def is_leader_stalled(self, state: State) -> bool:
        limit = self.values.leader_stall_limit
        return not state.moved and 0 < limit <= state.leader_stalls[state.turn]

    def allowed_swims(self, state: State) -> list[Swim]:
        swims = self.swims(state)
        if state.moved:
            return swims
        stalled, leader_stalled = self.is_stalled(state), self.is_leader_stalled(state)
        if not (stalled or leader_stalled):
            return swims
        ahead = [swim for swim in swims if self.board.is_ahead(swim.path)]
        leading = [swim for swim in ahead if leader_stalled and is_leader(swim.piece)]
        return leading or (ahead if stalled else None) or swims

    def long_move_kinds(self, state: State) -> list[Kind]:
        kind, effect = self.decks.kind, self.decks.effect
        held = state.held[state.turn]
        return sorted({kind[c] for c in held if effect[c] != "guard" and c not in state.fresh})

    def guards(self, state: State) -> list[Guard]:
        kind, effect = self.decks.kind, self.decks.effect
        return [
            Guard(piece, guard)
            for guard in sorted({kind[c] for c in state.held[state.turn] if effect[c] == "guard"})
            for piece in PIECES[state.turn]
            if state.at[piece] >= 0 and piece not in state.guarded
        ]

    def routes(self, kind: Kind, piece: Piece, block: Block) -> list[Route]:
        key = kind, piece, block
        if key not in self._routes:
            usable = self.decks.bonus[kind].leader_too or not is_leader(piece)
            self._routes[key] = list(self._walk(kind, piece, (block,))) if usable else []
        return self._routes[key]

    def _walk(self, kind: Kind, piece: Piece, path: tuple[Block, ...]) -> Iterator[Route]:
        card, leader = self.decks.bonus[kind], is_leader(piece)
        for target, steps, attacks in self.board.links(leader)[path[-1]]:
            if target in path:
                continue
            if len(path) == card.blocks:
                strikes = attacks and card.effect == "overtake"
                if steps or strikes:
                    move = Swim(piece, (*path, target), kind)
                    yield Route(frozenset(path[1:]), target, steps, strikes, move)
            elif steps and not (leader and target in self.board.finish):
                yield from self._walk(kind, piece, (*path, target))

    def reach(self, state: State, seat: Seat, vacated: Block | None = None) -> set[Block]:
        """The blocks that a seat could attack in its next turn, were an enemy standing there.

        `vacated` is a block to take as empty, as its piece is about to leave.
        """
        at = state.at
        # A freeze wears off at the end of its owner's turn.
        thaw = 1 if seat == state.turn else 0
        able = [p for p in PIECES[seat] if at[p] >= 0 and state.frozen[p] <= thaw]
        blocks = {block for piece in able for block in self.strikes[piece][at[piece]]}
        kinds = {self.decks.kind[c] for c in state.held[seat] if self.decks.effect[c] == "overtake"}
        if kinds:
            taken = set(at) - {vacated}
            blocks.update(
                route.target
                for kind in kinds
                for piece in able
                for route in self.routes(kind, piece, at[piece])
                if route.attacks and taken.isdisjoint(route.between)
            )
        return blocks

    def is_safe(self, state: State, piece: Piece) -> bool:
        """Whether it is guarded, or on a shared block, which nobody else may enter."""
        return piece in state.guarded or state.at.count(state.at[piece]) > 1

    def is_exposed(self, state: State, piece: Piece) -> bool:
        reached = state.at[piece] in self.reach(state, 1 - owner(piece))
        return reached and not self.is_safe(state, piece)

    def is_threatened(self, state: State, seat: Seat) -> bool:
        return self.is_exposed(state, LEADERS[seat])
