"""Each op of a phrase as Python, once its arguments are."""

from collections.abc import Callable
from typing import Any

from tabletop.language.building import NUMBER, PLACE, THING
from tabletop.language.compiler.facts import (
    OF_SEATS,
    OF_THE_BOARD,
    Facts,
    nothing,
)
from tabletop.language.compiler.source import Source
from tabletop.language.runtime import helpers
from tabletop.language.runtime.flow import Flow
from tabletop.language.runtime.lookups import Lookups
from tabletop.language.tree import Phrase, Script
from tabletop.model.inventory import NONE, SPACE

# Each op that is one template, with its arguments by number.
_TEMPLATES = {
    "plus": "({0} + {1})",
    "minus": "({0} - {1})",
    "times": "({0} * {1})",
    "larger": "max({0}, {1})",
    "smaller": "min({0}, {1})",
    "difference": "abs({0} - {1})",
    "not": "(not {0})",
    "equal": "({0} == {1})",
    "over": "({0} > {1})",
    "under": "({0} < {1})",
    "at least": "({0} >= {1})",
    "at most": "({0} <= {1})",
    "even": "({0} % 2 == 0)",
    "among": "({0} in {1})",
    "out": "({0} in s.out)",
    "if": "({1} if {0} else {2})",
    "as set": "set({0})",
    "count": "len({0})",
    "first": "{0}[:max({1}, 0)]",
    "last": "{0}[:-1 - max({1}, 0):-1]",
    "place of": "W[{0}]",
    "round": "s.round",
    "turn": "s.turn",
    "current": "s.seat",
    "starter": "s.first",
}
_HELPERS: dict[str, Callable[..., Any]] = {
    "divided": helpers.divided,
    "modulo": helpers.modulo,
    "range": helpers.numbers,
}
_WAYS = {
    "stepped": "stepped({0}, {aim}({2}), {1})",
    "within": "within({0}, {aim}({2}), {1}, {through})",
    "in line": "in_line({0}, {aim}({1}), {through})",
    "flanked": "flanked({0}, {aim}(0), {1}, {2})",
    "joined": "joined({0}, {1}, {aim}(0))",
    "distance": "distance({0}, {1}, {aim}(0))",
    "line": "longest_line({0}, {aim}(0))",
    "group": "largest_group({0}, {aim}(0))",
}


