"""A card's frame: its ground, its title, a window for its picture and a panel for its text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tabletop.core.colour import INK, WHITE, Colour, ink_on
from tabletop.core.effects.grammar import ALWAYS, Effect
from tabletop.core.effects.sentences import brief_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Group, Picture, Rect, Shape, Sprite, Text

CARD = Box(0, 0, CARD_W, CARD_H)

_LETTERS_TO_A_LINE = 30  # of the text panel, at its smallest type
_LEAST_WINDOW = 18
_FLAVOUR_HEIGHT = 7.5
_INSIDE = Box(4, 1, CARD_W - 8, CARD_H - 3.5)


@dataclass(frozen=True)
class CardFrame:
    """In millimetres. A long text takes its room from the window."""

    title: Box = Box(5, 3.5, 53, 13)  # noqa: RUF009
    window: Box = Box(5, 18, 53, 46)  # noqa: RUF009
    text: Box | None = Box(5, 66, 53, 17.5)  # noqa: RUF009
    title_size: tuple[float, float] = (8, 4)  # the usual size, and the least
    text_size: tuple[float, float] = (3.9, 3)
    paper: Colour = WHITE
    ink: Colour = INK
    radius: float = 4
    title_align: Literal["left", "centre"] = "centre"

    def places(self, text: str) -> tuple[Box, Box | None]:
        """The window and the text panel."""
        if self.text is None:
            return self.window, None
        lines = -(-len(text) // _LETTERS_TO_A_LINE)
        wanted = lines * self.text_size[1] * 1.2 + 2
        more = max(0, min(wanted - self.text.h, self.window.h - _LEAST_WINDOW))
        panel = self.text._replace(y=self.text.y - more, h=self.text.h + more)
        return self.window._replace(h=self.window.h - more), panel

    def face(
        self, colour: Colour, name: str, picture: Iterable[Shape], text: str = "", flavour: str = ""
    ) -> Picture:
        """`picture` is drawn for the window that `places(text)` gives."""
        (size, least), panel = self.title_size, self.places(text)[1]
        shapes: list[Shape] = [
            Text(name, self.title, size, ink_on(colour), "title", self.title_align, min_size=least),
            *picture,
        ]
        if panel:
            size, least = self.text_size
            shapes.append(Rect(panel, self.paper, radius=self.radius * 0.75))
            shapes.append(Text(text, panel.inset(2, 0.5), size, self.ink, min_size=least))
        inside = over_flavour(shapes, _INSIDE, flavour, ink_on(colour))
        return Picture.of(CARD_W, CARD_H, Rect(CARD, colour, radius=self.radius), *inside)


def over_flavour(shapes: Sequence[Shape], area: Box, flavour: str, ink: Colour) -> Sequence[Shape]:
    """The shapes in `area` shrink towards its top, if there is a flavour line to go under them."""
    if not flavour:
        return shapes
    band, rest = area.cut_bottom(_FLAVOUR_HEIGHT)
    scale = rest.h / area.h
    at = (area.centre[0] * (1 - scale), area.y * (1 - scale))
    return Group(tuple(shapes), at, scale), Text(flavour, band, 3.1, ink, "italic", min_size=2.2)


def flavoured(text: str, flavour: str) -> str:
    """The text of a card's tip."""
    return "\n".join(filter(None, (text, flavour and f"“{flavour}”")))


def effect_rows(
    vocabulary: Vocabulary,
    effects: Sequence[Effect],
    holder: str,
    box: Box,
    ink: Colour,
    size: float,
) -> list[Shape]:
    return brief_rows([_starred(vocabulary, it, holder) for it in effects], box, ink, size)


def brief_rows(
    briefs: Sequence[tuple[str, str]], box: Box, ink: Colour, size: float
) -> list[Shape]:
    """Each as an icon with a few words. Where the words would not fit, icons alone."""
    if not briefs:
        return []
    if len(briefs) == 1 and box.h >= 4 * size:
        words, place = box.cut_bottom(2.5 * size if box.h >= 5.5 * size else 1.4 * size)
        icon, text = briefs[0]
        return [
            Sprite(icon, place.fit(1, 1).scaled(0.85), ink),
            Text(text, words, size, ink, "bold"),
        ]
    if box.h < len(briefs) * size * 1.2:
        columns = min(len(briefs), 4)
        cells = box.grid(columns, -(-len(briefs) // columns))
        return [
            Sprite(icon, cell.fit(1, 1).scaled(0.85), ink)
            for (icon, _), cell in zip(briefs, cells, strict=False)
        ]
    shapes: list[Shape] = []
    for (icon, text), row in zip(briefs, box.rows(len(briefs)), strict=True):
        place, words = row.cut_left(min(row.h, 1.5 * size), size * 0.2)
        shapes += [Sprite(icon, place.fit(1, 1), ink), Text(text, words, size, ink, "bold", "left")]
    return shapes


def _starred(vocabulary: Vocabulary, effect: Effect, holder: str) -> tuple[str, str]:
    """A star stands for a count or a condition, which the few words leave out."""
    icon, words = brief_of(vocabulary, effect, holder)
    is_starred = words.endswith("*")
    return icon, words + "*" * bool((effect.per or effect.when != ALWAYS) and not is_starred)
