"""Which font file has which letters: ours first, then the system's."""

import os
import unicodedata
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tabletop.core.shapes import Face

_BUNDLED: dict[Face, tuple[str, str]] = {
    "title": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "heavy": ("font_source_sans_pro", "SourceSansPro-Black.ttf"),  # stands in for "title"
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
}
_SECOND_CHOICE: dict[Face, Face] = {"title": "heavy", "italic": "text"}
# Every bundled font has these, so everyday text never pays for reading a character map.
EVERYDAY = frozenset(map(chr, range(32, 127))) | frozenset("‘’“”…–—·×•−")
AS_EMOJI = "\ufe0f"

_CJK_WORDS = ("cjk", "hiragana", "katakana", "hangul", "ideographic", "fullwidth", "bopomofo")
_CJK_FILES = ("cjk", "msyh", "yugoth", "malgun", "pingfang", "hiragino", "applesdgothic")
_EMOJI_FILES = ("emoji", "seguiemj")
_BROAD_FILES = (
    *("notosans-", "segoeui.", "seguisym", "nirmala", "leelawui", "ebrima"),
    *("arial unicode", "dejavusans.", "symbols"),
)


@lru_cache(maxsize=len(_BUNDLED))
def bundled_font(face: Face) -> Path:
    package, name = _BUNDLED[face]
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "files" / name


def clusters(text: str) -> list[str]:
    """Each letter with the marks and joiners that belong to it, which no break may part."""
    found: list[str] = []
    for letter in text:
        joins = bool(found) and (
            unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
            or "\U0001f3fb" <= letter <= "\U0001f3ff"  # a skin tone
            or (found[-1][-1] == "\u200d" and letter != " ")
            or (_is_half_a_flag(found[-1]) and _is_half_a_flag(letter))
        )
        if joins:
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _is_half_a_flag(text: str) -> bool:
    return len(text) == 1 and "\U0001f1e6" <= text <= "\U0001f1ff"


def face_for(text: str, face: Face) -> Face:
    """The title font has few letters beyond Western Europe's, so a title may need another."""
    if face != "title" or EVERYDAY.issuperset(text):
        return face
    title, heavy = bundled_font("title"), bundled_font("heavy")
    letters = filter(str.isalpha, text)
    lacks = any(has_letters(heavy, it) and not has_letters(title, it) for it in letters)
    return "heavy" if lacks else face


@lru_cache(maxsize=4096)
def font_for(cluster: str, face: Face) -> Path | None:
    """None if no font on this computer can draw it."""
    ours = [bundled_font(face), bundled_font(_SECOND_CHOICE.get(face, "bold"))]
    is_emoji = AS_EMOJI in cluster or "\U0001f000" <= cluster[0] <= "\U0001faff"
    if not is_emoji and (font := _first_with(cluster, ours)):
        return font
    word = unicodedata.name(cluster[0], "?").replace("-", " ").split()[0].lower()
    hints = _EMOJI_FILES if is_emoji else _CJK_FILES if word in _CJK_WORDS else (word,)

    def unlikeliness(font: Path) -> tuple[bool, ...]:
        name = font.name.lower()
        return (
            not any(hint in name for hint in hints),
            not any(hint in name for hint in _BROAD_FILES),
            "serif" in name,
            "sans" not in name,
            "bold" in name or "italic" in name,
        )

    fonts = [*sorted(system_fonts(), key=unlikeliness), *ours]
    return _first_with(cluster, fonts) or _first_with(cluster[0], ours + fonts)


def _first_with(cluster: str, fonts: list[Path]) -> Path | None:
    return next((font for font in fonts if has_letters(font, cluster)), None)


def has_letters(font: Path, cluster: str) -> bool:
    shaper = shaper_font(font)
    return shaper is not None and all(
        shaper.get_nominal_glyph(ord(letter))
        for letter in cluster
        # A shaper needs no glyph for a joiner or a variation selector.
        if unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= AS_EMOJI
    )


@lru_cache(maxsize=256)
def is_coloured(font: Path) -> bool:
    face = shaper_font(font).face
    return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)


@lru_cache(maxsize=64)
def shaper_font(font: Path) -> Any:
    """A HarfBuzz font. None for a file that is damaged, or has nothing that can be drawn."""
    import uharfbuzz

    try:
        # Mapping a file is quick enough to try every font, but Windows garbles other paths.
        is_plain = str(font).isascii()
        blob = uharfbuzz.Blob.from_file_path(font) if is_plain else font.read_bytes()
        face = uharfbuzz.Face(blob)
    except (OSError, uharfbuzz.HarfBuzzError):
        return None
    can_draw = face.has_color_png or {"glyf", "CFF ", "CFF2"}.intersection(face.table_tags)
    return uharfbuzz.Font(face) if can_draw else None


@lru_cache(maxsize=1)
def system_fonts() -> list[Path]:
    folders = [
        Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
        *map(Path, ("/System/Library/Fonts", "/Library/Fonts", "/usr/share/fonts")),
        Path("/usr/local/share/fonts"),
        *(Path.home() / name for name in ("Library/Fonts", ".local/share/fonts", ".fonts")),
        Path.home() / "AppData/Local/Microsoft/Windows/Fonts",
    ]
    return sorted(
        font
        for folder in folders
        for font in folder.rglob("*")
        # macOS has a font that claims every letter, and draws a box for each.
        if font.suffix.lower() in (".ttf", ".otf", ".ttc") and "LastResort" not in font.name
    )
