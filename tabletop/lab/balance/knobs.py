"""The values that a search may vary, and the numbers that it tries for each."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from tabletop.content.scalars import convert
from tabletop.content.values import Tunable, rule_fields, tunable, unchecked
from tabletop.core.game import Edition
from tabletop.core.wording import say
from tabletop.lab.advice import is_count, typed
from tabletop.lab.bench import Values

Candidate = tuple[int, ...]  # a number for each knob

_STEPS_TO_A_HINT = 4
_LIMITS_TO_TRY = (3, 8, 15)  # for a rule that 0 turns off


@dataclass(frozen=True)
class Knob:
    value: Tunable
    title: str
    others: tuple[int, ...]  # the numbers to try, besides the present one

    @property
    def now(self) -> int:
        return int(self.value.value or 0)

    @property
    def strength_of(self) -> str | None:
        """The card that it makes stronger or weaker, leaving every deal as it is."""
        return None if is_count(self.value) else self.value.card

    def shown(self, number: int) -> str:
        return ("off", "on")[number] if self.value.is_switch else say("{n}", n=number)

    def size(self, number: int) -> float:
        """Of the change to this number: 1 for changing at all, and up to 1 more for how far."""
        if number == self.now:
            return 0
        if self.value.is_switch:
            return 1.5
        return 1 + min(1, abs(number - self.now) / max(abs(number), abs(self.now)))


def knob_of(edition: Edition, name: str, texts: Sequence[str]) -> Knob:
    """With the numbers that a designer typed."""
    value = tunable(edition, name)
    for text in texts:
        unchecked(edition, {name: text})  # raises what is wrong with it
    return _knob(edition, value, (int(convert(text, value.kind)) for text in texts))


def suggested_knob(edition: Edition, value: Tunable, hint: str | None = None) -> Knob:
    """With numbers near the present one, or on the way to `hint` and a step past it."""
    now = int(value.value or 0)
    if value.is_switch:
        return _knob(edition, value, [1 - now])
    aim = now if hint is None else int(convert(hint, value.kind))
    if now == 0 and value.card is None:
        numbers = list(_LIMITS_TO_TRY) if aim == now else [aim * 2 // 3, aim, aim * 3 // 2]
    elif aim != now:
        steps = range(1, _STEPS_TO_A_HINT + 1)
        numbers = [now + round((aim - now) * step / _STEPS_TO_A_HINT) for step in steps]
        numbers.append(aim + (1 if aim > now else -1))
    else:
        step = max(1, round(abs(now) / 6))
        numbers = [now - 2 * step, now - step, now + step, now + 2 * step]
    # Taking a card out of the game is no mend for it.
    least = 1 if is_count(value) else value.low
    most = math.inf if value.high is None else value.high
    return _knob(edition, value, (n for n in numbers if (least or 0) <= n <= most))


def _knob(edition: Edition, value: Tunable, numbers: Iterable[int]) -> Knob:
    if value.card:
        key = value.name.removeprefix(f"{value.card}.").replace("_", " ").replace(".", " ")
        title = say("{card}, {key}", card=value.card, key=key)
    else:
        titles = {rule.name: rule.title for rule in rule_fields(edition.game)}
        title = titles.get(str(value.trail[-1])) or value.name
    return Knob(value, edition.worded(title), tuple(sorted(set(numbers) - {int(value.value or 0)})))


class Space:
    """Every way of setting some knobs. Leaving one as it is, is always among the ways."""

    def __init__(self, knobs: Sequence[Knob]) -> None:
        self.knobs = knobs
        self.present: Candidate = tuple(knob.now for knob in knobs)
        self.count = math.prod(1 + len(knob.others) for knob in knobs)

    def everything(self) -> Iterator[Candidate]:
        return product(*((knob.now, *knob.others) for knob in self.knobs))

    def neighbours(self, candidate: Candidate) -> Iterator[Candidate]:
        for at, knob in enumerate(self.knobs):
            for number in (knob.now, *knob.others):
                if number != candidate[at]:
                    yield (*candidate[:at], number, *candidate[at + 1 :])

    def changes(self, candidate: Candidate) -> list[tuple[Knob, int]]:
        return [(k, n) for k, n in zip(self.knobs, candidate, strict=True) if n != k.now]

    def values(self, candidate: Candidate) -> Values:
        return tuple((k.value.name, typed(k.value, n)) for k, n in self.changes(candidate))
