"""A combo's stats: printed numbers, then every set, every add and every multiply."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from tabletop.games.puzzle_species.content import Condition, Creature, Effect

# Stacked multipliers in a huge combo must still fit a token and a save.
MAX_STAT = 999


class Change(NamedTuple):
    source: int  # places in the combo
    target: int
    do: str
    amount: int


def changes(cards: Sequence[Creature], stat: str) -> list[Change]:
    """What the cards' effects do to one stat. An effect that heeds no buddy does nothing."""
    found = []
    for source, card in enumerate(cards):
        for effect in card.effects:
            if effect.stat != stat:
                continue
            heeded = [
                place
                for place, buddy in enumerate(cards)
                if place != source and _meets(buddy, effect.when)
            ]
            if heeded:
                amount = _amount(effect, [cards[place] for place in heeded])
                targets = [source] if effect.to == "me" else heeded
                found += [Change(source, target, effect.do, amount) for target in targets]
    return found


def values(cards: Sequence[Creature], stat: str) -> list[int]:
    """Each card's stat, after the effects."""
    result = [card.stats.get(stat, 0) for card in cards]
    acting = changes(cards, stat)
    if not acting:
        return result
    for target in {change.target for change in acting}:
        sets, adds, factors = (
            [change.amount for change in acting if change.target == target and change.do == do]
            for do in ("set", "add", "multiply")
        )
        result[target] = (max(sets, default=result[target]) + sum(adds)) * prod(factors)
    return result


def total(cards: Sequence[Creature], stat: str, shared_only: bool) -> int:
    each = values(cards, stat)
    if shared_only and not all(each):
        return 0
    return min(max(sum(each), 0), MAX_STAT)


def _meets(buddy: Creature, when: Condition) -> bool:
    if when.colour is not None and buddy.colour != when.colour:
        return False
    printed = buddy.stats.get(when.stat or "", 0)
    return (when.under is None or printed < when.under) and (
        when.over is None or printed > when.over
    )


def _amount(effect: Effect, buddies: Sequence[Creature]) -> int:
    if effect.amount is not None:
        return effect.amount
    if effect.buddies == "count":
        return len(buddies)
    printed = [buddy.stats.get(effect.of or "", 0) for buddy in buddies]
    if effect.buddies == "total":
        return sum(printed)
    return max(printed) if effect.buddies == "highest" else min(printed)
