"""Rows of boxes, over a bar with what can be done with the chosen one."""

from collections.abc import Iterator
from functools import partial

from tabletop import paths
from tabletop.content.loading import ContentError, load_edition
from tabletop.core.errors import TabletopError
from tabletop.core.files import cause
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.wording import say
from tabletop.ui import requests
from tabletop.ui.screens.shelf.stock import Stock
from tabletop.ui.shared.covers import COVER, cover
from tabletop.ui.shared.faults import tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import NameDialog
from tabletop.ui.toolkit.dropdown import Option, drop
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    button_width,
    drawn,
    heading,
    icon,
    label,
    local,
    panel,
)
from tabletop.workshop import new_games

_ACROSS, _GAP = 8, 20
_PLANK = 28
_WOOD, _WOOD_EDGE = "#6b4a2f", "#96693f"


class ShelfScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._stock = Stock(app.catalogue)
        self._chosen_id = ""
        self._list = self.scroller()
        self._was_covered = False

    def on_covered(self) -> None:
        self._was_covered = True

    def on_shown(self) -> None:
        if self._was_covered:
            self._stock.reread()
        super().on_shown()

    def update(self, seconds: float) -> None:
        if self._stock.update():
            self.refresh()

    @property
    def _chosen(self) -> Listing:
        listings = self._stock.listings
        return next((it for it in listings if it.id == self._chosen_id), listings[0])

    def _choose(self, listing: Listing) -> None:
        """A second click on a box opens it."""
        if listing.id == self._chosen_id:
            self.app.open(requests.OpenSetup(listing))
        self._chosen_id = listing.id

    def _open_rules(self, listing: Listing) -> None:
        try:
            self.app.open(requests.OpenRules(load_edition(listing.load())))
        except ContentError as error:
            self.app.open(requests.OpenFaults(error.faults))

    def _open_all(self) -> None:
        folder = paths.own_games()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TabletopError(f"{folder}: cannot be made: {cause(error)}") from error
        show_in_system(folder)

    def _ask_source(self) -> None:
        about = "Small, playable and explained."
        blank = Option("blank", "A blank game", partial(self._ask_name, None), about)
        copies = [
            Option(it.id, say("A copy of {game}", game=it.title), partial(self._ask_name, it))
            for it in self._stock.listings
            if not it.is_own
        ]
        drop(self.app, "new", [blank, *copies])

    def _ask_name(self, starter: Listing | None) -> None:
        def make(name: str) -> None:
            self._chosen_id = new_games.shelve(self.app.catalogue, name, starter).id
            self._stock.reread()
            self.focus_key = f"box:{self._chosen_id}"
            self.refresh()
            self._list.reveal(next(it.box for it in self.widgets if it.key == self.focus_key))
            self.refresh()

        wish = new_games.free_name(say("My {game}", game=starter.title if starter else "game"))
        text = "It gets a folder of its own. Its rules are in the file game.yaml there."
        self.app.push(NameDialog(self.app, "Name your game", text, wish, "Make it", make))

    def build(self, area: Box) -> Iterator[Widget]:
        frame = Box.around(area.centre, 1280, min(area.h, 960))
        top, room = heading("More games", frame, self.app.pop)
        yield from top
        bar, viewport = room.cut_bottom(104, 6)
        viewport = viewport._replace(y=viewport.y - 8, w=viewport.w + BAR - 8, h=viewport.h + 8)
        column = Column(viewport._replace(w=room.w))
        starters = [it for it in self._stock.listings if not it.is_own]
        own = [it for it in self._stock.listings if it.is_own]
        rows = [
            *self._section("Ready to play, and to copy", list(starters), column),
            *self._section("Your own games", [None, *own], column),
        ]
        yield from self._list.wrap("shelves", rows, viewport)
        yield from self._bar(self._chosen, bar)
        corner = Box(room.right - 280, top[0].box.y, 280, theme.CONTROL)
        text = "Open the folder of games"
        yield button("games", text, corner, self._open_all, theme.GROUND_LIGHT, symbol="folder")

    def _section(self, title: str, games: list[Listing | None], column: Column) -> Iterator[Widget]:
        """None stands for the box that begins a new game."""
        yield label(title, column.take(28, 8), 20, theme.ON_GROUND_MUTED, "title")
        w = column.box.inset(12, 0).columns(_ACROSS, _GAP)[0].w
        for start in range(0, len(games), _ACROSS):
            boxes, plank = column.take(w * COVER.h / COVER.w), column.take(_PLANK, 12)
            edge = Box(0, 0, plank.w, 4)
            yield drawn(plank, Rect(local(plank), _WOOD, radius=4), Rect(edge, _WOOD_EDGE))
            places = boxes.inset(12, 0).columns(_ACROSS, _GAP)
            for listing, box in zip(games[start:], places, strict=False):
                yield from self._box(listing, box) if listing else [self._new_box(box)]

    def _box(self, listing: Listing, box: Box) -> Iterator[Widget]:
        is_chosen = listing.id == self._chosen.id
        if is_chosen:
            ring = box.inset(-5)
            yield drawn(ring, Rect(local(ring), theme.ACCENT, radius=6))
        choose = partial(self._choose, listing)
        yield Widget(box, cover(listing), f"box:{listing.id}", choose, shadow=not is_chosen)
        # Two games may have one title, but never one folder.
        caption = listing.content.name if listing.is_own else listing.players
        tag = Box(box.x - 6, box.bottom + 6, box.w + 12, _PLANK - 8)
        yield label(caption, tag, 15, theme.ON_GROUND, "bold", "centre")
        if self._stock.faults(listing):
            badge = Box(box.right - 44, box.bottom - 44, 38, 38)
            mark = icon("warning", local(badge).inset(8), "#ffffff")
            yield drawn(badge, disc((19, 19), 18, theme.DANGER, "#ffffff", 2), mark)

    def _new_box(self, box: Box) -> Widget:
        whole = local(box)
        picture = Picture.of(
            box.w,
            box.h,
            Rect(whole.inset(1.5), "#ffffff14", theme.ON_GROUND_MUTED, 2, 8),
            icon("plus", Box.around((box.w / 2, box.h * 0.4), 44, 44), theme.ACCENT),
            Text("New game", Box(4, box.h * 0.58, box.w - 8, 30), 20, theme.ON_GROUND, "title"),
        )
        return Widget(box, picture, "new", self._ask_source)

    def _bar(self, listing: Listing, box: Box) -> Iterator[Widget]:
        yield panel(box)
        rest, entries = box.inset(22, 12), self._entries(listing)
        buttons = []
        for key, text, symbol, action in reversed(entries):
            is_main = key == entries[-1].key
            place, rest = rest.cut_right(max(150 * is_main, button_width(text, True)), 10)
            place = Box.around(place.centre, place.w, theme.CONTROL + 4)
            colour = theme.ACCENT if is_main else theme.PAPER_SHADE
            buttons.append(button(key, text, place, action, colour, symbol=symbol, default=is_main))
        title, about = rest.cut_top(38)
        yield label(listing.title, title, 26, face="title")
        if faults := self._stock.faults(listing):
            text = say("It has {faults}. Nothing is lost.", faults=tally(faults))
            yield label(text, about, 17, theme.DANGER, "bold")
        else:
            text = " · ".join(filter(None, [listing.players, listing.tagline]))
            yield label(text, about, 17, theme.MUTED)
        yield from reversed(buttons)

    def _entries(self, listing: Listing) -> list[Entry]:
        """The last is the one that Enter gives."""
        go, entries = self.app.open, []
        if listing.is_own:
            show = partial(show_in_system, listing.content)
            entries.append(Entry("folder", "Open folder", "folder", show))
        else:
            entries.append(Entry("copy", "Make it mine", "copy", partial(self._ask_name, listing)))
        if faults := self._stock.faults(listing):
            show = partial(go, requests.OpenFaults(faults))
            return [*entries, Entry("faults", "See what is wrong", "warning", show)]
        edit = partial(go, requests.OpenWorkshop(listing.id))
        entries.append(Entry("workshop", "Workshop", "pencil", edit))
        entries.append(Entry("rules", "Rules", "rules", partial(self._open_rules, listing)))
        if listing.has_lessons:
            learn = partial(go, requests.OpenLessons(listing))
            entries.append(Entry("learn", "Learn", "learn", learn))
        return [*entries, Entry("play", "Play", "play", partial(go, requests.OpenSetup(listing)))]
