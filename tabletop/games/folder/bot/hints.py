"""What is good about a move, in one sentence."""

from collections.abc import Sequence
from contextlib import suppress
from math import fsum

from tabletop.core.messages import Message, message
from tabletop.core.rng import Rng
from tabletop.games.folder.bot.facts import Facts
from tabletop.games.folder.bot.glance import Glance
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.luck import Dice, after
from tabletop.games.folder.bot.terms import Term
from tabletop.language.course import Course
from tabletop.language.runtime.helpers import TroubleError
from tabletop.model.state import Move, State

_DEALS = 24
_OTHERS = 8  # moves of each action that it is compared with
_REPLIES = 300  # the most that are tried, in a small game
_SLIGHT = 0.02


class Hints:
    def __init__(self, course: Course, judge: Judge, glance: Glance, facts: Facts) -> None:
        self._facts = facts
        self._course, self._judge, self._glance = course, judge, glance

    def praise(self, state: State, move: Move) -> Message:
        course, rng = self._course, Rng(0)
        seat, moves = course.to_act(state), course.moves(state)
        if len(moves) == 1:
            return message("It is your only move.")
        facts = self._facts
        if fact := facts.bid(state, move) or facts.reroll(state, move):
            return fact
        deals = max(int(_DEALS / self._judge.sample.cost), 2)
        worlds = [(self._glance.imagined(state, rng), rng.next()) for _ in range(deals)]
        later = self._outcomes(worlds, [move])
        if all(it.result and self._has_won(it, seat) for it in later):
            return message("It wins the game.")
        if all(set(it.out) - {seat, *state.out} for it in later):
            return message("It knocks a rival out.")
        others = [it for it in self._glance.some(moves, _OTHERS, rng) if it != move]
        is_small = len(moves) * self._judge.sample.cost <= _REPLIES
        if is_small and self._averts(state, move, others):
            return message("It stops a rival from winning with their next move.")
        if fact := facts.taken(state, later) or facts.scored(state, later):
            return fact
        if fact := facts.spared(state, move) or facts.towards_a_bid(state, later):
            return fact
        if is_small and (
            fact := facts.guarded(state, move, others) or facts.threatened(state, move)
        ):
            return fact
        otherwise = self._outcomes(worlds[:4], others)
        leads = []
        for term in self._judge.terms:
            now = self._lead(term, [world for world, _ in worlds], seat)
            lead = self._lead(term, later, seat)
            leads.append((lead - self._lead(term, otherwise, seat), lead - now, term))
        if gains := [it for it in leads if min(it[:2]) > _SLIGHT]:
            return max(gains, key=lambda it: it[0])[2].praise
        if "play_again" in course.script.verbs and all(_plays_again(state, it) for it in later):
            return message("It gives you another turn.")
        if is_small and (fact := facts.safe(state, move, others)):
            return fact
        if fsum([it[0] for it in leads]) > _SLIGHT:
            return message("It risks less than most other moves.")
        return message("No gain shows at once, but it did best when play was tried further.")

    def _outcomes(self, worlds: Sequence[tuple[State, int]], moves: Sequence[Move]) -> list[State]:
        tries = [(world, move, seed) for world, seed in worlds for move in moves]
        return [state for it in tries for state in self._glance.outcomes(*it)[0]]

    def _has_won(self, state: State, seat: int) -> bool:
        return self._judge.share(state, self._course.parts.side(seat)) == 1

    def _averts(self, state: State, move: Move, others: Sequence[Move]) -> bool:
        return not self._can_lose(state, move) and any(self._can_lose(state, it) for it in others)

    def _can_lose(self, state: State, move: Move) -> bool:
        """To one reply, with no luck or secret in it."""
        course, dice = self._course, Dice(0)
        if self._glance.has_secrets or (later := after(course, state, move, dice)).result:
            return False
        rival = course.to_act(later)
        if course.parts.side(rival) == course.parts.side(course.to_act(state)):
            return False
        ends = [after(course, later, it, dice) for it in course.moves(later)]
        return not dice.ways and any(it.result and self._has_won(it, rival) for it in ends)

    def _lead(self, term: Term, states: Sequence[State], seat: int) -> float:
        """The mean, over the other sides' mean."""
        parts, leads = self._course.parts, []
        rivals = [it for it in range(parts.seats) if parts.side(it) != parts.side(seat)]
        for state in states:
            self._course.machine.flow.work.renew()
            with suppress(TroubleError):  # too heavy to read here, so it is not praised
                values = term.values(state)
                leads.append(values[seat] - fsum([values[it] / len(rivals) for it in rivals]))
        return fsum(leads) / max(len(leads), 1)


def _plays_again(before: State, later: State) -> bool:
    return not later.result and later.seat == before.seat and later.turn == before.turn + 1
