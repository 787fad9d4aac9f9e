"""From a phrase's text to its tokens. The longest name or keyword that fits is taken."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from tabletop.core.wording import nearest
from tabletop.language.faults import RuleError, UnknownWordError
from tabletop.language.tokens import KEYWORDS, RESERVED, SHORT_FOR, Key, Token, key_of

_ARTICLES = {"the": "the", "a": "a", "an": "a"}
_TESTS = ("IS", "COMPARE", "THERE", "HAS")
_CLAUSES = ("AND", "OR", "WHERE", "IF", "OTHERWISE")
_RUN = ("MY", "ITS", "NAME", "POSSESSIVE", "QUANTIFIER")
_OF_A_LINE = {"from", *(key[0] for key, it in KEYWORDS.items() if it.kind == "WAY")}
_END = Token("", "")


class Lexer:
    def __init__(
        self,
        names: Collection[Key],
        declared: Collection[Key],  # those of them that are the designer's
        is_place: Callable[[Key], bool],
        is_condition: Callable[[Key], bool],
    ) -> None:
        self._names, self._declared = names, declared
        self._is_place, self._is_condition = is_place, is_condition
        self._longest = max(map(len, [*names, *KEYWORDS]))

    def tokens(self, text: str, variables: Collection[Key]) -> list[Token]:
        tokens = self._written_out(_with_ends(list(self._read(key_of(text), variables))))
        tokens = _pickers_first(_with_exactly(tokens))
        for index, token in enumerate(tokens):
            if token.kind in ("AND", "OR"):
                tokens[index] = replace(token, kind=self._joiner(tokens, index))
        return tokens

    def _written_out(self, tokens: Sequence[Token]) -> list[Token]:
        """The short forms of speech, such as `with rank 3` and `is over 1 and under 3`."""
        found: list[Token] = []
        for token, second, third in zip_longest(tokens, tokens[1:], tokens[2:], fillvalue=_END):
            clause = _level(found[::-1], "CLOSE", "OPEN", _CLAUSES)[::-1]
            test = next((at for at, it in enumerate(clause) if it.kind in _TESTS), None)
            is_of_a_line = any(it.kind == "IN_LINE" for it in clause[-4:])
            if token.kind == "SHORT":
                found += self._read(key_of(SHORT_FOR[token.value]), ())
            elif token.kind == "WITH" and second.kind != "EXTREME" and not is_of_a_line:
                words = (
                    "where its"
                    if third.kind == "COMPARE" and second.kind == "NAME"
                    else "where it has"
                )
                found += self._read(key_of(words), ())
            elif token.kind in ("AND", "OR") and second.kind in ("IS", "HAS", "COMPARE") and test:
                found += [token, *clause[:test]]
            elif token.kind == "OR_SO" and test is not None:
                found.insert(len(found) - len(clause) + test + 1, replace(token, kind="COMPARE"))
            elif token.value == "first player" and second.kind in ("WITH", "WHERE"):
                found += [*self._read(("first",), ()), *self._read(("player",), ())]
            else:
                found.append(token)
        return found

    def _read(self, words: Key, variables: Collection[Key]) -> Iterator[Token]:
        start, article = 0, ""
        longest = max([self._longest, *map(len, variables)])
        while start < len(words):
            for end in range(min(len(words), start + longest), start, -1):
                token = self._token(words[start:end], variables)
                if token and not self._hides_a_name(token, words[start:end], words[end:]):
                    yield replace(token, text=" ".join(words[start:end]), article=article)
                    start, article = end, ""
                    break
            else:
                if words[start] not in _ARTICLES:
                    raise self._unknown(words[start:], variables)
                start, article = start + 1, _ARTICLES[words[start]]

    def _hides_a_name(self, token: Token, words: Key, rest: Key) -> bool:
        """As `number of` would hide a property called number, and `in line` a place called line."""
        if token.kind == "IN_LINE":
            return words[-1:] in self._declared and not _OF_A_LINE.intersection(rest[:1])
        return token.kind in ("COUNT", "TOTAL") and words[:-1] in self._declared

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
        """`and` joins two conditions, two places, or two of anything."""
        before = _level(tokens[:index][::-1], "CLOSE", "OPEN", _CLAUSES)
        after = _level(tokens[index + 1 :], "OPEN", "CLOSE", _CLAUSES)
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


def _with_ends(tokens: list[Token]) -> list[Token]:
    """Marks each `and` that parts the two ends of a `between` or the like."""
    for index, token in enumerate(tokens):
        before = _level(tokens[:index][::-1], "CLOSE", "OPEN", _CLAUSES)
        opened = sum(it.kind in ("BETWEEN", "OF_TWO", "DISTANCE") for it in before)
        closed = sum(it.kind == "AND_END" for it in before)
        closed += any(it.kind == "DISTANCE" for it in before) and any(
            it.kind == "TO" for it in before
        )
        if token.kind == "AND" and opened > closed:
            tokens[index] = replace(token, kind="AND_END")
    return tokens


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
