"""A game's illustrated rules, with the values in force."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from tabletop.content.rule_sets import rules_name
from tabletop.content.values import rule_fields
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.rulebook import (
    Block,
    Heading,
    Paragraph,
    Span,
    credits_of,
    read_rules,
    spaces_section,
)
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import say
from tabletop.printing.prose import Strip, Style, strips
from tabletop.render.lettering import measure
from tabletop.ui.requests import OpenPrint
from tabletop.ui.shared.card_browser import CardBrowser, Shown
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, heading, local, panel

_CONTENTS_WIDTH = 290
_PAGE_WIDTH = 900
_ENTRY = 38
_LINE_STEP = 56
_UNITS_PER_MM = 6  # at which a figure's smallest print can be read


class RulesScene(Scene):
    def __init__(self, app: Host, edition: Edition, expansions: Sequence[str] = ()) -> None:
        super().__init__(app)
        self._edition, self._expansions = edition, expansions
        self._kit = edition.kit(expansions)
        spaces, self._figures = spaces_section(self._kit)
        self._blocks = [*read_rules(edition, expansions), *spaces, *_closing_sections(edition)]
        self._page, self._contents = self.scroller(), self.scroller()
        self._laid_out: tuple[Style, list[Strip]] | None = None
        self._chosen: tuple[str, float] | None = None

    def build(self, area: Box) -> Iterator[Widget]:
        title, rules = self._edition.title, rules_name(self._edition)
        title = say("How to play {game} · {rules}", game=title, rules=rules)
        top, body = heading(title, area, self.on_back)
        body = Box.around(body.centre, _CONTENTS_WIDTH + 20 + _PAGE_WIDTH, body.h)
        contents, page = body.cut_left(_CONTENTS_WIDTH, 20)
        viewport = page.inset(0, 14).cut_left(44)[1].cut_right(8)[1]
        text, sections = self._text(viewport)
        scrolled = self._page.wrap("rules", text, viewport)
        yield from top
        corner, contents = contents.cut_bottom(theme.CONTROL, theme.GAP)
        has_cards = any(it.count for it in self._kit.cards)
        if has_cards:
            cards, contents = contents.cut_bottom(theme.CONTROL, theme.GAP)
        yield from self._contents.wrap("contents", self._entries(sections, contents), contents)
        if has_cards:
            yield button("cards", "Every card", cards, self._show_cards, theme.TEAL, symbol="cards")
        yield button(
            "print",
            "Print and play",
            corner,
            self._print,
            theme.GROUND_LIGHT,
            symbol="print",
        )
        yield panel(page)
        yield from scrolled

    def on_key(self, key: int, modifiers: int) -> None:
        screenful = self._page.viewport.h - _LINE_STEP
        distances = {
            pygame.K_UP: -_LINE_STEP,
            pygame.K_DOWN: _LINE_STEP,
            pygame.K_PAGEUP: -screenful,
            pygame.K_PAGEDOWN: screenful,
            pygame.K_HOME: -math.inf,
            pygame.K_END: math.inf,
        }
        if key in distances:
            self._page.move(distances[key])
            self.refresh()
        elif key in (pygame.K_r, pygame.K_F1):  # the keys that open the rules at the table
            self.on_back()
        else:
            super().on_key(key, modifiers)

    def _show_cards(self) -> None:
        cards = [
            Shown(it.title, it.meaning, it.front, it.count) for it in self._kit.cards if it.count
        ]
        self.app.push(
            CardBrowser(self.app, say("The cards of {game}", game=self._edition.title), cards)
        )

    def _print(self) -> None:
        self.app.open(OpenPrint(self._edition, self._expansions))

    def _strips(self, width: float) -> list[Strip]:
        """In whole pixels, so that runs of bold and plain text meet exactly."""
        scale = self.app.canvas.scale
        size = 19 * self.app.settings.text_size * scale
        sizes = round(size), round(1.45 * size), round(0.88 * size)
        style = Style(width * scale, *sizes, _UNITS_PER_MM * scale, theme.INK, theme.TEAL, measure)
        if self._laid_out is None or self._laid_out[0] != style:
            self._laid_out = style, strips(self._blocks, self._figures, style)
        return self._laid_out[1]

    def _text(self, viewport: Box) -> tuple[list[Widget], dict[str, float]]:
        """Also how far down each section starts."""
        scale = self.app.canvas.scale
        widgets: list[Widget] = []
        sections = {}
        y = viewport.y + 10
        for strip in self._strips(viewport.w - BAR - 8):
            y += strip.gap / scale * bool(widgets)
            if isinstance(strip.block, Heading):
                sections[strip.block.text] = y - viewport.y - 10
            w, h = math.ceil(strip.picture.w), math.ceil(strip.picture.h)
            box = Box(viewport.x, y, w / scale, h / scale)
            widgets.append(Widget(box, Picture(w, h, strip.picture.shapes)))
            if strip.figure:
                art, place = strip.figure
                widgets.append(Widget(Box(*(side / scale for side in place)).moved(*box[:2]), art))
            y = box.bottom
        return widgets, sections

    def _entries(self, sections: dict[str, float], box: Box) -> Iterator[Widget]:
        offset = self._page.offset
        read_to = offset + min(offset, 2 * _LINE_STEP)  # at the top, however short the first is
        reached = [name for name, start in sections.items() if start <= max(read_to, 1)]
        # The last sections cannot scroll to the top, so a click on one is remembered.
        if self._chosen and self._chosen[1] == offset:
            reached.append(self._chosen[0])
        height = max(32, min(_ENTRY, (box.h - 8) / len(sections)))
        width = box.w - BAR * (height * len(sections) > box.h)
        for index, (name, start) in enumerate(sections.items()):
            place = Box(box.x, box.y + index * height, width, height)
            picture = _entry(name, local(place), name in reached[-1:])
            yield Widget(place, picture, f"section:{name}", partial(self._go_to, name, start))

    def _go_to(self, name: str, start: float) -> None:
        self._page.move(start - self._page.offset)
        self._chosen = name, self._page.offset


def _entry(name: str, box: Box, current: bool) -> Picture:
    ink = theme.INK if current else theme.ON_GROUND
    return Picture.of(
        box.w,
        box.h,
        Rect(box.inset(0, 1), theme.ACCENT if current else "#ffffff12", radius=10),
        Text(name, box.inset(14, 0), 17, ink, "bold", "left", min_size=14),
    )


def _closing_sections(edition: Edition) -> Iterator[Block]:
    if edition.rule_values:
        yield Heading("The settings of this game")
    for field in rule_fields(edition):
        value = edition.rule_values[field.name]
        template = "{rule}: {value}. "
        if field.is_switch:
            template = "{rule}: on. " if value else "{rule}: off. "
        spans = (
            Span(say(template, rule=field.title, value=value), bold=True),
            Span(field.description),
        )
        yield Paragraph(spans, bullet=True)
    yield Heading("Credits")
    yield Paragraph((Span(credits_of(edition)),))
