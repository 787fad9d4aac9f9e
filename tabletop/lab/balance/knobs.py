"""The values that a search may vary, and the numbers that it tries for each."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from tabletop.content.scalars import convert
from tabletop.content.values import Tunable, rule_fields, tunable, unchecked
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.wording import say
from tabletop.lab.advice import typed
from tabletop.lab.bench import Values, is_legal
from tabletop.lab.card_numbers import as_it_acts, is_count, keeps_sense

Candidate = tuple[int, ...]  # a number for each knob

_STEPS_TO_A_HINT = 4
_MOST_NUMBERS = 2000
_LEAST_REACH = 30
_LIMITS_TO_TRY = (3, 8, 15)  # for a rule that 0 turns off


@dataclass(frozen=True)
class Knob:
    value: Tunable
    title: str
    others: tuple[int, ...]  # the numbers to try, besides the present one
    is_open: bool = False  # the app proposed them, so the search may go on to others

    @property
    def now(self) -> int:
        return int(self.value.value or 0)

    @property
    def is_spare(self) -> bool:
        """It is left as it is, unless the search finds no other way."""
        return self.is_open and not self.others

    @property
    def reach(self) -> list[int]:
        """Every number that the search may come to, in order. The game's checks may refuse some."""
        return sorted({self.now, *(_sensible(self.value) if self.is_open else self.others)})

    @property
    def strength_of(self) -> str | None:
        """The card that it makes stronger or weaker, leaving every deal as it is."""
        return None if is_count(self.value) else self.value.card

    def shown(self, number: int) -> str:
        if self.value.is_switch:
            return ("off", "on")[number]
        return "none" if self.value.value is None and not number else say("{n}", n=number)

    def size(self, number: int) -> float:
        """Of the change to this number: 1 for changing at all, and up to 1 more for how far."""
        if number == self.now:
            return 0
        if self.value.is_switch:
            return 1.5
        return 1 + min(1, abs(number - self.now) / max(abs(number), abs(self.now)))


def knob_of(edition: Edition, name: str, texts: Sequence[str]) -> Knob:
    """With the numbers that a designer typed."""
    value = as_it_acts(edition, tunable(edition, name))
    for text in texts:
        unchecked(edition, {name: text})  # raises what is wrong with it
    return _knob(edition, value, (int(convert(text, value.kind)) for text in texts))


def suggested_knob(edition: Edition, setup: Setup, value: Tunable, hint: str | None = None) -> Knob:
    """With legal numbers near the present one, or on the way to `hint` and a step past it."""
    value = as_it_acts(edition, value)
    numbers = [
        number
        for number in set(_proposed(value, hint)).intersection(_sensible(value))
        if is_legal(edition, setup, {value.name: typed(value, number)})
    ]
    return replace(_knob(edition, value, numbers), is_open=not value.is_switch)


def spare_knob(edition: Edition, value: Tunable) -> Knob:
    return replace(_knob(edition, as_it_acts(edition, value), ()), is_open=True)


def _proposed(value: Tunable, hint: str | None) -> list[int]:
    now = int(value.value or 0)
    if value.is_switch:
        return [1 - now]
    aim = now if hint is None else int(convert(hint, value.kind))
    if now == 0 and value.card is None:
        return list(_LIMITS_TO_TRY) if aim == now else [aim * 2 // 3, aim, aim * 3 // 2]
    if aim != now:
        steps = range(1, _STEPS_TO_A_HINT + 1)
        numbers = [now + round((aim - now) * step / _STEPS_TO_A_HINT) for step in steps]
        return [*numbers, aim + (1 if aim > now else -1)]
    step = max(1, round(abs(now) / 6))
    return [now - 2 * step, now - step, now + step, now + 2 * step]


def _sensible(value: Tunable) -> list[int]:
    least = 1 if is_count(value) else value.low  # taking a card out of the game is no mend for it
    numbers: Iterable[int] = range(least, value.high + 1)
    if value.high - least > _MOST_NUMBERS:  # the language allows far more than any game wants
        now = int(value.value or 0)
        reach = max(_LEAST_REACH, 4 * abs(now))
        low, high = max(least, -reach if now < 0 else 0), min(value.high, reach)
        near = range(max(low, now - _LEAST_REACH), min(high, now + _LEAST_REACH) + 1)
        numbers = sorted({*near, *range(low, high + 1, 1 + reach // _MOST_NUMBERS)})
    return [number for number in numbers if keeps_sense(value, number)]


def _knob(edition: Edition, value: Tunable, numbers: Iterable[int]) -> Knob:
    if value.card:
        keys = value.name.removeprefix(f"{value.card}.").replace("_", " ").split(".")
        key = " ".join(map(edition.terms.word, keys))
        title = say("{card}, {key}", card=edition.terms.title(value.card), key=key)
    else:
        titles = {rule.name: rule.title for rule in rule_fields(edition)}
        title = titles.get(str(value.trail[-1])) or value.name
    return Knob(value, title, tuple(sorted(set(numbers) - {int(value.value or 0)})))


class Space:
    """Every way of setting some knobs. Leaving one as it is, is always among the ways."""

    def __init__(self, knobs: Sequence[Knob]) -> None:
        self.knobs = knobs
        self.present: Candidate = tuple(knob.now for knob in knobs)
        self._numbers = [[knob.now, *knob.others] for knob in knobs]

    @property
    def count(self) -> int:
        return math.prod(map(len, self._numbers))

    def widen_to(self, candidate: Candidate) -> None:
        for numbers, number in zip(self._numbers, candidate, strict=True):
            if number not in numbers:
                numbers.append(number)

    def everything(self) -> Iterator[Candidate]:
        return product(*self._numbers)

    def neighbours(self, candidate: Candidate) -> Iterator[Candidate]:
        for at, numbers in enumerate(self._numbers):
            for number in numbers:
                if number != candidate[at]:
                    yield (*candidate[:at], number, *candidate[at + 1 :])

    def changes(self, candidate: Candidate) -> list[tuple[Knob, int]]:
        return [(k, n) for k, n in zip(self.knobs, candidate, strict=True) if n != k.now]

    def values(self, candidate: Candidate) -> Values:
        return tuple((k.value.name, typed(k.value, n)) for k, n in self.changes(candidate))
