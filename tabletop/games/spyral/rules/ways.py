"""Where a card takes a spy who is alone on an empty board, found by playing it.

So `check` and the bots know of walls, belts and teleports all that the rules do.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, NewType, TypeVar

from tabletop.core.effects.programs import CONFIRM
from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.events import silent
from tabletop.core.ids import Kind, Space
from tabletop.core.rng import Rng
from tabletop.games.spyral.content import SpyralEffect
from tabletop.games.spyral.rules.board import DIRECTIONS, Direction, Edge
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.making import try_out
from tabletop.games.spyral.rules.moves import plays_of
from tabletop.games.spyral.rules.position import opening
from tabletop.games.spyral.rules.state import (
    CARRIER,
    CORAL,
    SEATS_OF,
    TEAL,
    Mission,
    Move,
)
from tabletop.language.hosting.answers import answers_to
from tabletop.model.inventory import BOX

Stance = NewType("Stance", int)  # a space and a facing, numbered so that lists can hold them
Option = TypeVar("Option")

_MOVING = ("move", "turn", "teleport")
_STEERING = ("way", "space", CONFIRM)  # the questions whose answers may change where a spy ends


def stance_of(space: Space, facing: Direction) -> Stance:
    return Stance(len(DIRECTIONS) * space + facing)


class Way(NamedTuple):
    end: Stance
    stop: Space
    spaces: tuple[Space, ...]  # all that it enters
    edges: tuple[Edge, ...]  # all that it crosses
    damage: int


class LoneSpy:
    """`breadth` is how many answers are tried to a card's first question, its second, and so on."""

    def __init__(self, rules: CompiledRules, breadth: Sequence[int]) -> None:
        self._rules, self._breadth = rules, breadth
        self._rng = Rng.seeded(0)
        self._empty = empty = opening(rules, SEATS_OF[CORAL][0])
        rules.handling.lay(empty, rules.parts.members(BOX)[0], rules.deck.cards)
        rules.place_spy(empty, TEAL, None)
        empty.numbers[CARRIER] = rules.spies[TEAL]  # so nothing is picked up, and no round is won

    def moving_kinds(self, by_rival: bool = False) -> list[Kind]:
        """Of the cards in the deck, those that move a spy when its own team or the other plays."""
        targets = ("rival" if by_rival else "me", "both")

        def may_move(effect: SpyralEffect) -> bool:
            is_a_move = effect.do in _MOVING and effect.to in targets
            return effect.trigger == "play" and (is_a_move or effect.do == STEPS)

        return [it.kind for it in self._rules.cards_in_use() if any(map(may_move, it.effects))]

    def ways(self, kind: Kind, stance: Stance, by_rival: bool = False) -> list[Way]:
        """Without those that knock the spy out."""
        public, question = self._empty.copy(), self._rules.cards[kind].question
        space, facing = divmod(stance, len(DIRECTIONS))
        self._rules.place_spy(public, CORAL, Space(space))
        self._rules.face(public, CORAL, DIRECTIONS[facing])
        public.seat = SEATS_OF[TEAL if by_rival else CORAL][0]
        plays = plays_of(self._rules, public, kind)
        if question is None or question.what not in _STEERING:
            return list(self._after(public, plays[0], 0))
        tried = _spread(plays, self._breadth[0])
        return [way for play in tried for way in self._after(public.copy(), play, 1)]

    def _after(self, public: Mission, move: Move, asked: int) -> Iterator[Way]:
        runner = self._rules.runner
        try_out(SpyChain(self._rules, public, self._rng, silent), move)
        if (question := runner.question(public)) and asked < len(self._breadth):
            breadth = self._breadth[asked] if question.what in _STEERING else 1
            for answer in _spread(runner.moves(public), breadth):
                yield from self._after(public.copy(), answer, asked + 1)
        elif public.question and asked < len(self._breadth):
            for reply in _spread(answers_to(public.question), self._breadth[asked]):
                yield from self._after(public.copy(), reply, asked + 1)
        elif (stop := public.at(CORAL)) is not None:
            board = self._rules.board
            spaces = [board.neighbours[origin][way] for _, origin, way in public.trail]
            edges = [board.borders[origin][way] for _, origin, way in public.trail]
            yield Way(
                stance_of(stop, public.facing(CORAL)),
                stop,
                (*spaces, *[to for _, _, to in public.jumps]),
                tuple([edge for edge in edges if edge is not None]),
                self._rules.values.life - public.life(CORAL),
            )


def _spread(options: Sequence[Option], most: int) -> Sequence[Option]:
    return options[:: -(-len(options) // most)]
