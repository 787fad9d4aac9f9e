"""A version's checkpoints: to keep, to compare with, to playtest against and to go back to."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Any

from tabletop.content.faults import ContentError
from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import say
from tabletop.ui.requests import OpenLab
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.parts import Column, places_in_row
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, button_width, label, local, panel
from tabletop.workshop import checkpoints
from tabletop.workshop.changing import read_content
from tabletop.workshop.checkpoints import Checkpoint
from tabletop.workshop.editing.changes import changes_in_words
from tabletop.workshop.editing.entries import free_name

_ABOUT = (
    "A checkpoint keeps this version as it is now, under a name. Later you can see what has "
    "changed since, let the bots play both, or go back to it."
)


class CheckpointsScene(DeskScene):
    def __init__(self, app: Host, desk: Desk) -> None:
        super().__init__(app, desk)
        self._list, self._page = self.scroller(), self.scroller()
        self._list_them()

    def _list_them(self) -> None:
        self._kept = checkpoints.checkpoints(self.live.folder)
        self._choose(next(iter(self._kept), None))

    def _choose(self, chosen: Checkpoint | None) -> None:
        self._chosen, self._page.offset = chosen, 0
        try:
            self._then: Any = chosen and read_content(self.desk.game, chosen.folder)
        except ContentError:  # it was kept with a slip in it, and can still be gone back to
            self._then = None

    def _keep(self) -> None:
        name = free_name([each.name for each in self._kept], "Checkpoint")
        keep = partial(checkpoints.keep, self.live.folder)
        prompt = "Say what this one is, such as “Before the walls”."
        actions.ask_name(
            self.app, "Name the checkpoint", prompt, name, "Keep it", keep, self._list_them
        )

    def _playtest(self, chosen: Checkpoint) -> None:
        if self.is_sound() and self.live.shown:
            self.app.open(OpenLab(self.live.shown.edition, rival=chosen))

    def _go_back(self, chosen: Checkpoint) -> None:
        def go_back() -> None:
            checkpoints.go_back(self.live.folder, chosen, self.desk.history)
            self.live.read_again()
            self._kept = checkpoints.checkpoints(self.live.folder)

        text = "The version as it is now is kept as a checkpoint too, so nothing is lost."
        confirm(self.app, say("Go back to “{name}”?", name=chosen.name), text, "Go back", go_back)

    def _delete(self, chosen: Checkpoint) -> None:
        def delete() -> None:
            checkpoints.delete(chosen)
            self._list_them()

        title, text = say("Delete “{name}”?", name=chosen.name), "This cannot be undone."
        confirm(self.app, title, text, "Delete", delete, risky=True)

    def build(self, area: Box) -> Iterator[Widget]:
        keep = Entry("keep", "Keep a checkpoint", "flag", self._keep)
        top, rest = self.top_bar(say("Checkpoints of {name}", name=self.live.name), area, [keep])
        yield from top
        if self._chosen is None:
            yield panel(rest)
            column = Column(Box.around(rest.centre, 560, 200))
            yield column.text("No checkpoints yet", 28, face="title", gap=12)
            yield column.text(_ABOUT, 19)
            return
        shelf, page = rest.cut_left(340, 16)
        yield panel(shelf)
        viewport = shelf.inset(12)._replace(w=shelf.w - 16)
        column = Column(viewport.cut_right(16)[1])
        yield from self._list.wrap("list", [self._row(it, column) for it in self._kept], viewport)
        yield panel(page)
        bottom, viewport = page.inset(24, 20).cut_bottom(theme.CONTROL, 14)
        changes = self._changes(self._chosen, Column(viewport.cut_right(BAR)[1]))
        yield from self._page.wrap("changes", changes, viewport)
        uses = (
            ("playtest", "Playtest against it", "chart", self._playtest),
            ("go-back", "Go back to it", "undo", self._go_back),
            ("delete", "Delete", "trash", self._delete),
        )
        places = places_in_row(bottom, (button_width(text, True) + 8 for _, text, *_ in uses))
        for (key, text, symbol, act), place in zip(uses, places, strict=True):
            yield button(key, text, place, partial(act, self._chosen), symbol=symbol)

    def _row(self, kept: Checkpoint, column: Column) -> Widget:
        box = column.take(62, 6)
        name, date = local(box).inset(14, 7).cut_top(26)
        made = datetime.fromtimestamp(kept.made)
        picture = Picture.of(
            box.w,
            box.h,
            Rect(local(box), theme.ACCENT if kept == self._chosen else WHITE, radius=12),
            Text(kept.name, name, 19, theme.INK, "title", "left", min_size=14),
            Text(f"{made.day} {made:%B %Y, %H:%M}", date, 15, theme.INK, align="left"),
        )
        return Widget(box, picture, f"checkpoint:{kept.name}", partial(self._choose, kept))

    def _changes(self, chosen: Checkpoint, column: Column) -> Iterator[Widget]:
        if self._then is None or self.live.content is None:
            yield label("A file has a slip, so the two cannot be compared.", column.take(30), 19)
            return
        with self.live.terms.in_use():
            sentences = changes_in_words(self.desk.game, self._then, self.live.content)
        title = "No card, space or rule differs from “{name}”"
        if sentences:
            title = "What differs from “{name}”"
        yield column.text(say(title, name=chosen.name), 24, face="title", gap=14)
        yield from column.bullets(sentences, 18 * self.app.settings.text_size)
