"""From a written position to a state."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from tabletop.core.rng import Rng
from tabletop.language.course import Course
from tabletop.language.position_numbers import Numbers
from tabletop.language.positions import (
    Names,
    Position,
    Thing,
    Things,
    found,
    refused,
)
from tabletop.language.tree import Script
from tabletop.model.inventory import (
    BOX,
    COMMON_SUPPLY,
    NONE,
    SPACE,
    SUPPLY,
    TRAY,
)
from tabletop.model.parts import Parts
from tabletop.model.state import State

_MOST_OPENING_CHOICES = 500
_TROUBLES = {
    "stuck": "player {player} would have no move in this position",
    "loop": "the rules would go round for ever from this position",
    "crowded": "player {player} would have too many moves in this position",
}


def arranged(course: Course, s: State, rng: Rng) -> State:
    """`s` comes from `laid`. It goes on to its first decision, or to the end of the game."""
    course.resume(s, rng)
    if s.result and s.result.reason in _TROUBLES:
        raise refused(_TROUBLES[s.result.reason], player=s.result.seat + 1)
    return s


def laid(course: Course, names: Names, position: Position, rng: Rng, first: int | None) -> State:
    """Just as it is written, before the rules look at it."""
    if position.bare:
        s = course.parts.laid_out(first or 0)
        s.round = s.turn = 1
    else:
        s = first_turn(course, rng, first)
    _set_course(course, names, position, s)
    lay_ground(names, position, s)
    numbers = Numbers(course.parts, course.machine.flow.counting, names, s)
    for thing, written in Layout(course.script, course.parts, names, s, rng).lay(position):
        numbers.of_thing(thing, written)
    numbers.of_table(position)
    s.pools = (_pools(course.parts, s),) * (course.parts.seats + 1)
    return s


def lay_ground(names: Names, position: Position, s: State) -> None:
    for name, kind in position.spaces.items():
        if (space := names.place(name)) >= len(s.ground):
            raise refused("{name} is no space of the board", name=name)
        s.ground = (*s.ground[:space], names.space_kind(kind), *s.ground[space + 1 :])


def first_turn(course: Course, rng: Rng, first: int | None) -> State:
    """A usual deal. Any choices of its set-up are made at random."""
    s = course.dealt(rng, first)
    for _ in range(_MOST_OPENING_CHOICES):
        if s.question is None:
            break
        course.apply(s, rng, rng.choice(course.moves(s)), None)
    return s.copy()


def usual_owner(parts: Parts, thing: int, place: int) -> int:
    """Whose it is there, unless the position says."""
    kind = parts.kind(thing)
    if kind.form == "card":
        return NONE if parts.places[place].family.name == SPACE else parts.place_owners[place]
    return parts.place_owners[place] if kind.entry.owned else NONE


def home_of(parts: Parts, thing: int, owner: int) -> int:
    """Its deck, its supply or the tray."""
    kind = parts.kind(thing)
    family = {"card": kind.deck, "die": TRAY, "piece": SUPPLY}[kind.form]
    if kind.form == "piece" and owner == NONE:
        family = COMMON_SUPPLY
    return (parts.members(family, owner) or parts.members(family))[0]


def _set_course(course: Course, names: Names, position: Position, s: State) -> None:
    script, before = course.script, (s.seat, s.phase)
    if position.phase is not None:
        phases = {it.name: at for at, it in enumerate(script.phases) if it.name}
        s.phase = found(position.phase, phases, "phase")
    elif position.bare or s.phase >= len(script.phases) or not script.phases[s.phase].actions:
        s.phase = next((at for at, it in enumerate(script.phases) if it.actions), 0)
    phase = script.phases[s.phase]
    if position.phase is not None and not phase.actions:
        raise refused("nobody has a turn in the phase {phase}", phase=position.phase)
    actions = {it.name: script.actions.index(it) for it in phase.actions}
    s.taken = tuple(found(name, actions, "action") for name in position.taken)
    s.seat = s.last = names.seat(position.player) if position.player else s.seat
    s.first = names.seat(position.first) if position.first else s.first
    s.next = names.seat(position.next) if position.next else NONE
    s.round, s.turn = position.round or s.round, position.turn or s.turn
    s.again, s.direction = position.again, -1 if position.reversed else 1
    s.out = tuple(dict.fromkeys([*map(names.seat, position.out), *s.out]))
    s.skips = tuple(map(names.seat, position.skips))
    if s.seat in s.out:
        raise refused("player {player} is out, so it cannot be their turn", player=s.seat + 1)
    if position.waiting is not None:
        s.waiting = sum({1 << names.seat(it) for it in position.waiting})
    elif position.bare or before != (s.seat, s.phase):
        s.waiting = sum(1 << it for it in range(course.parts.seats) if it not in (s.seat, *s.out))
    s.stage, s.cut, s.goes_on = "act", "", bool(s.taken)
    s.stack, s.sealed, s.question, s.result = (), (), None, None


def _is_personal(parts: Parts, card: int) -> bool:
    return parts.inventory.families[parts.kind(card).deck].scope != "table"


def _pools(parts: Parts, s: State) -> tuple[int, ...]:
    """Nobody has peeked. Everyone knows a card's back, and who has which of the personal decks."""
    labels: dict[tuple[str, int], int] = {}
    keys = (
        (parts.kind(card).deck, s.owners[card] if _is_personal(parts, card) else NONE)
        for card in range(parts.cards)
    )
    return tuple(labels.setdefault(key, len(labels)) for key in keys)


