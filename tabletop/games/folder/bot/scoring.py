"""Terms from a game's numbers: its aims, what is still to be added to them, and what is spent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import fsum

from tabletop.core.messages import Message, message
from tabletop.games.folder.bot.boxes import Boxes
from tabletop.games.folder.bot.sample import Sample
from tabletop.games.folder.bot.terms import Read, Term, for_each_seat, reader
from tabletop.language import building as make
from tabletop.language.aiming.aims import Aim
from tabletop.language.aiming.algebra import (
    alone,
    constant,
    counters,
    gap,
    is_readable,
    leaves,
    opened,
)
from tabletop.language.aiming.causes import Cause
from tabletop.language.course import Course
from tabletop.language.tree import Action, Phrase
from tabletop.model.inventory import Counter
from tabletop.model.state import State

_MOST_GAINS = 48  # steps that are followed for one aim
_UNCASHED = 0.6  # of what an action on a later turn would bring
_UNSAFE = 0.2  # of things that may leave a place that counts, beside one that they never leave
_MEANS = 0.3  # a usual change in what can be spent
_FLEETING = 0.1  # of that, if it is lost with the turn


@dataclass(frozen=True, slots=True)
class _Gain:
    factor: float
    amount: Read
    gap: Read | None

    def __call__(self, state: State, seat: int) -> float:
        far = 1 + self.gap(state, seat) if self.gap else 1
        return self.factor * self.amount(state, seat) / (far * far)

    def exactly(self, state: State, seat: int) -> float:
        return 0 if self.gap and self.gap(state, seat) else self.factor * self.amount(state, seat)


class Scoring:
    def __init__(self, course: Course, causes: Sequence[Cause], sample: Sample) -> None:
        self._course, self._sample, self._me = course, sample, course.script.me
        self._adds = [it for it in causes if it.step.do == "add" and it.stance]
        self.worths: dict[Counter, float] = {}  # of one more, on the scale of `Term`
        self.scores: list[Counter] = []  # the seats' own, of which more is better
        self.boxes: Boxes | None = None  # of the first aim that actions add to

    def term(self, aim: Aim) -> Term:
        """That of a race is 0 at the finish."""
        course, read = self._course, reader(self._course, aim.amount)
        unit = aim.weight / self._sample.usual_change(read)
        fed = dict(counters(aim.amount, unit))
        self.worths = fed | self.worths
        self.scores += [it for it in fed if fed[it] > 0 and it.scope != "table" and not aim.only]
        if aim.only:
            whose, start = course.machine.reading(aim.only), read(self._sample.start, 0)

            def if_mine(state: State, seat: int) -> float:
                return read(state, seat) - start if seat in whose(state, None, seat) else 0

            return for_each_seat(course, if_mine, unit, _praise(aim))
        if safe := self._safe(aim.amount):
            read = safe
            unit = aim.weight / self._sample.usual_change(read)
        later = [*self._to_come(fed), *self._to_cash(fed)]
        if not later:
            return for_each_seat(course, read, unit, _praise(aim))

        def expected(state: State, seat: int) -> float:
            total = unit * read(state, seat)
            for gain in later:
                total += gain(state, seat)
            return total

        return for_each_seat(course, expected, 1, _praise(aim))

    def _safe(self, amount: Phrase) -> Read | None:
        """A count over several places, in which those that things never leave count for most."""
        things = opened(amount.args[0]) if (amount := opened(amount)).op == "count" else amount
        if things.op != "contents" or (places := opened(things.args[0])).op != "union":
            return None
        counts = [make.amount("count", make.as_things(alone(it))) for it in places.args]
        reads = [reader(self._course, it) for it in counts]
        weights = [1 if min(self._sample.changes(it), default=-1) > 0 else _UNSAFE for it in reads]
        parts = list(zip(weights, reads, strict=True))
        if len(set(weights)) == 1:
            return None
        return lambda state, seat: fsum([weight * read(state, seat) for weight, read in parts])

    def _feeding(self, fed: dict[Counter, float]) -> list[tuple[Cause, _Gain]]:
        """The steps that add to these counters, by amounts that the state already tells."""
        found: list[tuple[Cause, _Gain]] = []
        for cause in self._adds:
            counter, amount = cause.step.value[0], cause.amount
            if amount is None or counter not in fed or cause.follows_chance:
                continue
            is_known = all(is_readable(it, self._me) for it in (amount, *cause.conditions))
            if is_known and isinstance(cause.owner, Action | None) and len(found) < _MOST_GAINS:
                factor, conditions = fed[counter] * cause.stance, make.all_of(cause.conditions)
                far = reader(self._course, gap(conditions)) if cause.conditions else None
                found.append((cause, _Gain(factor, reader(self._course, amount), far)))
                self.worths = dict(counters(amount, factor)) | self.worths
        return found

    def _to_come(self, fed: dict[Counter, float]) -> Iterator[Read]:
        """What the end of a turn, a phase or the game will add."""
        for cause, gain in self._feeding(fed):
            if cause.owner is None and (cause.conditions or not _is_constant(cause)):
                yield gain

    def _to_cash(self, fed: dict[Counter, float]) -> Iterator[Read]:
        """What the best action would add: in full while the turn goes on, and otherwise in part."""
        now: dict[Action, list[_Gain]] = {}
        kept: list[_Gain] = []
        for cause, gain in self._feeding(fed):
            if isinstance(action := cause.owner, Action) and cause.amount:
                if not (action.picks and _is_constant(cause)):
                    now.setdefault(action, []).append(gain)
                if make.uses(cause.amount, self._me):
                    kept.append(gain)
        phases = {
            it: at for at, phase in enumerate(self._course.script.phases) for it in phase.actions
        }
        costs: dict[Action, float] = {}
        if now and not self.boxes:
            exact = {action: partial(_exactly, gains) for action, gains in now.items()}
            self.boxes = Boxes(self._course, self._sample, exact)
            if costs := self.boxes.costs:
                yield self.boxes.left
        offers = [
            (phases[action], reader(self._course, guards), gains, costs.get(action, 0))
            for action, gains in now.items()
            if is_readable(guards := make.all_of([it.test for it in action.guards]), self._me)
        ]

        def best(state: State, seat: int) -> float:
            most = 0.0
            if seat == state.seat and state.taken and (state.goes_on or not state.question):
                for phase, is_allowed, gains, cost in offers:
                    if phase == state.phase and is_allowed(state, seat):
                        most = max(most, fsum([gain(state, seat) for gain in gains]) - cost)
            for gain in kept:
                most = max(most, _UNCASHED * gain(state, seat))
            return most

        if offers or kept:
            yield best

    def means(self) -> Iterator[Term]:
        """Counters that some action or card needs enough of. Call it after `term`."""
        script = self._course.script
        guards = [it for action in script.actions for it in action.guards]
        guards += [it for action in script.actions for pick in action.picks for it in pick.where]
        guards += [it for program in script.programs.values() for it in program.guards]
        spent = {
            it.step.value[0]
            for it in self._adds
            if it.amount and it.stance > 0 and _is_negative(it.amount)
        }
        for guard in guards:
            for counter, factor in counters(gap(guard.test), -1):
                is_own = counter.scope != "table" or self._course.parts.sides == 1
                if factor > 0 and is_own and counter in spent and counter not in self.worths:
                    yield self._means(counter)

    def _means(self, counter: Counter) -> Term:
        holder = [] if counter.scope == "table" else [make.named(self._me)]
        read = reader(self._course, make.counter_of(counter, *holder))
        worth = self.worths[counter] = _MEANS / self._sample.usual_change(read)
        praise = message("It gives you more {counter} to spend.", counter=counter.name)
        if counter.resets not in ("turn", "own turn"):
            return for_each_seat(self._course, read, worth, praise)

        def while_it_lasts(state: State, seat: int) -> float:
            return read(state, seat) if seat == state.seat else 0

        return for_each_seat(self._course, while_it_lasts, _FLEETING * worth, praise)


def _exactly(gains: Sequence[_Gain], state: State, seat: int) -> float:
    return fsum([it.exactly(state, seat) for it in gains])


def _is_constant(cause: Cause) -> bool:
    return cause.amount is None or constant(cause.amount) is not None


def _is_negative(amount: Phrase) -> bool:
    return (constant(amount) or 0) < 0 or any(factor < 0 for _, factor in leaves(amount))


def _praise(aim: Aim) -> Message:
    own = list(counters(aim.amount, aim.weight))
    if len(own) == len(list(leaves(aim.amount))) == 1:
        counter, factor = own[0]
        if factor > 0:
            return message("It works towards more {counter}.", counter=counter.name)
        return message("It keeps the {counter} down.", counter=counter.name)
    if aim.condition is None:
        return message("It works towards a better score.")
    if aim.weight < 0:
        return message("It brings you nearer to winning.")
    return message("It takes you further from losing.")
