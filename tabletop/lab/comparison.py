"""Which differences between two versions are more than chance."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.lab.figures import Figures
from tabletop.lab.phrases import Unit, amount, percent, points, sentence_case
from tabletop.lab.stats import Z95, Estimate, z_for
from tabletop.lab.tally import (
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    LEAD_CHANGES,
    SHARED,
    TURNS,
    Key,
)

_FEWEST_GAMES = 20


@dataclass(frozen=True)
class Difference:
    key: Key
    title: str
    unit: Unit
    before: float
    after: float
    change: Estimate
    is_real: bool


@dataclass(frozen=True)
class Comparison:
    before: Figures
    after: Figures
    differences: list[Difference]

    @property
    def real(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.is_real]


def compare(before: Figures, after: Figures, comparisons: int = 1) -> Comparison:
    """Games are paired by seed. The bar for "real" rises with the number of figures compared."""
    measures = [each for each in _measures(before, after) if each[0] in after.tally.gaps]
    z = z_for(comparisons * (len(measures) + len(after.cards)))
    differences = []
    for key, title, unit in measures:
        gap = after.tally.gaps[key]
        bounds = gap.mean(z)
        is_real = gap.games >= _FEWEST_GAMES and not bounds.low <= 0 <= bounds.high
        differences.append(
            Difference(key, title, unit, before[key].value, after[key].value, gap.mean(), is_real)
        )
    return Comparison(before, after, [*differences, *_card_differences(before, after, z)])


def _measures(before: Figures, after: Figures) -> Iterator[tuple[Key, str, Unit]]:
    old, new = before.bench.rules, after.bench.rules
    yield FINISHED, "Games that end", percent
    yield TURNS, "Turns in a game, on average", amount
    yield FIRST_MOVER, "Wins for the first mover", percent
    for seat, name in after.sides.items():
        yield ("seat", seat), f"Wins for {name.lower()}", percent
    yield SHARED, "Shared wins", percent
    yield LEAD_CHANGES, "Lead changes in a game", amount
    yield EARLY_LEADER, "Wins for the early leader", percent
    for ending, description in {**old.endings, **new.endings}.items():
        yield ("ending", ending), f"Ending: {description}", percent
    for kind, description in {**old.event_kinds, **new.event_kinds}.items():
        yield ("event", kind), f"{sentence_case(description)}, times a game", amount


def _card_differences(before: Figures, after: Figures, z: float) -> Iterator[Difference]:
    """Not paired: a changed deck deals other cards from the same seed."""
    old_cards = {card.name: card for card in before.cards if card.has_effect}
    for card in after.cards:
        if card.has_effect and card.name in old_cards:
            old, new = old_cards[card.name].effect, card.effect
            gap, error = new.value - old.value, math.sqrt(old.variance + new.variance)
            yield Difference(
                ("effect", card.name),
                f"{card.name}: effect on winning, in points",
                points,
                old.value,
                new.value,
                Estimate(gap, gap - Z95 * error, gap + Z95 * error),
                abs(gap) > z * error,
            )
