"""The pages of the theme's form, from what the game lets a theme change."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from msgspec import Meta

from tabletop.content.faults import Trail
from tabletop.core.declared import type_of
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.schema import ArtFile, ColourValue, Name
from tabletop.core.shapes import Picture, Rect
from tabletop.core.theme.file import OwnWord, ThemeFile
from tabletop.core.theme.words import plural_of
from tabletop.core.wording import capitalised, say
from tabletop.ui.shared.form import HEIGHT, Form
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Action, Widget, drawn, icon, label, local
from tabletop.workshop.editing.forms import Input, Kind
from tabletop.workshop.themes import paragraphs_of

TITLE = ("game", "title")

_TAGLINE = Annotated[str, Meta(max_length=120)]
_PARAGRAPH = Annotated[str, Meta(max_length=390)]
_MOST_PARAGRAPHS = 5  # so that they fit the file's limit together
_WORD_W = 170
_ADJUSTED = "{about} It is shown as in the small square, so that text can still be read."


def _input(trail: Trail, title: str, about: str, kind: Kind, value: Any, wants: Any) -> Input:
    return Input(trail, title, about, kind, value, type_of(wants))


class Pages:
    def __init__(self, form: Form, edition: Edition) -> None:
        self._form, self._edition, self._parts = form, edition, edition.game.themable
        self._file = edition.theme.file if edition.theme else ThemeFile()

    def box(self, column: Column) -> Iterator[Widget]:
        title = _input(
            TITLE, "Title", "What the game is called.", "text", self._edition.title, Name
        )
        about = "One line under the title. Leave it empty for the original’s, in your words."
        tagline = _input(("tagline",), "Tagline", about, "text", self._file.tagline, _TAGLINE)
        yield from self._form.grid([title, tagline], column)
        about = "Your own words, with which the rules begin."
        for at, text in enumerate([*paragraphs_of(self._file), ""][:_MOST_PARAGRAPHS]):
            name = "Another paragraph" if at else "Introduction to the rules"
            entry = _input(("introduction", at), name, about, "text", text, _PARAGRAPH)
            yield from self._form.grid([entry], column)
            if len(text) > 60:  # the field shows only a part of it
                yield column.text(text, 15, theme.MUTED, gap=12)

    def words(self, column: Column) -> Iterator[Widget]:
        heads = column.take(26, 2).cut_right(2 * _WORD_W + 10)[0].columns(2, 10)
        for head, box in zip(("Your word", "Its plural"), heads, strict=True):
            yield label(head, box, 15, theme.MUTED, "bold")
        for word in self._parts.words:
            fields, text = column.take(50, 6).cut_right(2 * _WORD_W + 10, 10)
            yield from _named(word.one, word.about, text)
            forms = self._file.words.get(word.key, ())
            shown = [forms[0] if forms else None]
            if forms and word.many:
                shown.append(forms[1] if forms[1:] else plural_of(forms[0], word))
            for at, (value, box) in enumerate(zip(shown, fields.columns(2, 10), strict=False)):
                trail = ("words", word.key, at)
                entry = _input(
                    trail, capitalised(word.one), word.about, "text", value, OwnWord | None
                )
                yield from self._form.control(entry, Box.around(box.centre, box.w, HEIGHT))

    def colours(self, column: Column) -> Iterator[Widget]:
        for shade in self._parts.colours:
            own = self._file.colours.get(shade.key)
            shown, about = shade.shown(own), shade.about
            if own and own.lower() != shown:
                about = say(_ADJUSTED, about=about)
            control, text = column.take(70, 6).cut_right(_WORD_W + 20, 10)
            swatch, text = text.cut_left(34, 12)
            swatch = swatch._replace(y=swatch.y + 4, h=34)
            yield drawn(swatch, Rect(local(swatch).inset(1), shown, theme.MUTED, 1, 8))
            yield from _named(capitalised(shade.key), about, text)
            trail, name = ("colours", shade.key), capitalised(shade.key)
            entry = _input(trail, name, shade.about, "colour", own, ColourValue | None)
            yield from self._form.control(entry, control._replace(h=HEIGHT))

    def pictures(
        self, column: Column, chosen: str, choose: Callable[[str], object]
    ) -> Iterator[Widget]:
        advice = "Click a place, and drop an SVG, PNG, JPEG or WebP file on this window."
        yield column.text(advice, 16, theme.MUTED)
        roles = self._parts.keys()["pictures"]
        for (key, about), cell in zip(
            roles.items(), column.grid(len(roles), 140, 156, 12), strict=True
        ):
            own, (menu, rest) = self._file.pictures.get(key), cell.cut_bottom(HEIGHT, 4)
            name, tile = rest.cut_top(22, 2)
            yield label(capitalised(key), name, 15, face="bold")
            yield Widget(
                tile, self._tile(own, tile, key == chosen), f"place:{key}", partial(choose, key)
            )
            self._form.about[f"place:{key}"] = about
            entry = _input(("pictures", key), capitalised(key), about, "art", own, ArtFile | None)
            for each in self._form.control(entry, menu):
                # Its menu asks for a file to be dropped, which must then go to this place.
                yield replace(each, action=partial(_in_turn, partial(choose, key), each.action))

    def _tile(self, name: str | None, box: Box, is_chosen: bool) -> Picture:
        whole = local(box)
        edge, width = (theme.TEAL, 4) if is_chosen else (theme.PAPER_SHADE, 2)
        shown = self._edition.art.image(name, whole.inset(8))
        return Picture.of(
            box.w,
            box.h,
            Rect(whole.inset(2), "#ffffff", edge, width, 10),
            shown or icon("picture", Box.around(whole.centre, 34, 34), theme.MUTED),
        )


def _in_turn(*actions: Action | None) -> None:
    for action in filter(None, actions):
        action()


def _named(name: str, about: str, box: Box) -> Iterator[Widget]:
    top, rest = box.cut_top(24)
    yield label(name, top, 17, face="bold")
    yield label(about, rest, 14, theme.MUTED, valign="top")
