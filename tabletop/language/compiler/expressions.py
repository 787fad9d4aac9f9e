"""From a phrase to a Python expression.

`weight` is the most times that the expression can run. Where that times its size is large, it
counts its work. A part that reads nothing of the state is worked out once, and looked up.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tabletop.language.building import NUMBER, PLACE, SEAT, THING
from tabletop.language.compiler.source import Source
from tabletop.language.runtime import helpers
from tabletop.language.runtime.helpers import Work
from tabletop.language.runtime.lookups import REMEMBERED, Lookups
from tabletop.language.tree import Phrase, Script, Variable
from tabletop.model.board import Geometry
from tabletop.model.inventory import NONE, SPACE
from tabletop.model.limits import MAX_MOVES

_UNCOUNTED = 5000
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
_OVER_EACH = {
    "sum": "sum([{each} for {it} in {many}])",
    "highest": "max([{each} for {it} in {many}], default=0)",
    "lowest": "min([{each} for {it} in {many}], default=0)",
    "different": "len(set([{each} for {it} in {many}]))",
    "set": "{set}([{each} for {it} in {many}])",
    "run": "{run}([{each} for {it} in {many}])",
    "any": "any([{each} for {it} in {many}])",
    "every": "all([{each} for {it} in {many}])",
    "where": "[{it} for {it} in {many} if {each}]",
    "best": "{best}([({sign} * {each}, {it}) for {it} in {many}])",
    "gather": "{gather}([{each} for {it} in {many}])",
}
_OF_THE_BOARD = (
    "stepped",
    "within",
    "in line",
    "between",
    "flanked",
    "joined",
    "distance",
    "line",
    "group",
)
_OF_SEATS = ("players", "around", "rivals", "partners", "team")
_READ_THE_STATE = {
    *(
        "counter",
        "marked",
        "contents",
        "things",
        "owned",
        "empty",
        "place of",
        "random",
        "playable",
    ),
    *("round", "turn", "current", "starter", "taken", "out"),
}
_AS_QUICK_AS_A_LOOKUP = ("variable", "number", "rule", "none", "truth", "family", "property", "is")


def bound_by(phrase: Phrase) -> Variable | None:
    found = (
        phrase.value[phrase.op == "defined"] if phrase.op in ("best", "defined") else phrase.value
    )
    return found if isinstance(found, Variable) and phrase.op != "variable" else None


def free_variables(phrase: Phrase) -> dict[Variable, None]:
    if phrase.op == "variable":
        return {phrase.value: None}
    found = {it: None for arg in phrase.args for it in free_variables(arg)}
    return {it: None for it in found if it is not bound_by(phrase)}


class Expressions:
    def __init__(self, script: Script, lookups: Lookups, source: Source, work: Work) -> None:
        self._verbs, self._lookups, self._source = script.verbs, lookups, source
        self._parts, self._inventory = lookups.parts, script.inventory
        self._const, self._work = source.constant, source.constant(work)
        self.playable: dict[int, Callable[..., Any]] = {}  # by kind of card; filled in later
        self.never_none: set[Variable] = {script.me}

    def code(self, phrase: Phrase, weight: int = 1) -> str:
        if phrase.op not in _AS_QUICK_AS_A_LOOKUP and self.is_fixed(phrase):
            code = self._looked_up(phrase, weight)
        else:
            code = self._plain(phrase, weight)
        if phrase.many and weight * self.size(phrase) > _UNCOUNTED:
            return f"{self._work}.over({code})"
        return code

    def held(self, phrase: Phrase, weight: int = 1) -> str:
        """In the form that a variable or a frame holds."""
        code = self.code(phrase, weight)
        return f"tuple({code})" if phrase.many else code

    def size(self, phrase: Phrase) -> int:
        """The most that it can hold."""
        if not phrase.many or phrase.op == "several":
            return 1
        if phrase.op in ("where", "best", "except", "both", "defined", "first", "last", "random"):
            return self.size(phrase.args[0])
        if phrase.op == "family":
            return int(phrase.value.count) * (1 if phrase.args else self._parts.seats)
        if phrase.op == "stepped":
            return 8
        sizes = {THING: self._parts.things, PLACE: len(self._parts.places), SEAT: self._parts.seats}
        return max(sizes.get(phrase.sort, MAX_MOVES), 1)

    def is_fixed(self, phrase: Phrase) -> bool:
        """Whether it depends only on its variables."""
        return not any(map(self._reads_the_state, phrase.parts()))

    def _reads_the_state(self, part: Phrase) -> bool:
        op, verbs = part.op, self._verbs
        sort = part.args[0].sort if part.args else None
        if op in _OF_SEATS or op == "next":
            return bool({"knock_out", "reverse"} & verbs)
        if op in ("owner", "heading") and sort is THING:
            has_facing = op == "heading" and any(
                it.facing is not None for it in self._inventory.kinds
            )
            return has_facing or "give" in verbs or part.args[0].form != "piece"
        is_ground = (op in ("is", "property") and sort is PLACE) or (
            op == "family" and part.value.name == SPACE
        )
        return op in _READ_THE_STATE or ("change" in verbs and (is_ground or op in _OF_THE_BOARD))

    def _looked_up(self, phrase: Phrase, weight: int) -> str:
        variables = list(free_variables(phrase))
        names = list(dict.fromkeys(map(self._source.name, variables)))
        is_small = (
            sum(1 for _ in phrase.parts()) < 5
            and not phrase.many
            and phrase.op not in _OF_THE_BOARD
        )
        is_of_a_seat = len(names) == 1 and variables[0].sort is SEAT and not variables[0].many
        if (
            len(names) > 2
            or (names and is_small and not is_of_a_seat)
            or any(it.many for it in variables)
        ):
            return self._plain(phrase, weight)
        code = self._plain(phrase, 1)
        code = f"tuple({code})" if phrase.many else code
        is_light = f"{self._work}." not in code and all(it.op != "range" for it in phrase.parts())
        if is_light and not names:
            return self._source.computed(code)
        if is_light and is_of_a_seat:
            seats = self._const((*range(self._parts.seats), NONE))
            return f"{self._source.computed(f'[{code} for {names[0]} in {seats}]')}[{names[0]}]"
        function = f"{self._const(lru_cache)}({REMEMBERED})(lambda {', '.join(names)}: {code})"
        return f"{self._source.computed(function)}({', '.join(names)})"

    def _table(self, make: Callable[..., Any], *keys: Any) -> str:
        return self._const(self._lookups.table(make, *keys))

    def _call(self, function: Callable[..., Any], *args: object) -> str:
        return f"{self._const(function)}({', '.join(map(str, args))})"

    def _plain(self, phrase: Phrase, weight: int) -> str:
        op = phrase.op
        if op in _OVER_EACH:
            return self._over_each(phrase, weight)
        if op == "defined":
            return self._defined(phrase, weight)
        args = [self.code(arg, weight) for arg in phrase.args]
        if op in _TEMPLATES:
            return _TEMPLATES[op].format(*args)
        if op in _HELPERS:
            return self._call(_HELPERS[op], *args)
        if op in _OF_THE_BOARD:
            return self._of_the_board(phrase, args, weight)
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

    def _over_each(self, phrase: Phrase, weight: int) -> str:
        (many, each), variable = phrase.args, bound_by(phrase)
        assert variable is not None
        among = self.code(many, weight)
        if phrase.op == "where" and self.is_always(each):
            return among
        if phrase.op in ("any", "every") and each.op == "empty" and each.args[0].value is variable:
            return f"(not {'all' if phrase.op == 'any' else 'any'}(map(P.__getitem__, {among})))"
        self.never_none.add(variable)
        functions = {
            "set": helpers.largest_set,
            "run": helpers.longest_run,
            "best": helpers.best,
            "gather": helpers.once_each,
        }
        return _OVER_EACH[phrase.op].format(
            many=among,
            it=self._source.name(variable),
            each=self.code(each, weight * self.size(many)),
            sign=phrase.value[1] if phrase.op == "best" else 1,
            **{name: self._const(helper) for name, helper in functions.items()},
        )

    def is_always(self, test: Phrase) -> bool:
        """As `card` is, in a game with nothing else."""
        is_of_things = test.op == "is" and test.args[0].sort is THING
        return is_of_things and len(test.value.numbers) == len(self._inventory.kinds)

    def _defined(self, phrase: Phrase, weight: int) -> str:
        body, variable = phrase.args[0], bound_by(phrase)
        if variable is None:
            return self.code(body, weight)
        holder = self.code(given := phrase.args[1], weight)
        if given.op == "variable":
            self._source.alias(variable, holder)
            self.never_none |= {variable} if given.value in self.never_none else set()
            return self.code(body, weight)
        return f"(lambda {self._source.name(variable)}: {self.code(body, weight)})({holder})"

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
                is_sure = phrase.sort is NUMBER or self._is_sure(phrase.args[0])
                return f"({args[0]},)" if is_sure else self._call(helpers.listed, *args)
            case "nth":
                return self._call(helpers.nth, *args, nothing(phrase))
            case "random":
                return self._call(helpers.at_random, *args, "rng")
            case "union":
                return self._call(helpers.once_each, f"({', '.join(args)},)")
            case "except" | "both":
                return self._call(helpers.kept, *args, phrase.op == "both")
            case "exists":
                return (
                    f"bool({args[0]})"
                    if phrase.args[0].many
                    else f"({args[0]} != {nothing(phrase.args[0])})"
                )
        return None

    def _is_sure(self, phrase: Phrase) -> bool:
        if phrase.op == "family":
            return all(map(self._is_sure, phrase.args))
        return phrase.op == "variable" and phrase.value in self.never_none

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
                return f"{'O' if self._reads_the_state(phrase) else first_owners}[{args[0]}]"
            case "heading" if self._reads_the_state(phrase):
                return self._call(lookups.heading_of, "s", args[0])
            case "heading":
                return f"{self._const(lookups.headings)}[{first_owners}[{args[0]}]]"
            case "playable":
                always = self._const(lambda *_: True)
                check = f"{self._const(self.playable)}.get({kinds}[{it}], {always})"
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
                is_sure = self._is_sure(phrase.args[0])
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
        if op in _OF_SEATS:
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
                    *(["s.direction", "s.out"] * self._reads_the_state(phrase)),
                )
        return None

    def _of_the_board(self, phrase: Phrase, args: list[str], weight: int) -> str:
        op, geometry = phrase.op, self._geometry()
        if op == "between":
            return self._call(self._lookups.table(_remembered, Geometry.between), geometry, *args)
        ways = phrase.value or (("any way",) if op in ("line", "flanked") else ())
        aim = self._table(self._lookups.aimed, ways)
        if op == "stepped":
            stepped = self._lookups.table(_remembered, Geometry.stepped)
            return self._call(stepped, geometry, args[0], f"{aim}({args[2]})", args[1])
        through = f"set({args[-1]})" if len(args) == {"within": 4, "in line": 3}.get(op) else "None"
        call = {
            "within": "within({0}, {aim}({2}), {1}, {through})",
            "in line": "in_line({0}, {aim}({1}), {through})",
            "flanked": "flanked({0}, {aim}(0), set({1}), set({2}))",
            "joined": "joined({0}, {1}, {aim}(0))",
            "distance": "distance({0}, {1}, {aim}(0))",
            "line": "longest_line({0}, {aim}(0))",
            "group": "largest_group({0}, {aim}(0))",
        }[op].format(*args, aim=aim, through=through)
        spaces = len(self._inventory.ground)
        if op in ("within", "joined", "distance", "line", "group") and weight * spaces > _UNCOUNTED:
            return f"({self._work}.do({spaces // 4}) or {geometry}.{call})"
        return f"{geometry}.{call}"


def _remembered(function: Callable[..., Any]) -> Callable[..., Any]:
    return lru_cache(REMEMBERED)(function)


def nothing(like: Phrase | Variable) -> int:
    return 0 if like.sort is NUMBER else NONE
