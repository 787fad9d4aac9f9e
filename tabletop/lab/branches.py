"""The conditional steps of a game in the language, and the events by which each shows."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.language.sentences.steps import Writer
from tabletop.language.tree import Path, Script, Step, Steps

# The steps whose events bear their key.
_TRACED = ("put", "draw", "deal", "advance", "add", "set", "multiply", "say")
_AT_THE_DEAL = ("turn_start", "round_start", "take")


class Branch(NamedTuple):
    case: str  # such as "a die shows 7"
    keys: frozenset[str]  # of its own steps. None if the lab cannot follow it


def branches_of(script: Script) -> list[Branch]:
    """One for each `when` and `otherwise`, but for those that rules or seat counts decide."""
    writer, early = Writer(script), {it for top in _opening(script) for it in top.steps()}
    found: dict[tuple[Path, bool], Branch] = {}  # a routine's steps come once for each use
    for step in (it for block in script.blocks() for it in _live(writer, block)):
        for holds, block in ((True, step.body), (False, step.otherwise)):
            if block:
                case = writer.before(step).claim(step.parts["when"], holds)
                keys = frozenset(() if step in early else _traces(block))
                known = found.setdefault((step.path, holds), Branch(str(case), keys))
                found[step.path, holds] = known._replace(keys=known.keys | keys)
    return list(found.values())


def _live(writer: Writer, steps: Steps) -> Iterator[Step]:
    for step in steps:
        blocks = [step.body, step.otherwise, *step.options]
        if step.do == "if":
            test = step.parts["when"]
            if (holds := writer.settled(test)) is not None:
                blocks = [step.body if holds else step.otherwise]
            elif any(it.op == "seat count" for it in test.parts()):
                continue
            else:
                yield step
        for block in blocks:
            yield from _live(writer, block)


def _traces(steps: Steps) -> Iterator[str]:
    """Of all inside. None, unless one of them is under no further condition."""
    if _is_traced(steps):
        yield from (it.key for top in steps for it in top.steps() if it.do in _TRACED)


def _is_traced(steps: Steps) -> bool:
    return any(it.do in _TRACED or (it.do != "if" and _is_traced(it.body)) for it in steps)


def _opening(script: Script) -> Iterator[Step]:
    """What may act before the first decision, when no events are told."""
    yield from (*script.setup, *script.before_round)
    for program in (*script.programs.values(), *script.space_programs.values()):
        yield from (it for key in _AT_THE_DEAL for it in program.by_trigger.get(key, ()))
    for phase in script.phases:
        yield from (*phase.start, *phase.before_turn)
        if phase.actions and not phase.when:
            return
        yield from phase.end
