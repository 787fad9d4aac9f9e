"""Internal. Choosing who plays, and with which rules."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.content.loading import ContentError
from tabletop.core.content.values import RuleField, rule_fields
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.rules import Setup
from tabletop.core.table import Player, SeatStyle
from tabletop.play.bots import LEVELS
from tabletop.play.draft import HUMAN, SHARED, Draft, usual_players
from tabletop.play.house_rules import rule_values
from tabletop.play.settings import LastSetup
from tabletop.render.lettering import text_height
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.covers import cover
from tabletop.ui.opening import open_tutorial, start_game
from tabletop.ui.scene import Scene
from tabletop.ui.scroller import BAR
from tabletop.ui.widgets import (
    Widget,
    button,
    cycler,
    field,
    heading,
    label,
    panel,
    primary,
    stepper,
    switch,
)

SEAT_KINDS = [(HUMAN, "Person"), *((level, f"{level.title()} bot") for level in LEVELS)]
_ROW = 40


class SetupScene(Scene):
    def __init__(self, app: App, listing: Listing, version: str | None = None) -> None:
        super().__init__(app)
        last = app.settings.setups.get(listing.id, LastSetup())
        self.draft = Draft(listing, last)
        if version is not None and version != self.draft.version:
            self.draft.choose_version(version)
        self._seat_list, self._option_list = self.scroller(), self.scroller()
        self._sides, self._styles = _seating(self.draft)

    def _players(self) -> list[Player]:
        return self.draft.players(self._sides)

    def _start(self) -> None:
        draft = self.draft
        start_game(self.app, draft.edition, draft.setup, self._players())
        self.app.change_settings(setups={draft.listing.id: draft.remembered()})

    def _choose_version(self, name: str) -> None:
        try:
            self.draft.choose_version(name)
        except ContentError as error:
            from tabletop.ui.workshop.faults import FaultsScene

            del self.draft.versions[name]  # or the arrows could never get past it
            self.app.push(FaultsScene(self.app, error.faults))

    def _open_rules(self) -> None:
        from tabletop.ui.scenes.rules import RulesScene

        self.app.push(RulesScene(self.app, self.draft.edition, self.draft.setup.expansions))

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
        yield primary("Start the game", go, self._start, "play")

        lid, shelf = shelf.cut_top(296, 12)
        yield Widget(lid, cover(listing), shadow=True)
        tagline, shelf = shelf.cut_top(66, 8)
        yield label(listing.tagline, tagline, 17, theme.ON_GROUND, align="centre", valign="top")
        learn, rules = shelf.cut_top(2 * theme.CONTROL + 10)[0].rows(2, 10)
        yield button(
            "Learn to play",
            learn,
            partial(open_tutorial, self.app, listing),
            theme.TEAL,
            symbol="learn",
        )
        yield button("Read the rules", rules, self._open_rules, theme.TEAL, symbol="rules")

    def _seats(self, box: Box) -> Iterator[Widget]:
        draft, count = self.draft, len(self.draft.seats)
        top, rest = box.inset(22, 18).cut_top(_ROW, 12)
        yield panel(box)
        yield label("Who is playing?", top._replace(w=240), 24, face="title")
        if draft.listing.min_seats < draft.listing.max_seats:
            fewer = partial(draft.resize, count - 1) if count > draft.listing.min_seats else None
            more = partial(draft.resize, count + 1) if count < draft.listing.max_seats else None
            yield from stepper("seats", f"{count} seats", top.cut_right(210)[0], fewer, more)
        note, rest = rest.cut_bottom(24, 6)
        step = max(52, min(84, (rest.h - 8) / count))
        scrolls = step * count > rest.h
        width = rest.w - (BAR - 12) * scrolls
        rows = [
            widget
            for seat in range(count)
            for widget in self._seat(seat, Box(rest.x, rest.y + seat * step, width, step))
        ]
        yield from self._seat_list.wrap("seats", rows, rest._replace(w=rest.w + 14))
        yield label(
            "People share this computer. The arrows give a seat to a person or a bot.",
            note,
            15,
            theme.MUTED,
        )

    def _seat(self, seat: int, row: Box) -> Iterator[Widget]:
        draft, style = self.draft, self._styles[seat]
        choice, players = draft.seats[seat], self._players()
        kinds = list(SEAT_KINDS)
        if draft.partner(seat, self._sides) is not None:
            kinds.insert(1, (SHARED, "Same person"))
        elif choice.kind == SHARED:
            choice.kind = HUMAN
        roomy = row.h >= 70
        line = Box(row.x, row.bottom - _ROW - 10, row.w, _ROW)
        emblem, line = line.cut_left(52, 10)
        kind, name = line.cut_right(210, 12)
        yield Widget(
            Box.around((emblem.centre[0], row.centre[1]), *[min(52, row.h - 8)] * 2), style.emblem
        )
        if roomy:
            yield label(style.role, name._replace(y=name.y - 22, h=20), 15, theme.MUTED, "bold")
        if choice.kind == HUMAN:
            yield field(f"name:{seat}", choice.name, name, partial(setattr, choice, "name"))
        else:
            yield label(players[seat].name, name.inset(12 * (not roomy), 0), 19, face="bold")
        yield from cycler(
            f"kind:{seat}", kinds, choice.kind, kind, partial(setattr, choice, "kind")
        )

    def _options(self, box: Box) -> Iterator[Widget]:
        viewport = box.inset(22, 14)._replace(w=box.w - 26)
        column = _Column(viewport._replace(w=viewport.w - BAR + 8))
        yield panel(box)
        yield from self._option_list.wrap("options", self._option_rows(column), viewport)

    def _option_rows(self, column: "_Column") -> Iterator[Widget]:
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
            yield switch(expansion.title, column.take(34), expansion.id in draft.expansions, toggle)
            yield column.note(expansion.blurb)

        title = column.take(36, 4)
        yield label("House rules", title._replace(w=200), 22, face="title")
        if draft.house_rules:
            yield button("Reset", title.cut_right(90)[0], draft.reset_values)
        words, control = column.take(36, 10).cut_left(column.box.w - 210)
        yield label("Who begins", words, face="bold")
        firsts: list[tuple[int | None, str]] = [(None, "Chance")]
        firsts += [(seat, player.name) for seat, player in enumerate(self._players())]
        yield from cycler("first", firsts, draft.first, control, partial(setattr, draft, "first"))
        for rule in rule_fields(draft.game):
            yield from self._rule(rule, column.take(38))
            yield column.note(rule.description)

    def _rule(self, rule: RuleField, box: Box) -> Iterator[Widget]:
        value, change = (
            rule_values(self.draft.edition)[rule.name],
            partial(self.draft.set_value, rule.name),
        )
        if rule.is_switch:
            yield switch(rule.title, box, bool(value), change, rule.name)
            return
        control, words = box.cut_right(124, 8)
        yield label(rule.title, words, face="bold")
        down = partial(change, value - 1) if value > rule.low else None
        up = partial(change, value + 1) if value < rule.high else None
        yield from stepper(rule.name, str(value), control.inset(0, 1), down, up)


class _Column:
    def __init__(self, box: Box) -> None:
        self.box = box

    def take(self, h: float, gap: float = 0) -> Box:
        row, self.box = self.box.cut_top(h, gap)
        return row

    def note(self, text: str) -> Widget:
        return label(
            text,
            self.take(text_height(text, "text", 14.5, self.box.w), 10),
            14.5,
            theme.MUTED,
            valign="top",
        )


def _seating(draft: Draft) -> tuple[list[int], list[SeatStyle]]:
    """The team and the look of every seat that there could be."""
    edition, seats = draft.original, range(draft.listing.max_seats)
    rules = draft.game.rules(edition.content, Setup(len(seats)))
    table = draft.game.table(rules, usual_players([HUMAN] * len(seats)), edition.art)
    return [rules.side(seat) for seat in seats], [table.seat_style(seat) for seat in seats]
