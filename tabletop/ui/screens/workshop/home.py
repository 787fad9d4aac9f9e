"""The workshop's front page: each game, and the designer's versions of it."""

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from tabletop.core.colour import WHITE
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.listing import Listing
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.wording import counted, say
from tabletop.play import renamings
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.gallery import GalleryScene, Tab
from tabletop.ui.screens.workshop.live import Contents, LiveVersion, card_key
from tabletop.ui.shared.covers import cover
from tabletop.ui.shared.faults import tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.parts import Column, places_in_row, tag, tag_width
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Action,
    Widget,
    button,
    button_width,
    drawn,
    heading,
    icon,
    label,
    local,
    panel,
    primary,
)
from tabletop.workshop import library
from tabletop.workshop.history import History
from tabletop.workshop.library import Version
from tabletop.workshop.watching import ShelfWatcher

_SHELF_W = 330
_ROW_H = 146
_STEPS = (
    ("copy", "1. Copy it", "You get a version of your own, and the original stays as it is."),
    ("pencil", "2. Change it", "Click a card to change it, paint the board, or set a rule."),
    ("play", "3. Try it", "Play it, let bots test its balance, print it, or send it to a friend."),
)


class WorkshopScene(Scene):
    def __init__(self, app: Host, game_id: str | None = None) -> None:
        super().__init__(app)
        self.game_id = game_id or next(iter(app.catalogue))
        self._list, self._games = self.scroller(), self.scroller()
        self._listings: dict[str, Listing] = {}
        self._is_newly_chosen = True
        self._watcher = ShelfWatcher(self.game_id, ())
        self._originals: dict[str, LiveVersion] = {}
        self._versions: list[Version] = []
        # Only versions in or near sight are loaded and watched, so that hundreds cost no more.
        self._loaded: dict[Version, LiveVersion] = {}
        self._near: list[LiveVersion] = []
        self._deleted: list[Version] = []
        self._variants: dict[str, list[Version]] = {}
        self._histories: dict[Path, History] = {}

    @property
    def _original(self) -> LiveVersion:
        if self.game_id not in self._originals:
            contents = Contents.shipped(self._listings[self.game_id])
            self._originals[self.game_id] = LiveVersion(contents, contents.edition.folder)
        return self._originals[self.game_id]

    def on_shown(self) -> None:
        listings, front = dict(self.app.catalogue), self.app.catalogue.front
        order = sorted(listings, key=lambda it: (it not in front, not listings[it].is_own))
        self._listings = {it: listings[it] for it in order}
        self._originals = {
            game_id: live
            for game_id, live in self._originals.items()
            if game_id in listings and live.folder == listings[game_id].content
        }
        if self.game_id not in listings:  # its folder has gone
            self.game_id = order[0]
        self._versions, self._loaded, self._near = library.versions(self.game_id), {}, []
        self._watcher = ShelfWatcher(self.game_id, self._versions)
        self._deleted = library.deleted(self.game_id)
        self.refresh()

    def update(self, seconds: float) -> None:
        listing = self._listings[self.game_id]
        if self._watcher.changed() or (listing.is_own and not listing.content.is_dir()):
            self.on_shown()
        own = [self._original] if self._original.is_own_game else []
        for live in (*own, *self._near):
            if live.reloaded():
                self.refresh()

    def _live(self, version: Version) -> LiveVersion:
        if version not in self._loaded:
            self._loaded[version] = LiveVersion(self._original.original, version.folder)
        return self._loaded[version]

    def build(self, area: Box) -> Iterator[Widget]:
        top, rest = heading("Workshop", area, self.on_back)
        yield from top
        shelf, page = rest.cut_left(_SHELF_W, 28)
        yield from self._shelf(shelf)
        yield panel(page)
        bar, rest = page.inset(24, 20).cut_top(48, 16)
        make, title = bar.cut_right(button_width("Make my own version", True) + 12, 16)
        yield label(self._listings[self.game_id].title, title, 30, face="title")
        new = partial(actions.make_version, self.app, self._original.original, self._open)
        text = "Make a version of it" if self._original.is_own_game else "Make my own version"
        yield primary("make-version", text, make, new, "copy")
        viewport = rest._replace(w=rest.w + 24)
        rows = self._rows(Column(viewport.cut_right(24)[1]))
        yield from self._list.wrap("versions", rows, viewport)

    def _shelf(self, box: Box) -> Iterator[Widget]:
        foot, viewport = box.cut_bottom(52, 8)
        viewport = viewport._replace(w=viewport.w + BAR - 8)
        covers = list(self._covers(Column(box.inset(8, 0).moved(0, 8)), viewport))
        yield from self._games.wrap("games", covers, viewport)
        column = Column(foot.inset(6, 0))
        yield column.text("Got a version from a friend?", 18, theme.ON_GROUND, "title", 4)
        yield column.text("Drop its zip on this window.", 17, theme.ON_GROUND_MUTED)

    def _covers(self, column: Column, viewport: Box) -> Iterator[Widget]:
        listings = list(self._listings.values())
        height = (column.box.w - 18) / 2 * 4 / 3
        rows = [column.take(height, 18) for _ in listings[::2]]
        places = (place for row in rows for place in row.columns(2, 18))
        for listing, place in zip(listings, places, strict=False):
            choose = partial(self.choose, listing.id)
            yield Widget(place, cover(listing), f"game:{listing.id}", choose, shadow=True)
            if listing.is_own:
                yield tag(
                    "Yours",
                    Box.around((place.centre[0], place.bottom - 18), tag_width("Yours"), 24),
                    theme.PAPER,
                )
            if listing.id == self.game_id:
                ring = place.inset(-7)
                yield drawn(ring, Rect(local(ring).inset(2), None, theme.ACCENT, 4, 14))
                is_in_sight = viewport.y <= ring.y - self._games.offset <= viewport.bottom - ring.h
                if self._is_newly_chosen and not is_in_sight:
                    self._games.offset = place.centre[1] - viewport.centre[1]
        self._is_newly_chosen = False

    def choose(self, game_id: str) -> None:
        self.game_id, self._list.offset, self._is_newly_chosen = game_id, 0, True
        self.on_shown()

    def _open(self, live: LiveVersion, tab: Tab = "cards") -> None:
        self.app.push(GalleryScene(self.app, live, tab, self._histories))

    def _open_version(self, version: Version, tab: Tab = "cards") -> None:
        self._open(self._live(version), tab)

    def _rows(self, column: Column) -> Iterator[Widget]:
        near = column.box.moved(0, self._list.offset).inset(0, -_ROW_H)
        original = self._original
        if self.game_id not in self._variants:
            self._variants[self.game_id] = library.variants(original.original.edition.game)
        variants = self._variants[self.game_id]
        box = column.take(_ROW_H if variants or original.is_own_game else 92, 12)
        title = "Your game" if original.is_own_game else original.name
        yield from _summary(title, original, box, partial(self._open, original))
        if original.is_own_game:
            itself = Version(original.folder.resolve().name, original.folder)
            foot = box.inset(16, 12).cut_bottom(38)[0]
            yield from self._buttons(itself, foot, ("open-folder", "export"), "")
        texts = [say("Start from {variant}", variant=each.name) for each in variants]
        row = box.inset(16, 12).cut_bottom(38)[0]
        places = places_in_row(row, (button_width(text, True) for text in texts))
        for variant, text, place in zip(variants, texts, places, strict=True):
            copy = partial(self._copy, variant)
            yield button(f"variant:{variant.folder.name}", text, place, copy, symbol="copy")
        self._near = []
        for version in self._versions:
            box = column.take(_ROW_H, 12)
            live = self._live(version) if box.bottom > near.y and box.y < near.bottom else None
            self._near += [live] if live else []
            yield from _summary(version.name, live, box, partial(self._open_version, version))
            yield from self._buttons(version, box.inset(16, 12).cut_bottom(38)[0])
        if not (self._versions or self._deleted or original.is_own_game):
            column.take(14)
            yield column.text("Make the game your own", 22, face="title", gap=14)
            for step, place in zip(_STEPS, column.take(276, 8).columns(3, 12), strict=True):
                yield _step(*step, place)
        if self._deleted:
            column.take(12)
            yield column.text("Deleted", 19, theme.MUTED, "title")
        for number, version in enumerate(self._deleted):
            place, name = column.take(38, 8).cut_right(button_width("Bring back", True), 12)
            yield label(version.name, name, 18, theme.MUTED)
            restore = partial(self._restore, version)
            yield button(f"restore:{number}", "Bring back", place, restore, symbol="undo")

    def _buttons(
        self, version: Version, box: Box, only: Collection[str] = (), name: str | None = None
    ) -> Iterator[Widget]:
        uses: list[tuple[str, str, str, Action]] = [
            ("open-folder", "Folder", "folder", partial(show_in_system, version.folder)),
            ("compare", "Compare", "eye", partial(self._open_version, version, "changes")),
            ("duplicate", "Duplicate", "copy", partial(self._copy, version)),
            ("rename", "Rename", "pencil", partial(self._rename, version)),
            (
                "export",
                "Export",
                "export",
                partial(actions.export, self.app, self._original.original, version),
            ),
            ("delete", "Delete", "trash", partial(self._delete, version)),
        ]
        uses = [use for use in uses if use[0] in only or not only]
        name = version.name if name is None else name
        places = places_in_row(box, (button_width(text, True) - 4 for _, text, *_ in uses), 6)
        for (key, text, symbol, action), place in zip(uses, places, strict=True):
            yield button(f"{key}:{name}", text, place, action, symbol=symbol)

    def _copy(self, source: Version) -> None:
        actions.make_version(self.app, self._original.original, self._open, source)

    def _rename(self, version: Version) -> None:
        def rename(name: str) -> None:
            renamed = library.rename(self.game_id, version, name)
            self._histories.pop(version.folder, None)
            self.on_shown()
            try:
                renamings.note(version.folder, renamed.folder)
            except TabletopError as error:
                text = f"Its saved games will show the built-in art.\n\n{error}"
                self.app.tell(f"It is now called {renamed.name}", text)

        prompt = "Its folder takes the new name too."
        actions.ask_name(self.app, "Rename this version", prompt, version.name, "Rename", rename)

    def _delete(self, version: Version) -> None:
        def delete() -> None:
            library.delete(self.game_id, version)
            self._histories.pop(version.folder, None)
            self.on_shown()

        text = "It moves to the foot of this list, and you can bring it back from there."
        confirm(self.app, f"Delete {version.name}?", text, "Delete", delete)

    def _restore(self, version: Version) -> None:
        library.restore(self.game_id, version)
        self.on_shown()


