"""What a rival can do with their next move, where no luck or secret has a part in it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tabletop.games.folder.bot.luck import Dice, after
from tabletop.language.course import Course
from tabletop.model.state import Move, State

_MOST = 400  # replies that are tried
_LONGEST = 8  # decisions that count as one move


class Replies:
    """A move includes the answers that it asks for, and any rest of the turn that has no choice."""

    def __init__(self, course: Course, has_secrets: bool) -> None:
        self._course, self._side = course, course.parts.side
        self._is_blind = has_secrets or course.parts.sides == 1

    def handed_over(self, state: State, move: Move) -> State | None:
        """After the move, if the game is then over or a rival is to move."""
        if self._is_blind:
            return None
        later = after(self._course, state, move, dice := Dice(0))
        for _ in range(_LONGEST):
            if not self._goes_on(state, later) or len(moves := self._course.moves(later)) > 1:
                break
            self._course.apply(later, dice, moves[0], None)
        return None if dice.ways or not (later.result or self._is_rivals(state, later)) else later

    def passed(self, state: State) -> State | None:
        """As if the turn ended here, if a rival is then to move. It shows what is threatened."""
        if self._is_blind or state.question or state.result:
            return None
        later = state.copy()
        later.stage = "turn over"
        self._course.resume(later, dice := Dice(0))
        return None if dice.ways or later.result or not self._is_rivals(state, later) else later

    def ends(self, state: State | None) -> list[State]:
        """Of every move on offer, or none unless all are known."""
        if state is None or state.result:
            return []
        found = list(islice(self._ends(state, self._course.moves(state)), _MOST + 1))
        known = [end for _, end in found if end]
        return known if len(known) == len(found) <= _MOST else []

    def has_beaten(self, end: State, seat: int) -> bool:
        """Whether the game is won, and not by this seat's side."""
        if not (end.result and end.result.winners):
            return False
        return self._side(seat) not in map(self._side, end.result.winners)

    def first_safe(self, state: State, moves: Sequence[Move]) -> Move:
        """The first move that is not known to let a rival win at once, or else the first of all."""
        seat = self._course.to_act(state)
        winning: Move | None = None  # the reply that beat the last move mostly beats the next too
        for move in moves:
            if (later := self.handed_over(state, move)) is None:
                return move
            if later.result:
                if self.has_beaten(later, seat):
                    continue
                return move
            replies = self._course.moves(later)
            if winning and winning in replies:
                replies = [winning, *replies]
            for reply, end in islice(self._ends(later, replies), _MOST):
                if end and end.result and self.has_beaten(end, seat):
                    winning = reply
                    break
            else:
                return move
        return moves[0]

    def _ends(
        self, state: State, moves: Sequence[Move], depth: int = _LONGEST
    ) -> Iterator[tuple[Move, State | None]]:
        """Each with the move that it began with. An end that is not known is None."""
        course, dice = self._course, Dice(0)
        for move in moves:
            later = after(course, state, move, dice)
            if dice.ways or not depth:
                dice = Dice(0)
                yield move, None
            elif self._goes_on(state, later) and (later.question or len(course.moves(later)) == 1):
                for _, end in self._ends(later, course.moves(later), depth - 1):
                    yield move, end
            else:
                yield move, later

    def _goes_on(self, state: State, later: State) -> bool:
        if later.turn != state.turn or later.result:
            return False
        return self._course.to_act(later) == self._course.to_act(state)

    def _is_rivals(self, state: State, later: State) -> bool:
        mine = self._side(self._course.to_act(state))
        return not later.question and self._side(later.seat) != mine
