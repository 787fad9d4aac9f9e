"""The saved games."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Rect
from tabletop.core.table import Stage
from tabletop.core.wording import listed, say
from tabletop.play import save_format, saves
from tabletop.play.match import Match
from tabletop.ui.requests import OpenSave
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dialogs import NameDialog
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    drawn,
    heading,
    icon,
    label,
    local,
    panel,
    stepper,
)

_COLUMNS, _ROWS = 2, 3
_PAGE = _COLUMNS * _ROWS
_TABLE = Box(0, 0, 1280, 664)


def snapshot(match: Match) -> Picture:
    """The table as an onlooker sees it, so with no hand."""
    items = match.table.layout(match.view(None), Stage(_TABLE)).items
    pieces: list[Group] = [
        item.picture.placed(item.box, item.angle, item.opacity) for item in items if item.picture
    ]
    return Picture.of(
        _TABLE.w, _TABLE.h, match.table.backdrop(_TABLE.w, _TABLE.h).placed(_TABLE), *pieces
    )


class SavesScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._page = 0
        self._pages = 1
        self._entries: list[saves.Entry] = []
        self._pictures: dict[Path, Picture | None] = {}
        self._deleted: list[Path] = []

    def on_shown(self) -> None:
        self._turn_to(self._page)

    def _turn_to(self, page: int) -> None:
        files = saves.files()
        self._pages = max(1, -(-len(files) // _PAGE))
        self._page = max(0, min(self._pages - 1, page))
        self._entries = [saves.entry(path) for path in files[self._page * _PAGE :][:_PAGE]]
        self._pictures = {}
        self.refresh()

    def update(self, seconds: float) -> None:
        """One picture a frame, since each takes the whole save to make."""
        for index, entry in enumerate(self._entries):
            if entry.header and entry.path not in self._pictures:
                try:
                    self._pictures[entry.path] = snapshot(
                        save_format.read(entry.path, self.app.catalogue)[1]
                    )
                except TabletopError as error:
                    self._entries[index] = saves.damaged(entry.path, error)
                self.refresh()
                return

    def on_scroll(self, point: tuple[float, float], distance: float) -> None:
        page = self._page + (1 if distance > 0 else -1)
        if 0 <= page < self._pages:
            self._turn_to(page)

    def _delete(self, path: Path) -> None:
        saves.delete(path)
        self._deleted.append(path)
        self.on_shown()

    def _restore(self) -> None:
        saves.restore(self._deleted.pop())
        self.on_shown()

    def _ask_name(self, path: Path, name: str) -> None:
        def rename(typed: str) -> None:
            saves.rename(path, typed, self.app.catalogue)
            self.on_shown()

        self.app.push(
            NameDialog(
                self.app, "Rename this game", "What should it be called?", name, "Rename", rename
            )
        )

    def build(self, area: Box) -> Iterator[Widget]:
        top, room = heading("Saved games", Box.around(area.centre, 1280, 720), self.app.pop)
        yield from top
        if self._deleted:
            place = Box(room.right - 210, top[0].box.y, 210, theme.CONTROL)
            yield button(
                "restore",
                "Undo the delete",
                place,
                self._restore,
                theme.ACCENT,
                symbol="undo",
            )
        if not self._entries:
            text = "No games yet. Every game you play saves itself, and will be here."
            yield label(text, room, 22, theme.ON_GROUND, align="centre")
        bottom, room = room.cut_bottom(theme.CONTROL, 14)
        for entry, box in zip(self._entries, room.grid(_COLUMNS, _ROWS, 14), strict=False):
            yield from self._entry(entry, box)
        if self._pages > 1:
            place = Box.around(bottom.centre, 260, bottom.h)
            before = partial(self._turn_to, self._page - 1) if self._page else None
            after = partial(self._turn_to, self._page + 1) if self._page + 1 < self._pages else None
            yield panel(place, radius=12)
            yield from stepper(
                "page",
                say("Page {page} of {pages}", page=self._page + 1, pages=self._pages),
                place,
                before,
                after,
                ("back", "next"),
            )

    def _entry(self, entry: saves.Entry, box: Box) -> Iterator[Widget]:
        path, header = entry.path, entry.header
        view, words = box.inset(14).cut_left(262, 16)
        view = view.fit(_TABLE.w, _TABLE.h)
        bottom, words = words.cut_bottom(40, 6)
        title, words = words.cut_top(28)
        trash, bottom = bottom.cut_right(44, 8)
        yield panel(box)
        picture = self._pictures.get(path)
        warning = None if header else icon("warning", local(view).scaled(0.4), theme.DANGER)
        yield (
            Widget(view, picture)
            if picture
            else drawn(view, Rect(local(view), theme.PAPER_SHADE, radius=8), warning)
        )
        if header is None:
            yield label(path.name, title, 17, face="bold")
            yield label(say("{fault!c}.", fault=entry.fault), words, 16, theme.DANGER, valign="top")
        else:
            names, facts = words.cut_top(words.h - 20)
            turn = "Finished" if header.finished else say("Turn {turn}", turn=header.turn)
            when = header.saved.astimezone()
            version = f" · {Path(header.folder).name}" if header.folder else ""
            yield label(header.name + version, title, 20, face="title")
            yield label(
                listed(dict.fromkeys(player.name for player in header.players)),
                names,
                15,
                valign="top",
            )
            yield label(f"{turn} · {when.day} {when:%b %Y, %H:%M}", facts, 15, theme.MUTED, "bold")
            pencil, bottom = bottom.cut_right(44, 8)
            text, colour = ("Replay", theme.TEAL) if header.finished else ("Continue", theme.ACCENT)
            yield button(
                f"open:{path.name}",
                text,
                bottom,
                partial(self.app.open, OpenSave(path)),
                colour,
                symbol="play",
                default=entry is self._entries[0],
            )
            yield button(
                f"rename:{path.name}",
                "",
                pencil,
                partial(self._ask_name, path, header.name),
                symbol="pencil",
            )
        yield button(f"delete:{path.name}", "", trash, partial(self._delete, path), symbol="trash")
