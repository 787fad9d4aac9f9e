"""The choices on the Print screen."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.printing.page import CARD_WIDTHS, MAX_BLEED, MAX_OFFSET, Options
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.widgets import Widget, choices, label, stepper, switch

_ROW = 38
_GAP = 5
_CONTROL_WIDTH = 176


def form(
    edition: Edition,
    options: Options,
    has_cards: bool,
    box: Box,
    change: Callable[[Options], object],
) -> Iterator[Widget]:
    """From the top of `box` down, and maybe past its bottom."""
    rows = (Box(box.x, box.y + index * (_ROW + _GAP), box.w, _ROW) for index in count())

    def setter(name: str) -> Callable[[Any], object]:
        return lambda value: change(replace(options, **{name: value}))

    def include(name: str, wanted: bool) -> None:
        chosen = {*options.expansions, name} if wanted else {*options.expansions} - {name}
        setter("expansions")(
            tuple(each.id for each in edition.game.expansions if each.id in chosen)
        )

    inks = ((False, "Colour"), (True, "Low ink"))
    yield from choices("low-ink", inks, options.low_ink, next(rows), setter("low_ink"))
    papers = (("a4", "A4"), ("letter", "Letter"))
    yield from choices("paper", papers, options.paper, next(rows), setter("paper"))
    for expansion in edition.expansions:
        included = expansion.id in options.expansions
        yield switch(
            f"expansion:{expansion.id}",
            expansion.title,
            next(rows),
            included,
            partial(include, expansion.id),
        )
    if edition.version:
        yield switch(
            "changed",
            "Only what changed",
            next(rows),
            options.changed,
            setter("changed"),
        )
    if not has_cards:
        return
    yield from _length(
        "card-width",
        "Card width",
        next(rows),
        options.card_width,
        CARD_WIDTHS,
        1,
        setter("card_width"),
    )
    yield from _length(
        "bleed", "Bleed", next(rows), options.bleed, (0, MAX_BLEED), 1, setter("bleed")
    )
    yield _note("Spare colour around each card, for stray cuts.", next(rows))
    yield switch("backs", "Card backs (two-sided)", next(rows), options.backs, setter("backs"))
    if options.backs:
        (x, y), move, limits = options.offset, setter("offset"), (-MAX_OFFSET, MAX_OFFSET)
        yield from _length(
            "backs-right", "Move backs right", next(rows), x, limits, 0.5, lambda to: move((to, y))
        )
        yield from _length(
            "backs-down", "Move backs down", next(rows), y, limits, 0.5, lambda to: move((x, to))
        )
        yield _note("For a printer whose backs miss their fronts.", next(rows))


def _note(text: str, box: Box) -> Widget:
    return label(text, box, 15, theme.MUTED, valign="top")


def _length(
    key: str,
    name: str,
    box: Box,
    value: float,
    limits: tuple[float, float],
    step: float,
    change: Callable[[float], object],
) -> Iterator[Widget]:
    control, words = box.cut_right(_CONTROL_WIDTH, 8)
    down, up = (
        partial(change, to) if limits[0] <= to <= limits[1] else None
        for to in (value - step, value + step)
    )
    yield label(name, words, face="bold")
    yield from stepper(key, f"{value:g} mm".replace("-", "−"), control, down, up)
