"""Items as stamps: with their shadows, and lit when they can be picked."""

import math
from collections.abc import Collection, Iterable

import pygame

from tabletop.core.colour import Colour, darker, faded
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect
from tabletop.core.table import Glow, Item, Palette, Pick
from tabletop.ui.screens.table.animator import Pose
from tabletop.ui.toolkit.canvas import Canvas, Stamp

_LIGHTS: dict[Glow, Colour] = {"move": "#46e08f", "attack": "#ff4b4b", "warn": "#ff9d2e"}
_LIFT = 5
_DRAWING_A_FRAME = 0.004  # seconds


class Pieces:
    """Remembers each item's stamps, since few of them change from one frame to the next."""

    def __init__(self, canvas: Canvas, palette: Palette) -> None:
        self._canvas, self._palette = canvas, palette
        self._last: dict[str, tuple[tuple[Pose, bool, bool, bool], list[Stamp]]] = {}

    def stamps(
        self,
        poses: Iterable[Pose],
        offered: Collection[Pick] = (),
        picked: Collection[Pick] = (),
        hovered: str = "",
        hurried: bool = False,
    ) -> list[Stamp]:
        """A `hurried` frame is one of a motion. What it has no time to draw keeps its old look."""
        deadline = self._canvas.seconds_drawing + _DRAWING_A_FRAME if hurried else math.inf
        stamps: list[Stamp] = []
        last, self._last = self._last, {}
        for pose in poses:
            key, pick = pose.item.key, pose.item.pick
            state = pose, pick in offered, pick in picked, key == hovered
            known = last.get(key)
            if known is None or known[0] != state:
                looks_alike = known and known[0][0].item.picture == pose.item.picture
                if looks_alike or self._canvas.seconds_drawing < deadline:
                    known = state, self._made(*state)
            if known:
                self._last[key] = known
                stamps += known[1]
        return stamps

    def _made(self, pose: Pose, offered: bool, chosen: bool, hovered: bool) -> list[Stamp]:
        canvas, item = self._canvas, pose.item
        lit = offered and item.glow != "none"
        light = _LIGHTS.get(item.glow, self._palette.accent)
        if item.picture is None:
            w, h = item.box.w, item.box.h
            return [canvas.stamp(_light(w, h, light, hovered), item.box)] if lit else []
        strong = chosen or (hovered and (offered or bool(item.peek or item.browse)))
        if item.draggable and strong:
            pose = pose._replace(box=pose.box.moved(0, -_LIFT))
        return _piece(canvas, pose, light if lit or chosen else None, strong)


def carried_stamps(canvas: Canvas, item: Item, box: Box, over_target: bool) -> list[Stamp]:
    """A card over a target turns faint, so that the preview under it can be seen."""
    if item.picture is None:
        return []
    surface = canvas.surface(item.picture, item.box)
    if over_target:
        return [canvas.centred(surface, box, 0.4)]
    return [canvas.shadow(surface, box, 10), canvas.centred(surface, box)]


def gap_stamp(canvas: Canvas, box: Box, palette: Palette) -> Stamp:
    """Where in the hand a carried card would go."""
    bar = Rect(Box(0, 0, box.w, box.h).inset(0.5), palette.accent, darker(palette.accent), 1, 3)
    return canvas.stamp(Picture.of(box.w, box.h, bar), box)


def goal_stamp(canvas: Canvas, box: Box, is_reached: bool) -> Stamp:
    """Where a carried card goes."""
    return canvas.stamp(_light(box.w + 12, box.h + 12, _LIGHTS["move"], is_reached), box.inset(-6))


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
    box, width = Box(0, 0, w, h).inset(3), 4 if strong else 2.5
    # The dark edge shows it on a pale board to those who cannot see its hue.
    edge = Rect(box, faded(colour, wash), darker(colour, 0.55), width + 2, 9)
    return Picture.of(w, h, edge, Rect(box, None, colour, width - 0.5, 9))
