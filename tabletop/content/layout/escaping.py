"""New letters for a file that is not Unicode, in a form that is right in any code page."""

import re
from collections.abc import Collection
from pathlib import Path

from tabletop.content.faults import Place, refusal
from tabletop.content.layout.drafts import NEW, Cut, Draft
from tabletop.content.layout.spans import Layout
from tabletop.content.spelling import escaped, quoted

_WORD = re.compile("([A-Za-z\x80-\U0010ffff]+)")


def with_escapes(file: Path, before: str, draft: Draft) -> Draft:
    """The file's own words keep their bytes wherever they are put, since their letters are only
    a guess. Other letters beyond ASCII are written as escapes."""
    staying = set(draft.origins)
    words = [found for found in _WORD.finditer(before) if not found[0].isascii()]
    own = {found[0] for found in words}
    replaced = {found[0] for found in words if found.start() not in staying}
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
    if word.isascii() or word in own:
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
