"""The steps of a game, each with the conditions under which it acts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from tabletop.language import building as make
from tabletop.language.aiming.algebra import alone, is_of_others, substituted
from tabletop.language.tree import Action, Phrase, Program, Script, Step, Steps, Variable

_LONGEST = 200  # parts of a remembered value that is written out


@dataclass(frozen=True)
class Cause:
    """Its phrases are as the seat that it befalls would say them, where that can be told."""

    step: Step
    amount: Phrase | None
    conditions: tuple[Phrase, ...]
    stance: int  # 1 if it befalls `me` or the table, -1 if the others, and 0 if someone else
    owner: Action | Program | None  # None for steps that the course of the game runs
    follows_chance: bool


@dataclass(frozen=True)
class _Context:
    owner: Action | Program | None
    values: Mapping[Variable, Phrase]
    conditions: tuple[Phrase, ...] = ()
    follows_chance: bool = False


def causes_of(script: Script) -> list[Cause]:
    """Those of the set-up are left out."""
    blocks: list[tuple[Steps, Action | Program | None]] = [(script.before_round, None)]
    blocks += [(it.steps, None) for it in script.guests]
    for phase in script.phases:
        own = (phase.start, phase.before_turn, phase.after_turn, phase.end)
        blocks += [(steps, None) for steps in own]
        blocks += [(action.steps, action) for action in phase.actions]
    blocks += [(ending.steps, None) for ending in script.endings]
    for program in dict.fromkeys([*script.programs.values(), *script.space_programs.values()]):
        blocks += [(steps, program) for steps in (program.cost, *program.by_trigger.values())]
    return [it for steps, owner in blocks for it in _walk(script.me, steps, _Context(owner, {}))]


def _walk(me: Variable, steps: Steps, context: _Context) -> Iterator[Cause]:
    for step in steps:
        parts = {name: substituted(it, context.values) for name, it in step.parts.items()}
        yield _cause(me, step, parts, context)
        inner = other = context
        if step.do == "if":
            inner = replace(context, conditions=(*context.conditions, parts["when"]))
            other = replace(context, conditions=(*context.conditions, make.negated(parts["when"])))
        elif step.do == "each" and step.variable and step.variable.sort is make.SEAT:
            if not is_of_others(parts["what"]):
                inner = replace(context, values={**context.values, step.variable: make.named(me)})
        elif step.do == "remember" and step.variable and _is_short(parts["value"]):
            context = replace(context, values={**context.values, step.variable: parts["value"]})
        for block in (step.body, *step.options):
            yield from _walk(me, block, inner)
        yield from _walk(me, step.otherwise, other)
        if step.do in ("roll", "draw"):
            context = replace(context, follows_chance=True)


def _cause(me: Variable, step: Step, parts: Mapping[str, Phrase], context: _Context) -> Cause:
    to = alone(parts.get("to") or make.named(me))
    conditions, stance = context.conditions, 0
    if to.op in ("team", "players", "around") or to.value is me:
        stance = 1
    elif to.op == "variable" and step.do in ("win", "lose", "knock_out"):
        about_them = [it for it in conditions if make.uses(it, to.value) and not make.uses(it, me)]
        conditions = tuple(substituted(it, {to.value: make.named(me)}) for it in about_them)
        stance = 1
    elif is_of_others(to):
        stance = -1
    return Cause(
        step, parts.get("amount"), conditions, stance, context.owner, context.follows_chance
    )


def _is_short(phrase: Phrase) -> bool:
    return not any(islice(phrase.parts(), _LONGEST, None))
