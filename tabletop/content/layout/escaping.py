"""Writing beside a file that is not Unicode, whose letters beyond ASCII are only a guess."""

import contextlib
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from tabletop.content.decoding import decoded
from tabletop.content.faults import ContentError, Place, refusal, shortened
from tabletop.content.folders import YAML_SUFFIXES
from tabletop.content.layout.drafts import NEW, Cut, Draft
from tabletop.content.layout.spans import Layout
from tabletop.content.source import read_bytes, read_source
from tabletop.content.spelling import escaped, quoted

_WORD = re.compile("([A-Za-z\x80-\U0010ffff]+)")
_SHORTEST_STEM = 3  # a shorter word is part of others by chance


def refuse_guesses(file: Path, before: str, draft: Draft) -> None:
    """A word that may be misread can be copied only as its bytes: in its own file and case.
    Anywhere else, as in a condition that names its card, the misreading would be fixed for good."""
    new = {
        found[0]
        for found in _WORD.finditer(draft.text)
        if not found[0].isascii() and NEW in draft.origins[found.start() : found.end()]
    }
    new -= set(_WORD.findall(before))
    edited = _replaced(before, draft) if new else set()
    for place, guess in _guesses_in(file.parent) if new else ():
        for word in new:
            is_edit = place.file == file and guess in edited and guess in word
            is_in = len(guess) >= _SHORTEST_STEM and guess.casefold() in word.casefold()
            if (is_in and not is_edit) or guess.casefold() == word.casefold():
                raise _misread(place, guess)


def refuse_export(file: Path, text: str) -> None:
    """`text` is from `file`. Written as Unicode, a misread word in it would pass for certain."""
    for place, guess in _guesses_in(file.parent):
        if place.file == file and guess in text:
            raise _misread(place, guess)


def _misread(place: Place, guess: str) -> ContentError:
    message = f"the file is not UTF-8, so {shortened(guess)} may be misread"
    return refusal(place, f"{message}; save the file as UTF-8 and try again")


def _guesses_in(folder: Path) -> Iterator[tuple[Place, str]]:
    for file in sorted(folder.glob("*")):
        # One that cannot be read has shown no word to anyone.
        with contextlib.suppress(ContentError):
            if file.name.lower().endswith(YAML_SUFFIXES) and _is_guess(file):
                source = read_source(file)
                yield from (
                    (source.place(number, found.start()), found[0])
                    for number, line in enumerate(source.lines)
                    for found in _WORD.finditer(line)
                    if any(it.isalpha() and not it.isascii() for it in found[0])
                    and not line.lstrip().startswith("#")
                )


def _is_guess(file: Path) -> bool:
    return decoded(file, read_bytes(file)).is_guess


def _replaced(before: str, draft: Draft) -> set[str]:
    """The words beyond ASCII that have lost their place."""
    staying, words = set(draft.origins), _WORD.finditer(before)
    return {found[0] for found in words if not found[0].isascii() and found.start() not in staying}


def with_escapes(file: Path, before: str, draft: Draft) -> Draft:
    """The file's own words keep their bytes wherever they are put, since their letters are only
    a guess. Other letters beyond ASCII are written as escapes."""
    own = {word for word in _WORD.findall(before) if not word.isascii()}
    replaced = _replaced(before, draft)
    layout, cuts = Layout(draft.text), []
    for span in layout.root.walk() if layout.root else ():
        places = range(layout.body(span), span.end) if span.shape == "scalar" else ()
        new = [draft.text[at] for at in places if draft.origins[at] == NEW]
        if all(map(str.isascii, new)):
            continue
        if span.style == "|":
            marks = set("".join(replaced)) | own
            if strange := [it for it in new if not it.isascii() and it not in marks]:
                message = f"the file is not UTF-8, so its rows cannot hold {strange[0]}"
                raise refusal(Place(file), f"{message}; save it as UTF-8 and try again")
            continue
        parts = _WORD.split(span.text)
        if any(not word.isascii() and word not in own for word in parts):
            text = "".join(_spelt(part, own, replaced) for part in parts)
            cuts.append(Cut(layout.body(span), span.end, f'"{text}"'))
    return draft.cut(cuts)


def _spelt(word: str, own: Collection[str], replaced: Collection[str]) -> str:
    if word.isascii() or word in own or any(word in old for old in replaced):
        return quoted(word)[1:-1]
    # A word that was only edited keeps the bytes of the ends that stay.
    head, tail = max((_shared_ends(word, old) for old in sorted(replaced)), key=sum, default=(0, 0))
    new = word[head : len(word) - tail]
    middle = "".join(letter if letter.isascii() else escaped(letter) for letter in new)
    return word[:head] + middle + word[len(word) - tail :]


def _shared_ends(word: str, old: str) -> tuple[int, int]:
    """Their lengths. Nothing, if it is too little for one word to have come from the other."""
    head = _shared_start(word, old)
    tail = _shared_start(word[head:][::-1], old[head:][::-1])
    return (head, tail) if 2 * (head + tail) >= min(len(word), len(old)) else (0, 0)


def _shared_start(one: str, other: str) -> int:
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))
