"""Saves of many kinds of moment, and what a save gives when it is opened and played on."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.against_release.interface import dice_of, new_dice
from benchmarks.against_release.playing import Line, Tracer
from benchmarks.against_release.showing import new_match, next_move
from tabletop.core.events import silent
from tabletop.play import save_format
from tabletop.play.match import Match

PLAYED_ON = 40  # decisions


def moments(tracer: Tracer, seed: int, decisions: int) -> Iterator[tuple[Match, str, set[str]]]:
    """At each decision and at the end: the match, what it waits for, and what its state holds."""
    match = new_match(tracer, seed)
    while True:
        yield match, _waiting_for(match), set(_traits(msgspec.to_builtins(match.public), ""))
        if match.outcome or len(match.steps) > decisions:
            return
        match.play(next_move(tracer, match))


def _waiting_for(match: Match) -> str:
    if match.outcome:
        return f"over {match.outcome.reason}"
    runner, view = getattr(match.rules, "runner", None), match.view(match.to_act)
    if runner and (question := runner.question(view.public, view.hand)):
        return f"{question.line.effect.do} asks {question.what}"
    return " ".join(sorted({type(move).__name__.lower() for move in match.moves()}))


def _traits(value: Any, way: str) -> Iterator[str]:
    """The way to each value that is set. Words and markers below zero count each for itself."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _traits(inner, f"{way}.{key}" if isinstance(key, str) else way)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _traits(inner, way)
    elif isinstance(value, str) or value in (-1, -2):
        yield f"{way}={value}"
    elif value:
        yield way


def write_save(match: Match, file: Path) -> None:
    file.write_bytes(save_format.encode(match, "A moment"))


def history(match: Match) -> Iterator[Line]:
    """Each step as it was told, and the moves that an undo to it would offer."""
    moves: dict[str, Any] = {}
    for index, step in enumerate(match.steps):
        line = {"seat": step.seat, "move": step.move, "log": match.log(step)}
        line["unlike play in"] = unlike_play(match, index, moves.get(step.move))
        moves = {match.rules.notation(it): it for it in match.moves(index)}
        yield {**line, "legal": list(moves)}


def unlike_play(match: Match, index: int, move: Any) -> list[str]:
    """The fields in which a step's state is not what the deal, or its move, gives.

    A replay shows a move only if there are none.
    """
    step = match.steps[index]
    if index == 0:
        dice = new_dice(match.rules, match.seed)
        public = match.rules.start(dice)
    elif move is None:
        return ["its move"]
    else:
        public, dice = match.steps[index - 1].public.copy(), dice_of(match.steps[index - 1]).copy()
        match.rules.apply(public, dice, move, silent)
    return [
        name
        for played, stored in ((public, step.public), (dice, dice_of(step)))
        if played != stored
        for name in played.__struct_fields__
        if getattr(played, name) != getattr(stored, name)
    ]


def played_on(tracer: Tracer, match: Match, decisions: int = PLAYED_ON) -> Iterator[Line]:
    """Leaves the match as it is."""
    last = match.steps[-1]
    return tracer.onwards(last.public.copy(), dice_of(last).copy(), match.seed, decisions)
