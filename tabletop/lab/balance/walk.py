"""Going beyond the numbers that were proposed, one value at a time, the way that a figure improves.

A step takes one goal that is missed. It tries a long stride each way with each value, since few
games can tell a large change, and follows the one that helps most: outward until the goal is
passed, and then back by halves.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tabletop.lab.balance.goals import Goal
from tabletop.lab.balance.knobs import Candidate, Space
from tabletop.lab.balance.trials import Entry
from tabletop.lab.job import Steps
from tabletop.lab.phrases import percent

# Plays each candidate until it has so many games. Gives none once the search's games are spent.
Measure = Callable[[Sequence[Candidate], int], Steps[list[Entry]]]

_PROBE = 4  # a number is first tried with this part of a full run
_LEAST_STRIDE = 4
_STRIDES = 2  # that a value gets, to show that it matters
_STRIDES_IF_PINNED = 7
_PINNED = 0.05  # how near a share is to none or all
_HINT, _CLEAR, _SURE = 1, 2, 3  # differences, in standard errors


class _Line(NamedTuple):
    """One value, moved one way."""

    knob: int
    way: int
    points: list[Entry]  # in the order of their numbers, from where the step began


class Walk:
    def __init__(
        self,
        space: Space,
        goals: Sequence[Goal],
        full: int,
        measure: Measure,
        is_legal: Callable[[Candidate], bool],
    ) -> None:
        self._space, self._goals, self._full = space, goals, full
        self._measure, self._is_legal = measure, is_legal
        self._visited = {space.present}

    def step(self, here: Entry) -> Steps[Entry | None]:
        """A candidate that is nearer to the goals, after a full run; or None if none is found."""
        for goal, knobs in self._tasks(here):
            lines = [_Line(knob, way, [here]) for knob in knobs for way in (-1, 1)]
            for _ in range(_STRIDES_IF_PINNED if self._is_pinned(goal, here) else _STRIDES):
                lines = yield from self._lengthened(lines)
                while line := (yield from self._take_best(lines, goal)):
                    if there := (yield from self._follow(line, goal)):
                        self._visited.add(there.candidate)
                        return there
                lines = [it for it in lines if self._help(goal, here, it.points[-1]) > -_CLEAR]
        return None

    def _tasks(self, here: Entry) -> Iterator[tuple[int, list[int]]]:
        """Each goal that is missed, the worst first, with the knobs to try for it.

        A card is mended by its own numbers, and only then by those that it lacks.
        """
        misses = [goal.miss(it.value) for goal, it in zip(self._goals, here.readings, strict=True)]
        missed = sorted((at for at, miss in enumerate(misses) if miss), key=lambda at: -misses[at])
        knobs, general = list(enumerate(self._space.knobs)), []
        for goal in missed:
            key = self._goals[goal].figure.key
            if own := [(at, knob) for at, knob in knobs if key == ("effect", knob.strength_of)]:
                yield goal, [at for at, knob in own if not knob.is_spare]
                yield goal, [at for at, knob in own if knob.is_spare]
            else:
                general.append(goal)
        for goal in general:
            yield goal, [at for at, knob in knobs if not knob.is_spare]

    def _is_pinned(self, goal: int, here: Entry) -> bool:
        """A side that wins every game still does so after a stride the right way."""
        far_end = int(self._off(goal, here) > 0)
        is_share = self._goals[goal].figure.unit is percent
        return is_share and abs(here.readings[goal].value - far_end) < _PINNED

    def _lengthened(self, lines: list[_Line]) -> Steps[list[_Line]]:
        """Those that can go a stride further, with that point played."""
        ends = [(line, end) for line in lines if (end := self._beyond(line))]
        entries = yield from self._measure([end for _, end in ends], self._full // _PROBE)
        for (line, _), entry in zip(ends, entries, strict=False):
            line.points.append(entry)
        return [line for line, _ in ends[: len(entries)]]

    def _beyond(self, line: _Line) -> Candidate | None:
        last = line.points[-1].candidate
        number = last[line.knob]
        aim = number + line.way * max(_LEAST_STRIDE, abs(number))
        if number * line.way < -1:  # it stops short of 0, which turns many a rule off
            aim = -line.way * max(1, abs(number) // _LEAST_STRIDE)
        reach = self._space.knobs[line.knob].reach
        return self._nearest(
            last, line.knob, aim, [n for n in reach if (n - number) * line.way > 0]
        )

    def _between(self, knob: int, inner: Entry, outer: Entry) -> Candidate | None:
        low, high = sorted((inner.candidate[knob], outer.candidate[knob]))
        numbers = [n for n in self._space.knobs[knob].reach if low < n < high]
        return self._nearest(inner.candidate, knob, (low + high) / 2, numbers)

    def _nearest(
        self, start: Candidate, knob: int, aim: float, numbers: list[int]
    ) -> Candidate | None:
        numbers = sorted(numbers, key=lambda number: abs(number - aim))
        candidates = ((*start[:knob], number, *start[knob + 1 :]) for number in numbers)
        return next(filter(self._is_legal, candidates), None)

    def _take_best(self, lines: list[_Line], goal: int) -> Steps[_Line | None]:
        """Takes out of `lines` the one that helps most, once more games have borne it out."""
        while lines:
            line = max(lines, key=lambda it: self._help(goal, it.points[0], it.points[-1]))
            end = line.points[-1]
            helps, is_full = self._help(goal, line.points[0], end), end.tally.games >= self._full
            if helps < _HINT:
                break
            if helps >= _SURE or is_full:
                lines.remove(line)
                if helps >= _CLEAR:
                    return line
            elif not (yield from self._measure([end.candidate], 2 * end.tally.games)):
                break
        return None

    def _follow(self, line: _Line, goal: int) -> Steps[Entry | None]:
        here = line.points[0]
        while following := self._next_on(line, goal):
            if not (entries := (yield from self._measure([following], self._full // _PROBE))):
                return None
            line.points.extend(entries)
            line.points.sort(key=lambda it: line.way * it.candidate[line.knob])
        best = min(line.points[1:], key=lambda it: abs(self._off(goal, it)))
        if best.candidate in self._visited:
            return None
        is_measured = yield from self._measure([best.candidate], self._full)
        return best if is_measured and self._is_nearer(goal, here, best) else None

    def _next_on(self, line: _Line, goal: int) -> Candidate | None:
        for inner, outer in pairwise(line.points):
            if not (off := self._off(goal, inner)):
                return None
            has_passed = off * self._off(goal, outer) <= 0
            is_apart = has_passed and self._help(goal, inner, outer) > _HINT
            if is_apart and (middle := self._between(line.knob, inner, outer)):
                return middle
        before, last = line.points[-2:]
        is_worthwhile = self._off(goal, last) and self._help(goal, before, last) > 0
        return self._beyond(line) if is_worthwhile else None

    def _off(self, goal: int, entry: Entry) -> float:
        """How far a figure is above or below its range, less room for a full run's luck."""
        wanted, reading = self._goals[goal], entry.readings[goal]
        luck = _CLEAR * reading.error * math.sqrt(entry.tally.games / self._full)
        room = min(luck, (wanted.high - wanted.low) / 4)
        return reading.value - min(max(reading.value, wanted.low + room), wanted.high - room)

    def _help(self, goal: int, start: Entry, end: Entry) -> float:
        """How far the figure has moved the way that it should, in standard errors."""
        before, after = start.readings[goal], end.readings[goal]
        doubt = max(math.hypot(before.error, after.error), self._goals[goal].width / 100)
        return math.copysign(1, self._off(goal, start)) * (before.value - after.value) / doubt

    def _is_nearer(self, goal: int, here: Entry, there: Entry) -> bool:
        """What one goal gains must outweigh what the others clearly lose."""
        gain = 0.0
        rows = zip(self._goals, here.readings, there.readings, strict=True)
        for at, (wanted, before, after) in enumerate(rows):
            change = wanted.miss(before.value) - wanted.miss(after.value)
            luck = _CLEAR * math.hypot(before.error, after.error) / wanted.width
            gain += change if at == goal else min(0, change + luck)
        return gain > 0
