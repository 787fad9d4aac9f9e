"""A list of choices that drops from a button."""

import pathlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from tabletop.core.colour import Colour, ink_on
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Path, Picture, Rect, Shape, Sprite, Text, through
from tabletop.render.lettering import text_height, text_width
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Action, Widget, drawn, icon, label, local

EDGE = "#b3a890"
_SIZE, _DETAIL_SIZE = 17, 14
_ROW, _PADDING, _MARK = 36, 8, 30
_WIDEST, _SHORT = 460, 90  # choices no wider than the second lie in a grid
_MOST_IN_A_LIST = 11
_LIT = "#dcefee"


class Option(NamedTuple):
    key: str
    text: str
    action: Action | None  # runs once the list has closed
    detail: str = ""
    is_chosen: bool = False
    symbol: str = ""  # one of sprites/icons, or any sprite by its whole name
    swatch: Colour | None = None


def chevron(centre: Point, colour: Colour) -> Shape:
    x, y = centre
    return Path(through([(x - 4.5, y - 2), (x, y + 2.5), (x + 4.5, y - 2)]), None, colour, 2)


def dropdown(
    app: Host, key: str, text: str, box: Box, options: Callable[[], Sequence[Option]]
) -> Widget:
    """Looks like a field. The options are worked out only when it is opened."""
    arrow, words = local(box).inset(12, 0).cut_right(12, 6)
    picture = Picture.of(
        box.w,
        box.h,
        Rect(local(box).inset(1), "#ffffff", EDGE, 1.5, 10),
        Text(text, words, 18, theme.INK, "bold", "left", min_size=14),
        chevron(arrow.centre, theme.TEAL),
    )
    return Widget(box, picture, key, lambda: drop(app, key, options()))


def drop(app: Host, key: str, options: Sequence[Option], title: str = "") -> None:
    """Opens the list at the widget that has this key."""
    boxes = (widget.box for widget in app.scene.widgets if widget.key == key)
    anchor = next(boxes, Box.around(app.canvas.area.centre, 0, 0))
    app.push(DropdownScene(app, anchor, options, title))


