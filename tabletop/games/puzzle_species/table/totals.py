"""A combo's totals, each with where it comes from."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.ids import Seat
from tabletop.core.wording import say
from tabletop.games.puzzle_species.briefs import change_sign
from tabletop.games.puzzle_species.content import CORE_STATS, HEALTH
from tabletop.games.puzzle_species.rules.compiled import CompiledRules
from tabletop.games.puzzle_species.rules.state import Combo, Kinds, PuzzleState
from tabletop.games.puzzle_species.rules.stats import Change

_MOST_TERMS = 5

Changes = tuple[Change, ...]


class Total(NamedTuple):
    stat: str
    value: int
    why: str


def outside_changes(rules: CompiledRules, public: PuzzleState, seat: Seat, combo: Combo) -> Changes:
    """All that its totals depend on, besides its own cards."""
    if not (public.marks or rules.fights.changeable):
        return ()
    kinds, changes = rules.deck.kinds_of(combo), rules.fights.changes
    return tuple(
        it for stat in CORE_STATS for it in changes(public, seat, kinds, combo.number, stat)
    )


def totals_of(rules: CompiledRules, combo: Combo, more: Changes) -> tuple[Total, ...]:
    kinds, totals = rules.deck.kinds_of(combo), []
    bonus = 0 if combo.finished else rules.values.unfinished_health_bonus
    for stat in CORE_STATS:
        value, why = rules.stats.total(kinds, stat, more), sources(rules, kinds, stat, more)
        if stat == HEALTH and bonus:
            value, why = (
                value + bonus,
                say("{why}, {bonus:+} while unfinished", why=why, bonus=bonus),
            )
        totals.append(Total(stat, value, why))
    return tuple(totals)


def sources(rules: CompiledRules, kinds: Kinds, stat: str, more: Sequence[Change] = ()) -> str:
    """Such as `Pip 1 + Nana 3, +1 by Nana’s effect`."""
    stats, cards, name_of = rules.stats, rules.deck.creatures(kinds), rules.deck.name_of
    changes = [it for it in (*stats.changes(kinds, stats.standing), *more) if it.stat == stat]
    values = stats.values(kinds, stat, changes)
    printed = [(card.name, card.stats[stat]) for card in cards if card.stats.get(stat)]
    plain = sum(value for _, value in printed)
    terms = [" + ".join(say("{it} {n}", it=name, n=n) for name, n in printed) or "none printed"]
    if len(printed) > _MOST_TERMS:
        terms = [say("{plain} on {count} cards", plain=plain, count=len(printed))]
    if change := sum(values) - plain:
        names = list(dict.fromkeys(name_of(it.by) for it in changes if it.place is not None))
        template = "{change:+} by {names}’s {count:effect|effects}"
        terms.append(say(template, change=change, names=names, count=len(names)))
    if stats.shared_only and any(values) and not all(values):
        terms = [say("{name} has none, so it does not count", name=cards[values.index(0)].name)]
    terms += [
        say("{sign} from {name}", sign=change_sign(it.do, it.amount), name=name_of(it.by))
        for it in changes
        if it.place is None
    ]
    return ", ".join(terms)
