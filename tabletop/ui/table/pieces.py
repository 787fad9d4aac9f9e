"""Internal. Items as stamps: with their shadows, and lit when they can be picked."""

from collections.abc import Collection, Iterable

import pygame

from tabletop.core.colour import Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect
from tabletop.core.table import Glow, Item, Palette, Pick
from tabletop.ui.canvas import Canvas, Stamp
from tabletop.ui.table.animator import Pose

_LIGHTS: dict[Glow, Colour] = {"move": "#46e08f", "attack": "#ff4b4b", "warn": "#ff9d2e"}
_LIFT = 5


def piece_stamps(
    canvas: Canvas,
    poses: Iterable[Pose],
    palette: Palette,
    offered: Collection[Pick] = (),
    picked: Collection[Pick] = (),
    hovered: str = "",
) -> list[Stamp]:
    stamps: list[Stamp] = []
    for pose in poses:
        item, box = pose.item, pose.box
        lit = item.pick in offered and item.glow != "none"
        light = _LIGHTS.get(item.glow, palette.accent)
        if item.picture is None:
            if lit:
                stamps.append(
                    canvas.stamp(
                        _light(item.box.w, item.box.h, light, item.key == hovered), item.box
                    )
                )
            continue
        chosen = item.pick in picked
        pointed = item.key == hovered and (item.pick in offered or item.peek is not None)
        if item.draggable and (chosen or pointed):
            box = box.moved(0, -_LIFT)
        stamps += _piece(
            canvas, pose._replace(box=box), light if lit or chosen else None, chosen or pointed
        )
    return stamps


def carried_stamps(canvas: Canvas, item: Item, box: Box, over_target: bool) -> list[Stamp]:
    """A card over a target turns faint, so that the preview under it can be seen."""
    if item.picture is None:
        return []
    surface = canvas.surface(item.picture, item.box)
    if over_target:
        return [canvas.centred(surface, box, 0.4)]
    return [canvas.shadow(surface, box, 10), canvas.centred(surface, box)]


def _piece(canvas: Canvas, pose: Pose, light: Colour | None, strong: bool) -> list[Stamp]:
    item, box, opacity = pose.item, pose.box, pose.opacity * pose.item.opacity
    assert item.picture
    surface = canvas.surface(item.picture, item.box, item.angle)
    if pose.turn or abs(box.w - item.box.w) + abs(box.h - item.box.h) > 0.5:
        return [canvas.centred(_in_motion(surface, pose), box, opacity)]
    stamps = [canvas.shadow(surface, box, 3, opacity)] if item.shadow else []
    if light:
        glow = canvas.glow(surface, light, 11 if strong else 7, 4 if strong else 3)
        stamps.append(canvas.centred(glow, box, opacity))
    return [*stamps, canvas.centred(canvas.lit(surface) if strong else surface, box, opacity)]


def _in_motion(surface: pygame.Surface, pose: Pose) -> pygame.Surface:
    zoom = pose.box.w / pose.item.box.w, pose.box.h / pose.item.box.h
    if pose.turn:
        return pygame.transform.rotozoom(surface, -pose.turn, zoom[0])
    return pygame.transform.smoothscale_by(surface, zoom)


def _light(w: float, h: float, colour: Colour, strong: bool) -> Picture:
    # Over a whole board, a wash would hide what the move is about.
    wash = (0.5 if strong else 0.28) if w * h < 150**2 else 0.05
    shape = Rect(Box(0, 0, w, h).inset(2.5), faded(colour, wash), colour, 4 if strong else 2.5, 9)
    return Picture.of(w, h, shape)
