"""What a seat is after, as the game's endings tell it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from tabletop.language import building as make
from tabletop.language.aiming.algebra import (
    alone,
    is_of_others,
    is_readable,
    leaves,
    opened,
    shape,
    shortfall,
    sources,
    substituted,
)
from tabletop.language.aiming.causes import Cause
from tabletop.language.tree import Phrase, Ranking, Script, Variable

_TIE_BREAK = 0.1
_SIDE_ISSUE = 0.5  # a way to lose, beside a way to win


@dataclass(frozen=True)
class Aim:
    amount: Phrase  # each seat's own, as `me`
    weight: float  # of one usual change in it; below 0 if less is better
    condition: Phrase | None = None  # if the amount is the way to this
    only: Phrase | None = None  # the seats whose aim it is, if not all

    @property
    def is_race(self) -> bool:
        return self.condition is not None and self.weight < 0 and self.only is None


def aims_of(script: Script, causes: Sequence[Cause], sides: int) -> list[Aim]:
    me, found, raced = script.me, list[Aim](), set[Hashable]()
    # Where the last one left wins, a rank counts only in some games.
    rank_weight = _SIDE_ISSUE if "knock_out" in script.verbs else 1
    for ending in script.endings:
        ranked = list(_ranked(ending.winner, me, rank_weight))
        for condition in _each_seats(ending.when, me):
            if ranked and ending.winner[0].sign:
                races = list(_in_step_with(ranked[0], condition, me))
                found += races
                # Whoever empties their hand first has the fewest points in it, whatever they were.
                raced |= {shape(ranked[0].amount) for it in races if it.amount.op == "count"}
            elif ending.winner:
                found += _named(ending.winner[0].phrase, condition, me, sides)
        found += ranked
    found = [
        replace(it, weight=it.weight * _TIE_BREAK)
        if not it.condition and shape(it.amount) in raced
        else it
        for it in found
    ]
    if "end_game" in script.verbs or (script.score and not found):
        found += _ranked(script.winner, me, rank_weight)
    for cause in causes:
        stance = {"win": 1, "lose": -1, "knock_out": -1}.get(cause.step.do, 0) * cause.stance
        if stance and (known := [it for it in cause.conditions if is_readable(it, me)]):
            found += _towards(make.all_of(known), stance, me, sides)
    return _once_each([it for it in found if is_readable(it.amount, me)])


def _ranked(rankings: Sequence[Ranking], me: Variable, weight: float) -> Iterator[Aim]:
    for ranking in rankings:
        phrase = alone(ranking.phrase)
        if ranking.sign:
            yield Aim(ranking.phrase, ranking.sign * weight)
        elif phrase.op == "best" and phrase.sort is make.SEAT:
            variable, sign = phrase.value
            yield Aim(substituted(phrase.args[1], {variable: make.named(me)}), sign * weight)
        elif phrase.op == "where" and phrase.sort is make.SEAT:
            yield Aim(
                shortfall(substituted(phrase.args[1], {phrase.value: make.named(me)})), -weight
            )
        else:
            continue
        weight *= _TIE_BREAK


def _each_seats(condition: Phrase, me: Variable) -> Iterator[Phrase]:
    """Each way to meet a condition, with `any player's` and `any hand` said of `me`."""
    condition = opened(condition)
    among = opened(condition.args[0]) if condition.op == "any" else None
    if condition.op == "or":
        for part in condition.args:
            yield from _each_seats(part, me)
    elif among and among.op in ("players", "seats"):
        yield substituted(condition.args[1], {condition.value: make.named(me)})
    elif among and among.op == "family" and among.value.scope != "table" and not among.args:
        own = replace(among, args=(make.named(me),), many=among.value.count > 1)
        if own.many:
            yield replace(condition, args=(own, condition.args[1]))
        else:
            yield substituted(condition.args[1], {condition.value: own})
    else:
        yield condition


def _in_step_with(ranked: Aim, condition: Phrase, me: Variable) -> Iterator[Aim]:
    """To bring the end on is an aim, if that also improves the seat's rank."""
    way = shortfall(condition)
    pulls = [
        factor * other
        for leaf, factor in leaves(way, -1)
        for counted, other in leaves(ranked.amount, ranked.weight)
        if sources(leaf) & sources(counted)
    ]
    if make.uses(condition, me) and pulls and min(pulls) > 0:
        yield Aim(way, -1, condition)


def _named(winners: Phrase, condition: Phrase, me: Variable, sides: int) -> Iterator[Aim]:
    seats = alone(winners)
    if seats.op in ("players", "seats", "none"):
        if sides == 1:
            yield from _towards(condition, -1 if seats.op == "none" else 1, me, sides)
    elif seats.value is me or seats.op == "team":
        yield from _towards(condition, 1, me, sides)
    elif is_of_others(seats):
        yield from _towards(condition, -1, me, sides)
    elif seats.op not in ("best", "where") and is_readable(winners):
        yield Aim(shortfall(condition), -1, condition, winners)


def _towards(condition: Phrase, stance: int, me: Variable, sides: int) -> Iterator[Aim]:
    if sides == 1 or make.uses(condition, me):
        yield Aim(shortfall(condition), -1 if stance > 0 else _SIDE_ISSUE, condition)


def _once_each(aims: Sequence[Aim]) -> list[Aim]:
    """A race to some points stands for having the most of them."""
    found: dict[Hashable, Aim] = {}
    for aim in sorted(aims, key=lambda it: not it.is_race):
        made_of = frozenset((shape(leaf), it > 0) for leaf, it in leaves(aim.amount, aim.weight))
        found.setdefault((made_of or shape(aim.amount), aim.only and shape(aim.only)), aim)
    return list(found.values())
