"""Actions that score: what each brings for a throw, and what it costs to use one up."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum

from tabletop.games.folder.bot.keeping import Cups, Faces, Odds
from tabletop.games.folder.bot.sample import Sample
from tabletop.games.folder.bot.terms import Read, reader
from tabletop.language import building as make
from tabletop.language.aiming.algebra import is_readable, sources
from tabletop.language.course import Course
from tabletop.language.tree import Action, Step
from tabletop.model.state import State

_SAVED = 0.9  # of its usual gain, for an action that is still to be used
_LOOKS = 60  # states in which an action's gain is read


class Boxes:
    """A box is an action that scores and then closes, as on a score sheet."""

    def __init__(self, course: Course, sample: Sample, gains: Mapping[Action, Read]) -> None:
        self._course, self._sample, self._gains = course, sample, gains
        cups = map(Cups(course).of, (state for state, _ in sample.steps))
        self.cup = next(filter(None, cups), None)
        tests = {action: test for action in gains if (test := self._is_open(action))}
        usual = {action: self._usual(action) for action in gains if tests}
        always = max([0, *(it for action, it in usual.items() if action not in tests)])
        self.costs = {it: _SAVED * (usual[it] - always) for it in tests if usual[it] > always}
        self._open = [(cost, tests[action]) for action, cost in self.costs.items()]

    def left(self, state: State, seat: int) -> float:
        if state.result:
            return 0
        return fsum([cost for cost, is_open in self._open if is_open(state, seat)])

    @cached_property
    def by_throw(self) -> dict[int, dict[Faces, float]]:
        """By action, what each throw brings early in a game."""
        found: dict[int, dict[Faces, float]] = {it.number: {} for it in self._gains}
        for faces in self.cup.every_throw() if self.cup else ():
            assert self.cup is not None
            state = self.cup.showing(faces)
            self._course.machine.flow.work.renew()
            for action, gain in self._gains.items():
                found[action.number][faces] = gain(state, state.seat)
        return found

    def _usual(self, action: Action) -> float:
        """With dice to roll again, it is what a turn brings that is all played for this action."""
        if cup := self.cup:
            return Odds(cup, self.by_throw[action.number].__getitem__).kept((), cup.rolls)
        steps, gains = self._sample.steps, []
        for state, _ in steps[:: 1 + len(steps) // _LOOKS]:
            self._course.machine.flow.work.renew()
            gains.append(self._gains[action](state, state.seat))
        return fsum(gains) / max(len(gains), 1)

    def _is_open(self, action: Action) -> Read | None:
        """Its guards that read only the seat's own counters which no other action changes."""
        script, counters = self._course.script, self._course.parts.inventory.counters
        rest = [step for it in script.actions if it is not action for step in it.steps]
        own = _changed(action.steps) - _changed(rest)
        own = {it for it in own if counters[it].resets not in ("turn", "own turn")}
        tests = [
            test
            for guard in action.guards
            for test in (guard.test.args if guard.test.op == "and" else (guard.test,))
            if is_readable(test, script.me) and make.uses(test, script.me)
            if sources(test) and sources(test) <= own
        ]
        if not tests:
            return None
        is_open = reader(self._course, make.all_of(tests))
        return is_open if is_open(self._sample.start, 0) else None


def _changed(steps: Sequence[Step]) -> set[str]:
    return {it.value[0].name for step in steps for it in step.steps() if it.do in ("add", "set")}
