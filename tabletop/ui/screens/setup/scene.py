"""Choosing who plays, and with which rules."""

from collections.abc import Iterator, Sequence
from functools import partial

from tabletop.content.loading import ContentError
from tabletop.content.values import RuleField, rule_fields
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.rulebook import goal_of
from tabletop.core.shapes import Rect
from tabletop.core.wording import say
from tabletop.play.draft import Draft
from tabletop.play.house_rules import rule_values
from tabletop.play.settings import LastSetup
from tabletop.render.lettering import text_height
from tabletop.ui.requests import OpenFaults, OpenLessons, OpenRules, StartGame
from tabletop.ui.screens.setup.seat_rows import SeatRows
from tabletop.ui.shared.covers import cover
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    cycler,
    drawn,
    heading,
    label,
    local,
    panel,
    primary,
    stepper,
    switch,
)

_TIGHT_SEAT = 52
_ROOMY_SEAT = 74
_ROW = 40


class SetupScene(Scene):
    def __init__(
        self,
        app: Host,
        listing: Listing,
        version: str | None = None,
        expansions: Sequence[str] | None = None,
    ) -> None:
        super().__init__(app)
        last = app.settings.setups.get(listing.id, LastSetup())
        self.draft = Draft(listing, last)
        if version is not None and version != self.draft.version:
            self.draft.choose_version(version)
        if expansions is not None:
            self.draft.expansions = set(expansions)
        self._seat_list, self._option_list = self.scroller(), self.scroller()
        self._rows = SeatRows(self.draft)

    def _start(self) -> None:
        draft = self.draft
        self.app.open(StartGame(draft.edition, draft.setup, self._rows.players()))
        self.app.change_settings(setups={draft.listing.id: draft.remembered()})

    def _choose_version(self, name: str) -> None:
        try:
            self.draft.choose_version(name)
        except ContentError as error:
            del self.draft.versions[name]  # or the arrows could never get past it
            self.app.open(OpenFaults(error.faults))

    def _open_rules(self) -> None:
        self.app.open(OpenRules(self.draft.edition, self.draft.setup.expansions))

    def build(self, area: Box) -> Iterator[Widget]:
        listing = self.draft.listing
        top, room = heading(
            self.draft.edition.title, Box.around(area.centre, 1280, min(area.h, 860)), self.app.pop
        )
        yield from top
        shelf, room = room.cut_left(222, 20)
        options, seats = room.cut_right(400, 16)
        go, options = options.cut_bottom(60, 14)
        yield from self._seats(seats)
        yield from self._options(options)
        yield primary("start", "Start the game", go, self._start, "play")

        lid, shelf = shelf.cut_top(296, 12)
        yield Widget(lid, cover(listing), shadow=True)
        tagline, shelf = shelf.cut_top(66, 8)
        yield label(listing.tagline, tagline, 17, theme.ON_GROUND, align="centre", valign="top")
        learn, rules = shelf.cut_top(2 * theme.CONTROL + 10)[0].rows(2, 10)
        yield button(
            "learn",
            "Learn to play",
            learn,
            partial(self.app.open, OpenLessons(listing)),
            theme.TEAL,
            symbol="learn",
        )
        yield button("rules", "Read the rules", rules, self._open_rules, theme.TEAL, symbol="rules")

    def _seats(self, box: Box) -> Iterator[Widget]:
        draft, count = self.draft, len(self.draft.seats)
        top, rest = box.inset(22, 18).cut_top(_ROW, 12)
        yield panel(box)
        yield label("Who is playing?", top._replace(w=240), 24, face="title")
        if draft.listing.min_seats < draft.listing.max_seats:
            fewer = partial(draft.resize, count - 1) if count > draft.listing.min_seats else None
            more = partial(draft.resize, count + 1) if count < draft.listing.max_seats else None
            yield from stepper(
                "seats",
                say("{count:# seat|# seats}", count=count),
                top.cut_right(210)[0],
                fewer,
                more,
            )
        goal = goal_of(draft.edition)
        goal_h = text_height(goal, "text", 16, rest.w - 28) + 52
        extras = [self._rows.extra_height(seat) for seat in range(count)]
        if rest.h - goal_h - sum(extras) >= _ROOMY_SEAT * count:
            summary, rest = rest.cut_bottom(goal_h)
            yield from _goal(goal, summary)
        step = max(_TIGHT_SEAT, min(82, (rest.h - 8 - sum(extras)) / count))
        column = Column(rest._replace(w=rest.w - (BAR - 12) * (step * count > rest.h)))
        places = [column.take(step, extra) for extra in extras]
        rows = [each for seat, box in enumerate(places) for each in self._rows.row(seat, box)]
        yield from self._seat_list.wrap("seats", rows, rest._replace(w=rest.w + 14))

    def _options(self, box: Box) -> Iterator[Widget]:
        viewport = box.inset(22, 14)._replace(w=box.w - 26)
        column = Column(viewport._replace(w=viewport.w - BAR + 8), self.app.settings.text_size)
        yield panel(box)
        yield from self._option_list.wrap("options", self._option_rows(column), viewport)

    def _option_rows(self, column: Column) -> Iterator[Widget]:
        draft = self.draft
        if len(draft.versions) > 1:
            yield label("Version", column.take(34), 22, face="title")
            versions = [(name, name) for name in draft.versions]
            yield from cycler(
                "version", versions, draft.version, column.take(_ROW, 10), self._choose_version
            )
        if draft.game.expansions:
            yield label("Expansions", column.take(34), 22, face="title")
        for expansion in draft.game.expansions:
            toggle = partial(draft.set_expansion, expansion.id)
            yield switch(
                f"expansion:{expansion.id}",
                expansion.title,
                column.take(34),
                expansion.id in draft.expansions,
                toggle,
            )
            yield column.text(expansion.blurb, 14.5, theme.MUTED, gap=10)

        title = column.take(36, 4)
        yield label("House rules", title._replace(w=200), 22, face="title")
        if draft.house_rules:
            yield button("reset", "Reset", title.cut_right(90)[0], draft.reset_values)
        words, control = column.take(36, 10).cut_left(column.box.w - 210)
        yield label("Who begins", words, face="bold")
        firsts: list[tuple[int | None, str]] = [(None, "Chance")]
        firsts += [(seat, player.name) for seat, player in enumerate(self._rows.players())]
        yield from cycler("first", firsts, draft.first, control, partial(setattr, draft, "first"))
        for rule in rule_fields(draft.game):
            yield from self._rule(rule, column.take(38))
            yield column.text(rule.description, 14.5, theme.MUTED, gap=10)

    def _rule(self, rule: RuleField, box: Box) -> Iterator[Widget]:
        value, change = (
            rule_values(self.draft.edition)[rule.name],
            partial(self.draft.set_value, rule.name),
        )
        if rule.is_switch:
            yield switch(rule.name, rule.title, box, bool(value), change)
            return
        control, words = box.cut_right(124, 8)
        yield label(rule.title, words, face="bold")
        down = partial(change, value - 1) if value > rule.low else None
        up = partial(change, value + 1) if value < rule.high else None
        yield from stepper(rule.name, str(value), control.inset(0, 1), down, up)


def _goal(text: str, box: Box) -> Iterator[Widget]:
    title, words = box.inset(14, 10).cut_top(28, 2)
    yield drawn(box, Rect(local(box), theme.PAPER_SHADE, radius=12))
    yield label("How to win", title, 18, face="title")
    yield label(text, words, 16, valign="top")