class _Wish(NamedTuple):
    place: int
    kind: int
    owner: int
    written: Thing
    on_top: bool


class Layout:
    """Puts the things that a position lists in their places, and finds room for the others."""

    def __init__(self, script: Script, parts: Parts, names: Names, s: State, rng: Rng) -> None:
        self._parts, self._names, self._s, self._rng = parts, names, s, rng
        self._gives = any(step.do == "give" for step in script.steps())
        self._copies: dict[int, list[int]] = {}
        for thing, kind in enumerate(self._parts.kind_of):
            self._copies.setdefault(kind, []).append(thing)

    def lay(self, position: Position) -> list[tuple[int, Thing]]:
        parts, s = self._parts, self._s
        if position.bare:
            self._clear()
        named = [self._names.place(name) for name in position.places]
        if twice := [
            name for name, at in zip(position.places, named, strict=True) if named.count(at) > 1
        ]:
            raise refused("{name} is listed twice", name=twice[-1])
        wishes = [
            wish
            for table, on_top in ((position.places, False), (position.top, True))
            for name, things in table.items()
            for wish in self._wishes(self._names.place(name), things, on_top)
        ]
        chosen = self._choose(wishes, set(named))
        before, used = s.places[:], set(chosen)
        piles = [[it for it in pile if it not in used] for pile in s.places]
        spare = [thing for place in named for thing in piles[place] if not self._stays(thing)]
        for place in named:
            piles[place] = list(filter(self._stays, piles[place]))
        self._fill_gaps(before, piles, spare, set(named))
        for thing in spare:
            home = home_of(parts, thing, s.owners[thing])
            self._put(piles, thing, parts.members(BOX)[0] if home in named else home)
        for thing, wish in zip(chosen, wishes, strict=True):
            piles[wish.place].append(thing)
            s.where[thing], s.owners[thing] = wish.place, wish.owner
        s.places = list(map(tuple, piles))
        return [(thing, wish.written) for thing, wish in zip(chosen, wishes, strict=True)]

    def _stays(self, thing: int) -> bool:
        """Whether it is left where it is, even if its place is cleared or listed."""
        return False

    def _missed(self, thing: int, named: set[int]) -> tuple[int, ...]:
        parts, place = self._parts, self._s.where[thing]
        is_home = place == home_of(parts, thing, self._s.owners[thing])
        return (0 if place in named else 1 if is_home else 2 + parts.places[place].family.in_play,)

    def _clear(self) -> None:
        parts, s = self._parts, self._s
        piles = [list(filter(self._stays, pile)) for pile in s.places]
        self._rng.shuffle(cards := list(filterfalse(self._stays, range(parts.cards))))
        others = filterfalse(self._stays, reversed(range(parts.cards, parts.things)))
        for thing in (*cards, *others):
            home = s.where[thing] if thing < parts.cards else home_of(parts, thing, s.owners[thing])
            self._put(piles, thing, home)
        s.places = list(map(tuple, piles))

    def _put(self, piles: list[list[int]], thing: int, place: int) -> None:
        piles[place].insert(0, thing)
        self._s.where[thing] = place
        if thing < self._parts.cards:
            self._s.owners[thing] = usual_owner(self._parts, thing, place)

    def _wishes(self, place: int, things: Things, on_top: bool) -> Iterator[_Wish]:
        parts, names = self._parts, self._names
        from_the_top = on_top or not parts.seers[place]
        for written in map(names.longhand, reversed(things) if from_the_top else things):
            kind = names.kind(written.name)
            copies = self._copies.get(kind, [])
            if written.count > len(copies):
                raise self._too_few(written, len(copies))
            if not copies:
                continue
            owner = usual_owner(parts, copies[0], place)
            owner = owner if written.owner is None else names.seat(written.owner)
            is_card = copies[0] < parts.cards
            if not is_card and owner == NONE and parts.kind(copies[0]).entry.owned:
                message = "whose is the {name} in {place}? Write {name} of player 1"
                raise refused(message, name=written.name, place=names.places[place])
            yield from [_Wish(place, kind, owner, written, on_top)] * written.count

    def _choose(self, wishes: Sequence[_Wish], named: set[int]) -> list[int]:
        """A copy for each wish: one that lies there, or else the one that is least missed."""
        parts, s = self._parts, self._s
        missed = partial(self._missed, named=named)
        free, chosen = sorted(range(parts.things), key=missed)[::-1], dict[int, int]()
        for fit in ("place", "owner", "kind"):
            alike: dict[object, list[int]] = {}
            for thing in free:
                key = self._likeness(fit, thing, s.where[thing], s.owners[thing])
                alike.setdefault(key, []).append(thing)
            for at, wish in enumerate(wishes):
                place = NONE if wish.on_top else wish.place
                key = self._likeness(fit, self._copies[wish.kind][0], place, wish.owner)
                if at not in chosen and alike.get(key):
                    chosen[at] = alike[key].pop()
            taken = set(chosen.values())
            free = [it for it in free if it not in taken]
        for at, wish in enumerate(wishes):
            if at not in chosen:
                copies = self._copies[wish.kind]
                if copies[0] >= parts.cards and not self._gives:
                    copies = [it for it in copies if s.owners[it] == wish.owner]
                raise self._too_few(wish.written, len(copies))
        return [chosen[at] for at in range(len(wishes))]

    def _likeness(self, fit: str, thing: int, place: int, owner: int) -> object:
        """A piece has another owner only in a game that gives pieces away."""
        parts, is_card = self._parts, thing < self._parts.cards
        is_anyones = is_card and not _is_personal(parts, thing)
        is_anyones |= fit == "kind" and (is_card or self._gives)
        return parts.kind_of[thing], fit == "place" and place, NONE if is_anyones else owner

    @staticmethod
    def _too_few(written: Thing, count: int) -> Exception:
        whose = f" of player {written.owner}" if written.owner else ""
        message = "the game has {count:no copy|only # copy|only # copies} of {name}{whose}"
        return refused(message, count=count, name=written.name, whose=whose)

    def _fill_gaps(
        self,
        before: Sequence[tuple[int, ...]],
        piles: list[list[int]],
        spare: list[int],
        named: set[int],
    ) -> None:
        """A hand or a row that has given up a card gets another of that deck, if there is one."""
        parts, s = self._parts, self._s
        for place, pile in enumerate(before[:-1]):
            if place in named or not parts.places[place].family.in_play:
                continue
            for card in sorted(set(pile) - set(piles[place])):
                home = home_of(parts, card, s.owners[card])
                if card >= parts.cards or home == place:
                    continue
                deck = parts.kind(card).deck
                for source in (spare, piles[home]):
                    if others := [it for it in source if parts.kind(it).deck == deck]:
                        source.remove(others[0])
                        self._put(piles, others[0], place)
                        break