def _summary(name: str, live: LiveVersion | None, box: Box, show: Action) -> Iterator[Widget]:
    """Out of sight a version is not loaded, and has only its name and its button."""
    yield drawn(box, Rect(local(box).inset(1), WHITE, theme.PAPER_SHADE, 2, 14))
    fan, rest = box.cut_top(92)[0].inset(16, 8).cut_left(112, 14)
    place, words = rest.cut_right(button_width("Gallery", True) + 16, 12)
    title, status = words.inset(0, 10).cut_top(32)
    yield label(name, title, 22, face="title")
    if live:
        yield Widget(fan, _fan(live, fan))
        yield label(_status(live), status, 16, theme.DANGER if live.is_broken else theme.MUTED)
    yield button(f"gallery:{name}", "Gallery", place.inset(0, 16), show, theme.TEAL, symbol="cards")


def _status(live: LiveVersion) -> str:
    if live.is_original:
        return "The game as it comes in the box"
    if live.is_broken:
        return f"{tally(live.faults)}: the gallery shows where"
    if live.is_own_game:
        status = say("Changes go into its folder, “{name}”", name=live.folder.resolve().name)
        return f"{status} · {tally(live.faults)}" if live.faults else status
    changes = len(live.from_original.sentences)
    status = f"{counted(changes, 'change')} from the original" if changes else "No changes yet"
    return f"{status} · {tally(live.faults)}" if live.faults else status


