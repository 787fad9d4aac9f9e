"""Tables by thing, place and seat, in which compiled phrases look up what never changes."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from tabletop.language.tree import Kinds
from tabletop.model.board import Geometry
from tabletop.model.inventory import FACING, NAME, NONE, SPACE, Family
from tabletop.model.parts import Parts
from tabletop.model.state import State


class Lazy(dict[int, Any]):
    """A table whose entries are worked out as they are first wanted."""

    def __init__(self, entry: Callable[[int], Any]) -> None:
        self._entry = entry

    def __missing__(self, key: int) -> Any:
        self[key] = found = self._entry(key)
        return found


class Lookups:
    """Each table ends in an entry for `NONE`."""

    def __init__(self, parts: Parts) -> None:
        self.parts, self._inventory = parts, parts.inventory
        self.kinds = [*parts.kind_of, NONE]
        # Places from this one on are the supplies and the box.
        self.in_play = sum(place.family.in_play for place in parts.places)
        self.headings = [*map(parts.heading, range(parts.seats)), 0]
        self._spaces = len(self._inventory.ground)
        self._thing_slots = [
            parts.slots[name]
            for name, it in self._inventory.counters.items()
            if it.scope == "thing"
        ]
        self.geometry = lru_cache(16)(self._geometry)
        self._geometry_of = lru_cache(16)(partial(Geometry, parts.board))  # type: ignore[arg-type]
        self.table: Callable[..., Any] = cache(lambda make, *keys: make(*keys))

    def of_kinds(self, kinds: Kinds) -> tuple[int, ...]:
        return tuple(
            thing for thing, kind in enumerate(self.parts.kind_of) if kind in kinds.numbers
        )

    def first_owners(self) -> list[int]:
        return self.parts.laid_out(0).owners

    def owned(self, kinds: Kinds) -> list[tuple[int, ...]]:
        """As at the start."""
        owners, things = self.table(self.first_owners), self.of_kinds(kinds)
        return [
            *(tuple(it for it in things if owners[it] == seat) for seat in range(self.parts.seats)),
            (),
        ]

    def own_places(self) -> list[tuple[int, ...]]:
        names = [
            name for name, it in self._inventory.families.items() if it.in_play and name != SPACE
        ]
        seats = [*range(self.parts.seats), NONE]
        return [
            tuple(it for name in names for it in self.parts.members(name, seat)) for seat in seats
        ]

    def members(self, family: Family, is_one: bool) -> list[Any]:
        found = [self.parts.members(family.name, seat) for seat in (*range(self.parts.seats), NONE)]
        return [next(iter(it), NONE) for it in found] if is_one else list(found)

    def thing_property(self, name: str) -> list[int]:
        if name == NAME:
            return [kind + 1 for kind in self.kinds]
        kinds = self._inventory.kinds
        return [*(kinds[kind].properties.get(name, 0) for kind in self.parts.kind_of), 0]

    def space_property(self, name: str) -> list[int]:
        """By kind of space."""
        return [*(kind.properties.get(name, 0) for kind in self._inventory.space_kinds), 0]

    def ground_at(self, ground: Sequence[int], place: int) -> int:
        return ground[place] if 0 <= place < self._spaces else NONE

    def positions(self, word: str) -> list[int]:
        board, places = self.parts.board, self.parts.places
        if word == "number":
            return [*(place.order + 1 for place in places), 0]
        assert board is not None

        def from_one(row: int) -> int:
            return row + 1 if self._inventory.rows_from_top else board.height - row

        found = [column + 1 if word == "column" else from_one(row) for column, row in board.cells]
        return found + [0] * (len(places) + 1 - len(found))

    def opposites(self) -> list[int]:
        """The next player's place that faces it. Of a space, the one across the board's middle."""
        parts, found = self.parts, []
        for family, owner, order in parts.places:
            has_owner = owner != NONE and family.name != SPACE
            others = parts.members(family.name, (owner + 1) % parts.seats if has_owner else None)
            found.append(others[-1 - order])
        return [*found, NONE]

    def _geometry(self, ground: tuple[int, ...]) -> Geometry:
        kinds = self._inventory.space_kinds
        return self._geometry_of(
            frozenset(at for at, kind in enumerate(ground) if kinds[kind].solid)
        )

    def between(self) -> Lazy:
        """By the two ends, on a board that never changes."""
        between = self.geometry(self._inventory.ground).between
        return Lazy(lambda one: Lazy(partial(between, one)))

    def stepped(self, ways: tuple[str, ...], steps: int) -> Lazy:
        """By heading and then by space, on a board that never changes."""
        stepped, aim = self.geometry(self._inventory.ground).stepped, self.aimed(ways)
        return Lazy(lambda heading: Lazy(lambda space: stepped(space, aim(heading), steps)))

    def aimed(self, ways: tuple[str, ...]) -> Callable[[int], tuple[int, ...]]:
        """From a heading to the angles that some words mean."""
        assert self.parts.board is not None
        return cache(partial(self.parts.board.angles, ways))

    def heading_of(self, state: State, thing: int) -> int:
        if thing != NONE and self.parts.kind(thing).facing is not None:
            return state.numbers[self.parts.slots[FACING][thing]]
        return self.headings[state.owners[thing]]

    def likeness(self, state: State) -> Callable[[int], Hashable]:
        """The same for things that no rule can tell apart."""
        kinds, where, owners, numbers = self.kinds, state.where, state.owners, state.numbers
        if not self._thing_slots:
            return lambda it: (kinds[it], where[it], owners[it])
        slots = self._thing_slots
        return lambda it: (kinds[it], where[it], owners[it], *[numbers[at[it]] for at in slots])

    def seats(self, op: str) -> list[tuple[int, ...]]:
        """Knocked out or not, in the usual order of play."""
        parts, found = self.parts, []
        for seat in range(parts.seats):
            around = [(seat + step) % parts.seats for step in range(parts.seats)]
            team = [it for it in around if parts.side(it) == parts.side(seat)]
            rivals = [it for it in around if it not in team]
            found.append(
                tuple({"around": around, "team": team, "partners": team[1:], "rivals": rivals}[op])
            )
        return [*found, ()]

    def _sharing_a_turn(self, seat: int) -> set[int]:
        sides = self._inventory.team_turns
        return {it for it, side in enumerate(sides) if side == sides[seat]}

    def next_seat(self, seat: int, steps: int, direction: int = 1, out: Sequence[int] = ()) -> int:
        seats = self.parts.seats
        if seat == NONE or len(out) >= seats:
            return seat
        for _ in range(abs(steps)):
            passed = self._sharing_a_turn(seat).union(out)
            passed = passed if len(passed) < seats else set(out)
            seat = (seat + (direction if steps > 0 else -direction)) % seats
            while seat in passed:
                seat = (seat + (direction if steps > 0 else -direction)) % seats
        return seat
