"""Pieces: discs, pawns, seeds and figures, with their owner, marks, counters and facing."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, as_ground, darker, faded, ink_on, lighter
from tabletop.core.geometry import Box
from tabletop.core.shapes import Ellipse, Group, Path, Picture, Shape, Text, disc
from tabletop.core.wording import folded
from tabletop.model.inventory import NONE, Inventory, ThingKind
from tabletop.table.art.figures import SQUARE, emblem, initials, pill, pill_width, seal
from tabletop.table.art.icons import Icon, icon_for
from tabletop.table.art.palette import Colours

# The forms that are drawn here, which `icon:` can name too.
FORMS = {
    **dict.fromkeys(("disc", "man", "checker", "counter", "chip", "marker"), "disc"),
    **dict.fromkeys(("pawn", "meeple", "runner", "worker", "racer"), "pawn"),
    **dict.fromkeys(("seed", "bean", "marble", "pebble", "bead", "stone"), "seed"),
    **dict.fromkeys(("cube", "block"), "cube"),
}
_PAWN = (
    "M50 5C72 5 76 32 61 41C63 58 82 68 82 85C82 99 18 99 18 85C18 68 37 58 39 41C24 32 28 5 50 5Z"
)
_POINTER = "M0-48L27-21C48 6 28 35 0 35C-28 35-48 6-27-21Z"
_SEED_HUES = ("teal", "orange", "white", "red", "sky", "yellow", "purple", "lime")


class Badge(NamedTuple):
    """A mark, or a counter with its value, that a thing wears."""

    icon: Picture
    text: str = ""


class Style(NamedTuple):
    form: str  # of `FORMS`, or "figure"
    icon: Icon | None
    letters: str  # where the rest does not tell it from another kind


def piece_styles(inventory: Inventory) -> dict[int, Style]:
    is_race = inventory.board is not None and not inventory.board.is_grid
    kinds = {at: it for at, it in enumerate(inventory.kinds) if it.form == "piece"}
    plain = {at: _style(kind, is_race) for at, kind in kinds.items()}
    styles = {}
    for at, kind in kinds.items():
        alike = [
            other.name
            for number, other in kinds.items()
            if (plain[number], other.entry.owned) == (plain[at], kind.entry.owned)
        ]
        is_token = plain[at].form == "disc" and not kind.entry.owned
        letters = _letters(kind.name, alike) if (alike[1:] or is_token) else ""
        styles[at] = plain[at]._replace(letters="" if kind.entry.art else letters)
    return styles


def _letters(name: str, alike: Sequence[str]) -> str:
    spellings = [
        (it[0].upper(), initials(it), it[:2].title(), (it[0] + it[-1]).title()) for it in alike
    ]
    for way in zip(*spellings, strict=True):
        if len(set(way)) == len(alike):
            return str(way[alike.index(name)])
    return f"{name[0].upper()}{alike.index(name) + 1}"


def _style(kind: ThingKind, is_race: bool) -> Style:
    entry = kind.entry
    form = FORMS.get(folded(entry.icon or kind.name).split(" ")[-1])
    if form == "seed" and entry.owned and not entry.icon:
        form = "disc"
    if not form and (icon := icon_for(kind.name, entry.icon)):
        return Style("figure", icon, "")
    return Style(form or ("pawn" if is_race and entry.owned else "disc"), None, "")


class Pieces:
    def __init__(self, inventory: Inventory, colours: Colours, folder: ArtFolder) -> None:
        self._kinds, self._colours, self._folder = inventory.kinds, colours, folder
        self.styles = piece_styles(inventory)

    def picture(
        self,
        number: int,
        owner: int,
        badges: tuple[Badge, ...],
        facing: int | None,
        least: float,
        copy: int,
    ) -> Picture:
        """`least` is the smallest type that can be read, in hundredths of its width."""
        colours, style = self._colours, self.styles[number]
        body = self._body(number, owner, least, copy)
        if facing is not None:
            fill = colours.paper if owner == NONE else colours.seats[owner]
            turned = Group((Path(_POINTER, fill, colours.line, 3.5),), SQUARE.centre, angle=facing)
            plate = disc(SQUARE.centre, 28, colours.paper)
            body = [turned, plate, Group(tuple(body), (21, 21), 0.58)]
        crowned = style.form == "disc" and not style.letters and facing is None
        return Picture.of(100, 100, *body, *worn(colours, badges, SQUARE, least, crowned))

    def _colour(self, number: int, owner: int, copy: int) -> Colour:
        colours, kind, style = self._colours, self._kinds[number], self.styles[number]
        if owner != NONE:
            return colours.seats[owner]
        if own := kind.entry.colour or colours.named(kind.name):
            return str(own)
        if style.form == "seed" and not style.letters:
            return colours.hues[_SEED_HUES[copy % len(_SEED_HUES)]]
        return colours.hues[style.icon.hue] if style.icon else colours.hue(number)

    def _body(self, number: int, owner: int, least: float, copy: int) -> list[Shape]:
        colours, style = self._colours, self.styles[number]
        colour, is_owned = self._colour(number, owner, copy), owner != NONE
        image = self._folder.image(self._kinds[number].entry.art, SQUARE.inset(18 * is_owned))
        sealed = [seal(colours, owner).placed(Box(62, 62, 38, 38))] if is_owned else []
        if image:
            return [*(_disc(colours, colour) if is_owned else ()), image, *sealed]
        if style.icon:
            shapes: list[Shape] = [style.icon.drawn(colours, SQUARE, colour)]
            if is_owned and not style.icon.takes_colour:
                shapes = [*_disc(colours, colour), style.icon.drawn(colours, Box(17, 13, 66, 66))]
            if style.letters and least <= 50:
                size = max(least, 24)
                at = pill_width(style.letters, size) / 2 + 2, 98 - size * 0.65
                shapes += pill(colours, style.letters, at, size, colours.paper)
            return [*shapes, *sealed]
        colour = as_ground(colour)
        draw, face = _FORMS[style.form]
        shapes = draw(colours, colour)
        if style.letters and least <= 60:
            size = max(least, face.h * 0.9)
            text = Text(style.letters, face.inset(-40, 0), size, ink_on(colour), "title")
            return [*shapes, text, *sealed]
        if colours.emblems:
            return [*shapes, *sealed]
        return [*shapes, emblem(owner, face, faded(ink_on(colour), 0.8))] if is_owned else shapes


def worn(
    colours: Colours, badges: Sequence[Badge], box: Box, least: float, middle: bool = False
) -> list[Shape]:
    """Marks along the top of a box, or the first in its `middle`, and counters down its left."""
    shapes: list[Shape] = []
    marks = [it for it in badges if not it.text]
    if middle and marks:
        shapes.append(marks.pop(0).icon.placed(box.scaled(0.66).moved(0, -box.h * 0.06)))
    side = box.w * 0.42
    for at, mark in enumerate(marks):
        left = box.right - side - at * min(side, (box.w - side) / max(len(marks) - 1, 1))
        shapes.append(mark.icon.placed(Box(left, box.y, side, side)))
    size = max(least, box.w * 0.24)
    counters = [it for it in badges if it.text]
    for at, badge in enumerate(counters[: int(box.h / (size * 1.4)) if size < box.w * 0.6 else 0]):
        w, y = pill_width(badge.text, size), box.bottom - size * (0.72 + 1.4 * at)
        shapes += pill(colours, badge.text, (box.x + w / 2 + 2, y), size, colours.paper)
        if counters[1:]:
            shapes.append(badge.icon.placed(Box(box.x + w, y - size / 2, size, size)))
    return shapes


def _disc(colours: Colours, colour: Colour) -> list[Shape]:
    return [
        disc((50, 53), 44, darker(colour, 0.4), colours.line, 3.5),
        Ellipse(Box(6, 4, 88, 85), colour, colours.line, 3.5),
        Ellipse(Box(17, 15, 66, 63), lighter(colour, 0.12), darker(colour, 0.22), 3),
        Path("M14 38Q20 16 42 11", None, faded(colours.shine, 0.6), 3.5),
    ]


def pawn(colours: Colours, colour: Colour) -> list[Shape]:
    return [
        Path(_PAWN, colour, colours.shine, 9),
        Path(_PAWN, colour, colours.line, 4),
        Path("M38 22Q40 13 49 12", None, faded(colours.shine, 0.7), 4),
        Path("M39 42Q50 47 61 42", None, darker(colour), 3),
    ]


def _seed(colours: Colours, colour: Colour) -> list[Shape]:
    return [
        disc((52, 54), 45, colours.shadow),
        disc((49, 48), 43, darker(colour, 0.25), darker(colour, 0.6), 5),
        disc((46, 44), 35, colour),
        Ellipse(Box(26, 20, 26, 19), faded(colours.shine, 0.75)),
    ]


def _cube(colours: Colours, colour: Colour) -> list[Shape]:
    return [
        Path("M8 28L28 8L92 8L72 28Z", lighter(colour), colours.line, 4),
        Path("M72 28L92 8L92 72L72 92Z", darker(colour), colours.line, 4),
        Path("M8 28L72 28L72 92L8 92Z", colour, colours.line, 4),
    ]


# How each form is drawn, and where it bears an emblem or letters.
_FORMS = {
    "disc": (_disc, Box(31, 27, 38, 38)),
    "pawn": (pawn, Box(34, 56, 32, 32)),
    "seed": (_seed, Box(29, 28, 40, 40)),
    "cube": (_cube, Box(20, 40, 40, 40)),
}
