"""What a designer may ask of a version: a figure, and the range that it should lie in."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import NormalDist
from typing import NamedTuple

from tabletop.core.errors import UsageError
from tabletop.core.terms import NO_TERMS, Terms
from tabletop.core.wording import advice_on, folded, say
from tabletop.lab.bench import Bench
from tabletop.lab.measures import (
    EARLY_LEADER,
    FINISHED,
    FIRST_MOVER,
    LEAD_CHANGES,
    SHARED,
    TURNS,
    WINNING_SCORE,
    WON,
    Key,
)
from tabletop.lab.phrases import Unit, amount, percent, points, whole
from tabletop.lab.stats import Z95, Estimate, Ratio, quantile
from tabletop.lab.tally import Tally

ALL_SEATS, ALL_CARDS = "seats", "card_effect"  # each stands for several figures

_NORMAL = NormalDist()


class Wish(NamedTuple):
    """A goal as it was stated."""

    figure: str
    low: float
    high: float


@dataclass(frozen=True)
class Figure:
    name: str
    title: str
    unit: Unit
    key: Key
    read: Callable[[Tally], Estimate]


@dataclass(frozen=True)
class Goal:
    figure: Figure
    low: float
    high: float
    is_implied: bool = False  # nobody asked for it, so it is shown only where it is missed

    def is_met(self, value: float) -> bool:
        return self.low <= value <= self.high

    @property
    def width(self) -> float:
        return max(self.high - self.low + (self.figure.unit is whole), 0.01)

    def miss(self, value: float) -> float:
        """How far outside a value lies, in widths of the range."""
        return max(self.low - value, value - self.high, 0) / self.width

    def promise(self, value: float, error: float) -> float:
        """The chance that the true figure is in range, over the best that such an error allows."""
        slack, is_share = 0.5 * (self.figure.unit is whole), self.figure.unit is percent
        low = -math.inf if is_share and self.low <= 0 else self.low - slack
        high = math.inf if is_share and self.high >= 1 else self.high + slack
        error = max(error, self.width / 100)
        chance = _NORMAL.cdf((high - value) / error) - _NORMAL.cdf((low - value) / error)
        return min(1, chance / (2 * _NORMAL.cdf(self.width / 2 / error) - 1))


def goals_of(wish: Wish, bench: Bench) -> list[Goal]:
    """None for `ALL_CARDS`: only games can tell which cards need a goal."""
    figures = {folded(each.name): each for each in _figures(bench)}
    name = folded(wish.figure)
    if bench.outline:  # its endings have no short names
        for number, ending in enumerate(bench.endings, 1):
            figures[folded(f"ending:{number}")] = figures[folded(f"ending:{ending}")]
    if name == folded(ALL_CARDS):
        chosen = []
    elif name == ALL_SEATS and not bench.is_one_side:
        chosen = [each for each in figures.values() if each.key[0] == "seat"]
    elif name in figures:
        chosen = [figures[name]]
    else:
        names = [
            *[ALL_SEATS] * (not bench.is_one_side),
            ALL_CARDS,
            *(each.name for each in figures.values()),
        ]
        group = wish.figure.partition(":")[0] + ":"
        known = [it for it in names if it.startswith(group)] or [n for n in names if ":" not in n]
        raise UsageError(f"{wish.figure}: no such figure; {advice_on(wish.figure, known)}")
    if wish.high > 1 and (not chosen or chosen[0].unit in (percent, points)):
        raise UsageError(f"{wish.figure} is a share, so write 0.55 for 55%")
    return [Goal(figure, wish.low, wish.high) for figure in chosen]


def card_figure(card: str, terms: Terms = NO_TERMS) -> Figure:
    title = say("{card}: effect on winning, in points", card=terms.title(card))
    return Figure(f"effect:{card}", title, points, ("effect", card), partial(_effect, card))


def ending_figure() -> Figure:
    return _share("finished", "Games that end", FINISHED)


def _figures(bench: Bench) -> Iterator[Figure]:
    if not bench.is_one_side:
        yield _share("first_mover", "Wins for the first mover", FIRST_MOVER)
    yield Figure("turns", "Turns in a typical game", whole, TURNS, partial(_length, 0.5))
    title = "Turns that nine games in ten stay within"
    yield Figure("turns_p90", title, whole, TURNS, partial(_length, 0.9))
    yield ending_figure()
    if not bench.is_one_side:
        yield _share("shared_wins", "Shared wins", SHARED)
        yield _share("early_leader", "Wins for the early leader", EARLY_LEADER)
        yield _mean("lead_changes", "Lead changes in a game", LEAD_CHANGES)
        for seat, *_ in bench.sides.values():
            yield _share(f"seat:{seat + 1}", say("Wins for seat {n}", n=seat + 1), ("seat", seat))
    elif bench.has_winners:
        yield _share("wins", "Games that are won", WON)
    if outline := bench.outline:
        if outline.has_score:
            yield _mean("score", "The winning score", WINNING_SCORE)
        for name in outline.actions:
            title = say("{action}: taken when there is a choice", action=name)
            yield _share(f"action:{name}", title, ("action_chosen", name))
    for ending, what in bench.endings.items():
        yield _share(f"ending:{ending}", say("Ending: {what}", what=what), ("ending", ending))
    for kind, what in bench.rules.event_kinds.items():
        yield _mean(f"event:{kind}", say("{what!c}, times a game", what=what), ("event", kind))
    for deck in bench.decks.values():
        yield from (card_figure(card, bench.edition.terms) for card in deck)


def _share(name: str, title: str, key: Key) -> Figure:
    return Figure(name, title, percent, key, lambda tally: tally.ratios.get(key, Ratio()).share())


def _mean(name: str, title: str, key: Key) -> Figure:
    return Figure(name, title, amount, key, lambda tally: tally.ratios.get(key, Ratio()).mean())


def _length(share: float, tally: Tally) -> Estimate:
    return quantile(tally.lengths, share)


def _effect(card: str, tally: Tally) -> Estimate:
    """A card that has left the deck has none. A few draws may agree by luck, so doubt stays."""
    if (effect := tally.ratios.get(("effect", card))) is None:
        return Estimate(0, 0, 0)
    margin = max(effect.mean().high - effect.value, Z95 / (2 + effect.y))
    return Estimate(effect.value, effect.value - margin, effect.value + margin)
