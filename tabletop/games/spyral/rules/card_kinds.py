"""A kind of card, compiled: what it does, and what the rules can know of it beforehand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import STEPS, Ask
from tabletop.core.ids import Kind, Space
from tabletop.core.memo import Memo
from tabletop.games.spyral.content import DECK, CardKind, SpyralEffect
from tabletop.games.spyral.rules.board import Board, Direction, directions_of
from tabletop.games.spyral.rules.options import FIRST_EDGE, FIRST_SPACE
from tabletop.games.spyral.rules.state import (
    Play,
)
from tabletop.language.hosting.bridge import Price
from tabletop.language.hosting.lasting import Later
from tabletop.language.hosting.reactions import REACT, Reaction
from tabletop.language.hosting.rules import HostRules

LASTING = ("land", "turn_start")  # the triggers with which a played card goes on acting
BySpace = Sequence[Sequence[Play]] | Mapping[Space, Sequence[Play]]


@dataclass(frozen=True, slots=True)
class CompiledCard:
    kind: Kind
    effects: tuple[SpyralEffect, ...]  # completed
    program: Program | None  # what it does when played
    price: Price | None
    reaction: Reaction | None  # what it does when played in answer to a rival's card
    later: Sequence[Later]
    question: Ask | None  # the first, if the move that plays the card answers it
    plays: BySpace | None  # by the spy's space, if they depend on nothing else
    only_line: Line | None  # if it has one effect, with no condition and nothing left to ask
    stride: tuple[Sequence[Direction], int] | None  # if that is a walk: its way by facing, how far
    is_for_rival: bool  # all that it does befalls the other spy
    is_trap: bool  # all that it does is to lay traps

    @property
    def first_target(self) -> str | None:
        return self.program.lines[0].effect.to if self.program else None


def compiled_card(
    rules: HostRules[Any, Any], board: Board, kind: Kind, entry: CardKind
) -> CompiledCard:
    effects = tuple(rules.vocabulary.completed(each, DECK) for each in entry.longhand().effects)
    now = _with(effects, "play")
    program = rules.runner.compile(entry.name, DECK, now).get("play")
    later = rules.lasting.compile(entry.name, DECK, [it for it in effects if it.trigger in LASTING])
    answer = rules.runner.compile(entry.name, DECK, _with(effects, REACT), (REACT,)).get(REACT)
    price = rules.bridge.price(entry, DECK)
    first = program.lines[0] if program and _is_fixed(now[0]) else None
    question = first.ask if first and first.ask and not first.ask.secret else None
    plays: BySpace | None = None
    if question is None:
        plays = [(Play(kind),)] * len(board.spaces)
    elif rules.is_plain and (now[0].do, now[0].to) == ("lay", "me"):
        plays = Memo(partial(_trap_plays, board, kind, now[0].trap))
    asks_more = first and first.ask and (question is None or question.repeats)
    only_line = first if len(effects) == 1 and not asks_more else None
    return CompiledCard(
        kind,
        effects,
        program,
        price,
        Reaction(answer, price) if answer else None,
        later,
        question,
        plays,
        only_line,
        _stride(only_line.effect) if only_line and not only_line.ask else None,
        is_for_rival=not later and {each.to for each in now} == {"rival"},
        is_trap=not later and {each.do for each in now} == {"lay"},
    )


def _trap_plays(board: Board, kind: Kind, trap: str | None, space: Space) -> Sequence[Play]:
    return [Play(kind, option) for option in trap_options((board, trap, space))] or [Play(kind)]


def trap_options(near: tuple[Board, str | None, Space]) -> tuple[int, ...]:
    board, trap, space = near
    if trap == "mine":
        return tuple(FIRST_SPACE + each for each in board.mine_reach(space))
    return tuple(FIRST_EDGE + edge for edge in board.laser_reach(space))


def _with(effects: Sequence[SpyralEffect], trigger: str) -> list[SpyralEffect]:
    return [it for it in effects if it.trigger == trigger]


def _stride(effect: SpyralEffect) -> tuple[Sequence[Direction], int] | None:
    if effect.do != "move":
        return None
    return directions_of(effect.direction or ""), effect.distance or effect.amount or 1


def _is_fixed(effect: SpyralEffect) -> bool:
    is_fixed = effect.do != STEPS and effect.to != "both" and effect.when == ALWAYS
    return is_fixed and not (effect.may or effect.per)
