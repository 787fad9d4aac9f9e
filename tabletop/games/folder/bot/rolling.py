"""The choice between rolling some dice again and using them as they are."""

from collections.abc import Callable, Sequence

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.glance import Glance, Rated
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.keeping import Cup, Cups, Faces, Odds
from tabletop.language.course import Course
from tabletop.model.state import Move, State

_MOST_TRIED = 8000  # moves, to judge every throw
_BOTHER = 1e-9  # a roll that gains nothing is not made


class Rolling:
    """Each method rates no move unless the state has such a choice, and can be worked out."""

    def __init__(self, course: Course, judge: Judge, glance: Glance) -> None:
        self._course, self._judge, self._glance = course, judge, glance
        self.cups = Cups(course)
        self._last: tuple[State, Odds] | None = None  # a turn's rolls share their odds
        self._by_boxes: dict[tuple[int, ...], Odds] = {}

    def rated(self, state: State, moves: Sequence[Move], rng: Rng) -> Rated:
        """By making each other move with each throw."""
        glance, others = self._glance, self.cups.others(moves)
        if not (self.cups.actions and self._judge.terms) or glance.has_guesses:
            return []
        cup = self.cups.of(world := glance.imagined(state, rng))
        if not cup or cup.throws * len(others) * self._judge.sample.cost > _MOST_TRIED:
            return []
        if not self._last or self._last[0] != cup.spent:
            self._last = cup.spent, Odds(cup, self._worth_in(cup))
        rated = [(glance.tried(world, it, 0)[0], it) for it in others]
        return rated + _rerolls(cup, state, moves, self._last[1])

    def _worth_in(self, cup: Cup) -> Callable[[Faces], float]:
        def worth(faces: Faces) -> float:
            moves = self.cups.others(self._course.moves(state := cup.showing(faces)))
            return max([self._glance.tried(state, it, 0)[0] for it in moves], default=0)

        return worth

    def roughly_rated(self, state: State, moves: Sequence[Move]) -> Rated:
        """By what the actions on offer score, and as if this were the last roll."""
        boxes, others = self._judge.boxes, self.cups.others(moves)
        if not (boxes and (usual := boxes.cup) and others and (cup := self.cups.of(state))):
            return []
        numbers = tuple(it[0] for it in others if isinstance(it[0], int) and len(it) == 1)
        is_alike = (len(cup.dice), cup.sides) == (len(usual.dice), usual.sides)
        if not (is_alike and len(numbers) == len(others) and {*numbers} <= boxes.by_throw.keys()):
            return []
        costs = {action.number: cost for action, cost in boxes.costs.items()}

        def net(number: int, faces: Faces) -> float:
            return boxes.by_throw[number][faces] - costs.get(number, 0)

        if numbers not in self._by_boxes:
            self._by_boxes[numbers] = Odds(usual, lambda it: max([net(at, it) for at in numbers]))
        odds, faces = self._by_boxes[numbers], cup.kept(state)
        rerolls = [it for it in cup.rerolls if it in moves]
        rated: Rated = [(net(it, faces), (it,)) for it in numbers]
        return rated + [(odds.kept(cup.kept(state, it), 0) - _BOTHER, it) for it in rerolls]


def _rerolls(cup: Cup, state: State, moves: Sequence[Move], odds: Odds) -> Rated:
    return [(worth - _BOTHER, it) for worth, it in cup.rated(state, odds) if it in moves]
