"""The end screen: who won, why, and how the scores add up."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.colour import faded, mix
from tabletop.core.geometry import Box, Point
from tabletop.core.memo import Cache
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.shapes import Group, Picture, Rect
from tabletop.core.table import Player, Summary
from tabletop.play import results
from tabletop.play.match import Match
from tabletop.play.rematch import returning_players
from tabletop.ui.requests import WatchReplay
from tabletop.ui.screens.table.animator import Pose
from tabletop.ui.screens.table.pieces import Pieces
from tabletop.ui.screens.table.pointer import item_at
from tabletop.ui.screens.table.tips import tip_stamps
from tabletop.ui.screens.table.tonight import Tonight
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, local

_COUNTING_SECONDS = 2.0
_CONFETTI_SECONDS = 3.0
_CONFETTI = 46


class EndScene(Scene):
    overlay = True

    def __init__(
        self,
        app: Host,
        match: Match,
        has_ended_before: bool,
        rematch: Callable[[Setup, Sequence[Player]], None],
    ) -> None:
        super().__init__(app)
        self._deal_again = rematch
        self._match, self._cache = match, Cache(8)
        self._summary = Summary("", "", ())
        self.tonight = Tonight(match, app.settings.people, has_ended_before)
        self._age = 0.0 if app.settings.animation else _CONFETTI_SECONDS

    def update(self, seconds: float) -> None:
        if self._age < _CONFETTI_SECONDS:
            self._age += seconds / max(0.25, self.app.settings.animation)
            self.app.redraw()

    def on_move(self, point: Point) -> None:
        super().on_move(point)
        self.app.redraw()

    def _rematch(self) -> None:
        match = self._match
        setup = structs.replace(match.setup, first=match.rules.rematch_first(match.public))
        self._deal_again(setup, returning_players(match))

    def build(self, area: Box) -> Iterator[Widget]:
        match, palette = self._match, self._match.table.palette
        frame = Box.around(area.centre, 1180, 704)
        headline, rest = frame.inset(40, 16).cut_top(58)
        reason, rest = rest.cut_top(46, 8)
        bottom, rest = rest.cut_bottom(50, 10)
        score, rest = rest.cut_bottom(self.tonight.height, 8)
        self._summary = results.summary(match, rest)
        yield drawn(frame, Rect(local(frame).inset(2), palette.panel, palette.accent, 3, 24))
        yield label(self._summary.headline, headline, 44, palette.ink, "title", "centre")
        yield label(self._summary.reason, reason, 20, palette.ink, align="centre")
        yield from self.tonight.widgets(score, palette)
        entries = (
            Entry("rematch", "Rematch", "again", self._rematch),
            Entry("replay", "Watch the replay", "play", partial(self.app.open, WatchReplay(match))),
            Entry("table", "See the table", "eye", self.app.pop),
            Entry("home", "Home", "home", self.app.go_home),
        )
        for (key, text, symbol, action), place in zip(
            entries, bottom.spread(4, 220, 14), strict=True
        ):
            first = key == entries[0].key
            colour = palette.accent if first else mix(palette.panel, palette.ink, 0.15)
            yield button(key, text, place, action, colour, symbol=symbol, default=first)

    def stamps(self) -> list[Stamp]:
        stamps, canvas, items = super().stamps(), self.app.canvas, self._summary.items
        counted = self._age / min(_COUNTING_SECONDS, 0.15 * len(items) + 0.1) * len(items)
        poses = [
            Pose(item, item.box, min(1, counted - index))
            for index, item in enumerate(items)
            if counted > index
        ]
        stamps += Pieces(canvas, self._match.table.palette).stamps(poses)
        pointed = item_at(items, self.app.pointer, ())
        if pointed and pointed.tip and self._age >= _CONFETTI_SECONDS:
            stamps += tip_stamps(self.app, self._cache, pointed, canvas.area, ())
        return stamps + list(self._confetti())

    def _confetti(self) -> Iterator[Stamp]:
        match, area, rng = self._match, self.app.canvas.area, Rng(7)
        if self._age >= _CONFETTI_SECONDS or not (match.outcome and match.outcome.winners):
            return
        colours = [match.table.seat_style(seat).colour for seat in match.outcome.winners]
        colours += [match.table.palette.accent, faded("#ffffff", 0.9)]
        for _ in range(_CONFETTI):
            x, speed, lag = rng.fraction() * area.w, 1 + rng.fraction() * 0.7, rng.fraction()
            y = (self._age / _CONFETTI_SECONDS * speed * 1.5 - lag * 0.45) * area.h
            angle = 30 * (int(self._age * 9 * speed + x) % 6)
            scrap = Group(
                (Rect(Box(-7, -4, 14, 8), rng.choice(colours), radius=2),), (9, 9), angle=angle
            )
            place = Box(x + 24 * math.sin(self._age * 3 + x), y, 18, 18)
            yield self.app.canvas.stamp(Picture.of(18, 18, scrap), place)
