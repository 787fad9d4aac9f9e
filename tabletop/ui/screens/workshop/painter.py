"""Painting the board from a palette of spaces."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

import pygame
from msgspec import structs

from tabletop.content.values import replaced
from tabletop.content.varied import as_published
from tabletop.core.colour import mix
from tabletop.core.components.checks import ROWS
from tabletop.core.components.grid import Place
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.geometry import Box, Point
from tabletop.core.schema import MAX_BOARD_SIDE
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import capitalised, say
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.screens.workshop.easel import Easel, mirror_options
from tabletop.ui.screens.workshop.entry_editor import SpaceScene
from tabletop.ui.screens.workshop.tiles import Tiles, space_looks
from tabletop.ui.shared.faults import problem_notes
from tabletop.ui.toolkit import focus, theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.dropdown import Option, drop
from tabletop.ui.toolkit.menu import Entry as Use
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, local, panel, stepper
from tabletop.workshop.cookbook import Idea, ideas_for, with_idea
from tabletop.workshop.editing import boards, entries
from tabletop.workshop.editing.boards import Axis, Rows

_BOARD = "board"
_HOW = "Pick a kind of space, and click or drag on the board."
_KEYS = "Arrows move, Space paints, Shift paints as you move, and 1 to 9 pick a kind of space."


def _name(space: Any) -> str:
    owner = getattr(space, "owner", None)
    return (
        say("{name}, player {owner}", name=space.name, owner=owner)
        if isinstance(owner, int)
        else str(space.name)
    )


class PainterScene(DeskScene):
    def __init__(self, app: Host, desk: Desk) -> None:
        super().__init__(app, desk)
        self._palette, self._notes = self.scroller(), self.scroller()
        self._ground = boards.ground_in(self.live.original.edition.content)
        # What a short row is filled up with.
        self._filler = boards.NO_SPACE if desk.game.listing.is_folder else self._ground
        self._content: Any = None
        self._take_content()
        self.brush = next(iter([*self._own, *self._kinds]))
        self._axes: set[Axis] = set()  # about which each stroke is mirrored
        self._stroke: set[Place] = set()
        self._last: Point | None = None
        self._cursor: Place = (0, 0)
        self._under: Place | None = None
        self.on_resized()

    def on_resized(self) -> None:
        sources = [each for each in (self.live.shown, self.live.original) if each]
        self._tiles = Tiles(self.app.canvas, sources)
        self.refresh()

    def _take_content(self) -> None:
        content, game = self.live.content, self.desk.game
        if content is None or content is self._content:
            return
        self._content, content = content, as_published(content)
        self._own = spaces = content.board.spaces
        self._looks = space_looks(self.live, content)
        with self.live.terms.in_use():
            self._kinds = {
                **game.built_in_spaces(content),
                **{it: _name(spaces[it]) for it in spaces},
            }
        self._problems = sorted(game.check(content), key=lambda each: each.warning)
        self._flags = {at: it for it in self._problems[::-1] if (at := boards.place_of(it))}

    def on_reloaded(self) -> None:
        if self.live.content is None:
            self.app.pop()  # the gallery lists the faults
        self.refresh()

    # Painting

    def _change_rows(self, change: Callable[[Rows], Rows]) -> None:
        def edit(content: Any) -> Any:
            rows = change(boards.squared(content.board.rows, self._filler))
            return replaced(content, ROWS, boards.as_read(rows))

        self.desk.change(edit)

    def _touch(self, places: set[Place]) -> None:
        for place in places:
            self._stroke |= boards.twins(self._easel.rows, place, self._axes)

    def _slide(self, point: Point) -> None:
        self._touch(self._easel.between(self._last or point, point))
        self._last = point

    def _end_stroke(self) -> None:
        stroke, self._stroke, self._last = self._stroke, set(), None
        if stroke:
            self._change_rows(partial(boards.painted, places=stroke, mark=self.brush))
            self.refresh()

    def _paint_at_cursor(self) -> None:
        if self.app.keyboard:
            self._touch({self._cursor})
            self._end_stroke()

    def on_release(self, point: Point) -> None:
        super().on_release(point)
        self._end_stroke()

    def on_unheld(self) -> None:
        super().on_unheld()
        self._end_stroke()

    def on_cancel(self) -> None:
        super().on_cancel()
        self._stroke, self._last = set(), None

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        if (place := self._easel.place_at(point)) != self._under:
            self._under, self._cursor = place, place or self._cursor
            self.refresh()

    def on_key(self, key: int, modifiers: int) -> None:
        if pygame.K_1 <= key <= pygame.K_9:
            self.brush = [*self._kinds, *[self.brush] * 9][key - pygame.K_1]
        elif key in focus.ARROWS and self.focused and self.focused.key == _BOARD:
            self._cursor = self._easel.stepped(self._cursor, key)
            if modifiers & pygame.KMOD_SHIFT:
                self._paint_at_cursor()
        else:
            super().on_key(key, modifiers)
        self.refresh()

    # Kinds of space

    def _offer_spaces(self) -> None:
        original = self.live.original.edition.content
        blank = partial(self._add_spaces, {"": entries.new_space(self._content)})
        options = [Option("nothing", "From nothing", blank, "You say what it does.", symbol="plus")]
        for number, idea in enumerate(ideas_for(self.desk.game.listing.id, terms=self.live.terms)):
            if spaces := entries.idea_spaces(original, idea):
                rest = structs.replace(idea, board="")  # the designer's rows stay
                add = partial(self.desk.confirm_idea, rest, partial(self._add_spaces, spaces, rest))
                title, about = idea.title, idea.about
                options.append(Option(f"idea:{number}", title, add, about, symbol="hint"))
        drop(self.app, "new-space", options)

    def _add_spaces(self, spaces: dict[str, Any], rest: Idea | None = None) -> None:
        marks: list[str] = []

        def edit(content: Any) -> Any:
            marks.clear()
            for wish, space in spaces.items():
                marks.append(entries.free_mark(self.desk.game, content, wish))
                content = entries.with_space(content, marks[-1], space)
            return with_idea(content, rest) if rest else content

        def choose() -> None:
            self.brush, self._palette.offset = marks[0], float("inf")
            if "" in spaces:
                self._edit_space(marks[0], is_new=True)

        self.desk.change(edit, then=choose)

    def _edit_space(self, mark: str, is_new: bool = False) -> None:
        self.brush = mark
        self.app.push(SpaceScene(self.app, self.desk, entries.Entry(SPACE, mark), is_new))

    # What is shown

    def build(self, area: Box) -> Iterator[Widget]:
        self._take_content()
        self.brush = self.brush if self.brush in self._kinds else self._ground
        top, rest = self.top_bar(
            "Paint the board", area, [Use("try", "Try it", "play", self.try_out)]
        )
        yield from top
        palette, rest = rest.cut_left(264, 16)
        side, middle = rest.cut_right(264, 16)
        yield from self._palette_panel(palette)
        foot, room = middle.cut_bottom(44, 6)
        rows = boards.squared(self._content.board.rows, self._filler)
        self._easel = Easel(rows, room.inset(8), getattr(self._content.board, "shape", "") == "hex")
        self._cursor, frame = self._easel.nearest(self._cursor), self._easel.box.inset(-6)
        yield drawn(frame, Rect(local(frame), mix(theme.GROUND, "#000000", 0.4), radius=8))
        yield Widget(frame, None, _BOARD, self._paint_at_cursor, self._slide, default=True)
        yield label(self._caption(), foot, 16, theme.ON_GROUND, align="centre")
        yield from self._side_panel(side)

    def _pointed_place(self) -> Place | None:
        if not self.app.keyboard:
            return self._under and self._easel.nearest(self._under)
        return self._cursor if self.focus_key in ("", _BOARD) else None

    def _caption(self) -> str:
        place = self._pointed_place()
        if place in self._flags:
            return capitalised(self._flags[place].message.replace("`", "")) + "."
        if self.app.keyboard or place is None:
            return _KEYS if self.app.keyboard else _HOW
        mark = self._easel.rows[place[1]][place[0]]
        name = capitalised(self._kinds.get(mark, mark))
        meaning = self._looks[mark][1] if mark in self._looks else ""
        return f"{name}: {meaning}" if meaning else name

    def _palette_panel(self, box: Box) -> Iterator[Widget]:
        yield panel(box)
        bottom, viewport = box.inset(12).cut_bottom(theme.CONTROL, 10)
        column = Column(viewport.cut_right(14)[1])
        widgets = [each for mark in self._kinds for each in self._kind(mark, column.take(46, 2))]
        yield from self._palette.wrap("palette", widgets, viewport._replace(w=viewport.w + 6))
        yield button(
            "new-space", "New kind of space", bottom, self._offer_spaces, theme.TEAL, symbol="plus"
        )

    def _kind(self, mark: str, box: Box) -> Iterator[Widget]:
        edit, row = box.cut_right(36, 4) if mark in self._own else (None, box)
        is_chosen, words = mark == self.brush, local(row).cut_left(50)[1].inset(2, 2)
        picture = Picture.of(
            row.w,
            row.h,
            Rect(local(row), theme.ACCENT if is_chosen else theme.PAPER, radius=10),
            Text(
                capitalised(self._kinds[mark]),
                words,
                16,
                theme.INK,
                "bold",
                "left",
                min_size=14,
            ),
        )
        yield Widget(row, picture, f"kind:{mark}", partial(setattr, self, "brush", mark))
        if edit:
            action = partial(self._edit_space, mark)
            yield button(f"edit:{mark}", "", edit.inset(0, 4), action, symbol="pencil")

    def _side_panel(self, box: Box) -> Iterator[Widget]:
        yield panel(box)
        column = Column(box.inset(16, 14))
        sides: list[tuple[Axis, str, int]] = [
            ("across", "Columns", self._easel.width),
            ("down", "Rows", self._easel.height),
        ]
        for axis, text, size in sides:
            place, name = column.take(38, 8).cut_right(132)
            yield label(text, name, 17, face="bold")
            down = self._resizer(axis, -1) if size > 1 else None
            up = self._resizer(axis, 1) if size < MAX_BOARD_SIDE else None
            yield from stepper(axis, str(size), place, down, up)
        text = "Mirror is on" if self._axes else "Mirror"
        colour = theme.TEAL if self._axes else theme.PAPER_SHADE
        yield button(
            "mirror", text, column.take(40, 14), self._offer_mirror, colour, symbol="mirror"
        )
        viewport = column.box.cut_top(column.y - column.box.y)[1]
        yield from self._notes.wrap(
            "notes", self._verdict(Column(viewport)), viewport._replace(w=viewport.w + 18)
        )

    def _verdict(self, column: Column) -> Iterator[Widget]:
        art = self.live.shown and self.live.shown.kit.board
        if art and not self.live.is_broken:
            height = min(200, column.box.w * art.picture.h / art.picture.w)
            yield Widget(column.take(height, 8).fit(art.picture.w, art.picture.h), art.picture)
            yield column.text("Ready to play.", 17, theme.TEAL, "bold", 10)
        else:
            yield column.text("Saved, but not yet fit to play.", 17, theme.DANGER, "bold", 10)
        problems = {
            it.message: it for it in self._problems if not it.warning or it.path[0] == _BOARD
        }
        yield from problem_notes(list(problems.values()), column)

    def _resizer(self, axis: Axis, by: Literal[1, -1]) -> Callable[[], None]:
        return partial(
            self._change_rows, partial(boards.resized, axis=axis, by=by, ground=self._ground)
        )

    def _offer_mirror(self) -> None:
        drop(self.app, "mirror", mirror_options(self._axes, self._change_rows))

    def _tile(self, mark: str, box: Box) -> Stamp:
        if mark in self._looks:
            return self.app.canvas.stamp(self._looks[mark][0], box.scaled(1.06))
        return self._tiles.stamp(mark, box)

    def stamps(self) -> list[Stamp]:
        stamps, canvas = super().stamps(), self.app.canvas
        for each in self.widgets:
            if each.key.startswith("kind:") and each.clip:
                tile = self._tile(each.key.removeprefix("kind:"), each.box.inset(5)._replace(w=36))
                stamps.append(tile._replace(clip=canvas.pixels(each.clip)))
        stroke = dict.fromkeys(self._stroke, self.brush)
        stamps += self._easel.stamps(canvas, self._tile, stroke, self._flags)
        if self.app.scene is self and (place := self._pointed_place()):
            twins = boards.twins(self._easel.rows, place, self._axes)
            stamps += [self._easel.cursor(canvas, each) for each in sorted(twins)]
        return stamps
