"""Changing a version's theme.yaml, one value at a time."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import structs

from tabletop.content.faults import Trail
from tabletop.content.loading import load_file
from tabletop.content.themes import is_blank, theme_path
from tabletop.core.messages import Term
from tabletop.core.theme.file import ThemeFile
from tabletop.workshop.rewriting import filled, rewrite_of
from tabletop.workshop.writing import Rewrite, bytes_in

_HEAD = """\
# yaml-language-server: $schema=schemas/theme.schema.json
# This version's own words and looks. Whatever is left out stays as in the original.
"""


def theme_rewrite(folder: Path, edit: Callable[[ThemeFile], ThemeFile]) -> list[Rewrite]:
    """From the file as it is now, which need not be there yet."""
    file = theme_path(folder)
    is_new = file is None or is_blank(file)
    old = load_file(file, ThemeFile) if file and not is_new else ThemeFile()
    if (new := edit(old)) == old:
        return []
    if file and not is_new:
        return [rewrite_of(file, old, new)]
    file = file or folder / "theme.yaml"
    before = bytes_in(file)
    return [Rewrite(file, before, filled(file, before or _HEAD.encode(), new))]


def paragraphs_of(theme: ThemeFile) -> list[str]:
    return [line for line in theme.introduction.splitlines() if line.strip()]


def with_value(theme: ThemeFile, trail: Trail, value: Any) -> ThemeFile:
    """None goes back to the game's own. A number in the trail is a paragraph, or a word's form."""
    match trail:
        case ("introduction", int(at)):
            lines = paragraphs_of(theme)
            lines[at : at + 1] = [value] if value else []
            return structs.replace(theme, introduction="\n".join(lines))
        case ("words", str(key), int(form)):
            forms = _with_form(theme.words.get(key, ()), form, value)
            return with_value(theme, ("words", key), forms)
        case (str(section), str(key)):
            table = {**getattr(theme, section), key: value}
            return structs.replace(theme, **{section: {k: v for k, v in table.items() if v}})
    return structs.replace(theme, **{str(trail[0]): value or ""})


def _with_form(forms: tuple[str, ...], form: int, text: str | None) -> tuple[str, ...]:
    if form:
        return (*forms[:1], text) if forms and text else forms[:1]
    # A regular plural follows its word.
    own_plural = [each for each in forms[1:] if each != Term.of(forms[0]).many]
    return (text, *own_plural) if text else ()
