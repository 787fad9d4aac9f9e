"""A line of text as runs of one font, script and direction, for the screen and for paper."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.core.fonts import (
    EVERYDAY,
    clusters,
    face_for,
    font_for,
    has_letters,
    is_coloured,
    shaper_font,
)
from tabletop.core.fonts import bundled_font as bundled_font
from tabletop.core.shapes import Face

_MISSING = "☐"
# Joiners change how Persian and Sinhala are spelt, and they and the tags build emoji.
_SHAPING_CONTROLS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


class Run(NamedTuple):
    font: Path
    text: str
    right_to_left: bool = False
    script: str = "Latn"  # the four-letter code that tells a shaper how to join the letters


def printable(text: str) -> str:
    """Without what has no width or no glyph; pygame raises on those."""
    if EVERYDAY.issuperset(text):
        return text
    return "".join(
        letter if letter == "\n" else " " if letter.isspace() else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace()
        or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        or _SHAPING_CONTROLS.match(letter)
    )


@lru_cache(maxsize=4096)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """One line of printable text, from left to right."""
    if EVERYDAY.issuperset(text):
        return (Run(bundled_font(face), text),) if text else ()
    from fontTools.unicodedata import script

    face, letters = face_for(text, face), clusters(text)
    found: list[tuple[int, Run]] = []
    for cluster, word, level in zip(letters, _words(letters), _levels(letters), strict=True):
        last = found[-1][1] if found and found[-1][0] == level else None
        own = script(cluster[0])
        is_common = own.startswith("Z")
        # Within a script, the font stays the same for as long as it can.
        stays = last and (cluster == " " or (own == last.script != "Latn"))
        font = last.font if last and stays and _serves(last.font, word) else None
        font = font or _font_of_word(word, face) or font_for(cluster, face)
        if font is None:
            font, cluster, is_common = bundled_font("text"), _MISSING, True
        if last and last.font == font and (is_common or last.script in (own, "Zyyy")):
            longer = last._replace(text=last.text + cluster)
            found[-1] = level, longer if is_common else longer._replace(script=own)
        else:
            found.append((level, Run(font, cluster, level % 2 == 1, "Zyyy" if is_common else own)))
    return _in_visual_order(found)


def _words(letters: list[str]) -> Iterator[str]:
    """For each letter, the word that it is in. A space, a digit or a sign is a word by itself."""
    from fontTools.unicodedata import script

    for own, group in itertools.groupby(letters, lambda cluster: script(cluster[0])):
        word = list(group)
        yield from word if own.startswith("Z") else ["".join(word)] * len(word)


@lru_cache(maxsize=1024)
def _font_of_word(word: str, face: Face) -> Path | None:
    """Of the fonts that its letters need, one that has them all."""
    needed = dict.fromkeys(font_for(cluster, face) for cluster in clusters(word))
    return next((font for font in needed if font and _serves(font, word)), None)


def _serves(font: Path, text: str) -> bool:
    # An emoji font's space is as wide as an emoji.
    return has_letters(font, text) and not is_coloured(font)


def _levels(letters: list[str]) -> list[int]:
    """By Unicode's bidirectional algorithm: a letter at an odd level reads from the right."""
    line = "".join(" " if _SHAPING_CONTROLS.match(cluster) else cluster[0] for cluster in letters)
    kinds = set(map(unicodedata.bidirectional, line))
    if kinds.isdisjoint(("R", "AL")):
        return [0] * len(letters)
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    # The app's sentences are English, though one may begin or end with a name in another script.
    is_english = "L" in kinds
    if is_english:  # its punctuation parts such a name from a number or a name that follows
        line = re.sub(r"[:,·×](?= |\d)(?<!\d.)|[:,·](?= )", "a", line)
    paragraph = BidiParagraph(line, TextDirection.LTR if is_english else TextDirection.RTL)
    return [each.embedding_level for each in paragraph.get_characters_with_embedding_level()]


def _in_visual_order(found: list[tuple[int, Run]]) -> tuple[Run, ...]:
    for depth in range(max((level for level, _ in found), default=0), 0, -1):
        groups = itertools.groupby(found, lambda each, depth=depth: each[0] >= depth)  # type: ignore[misc]
        found = [each for deep, group in groups for each in list(group)[:: -1 if deep else 1]]
    return tuple(run for _, run in found)


def shaped(run: Run) -> Any:
    """A HarfBuzz buffer of its glyphs, from left to right, in the font's own units."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(run.text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if run.right_to_left else "ltr"
    uharfbuzz.shape(shaper_font(run.font), buffer)
    return buffer


@lru_cache(maxsize=8192)
def run_width(run: Run) -> float:
    """In ems."""
    if not run.text:
        return 0
    advance = sum(glyph.x_advance for glyph in shaped(run).glyph_positions)
    return float(advance / shaper_font(run.font).face.upem)
