"""Each person's wins, by game and against each kind of rival."""

import time
from collections.abc import Iterator
from functools import partial

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.memo import Memo
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import capitalised, say
from tabletop.play import records
from tabletop.play.bots import LEVELS
from tabletop.play.people import People
from tabletop.play.scores import Score, names_in, score_of
from tabletop.play.settings import HUMAN
from tabletop.ui.shared.covers import COVER, cover
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dialogs import NameDialog
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, drawn, heading, label, local, panel

_SECONDS_PER_FRAME = 0.03
_MOST_FAULTS = 3
_ROWS, _LEAST_ROW = 5, 44
_HOW_IT_COUNTS = (
    "A seat counts for whoever made most of its moves. To resign is to lose. A draw is no win."
)
_RIVALS: dict[str | None, str] = {None: "All", HUMAN: "People"}
_RIVALS.update((level, capitalised(level)) for level in LEVELS)


class RecordsScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._gathering: Iterator[str] | None = records.gather(app.catalogue)
        self._faults: list[str] = []
        self._results = records.stored().results
        self._person: str | None = None
        self._list, self._table = self.scroller(), self.scroller()
        self._listings = Memo(app.catalogue.get)

    @property
    def is_gathering(self) -> bool:
        return self._gathering is not None

    def update(self, seconds: float) -> None:
        """A little in each frame, since an earlier release's saves must be read whole."""
        if self._gathering is None:
            return
        until = time.monotonic() + _SECONDS_PER_FRAME
        for fault in self._gathering:
            self._faults += [fault] * bool(fault)
            if time.monotonic() > until:
                self.app.redraw()
                return
        self._gathering = None
        self._results, damaged = records.stored()
        self._faults += [
            f"{file}: this result is damaged, and its save is gone" for file in damaged
        ]
        known = People(self.app.settings).names
        if met := {it: name for it, name in self._names().items() if it not in known}:
            self.app.change_settings(people=met)
        self.refresh()

    def _names(self) -> dict[str, str]:
        return names_in(self._results, People(self.app.settings).names)

    def _ask_name(self, person: str, name: str) -> None:
        def rename(typed: str) -> None:
            self.app.change_settings(**People(self.app.settings).after_renaming(person, typed))

        text = "The records stay theirs. Saved games keep the old name."
        self.app.push(NameDialog(self.app, "Change this name", text, name, "Rename", rename))

    def _show_faults(self) -> None:
        lines = self._faults[:_MOST_FAULTS]
        if more := len(self._faults) - len(lines):
            lines.append(say("And {more:,} more.", more=more))
        self.app.tell("Not counted", "\n\n".join(lines))

    def build(self, area: Box) -> Iterator[Widget]:
        top, room = heading("Records", Box.around(area.centre, 1280, 720), self.app.pop)
        yield from top
        corner = Box(room.right - 300, top[0].box.y, 300, theme.CONTROL)
        if self.is_gathering:
            yield label("Looking through saved games…", corner, 17, theme.ON_GROUND, align="right")
        elif self._faults:
            text = say("{n:# file is|# files are} not counted", n=len(self._faults))
            yield button("faults", text, corner, self._show_faults, symbol="warning")
        names = self._names()
        if not names:
            text = "No records yet. Finish a game, and everyone’s wins will be here."
            yield label(
                "" if self.is_gathering else text, room, 22, theme.ON_GROUND, align="centre"
            )
            return
        totals = {person: score_of(self._results, person) for person in names}
        ranked = sorted(names, key=lambda it: (-totals[it].won, totals[it].played, names[it]))
        person = self._person if self._person in names else ranked[0]
        people, sheet = room.cut_left(300, 16)
        yield panel(people)
        viewport = people.inset(14)._replace(w=people.w - 18)
        column = Column(viewport._replace(w=viewport.w - (BAR - 8 if len(names) > 10 else 10)))
        rows = [
            self._row(it, names[it], totals[it], it == person, column.take(50, 6)) for it in ranked
        ]
        yield from self._list.wrap("people", rows, viewport)
        yield from self._sheet(person, names[person], totals[person], sheet)

    def _row(self, person: str, name: str, score: Score, is_chosen: bool, box: Box) -> Widget:
        ground, ink = (theme.TEAL, "#ffffff") if is_chosen else (theme.PAPER_SHADE, theme.INK)
        wins, words = local(box).inset(12, 0).cut_right(76, 4)
        picture = Picture.of(
            box.w,
            box.h,
            Rect(local(box), ground, radius=12),
            Text(name, words, 19, ink, "title", "left", min_size=14),
            Text(say("{n:# win|# wins}", n=score.won), wins, 16, ink, "bold", "right", min_size=14),
        )
        choose = partial(setattr, self, "_person", person)
        return Widget(box, picture, f"person:{person}", choose, default=is_chosen)

    def _sheet(self, person: str, name: str, total: Score, box: Box) -> Iterator[Widget]:
        top, rest = box.inset(24, 18).cut_top(theme.CONTROL)
        rename, title = top.cut_right(140, 12)
        summary, rest = rest.cut_top(28, 6)
        note, rest = rest.cut_bottom(26, 6)
        heads, rest = rest.cut_top(54, 4)
        yield panel(box)
        yield label(name, title, 30, face="title")
        ask = partial(self._ask_name, person, name)
        yield button("rename", "Rename", rename, ask, symbol="pencil")
        text = say("Won {won} of {played:# game|# games}.", won=total.won, played=total.played)
        yield label(text, summary, 18, theme.MUTED)
        yield label(_HOW_IT_COUNTS, note, 15, theme.MUTED)

        over, under = heads.cut_left(196)[1].rows(2)
        spans = over.columns(len(_RIVALS), 6)
        bots = spans[2]._replace(w=over.right - spans[2].x)
        for text, span in (("Against", spans[1]), ("Against bots", bots)):
            yield label(text, span, 15, theme.MUTED, "bold", "centre")
        yield drawn(bots.cut_bottom(2)[0], Rect(Box(0, 0, bots.w, 2), theme.PAPER_SHADE))
        for text, place in zip(_RIVALS.values(), under.columns(len(_RIVALS), 6), strict=True):
            yield label(text, place, 17, face="title", align="centre")
        games = self._games_of(person)
        table = Column(rest)
        height = max(_LEAST_ROW, (rest.h - 2) / max(len(games), _ROWS) - 6)
        rows = [
            widget
            for game, title in games.items()
            for widget in self._game_row(person, game, title, table.take(height, 6))
        ]
        yield from self._table.wrap("games", rows, rest._replace(w=rest.w + 20))

    def _games_of(self, person: str) -> dict[str | None, str]:
        """Titles by id. Those of the front four that were never played give way to others."""
        front = self.app.catalogue.front
        played: dict[str | None, str] = {}
        for result in self._results:
            if any(seat.person == person for seat in result.seats):
                listing = self._listings[result.game]
                played[result.game] = listing.full_title if listing else result.title or result.game
        shown = [it for it in front.values() if it.id in played or played.keys() <= front.keys()]
        games: dict[str | None, str] = {it.id: it.title for it in shown}
        return games | played | {None: "All games"}

    def _game_row(self, person: str, game: str | None, title: str, row: Box) -> Iterator[Widget]:
        head, cells = row.cut_left(196)
        lid, words = head.cut_left(48, 10)
        if game and (listing := self._listings[game]):
            yield Widget(lid.fit(COVER.w, COVER.h), cover(listing))
        yield label(title, words, 18, face="title")
        for rival, cell in zip(_RIVALS, cells.columns(len(_RIVALS), 6), strict=True):
            yield _cell(score_of(self._results, person, game, rival), cell)


def _cell(score: Score, box: Box) -> Widget:
    whole = local(box)
    if not score.played:
        ground = mix(theme.PAPER, theme.PAPER_SHADE, 0.4)
        return drawn(box, Rect(whole, ground, radius=10), Text("–", whole, 17, theme.MUTED))
    ground = mix(theme.PAPER_SHADE, theme.ACCENT, 0.7 * score.won / score.played)
    text = say("{won} of {played}", won=score.won, played=score.played)
    words = Text(text, whole.inset(4), 19, theme.INK, "title", min_size=14)
    return drawn(box, Rect(whole, ground, radius=10), words)
