"""Which font file draws which letters: ours first, then the system's."""

import os
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tabletop.core.shapes import Face

_BUNDLED: dict[Face, tuple[str, str]] = {
    "title": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
}
# Every bundled font has these, so everyday text never pays for reading a character map.
EVERYDAY = frozenset(map(chr, range(32, 127))) | frozenset("‘’“”…–—·×•−")
_CJK_WORDS = ("cjk", "hiragana", "katakana", "hangul", "ideographic", "fullwidth", "bopomofo")
_CJK_FILES = ("cjk", "msyh", "yugoth", "malgun", "pingfang", "hiragino", "applesdgothic")
_BROAD_FILES = ("notosans-", "segoeui.", "seguisym", "nirmala", "arial unicode", "dejavusans.")


class Run(NamedTuple):
    font: Path
    text: str


@cache
def bundled_font(face: Face) -> Path:
    package, name = _BUNDLED[face]
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "files" / name


def printable(text: str) -> str:
    """Without what has no width or no glyph; pygame raises on those."""
    if EVERYDAY.issuperset(text):
        return text
    return "".join(
        letter if letter == "\n" else " " if letter.isspace() else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )


@lru_cache(maxsize=4096)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """One line of printable text, split wherever the font changes, from left to right."""
    if EVERYDAY.issuperset(text):
        return (Run(bundled_font(face), text),) if text else ()
    found: list[Run] = []
    # By most of its letters, so that an English sentence may begin with an Arabic name.
    backwards = sum(1 if is_right_to_left(each) else -1 for each in text if each.isalpha()) > 0
    for letter in text:
        stays = letter == " " or unicodedata.category(letter).startswith("M")
        font = found[-1].font if found and stays else _font_for(letter, face)
        if found and found[-1].font == font:
            found[-1] = Run(font, found[-1].text + letter)
        elif found and found[-1].text[-1] == " " and is_right_to_left(found[-1].text) != backwards:
            # Left in a run that reads against the line, the space would be drawn at its far end.
            found[-1] = Run(found[-1].font, found[-1].text[:-1])
            found.append(Run(font, " " + letter))
        else:
            found.append(Run(font, letter))
    return tuple(reversed(found) if backwards else found)


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def script_of(text: str) -> str:
    """The four-letter code that tells a shaper how to join these letters."""
    from fontTools.unicodedata import script

    return next((code for code in map(script, text) if not code.startswith("Z")), "Latn")


@lru_cache(maxsize=4096)
def _font_for(letter: str, face: Face) -> Path:
    ours = (bundled_font(face), bundled_font("text" if face == "italic" else "bold"))
    for font in ours:
        if ord(letter) in _letters_of(font):
            return font
    word = unicodedata.name(letter, "?").replace("-", " ").split()[0].lower()
    hints = _CJK_FILES if word in _CJK_WORDS else (word,)

    def unlikeliness(font: Path) -> tuple[bool, ...]:
        name = font.name.lower()
        return (
            not any(hint in name for hint in hints),
            not any(hint in name for hint in (*_BROAD_FILES, "symbols")),
            "serif" in name,
            "sans" not in name,
            "bold" in name or "italic" in name,
        )

    # Reading every font of a well-stocked system would stall the window.
    for font in sorted(_system_fonts(), key=unlikeliness)[:40]:
        if ord(letter) in _letters_of(font):
            return font
    return ours[1]


@cache
def _system_fonts() -> list[Path]:
    folders = [
        Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
        *map(Path, ("/System/Library/Fonts", "/Library/Fonts", "/usr/share/fonts")),
        Path("/usr/local/share/fonts"),
        *(Path.home() / name for name in ("Library/Fonts", ".local/share/fonts", ".fonts")),
    ]
    return sorted(
        font
        for folder in folders
        for font in folder.rglob("*")
        # Colour emoji fonts come in one size only.
        if font.suffix.lower() in (".ttf", ".otf", ".ttc") and "color" not in font.name.lower()
    )


@cache
def _letters_of(font: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(font, fontNumber=0, lazy=True) as opened:
            # Only the codes are wanted, and working out real glyph names is slow.
            opened.setGlyphOrder([str(number) for number in range(opened["maxp"].numGlyphs)])
            return frozenset(opened.getBestCmap() or ())
    except Exception:  # fontTools has no one error for a damaged font
        return frozenset()