class Operations:
    def __init__(
        self, script: Script, facts: Facts, lookups: Lookups, source: Source, flow: Flow
    ) -> None:
        self._verbs, self._flow = script.verbs | script.also, flow
        self._inventory, self._facts = script.inventory, facts
        self._lookups, self._parts = lookups, lookups.parts
        self._source, self._const = source, source.constant
        self._playable = flow.playable  # filled in once the cards are compiled

    def code(self, phrase: Phrase, args: list[str]) -> str:
        op = phrase.op
        if op in _TEMPLATES:
            return _TEMPLATES[op].format(*args)
        if op in _HELPERS:
            return self._call(_HELPERS[op], *args)
        if op in OF_THE_BOARD:
            return self._of_the_board(phrase, args)
        for family in (
            self._of_values,
            self._of_lists,
            self._of_selections,
            self._of_things,
            self._of_places,
            self._of_seats,
        ):
            if code := family(phrase, args):
                return code
        raise AssertionError(op)

    def _table(self, make: Callable[..., Any], *keys: Any) -> str:
        return self._const(self._lookups.table(make, *keys))

    def _call(self, function: Callable[..., Any], *args: object) -> str:
        return f"{self._const(function)}({', '.join(map(str, args))})"

    def _of_values(self, phrase: Phrase, args: list[str]) -> str | None:
        value = phrase.value
        match phrase.op:
            case "variable":
                return self._source.name(value)
            case "number" | "truth" | "rule":
                return f"({int(value[1] if phrase.op == 'rule' else value)})"
            case "none":
                return f"({nothing(phrase)})"
            case "and" | "or":
                return f"({f' {phrase.op} '.join(args)})"
            case "counter" | "marked":
                slots = self._parts.slots[value.name]
                return f"N[{self._const(slots)}[{args[0]}]]" if args else f"N[{slots[0]}]"
            case "word":
                return f"{self._const(self._flow)}.read(s, {self._const(value)}, {', '.join(args)})"
            case "taken":
                return f"({' + '.join(f's.taken.count({int(it)})' for it in value[1])})"
            case "lookup":
                return f"{self._const(value[1])}.get({args[0]}, {int(value[2])})"
            case "values":
                assert phrase.scale is not None
                return self._const(phrase.scale.values)
        return None

    def _of_lists(self, phrase: Phrase, args: list[str]) -> str | None:
        match phrase.op:
            case "one":
                return self._call(helpers.first, args[0], nothing(phrase))
            case "several":
                is_sure = phrase.sort is NUMBER or self._facts.is_sure(phrase.args[0])
                return f"({args[0]},)" if is_sure else self._call(helpers.listed, *args)
            case "nth":
                return self._call(helpers.nth, *args, nothing(phrase))
            case "random":
                return self._call(helpers.at_random, *args, "rng")
            case "union":
                return self._call(helpers.once_each, f"({', '.join(args)},)")
            case "except" | "both":
                return self._call(helpers.kept, *args, phrase.op == "both")
            case "exists" if phrase.args[0].many:
                return f"(not not {args[0]})"
            case "exists":
                return f"({args[0]} != {nothing(phrase.args[0])})"
        return None

    def _of_selections(self, phrase: Phrase, args: list[str]) -> str | None:
        lookups, kinds = self._lookups, phrase.value
        it, each = self._source.fresh("t"), self._source.fresh("p")
        in_play = f"W[{it}] < {lookups.in_play}"
        match phrase.op:
            case "contents" if not phrase.args[0].many:
                return f"P[{args[0]}]"
            case "contents":
                return f"[{it} for {each} in {args[0]} for {it} in P[{each}]]"
            case "things":
                return f"[{it} for {it} in {self._table(lookups.of_kinds, kinds)} if {in_play}]"
            case "owned" if phrase.form == "card":
                own = f"{self._table(lookups.own_places)}[{args[0]}]"
                test = f"{self._const(lookups.kinds)}[{it}] in {self._const(kinds.numbers)}"
                return f"[{it} for {each} in {own} for {it} in P[{each}] if {test}]"
            case "owned" if phrase.form and "give" not in self._verbs:
                own = f"{self._table(lookups.owned, kinds)}[{args[0]}]"
                return f"[{it} for {it} in {own} if {in_play}]"
            case "owned":
                loops = f"for {each} in ({args[0]},) for {it} in "
                loops += self._table(lookups.of_kinds, kinds)
                return f"[{it} {loops} if O[{it}] == {each} != {NONE} and {in_play}]"
        return None

    def _of_things(self, phrase: Phrase, args: list[str]) -> str | None:
        if not args or phrase.args[0].sort is not THING:
            return None
        lookups, value, it = self._lookups, phrase.value, self._source.fresh("t")
        kinds, first_owners = self._const(lookups.kinds), self._table(lookups.first_owners)
        match phrase.op:
            case "is":
                return f"({kinds}[{args[0]}] in {self._const(value.numbers)})"
            case "property":
                return f"{self._table(lookups.thing_property, value)}[{args[0]}]"
            case "owner":
                return f"{'O' if self._facts.reads_the_state(phrase) else first_owners}[{args[0]}]"
            case "heading" if self._facts.reads_the_state(phrase):
                return self._call(lookups.heading_of, "s", args[0])
            case "heading":
                return f"{self._const(lookups.headings)}[{first_owners}[{args[0]}]]"
            case "playable":
                always = self._const(lambda *_: True)
                check = f"{self._const(self._playable)}.get({kinds}[{it}], {always})"
                return f"(lambda {it}: {check}(s, {args[1]}, {it}))({args[0]})"
        return None

    def _kind_of_space(self, place: str) -> str:
        ground = "s.ground" if "change" in self._verbs else self._const(self._inventory.ground)
        return self._call(self._lookups.ground_at, ground, place)

    def _geometry(self) -> str:
        if "change" in self._verbs:
            return self._call(self._lookups.geometry, "s.ground")
        return self._const(self._lookups.geometry(self._inventory.ground))

    def _of_places(self, phrase: Phrase, args: list[str]) -> str | None:
        lookups, value = self._lookups, phrase.value
        match phrase.op:
            case "family" if args:
                return f"{self._table(lookups.members, value, not phrase.many)}[{args[0]}]"
            case "family" if value.name == SPACE:
                return f"{self._geometry()}.spaces"
            case "family":
                members = self._parts.members(value.name)
                return self._const(members) if phrase.many else str(members[0])
            case "empty":
                is_sure = self._facts.is_sure(phrase.args[0])
                return (
                    f"(not P[{args[0]}])" if is_sure else self._call(helpers.is_empty, "P", args[0])
                )
            case "is":
                return f"({self._kind_of_space(args[0])} in {self._const(value.numbers)})"
            case "property":
                values = self._table(lookups.space_property, value)
                return f"{values}[{self._kind_of_space(args[0])}]"
            case "owner":
                return f"{self._const(self._parts.place_owners)}[{args[0]}]"
            case "opposite":
                return f"{self._table(lookups.opposites)}[{args[0]}]"
            case "position" if phrase.args[0].sort is PLACE:
                return f"{self._table(lookups.positions, value)}[{args[0]}]"
        return None

    def _of_seats(self, phrase: Phrase, args: list[str]) -> str | None:
        lookups, op = self._lookups, phrase.op
        every = self._const(tuple(range(self._parts.seats)))
        if op in OF_SEATS:
            seats = every if op == "players" else f"{self._table(lookups.seats, op)}[{args[0]}]"
            return (
                self._call(helpers.kept, seats, "s.out", False)
                if "knock_out" in self._verbs
                else seats
            )
        match op:
            case "seats":
                return every
            case "seat count":
                return str(self._parts.seats)
            case "position":
                return f"({args[0]} + 1)"
            case "heading":
                return f"{self._const(lookups.headings)}[{args[0]}]"
            case "next":
                return self._call(
                    lookups.next_seat,
                    *args,
                    *(["s.direction", "s.out"] * self._facts.reads_the_state(phrase)),
                )
        return None

    def _of_the_board(self, phrase: Phrase, args: list[str]) -> str:
        op, geometry, lookups = phrase.op, self._geometry(), self._lookups
        is_static = "change" not in self._verbs
        if op == "between":
            found = f"{self._table(lookups.between)}[{args[0]}][{args[1]}]"
            return found if is_static else f"{geometry}.between({args[0]}, {args[1]})"
        ways = phrase.value or (("any way",) if op == "line" else ())
        if op == "stepped" and is_static and phrase.args[1].op == "number":
            return (
                f"{self._table(lookups.stepped, ways, phrase.args[1].value)}[{args[2]}][{args[0]}]"
            )
        through = args[-1] if len(args) == {"within": 4, "in line": 3}.get(op) else "None"
        call = _WAYS[op].format(*args, aim=self._table(lookups.aimed, ways), through=through)
        return f"{geometry}.{call}"
