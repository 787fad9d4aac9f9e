"""A value that differs by rule set and table, such as `count: {published: 3, recommended: 5}`.

Content *as written* holds a `Varied` in the place of such a value. A game's own code never meets
one: it gets the content under one rule set.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct, inspect, structs

from tabletop.content.faults import Trail
from tabletop.core.declared import Declared
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED
from tabletop.core.wording import capitalised, listed

_KEY = re.compile(
    r"recommended"
    r"(?: (?:at|for) (\d{1,2}(?:(?:, ?| or | and | to | |–)\d{1,2})*) (?:seat|player)s?)?"
    r"(?: with (.+))?"
)


class Tables(NamedTuple):
    """Those that one Recommended line is for."""

    seats: tuple[int, ...] = ()  # none stands for all
    expansions: tuple[str, ...] = ()  # a table has at least these

    def suits(self, setup: Setup) -> bool:
        has_seats = not self.seats or setup.seats in self.seats
        return has_seats and set(self.expansions) <= set(setup.expansions)

    @property
    def narrowness(self) -> tuple[int, bool, int]:
        return len(self.expansions), bool(self.seats), -len(self.seats)

    @property
    def where(self) -> str:
        """Such as "at 4 or 5 seats with giants". Empty for all tables."""
        seats, parts = self.seats, []
        if len(seats) > 2 and seats == tuple(range(seats[0], seats[-1] + 1)):
            parts.append(f"at {seats[0]} to {seats[-1]} seats")
        elif seats:
            parts.append(f"at {' or '.join(map(str, seats))} seats")
        if self.expansions:
            parts.append(f"with {listed(self.expansions)}")
        return " ".join(parts)

    @property
    def key(self) -> str:
        return f"{RECOMMENDED} {self.where}".strip()


@lru_cache(maxsize=1000)
def tables_of(key: str) -> Tables | None:
    """Takes a folded key. None unless it is that of a Recommended line."""
    found = _KEY.fullmatch(key)
    if found is None:
        return None
    seats = {
        seat
        for low, high in re.findall(r"(\d+)(?:(?: to | |–)(\d+))?", found[1] or "")
        for seat in (int(low), *range(int(low), int(high or low) + 1))
    }
    expansions = re.split(r" and |, ?", found[2]) if found[2] else ()
    return Tables(tuple(sorted(seats)), tuple(sorted(set(expansions))))


def title_of(key: str) -> str:
    return "As published" if key == PUBLISHED else capitalised(key)


class Varied(dict[str, Any]):
    """By key as it is typed: `published`, and any Recommended lines."""

    @property
    def published(self) -> Any:
        """Only text may leave it out."""
        return self.get(PUBLISHED, "")

    @property
    def lines(self) -> dict[str, Tables]:
        """The Recommended ones."""
        return {key: tables for key in self if (tables := tables_of(key)) is not None}

    @property
    def differs_by_table(self) -> bool:
        return any(tables != Tables() for tables in self.lines.values())

    def keys_at(self, setup: Setup) -> list[str]:
        """The narrowest lines that suit the table. It is a fault if their values differ."""
        suited = {key: it.narrowness for key, it in self.lines.items() if it.suits(setup)}
        return [key for key, narrowness in suited.items() if narrowness == max(suited.values())]

    def under(self, rule_set: str, setup: Setup) -> Any:
        keys = self.keys_at(setup) if rule_set == RECOMMENDED else []
        return self[keys[0]] if keys else self.published

    def with_line(self, tables: Tables, value: Any) -> "Varied":
        typed = (key for key, own in self.lines.items() if own == tables_of(tables.key))
        return Varied({**self, next(typed, tables.key): value})

    def recommending(self, wanted: Mapping[Setup, Any]) -> "Varied":
        """With lines added, changed or dropped, until each of the game's tables has its value."""
        varied, seat_counts = self, len({setup.seats for setup in wanted})

        def wrong(expansions: tuple[str, ...]) -> dict[Any, list[int]]:
            seats_by_value = defaultdict(list)
            for setup, value in wanted.items():
                given = {varied[key] for key in varied.keys_at(setup)} or {varied.published}
                if setup.expansions == expansions and given != {value}:
                    seats_by_value[value].append(setup.seats)
            return seats_by_value

        # A line also suits tables with further expansions, so those are put right after it.
        for expansions in sorted(dict.fromkeys(it.expansions for it in wanted), key=len):
            for value, seats in wrong(expansions).items():
                some = tuple(seats) if len(seats) < seat_counts else ()
                varied = varied.with_line(Tables(some, expansions), value)
            for value, seats in wrong(expansions).items():  # where a narrower line still holds
                for count in seats:
                    varied = varied.with_line(Tables((count,), expansions), value)
        holding = {PUBLISHED, *(key for setup in wanted for key in varied.keys_at(setup))}
        return Varied({key: value for key, value in varied.items() if key in holding})

    def simplest(self) -> Any:
        """A plain value, if all its lines agree."""
        return self.published if set(self.values()) == {self.published} else self


def can_vary(wants: Declared) -> bool:
    is_number = any(isinstance(it, inspect.IntType | inspect.BoolType) for it in wants.options)
    return is_number or wants.role == "varied"


def as_varied(value: Any) -> Varied:
    return value if isinstance(value, Varied) else Varied({PUBLISHED: value})


def varied_in(written: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Varied]]:
    if isinstance(written, Varied):
        yield trail, written
        return
    for step, inner in _parts(written):
        if isinstance(inner, Struct | tuple | dict):
            yield from varied_in(inner, (*trail, step))


def as_published(written: Any) -> Any:
    """Content, or any part of it. What holds no `Varied` stays the same object."""
    if isinstance(written, Varied):
        return written.published
    changed: dict[Any, Any] = {
        step: plain
        for step, inner in _parts(written)
        if isinstance(inner, Struct | tuple | dict) and (plain := as_published(inner)) is not inner
    }
    if not changed:
        return written
    if isinstance(written, tuple):
        return tuple(changed.get(index, inner) for index, inner in enumerate(written))
    return written | changed if isinstance(written, dict) else structs.replace(written, **changed)


def _parts(whole: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(whole, Struct):
        return zip(whole.__struct_fields__, structs.astuple(whole), strict=True)
    if isinstance(whole, dict):
        return iter(whole.items())
    return enumerate(whole if isinstance(whole, tuple) else ())
