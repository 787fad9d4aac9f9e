"""A game's inventory, counted out for some number of seats. Every thing and place has a number."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tabletop.model.inventory import (
    COMMON_SUPPLY,
    FACE,
    FACING,
    NONE,
    SPACE,
    SUPPLY,
    TRAY,
    Counter,
    Family,
    Inventory,
    Sort,
    ThingKind,
)
from tabletop.model.state import State


class Place(NamedTuple):
    family: Family
    owner: int  # a team's place has the team's first seat
    order: int  # among its owner's of that family, from 0


class Parts:
    """Cards are the first things, and a board's spaces the first places."""

    def __init__(self, inventory: Inventory, seats: int) -> None:
        self.inventory, self.seats, self.board = inventory, seats, inventory.board
        self.sides = min(inventory.teams, seats) or seats
        self._side_of = inventory.team_turns or [seat % self.sides for seat in range(seats)]
        self.captains = [self._side_of.index(side) for side in range(self.sides)]  # first seats
        self.places = [it for family in inventory.families.values() for it in self._of(family)]
        self.place_owners = [*(place.owner for place in self.places), NONE]
        self._members: dict[str, list[int]] = {name: [] for name in inventory.families}
        for number, place in enumerate(self.places):
            self._members[place.family.name].append(number)
        # A bit for each seat that sees into a place, and one more for an onlooker.
        self.everyone = (2 << seats) - 1
        self.seers = [*map(self._seers, self.places), self.everyone]
        self.kind_of: list[int] = []
        self._starts: list[int] = []
        self._owners: list[int] = []
        self._count_out()
        self.things = len(self.kind_of)
        self.cards = sum(inventory.kinds[kind].form == "card" for kind in self.kind_of)
        self.slot_holders: list[tuple[Counter, int]] = []
        # By counter and then by holder, its index in `State.numbers`. The table is holder 0.
        self.slots = {name: self._slots(it) for name, it in inventory.counters.items()}

    def side(self, seat: int) -> int:
        return self._side_of[seat]

    def kind(self, thing: int) -> ThingKind:
        return self.inventory.kinds[self.kind_of[thing]]

    def members(self, family: str, seat: int | None = None) -> tuple[int, ...]:
        """A family's places: all of them, or those of one seat."""
        places = self._members.get(family, ())
        if seat is None:
            return tuple(places)
        if seat != NONE and places and self.places[places[0]].family.scope == "team":
            seat = self.captains[self.side(seat)]
        return tuple(it for it in places if seat != NONE and self.place_owners[it] == seat)

    def sees(self, seat: int | None, place: int) -> bool:
        return bool(self.seers[place] >> (self.seats if seat is None else seat) & 1)

    def heading(self, seat: int) -> int:
        if self.inventory.headings:
            return self.inventory.headings[self.side(seat)]
        return (
            self.board.heading(self.side(seat) if seat >= 0 else seat, self.sides)
            if self.board
            else 0
        )

    def laid_out(self, first: int) -> State:
        """Before anything is shuffled."""
        places: list[list[int]] = [[] for _ in self.place_owners]
        for thing, place in enumerate(self._starts):
            places[place].append(thing)
        numbers = [self.start_of(counter, holder) for counter, holder in self.slot_holders]
        pools = tuple(range(self.cards))
        return State(
            list(map(tuple, places)),
            [*self._starts, NONE],
            [*self._owners, NONE],
            [*numbers, NONE, 0],
            self.inventory.ground,
            (pools,) * (self.seats + 1),
            first,
            first,
            first,
        )

    def _of(self, family: Family) -> Iterator[Place]:
        if family.name == SPACE:
            handed_out: Tally[int] = Tally()
            for space, number in enumerate(self.inventory.ground):
                owner = self.inventory.space_kinds[number].owner
                seat = handed_out[number] if owner == "each" else NONE if owner is None else owner
                handed_out[number] += 1
                yield Place(family, seat if seat < self.seats else NONE, space)
            return
        holders = {"table": [NONE], "player": range(self.seats), "team": self.captains}
        for seat in holders[family.scope]:
            yield from (Place(family, seat, order) for order in range(family.count))

    def _seers(self, place: Place) -> int:
        seen_by = place.family.seen_by
        if seen_by in ("everyone", "nobody"):
            return self.everyone if seen_by == "everyone" else 0
        if seen_by == "team" or place.family.scope == "team":
            mates = (it for it in range(self.seats) if self.side(it) == self.side(place.owner))
            return sum(1 << seat for seat in mates)
        return 1 << place.owner

    def _starts_with(self, place: int) -> Mapping[int, int]:
        if self.places[place].family.name != SPACE:
            return self.places[place].family.starts_with
        kind = self.inventory.space_kinds[self.inventory.ground[place]]
        is_absent = kind.owner is not None and self.place_owners[place] == NONE
        return {} if is_absent else kind.starts_with

    def _count_out(self) -> None:
        wanted: dict[int, list[int]] = {}
        for place in range(len(self.places)):
            for number, amount in self._starts_with(place).items():
                wanted.setdefault(number, []).extend([place] * amount)
        for number, kind in enumerate(self.inventory.kinds):
            for place, owner in self._copies(kind, wanted.get(number, [])):
                self.kind_of.append(number)
                self._starts.append(place)
                self._owners.append(owner)

    def _copies(self, kind: ThingKind, wanted: list[int]) -> Iterator[tuple[int, int]]:
        """Each one's place and owner. Those that no place starts with go to their usual place."""
        seats = range(self.seats)
        if kind.form == "card":
            for place in self.members(kind.deck):
                yield from [(place, self.place_owners[place])] * (kind.count or kind.each_player)
            return
        if kind.entry.owned:
            placed = [
                (place, seat)
                for place in wanted
                for seat in seats
                if self.place_owners[place] in (seat, NONE)
            ]
        else:
            spaces = len(self.inventory.ground)
            placed = [(at, self.place_owners[at] if at < spaces else NONE) for at in wanted]
        yield from placed
        made = Tally(owner for _, owner in placed)
        common = self.members(TRAY if kind.form == "die" else COMMON_SUPPLY)
        yield from [
            (common[0], NONE) for _ in range(kind.count - (0 if kind.entry.owned else len(placed)))
        ]
        for seat in seats:
            spare = range(kind.each_player - made[seat])
            own = common if kind.form == "die" else self.members(SUPPLY, seat)
            yield from [(own[0], seat) for _ in spare]

    def _slots(self, counter: Counter) -> tuple[int, ...]:
        """A team's counter has the team's first seat as its holder, as its place has."""
        sizes = {"table": 1, "thing": self.things, "place": len(self.places)}
        start, every = len(self.slot_holders), range(sizes.get(counter.scope, self.seats))
        is_a_teams = counter.scope == "team"
        self.slot_holders += [(counter, it) for it in (self.captains if is_a_teams else every)]
        holders = self._side_of if is_a_teams else every
        # The last two numbers are never written. They are what nobody's counter holds.
        nobodys = -1 if counter.sort is Sort.NUMBER else -2
        return (*(start + holder for holder in holders), nobodys)

    def start_of(self, counter: Counter, holder: int) -> int:
        if counter.entry is None and counter.name == FACE:
            return next(iter(self.kind(holder).faces), 0)
        if counter.entry is None and counter.name == FACING:
            return (self.heading(self._owners[holder]) + (self.kind(holder).facing or 0)) % 360
        start = counter.start
        if counter.scope == "thing":
            start = self.kind(holder).properties.get(counter.name, start)
        start = start if counter.low is None else max(start, counter.low)
        return start if counter.high is None else min(start, counter.high)
