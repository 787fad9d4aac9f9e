"""Bids: numbers that a seat names, and that one of its counters must later meet."""

from collections.abc import Sequence
from statistics import median

from tabletop.core.events import Event
from tabletop.core.rng import Rng
from tabletop.games.folder.bot.glance import Glance
from tabletop.language.aiming.algebra import opened, shape
from tabletop.language.aiming.causes import causes_of
from tabletop.language.course import Course
from tabletop.model.events import Counted
from tabletop.model.inventory import Counter
from tabletop.model.state import Move, State

_LONGEST = 250  # moves in a play-out
_FEWEST, _MOST = 7, 200  # play-outs


class Bidding:
    def __init__(self, course: Course, glance: Glance) -> None:
        self._course, self._glance, script = course, glance, course.script
        causes = causes_of(script)
        tests = [it for cause in causes if cause.step.do == "add" for it in cause.conditions]
        pairs = [
            [opened(arg) for arg in it.args]
            for test in tests
            for it in test.parts()
            if it.op in ("equal", "at least", "under", "over", "at most")
        ]
        climbing = {it.step.value[0] for it in causes if it.step.do == "add"}
        met_by = {
            bid.value: count.value
            for pair in pairs
            if all(it.op == "counter" and it.value.scope in ("player", "team") for it in pair)
            for bid, count in (pair, pair[::-1])
            if count.value in climbing and count.value is not bid.value
            if [*map(shape, bid.args)] == [*map(shape, count.args)]
        }
        self.counted: dict[object, Counter] = {  # by the action that bids
            action.number: met_by[step.value[0]]
            for action in script.actions
            for step in action.steps
            if step.do == "set" and step.value[0] in met_by and len(action.picks) == 1
            if step.parts["amount"].value is action.picks[0].variable
        }

    def is_due(self, state: State, moves: Sequence[Move]) -> bool:
        """Whether they are all bids on a count that has yet to begin."""
        if moves[0][0] not in self.counted or any(it[0] != moves[0][0] for it in moves):
            return False
        return state.numbers[self._slot(state, moves[0])] == 0

    def _slot(self, state: State, move: Move) -> int:
        return self._course.parts.slots[self.counted[move[0]].name][self._course.to_act(state)]

    def best(self, state: State, moves: Sequence[Move], budget: int, rng: Rng) -> Move:
        """The nearest to the middle of the forecast."""
        counts = self.forecast(state, moves[0], budget, rng)
        middle = median(counts)
        return min(moves, key=lambda it: (abs(it[1] - middle), -counts.count(it[1])))  # type: ignore[operator, arg-type]

    def forecast(self, state: State, move: Move, budget: int, rng: Rng) -> list[int]:
        """How high the counter gets in this round, in random play-outs of imagined deals."""
        course, counts = self._course, list[int]()
        slot = self._slot(state, move)

        def note(event: Event) -> None:
            # The move that ends a round also resets the counter, so no state shows its last value.
            if isinstance(event, Counted) and event.slot == slot:
                counts[-1] = max(counts[-1], event.after)

        while len(counts) < _FEWEST or (budget > 0 and len(counts) < _MOST):
            counts.append(0)
            course.apply(world := self._glance.imagined(state, rng).copy(), rng, move, note)
            has_left = False
            for _ in range(_LONGEST):
                is_back = has_left and world.phase == state.phase
                if world.result or world.round != state.round or is_back:
                    break
                has_left, budget = world.phase != state.phase, budget - 1
                course.apply(world, rng, rng.choice(course.moves(world)), note)
            budget -= 1
        return counts
