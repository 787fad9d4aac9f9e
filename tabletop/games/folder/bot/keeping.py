"""Which dice to keep, worked out over every way that the others can fall."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, fsum

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.luck import after
from tabletop.language.course import Course
from tabletop.language.tree import Action
from tabletop.model.inventory import FACE, ROLL
from tabletop.model.state import ANSWER, Move, State

Faces = tuple[int, ...]  # sorted

_MOST_THROWS = 500  # that differ: six dice of six sides have 462
_MOST_ROLLS = 3  # that are looked ahead


class Odds:
    """What kept dice are worth on average, given what each last throw is worth."""

    def __init__(self, cup: "Cup", worth: Callable[[Faces], float]) -> None:
        self._cup, self._worth = cup, worth
        self._known: dict[tuple[Faces, int], float] = {}
        self._best: dict[tuple[Faces, int], float] = {}

    def kept(self, faces: Faces, rolls: int) -> float:
        """The others are rolled, and then there are so many more rolls."""
        if (found := self._known.get((faces, rolls))) is None:
            sides = self._cup.sides
            if len(faces) < len(self._cup.dice):
                found = fsum([self.kept(tuple(sorted((*faces, it))), rolls) for it in sides])
                found /= len(sides)
            elif rolls:
                found = max(self.kept(faces, 0), self._best_part(faces, rolls - 1))
            else:
                found = self._worth(faces)
            self._known[faces, rolls] = found
        return found

    def _best_part(self, faces: Faces, rolls: int) -> float:
        """Of all the ways to roll one or more of these too."""
        if (found := self._best.get((faces, rolls))) is None:
            fewer = {faces[:at] + faces[at + 1 :] for at in range(len(faces))}
            worths = [self.kept(it, rolls) for it in fewer]
            if len(self._cup.dice) - len(faces) + 1 < self._cup.most:
                worths += [self._best_part(it, rolls) for it in fewer if it]
            found = self._best[faces, rolls] = max(worths)
        return found


@dataclass(frozen=True)
class Cup:
    """The like dice that the seat to act may roll again."""

    dice: tuple[int, ...]
    slots: tuple[int, ...]  # of their faces
    sides: tuple[int, ...]
    rerolls: tuple[Move, ...]
    most: int  # dice in one roll
    rolls: int  # that are left
    spent: State  # after those, with the dice all showing their first side

    @property
    def throws(self) -> int:
        return comb(len(self.dice) + len(set(self.sides)) - 1, len(self.dice))

    def every_throw(self) -> Iterator[Faces]:
        return combinations_with_replacement(sorted(set(self.sides)), len(self.dice))

    def showing(self, faces: Faces) -> State:
        state = self.spent.copy()
        for slot, face in zip(self.slots, faces, strict=True):
            state.numbers[slot] = face
        return state

    def kept(self, state: State, move: Move = (0, ())) -> Faces:
        thrown = _thrown(move)
        pairs = zip(self.dice, self.slots, strict=True)
        return tuple(sorted([state.numbers[slot] for die, slot in pairs if die not in thrown]))

    def rated(self, state: State, odds: Odds) -> list[tuple[float, Move]]:
        return [(odds.kept(self.kept(state, it), self.rolls - 1), it) for it in self.rerolls]


class Cups:
    def __init__(self, course: Course) -> None:
        self._course = course
        self.actions = {it.number: it for it in course.script.actions if _is_a_reroll(it)}

    def of(self, state: State) -> Cup | None:
        """None unless there is a choice of rolling again, among few enough dice of one sort."""
        if not self.actions or state.result or state.question:
            return None
        course, parts = self._course, self._course.parts
        if not (rerolls := self._rerolls(state)):
            return None
        among = course.machine.reading(self.actions[rerolls[0][0]].picks[0].among)  # type: ignore[index]
        dice = tuple(sorted(among(state, None, course.to_act(state))))
        sides = {parts.kind(it).faces for it in dice}
        if len(sides) != 1 or () in sides or len({it[0] for it in rerolls}) > 1:
            return None
        spent, rolls = state.copy(), 0
        while rolls < _MOST_ROLLS and (left := self._rerolls(spent)):
            spent, rolls = after(course, spent, left[0], Rng(0)), rolls + 1
            if spent.result or spent.question or spent.turn != state.turn:
                return None
        slots, faces = tuple(parts.slots[FACE][it] for it in dice), sides.pop()
        for slot in (*slots, parts.slots[ROLL][0]):
            spent.numbers[slot] = faces[0]
        most = max(len(_thrown(it)) for it in rerolls)
        cup = Cup(dice, slots, faces, rerolls, most, rolls, spent)
        return cup if cup.throws <= _MOST_THROWS else None

    def _rerolls(self, state: State) -> tuple[Move, ...]:
        return tuple(it for it in self._course.moves(state) if it[0] in self.actions)

    def others(self, moves: Sequence[Move]) -> list[Move]:
        return [it for it in moves if it[0] not in self.actions and it[0] != ANSWER]


def _is_a_reroll(action: Action) -> bool:
    if action.entry.ends_turn or len(action.picks) != 1 or len(action.steps) != 1:
        return False
    step, pick = action.steps[0], action.picks[0]
    is_of_the_pick = any(it.value is pick.variable for ph in step.phrases() for it in ph.parts())
    return step.do == "roll" and is_of_the_pick


def _thrown(move: Move) -> tuple[int, ...]:
    return move[1] if isinstance(move[1], tuple) else (move[1],)
