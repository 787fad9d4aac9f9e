"""The controls of every scene. A scene builds them afresh whenever it changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from tabletop.core.colour import Colour, darker, faded, ink_on, mix
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Face, Picture, Rect, Shape, Sprite, Text, disc
from tabletop.render.lettering import text_width
from tabletop.ui.toolkit import theme

T = TypeVar("T")
Action = Callable[[], object]
_BUTTON_TEXT = 18
_ICON = 20


class Edit(NamedTuple):
    text: str
    change: Callable[[str], object]
    most_letters: int


@dataclass(frozen=True)
class Widget:
    box: Box
    picture: Picture | None = None  # stretched over the box
    key: str = ""  # an id, never its label: hover, focus and tests find it by this
    action: Action | None = None  # on a click, Enter or Space
    slide: Callable[[Point], object] | None = None  # while the pointer is held down on it
    edit: Edit | None = None  # makes it a text field
    default: bool = False  # has the focus until the user moves it
    shadow: bool = False
    lights: bool = True  # and lifts, under the pointer, if it has an action
    clip: Box | None = None
    clickable: bool = True  # False for what only the keyboard reaches this way

    @property
    def focusable(self) -> bool:
        return bool(self.action or self.edit)


def drawn(box: Box, *shapes: Shape | None, shadow: bool = False) -> Widget:
    """Shapes whose origin is the box's top left."""
    return Widget(box, Picture.of(box.w, box.h, *shapes), shadow=shadow)


def local(box: Box) -> Box:
    return Box(0, 0, box.w, box.h)


def icon(name: str, box: Box, colour: Colour) -> Sprite:
    return Sprite(f"icons/{name}", box, colour)


def panel(box: Box, colour: Colour = theme.PAPER, radius: float = 18) -> Widget:
    return drawn(box, Rect(local(box), colour, radius=radius), shadow=True)


def label(
    text: str,
    box: Box,
    size: float = 17,
    colour: Colour = theme.INK,
    face: Face = "text",
    align: Literal["left", "centre", "right"] = "left",
    valign: Literal["top", "middle", "bottom"] = "middle",
) -> Widget:
    # The margin keeps accents and descenders from being cut off.
    inner = local(box).moved(4, 4)
    return drawn(box.inset(-4), Text(text, inner, size, colour, face, align, valign, min(size, 14)))


def button_width(text: str, with_icon: bool = False) -> float:
    return text_width(text, "title", _BUTTON_TEXT) + 28 + (_ICON + 8) * with_icon


def button(
    key: str,
    text: str,
    box: Box,
    action: Action | None,
    colour: Colour = theme.PAPER_SHADE,
    *,
    symbol: str = "",
    default: bool = False,
) -> Widget:
    """Faint without an action. `symbol` names one of sprites/icons."""
    ink = ink_on(colour) if action else faded(ink_on(colour), 0.45)
    top = Box(0, 0, box.w, box.h - 3)
    shapes: list[Shape] = (
        [
            Rect(local(box), darker(colour, 0.28), radius=12),
            Rect(top, colour, radius=12),
        ]
        if action
        else [Rect(local(box), faded(colour, 0.5), radius=12)]
    )
    icon_w = (_ICON + 7 * bool(text)) * bool(symbol)
    text_w = min(text_width(text, "title", _BUTTON_TEXT), box.w - 14 - icon_w) * bool(text)
    icon_box, text_box = Box.around(top.centre, icon_w + text_w, top.h).cut_left(icon_w)
    if symbol:
        shapes.append(
            icon(symbol, icon_box._replace(w=_ICON), ink if action else mix(colour, ink, 0.45))
        )
    if text:
        shapes.append(Text(text, text_box, _BUTTON_TEXT, ink, "title", min_size=14))
    return Widget(box, Picture.of(box.w, box.h, *shapes), key, action, default=default)


def primary(key: str, text: str, box: Box, action: Action | None, symbol: str = "") -> Widget:
    return button(key, text, box, action, theme.ACCENT, symbol=symbol, default=True)


def heading(title: str, area: Box, back: Action) -> tuple[list[Widget], Box]:
    """A menu's Back button and title, and the room left under them."""
    top, rest = area.inset(theme.MARGIN, 20).cut_top(theme.CONTROL, 18)
    left, right = top.cut_left(112, 20)
    return [
        button("back", "Back", left, back, theme.GROUND_LIGHT, symbol="back"),
        label(title, right, 32, theme.ON_GROUND, "title"),
    ], rest


def switch(key: str, text: str, box: Box, on: bool, change: Callable[[bool], object]) -> Widget:
    words, end = local(box).cut_left(box.w - 68, 8)
    track = Box.around(end.centre, 58, 30)
    knob = (track.right - 15 if on else track.x + 15, track.centre[1])
    picture = Picture.of(
        box.w,
        box.h,
        Text(text, words, 17, theme.INK, "bold", "left", min_size=14),
        Rect(track, theme.TEAL if on else "#8d9094", radius=15),
        disc(knob, 12, "#ffffff"),
        icon(
            "check" if on else "close", Box.around(knob, 15, 15), theme.TEAL if on else theme.MUTED
        ),
    )
    return Widget(box, picture, key, lambda: change(not on))


def stepper(
    key: str,
    shown: str,
    box: Box,
    down: Action | None,
    up: Action | None,
    symbols: tuple[str, str] = ("minus", "plus"),
) -> list[Widget]:
    left, rest = box.cut_left(box.h, 4)
    right, middle = rest.cut_right(box.h, 4)
    return [
        button(f"{key}:down", "", left, down, symbol=symbols[0]),
        label(shown, middle, 18, face="title", align="centre"),
        button(f"{key}:up", "", right, up, symbol=symbols[1]),
    ]


def cycler(
    key: str, options: Sequence[tuple[T, str]], chosen: T, box: Box, change: Callable[[T], object]
) -> list[Widget]:
    """One of many values at a time, between two arrows."""
    values = [value for value, _ in options]
    index = values.index(chosen)

    def turn(by: int) -> Action | None:
        return (lambda: change(values[(index + by) % len(values)])) if len(values) > 1 else None

    return stepper(key, options[index][1], box, turn(-1), turn(1), ("back", "next"))


def choices(
    key: str, options: Sequence[tuple[T, str]], chosen: T, box: Box, change: Callable[[T], object]
) -> list[Widget]:
    """A few values side by side. Each has the key `key:value`."""

    def option(value: T, text: str, place: Box) -> Widget:
        colour = theme.TEAL if value == chosen else theme.PAPER_SHADE
        return button(f"{key}:{value}", text, place, lambda: change(value), colour)

    places = box.columns(len(options), 6)
    return [option(*entry, place) for entry, place in zip(options, places, strict=True)]


def field(
    key: str,
    text: str,
    box: Box,
    change: Callable[[str], object],
    default: bool = False,
    most_letters: int = 40,
) -> Widget:
    """The scene draws its text, since only it knows of the caret."""
    frame = Rect(local(box).inset(1), "#ffffff", "#b3a890", 1.5, 10)
    return Widget(
        box,
        Picture.of(box.w, box.h, frame),
        key,
        edit=Edit(text, change, most_letters),
        default=default,
    )
