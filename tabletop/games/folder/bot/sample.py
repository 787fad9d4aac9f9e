"""A few hundred random moves from a fixed seed. They tell how large things are in a game."""

from collections.abc import Callable
from math import fsum, prod
from statistics import mode

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.luck import Dice, after
from tabletop.language.course import Course
from tabletop.model.limits import MAX_WORK
from tabletop.model.state import State

_WORK = 1_200_000  # as `MAX_WORK` counts it
_MOVE = 2400  # the least that a move counts for
_USUAL_SIZE = 150  # things and places
_WALKS = ("flanked", "joined", "in line", "line", "group")
_WALK = 1 / 40  # of a move, for each space of the board
_ON_OFFER = 10  # times that a pick's conditions are tried


class Sample:
    def __init__(self, course: Course) -> None:
        self._course, parts = course, course.parts
        self.steps: list[tuple[State, State]] = []
        self.most_falls = 1  # of the dice in one move
        size = _MOVE * (max(1, (parts.things + len(parts.places)) / _USUAL_SIZE) + _walks(course))
        rng, spent, choices = Rng(1), 0.0, 0
        self.start = state = course.dealt(rng)
        while spent < _WORK and not self.start.result:
            moves, dice = course.moves(state), Dice(rng.next())
            later = after(course, state, rng.choice(moves), dice)
            spent += size + 10 * len(moves) + MAX_WORK - course.machine.flow.work.left
            choices += min(len(moves), 4)
            self.most_falls = max(self.most_falls, prod(dice.ways))
            self.steps.append((state, later))
            state.legal = None
            state = course.dealt(rng) if later.result else later
            state = self.start if state.result else state
        moved = max(len(self.steps), 1)
        self.cost = max(spent / moved / _MOVE, 1)  # of a move, against one in a small game
        self.usual_phase = mode([state.phase for state, _ in self.steps] or [0])
        self.choices = choices / moved
        self.moves_in_a_turn = moved / max(sum(b.turn - a.turn for a, b in self.steps), 1)

    def changes(self, read: Callable[[State, int], float]) -> list[float]:
        """Of a seat's amount, over each move that changed it."""
        seats, found = range(self._course.parts.seats), []
        for before, later in self.steps:
            self._course.machine.flow.work.renew()
            found += [it for seat in seats if (it := read(later, seat) - read(before, seat))]
        return found

    def usual_change(self, read: Callable[[State, int], float]) -> float:
        changes = self.changes(read)
        return fsum(map(abs, changes)) / len(changes) if changes else 1.0


def _walks(course: Course) -> float:
    """About what a move spends on crossing the board, in moves of a small game."""
    script = course.script
    picks = [pick for action in script.actions for pick in action.picks]
    tests = [guard.test for pick in picks for guard in pick.where] * _ON_OFFER
    tests += [ending.when for ending in script.endings]
    walks = sum(part.op in _WALKS for test in tests for part in test.parts())
    return walks * len(script.inventory.ground) * _WALK
