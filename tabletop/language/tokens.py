"""From a phrase's text to its tokens. The longest name or keyword that fits is taken."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from tabletop.core.wording import nearest
from tabletop.language.faults import RuleError, UnknownWordError
from tabletop.model.board import DIRECTIONS

Key = tuple[str, ...]  # a name, word by word


@dataclass(frozen=True)
class Token:
    kind: str  # a terminal of the grammar
    value: str  # the usual one of its spellings
    text: str = ""  # as typed
    article: str = ""  # "the" or "a", if one stood before it

    @property
    def key(self) -> Key:
        return tuple(self.value.split())


_NUMBERS = "zero one two three four five six seven eight nine ten"
_SHORT_FOR = {
    "that is": "where it is",
    "that are": "where it is",
    "whose": "where its",
    "which is": "where it is",
    "which are": "where it is",
    "without": "where it has no",
    "someone": "any player",
    "anyone": "any player",
    "showing": "where it is",
    "nobody has": "no player has",
    "nobody is": "no player is",
}
# By terminal, each word with its spellings.
_KEYWORDS = {
    "IF": {"if": "if"},
    "OTHERWISE": {"otherwise": "otherwise|else"},
    "AND": {"and": "and"},
    "OR": {"or": "or"},
    "NOT": {"not": "not"},
    "IS": {"is": "is|are|am|equals|=", "is not": "is not|are not|am not|isn't|aren't|!=|≠"},
    "COMPARE": {
        "over": "over|more than|greater than|higher than|bigger than|>",
        "under": "under|less than|fewer than|lower than|smaller than|<",
        "at least": "at least|>=|≥",
        "at most": "at most|no more than|<=|≤",
        "equal": "equal to|same as",
    },
    "THERE": {"there is": "there is|there are"},
    "HAS": {
        "has": "has|have|holds|hold|contains|contain",
        "has not": "does not have|do not have|doesn't have|don't have|lacks|lack",
    },
    "SAME": {"same": "same"},
    "AS": {"as": "as"},
    "PLUS": {"plus": "plus|+"},
    "MINUS": {"minus": "minus|-|−|–"},
    "TIMES": {"times": "times|*|×", "divided": "divided by|/|÷", "modulo": "modulo|mod|%"},
    "MY": {"my": "my|your"},
    "ITS": {"its": "its|their"},
    "POSSESSIVE": {"'": "'"},
    "QUANTIFIER": {
        "any": "any|some|any of",
        "every": "every|each|each of",
        "all": "all|all of",
        "no": "no|none of",
        "one of": "one of",
    },
    "PICKER": {"first": "first|bottom", "last": "last|top", "random": "random"},
    "COUNT": {"count": "count|count of|number of|size of"},
    "TOTAL": {
        "sum": "sum of|total|total of",
        "different": "count of different|number of different",
        "set": "largest set of",
        "run": "longest run of",
    },
    "EXTREME": {"highest": "highest|most|largest", "lowest": "lowest|fewest|least|smallest"},
    "OF_TWO": {
        "larger": "higher of|larger of|greater of",
        "smaller": "lower of|smaller of|lesser of",
        "difference": "difference between|difference of",
    },
    "SHAPE": {"line": "longest line of", "group": "largest group of"},
    "DISTANCE": {"distance": "distance from|distance between"},
    "FOR": {"for": "for"},
    "WHERE": {"where": "where"},
    "SHORT": {short: short for short in _SHORT_FOR},
    "NUMBER": {str(number): word for number, word in enumerate(_NUMBERS.split())},
    "WITH": {"with": "with"},
    "EXCEPT": {"except": "except|other than|but not"},
    "OF": {"of": "of"},
    "IN": {"in": "in|on|among|at"},
    "TO": {"to": "to"},
    "FROM": {"from": "from"},
    "BY": {"by": "by"},
    "THROUGH": {"through": "through"},
    "NEXT_TO": {"next to": "next to|adjacent to|beside"},
    "EXACTLY": {"exactly": "exactly"},
    "WITHIN": {"within": "within|up to"},
    "STEPS": {"steps": "steps|step|steps away|step away"},
    "IN_LINE": {"in line": "in line|in a line|in a straight line"},
    "BETWEEN": {"between": "between"},
    "FLANKED": {"flanked": "flanked"},
    "JOINED": {"joined to": "joined to|connected to"},
    "BESIDE": {
        "up": "above",
        "down": "below",
        "left": "left of",
        "right": "right of",
        "forward": "ahead of|in front of",
        "back": "behind",
    },
    "ORDER": {"after": "after", "before": "before"},
    "WAY": {
        **{way: way for way in DIRECTIONS},
        "forward": "forward|forwards|ahead",
        "back": "back|backward|backwards",
        "straight": "straight|orthogonally",
        "any way": "any way|in any direction",
        "diagonally": "diagonally|diagonal",
    },
    "OPEN": {"(": "("},
    "CLOSE": {")": ")"},
}
_ARTICLES = {"the": "the", "a": "a", "an": "a"}
_WORD = re.compile(r"[<>!]=|\w+|\S")
_TESTS = ("IS", "COMPARE", "THERE", "HAS")
_CLAUSES = ("AND", "OR", "WHERE", "IF", "OTHERWISE")
_RUN = ("MY", "ITS", "NAME", "POSSESSIVE", "QUANTIFIER")
# A designer's name may stand in for any other keyword.
RESERVED = {
    *("a", "an", "the", "if", "otherwise", "and", "or", "not", "is", "are", "has", "have", "my"),
    *("its", "their", "any", "every", "all", "no", "of", "in", "on", "to", "from", "with"),
    *("where", "it", "me", "i", "mine", "none"),
}


def key_of(text: str) -> Key:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("_", " ")
    plain = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])|[,\"“”]", " ", plain.replace("n't", "nt"))
    return tuple(_WORD.findall(re.sub(r"'s\b", "'", plain).rstrip(". ")))


KEYWORDS = {
    key_of(spelling): Token(kind, word)
    for kind, words in _KEYWORDS.items()
    for word, spellings in words.items()
    for spelling in spellings.split("|")
}


class Tokens:
    def __init__(
        self,
        names: Collection[Key],
        is_place: Callable[[Key], bool],
        is_condition: Callable[[Key], bool],
    ) -> None:
        self._names, self._is_place, self._is_condition = names, is_place, is_condition
        self._longest = max(map(len, [*names, *KEYWORDS]))

    def of(self, text: str, variables: Collection[Key]) -> list[Token]:
        tokens = self._written_out(list(self._read(key_of(text), variables)))
        tokens = _pickers_first(_with_exactly(tokens))
        for index, token in enumerate(tokens):
            if token.kind in ("AND", "OR"):
                tokens[index] = replace(token, kind=self._joiner(tokens, index))
        return tokens

    def _written_out(self, tokens: Sequence[Token]) -> list[Token]:
        """`with rank 3` is `where it has rank 3`, and `it is A or has B` says `it` twice."""
        found: list[Token] = []
        for token, following in zip_longest(tokens, tokens[1:], fillvalue=Token("", "")):
            clause = _level(found[::-1], "CLOSE", "OPEN", _CLAUSES)
            is_of_a_line = any(it.kind == "IN_LINE" for it in clause[:4])
            if token.kind == "SHORT":
                found += self._read(key_of(_SHORT_FOR[token.value]), ())
            elif token.kind == "WITH" and following.kind != "EXTREME" and not is_of_a_line:
                found += self._read(key_of("where it has"), ())
            elif (
                token.kind in ("AND", "OR")
                and following.kind in ("IS", "HAS")
                and clause
                and clause[-1].value == "it"
            ):
                found += [token, clause[-1]]
            else:
                found.append(token)
        return found

    def _read(self, words: Key, variables: Collection[Key]) -> Iterator[Token]:
        start, article = 0, ""
        longest = max([self._longest, *map(len, variables)])
        while start < len(words):
            for end in range(min(len(words), start + longest), start, -1):
                if token := self._token(words[start:end], variables):
                    yield replace(token, text=" ".join(words[start:end]), article=article)
                    start, article = end, ""
                    break
            else:
                if words[start] not in _ARTICLES:
                    raise self._unknown(words[start:], variables)
                start, article = start + 1, _ARTICLES[words[start]]

    def _token(self, key: Key, variables: Collection[Key]) -> Token | None:
        text = " ".join(key)
        if text.isdecimal():
            return Token("NUMBER", text[:10])
        is_name = (key in self._names or key in variables) and text not in _ARTICLES
        if is_name and not (text in RESERVED and key in KEYWORDS):
            return Token("NAME", text)
        return KEYWORDS.get(key)

    def _unknown(self, words: Key, variables: Collection[Key]) -> RuleError:
        known = [" ".join(key) for key in (*variables, *self._names, *KEYWORDS)]
        guess = nearest(words[0], known) or nearest(" ".join(words[:2]), known)
        advice = f"did you mean {guess}?" if guess else "declare it, or name it with a pick"
        return UnknownWordError(
            "“{word}” is not a word of this game; {advice}", word=words[0], advice=advice
        )

    def _joiner(self, tokens: Sequence[Token], index: int) -> str:
        """`and` joins two conditions, two places, the two ends of `between`, or two of anything."""
        before = _level(tokens[:index][::-1], "CLOSE", "OPEN", _CLAUSES)
        after = _level(tokens[index + 1 :], "OPEN", "CLOSE", _CLAUSES)
        pairs = sum(it.kind in ("BETWEEN", "OF_TWO", "DISTANCE") for it in before)
        if tokens[index].kind == "AND" and pairs > sum(
            it.kind in ("AND_END", "TO") for it in before
        ):
            return "AND_END"
        if self._tests(before[::-1]) and self._tests(after):
            return tokens[index].kind
        run = next((at for at, it in enumerate(after) if it.kind not in _RUN), len(after))
        ends = [*before[:1], *after[run - 1 : run]]
        if len(ends) == 2 and all(it.kind == "NAME" and self._is_place(it.key) for it in ends):
            return "ALSO"
        return "JOIN"

    def _tests(self, clause: Sequence[Token]) -> bool:
        if any(token.kind in (*_TESTS, "NOT") for token in clause):
            return True
        named = [token for token in clause if token.kind not in ("OPEN", "CLOSE", "MY", "ITS")]
        return bool(named) and all(
            it.kind in _CLAUSES or self._is_condition(it.key) for it in named
        )


def _level(tokens: Sequence[Token], opens: str, closes: str, stops: Key) -> list[Token]:
    """As far as the clause goes, with whatever is in brackets inside it."""
    depth = 0
    for index, token in enumerate(tokens):
        depth += (token.kind == opens) - (token.kind == closes)
        if depth < 0 or (depth == 0 and token.kind in stops):
            return list(tokens[:index])
    return list(tokens)


def _with_exactly(tokens: list[Token]) -> list[Token]:
    """`spaces 2 steps from it` gets the word that marks where its amount begins."""
    for index in reversed(range(1, len(tokens))):
        if tokens[index].kind != "STEPS":
            continue
        earlier = [it.kind for it in tokens[:index] if it.kind in ("EXACTLY", "WITHIN", "STEPS")]
        if earlier and earlier[-1] != "STEPS":
            continue
        start = index - 1
        if tokens[start].kind == "CLOSE":
            start -= len(_level(tokens[:start][::-1], "CLOSE", "OPEN", ())) + 1
        elif start and tokens[start - 1].kind in ("MY", "ITS"):
            start -= 1
        tokens.insert(max(start, 0), Token("EXACTLY", "exactly"))
    return tokens


def _pickers_first(tokens: list[Token]) -> list[Token]:
    """`2 random cards` and `my first pit` are read as `random 2 cards` and `first my pit`."""
    for index in range(1, len(tokens)):
        if tokens[index].kind == "PICKER" and tokens[index - 1].kind in ("NUMBER", "MY", "ITS"):
            tokens[index - 1], tokens[index] = tokens[index], tokens[index - 1]
    return tokens
