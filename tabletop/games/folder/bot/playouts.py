"""The search for games with secrets or many dice: a race between moves, over imagined deals."""

from collections.abc import Sequence

from tabletop.core.race import race
from tabletop.core.rng import Rng
from tabletop.games.folder.bot.glance import Glance
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.luck import after
from tabletop.language.course import Course
from tabletop.model.state import Move, State

# Trials for each move, beyond which a budget goes to longer play-outs. Where a move can be judged
# by itself, a few long play-outs would only add noise to that.
_TRIALS, _BRISK_TRIALS = 80, 14
_MOST_ROUNDS = 13  # of the table, in a play-out
_TRIED = 5  # moves of each action, at each decision of a play-out
_LONGEST = 200  # moves made in one stretch of a play-out
_OVERRUN = 2  # times the budget, where play-outs are longer than was reckoned
_SOON = 0.25  # of a result, for how things stand as the turn ends
_LONGEST_REST = 12  # moves made in finishing the turn under way, as budgets reckon
_TRUST, _SLIGHT_TRUST = 40, 3  # in the moves' order, as `race` counts it


class Playouts:
    """One choice. Its budget counts the moves that are made."""

    def __init__(self, course: Course, judge: Judge, glance: Glance) -> None:
        self._course, self._judge, self._glance = course, judge, glance
        self._made = 0

    def best(self, state: State, moves: Sequence[Move], budget: int, rng: Rng) -> Move:
        """The moves come with the most promising first."""
        course, sample, seats = self._course, self._judge.sample, self._course.parts.seats
        side = course.parts.side(course.to_act(state))
        is_brisk = (
            self._is_brisk(state) or self._glance.is_settled_late[self._judge.sample.usual_phase]
        )
        turn = sample.moves_in_a_turn * (1 if is_brisk else 1 + sample.choices)
        trials = _BRISK_TRIALS if is_brisk else _TRIALS
        rounds = min(int(budget / len(moves) / trials / turn / seats), _MOST_ROUNDS)
        if not self._judge.terms:
            rounds = _MOST_ROUNDS * 2
        elif self._glance.is_settled_late[state.phase]:
            rounds = max(rounds, 1)
        elif self._glance.has_guesses:  # a view does not tell what the others have found out
            rounds = 0

        def trial(numbers: Sequence[int]) -> list[float]:
            if self._made > _OVERRUN * budget:  # all tie from here on, which soon ends the race
                return [0.0] * len(numbers)
            world, luck, whims = self._glance.imagined(state, rng), rng.next(), rng.next()
            found = []
            for number in numbers:
                dice, whim = Rng(luck), Rng(whims)
                later = after(course, world, moves[number], dice)
                soon = self._played(later, state.turn, side, dice, whim)
                late = self._played(later, state.turn + rounds * seats, side, dice, whim)
                found.append(_SOON * soon + (1 - _SOON) * late)
            return found

        playouts = int(budget / (2 + min(turn, _LONGEST_REST) + turn * rounds * seats))
        trust = _SLIGHT_TRUST if is_brisk else _TRUST
        return moves[race(len(moves), playouts, trial, trust)]

    def _is_brisk(self, state: State) -> bool:
        """Whether a move is hardly better for being judged by itself."""
        return self._glance.is_settled_late[state.phase] or not self._judge.terms

    def _played(self, state: State, last_turn: int, side: int, dice: Rng, whim: Rng) -> float:
        """Plays on to the end of a turn."""
        until = self._made + _LONGEST
        while not state.result and state.turn <= last_turn and self._made < until:
            self._made += 1
            self._course.apply(state, dice, self._choice(state, whim), None)
        return self._judge.worth(state, side)

    def _choice(self, state: State, rng: Rng) -> Move:
        glance, moves = self._glance, self._course.moves(state)
        if len(moves) == 1 or self._is_brisk(state):
            return rng.choice(moves)
        seed, some = rng.next(), glance.some(moves, _TRIED, rng)
        self._made += len(some)
        if glance.has_guesses:  # nobody may guess right by seeing the imagined deal
            return max(glance.rated(state, some, rng, 1), key=lambda it: it[0])[1]
        return max(some, key=lambda it: glance.tried(state, it, seed)[0] + rng.fraction() * 1e-9)
