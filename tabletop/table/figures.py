"""Counters, marks and counts as a player reads them: a sign, a value and a label."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Shape, Text
from tabletop.core.table import MIN_TEXT
from tabletop.core.wording import capitalised, say
from tabletop.model.inventory import NONE, Counter, Sort
from tabletop.model.state import State
from tabletop.table.context import Outfit
from tabletop.table.packing import text_w

ROW_H, _LEAST_H = 27, 20
_GAP = 0.45  # of the height


class Figure(NamedTuple):
    icon: Picture | None
    value: str
    label: str
    label_first: bool = False  # as in "trump: hearts"

    @property
    def text(self) -> str:
        if self.label_first:
            return say("{label!c}: {value}", label=self.label, value=self.value)
        return capitalised(f"{self.value} {self.label}".strip())


def number(value: int) -> str:
    return say("{value:,}", value=value)


def figure_of(outfit: Outfit, state: State, counter: Counter, holder: int = 0) -> Figure | None:
    """None for a mark that is off, and for a counter that remembers nothing."""
    value, art, parts = outfit.count(state, counter, holder), outfit.art, outfit.parts
    icon = art.icon(counter.name)
    if counter.is_mark:
        return Figure(icon, "", counter.name) if value else None
    if counter.sort is Sort.NUMBER and not counter.scale:
        is_a_tally = counter.scope != "table"  # as in "3 coins", but "Pot 9"
        label = counter.term.one if value == 1 and is_a_tally else counter.name
        return Figure(icon, number(value), label, not is_a_tally)
    if counter.scale:
        sign, word = art.value(counter.scale, value), counter.scale.word(value)
        return Figure(sign or icon, capitalised(word), counter.name, True) if value else None
    if value == NONE:
        return None
    if counter.sort is Sort.SEAT:
        return Figure(art.seat(value).emblem, outfit.players[value].name, counter.name, True)
    if counter.sort is Sort.PLACE:
        return Figure(icon, outfit.story.place(value).worded(), counter.name, True)
    # A card out of sight is only a stand-in for the one that is remembered.
    is_hidden = value < parts.cards and not parts.sees(None, state.where[value])
    return Figure(
        icon, "a hidden card" if is_hidden else parts.kind(value).name, counter.name, True
    )


def figures_of(outfit: Outfit, state: State, holder: int, *scopes: str) -> list[Figure]:
    found = (figure_of(outfit, state, it, holder) for it in outfit.survey.counters(*scopes))
    return [it for it in found if it]


def _sizes(h: float) -> tuple[float, float]:
    """Of the value and of the label."""
    return h * 0.74, max(MIN_TEXT, h * 0.4)


def _share(figure: Figure) -> float:
    """A word is set smaller than a number."""
    return 0.8 if figure.value[-1:].isalpha() else 1


def figure_w(figure: Figure, h: float = ROW_H) -> float:
    large, small = _sizes(h)
    value = text_w(figure.value, large * _share(figure) * 1.04)
    return (
        h * bool(figure.icon)
        + value * bool(figure.value)
        + text_w(capitalised(figure.label), small)
    )


def flowed(
    figures: Sequence[Figure], w: float, h: float = ROW_H, gap: float = _GAP
) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    used = w
    for figure in figures:
        if used + figure_w(figure, h) > w:
            rows.append([])
            used = 0
        rows[-1].append(figure)
        used += figure_w(figure, h) + gap * h
    return rows


def row_w(row: Sequence[Figure], h: float) -> float:
    return sum(figure_w(it, h) + _GAP * h for it in row) - _GAP * h


def drawn(figure: Figure, box: Box, ink: Colour) -> Iterator[Shape]:
    large, small = _sizes(box.h)
    large, label_w = large * _share(figure), text_w(capitalised(figure.label), small)
    is_a_sign = figure.label_first and _share(figure) < 1  # of the value, such as a suit's
    if figure.icon and not is_a_sign:
        place, box = box.cut_left(box.h)
        yield figure.icon.placed(place.scaled(0.84))
    if figure.label_first:
        label, box = box.cut_left(min(label_w, box.w * 0.85))
        yield Text(
            capitalised(figure.label), label.moved(0, box.h * 0.04), small, ink, "text", "left"
        )
    if figure.icon and is_a_sign:
        place, box = box.cut_left(box.h)
        yield figure.icon.placed(place.scaled(0.84))
    if figure.value:
        value, box = box.cut_left(min(box.w, text_w(figure.value, large * 1.04)))
        size = max(large, MIN_TEXT)
        yield Text(figure.value, value, size, ink, "title", min_size=MIN_TEXT)
    if not figure.label_first and box.w > 6:
        yield Text(figure.label, box.moved(1, box.h * 0.04), small, ink, "text", "left")


def laid(
    figures: Sequence[Figure], room: Box, ink: Colour, most_h: float
) -> tuple[list[Shape], bool]:
    """As large as they fit, and whether all do."""
    heights = range(int(max(most_h, ROW_H)), _LEAST_H - 1, -1)
    fitting = (
        h
        for h in heights
        if len(rows := flowed(figures, room.w, h)) * h <= room.h + 1
        and all(row_w(row, h) <= room.w for row in rows)
    )
    h = next(fitting, heights[-1])
    rows = flowed(figures, room.w, h)
    shown, shapes = rows[: int((room.h + 1) // h)], list[Shape]()
    y = room.y + (room.h - h * len(shown)) / 2
    for at, row in enumerate(shown):
        x = room.x + max(0, room.w - row_w(row, h)) / 2
        for figure in row:
            shapes += drawn(figure, Box(x, y + at * h, min(room.w, figure_w(figure, h)), h), ink)
            x += figure_w(figure, h) + _GAP * h
    return shapes, len(shown) == len(rows)
