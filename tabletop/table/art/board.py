"""A board as a place: its frame, its ground, its road, and each space as the thing that it is."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, darker, faded, ink_on, lighter, mix
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Ellipse, Group, Path, Picture, Rect, Shape, Text, disc, through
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
    star,
)
from tabletop.table.art.icons import ICONS, STEP_ICONS, Icon, icon_for, icon_named
from tabletop.table.art.palette import Colours, as_ground, number_of
from tabletop.table.art.plan import CELL, HEX_H, RIM, plan_of

_LARGEST_TYPE = 44  # on a space of 100. Where more would be needed, the words are left out
_TERRAIN = {"water", "tree", "grass", "fire", "snow", "mountain", "wheat"}  # tints its whole space
_PAD = "M0 0L-9-44C-62-34-56 45 0 45C56 45 62-34 9-44Z"
_DECOR = {
    "water": "M-16 0Q-8-7 0 0Q8 7 16 0",
    "grass": "M-8 6L-12-5M0 6L0-9M8 6L12-5",
    "sand": "M-14 3Q-4-6 6 0M2 8Q9 3 15 6",
    "stone": "M-12-6L-2 0L-4 9M-2 0L11-3",
    "snow": "M-7 0L7 0M-4-6L4 6M4-6L-4 6",
    "wood": "",
}


class BoardPainter:
    def __init__(self, script: Script, board: Board, colours: Colours, folder: ArtFolder) -> None:
        inventory, ground = script.inventory, script.game.look.ground
        self._icon_of_game = icon_for(script.game.title, script.game.look.icon)
        self._inventory, self._board, self._kinds = inventory, board, inventory.space_kinds
        self._stuff, self._colours, self._folder = ground, colours, folder
        self.plan = plan_of(board)
        self._is_chequered = any(map(_shade, self._kinds))

    def picture(self, ground: Sequence[int], owners: Sequence[int], least: float) -> Picture:
        """`least` is the smallest type that can be read, in hundredths of a space."""
        shapes = [*self._frame(), *self._road(), *self._medallion(), *self._coordinates(least)]
        for space, box in enumerate(self.plan.boxes):
            face = self._space(ground[space], owners[space], space, least)
            shapes.append(Group(tuple(face), (box.x, box.y)))
        return Picture.of(self.plan.w, self.plan.h, *shapes, *self._arrows(), *self._jumps(ground))

    def sample(self, kind: int, least: float) -> Picture:
        """One space of a kind, on a patch of the ground."""
        patch = Rect(Box(0, 0, 120, 120), self._colours.ground.base, radius=16)
        owner = self._kinds[kind].owner
        face = self._space(kind, owner if isinstance(owner, int) else NONE, NONE, least)
        return Picture.of(120, 120, patch, Group(tuple(face), (10, 10)))

    def _frame(self) -> Iterator[Shape]:
        ground, whole = self._colours.ground, Box(0, 0, self.plan.w, self.plan.h)
        yield Rect(whole.inset(2), ground.frame, darker(ground.frame, 0.5), 4, 30)
        yield Rect(whole.inset(7), None, faded(self._colours.shine, 0.18), 2.5, 25)
        inner = whole.inset(RIM - 5 if self._board.is_grid else 15)
        is_full = len(self._board.cells) == self._board.width * self._board.height
        has_gaps = self._board.shape == "hex" or (self._board.is_grid and not is_full)
        base = darker(ground.base, 0.25) if has_gaps else ground.base
        yield Rect(inner, base, darker(ground.frame, 0.35), 3, 8 if self._is_chequered else 18)
        if decor := _DECOR[self._stuff]:
            marks = (Path(decor, None, lighter(ground.base, 0.35), 3),)
            for space, box in enumerate(self.plan.boxes):
                corner = box.right, box.bottom + (0 if self._board.is_grid else 17)
                if number_of(str(space)) % 3 == 0 and inner.inset(20, 8).contains(corner):
                    yield Group(marks, corner)

    def _centres(self) -> list[tuple[float, float]]:
        centres = [] if self._board.is_grid else [box.centre for box in self.plan.boxes]
        return centres + centres[:1] if self._board.shape == "loop" else centres

    def _road(self) -> Iterator[Shape]:
        if centres := self._centres():
            ground = self._colours.ground
            yield Path(through(centres), None, darker(ground.frame, 0.2), 54)
            yield Path(through(centres), None, ground.frame, 44)

    def _medallion(self) -> Iterator[Shape]:
        """In the middle of a loop."""
        room = Box(0, 0, self.plan.w, self.plan.h).inset(RIM + CELL * 1.2)
        if self._board.shape == "loop" and room.h > CELL * 0.8:
            base, box = self._colours.ground.base, room.fit(1, 1)
            yield Rect(room, lighter(base, 0.12), lighter(base, 0.3), 3, 40)
            yield Path(star(box.centre, box.w * 0.44, 16, 0.85), lighter(base, 0.4))
            yield (self._icon_of_game or ICONS["star"]).drawn(self._colours, box.scaled(0.6))

    def _jumps(self, ground: Sequence[int]) -> Iterator[Shape]:
        """An arc from each space of a track that always sends a piece to the same other one."""
        boxes, colours = self.plan.boxes, self._colours
        for space, number in enumerate(() if self._board.is_grid else ground):
            end = _target(self._kinds[number], space)
            if end is None or end == space or not 0 <= end < len(boxes):
                continue
            (x, y), (to_x, to_y) = boxes[space].centre, boxes[end].centre
            bend = min(0.5, 120 / dist((x, y), (to_x, to_y)))
            via = (x + to_x) / 2 + (to_y - y) * bend, (y + to_y) / 2 - (to_x - x) * bend
            start, tip = (_towards(it, via, 42) for it in ((x, y), (to_x, to_y)))
            arc = through([start]) + "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*via, *tip)
            colour = colours.hues["green" if end > space else "red"]
            head = (Path("M-12-13L12 0L-12 13Z", colour, colours.paper, 3),)
            yield Path(arc, None, colours.paper, 12)
            yield Path(arc, None, colour, 7, () if end > space else (9, 12))
            yield Group(head, tip, angle=degrees(atan2(to_y - via[1], to_x - via[0])))

    def _arrows(self) -> Iterator[Shape]:
        head = (Path("M-6-11L8 0L-6 11Z", self._colours.paper, self._colours.line, 2.5),)
        for (x, y), (to_x, to_y) in pairwise(self._centres()):
            angle = degrees(atan2(to_y - y, to_x - x))
            yield Group(head, ((x + to_x) / 2, (y + to_y) / 2), angle=angle)

    def _coordinates(self, least: float) -> Iterator[Shape]:
        """As the log names the spaces."""
        board, size = self._board, max(least, 20)
        if not board.is_grid or size > RIM * 0.8:
            return
        ink, named = ink_on(as_ground(self._colours.ground.frame)), set()
        for space in reversed(range(len(board.cells))):
            (x, y), name = self.plan.boxes[space].centre, board.name(space)
            if board.shape == "hex":  # between the two lines on which a column's spaces lie
                x += CELL / 4 * (-1 if board.cells[space][1] % 2 else 1)
            letters = name.rstrip("0123456789")
            for text, at in ((letters, (x, self.plan.h - 20)), (name[len(letters) :], (20, y))):
                if text not in named:
                    named.add(text)
                    yield Text(text, Box.around(at, 60, 36), size, ink, "bold")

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
        colours, icon = self._colours, self._icon(kind)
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
        return tile if self._is_chequered else mix(tile, colours.ground.base, 0.2 * steps)

    def _tile(self, fill: Colour, space: int) -> list[Shape]:
        edge, shape = darker(fill, 0.22), self._board.shape
        if shape == "hex":
            corners = through(around(SQUARE.centre, HEX_H / 2 - 4, 6), closed=True)
            return [Path(corners, fill, edge, 3)]
        if self._is_chequered and shape == "square":
            return [Rect(SQUARE.inset(-0.3), fill)]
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

    def _space(self, number: int, owner: int, space: int, least: float) -> list[Shape]:
        colours, kind = self._colours, self._kinds[number]
        owner = owner if self._shows_owner(kind) else NONE
        fill, icon = as_ground(self._fill(kind, owner, space)), self._icon(kind)
        stands_alone = kind.solid and self._stuff == "water" and not kind.entry.colour
        shapes = [] if stands_alone else self._tile(fill, space)
        image = kind.entry and self._folder.image(kind.entry.art, SQUARE.inset(8))
        size, ink = max(least, 21), ink_on(fill)
        is_ordinary = kind.entry is None or _shade(kind) or colours.named(kind.entry.name)
        numbers = [self._inventory.scales[key].word(it) for key, it in kind.properties.items()]
        numbers += _gains(kind)
        if image:
            shapes.append(image)
        elif owner != NONE and not (kind.entry.icon or kind.entry.effects):
            shapes.append(emblem(owner, SQUARE.inset(26), darker(fill, 0.45)))
        elif icon:
            room = SQUARE.inset(2 if kind.solid else 15)
            shapes.append(icon.drawn(colours, room, colours.named(kind.entry.name)))
            if owner != NONE:
                shapes.append(seal(colours, owner).placed(Box(4, 62, 34, 34)))
        elif not is_ordinary and size <= _LARGEST_TYPE:
            name = kind.entry.name
            if max(map(len, name.split() or [""])) * size * 0.55 > 88:
                name, size = initials(name), max(size, 36)
            shapes.append(Text(name, SQUARE.inset(4, 14), size, ink, "title"))
            if owner != NONE:
                shapes.append(seal(colours, owner).placed(Box(4, 66, 30, 30)))
        size = max(least, 24)
        if size > _LARGEST_TYPE:
            return shapes
        if space != NONE and not self._board.is_grid:
            name = self._board.name(space)
            if len(shapes) > 2:
                at = pill_width(name, size) / 2 - 4, size * 0.4
                shapes += pill(colours, name, at, size, colours.paper)
            else:
                shapes.append(Text(name, SQUARE, max(size, 36), ink, "title"))
        for row, text in enumerate([it for it in numbers if len(it) <= 4][:2]):
            at = 96 - pill_width(text, size) / 2, 96 - size * (0.65 + 1.35 * row)
            shapes += pill(colours, text, at, size, colours.hues["gold"])
        return shapes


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


def _target(kind: SpaceKind, space: int) -> int | None:
    for step in kind.entry.effects if kind.entry else ():
        if step.when or step.may or step.along or step.trigger or step.what != ("the piece",):
            continue
        if step.do == "advance" and isinstance(step.amount, int):
            return space + step.amount
        if step.do == "put" and (found := re.fullmatch(r"space (\d{1,4})", step.into or "")):
            return int(found[1]) - 1
    return None


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
