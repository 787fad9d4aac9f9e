"""Which events a set-up can give."""

from collections.abc import Iterator
from itertools import chain

from tabletop.core.events import Event
from tabletop.games.puzzle_species.content import STRENGTH, Effect
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.compiled import CompiledRules
from tabletop.games.puzzle_species.rules.conditions import (
    OWN_COMBO,
    STANDING,
    is_for_one_attack,
    leaves_a_mark,
)
from tabletop.language.hosting.reactions import REACT


def possible_events(rules: CompiledRules) -> Iterator[type[Event]]:
    yield from (events.Turn, events.Draw, events.CardLaid, events.Combo, events.NoTarget)
    yield from (events.Attack, events.Keep, events.End, events.PairScores, events.PairFails)
    if not rules.values.must_attack:
        yield events.Decline
    if rules.giants:
        yield from (events.AttackUnfinished, events.Penalty)
    if rules.values.last_rounds:
        yield from (events.LastRounds, events.Pass)
    if rules.stats.standing:
        yield events.Effect
    if any(program.trigger == REACT for program in rules.runner.programs):
        yield events.React
    yield from rules.vocabulary.events_of(
        chain(*rules.deck.effects, rules.phrased.effects, rules.runner.effects())
    )


def rare_events(rules: CompiledRules) -> list[type[Event]]:
    """Those that follow only if a step takes a card from a combo, as few do."""
    return [] if rules.is_plain else [events.BreakUp, events.AttackCancelled]


def events_of_a_change(effect: Effect) -> Iterator[type[Event]]:
    is_from_afar = effect.trigger == STANDING and effect.to not in OWN_COMBO
    adds_strength = (effect.do, effect.stat) == ("add", STRENGTH) and (effect.amount or 1) > 0
    if leaves_a_mark(effect):
        yield events.StatChange
    elif is_for_one_attack(effect) and effect.to == "target":
        yield events.OtherComboChanged
    elif is_from_afar and adds_strength:
        yield events.Aid
