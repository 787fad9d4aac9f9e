"""Choosing who plays, and with which rules."""

from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.content.loading import ContentError
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.rulebook import goal_of
from tabletop.play.draft import Draft, variant_key
from tabletop.ui.requests import OpenFaults, OpenLessons, OpenRules, StartGame
from tabletop.ui.screens.setup.rule_rows import RuleRows
from tabletop.ui.screens.setup.seat_panel import SeatPanel
from tabletop.ui.screens.setup.tiles import VersionTiles
from tabletop.ui.shared.covers import COVER, cover_of
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, heading, label, panel, primary, switch
from tabletop.workshop import library
from tabletop.workshop.watching import FolderWatcher


def open_setup(
    app: Host, listing: Listing, version: str | None, expansions: Sequence[str] | None
) -> None:
    try:
        app.push(SetupScene(app, listing, version, expansions))
    except ContentError as error:
        app.open(OpenFaults(error.faults))


class SetupScene(Scene):
    def __init__(
        self,
        app: Host,
        listing: Listing,
        version: str | None = None,
        expansions: Sequence[str] | None = None,
    ) -> None:
        super().__init__(app)
        self._watcher = FolderWatcher(listing.content) if listing.is_own else None
        draft = self.draft = Draft(listing, app.settings)
        if version is not None and version not in draft.versions:
            # The workshop knows a variant by its title.
            keys = {it.name: variant_key(it.folder.name) for it in library.variants(draft.game)}
            version = keys.get(version, version)
        if version is not None and version != draft.version:
            draft.choose_version(version)
            draft.reset_values()  # they would hide the designer's own values
        if expansions is not None:
            draft.expansions = set(expansions)
        self._option_list = self.scroller()
        self._seats = SeatPanel(app, draft, partial(setattr, self, "focus_key"))
        self._rules = RuleRows(draft)
        self._versions = VersionTiles(draft, self._choose_version)

    def update(self, seconds: float) -> None:
        if self._versions.load_one():
            self.refresh()
        if self._watcher and self._watcher.changed():
            try:
                self.draft.reread()
            except ContentError as error:
                self.app.open(OpenFaults(error.faults))
            self.refresh()

    def _start(self) -> None:
        draft, players = self.draft, self.draft.seating.players()
        self.app.open(StartGame(draft.edition, draft.setup, players))
        self.app.change_settings(
            setups={draft.listing.id: draft.remembered()},
            **draft.seating.people.after_seating(players),
        )

    def _choose_version(self, key: str) -> None:
        try:
            self.draft.choose_version(key)
        except ContentError as error:
            self.app.open(OpenFaults(error.faults))

    def _learn(self) -> None:
        filed = self.draft.filed
        themed = filed if filed.theme else None
        self.app.open(OpenLessons(self.draft.listing, self.draft.rule_set, themed))

    def _open_rules(self) -> None:
        self.app.open(OpenRules(self.draft.edition, self.draft.setup.expansions))

    def build(self, area: Box) -> Iterator[Widget]:
        frame = Box.around(area.centre, 1280, min(area.h, 860))
        filed = self.draft.filed
        listing = self.draft.listing
        title = f"{listing.title} · {filed.title}" if filed.variant else filed.full_title
        title = listing.full_title if listing.is_own and not filed.version else title
        top, room = heading("", frame, self.app.pop)
        yield top[0]
        yield label(title, top[1].box.inset(4).cut_right(410)[1], 32, theme.ON_GROUND, "title")
        seats, options = room.columns(2, 16)
        go, options = options.cut_bottom(54, 12)
        yield from self._seats.widgets(seats)
        yield from self._options(options)
        yield primary("start", "Start the game", go, self._start, "play")
        learn, rules = Box(room.right - 400, top[0].box.y, 400, theme.CONTROL).columns(2, 10)
        if listing.has_lessons:
            yield button("learn", "Learn to play", learn, self._learn, theme.TEAL, symbol="learn")
        yield button("rules", "Read the rules", rules, self._open_rules, theme.TEAL, symbol="rules")

    def _options(self, box: Box) -> Iterator[Widget]:
        text_size = self.app.settings.text_size
        viewport = box.inset(22, 14)._replace(w=box.w - 26)
        column = Column(viewport._replace(w=viewport.w - BAR + 8), text_size)
        rows = [
            *self._introduction(column),
            *self._rules.widgets(column, text_size),
            *self._versions.shipped(column),
            *self._expansions(column),
            *self._versions.designers(column),
        ]
        yield panel(box)
        yield from self._option_list.wrap("options", rows, viewport)

    def _introduction(self, column: Column) -> Iterator[Widget]:
        """In the place of the rule sets, for a game that has none."""
        if self.draft.has_rule_sets:
            return
        edition, lid_w = self.draft.edition, 180 if len(self.draft.versions) == 1 else 100
        words = Column(column.box.cut_left(lid_w, 18)[1].moved(0, 6), self.app.settings.text_size)
        yield label("How to win", words.take(32, 4), 24, face="title")
        yield words.text(goal_of(edition), 18, gap=12)
        if credit := edition.content.game.credits:
            yield words.text(credit, 15, theme.MUTED)
        lid = Box(column.box.x, column.y + 8, lid_w, lid_w * COVER.h / COVER.w)
        yield Widget(lid, cover_of(self.draft.filed))
        column.take(max(lid.bottom, words.y) - column.y, 16)

    def _expansions(self, column: Column) -> Iterator[Widget]:
        """Side by side, so that they need no scrolling."""
        draft, expansions = self.draft, self.draft.filed.expansions
        places = column.grid(len(expansions), 250, 34, 24, 70)
        for each, place in zip(expansions, places, strict=True):
            is_on, toggle = each.id in draft.expansions, partial(draft.set_expansion, each.id)
            yield switch(f"expansion:{each.id}", each.title, place, is_on, toggle)
            under = Column(place.moved(0, place.h), self.app.settings.text_size)
            yield under.text(each.blurb, 14.5, theme.MUTED)
