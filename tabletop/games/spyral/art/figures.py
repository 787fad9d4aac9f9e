"""The illustrations of SPYral's rules, in millimetres."""

from collections.abc import Iterator

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Shape, Text
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.style import Style
from tabletop.games.spyral.rules.board import DOWN, LEFT, OFFSETS, RIGHT, UP, Direction
from tabletop.games.spyral.rules.state import CORAL, TEAL, TEAMS, Team

_W, _H = 120, 50


class _Sketch:
    """A patch of board. Places are (column, row), and may lie between spaces."""

    def __init__(self, style: Style, room: Box, columns: int, rows: int) -> None:
        self.style = style
        self._field = room.fit(columns, rows)
        self._cell = self._field.w / columns
        self.shapes: list[Shape] = [
            Rect(
                self.box(column, row, 0.94),
                style.tiles[(column + row) % 2],
                radius=self._cell * 0.1,
            )
            for row in range(rows)
            for column in range(columns)
        ]

    def box(self, column: float, row: float, size: float = 1) -> Box:
        x, y = self._field.x + (column + 0.5) * self._cell, self._field.y + (row + 0.5) * self._cell
        return Box.around((x, y), size * self._cell, size * self._cell)

    def put(
        self, picture: Picture, column: float, row: float, size: float, angle: float = 0
    ) -> None:
        self.shapes.append(picture.placed(self.box(column, row, size), angle))

    def spy(self, team: Team, column: int, row: int, facing: Direction) -> None:
        self.put(pieces.pawn(self.style, team, facing), column, row, pieces.PAWN_SIZE)

    def stride(self, column: float, row: float, direction: Direction) -> None:
        self.put(pieces.stride(self.style, CORAL), column, row, 0.66, 90 * direction)

    def word(self, text: str, column: int, row: int) -> None:
        self.shapes.append(
            Text(text, self.box(column, row), self._cell * 0.23, self.style.field_ink, "bold")
        )


def _figure(style: Style, *scenes: tuple[str, _Sketch]) -> Picture:
    shapes: list[Shape] = [Rect(Box(0, 0, _W, _H), style.field, radius=3)]
    for (caption, sketch), box in zip(
        scenes, Box(3, 42, _W - 6, 7).columns(len(scenes)), strict=True
    ):
        shapes += [*sketch.shapes, Text(caption, box, 3.6, style.field_ink, "bold", min_size=3)]
    return Picture.of(_W, _H, *shapes)


def _sketches(style: Style, count: int, columns: int, rows: int) -> Iterator[_Sketch]:
    for room in Box(5, 3, _W - 10, 39).columns(count, 8):
        yield _Sketch(style, room, columns, rows)


def _mission(style: Style) -> Picture:
    fetch, home = _sketches(style, 2, 3, 2)
    fetch.put(pieces.thing(style, "suitcase"), 2, 0, 0.75)
    fetch.spy(CORAL, 0, 0, RIGHT)
    fetch.stride(1.3, 0, RIGHT)
    fetch.spy(TEAL, 2, 1, UP)
    home.shapes.append(Rect(home.box(0, 1, 0.94), style.accent, radius=1.6))
    home.shapes.append(
        Text(say("{@START!c}"), home.box(0, 1), 4, style.ink_on(style.accent), "title")
    )
    home.spy(CORAL, 2, 1, LEFT)
    home.put(pieces.thing(style, "suitcase"), 2.3, 1.27, 0.52)
    home.stride(0.8, 1, LEFT)
    home.spy(TEAL, 2, 0, DOWN)
    return _figure(
        style,
        (say("1. Grab the {@suitcase}"), fetch),
        (say("2. Carry it to either {@START}"), home),
    )


def _facing(style: Style) -> Picture:
    scenes = []
    for team, sketch, facing in zip(TEAMS, _sketches(style, 2, 3, 3), (UP, RIGHT), strict=True):
        for turns, word in enumerate(("forward", "right", "back", "left")):
            dx, dy = OFFSETS[(facing + turns) % 4]
            sketch.word(word, 1 + dx, 1 + dy)
        sketch.put(pieces.pawn(style, team, facing), 1, 1, 1.1)
        scenes.append((("Facing up", "Facing right")[team], sketch))
    return _figure(style, *scenes)


def _wrapping(style: Style) -> Picture:
    sketch = _Sketch(style, Box(14, 3, _W - 28, 39), 5, 1)
    sketch.put(pieces.figure(style, 0, RIGHT), 4, 0, pieces.FIGURE_SIZE)
    sketch.stride(4.7, 0, RIGHT)
    sketch.stride(-0.7, 0, RIGHT)
    sketch.spy(CORAL, 0, 0, RIGHT)
    return _figure(style, ("Off at one side, and in again at the other", sketch))


def _pushing(style: Style) -> Picture:
    before, after = _sketches(style, 2, 3, 1)
    before.spy(TEAL, 1, 0, DOWN)
    before.put(pieces.thing(style, "suitcase"), 1.3, 0.27, 0.52)
    before.spy(CORAL, 0, 0, RIGHT)
    after.put(pieces.blast(style, "mine"), 2, 0, 1.35)
    after.spy(TEAL, 2, 0, RIGHT)
    after.spy(CORAL, 1, 0, RIGHT)
    after.put(pieces.thing(style, "suitcase"), 1.3, 0.27, 0.52)
    return _figure(
        style,
        (say("{@Coral} steps into {@Teal}…"), before),
        (say("…who is pushed on, and loses 1 {@life}"), after),
    )


def _traps(style: Style) -> Picture:
    mines, lasers = _sketches(style, 2, 3, 3)
    for dx, dy in OFFSETS[:4]:
        mines.put(pieces.thing(style, "mine"), 1 + dx, 1 + dy, 0.7)
    mines.spy(CORAL, 1, 1, DOWN)
    for line in range(4):
        for along in range(3):
            lasers.put(pieces.LASER_SOCKET, along, line - 0.5, 1)
            lasers.put(pieces.LASER_SOCKET, line - 0.5, along, 1, 90)
    lasers.put(pieces.beam(style), 2, 0.5, 1)
    lasers.spy(TEAL, 1, 1, DOWN)
    return _figure(
        style,
        (say("{@A mine}: one of 4 spaces"), mines),
        (say("{@A laser}: one of 24 edges"), lasers),
    )


def figures(style: Style) -> dict[str, Picture]:
    return {
        "mission": _mission(style),
        "facing": _facing(style),
        "wrapping": _wrapping(style),
        "pushing": _pushing(style),
        "traps": _traps(style),
    }
