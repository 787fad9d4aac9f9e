"""A board as a place: its frame, its ground, its road, and the spaces on them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from tabletop.core.art import ArtFolder
from tabletop.core.colour import as_ground, darker, faded, ink_on, lighter
from tabletop.core.geometry import Box, Point
from tabletop.core.shapes import Group, Path, Picture, Rect, Shape, Text, through
from tabletop.language.tree import Script
from tabletop.model.board import Board
from tabletop.model.inventory import NONE, SpaceKind
from tabletop.table.art.figures import (
    star,
)
from tabletop.table.art.icons import ICONS, icon_for
from tabletop.table.art.palette import Colours, number_of
from tabletop.table.art.plan import CELL, HEX_H, RIM, plan_of
from tabletop.table.art.spaces import Spaces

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
        self._icon_of_game = icon_for(script.game.title, script.game.look.icon)
        self._board, self._kinds = board, script.inventory.space_kinds
        self._stuff, self._colours = script.game.look.ground, colours
        self.plan = plan_of(board)
        self._spaces = Spaces(script, board, colours, folder)

    def picture(self, ground: Sequence[int], owners: Sequence[int], least: float) -> Picture:
        """`least` is the smallest type that can be read, in hundredths of a space."""
        shapes = [*self._frame(), *self._road(), *self._medallion()]
        faces = []
        for space, box in enumerate(self.plan.boxes):
            tile, face = self._spaces.drawn(ground[space], owners[space], space, least)
            shapes.append(Group(tile, (box.x, box.y)))
            faces.append(Group(face, (box.x, box.y)))
        shapes += [*self._arrows(), *self._wraps(), *self._jumps(ground), *faces]
        shapes += self._coordinates(least)
        return Picture.of(self.plan.w, self.plan.h, *shapes)

    def sample(self, kind: int, least: float) -> Picture:
        """One space of a kind, on a patch of the ground."""
        patch = Rect(Box(0, 0, 120, 120), self._colours.ground.base, radius=16)
        owner = self._kinds[kind].owner
        tile, face = self._spaces.drawn(
            kind, owner if isinstance(owner, int) else NONE, NONE, least
        )
        return Picture.of(120, 120, patch, Group((*tile, *face), (10, 10)))

    def _frame(self) -> Iterator[Shape]:
        ground, whole = self._colours.ground, Box(0, 0, self.plan.w, self.plan.h)
        yield Rect(whole.inset(2), ground.frame, darker(ground.frame, 0.5), 4, 30)
        yield Rect(whole.inset(7), None, faded(self._colours.shine, 0.18), 2.5, 25)
        inner = whole.inset(RIM - 5 if self._board.is_grid else 15)
        is_full = len(self._board.cells) == self._board.width * self._board.height
        has_gaps = self._board.shape == "hex" or (self._board.is_grid and not is_full)
        base = darker(ground.base, 0.25) if has_gaps else ground.base
        yield Rect(
            inner, base, darker(ground.frame, 0.35), 3, 8 if self._spaces.is_chequered else 18
        )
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

    def _wraps(self) -> Iterator[Shape]:
        """An arrow off the end of each row and column that goes on at the opposite edge."""
        board, boxes = self._board, self.plan.boxes
        head = (Path("M-5-11L8 0L-5 11Z", self._colours.paper, self._colours.line, 2.5),)
        for space, (column, row) in enumerate(board.cells if board.wraps and board.is_grid else ()):
            (x, y), reach = boxes[space].centre, (HEX_H if board.shape == "hex" else CELL) / 2
            ends = (
                (column == board.width - 1, (x + CELL / 2, y), 0),
                (row == board.height - 1, (x, y + reach - 3), 90),
                (column == 0, (x - CELL / 2, y), 180),
                (row == 0, (x, y - reach), 270),
            )
            yield from (Group(head, at, angle=angle) for is_end, at, angle in ends if is_end)

    def _coordinates(self, least: float) -> Iterator[Shape]:
        """As the log names the spaces."""
        board, size = self._board, max(least, 20)
        if not board.is_grid or size > RIM * 0.8:
            return
        ink, named = ink_on(as_ground(self._colours.ground.frame)), set()
        for space in reversed(range(len(board.cells))):
            (x, y), name = self.plan.boxes[space].centre, board.name(space)
            if board.shape == "hex":  # its columns zigzag, so no letter on the rim would fit
                box, colours = Box.around((x, y - 44 + size * 0.55), 90, 36), self._colours
                yield Text(name, box, max(least, 15), colours.line, "bold", outline=colours.paper)
                continue
            letters = name.rstrip("0123456789")
            for text, at in ((letters, (x, self.plan.h - 20)), (name[len(letters) :], (20, y))):
                if text not in named:
                    named.add(text)
                    yield Text(text, Box.around(at, 60, 36), size, ink, "bold")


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
