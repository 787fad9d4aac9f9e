"""How picks become moves, and what is lit while a target is being chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from tabletop.core.effects.programs import Choose
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Kind, Space
from tabletop.core.table import MIN_TARGET, Item, Pick, Picks
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.board import Plan, edge_angle
from tabletop.games.spyral.art.style import Style
from tabletop.games.spyral.rules.board import ANGLES, DIRECTIONS, Edge
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.moves import plays_of
from tabletop.games.spyral.rules.options import FIRST, FIRST_KIND, meaning_of
from tabletop.games.spyral.rules.refusals import COME_BACK_FIRST
from tabletop.games.spyral.rules.state import (
    RIVAL,
    TEAM_OF,
    TEAMS,
    Mission,
    Move,
    Play,
    Respawn,
    Team,
)
from tabletop.language.hosting.reactions import ANSWERING
from tabletop.table.tablekit.choice import choice_gestures, choice_refusal
from tabletop.table.tablekit.picks import pick_of, picked
from tabletop.table.tablekit.plates import widened

BOARD = "board"


class Asked(NamedTuple):
    """What must be picked on the board next."""

    what: str  # as `Ask.what`
    team: Team  # whose spy it concerns
    task: str


def asked_of(rules: CompiledRules, public: Mission, picks: Picks) -> Asked | None:
    if question := rules.runner.question(public):
        ask = question.line.ask
        if ask is None or question.target is None:
            return None
        return Asked(ask.what, TEAMS[question.target], say(ask.prompt))
    if (card := picked(picks, "card")) is None:
        return None
    kind, team = rules.deck.kind_of[card], TEAM_OF[public.seat]
    compiled = rules.cards[kind]
    if not rules.can_pay(public, card):
        return None
    if compiled.question is None or plays_of(rules, public, kind)[0].option is None:
        return None
    target = RIVAL[team] if compiled.first_target == "rival" else team
    return Asked(compiled.question.what, target, say(compiled.question.prompt))


def gestures_of(rules: CompiledRules, view: View[Mission], move: Move) -> Sequence[Picks]:
    picks_for = partial(_picks_for, rules, view.hand)
    if isinstance(move, Respawn):
        start = pick_of("space", move.start)
        return [(start,), (pick_of("spy", TEAM_OF[view.public.seat]), start)]
    if isinstance(move, Choose):
        question = rules.runner.question(view.public, view.hand)
        assert question is not None
        return choice_gestures(question, move, lambda what, option: picks_for(option))
    assert isinstance(move, Play)
    target = BOARD if move.option is None else picks_for(move.option)[0]
    return [(card, target) for card in picks_for(FIRST_KIND + move.kind)]


def _picks_for(rules: CompiledRules, hand: Sequence[Card], option: int) -> list[Pick]:
    sort, number = meaning_of(option)
    if sort == "kind":
        return [pick_of("card", card) for card in hand if rules.deck.kind_of[card] == number]
    return [pick_of(sort, number)]


def attempt_of(rules: CompiledRules, view: View[Mission], picks: Picks) -> Move | str:
    public, team = view.public, TEAM_OF[view.public.seat]
    options = [
        first + it for sort, first in FIRST.items() if (it := picked(picks, sort)) is not None
    ]
    if question := rules.runner.question(public, view.hand):
        if question.what == ANSWERING and (held := picked(picks, "card")) is not None:
            return Choose(FIRST_KIND + rules.deck.kind_of[held])
        return Choose(options[0]) if options else choice_refusal(question)
    if picked(picks[-1:], "spy") == RIVAL[team]:
        return say("That {@spy} is knocked out, and comes back on a later turn.")
    if public.is_off_board(team):
        space = picked(picks, "space")
        return say(COME_BACK_FIRST) if space is None else Respawn(Space(space))
    if (card := picked(picks, "card")) is None:
        return say("{@Spies} only move by cards. Pick one from your hand.")
    kind: Kind = rules.deck.kind_of[card]
    if not options and rules.can_pay(public, card) and asked_of(rules, public, picks) is None:
        return "Drop the card on the board, or click the board."
    return Play(kind, options[0] if options else None)


def _target(key: str, box: Box, pick: Pick) -> Item:
    return Item(key, widened(box), pick=pick, glow="move", snaps=True)


class Targets:
    def __init__(self, style: Style, plan: Plan) -> None:
        self.style = style
        self._plan, self._board = plan, plan.grid

    def under_pieces(self, public: Mission, asked: Asked, offered: frozenset[Pick]) -> list[Item]:
        if asked.what == "mine":
            return [*self.spaces, *self._beyond_the_edge(public.space_of(asked.team))]
        if asked.what == "laser":
            return [
                replace(item, picture=pieces.LASER_SOCKET, angle=edge_angle(edge), glow="none")
                if item.pick in offered
                else item
                for edge, item in self._edges
            ]
        if asked.what == "trap":
            lasers = (item for _, item in self._edges if item.pick in offered)
            beams = [_target(it.key, it.box.scaled(0.6), it.pick or "") for it in lasers]
            return [*(item for item in self.spaces if item.pick in offered), *beams]
        return self.spaces if asked.what == "space" else []

    def over_pieces(self, public: Mission, asked: Asked) -> Iterator[Item]:
        """An arrow for each way that a spy may go."""
        if asked.what != "way" or public.is_off_board(asked.team):
            return
        space, plan = public.space_of(asked.team), self._plan
        arrow = pieces.stride(self.style, asked.team)
        side = max(0.66 * plan.cell, MIN_TARGET)
        for way in DIRECTIONS:
            centre = plan.point(space, way, max(1, side / plan.cell))
            box, pick = Box.around(centre, side, side).kept_inside(plan.box), pick_of("way", way)
            yield Item(pick, box, arrow, pick, glow="move", angle=ANGLES[way])

    @cached_property
    def spaces(self) -> list[Item]:
        return [
            _target(f"space:{space}", self._plan.space_box(space), pick_of("space", space))
            for space in self._board.spaces
        ]

    def _beyond_the_edge(self, space: Space) -> Iterator[Item]:
        """A neighbour across the wrap can be picked in the rim too, right beside the spy."""
        for direction in DIRECTIONS:
            if self._board.wraps(space, direction):
                far = pick_of("space", self._board.neighbours[space][direction])
                yield _target(f"beyond:{direction}", self._plan.rim_box(space, direction), far)

    @cached_property
    def _edges(self) -> list[tuple[Edge, Item]]:
        return [
            (edge, _target(f"edge:{edge}:{n}", self._plan.square(at), pick_of("edge", edge)))
            for edge in self._board.edges
            for n, at in enumerate(self._plan.edge_points(edge))
        ]
