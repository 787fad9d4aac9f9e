"""Putting a theme's words in place of the game's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tabletop.core.memo import Memo
from tabletop.core.theme.parts import Word
from tabletop.core.wording import capitalised

SEAM = "\x00"  # joins the parts of a sentence that is reworded as a whole
_GUARD = "\u2060"  # inside a word, it keeps the word from being recognised
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?i:(?!uni[^nm]|u[bkrst][aeiou]|eu|ewe|onc?e\b)[aeiouàáâäèéêëìíîïòóôöùúûü]|hour|heir|hon[eo])"
    r"|[FHLMNRSX](?![a-zA-Z]*[a-z])|8"
)


class _Swap(NamedTuple):
    old: str
    new: str
    is_plural: bool = False


def plural_of(noun: str) -> str:
    """For a designer who gives none."""
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")


class Rewording:
    """All words change at once, so two may swap. Text must pass through it only once."""

    def __init__(
        self, words: Iterable[Word], own: Mapping[str, Sequence[str]], as_typed: Iterable[str]
    ) -> None:
        self._swaps: dict[str, _Swap] = {}
        self._also_small: set[str] = set()
        kept = set(as_typed)
        for word in words:
            if forms := own.get(word.key):
                kept |= {*word.unless, *map(capitalised, word.unless)}
                self._swaps[word.key] = _Swap(word.one, forms[0])
                self._also_small |= {word.key} if word.is_noun_too else set()
                if word.many:
                    many = forms[1] if forms[1:] else plural_of(forms[0])
                    self._swaps[word.many.lower()] = _Swap(word.many, many, True)
        self._kept: list[str] = []
        self._pattern = self._compiled()
        self._kept = sorted(filter(self._pattern.search, kept), key=len, reverse=True)
        self._pattern = self._compiled()
        self._known = Memo(self._reworded)

    def __call__(self, text: str) -> str:
        return self._known[text]

    def guarded(self, name: str) -> str:
        """A player's name, marked so that it comes out as it went in, whatever it is."""
        return self._pattern.sub(lambda it: re.sub(r"\b(\w)", rf"\1{_GUARD}", it[0]), name)

    def _compiled(self) -> re.Pattern[str]:
        spellings = [
            _spaced(each)
            for swap in sorted(self._swaps.values(), key=lambda it: -len(it.old))
            for each in dict.fromkeys(
                (swap.old, capitalised(swap.old), swap.old.upper(), swap.old.title())
            )
        ]
        spellings += map(_spaced, sorted(self._also_small))
        kept = "|".join(map(_spaced, self._kept)) or "(?!)"
        # `life=4` and `Mine.count` are to be typed, and `--mine` would be too.
        return re.compile(
            rf"(?<![\w{_GUARD}])(?<!--)(?:(?:{kept})(?!\w)|"
            rf"(?:(?P<article>[Aa]n?|AN)(?P<gap>[\s{SEAM}]+)(?!(?:{kept})(?!\w)))?"
            rf"(?P<word>{'|'.join(spellings) or '(?!)'})(?![\w={_GUARD}]|\.[a-z])"
            r"(?P<owns>(?<=s)[’'](?=\s))?)"
        )

    def _reworded(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text).replace(_GUARD, "")

    def _replacement(self, found: re.Match[str]) -> str:
        if not (old := found["word"]):
            return found[0]
        swap = self._swaps[" ".join(old.lower().split())]
        new = swap.new
        if old.isupper() and not swap.old.isupper():
            new = new.upper()
        elif old[0].isupper() and (not _is_shouted(swap.old) or _begins_a_sentence(found)):
            new = capitalised(new)
        if owns := found["owns"]:
            new += owns if new[-1] in "sS" or not swap.is_plural else f"{owns}s"
        if article := found["article"]:
            ending = "N" if old.isupper() and article.isupper() and new.isupper() else "n"
            sound = swap.new if new != swap.new and new.isupper() else new
            return (
                f"{article[0]}{ending * bool(_SOUNDS_LIKE_A_VOWEL.match(sound))}{found['gap']}{new}"
            )
        return new


def _is_shouted(word: str) -> bool:
    """Like ATK or START, whose first capital says nothing of the word that replaces it."""
    return word[:2].isupper() and len(word) > 1


def _begins_a_sentence(found: re.Match[str]) -> bool:
    return found.string[: found.start("word")].rstrip(f" {SEAM}")[-1:] in ("", ".", "!", "?", "\n")


def _spaced(phrase: str) -> str:
    """A line may break at any space."""
    return r"\s+".join(map(re.escape, phrase.split()))
