"""The bar over the table: the menu, the prompt and the buttons."""

from collections.abc import Collection, Iterator, Sequence

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import Palette
from tabletop.render.lettering import text_width
from tabletop.ui.toolkit.enlarging import smallest_text
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.widgets import Widget, button, button_width, drawn, local

HEIGHT = 56


def bar(
    area: Box,
    palette: Palette,
    menu: Entry,
    offers: Sequence[Entry],
    tools: Sequence[Entry],
    dimmed: Collection[str],
    is_wide: bool,
) -> tuple[list[Widget], Box]:
    """`offers` are the game's own buttons. Also gives the room that is left for the prompt."""
    whole = area.cut_top(HEIGHT)[0]
    quiet = mix(palette.panel, palette.ink, 0.13)
    edge = Rect(Box(0, HEIGHT - 2, whole.w, 2), mix(palette.panel, palette.accent, 0.5))
    place, room = whole.inset(8).cut_left(button_width(menu.text, True) - 8, 14)
    widgets = [button(menu.key, menu.text, place, menu.action, quiet, symbol=menu.symbol)]
    for tool in reversed(tools):
        is_a_switch = tool.symbol in ("ticked", "unticked")  # a bare box would say nothing
        text = "" if (is_wide or len(offers) > 2) and not is_a_switch else tool.text
        place, room = room.cut_right(button_width(text, True) - 10, 6)
        widgets.insert(
            1,
            button(tool.key, text, place, tool.action, quiet, symbol=tool.symbol),
        )
    room = room.cut_right(10)[1]
    for tool in reversed(offers):
        place, room = room.cut_right(min(230, max(90, button_width(tool.text))), 8)
        fill = quiet if tool.key in dimmed else palette.accent
        widgets.insert(0, button(tool.key, tool.text, place, tool.action, fill))
    return [drawn(whole, Rect(local(whole), palette.panel), edge), *widgets], room


def prompt(
    box: Box, text: str, palette: Palette, emblem: Picture | None, tag: str, text_size: float
) -> Iterator[Widget]:
    box = box.inset(0, -6)
    if emblem:
        place, box = box.cut_left(38, 10)
        yield Widget(place.fit(1, 1), emblem)
    if tag:
        size = max(15, smallest_text(text_size))
        place, box = box.cut_left(text_width(tag, "bold", size) + 20, 10)
        pill = Box.around(local(place).centre, place.w - 2, size + 11)
        outline = Rect(pill, None, palette.accent, 2, pill.h / 2)
        yield drawn(place, outline, Text(tag, pill, size, palette.ink, "bold"))
    yield drawn(
        box, Text(text, local(box), 19 * text_size, palette.ink, "bold", "left", min_size=14)
    )
