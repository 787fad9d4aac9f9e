"""What can be told of a phrase before it runs: its size, its variables, and what it reads."""

from collections import Counter
from math import prod

from tabletop.language.building import NUMBER, PLACE, SEAT, THING
from tabletop.language.tree import Phrase, Script, Variable
from tabletop.model.inventory import NONE, SPACE
from tabletop.model.limits import MAX_MOVES
from tabletop.model.parts import Parts

OF_THE_BOARD = (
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
OF_SEATS = ("players", "around", "rivals", "partners", "team")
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
    *("round", "turn", "current", "starter", "taken", "out", "word"),
}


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


def nothing(like: Phrase | Variable) -> int:
    return 0 if like.sort is NUMBER else NONE


class Facts:
    def __init__(self, script: Script, parts: Parts) -> None:
        self._verbs = script.verbs | script.also
        self._parts, self._inventory = parts, script.inventory
        self.never_none: set[Variable] = {script.me}
        self._copies = Counter(parts.kind_of)
        self._sizes = {THING: parts.things, PLACE: len(parts.places), SEAT: parts.seats}

    def values_of(self, variable: Variable) -> int:
        """How many it can take."""
        return MAX_MOVES if variable.many else self._sizes.get(variable.sort, MAX_MOVES)

    def size(self, phrase: Phrase) -> int:
        """The most that it can hold."""
        if not phrase.many or phrase.op == "several":
            return 1
        if phrase.op in ("where", "best", "except", "both", "defined", "first", "last", "random"):
            return self.size(phrase.args[0])
        if phrase.op == "family":
            return int(phrase.value.count) * (1 if phrase.args else self._parts.seats)
        if phrase.op in ("if", "union"):
            return sum(map(self.size, phrase.args[phrase.op == "if" :]))
        if phrase.op in ("things", "owned"):
            return max(sum(self._copies[kind] for kind in phrase.value.numbers), 1)
        if phrase.op == "values" and phrase.scale:
            return len(phrase.scale.values)
        if phrase.op == "gather":
            return min(prod(map(self.size, phrase.args)), self._sizes.get(phrase.sort, MAX_MOVES))
        if phrase.op == "stepped":
            return 8
        if phrase.op == "between" and self._parts.board and self._parts.board.is_grid:
            return max(self._parts.board.width, self._parts.board.height)
        return max(self._sizes.get(phrase.sort, MAX_MOVES), 1)

    def is_fixed(self, phrase: Phrase) -> bool:
        """Whether it depends only on its variables."""
        return not any(map(self.reads_the_state, phrase.parts()))

    def reads_the_state(self, part: Phrase) -> bool:
        op, verbs = part.op, self._verbs
        sort = part.args[0].sort if part.args else None
        if op in OF_SEATS or op == "next":
            return bool({"knock_out", "reverse"} & verbs)
        if op in ("owner", "heading") and sort is THING:
            has_facing = op == "heading" and any(
                it.facing is not None for it in self._inventory.kinds
            )
            return has_facing or "give" in verbs or part.args[0].form != "piece"
        is_ground = (op in ("is", "property") and sort is PLACE) or (
            op == "family" and part.value.name == SPACE
        )
        return op in _READ_THE_STATE or ("change" in verbs and (is_ground or op in OF_THE_BOARD))

    def is_always(self, test: Phrase) -> bool:
        """As `card` is, in a game with nothing else."""
        is_of_things = test.op == "is" and test.args[0].sort is THING
        return is_of_things and len(test.value.numbers) == len(self._inventory.kinds)

    def is_sure(self, phrase: Phrase) -> bool:
        if phrase.op == "family":
            return all(map(self.is_sure, phrase.args))
        return phrase.op == "variable" and phrase.value in self.never_none
