"""What a move plainly does, for a hint: what it scores, takes, keeps or saves."""

from collections import Counter as Tally
from collections.abc import Sequence
from math import fsum

from tabletop.core.messages import NOTHING, Message, message
from tabletop.core.rng import Rng
from tabletop.games.folder.bot.bidding import Bidding
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.keeping import Cup, Cups, Faces, Odds
from tabletop.language.course import Course
from tabletop.model.inventory import BOX, FACE, NONE, Counter
from tabletop.model.parts import Parts
from tabletop.model.state import Move, State

_FORECAST = 2000  # moves
_LIKELY = 0.65


class Facts:
    """Each method gives `NOTHING` where it has nothing to say."""

    def __init__(self, course: Course, judge: Judge, bidding: Bidding) -> None:
        self._course, self._parts, self._judge = course, course.parts, judge
        self._bidding = bidding

    def bid(self, state: State, move: Move) -> Message:
        if not self._bidding.is_due(state, [move]):
            return NOTHING
        counts = self._bidding.forecast(state, move, _FORECAST, Rng(0))
        return message(
            "Your {counter} should come to about {n}.",
            counter=self._bidding.counted[move[0]].name,
            n=sorted(counts)[len(counts) // 2],
        )

    def reroll(self, state: State, move: Move) -> Message:
        cup = Cups(self._course).of(state)
        if not cup or move not in cup.rerolls:
            return NOTHING
        kept, scale = cup.kept(state, move), self._parts.inventory.counters[FACE].scale
        if not kept:
            return message("None of these dice is worth keeping.")
        faces = tuple(scale.word(it) if scale else str(it) for it in kept)
        if aim := self._aim(state, cup, kept):
            return message("It keeps {faces}, to try for {aim}.", faces=faces, aim=aim)
        return message("It keeps {faces}, and tries for better with the rest.", faces=faces)

    def _aim(self, state: State, cup: Cup, kept: Faces) -> str:
        """The action that gains most by keeping these dice."""
        boxes, offered = self._judge.boxes, {it[0] for it in self._course.moves(state)}
        if not (boxes and boxes.cup and boxes.cup.dice == cup.dice):
            return ""
        actions = [it for it in self._course.script.actions if it.number in boxes.by_throw]
        actions = [it for it in actions if it.number in offered]
        if len(actions) < 2:
            return ""
        leads = {}
        for action in actions:
            odds = Odds(cup, boxes.by_throw[action.number].__getitem__)
            leads[action.name] = odds.kept(kept, cup.rolls - 1) - odds.kept((), cup.rolls - 1)
        return max(leads, key=leads.__getitem__) if max(leads.values()) > 0 else ""

    def taken(self, state: State, later: Sequence[State], is_sure: bool) -> Message:
        seat = self._course.to_act(state)
        losses = {lost(self._parts, state, it, seat, of_rivals=True) for it in later}
        if len(losses) > 1 or not (pieces := worded_pieces(self._parts, losses.pop())):
            return NOTHING
        if is_sure:
            return message("It takes {pieces}.", pieces=pieces)
        return message("It should take {pieces}.", pieces=pieces)

    def scored(self, state: State, later: Sequence[State], is_sure: bool) -> Message:
        seat = self._course.to_act(state)
        for counter in filter(_is_shown, self._judge.scores):
            gains = self._gains(counter, state, later, seat)
            if min(gains) == max(gains) > 0:
                if is_sure:
                    return message("It adds {n} to your {it}.", n=gains[0], it=counter.name)
                return message("It should add {n} to your {it}.", n=gains[0], it=counter.name)
            if sum(it > 0 for it in gains) >= _LIKELY * len(gains) and sum(gains) > 0:
                mean = max(round(fsum(gains) / len(gains)), 1)
                return message(
                    "It is likely to add about {n} to your {it}.", n=mean, it=counter.name
                )
        return NOTHING

    def towards_a_bid(self, state: State, later: Sequence[State]) -> Message:
        seat = self._course.to_act(state)
        later = [it for it in later if it.round == state.round and not it.result]
        for counter in filter(_is_shown, self._bidding.counted.values()) if later else ():
            share = sum(it > 0 for it in self._gains(counter, state, later, seat)) / len(later)
            if share >= _LIKELY:
                return message("It is likely to add to your {it}.", it=counter.name)
            if share <= 1 - _LIKELY:
                return message("It is likely to leave your {it} unchanged.", it=counter.name)
        return NOTHING

    def spared(self, state: State, move: Move) -> Message:
        """For a box that is given up."""
        boxes, offered = self._judge.boxes, {it[0] for it in self._course.moves(state)}
        costs = (
            {it: cost for it, cost in boxes.costs.items() if it.number in offered} if boxes else {}
        )
        if move[0] not in {it.number for it in costs}:
            return NOTHING
        if (dearest := max(costs, key=costs.__getitem__)).number == move[0]:
            return NOTHING
        return message("It saves {action} for a better turn.", action=dearest.name)

    def _gains(
        self, counter: Counter, state: State, later: Sequence[State], seat: int
    ) -> list[int]:
        slot = self._parts.slots[counter.name][0 if counter.scope == "table" else seat]
        return [it.numbers[slot] - state.numbers[slot] for it in later]


def lost(parts: Parts, state: State, later: State, seat: int, of_rivals: bool) -> tuple[int, ...]:
    """The pieces that have left the game."""
    return tuple(
        it
        for place in parts.members(BOX)
        for it in later.places[place]
        if it >= parts.cards and state.where[it] != place and state.owners[it] != NONE
        if (parts.side(state.owners[it]) != parts.side(seat)) == of_rivals
    )


def worded_pieces(parts: Parts, pieces: Sequence[int]) -> tuple[Message, ...]:
    return tuple(
        message("{it!a}" if n == 1 else "{n} {it:many}", n=n, it=term)
        for term, n in Tally(parts.kind(it).term for it in pieces).items()
    )


def _is_shown(counter: Counter) -> bool:
    return bool(counter.entry and counter.entry.shown)
