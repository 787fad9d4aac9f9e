"""What each kind of space looks like in the painter."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pygame

from tabletop.core.art import ArtFolder
from tabletop.core.components.grid import COMPASS, Place
from tabletop.core.effects.checks import check_effects
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.language.files import Content
from tabletop.language.reading.declarations import PLAIN_SPACE
from tabletop.language.reading.script import script_of
from tabletop.language.tree import Script
from tabletop.model.inventory import NONE
from tabletop.table.art.game_art import GameArt
from tabletop.table.tablekit.board import space_tip
from tabletop.ui.screens.workshop.live import Contents, LiveVersion
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Canvas, Stamp
from tabletop.workshop.editing.boards import NO_SPACE

_WHOLE = Box(0, 0, 100, 100)
_CUT_AT = 72  # units that a space takes in the picture that tiles are cut from
_MOST_COMPARED = 40
_WIDEST = 2400  # of that picture, in pixels


def space_looks(live: LiveVersion, content: Any) -> dict[str, tuple[Picture, str]]:
    """By character, the tile and the meaning of each kind that is not cut from the board's art."""
    if isinstance(content, Content):
        return _in_the_language(live.drawn, content)
    words = live.original.edition.game.vocabulary(content)
    return {at: _space_look(words, it, live.folder) for at, it in content.board.spaces.items()}


def _in_the_language(drawn: Contents | None, content: Content) -> dict[str, tuple[Picture, str]]:
    """As they were when the game was last sound."""
    looks = {mark: (lettered(mark), "") for mark in (PLAIN_SPACE, *content.board.spaces)}
    if drawn and drawn.kit.board and drawn.edition.content.board.rows:
        script = script_of(drawn.edition.content)
        art = GameArt(script, drawn.edition.art)
        meanings = {it.name: it.meaning for it in drawn.kit.board.key}
        for number, kind in enumerate(script.inventory.space_kinds):
            shapes = [art.space(number).placed(_WHOLE.inset(-8))]
            if kind.starts_with or kind.owner is not None:  # which its picture may not show
                seat = kind.owner if isinstance(kind.owner, int) else NONE
                piece = next(iter(kind.starts_with), None)
                sign = (
                    art.seat(max(seat, 0)).emblem
                    if piece is None
                    else _thing(art, script, piece, seat)
                )
                shapes.append(sign.placed(_WHOLE.inset(22)))
            looks[kind.mark] = Picture.of(100, 100, *shapes), meanings.get(kind.term.one, "")
    return looks | {
        NO_SPACE: (Picture.of(100, 100, Rect(_WHOLE.inset(6), None, theme.MUTED, 2, 10)), "")
    }


def _thing(art: GameArt, script: Script, kind: int, seat: int) -> Picture:
    thing = script.inventory.kinds[kind]
    owner = max(seat, 0) if thing.entry.owned else NONE
    return art.die(kind, thing.faces[0], owner) if thing.faces else art.piece(kind, owner)


def _space_look(words: Vocabulary | None, space: Any, folder: Path) -> tuple[Picture, str]:
    if words is None or any(check_effects(words, space.effects, SPACE, ())):
        return lettered("?"), ""
    tip = space_tip(words, space, ArtFolder(folder))
    return tip.picture or lettered("?"), tip.text


def lettered(mark: str) -> Picture:
    box = Box(3, 3, 94, 94)
    return Picture.of(
        100, 100, Rect(box, theme.MUTED, radius=10), Text(mark, box, 60, theme.ON_GROUND, "title")
    )


class Tiles:
    """The game's own kinds of space are cut out of a picture of its board.

    The board's art cannot be drawn while the board is faulty, but its tiles can.
    """

    def __init__(self, canvas: Canvas, boards: Sequence[Contents]) -> None:
        """Each kind comes from the first of the boards that has it."""
        self._canvas, self._boards = canvas, boards
        self._cut: dict[str, pygame.Surface | None] = {}
        self._sized: dict[tuple[str, int, int], pygame.Surface] = {}

    def stamp(self, mark: str, box: Box) -> Stamp:
        if mark not in self._cut:
            board = next((it for it in self._boards if mark in it.spaces.values()), None)
            self._cut[mark] = self._typical(board, mark) if board else None
        tile = self._cut[mark]
        if tile is None:
            return self._canvas.stamp(lettered(mark), box)
        x, y, w, h = self._canvas.pixels(box)
        if (mark, w, h) not in self._sized:
            self._sized[mark, w, h] = pygame.transform.smoothscale(tile, (w, h))
        return Stamp(self._sized[mark, w, h], x, y)

    def _typical(self, board: Contents, mark: str) -> pygame.Surface:
        """The plainest space of this kind, so that no label or boundary is on it."""
        art, marks = board.kit.board, board.spaces
        assert art is not None
        first = next(iter(art.spaces.values()))
        scale = min(_CUT_AT / first.w, _WIDEST / art.picture.w / self._canvas.scale)
        whole = self._canvas.surface(art.picture, Box(0, 0, *_scaled(art.picture, scale)))
        pixels = whole.get_width() / art.picture.w

        def cut(place: Place) -> pygame.Surface:
            box = _box_of(art, place)
            area = pygame.Rect([round(pixels * length) for length in box.inset(box.w * 0.04)])
            return whole.subsurface(area.clamp(whole.get_rect()).clip(whole.get_rect()))

        def likes(place: Place) -> int:
            return sum(marks.get((place[0] + x, place[1] + y)) == mark for x, y in COMPASS.values())

        places = sorted((it for it in marks if marks[it] == mark), key=likes, reverse=True)
        return min(map(cut, places[:_MOST_COMPARED]), key=_unevenness)


def _unevenness(tile: pygame.Surface) -> int:
    small = pygame.transform.smoothscale(tile, (6, 6))
    lights = [sum(small.get_at((x, y))) for x in range(6) for y in range(6)]
    return max(lights) - min(lights)


def _scaled(picture: Picture, scale: float) -> tuple[float, float]:
    return picture.w * scale, picture.h * scale


def _box_of(art: BoardArt, place: Place) -> Box:
    """The art knows only the spaces that a piece can reach. The others lie in line with those."""
    (column, row), box = min(
        art.spaces.items(), key=lambda it: abs(it[0][0] - place[0]) + abs(it[0][1] - place[1])
    )
    return box.moved((place[0] - column) * box.w, (place[1] - row) * box.h)
