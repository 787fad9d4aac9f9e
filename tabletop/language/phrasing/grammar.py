"""The shape of a phrase. What its words mean is for `phrases.py`.

Wherever a phrase could go on or stop, it goes on: `where` takes in all that follows it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import lark

from tabletop.language.faults import RuleError
from tabletop.language.tokens import KEYWORDS, Token

_GRAMMAR = """
?start: choice
?choice: either | either IF either OTHERWISE choice -> conditional
?either: both | either OR both -> logic
?both: denial | both AND denial -> logic
?denial: test | NOT denial -> negation
?test: list
     | list IS list -> identity
     | list IS relation -> location
     | list IS? COMPARE list -> comparison
     | list HAS SAME NAME (AS list)? -> sameness
     | list HAS (COMPARE | EXACTLY)? list -> having
     | THERE (COMPARE | EXACTLY)? list -> existence
?list: sum | list JOIN sum -> join | sum TO sum -> range
?sum: product | sum (PLUS | MINUS) product -> arithmetic
?product: selection | product TIMES selection -> arithmetic
?selection: chain
     | selection WHERE either -> where
     | selection WITH EXTREME chain -> best
     | selection EXCEPT chain -> without
?chain: runs
     | run relation -> related
     | QUANTIFIER chain -> quantified
     | QUANTIFIER IN chain -> inside
     | PICKER OF? chain -> picked
     | COUNT chain -> count
     | COUNT IN chain -> count_inside
     | (TOTAL | EXTREME) chain -> total
     | OF_TWO sum AND_END chain -> of_two
     | SHAPE ways? chain -> shape
     | DISTANCE chain (TO | AND_END) chain -> distance
     | run FOR chain -> lookup
     | MINUS chain -> negative
?runs: run | runs ALSO run -> join
run: (NAME | NUMBER | MY | ITS | POSSESSIVE | bracket)+
bracket: OPEN choice CLOSE
relation: (OF | IN | JOINED | ORDER) chain -> simple
     | ways? BESIDE chain -> simple
     | ways? NEXT_TO chain -> next_to
     | ways (FROM | TO) chain -> next_to
     | EXACTLY sum STEPS ways? (FROM | OF) chain -> stepped
     | WITHIN sum STEPS ways? (FROM | OF) chain (THROUGH chain)? -> within
     | IN_LINE ways? (FROM | WITH) chain (THROUGH chain)? -> in_line
     | BETWEEN chain AND_END chain -> between
     | FLANKED ways? FROM chain BY chain -> flanked
ways: WAY (JOIN? WAY)*
"""
_OWN_TERMINALS = ("NAME", "JOIN", "ALSO", "AND_END")


@dataclass(frozen=True)
class Syntax:
    rule: str
    parts: tuple["Syntax | Token", ...]

    @property
    def branches(self) -> list["Syntax"]:
        return [part for part in self.parts if isinstance(part, Syntax) and part.rule != "ways"]

    @property
    def tokens(self) -> list[Token]:
        return [part for part in self.parts if isinstance(part, Token)]

    @property
    def ways(self) -> tuple[str, ...]:
        found = (it for it in self.parts if isinstance(it, Syntax) and it.rule == "ways")
        return tuple(token.value for it in found for token in it.tokens if token.kind == "WAY")

    def with_part(self, index: int, part: "Syntax | Token") -> "Syntax":
        parts = list(self.parts)
        parts[index] = part
        return Syntax(self.rule, tuple(parts))

    def leaves(self) -> Iterator[Token]:
        for part in self.parts:
            yield from part.leaves() if isinstance(part, Syntax) else [part]

    @property
    def text(self) -> str:
        """As typed, near enough for a message."""
        words = (f"{it.article} {it.text}".strip() for it in self.leaves() if it.text)
        return " ".join(words).replace(" '", "’s").replace("( ", "(").replace(" )", ")")


class _Given(lark.lexer.Lexer):
    """The tokens are made before parsing, since names are the designer's."""

    def __init__(self, settings: Any) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(token.kind, token) for token in tokens)


@cache
def _parser() -> lark.Lark:
    terminals = {*_OWN_TERMINALS, *(token.kind for token in KEYWORDS.values())}
    grammar = f"{_GRAMMAR}%declare {' '.join(sorted(terminals))}"
    return lark.Lark(grammar, parser="lalr", lexer=_Given, maybe_placeholders=False)


def parsed(tokens: Sequence[Token]) -> Syntax:
    try:
        return _syntax(_parser().parse(tokens))
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            last = tokens[-1].text if tokens else ""
            kinds = [token.kind for token in tokens]
            advice = (
                "close the bracket" if kinds.count("OPEN") > kinds.count("CLOSE") else "finish it"
            )
            raise RuleError(
                "the phrase stops short after “{word}”; {advice}", word=last, advice=advice
            ) from None
        index = next(at for at, token in enumerate(tokens) if token is error.token.value)
        word = tokens[index].text or tokens[index + 1].text
        if index == 0:
            raise RuleError("a phrase cannot begin with “{word}”", word=word) from None
        template = "“{word}” cannot follow “{before}”; say it another way, or add brackets"
        before = " ".join(token.text for token in tokens[max(index - 3, 0) : index])
        raise RuleError(template, word=word, before=before.strip()) from None


def _syntax(tree: Any) -> Syntax:
    parts = (it.value if isinstance(it, lark.Token) else _syntax(it) for it in tree.children)
    return Syntax(str(tree.data), tuple(parts))