class DropdownScene(Scene):
    """Each choice has the key `option:key`. A letter or a digit jumps to the next that it opens."""

    overlay = True

    def __init__(self, app: Host, anchor: Box, options: Sequence[Option], title: str) -> None:
        super().__init__(app)
        self._anchor, self._options, self._title = anchor, options, title
        self._below = app.scene
        self._frame = anchor
        self._list = self.scroller()
        self._has_opened = False
        self._pointed = ""

    def stamps(self) -> list[Stamp]:
        return [*(self._below.stamps() if self._below.overlay else ()), *self.widget_stamps()]

    def on_drop(self, file: pathlib.Path) -> bool:
        """Some menus ask for a file to be dropped, which is meant for the screen below."""
        self.app.pop()
        return self._below.on_drop(file)

    def on_press(self, point: Point) -> None:
        if self._frame.contains(point):
            super().on_press(point)
        else:
            self.app.pop()

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        widget = self.widget_at(point)
        if (key := widget.key if widget else "") != self._pointed:
            self._pointed = key
            self.refresh()

    def on_key(self, key: int, modifiers: int) -> None:
        letter = chr(key) if pygame.K_0 <= key <= pygame.K_z else None
        keys = [
            f"option:{each.key}"
            for each in self._options
            if letter and each.action and each.text.lower().startswith(letter)
        ]
        if not keys:
            super().on_key(key, modifiers)
            return
        at = keys.index(self.focus_key) + 1 if self.focus_key in keys else 0
        self._give_focus(next(it for it in self.widgets if it.key == keys[at % len(keys)]))

    def build(self, area: Box) -> Iterator[Widget]:
        across, cell_w = self._columns()
        title_h = 0.0
        if self._title:
            title_h = text_height(self._title, "bold", 15, across * cell_w - 16) + 14
        rows = [self._options[at : at + across] for at in range(0, len(self._options), across)]
        if cell_w > _SHORT:  # words are read down each column
            rows = [self._options[at :: len(rows)] for at in range(len(rows))]
        heights = [max(_height(each, cell_w) for each in row) for row in rows]
        wanted = sum(heights) + title_h + 2 * _PADDING
        frame = self._frame = self._placed(area.inset(10), across * cell_w + 2 * _PADDING, wanted)
        title, viewport = frame.inset(_PADDING).cut_top(title_h)
        yield drawn(frame, Rect(local(frame).inset(1), "#ffffff", EDGE, 1.5, 12), shadow=True)
        if self._title:
            yield label(self._title, title.inset(8, 0), 15, theme.MUTED, "bold")
        usual = next((each for each in self._options if each.is_chosen and each.action), None)
        usual = usual or next((each for each in self._options if each.action), None)
        widgets, y = [], viewport.y
        for row, height in zip(rows, heights, strict=True):
            for index, option in enumerate(row):
                box = Box(viewport.x + index * cell_w, y, cell_w, height)
                widgets.append(self._choice(option, box, option is usual, cell_w <= _SHORT))
                if option is usual and not self._has_opened:
                    self._list.offset = box.centre[1] - viewport.centre[1]
            y += height
        self._has_opened = True
        if cell_w > _SHORT:
            widgets.sort(key=lambda widget: widget.box.x)
        yield from self._list.wrap("options", widgets, viewport.inset(0, -1))

    def _columns(self) -> tuple[int, float]:
        count = len(self._options)
        widest = max((text_width(each.text, "bold", _SIZE) for each in self._options), default=0)
        details = [text_width(it.detail, "text", _DETAIL_SIZE) for it in self._options if it.detail]
        is_plain = not any(it.detail or it.symbol or it.swatch for it in self._options)
        if count > 5 and widest + 20 <= _SHORT and is_plain:
            return 5 if count <= 40 else 10, max(44, widest + 20)
        across = min(2, count // 8 + 1) if details else min(4, count // _MOST_IN_A_LIST + 1)
        least = max(self._anchor.w - 2 * _PADDING, 200 if self._title else 120) / across
        least = max(least, _SHORT + 1)
        return across, min(_WIDEST / across**0.5, max(least, max([widest, *details]) + _MARK + 20))

    def _placed(self, room: Box, w: float, h: float) -> Box:
        anchor = self._anchor
        if h > room.h:
            w, h = w + BAR - _PADDING, room.h
        if anchor.bottom + 4 + h <= room.bottom or anchor.y - 4 - h < room.y:
            return Box(anchor.x, anchor.bottom + 4, w, h).kept_inside(room)
        return Box(anchor.x, anchor.y - 4 - h, w, h).kept_inside(room)

    def _choice(self, option: Option, box: Box, is_usual: bool, is_short: bool) -> Widget:
        key, whole = f"option:{option.key}", local(box)
        ink = theme.INK if option.action else theme.MUTED
        shapes: list[Shape] = []
        if option.is_chosen or key == self._pointed:
            shapes.append(Rect(whole.inset(1), _LIT, radius=8))
        if is_short:
            if option.is_chosen:
                shapes.append(Rect(whole.inset(1), theme.TEAL, radius=8))
            ink = ink_on(theme.TEAL) if option.is_chosen else ink
            shapes.append(Text(option.text, whole, _SIZE, ink, "bold"))
        else:
            mark, words = whole.inset(6, 0).cut_left(_MARK)
            name, detail = words.cut_top(_ROW if not option.detail else _ROW - 2, -6)
            place = Box(mark.x + 2, name.centre[1] - 9, 18, 18)
            if option.swatch:
                shapes.append(Rect(place.inset(-2), option.swatch, theme.MUTED, 1, 5))
            if symbol := "check" if option.is_chosen else option.symbol:
                tint = ink_on(option.swatch) if option.swatch else theme.TEAL
                shapes.append(
                    Sprite(symbol, place.inset(-2), tint)
                    if "/" in symbol
                    else icon(symbol, place, tint)
                )
            shapes.append(Text(option.text, name, _SIZE, ink, "bold", "left", min_size=14))
            if option.detail:
                shapes.append(
                    Text(option.detail, detail, _DETAIL_SIZE, theme.MUTED, "text", "left", "top")
                )
        action = partial(self._choose, option.action) if option.action else None
        picture = Picture.of(box.w, box.h, *shapes)
        return Widget(box, picture, key, action, default=is_usual, lights=False)

    def _choose(self, action: Action) -> None:
        self.app.pop()
        action()


def _height(option: Option, width: float) -> float:
    if not option.detail:
        return _ROW
    return _ROW - 1 + text_height(option.detail, "text", _DETAIL_SIZE, width - _MARK - 12)
