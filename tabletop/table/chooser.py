"""What is on offer but out of reach: numbers, words, options, and buried or shown cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, dist

from tabletop.core.colour import ink_on, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import MIN_TEXT, Item, Palette, Pick, Tip
from tabletop.core.wording import say
from tabletop.table.context import Moment
from tabletop.table.packing import ASPECT, text_w
from tabletop.table.plan import CHIP_H

_PAD, _GAP, _HEAD_H = 14, 8, 36
_LONG_LABEL = 24  # letters
_STEPS = 12  # across and down, between the spots that are tried for it


@dataclass(frozen=True, slots=True)
class Choice:
    pick: Pick | None
    label: str = ""
    icon: Picture | None = None
    tip: Tip | None = None
    card: int | None = None  # its kind; it is then shown in place of the label


def chip(
    moment: Moment,
    key: str,
    choice: Choice,
    box: Box,
    peek: tuple[str, str] | None = None,
    beside: Sequence[Choice] = (),
) -> Item:
    """It has the same type as those `beside` it."""
    is_on = choice.pick in moment.stage.offered
    is_long = any(len(it.label) >= _LONG_LABEL for it in (choice, *beside))
    look = choice.label, choice.icon, box.w, box.h, moment.outfit.palette, is_on, is_long
    picture = moment.outfit.cache(_chip, *look)
    return Item(key, box, picture, choice.pick, choice.tip, glow="none", shadow=is_on, peek=peek)


def _chip(
    label: str,
    icon: Picture | None,
    w: float,
    h: float,
    palette: Palette,
    is_on: bool,
    is_long: bool,
) -> Picture:
    fill = palette.accent if is_on else mix(palette.panel, palette.ink, 0.14)
    whole = Box(0, 0, w, h)
    place, words = whole.inset(5, 3).cut_left(min(h - 8, 44) if icon else 0)
    return Picture.of(
        w,
        h,
        Rect(whole, fill, radius=min(12, h / 3)),
        icon.placed(place) if icon else None,
        Text(
            label,
            words,
            17 if is_long else min(22, h * 0.46),
            ink_on(fill),
            "bold" if is_long else "title",
            min_size=MIN_TEXT,
        ),
    )


def chip_w(label: str, has_icon: bool = False) -> float:
    return max(CHIP_H + 4, text_w(label, 19) + 16 + 44 * has_icon)


def grid_of(count: int, w: float, room_w: float) -> tuple[int, int]:
    """Columns and rows, with rows of even length."""
    rows = ceil(count / max(1, (room_w + _GAP) // (w + _GAP)))
    return ceil(count / rows), rows


def cells_in(room: Box, count: int, columns: int, w: float, h: float) -> list[Box]:
    lines = [
        Box(room.x, room.y + at * (h + _GAP), room.w, h) for at in range(ceil(count / columns))
    ]
    return [
        cell
        for at, line in enumerate(lines)
        for cell in line.spread(min(columns, count - at * columns), w, _GAP)
    ]


def _cell(choices: Sequence[Choice], room: Box) -> tuple[float, float]:
    if any(it.card is not None for it in choices):
        sizes = range(int(min(360, room.h)), 139, -10)
        fitting = (
            h
            for h in sizes
            if grid_of(len(choices), h * ASPECT, room.w)[1] * (h + _GAP) - _GAP <= room.h
        )
        h = next(fitting, min(140, room.h))
        return h * ASPECT, h
    w = min(room.w, 420, max(chip_w(it.label, bool(it.icon)) for it in choices))
    h = 58 if len(choices) <= 8 else 46 if len(choices) <= 30 else CHIP_H - 4
    return max(w, h), h


def fits(choices: Sequence[Choice], room: Box) -> bool:
    """Whether they need only one page."""
    inner = room.inset(_PAD).cut_top(_HEAD_H)[1]
    w, h = _cell(choices, inner)
    return grid_of(len(choices), w, inner.w)[1] * (h + _GAP) - _GAP <= inner.h + 1


def frame_item(moment: Moment, key: str, frame: Box, title: str) -> Item:
    return Item(
        key,
        frame,
        moment.outfit.cache(_frame, frame.w, frame.h, title, moment.outfit.palette),
        shadow=True,
    )


def _frame(w: float, h: float, title: str, palette: Palette) -> Picture:
    ground = Rect(Box(0, 0, w, h).inset(1.5), palette.panel, palette.accent, 3, 18)
    words = Box(_PAD + 2, 7, w - 2 * _PAD - 70, _HEAD_H)
    return Picture.of(
        w, h, ground, Text(title, words, 18, palette.ink, "title", "left", min_size=MIN_TEXT)
    )


def corner_of(frame: Box) -> Box:
    return Box(frame.right - 76, frame.y + 9, 66, 32)


def chooser_items(
    moment: Moment, choices: Sequence[Choice], title: str, room: Box, put: Callable[[Box], Box]
) -> Iterator[Item]:
    """The first item is its frame, which `put` may move from the foot of the room."""
    inner = room.inset(_PAD).cut_top(_HEAD_H)[1]
    w, h = _cell(choices, inner)
    columns, rows = grid_of(len(choices), w, inner.w)
    is_paged = not fits(choices, room)
    for tens in (20, 10) if len(choices) > 20 else ():  # numbers are easiest to find in tens
        if tens * (w + _GAP) <= inner.w and ceil(len(choices) / tens) * (h + _GAP) <= inner.h:
            columns, rows = tens, ceil(len(choices) / tens)
    if is_paged:
        columns = int(max(1, (inner.w + _GAP) // (w + _GAP)))
        rows = int(max(1, (inner.h - CHIP_H) // (h + _GAP)))
    pages = ceil(len(choices) / (columns * rows))
    page = min(int(moment.stage.peeks.get("page") or 1), pages)
    shown = choices[(page - 1) * columns * rows :][: columns * rows]
    wide = max(columns * (w + _GAP) - _GAP, min(inner.w, max(280, text_w(title, 18) + 80)))
    tall = rows * (h + _GAP) - _GAP + is_paged * (CHIP_H + _GAP) + _HEAD_H + 2 * _PAD
    frame = Box(room.centre[0] - wide / 2 - _PAD, room.bottom - tall, wide + 2 * _PAD, tall)
    frame = put(frame)
    yield frame_item(moment, "chooser", frame, title)
    inner = frame.inset(_PAD).cut_top(_HEAD_H)[1]
    for at, (choice, box) in enumerate(
        zip(shown, cells_in(inner, len(shown), columns, w, h), strict=True)
    ):
        key = f"choice:{choice.pick or at}"
        if choice.card is None:
            yield chip(moment, key, choice, box, beside=shown)
        else:
            yield Item(
                key, box, moment.art.card(choice.card, w), choice.pick, choice.tip, shadow=True
            )
    if is_paged:
        back, on = inner.cut_bottom(CHIP_H)[0].spread(2, 120, _GAP)
        for key, box, to in (("back", back, (page - 2) % pages + 1), ("on", on, page % pages + 1)):
            label = say("‹ Page {to}" if key == "back" else "Page {to} ›", to=to)
            yield chip(moment, f"page:{key}", Choice(None, label), box, ("page", str(to)))


def clear_of(picked: Sequence[Box], room: Box, frame: Box) -> Box:
    if any(frame.contains(it.centre) or frame.contains((it.centre[0], it.bottom)) for it in picked):
        return frame._replace(y=room.y)
    return frame


def covering_least(worths: tuple[tuple[Box, float], ...], area: Box, frame: Box) -> Box:
    """`worths` has boxes, each with how much it matters. Of equal spots, the nearest is taken."""

    def cost(spot: Box) -> tuple[float, float]:
        hidden = sum(worth * _spoilt(it, spot) for it, worth in worths if overlap(spot, it))
        return round(hidden), dist(spot.centre, frame.centre)

    xs = [frame.x, *(area.x + (area.w - frame.w) * at / _STEPS for at in range(_STEPS + 1))]
    ys = [frame.y, *(area.y + (area.h - frame.h) * at / _STEPS for at in range(_STEPS + 1))]
    return min((frame._replace(x=x, y=y) for x in xs for y in ys), key=cost)


def _spoilt(box: Box, frame: Box) -> float:
    """The area covered, and a share of the whole, since a thing that is touched stops answering."""
    w = min(frame.right, box.right) - max(frame.x, box.x)
    h = min(frame.bottom, box.bottom) - max(frame.y, box.y)
    return w * h + box.w * box.h / 4


def overlap(one: Box, other: Box) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def covered(items: Sequence[Item], frame: Box) -> list[Item]:
    """What lies under a frame no longer answers to the pointer."""
    return [
        Item(it.key, it.box, it.picture, shadow=it.shadow, opacity=it.opacity)
        if overlap(it.box, frame)
        else it
        for it in items
    ]
