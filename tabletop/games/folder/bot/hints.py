"""What is good about a move, in one sentence."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import fsum
from statistics import fmean

from tabletop.core.messages import NOTHING, Message, message
from tabletop.core.rng import Rng
from tabletop.games.folder.bot.facts import Facts
from tabletop.games.folder.bot.glance import Glance
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.lookahead import MOST_FALLS
from tabletop.games.folder.bot.luck import Dice, after, every_fall, is_free_of_luck
from tabletop.games.folder.bot.replies import Replies
from tabletop.games.folder.bot.terms import Term
from tabletop.games.folder.bot.threats import Threats
from tabletop.language.course import Course
from tabletop.language.runtime.helpers import TroubleError
from tabletop.model.state import Move, State

Worlds = Sequence[tuple[State, int]]  # imagined states, each with a seed for its luck

_DEALS = 24
_OTHERS = 8  # moves of each action that it is compared with
_REPLIES = 300  # the most that are tried, in a small game
_SLIGHT = 0.02


class Hints:
    def __init__(self, course: Course, judge: Judge, glance: Glance, facts: Facts) -> None:
        self._facts, self._replies = facts, Replies(course, glance.has_secrets)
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
        later, is_sure = self._outcomes(worlds, move)
        if fact := self._decides(state, later, is_sure):
            return fact
        is_small = len(moves) * self._judge.sample.cost <= _REPLIES
        threats = Threats(course, self._replies, state, move) if is_small else None
        if threats and (fact := threats.stops_a_win()):
            return fact
        if fact := facts.taken(state, later, is_sure) or facts.scored(state, later, is_sure):
            return fact
        if fact := facts.spared(state, move) or facts.towards_a_bid(state, later):
            return fact
        if threats and (fact := threats.guards() or threats.threatens()):
            return fact
        may_repeat = is_sure and "play_again" in course.script.verbs
        if may_repeat and all(_plays_again(state, it) for it in later):
            return message("It gives you another turn.")
        others = [it for it in self._glance.some(moves, _OTHERS, rng) if it != move]
        otherwise = [end for it in others for end in self._outcomes(worlds[:4], it)[0]]
        leads = [
            (self._lead(term, later, seat) - self._lead(term, otherwise, seat), term)
            for term in self._judge.terms
        ]
        for lead, term in sorted(leads, key=lambda it: -it[0]):
            if lead > _SLIGHT and (fact := self._raises(term, worlds, later, seat)):
                return fact
        if threats and (fact := threats.avoids(others)):
            return fact
        if others and fsum([lead for lead, _ in leads]) > _SLIGHT:
            return message("It looks better than the average move.")
        return message("No plain reason shows, but it is what a strong bot would play.")

    def _outcomes(self, worlds: Worlds, move: Move) -> tuple[list[State], bool]:
        """Of the move itself, with no reply assumed, and whether it can have no other."""
        course, glance, (world, seed) = self._course, self._glance, worlds[0]
        if glance.is_settled_late[world.phase]:
            return [end for it, seed in worlds for end in glance.outcomes(it, move, seed)[0]], False
        is_sure = not glance.has_secrets and is_free_of_luck(course, world, move)
        if not glance.has_secrets:
            after(course, world, move, dice := Dice(seed))
            if falls := every_fall(course, world, move, dice, MOST_FALLS):
                return falls, is_sure
        return [after(course, it, move, Rng(seed)) for it, seed in worlds], is_sure

    def _decides(self, state: State, later: Sequence[State], is_sure: bool) -> Message:
        side = self._course.parts.side
        mine = side(self._course.to_act(state))
        if all(it.result and self._judge.share(it, mine) == 1 for it in later):
            return message("It wins the game.") if is_sure else message("It should win the game.")
        if not all(any(side(at) != mine for at in {*it.out} - {*state.out}) for it in later):
            return NOTHING
        if is_sure:
            return message("It knocks a rival out.")
        return message("It should knock a rival out.")

    def _raises(self, term: Term, worlds: Worlds, later: Sequence[State], seat: int) -> Message:
        """A term's praise, if the very thing that it speaks of goes up."""
        plain = replace(term, values=term.praised or term.values)
        before = fmean([self._lead(plain, [it], seat, term.is_relative) for it, _ in worlds])
        gains = [self._lead(plain, [it], seat, term.is_relative) - before for it in later]
        if fmean(gains) <= _SLIGHT:
            return NOTHING
        if min(gains) > 0:
            return term.praise
        return message("{reason} That holds on average.", reason=term.praise)

    def _lead(self, term: Term, states: Sequence[State], seat: int, is_net: bool = True) -> float:
        """The mean. If net, it is less the other sides' mean."""
        parts, leads = self._course.parts, []
        rivals = [it for it in range(parts.seats) if is_net and parts.side(it) != parts.side(seat)]
        for state in states:
            self._course.machine.flow.work.renew()
            with suppress(TroubleError):  # too heavy to read here, so it is not praised
                values = term.values(state)
                leads.append(values[seat] - fsum([values[it] / len(rivals) for it in rivals]))
        return fsum(leads) / max(len(leads), 1)


def _plays_again(before: State, later: State) -> bool:
    return not later.result and later.seat == before.seat and later.turn == before.turn + 1
