"""How a game ends: the scores, and who wins."""

from collections.abc import Callable, Sequence
from typing import Any

from tabletop.core.rng import Rng
from tabletop.language.compiler.machine import Machine
from tabletop.language.runtime.triggers import push
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Ranking
from tabletop.model.inventory import NONE
from tabletop.model.moving import reveal
from tabletop.model.state import Result, State

LAST_LEFT = "last"
_FINISH = "finish"  # the frame that finds the winner, after an ending's last steps


class Results:
    def __init__(
        self, machine: Machine, scores: Callable[[Any], tuple[int, ...]] | None = None
    ) -> None:
        """`scores` are a host's own."""
        self._own_scores = scores
        self._machine, self._parts = machine, machine.parts
        self._script = script = machine.script
        self._score = machine.reading(script.score) if script.score else None
        self._has_secrets = any(map(Secrets(script, None).read_by, script.phrases()))
        self._last_side_wins = "knock_out" in script.verbs and "bring_back" not in script.verbs
        # By moment, the test of all endings that are looked at then.
        moments = {
            "action": ("action",),
            "turn": ("action", "turn"),
            "phase": ("action", "turn", "phase"),
            "round": ("round",),
        }
        self.tests = {
            moment: machine.ending_test([it for it in script.endings if it.after in afters])
            for moment, afters in moments.items()
        }
        machine.flow.finish, machine.flow.end = self.finish, self._end_game
        machine.segments[_FINISH], machine.holds_things[_FINISH] = (
            self._find_the_winner,
            (False, False),
        )

    def scores(self, s: State) -> tuple[int, ...] | None:
        if self._own_scores:
            return self._own_scores(s)
        score = self._score
        return tuple([score(s, None, seat) for seat in range(self._parts.seats)]) if score else None

    def ends(self, s: State, rng: Rng, moment: str) -> bool:
        if s.out and self._last_side_wins:
            left = [seat for seat in range(self._parts.seats) if seat not in s.out]
            if len({*map(self._parts.side, left)}) < min(2, self._parts.sides):
                self.finish(s, rng, LAST_LEFT, left, NONE)
                return True
        test = self.tests[moment]
        if not (test and (found := test(s, rng))):
            return False
        number, seat = found
        s.stage = "over"
        push(s, _FINISH, (number, seat))
        if steps := self._machine.ending_steps[number]:
            push(s, steps, (seat,))
        return True

    def _find_the_winner(self, s: State, rng: Rng, emit: object, number: int, seat: int) -> None:
        ending = self._script.endings[number]
        self.finish(s, rng, ending.reason, self._ranked(s, rng, ending.winner, seat), seat)

    def _end_game(self, s: State, rng: Rng, reason: str, me: int) -> None:
        self.finish(s, rng, reason, self._ranked(s, rng, self._script.winner, me), me)

    def _ranked(self, s: State, rng: Rng, rankings: Sequence[Ranking], me: int) -> list[int]:
        every = list(range(self._parts.seats))
        seats = [seat for seat in every if seat not in s.out] or every
        for index, ranking in enumerate(rankings):
            read = self._machine.reading(ranking.phrase)
            if ranking.sign:
                amounts = {seat: ranking.sign * read(s, rng, seat) for seat in seats}
                best = max(amounts.values(), default=0)
                seats = [seat for seat in seats if amounts[seat] == best]
            else:
                named = read(s, rng, me)
                seats = [seat for seat in seats if seat in named] or (seats if index else [])
        return seats

    def finish(self, s: State, rng: Rng, reason: str, seats: Sequence[int], me: int) -> None:
        """A seat's whole side wins with it."""
        if self._has_secrets:
            reveal(rng)
        parts, sides = self._parts, {self._parts.side(seat) for seat in seats}
        winners = tuple([seat for seat in range(parts.seats) if parts.side(seat) in sides])
        scores = self.scores(s) or tuple([int(seat in winners) for seat in range(parts.seats)])
        s.result, s.stack, s.sealed, s.stage = Result(winners, scores, reason, me), (), (), "over"
