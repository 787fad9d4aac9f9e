"""The Python that a game becomes. It holds names and numbers of our making, and no other text."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from types import CodeType
from typing import Any

from tabletop.language.tree import Variable

Lines = list[str]

_BUILT_INS = (abs, all, any, bool, len, list, map, max, min, range, set, sum, tuple)
# Each function reads the state's lists through these.
_SHORT_NAMES = {"P": "places", "W": "where", "O": "owners", "N": "numbers"}
_PLAIN = re.compile(r"[\w \n()\[\]=!<>+\-*/%,.:]*", re.ASCII)


def indented(lines: Iterable[str]) -> Lines:
    return [f" {line}" for line in lines] or [" pass"]


@lru_cache(maxsize=256)
def _compiled(text: str) -> CodeType:
    """One game's rules are made again for its set-up, its table, its kit and each save."""
    return compile(text, "<rules>", "exec")


def nested(clauses: Sequence[str], body: Lines) -> Lines:
    """Under `for` clauses and then `if` clauses, which take one level however many they are."""
    tests = [clause.removeprefix("if ") for clause in clauses if clause.startswith("if ")]
    loops = [clause for clause in clauses if clause.startswith("for ")]
    for clause in reversed(loops + [f"if {' and '.join(tests)}"] * bool(tests)):
        body = [f"{clause}:", *indented(body)]
    return body


class Source:
    def __init__(self) -> None:
        self._space: dict[str, Any] = {"__builtins__": {it.__name__: it for it in _BUILT_INS}}
        self._constants: dict[int, str] = {}
        self._variables: dict[Variable, str] = {}
        self._numbers = count()
        self._lines: Lines = []

    def fresh(self, letter: str) -> str:
        return f"{letter}{next(self._numbers)}"

    def constant(self, value: object) -> str:
        """Whatever a designer has typed reaches the code only in this way."""
        if id(value) not in self._constants:
            self._constants[id(value)] = name = self.fresh("K")
            self._space[name] = value
        return self._constants[id(value)]

    def computed(self, code: str) -> str:
        """A name for a value that is worked out once."""
        self._lines.append(f"{(name := self.fresh('K'))} = {code}")
        return name

    def name(self, variable: Variable) -> str:
        if variable not in self._variables:
            self._variables[variable] = self.fresh("v")
        return self._variables[variable]

    def alias(self, variable: Variable, name: str) -> None:
        self._variables[variable] = name

    def function(self, parameters: Sequence[str], body: Lines) -> str:
        """Its first parameter is the state, `s`."""
        used = set(re.findall(r"\b[PWON]\b", "\n".join(body)))
        start = [f"{short} = s.{name}" for short, name in _SHORT_NAMES.items() if short in used]
        name = self.fresh("f")
        self._lines += [f"def {name}({', '.join(['s', *parameters])}):", *indented(start + body)]
        return name

    def run(self) -> dict[str, Any]:
        """Defines all that was added since it last ran."""
        text, self._lines = "\n".join(self._lines), []
        if not _PLAIN.fullmatch(text):
            raise AssertionError("the rules' code holds text")
        exec(_compiled(text), self._space)
        return self._space
