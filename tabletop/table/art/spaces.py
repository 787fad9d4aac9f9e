"""Each space of a board as the thing that it is, on a square of 100."""

from collections.abc import Iterator

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, as_ground, darker, faded, ink_on, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.memo import Memo
from tabletop.core.shapes import Ellipse, Group, Path, Rect, Shape, Text, disc, through
from tabletop.core.wording import folded, say
from tabletop.language.tree import Script
from tabletop.model.board import Board
from tabletop.model.inventory import NONE, SpaceKind
from tabletop.table.art.figures import (
    SQUARE,
    around,
    emblem,
    initials,
    pill,
    pill_width,
    seal,
)
from tabletop.table.art.icons import STEP_ICONS, Icon, icon_for, icon_named
from tabletop.table.art.palette import Colours, number_of
from tabletop.table.art.plan import HEX_H

_LARGEST_TYPE = 44  # on a space of 100. Where more would be needed, the words are left out
_TERRAIN = {"water", "tree", "grass", "fire", "snow", "mountain", "wheat"}  # tints its whole space
_PAD = "M0 0L-9-44C-62-34-56 45 0 45C56 45 62-34 9-44Z"

Shapes = tuple[Shape, ...]


class Spaces:
    def __init__(self, script: Script, board: Board, colours: Colours, folder: ArtFolder) -> None:
        self._inventory, self._kinds = script.inventory, script.inventory.space_kinds
        self._board, self._stuff = board, script.game.look.ground
        self._colours, self._folder = colours, folder
        self._icons = Memo(self._icon)
        self.is_chequered = any(map(_shade, self._kinds))

    def _icon(self, kind: SpaceKind) -> Icon | None:
        if kind.entry is None:
            return None
        found = icon_for(kind.entry.name, kind.entry.icon)
        found = found or next(filter(None, map(icon_named, sorted(kind.tags))), None)
        if kind.solid:
            return found or icon_named("rock")
        for step in kind.entry.effects:
            counter = self._inventory.counters.get(step.stat)
            named = counter and icon_for(counter.name, counter.entry and counter.entry.icon)
            found = found or named or icon_named(STEP_ICONS.get(step.do, ""))
        return found

    def _shows_owner(self, kind: SpaceKind) -> bool:
        """Not if it is an ordinary space, which has an owner only to say where pieces start."""
        return not any(it.term == kind.term and it.owner is None for it in self._kinds)

    def _fill(self, kind: SpaceKind, owner: int, space: int) -> Colour:
        colours, icon = self._colours, self._icons[kind]
        tile = colours.ground.tile
        if kind.entry and kind.entry.colour:
            return str(kind.entry.colour)
        if shade := _shade(kind):
            return colours.ground.dark if shade == "dark" else tile
        if owner != NONE:
            return mix(colours.seats[owner], colours.paper, 0.35)
        if kind.entry and (named := colours.named(kind.entry.name)):
            return lighter(named, 0.2)
        if kind.solid:
            return darker(colours.ground.base, 0.15)
        if icon and icon.name in _TERRAIN:
            return lighter(colours.hues[icon.hue], 0.35)
        if kind.entry and (kind.entry.effects or not icon) and self._stuff != "water":
            hue = colours.hues[icon.hue] if icon else colours.hue(number_of(kind.entry.name))
            return lighter(hue, 0.55)
        x, y = self._board.cells[space]
        steps = {"square": (x + y) % 2, "hex": (x - y // 2 - y) % 3}.get(self._board.shape, 0)
        return tile if self.is_chequered else mix(tile, colours.ground.base, 0.2 * steps)

    def _tile(self, fill: Colour, space: int, is_dark: bool) -> list[Shape]:
        edge, shape = darker(fill, 0.22), self._board.shape
        if shape == "hex":
            corners = through(around(SQUARE.centre, HEX_H / 2 - 4, 6), closed=True)
            return [Path(corners, fill, edge, 3)]
        if self.is_chequered and shape == "square":
            # The inlay tells a dark square in low ink too, where it has no colour.
            inlay = Rect(SQUARE.inset(9), None, darker(fill, 0.16), 2.5, 8)
            return [Rect(SQUARE.inset(-0.3), fill), *([inlay] if is_dark else [])]
        if self._stuff == "water":
            pad = (Path(_PAD, fill, darker(fill, 0.35), 3),)
            turn = number_of(str(space)) % 360
            shade = disc((51, 54), 46, faded(self._colours.line, 0.13))
            return [shade, Group(pad, SQUARE.centre, angle=turn)]
        if shape == "square":
            return [
                Rect(SQUARE.inset(3), edge, radius=13),
                Rect(Box(3, 3, 94, 90), fill, radius=13),
            ]
        rim = darker(fill, 0.6)
        return [disc((50, 52), 49, edge, rim, 3), Ellipse(Box(2.5, 3, 95, 91), fill)]

    def drawn(self, number: int, owner: int, space: int, least: float) -> tuple[Shapes, Shapes]:
        """Its tile, and what is on that. `space` is `NONE` for a sample of a kind."""
        kind = self._kinds[number]
        owner = owner if self._shows_owner(kind) else NONE
        fill = as_ground(self._fill(kind, owner, space))
        stands_alone = kind.solid and self._stuff == "water" and not kind.entry.colour
        face = list(self._face(kind, owner, fill, least)) if kind.entry else []
        numbers = self._numbers(kind, space, bool(face), fill, max(least, 24))
        tile = [] if stands_alone else self._tile(fill, space, _shade(kind) == "dark")
        return tuple(tile), (*face, *numbers)

    def _face(self, kind: SpaceKind, owner: int, fill: Colour, least: float) -> Iterator[Shape]:
        colours, entry, icon, size = self._colours, kind.entry, self._icons[kind], max(least, 21)
        named = colours.named(entry.name)
        if image := self._folder.image(entry.art, SQUARE.inset(8)):
            yield image
        elif owner != NONE and not (entry.icon or entry.effects):
            yield emblem(owner, SQUARE.inset(26), darker(fill, 0.45))
            return
        elif icon:
            yield icon.drawn(colours, SQUARE.inset(2 if kind.solid else 15), named)
        elif not _shade(kind) and size <= _LARGEST_TYPE:
            name = entry.name
            if max(map(len, name.split() or [""])) * size * 0.55 > 88 or len(name) * size > 330:
                name, size = initials(name), max(size, 36)
            yield Text(name, SQUARE.inset(4, 14), size, ink_on(fill), "title")
        if owner != NONE:
            yield seal(colours, owner).placed(Box(4, 62, 34, 34))

    def _numbers(
        self, kind: SpaceKind, space: int, has_face: bool, fill: Colour, size: float
    ) -> Iterator[Shape]:
        """Its place on a track, its properties, and what it gives."""
        if size > _LARGEST_TYPE:
            return
        colours, scales = self._colours, self._inventory.scales
        if space != NONE and not self._board.is_grid:
            name = self._board.name(space)
            if has_face:
                corner = pill_width(name, size) / 2 - 4, size * 0.4
                yield from pill(colours, name, corner, size, colours.paper)
            else:
                yield Text(name, SQUARE, max(size, 36), ink_on(fill), "title")
        texts = [*(scales[key].word(it) for key, it in kind.properties.items()), *_gains(kind)]
        for row, text in enumerate([it for it in texts if len(it) <= 4][:2]):
            at = 96 - pill_width(text, size) / 2, 96 - size * (0.65 + 1.35 * row)
            yield from pill(colours, text, at, size, colours.hues["gold"])


def _shade(kind: SpaceKind) -> str:
    """`dark` or `light`, for the squares of a chessboard."""
    words = set(folded(kind.term.one).split()) - {"square", "space"}
    shades = {"dark": "dark", "black": "dark", "light": "light", "white": "light"}
    return shades.get(words.pop(), "") if len(words) == 1 else ""


def _gains(kind: SpaceKind) -> list[str]:
    """What a space always adds to a counter, or takes from it."""
    signs = {"add": 1, "gain": 1, "subtract": -1, "pay": -1}
    return [
        say("{n:+}", n=signs[step.do] * (1 if step.amount is None else step.amount))
        for step in (kind.entry.effects if kind.entry else ())
        if step.do in signs and not (step.when or step.per or isinstance(step.amount, str))
    ]
