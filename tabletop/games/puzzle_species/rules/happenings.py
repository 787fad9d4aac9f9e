"""Which events a set-up can give."""

from collections.abc import Iterator

from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.events import Event
from tabletop.games.puzzle_species.content import STRENGTH, Effect
from tabletop.games.puzzle_species.rules import events
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    OWN_COMBO,
    STANDING,
    is_for_one_attack,
    leaves_a_mark,
)
from tabletop.games.puzzle_species.rules.workings import Workings
from tabletop.language.hosting.reactions import REACT, Cancel


def possible_events(rules: Workings) -> Iterator[type[Event]]:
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
    run = [line.effect for program in rules.runner.programs for line in program.lines]
    for effects in (*rules.deck.effects, rules.phrased.effects, run):
        yield from filter(None, map(_event_of, effects))


def rare_events(rules: Workings) -> list[type[Event]]:
    """Those that follow only if a step takes a card from a combo, as few do."""
    return [] if rules.is_plain else [events.BreakUp, events.AttackCancelled]


def _event_of(effect: Effect) -> type[Event] | None:
    if effect.do == STEPS:
        return None
    if effect.do not in CHANGES:
        by_deed: dict[tuple[str, str | None], type[Event]] = {
            ("draw", None): events.ExtraDraw,
            ("cancel", None): Cancel if effect.trigger == REACT else events.AttackCancelled,
            ("order", None): events.Order,
            ("discard", "hand"): events.Discard,
            ("discard", "pile"): events.DiscardFromPile,
            ("steal", "hand"): events.Steal,
            ("steal", "pile"): events.StealFromPile,
        }
        return by_deed[effect.do, effect.source]
    if leaves_a_mark(effect):
        return events.StatChange
    if is_for_one_attack(effect):
        return events.OtherComboChanged if effect.to == "target" else None
    is_from_afar = effect.trigger == STANDING and effect.to not in OWN_COMBO
    adds_strength = (effect.do, effect.stat) == ("add", STRENGTH) and (effect.amount or 1) > 0
    return events.Aid if is_from_afar and adds_strength else None
