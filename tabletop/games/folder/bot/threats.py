"""What a move stops, avoids or threatens, for a hint. Each claim is tried out by the rules."""

from collections.abc import Sequence

from tabletop.core.messages import NOTHING, Message, message
from tabletop.games.folder.bot.facts import lost, worded_pieces
from tabletop.games.folder.bot.replies import Replies
from tabletop.language.course import Course
from tabletop.model.state import Move, State


class Threats:
    """Of one move. Each method gives `NOTHING` where it has nothing to say.

    A move stops only what the rival could do already. What other moves would allow, it avoids.
    """

    def __init__(self, course: Course, replies: Replies, state: State, move: Move) -> None:
        self._parts, self._replies, self._state = course.parts, replies, state
        self._seat = course.to_act(state)
        self._later = later = replies.handed_over(state, move)
        self._ends = replies.ends(later)
        self._is_alive = bool(self._ends) and not self._can_lose(self._ends)
        self._is_safe = self._is_alive and not self._most_lost(self._ends)
        passed = replies.passed(state)
        is_same_rival = passed and later and passed.seat == later.seat
        self._threats = replies.ends(passed) if is_same_rival else []

    def stops_a_win(self) -> Message:
        if self._is_alive and self._can_lose(self._threats):
            return message("It stops a rival from winning with their next move.")
        return NOTHING

    def guards(self) -> Message:
        if self._is_safe and (pieces := self._most_lost(self._threats)):
            named = worded_pieces(self._parts, pieces)
            return message("It stops a rival from taking {pieces} next.", pieces=named)
        return NOTHING

    def threatens(self) -> Message:
        replies, later = self._replies, self._later
        if not (later and (again := replies.passed(later)) and again.seat == self._seat):
            return NOTHING
        if not (now := replies.ends(self._state)) or self._most_lost(now, of_rivals=True):
            return NOTHING
        if pieces := self._most_lost(replies.ends(again), of_rivals=True):
            return message("It threatens to take {it}.", it=worded_pieces(self._parts, pieces))
        return NOTHING

    def avoids(self, others: Sequence[Move]) -> Message:
        replies, lets_win, lets_take = self._replies, False, False
        for other in others if self._is_alive else ():
            ends = replies.ends(replies.handed_over(self._state, other))
            lets_win = lets_win or self._can_lose(ends)
            lets_take = lets_take or bool(self._most_lost(ends))
        if self._is_safe and lets_take and not lets_win:
            return message("It is safe: some other moves let a rival take a piece.")
        if lets_win:
            return message("Unlike some other moves, it does not let a rival win at once.")
        return NOTHING

    def _can_lose(self, ends: Sequence[State]) -> bool:
        return any(self._replies.has_beaten(it, self._seat) for it in ends)

    def _most_lost(self, ends: Sequence[State], of_rivals: bool = False) -> tuple[int, ...]:
        losses = [lost(self._parts, self._state, it, self._seat, of_rivals) for it in ends]
        return max(losses, key=len, default=())
