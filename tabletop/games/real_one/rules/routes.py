"""The paths along which an effect lets a piece swim."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.real_one.content import (
    MAX_DISTANCE,
    MAX_LENGTH,
    MAX_WIDTH,
    RealOneEffect,
    RuleValues,
)
from tabletop.games.real_one.rules.ground import Ground
from tabletop.games.real_one.rules.state import Block, Piece, Race, Swim
from tabletop.games.real_one.rules.teams import Teams

MOST_WINDING = 4  # a longer path goes straight: there would be thousands to choose from
_BLOCKS = MAX_LENGTH * MAX_WIDTH


class Stroke(NamedTuple):
    """A move whose path the player picks."""

    length: int
    attacks: bool  # with its last step
    gathers: bool  # draws for the tags on its way
    is_straight: bool


def length_of(effect: RealOneEffect, amount: int) -> int:
    """`amount` is the effect's as it acts, which a die or a count may give."""
    return min((effect.distance or 1) * amount, MAX_DISTANCE)


def stroke_of(effect: RealOneEffect, values: RuleValues, amount: int = 0) -> Stroke | None:
    if effect.do != "move" or effect.direction:
        return None
    length = length_of(effect, amount) or effect.length
    is_straight = values.straight_long_moves or length > MOST_WINDING
    return Stroke(length, bool(effect.attack), bool(effect.gather), is_straight)


class Route(NamedTuple):
    """A way to swim, if the blocks `between` are empty."""

    between: frozenset[Block]
    target: Block
    steps: bool
    attacks: bool
    move: Swim


class Routes:
    def __init__(self, ground: Ground, teams: Teams) -> None:
        self._board, self._ground, self._teams = ground.board, ground, teams
        # By the stroke, the card that its moves name, the piece and its block.
        self.all: Memo[tuple[Stroke, Kind | None, Piece, Block], list[Route]] = Memo(
            lambda key: list(self._walk(*key[:3], (key[3],)))
        )

    def open(
        self, state: Race, stroke: Stroke, pieces: Sequence[Piece], kind: Kind | None
    ) -> list[Swim]:
        """The pieces are of one team."""
        if not pieces:
            return []
        teams, routes = self._teams, self.all
        at = teams.at(state)
        # A shared block holds a piece of each seat, so it is closed to both.
        own, taken = at[teams.spans[teams.owner[pieces[0]]]], set(at)
        swims = [
            move
            for piece in pieces
            for between, target, steps, attacks, move in routes[stroke, kind, piece, at[piece]]
            if taken.isdisjoint(between)
            and ((attacks and target not in own) if target in taken else steps)
        ]
        return swims if self._ground.is_fixed else self._ground.allowed(state, swims)

    def _walk(
        self, stroke: Stroke, kind: Kind | None, piece: Piece, path: tuple[Block, ...]
    ) -> Iterator[Route]:
        board, leader = self._board, self._teams.is_leader[piece]
        for target, steps, attacks in board.links(leader)[path[-1]]:
            if target in path or (stroke.is_straight and bends((*path, target))):
                continue
            if len(path) == stroke.length:
                strikes = attacks and stroke.attacks
                if steps or strikes:
                    move = Swim(piece, (*path, target), kind)
                    yield Route(frozenset(path[1:]), target, steps, strikes, move)
            elif steps and not (leader and target in board.finish):
                yield from self._walk(stroke, kind, piece, (*path, target))


def bends(path: Sequence[Block]) -> bool:
    """Whether its last step has another direction than its first."""
    return path[-1] - path[-2] != path[1] - path[0]


def path_number(path: Sequence[Block]) -> int:
    """An effect's question takes a number for an answer. With its start, this one tells a path."""
    if len(path) > MOST_WINDING + 1:
        return path[1]
    number = 0
    for block in reversed(path[1:]):
        number = number * _BLOCKS + block
    return number


def numbered_path(start: Block, length: int, number: int) -> tuple[Block, ...]:
    if length > MOST_WINDING:
        return tuple(Block(start + step * (number - start)) for step in range(length + 1))
    return (start, *(Block(number // _BLOCKS**step % _BLOCKS) for step in range(length)))
