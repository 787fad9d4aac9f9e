"""The saved games."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec import structs

from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.shapes import Group, Picture, Rect
from tabletop.core.table import Stage
from tabletop.core.wording import listed, say
from tabletop.play import renamings, save_format, saves
from tabletop.play.match import Match
from tabletop.play.save_format import Header
from tabletop.ui.requests import OpenSave
from tabletop.ui.screens.saved.filters import Filters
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
from tabletop.workshop import library

_COLUMNS, _ROWS = 2, 3
_PAGE = _COLUMNS * _ROWS
_MOST_NAMES = 4
_NO_WINNER = {"stopped": "Stopped by its rules", "lost": "Lost", "no winner": "No winner"}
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


def _company(header: Header) -> str:
    """People first, and only as many as there is room for."""
    players = sorted(header.players, key=lambda player: bool(player.bot and not player.person))
    names = list(dict.fromkeys(player.name for player in players))
    if len(names) <= _MOST_NAMES + 1:
        return listed(names)
    return listed([*names[:_MOST_NAMES], say("{n} others", n=len(names) - _MOST_NAMES)])


def _state_of(header: Header) -> str:
    if not header.finished:
        return say("Turn {turn}", turn=header.turn)
    if header.winners is None:
        return "Finished"
    if header.verdict in _NO_WINNER:
        return _NO_WINNER[header.verdict]
    if not header.winners:
        return "Resigned"
    if len(header.winners) == len(header.players) and header.verdict != "won":
        return "A draw"
    names = header.winner_names or [header.players[seat].name for seat in header.winners]
    return say("{names} won", names=list(dict.fromkeys(names)))


class SavesScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._page = 0
        self._pages = 1
        self._entries: list[saves.Entry] = []
        self._pictures: dict[Path, Picture | None] = {}
        self._deleted: list[Path] = []
        self._all: list[saves.Entry] = []
        self._variants: dict[str, dict[str, str]] = {}  # their titles, by game and folder
        self._renamings = renamings.stored()
        self._filters = Filters(app, partial(self._turn_to, 0))

    def on_shown(self) -> None:
        self._all, self._pictures = list(map(saves.entry, saves.files())), {}
        self._turn_to(self._page)

    def _turn_to(self, page: int) -> None:
        found = [
            entry
            for entry in self._all
            if self._filters.passes(entry.path, entry.header, self._edition(entry.header))
        ]
        self._pages = max(1, -(-len(found) // _PAGE))
        self._page = max(0, min(self._pages - 1, page))
        self._entries = found[self._page * _PAGE :][:_PAGE]
        self._pictures = {
            it.path: self._pictures[it.path] for it in self._entries if it.path in self._pictures
        }
        self.refresh()

    def _edition(self, header: Header | None) -> str:
        """The name of a save's variant or version."""
        if header and header.folder:
            return renamings.followed(header.folder, header.saved, self._renamings).name
        if header is None or not header.variant or header.game not in self.app.catalogue:
            return ""
        if header.game not in self._variants:
            variants = library.variants(self.app.catalogue[header.game].load())
            self._variants[header.game] = {each.folder.name: each.name for each in variants}
        return self._variants[header.game].get(header.variant, header.variant)

    def update(self, seconds: float) -> None:
        """One picture a frame, since each takes the whole save to make."""
        entry = next(
            (it for it in self._entries if it.header and it.path not in self._pictures), None
        )
        if entry is None:
            return
        try:
            header, match = save_format.read(entry.path, self.app.catalogue)
            self._pictures[entry.path] = snapshot(match)
            winners = match.outcome.winners if match.outcome else None  # format 1 names none
            read = saves.Entry(entry.path, structs.replace(header, winners=winners))
        except TabletopError as error:
            read = saves.damaged(entry.path, error)
        self._all[self._all.index(entry)] = self._entries[self._entries.index(entry)] = read
        self.refresh()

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
        bar, room = room.cut_top(40, 12)
        if self._all:
            yield from self._filters.widgets(bar, self._games())
        if not self._entries:
            text = "No games yet. Every game you play saves itself, and will be here."
            text = "No saved game fits that." if self._all else text
            yield label(text, room, 22, theme.ON_GROUND, align="centre")
        for entry, box in zip(self._entries, room.grid(_COLUMNS, _ROWS, 14), strict=False):
            yield from self._entry(entry, box)
        if self._pages > 1:
            place = Box.around((room.centre[0], top[0].box.centre[1]), 260, theme.CONTROL)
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

    def _games(self) -> dict[str, str]:
        """The front four, and each other game that has a save, under its latest title."""
        headers = [entry.header for entry in reversed(self._all) if entry.header]
        front = {key: each.title for key, each in self.app.catalogue.front.items()}
        return front | {it.game: self._plain_title(it) or it.title for it in headers if it.title}

    def _plain_title(self, header: Header) -> str:
        """An own game's title without its folder's name, unless another game here has it too."""
        title, _, folder = header.title.rpartition(" · ")
        if not header.folder or folder != Path(header.folder).name:
            return ""
        others = (it.header for it in self._all if it.header and it.header.game != header.game)
        titles = {each.title for each in self.app.catalogue.front.values()}
        titles |= {name for it in others for name in (it.title, it.title.rpartition(" · ")[0])}
        return "" if title in titles else title

    def _title(self, header: Header) -> str:
        """A variant's own title names its saves, until they are renamed."""
        if self._plain_title(header):
            return header.name
        edition, listing = self._edition(header), self.app.catalogue.front.get(header.game)
        name = (
            listing.title if listing and header.variant and header.name == edition else header.name
        )
        return f"{name} · {edition}" if edition.casefold() not in ("", name.casefold()) else name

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
            facts, words = words.cut_bottom(20)
            state, names = words.cut_bottom(22)
            when = header.saved.astimezone()
            yield label(self._title(header), title, 20, face="title")
            yield label(
                _company(header),
                names,
                15,
                valign="top",
            )
            yield label(_state_of(header), state, 16, theme.TEAL, "bold")
            yield label(f"{when.day} {when:%b %Y, %H:%M}", facts, 15, theme.MUTED)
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