def _fan(live: LiveVersion, box: Box) -> Picture:
    """Three of its cards, with a changed one on top if there is one."""
    cards = (live.shown or live.original).kit.cards
    if not cards:
        lid = cover(live.original.edition.game.listing)
        return Picture.of(box.w, box.h, lid.placed(local(box).fit(lid.w, lid.h)))
    changed = [card for card in cards if card_key(card) in live.from_original.cards]
    chosen = [*changed, *cards[:: max(1, len(cards) // 3)]][:3]
    (x, y), height = local(box).centre, box.h - 12
    shapes = []
    for card, side in reversed(list(zip(chosen, (0, 1, -1), strict=False))):
        place = Box.around((x + side * 25, y + abs(side) * 2), height * CARD_W / CARD_H, height)
        edged = Picture.of(
            card.front.w,
            card.front.h,
            *(card.front if live.shown else card.back).shapes,
            Rect(Box(0, 0, card.front.w, card.front.h), None, "#00000050", 1, 4),
        )
        shapes.append(edged.placed(place, side * 12))
    return Picture.of(box.w, box.h, *shapes)


def _step(symbol: str, title: str, text: str, box: Box) -> Widget:
    badge, words = local(box).inset(18, 26).cut_top(96, 14)
    name, words = words.cut_top(32, 6)
    return drawn(
        box,
        Rect(local(box), theme.PAPER_SHADE, radius=14),
        disc(badge.centre, 48, theme.TEAL),
        icon(symbol, Box.around(badge.centre, 50, 50), theme.ON_GROUND),
        Text(title, name, 22, theme.INK, "title"),
        Text(text, words, 18, theme.INK, valign="top", min_size=14),
    )
