"""A seat's panel: its name, its colour and symbol, and whose turn it is."""

from tabletop.core.colour import darker, ink_on, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, STAND_IN, Palette, Player, SeatStyle

LIT_SHARE = 0.13  # of the seat's colour in its panel, in the seat's turn
_BOT_TAG_W = 28


def panel_ground(box: Box, style: SeatStyle, palette: Palette, active: bool) -> Rect:
    fill = mix(palette.panel, style.colour, LIT_SHARE) if active else palette.panel
    edge = style.colour if active else mix(palette.panel, style.colour, 0.3)
    return Rect(box.inset(1.5), fill, edge, 3 if active else 1.5, 13)


def name_ribbon(
    box: Box, style: SeatStyle, player: Player, palette: Palette, active: bool
) -> list[Shape]:
    """It takes the seat's colour in the seat's turn."""
    ground = style.colour if active else darker(palette.panel, 0.08 if palette.is_light else 0.5)
    ink = ink_on(style.colour) if active else palette.ink
    emblem, words = box.cut_left(box.h + 2, 3)
    # The tag says it instead, as the end of a long name is cut off.
    name = player.name.removesuffix(STAND_IN) if player.bot else player.name
    tag, words = words.inset(2, 0).cut_right(_BOT_TAG_W if player.bot else 0)
    shapes: list[Shape] = [
        Rect(box, ground, radius=box.h / 2),
        style.emblem.placed(emblem.scaled(1.1)),
        Text(name, words, 17, ink, "title", "left", min_size=MIN_TEXT),
    ]
    return [*shapes, Text("bot", tag, MIN_TEXT, ink, "text", "left")] if player.bot else shapes
