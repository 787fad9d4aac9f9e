"""The card that explains an item, and where it hides least."""

from collections.abc import Iterable, Sequence

from tabletop.core.geometry import Box
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import Item, Tip
from tabletop.render.lettering import text_height, text_width
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.scene import Host

_PADDING = 14
_LARGEST_PICTURE = Box(0, 0, 330, 270)
_ICON = Box(0, 0, 72, 72)


def tip_stamps(
    app: Host, cache: Cache, item: Item, area: Box, keep_clear: Sequence[Box]
) -> list[Stamp]:
    assert item.tip
    picture = cache(_picture, item.tip, app.settings.text_size)
    box = beside(item.box, picture.w, picture.h, area, keep_clear)
    surface = app.canvas.surface(picture, box)
    return [app.canvas.shadow(surface, box, 8), app.canvas.centred(surface, box)]


def _picture(tip: Tip, text_size: float) -> Picture:
    size, title_size = 16 * text_size, 19 * text_size
    wanted = max(
        text_width(tip.title, "title", title_size),
        *(text_width(line, "text", size) for line in tip.text.split("\n")),
    )
    w = min(wanted + 2, (230 if tip.picture else 310) * text_size)
    title = Box(0, 0, w, text_height(tip.title, "title", title_size, w))
    text_h = min(520, text_height(tip.text, "text", size, w)) if tip.text else -5
    art = (
        (_ICON if tip.is_icon else _LARGEST_PICTURE).fit(tip.picture.w, tip.picture.h)
        if tip.picture
        else Box(0, 0, -_PADDING, 0)
    )
    frame = Box(0, 0, art.w + w + 3 * _PADDING, max(art.h, title.h + 5 + text_h) + 2 * _PADDING)
    title = title.moved(art.w + 2 * _PADDING, _PADDING)
    text = Box(title.x, title.bottom + 5, w, text_h)
    return Picture.of(
        frame.w,
        frame.h,
        Rect(frame.inset(1), theme.PAPER, "#b3a890", 1.5, 14),
        tip.picture.placed(Box(_PADDING, _PADDING, art.w, art.h)) if tip.picture else None,
        Text(tip.title, title, title_size, theme.INK, "title", "left", "top"),
        Text(tip.text, text, size, theme.INK, "text", "left", "top", 14) if tip.text else None,
    )


def beside(anchor: Box, w: float, h: float, area: Box, keep_clear: Sequence[Box]) -> Box:
    x, y = anchor.centre
    dx, dy = (anchor.w + w) / 2 + 12, (anchor.h + h) / 2 + 12
    sides = ((x, y - dy), (x + dx, y), (x - dx, y), (x, y + dy), (x + dx, y - dy), (x - dx, y - dy))
    places = (Box.around(centre, w, h).kept_inside(area.inset(8)) for centre in sides)
    return least_covering(places, [anchor] * 10 + list(keep_clear))


def least_covering(places: Iterable[Box], keep_clear: Sequence[Box]) -> Box:
    return min(places, key=lambda place: round(sum(covered(box, place) for box in keep_clear), 2))


def covered(box: Box, by: Box) -> float:
    """The share of `box` that is hidden."""
    w = min(box.right, by.right) - max(box.x, by.x)
    h = min(box.bottom, by.bottom) - max(box.y, by.y)
    return w * h / (box.w * box.h) if w > 0 and h > 0 else 0
