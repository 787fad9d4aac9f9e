"""From a phrase to a Python expression.

`weight` is the most times that the expression can run. Where that times its size is large, it
counts its work. A part that reads nothing of the state is worked out once, and looked up.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from tabletop.language.compiler.facts import OF_THE_BOARD, Facts, bound_by, free_variables
from tabletop.language.compiler.operations import Operations
from tabletop.language.compiler.source import Lines, Source
from tabletop.language.runtime import helpers
from tabletop.language.runtime.flow import Flow
from tabletop.language.runtime.lookups import Lookups
from tabletop.language.tree import Phrase, Script, Variable
from tabletop.model.inventory import NONE

_UNCOUNTED = 5000
_WORKED_OUT_AHEAD = 300  # entries of one table
_REMEMBERED = 20_000  # results of one function
_OVER_EACH = {
    "sum": "sum([{each} {loops}])",
    "highest": "max([{each} {loops}], default=0)",
    "lowest": "min([{each} {loops}], default=0)",
    "different": "len(set([{each} {loops}]))",
    "set": "{helper}([{each} {loops}])",
    "run": "{helper}([{each} {loops}])",
    "any": "any([{each} {loops}])",
    "every": "all([{each} {loops}])",
    "best": "{helper}([({sign} * {each}, {it}) {loops}])",
    "gather": "{helper}([{each} {loops}])",
}
_HELPERS = {
    "set": helpers.largest_set,
    "run": helpers.longest_run,
    "best": helpers.best,
    "gather": helpers.once_each,
}
_AS_QUICK_AS_A_NAME = ("variable", "number", "rule", "none", "truth", "round", "turn", "current")
_AS_QUICK_AS_A_LOOKUP = (*_AS_QUICK_AS_A_NAME, "family", "property", "is", "counter", "marked")
_SEARCHES = ("within", "joined", "distance", "line", "group")
# By op, the arguments that are only asked whether they hold something.
_ASKED = {
    "among": (1,),
    "except": (1,),
    "both": (1,),
    "flanked": (1, 2),
    "within": (3,),
    "in line": (2,),
}


class Expressions:
    def __init__(self, script: Script, lookups: Lookups, source: Source, flow: Flow) -> None:
        self._me, self._source, self._const = script.me, source, source.constant
        self._work, self._spaces = source.constant(flow.work), len(script.inventory.ground)
        self.facts = Facts(script, lookups.parts)
        self.operations = Operations(script, self.facts, lookups, source, flow)
        self._is_looking_up = False
        self._before: Lines | None = None

    @contextmanager
    def without_changes(self) -> Iterator[Lines]:
        """For code that changes nothing. What its loops would read anew goes into these lines."""
        lines: Lines = []
        self._before = lines
        yield lines
        self._before = None

    def code(self, phrase: Phrase, weight: int = 1) -> str:
        if phrase.op in _AS_QUICK_AS_A_LOOKUP and not phrase.args:
            return self._plain(phrase, weight)
        if self._is_looked_up(phrase):
            return self._looked_up(phrase)
        if self._before is not None and weight > 1 and self._is_the_same_throughout(phrase):
            code = self._plain(phrase, 1)
            self._before.append(f"{(name := self._source.fresh('h'))} = {code}")
            return name
        return self._plain(phrase, weight)

    def held(self, phrase: Phrase, weight: int = 1) -> str:
        """In the form that a variable or a frame holds."""
        code = self.code(phrase, weight)
        return f"tuple({code})" if phrase.many else code

    def gone_through(self, many: Phrase, weight: int) -> str:
        """For code that will look at each."""
        code = self.code(many, weight)
        return f"{self._work}.over({code})" if weight * self.facts.size(many) > _UNCOUNTED else code

    def loops(self, many: Phrase, it: Variable, weight: int) -> list[str]:
        """The `for` and `if` clauses that give `it` each in turn, with no list made on the way."""
        self.facts.never_none.add(it)
        many = _narrowed_last(many)
        name, inner = self._source.name(it), weight * self.facts.size(many)
        is_ready = self.facts.is_fixed(many) or (weight > 1 and self._is_the_same_throughout(many))
        if many.op == "where" and not is_ready:
            self._source.alias(many.value, name)
            self.facts.never_none.add(many.value)
            clauses, test = self.loops(many.args[0], it, weight), many.args[1]
            return (
                clauses
                if self.facts.is_always(test)
                else [*clauses, f"if {self.code(test, inner)}"]
            )
        if many.op == "contents" and many.args[0].many and not is_ready:
            place, places = self._source.fresh("p"), self.gone_through(many.args[0], weight)
            pile = f"{self._work}.over(P[{place}])" if inner > 10 * _UNCOUNTED else f"P[{place}]"
            return [f"for {place} in {places}", f"for {name} in {pile}"]
        return [f"for {name} in {self.gone_through(many, weight)}"]

    def _names_in(self, phrase: Phrase) -> dict[str, Variable]:
        return {self._source.name(it): it for it in free_variables(phrase)}

    def _is_the_same_throughout(self, phrase: Phrase) -> bool:
        if self._before is None or any(part.op == "random" for part in phrase.parts()):
            return False
        return not self._is_looking_up and set(self._names_in(phrase)) <= {
            self._source.name(self._me)
        }

    def _is_looked_up(self, phrase: Phrase) -> bool:
        if (
            self._is_looking_up
            or phrase.op in _AS_QUICK_AS_A_LOOKUP
            or not self.facts.is_fixed(phrase)
        ):
            return False
        variables = self._names_in(phrase).values()
        is_small = sum(1 for _ in phrase.parts()) < 4 and phrase.op not in OF_THE_BOARD
        return len(variables) <= 2 and not (
            any(it.many for it in variables) or (variables and is_small and not phrase.many)
        )

    def _looked_up(self, phrase: Phrase) -> str:
        self._is_looking_up = True
        code = self._plain(phrase, 1) if phrase.op == "as set" else self.held(phrase)
        self._is_looking_up = False
        sizes = {name: self.facts.values_of(it) for name, it in self._names_in(phrase).items()}
        entries = 1
        for size in sizes.values():
            entries *= size + 1
        is_heavy = f"{self._work}." in code or any(
            it.op in ("range", *_SEARCHES) for it in phrase.parts()
        )
        if is_heavy or entries > _WORKED_OUT_AHEAD:
            names = ", ".join(sizes)
            function = f"{self._const(lru_cache)}({_REMEMBERED})(lambda {names}: {code})"
            return f"{self._source.computed(function)}({names})"
        for name, size in reversed(sizes.items()):
            code = f"[{code} for {name} in {self._const((*range(size), NONE))}]"
        return self._source.computed(code) + "".join(f"[{name}]" for name in sizes)

    def _plain(self, phrase: Phrase, weight: int) -> str:
        phrase = _narrowed_last(phrase)
        op = phrase.op
        if op == "where" or op in _OVER_EACH:
            return self._over_each(phrase, weight)
        if op == "defined":
            return self._defined(phrase, weight)
        args = [self._argument(phrase, index, weight) for index in range(len(phrase.args))]
        code = self.operations.code(phrase, args)
        cost = (
            self._spaces // 4
            if op in _SEARCHES
            else self.facts.size(phrase) // 4
            if op in ("things", "owned")
            else 0
        )
        return f"({self._work}.do({cost}) or {code})" if weight * cost > _UNCOUNTED else code

    def _argument(self, phrase: Phrase, index: int, weight: int) -> str:
        arg = phrase.args[index]
        is_ready = self.facts.is_fixed(arg) or (weight > 1 and self._is_the_same_throughout(arg))
        if index in _ASKED.get(phrase.op, ()) and (is_ready or phrase.op in OF_THE_BOARD):
            return self.code(replace(arg, op="as set", args=(arg,), value=None), weight)
        is_gone_through = arg.many and phrase.op not in ("count", "exists", "one", "nth", "if")
        return self.gone_through(arg, weight) if is_gone_through else self.code(arg, weight)

    def _over_each(self, phrase: Phrase, weight: int) -> str:
        (many, each), variable = phrase.args, bound_by(phrase)
        assert variable is not None
        it = self._source.name(variable)
        if phrase.op in ("any", "every") and each.op == "empty" and each.args[0].value is variable:
            among = self.gone_through(many, weight)
            return f"(not {'all' if phrase.op == 'any' else 'any'}(map(P.__getitem__, {among})))"
        if phrase.op == "where" and self.facts.is_always(each):
            return self.code(many, weight)
        loops = " ".join(self.loops(many, variable, weight))
        inner = weight * self.facts.size(many)
        code = self.gone_through(each, inner) if each.many else self.code(each, inner)
        if phrase.op == "where":
            return f"[{it} {loops} if {code}]"
        sign = phrase.value[1] if phrase.op == "best" else 1
        helper = self._const(_HELPERS.get(phrase.op))
        return _OVER_EACH[phrase.op].format(each=code, loops=loops, it=it, sign=sign, helper=helper)

    def _defined(self, phrase: Phrase, weight: int) -> str:
        body, variable = phrase.args[0], bound_by(phrase)
        if variable is None:
            return self.code(body, weight)
        holder = self.code(given := phrase.args[1], weight)
        if given.op == "variable":
            self._source.alias(variable, holder)
            self.facts.never_none |= {variable} if given.value in self.facts.never_none else set()
            return self.code(body, weight)
        return f"(lambda {self._source.name(variable)}: {self.code(body, weight)})({holder})"


def _narrowed_last(many: Phrase) -> Phrase:
    """For `free spaces next to it`, only the spaces next to it are tested."""
    first = many.args[0] if many.op == "both" else many
    while first.op == "defined" and len(first.args) == 1:
        first = first.args[0]
    if many.op != "both" or first.op != "where":
        return many
    return replace(first, args=(replace(many, args=(first.args[0], many.args[1])), first.args[1]))
