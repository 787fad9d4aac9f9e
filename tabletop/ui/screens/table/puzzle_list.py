"""A game's puzzles, from easy to hard, with those that are solved ticked."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tabletop.content.loading import load_edition
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.rulebook import goal_of
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.core.wording import listed, say
from tabletop.play.puzzles import Attempt, Puzzle, puzzles_of
from tabletop.ui.screens.table.modes.puzzle import PuzzleMode
from tabletop.ui.screens.table.scene import TableScene
from tabletop.ui.shared.covers import COVER, cover
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Widget, heading, icon, label, local

_LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard"}
_NOTE = "Each comes from a bot game, and can be won with no luck. The published rules apply."


class PuzzleListScene(Scene):
    def __init__(self, app: Host, listing: Listing) -> None:
        super().__init__(app)
        self._listing, self._edition = listing, load_edition(listing.load())
        self._puzzles = puzzles_of(self._edition.game)
        self._goal = goal_of(self._edition)

    def build(self, area: Box) -> Iterator[Widget]:
        top, body = heading(say("{game} puzzles", game=self._listing.title), area, self.on_back)
        yield from top
        side, grid = Box.around(body.centre, 1200, min(body.h, 620)).cut_left(280, 36)
        lid, words = side.cut_top(side.w * COVER.h / COVER.w, 12)
        yield Widget(lid, cover(self._listing), shadow=True)
        yield label(f"{self._goal}\n\n{_NOTE}", words, 16, theme.ON_GROUND, valign="top")
        done = self.app.settings.puzzles_done.get(self._listing.id, ())
        due = next((each for each in self._puzzles if each.id not in done), None)
        for (level, title), row in zip(_LEVELS.items(), grid.rows(len(_LEVELS), 14), strict=True):
            name, row = row.cut_top(34, 4)
            yield label(title, name, 22, theme.ON_GROUND, "title")
            its = [(at, each) for at, each in enumerate(self._puzzles) if each.level == level]
            for (at, puzzle), box in zip(its, row.columns(len(its), 14), strict=True):
                tile = self._tile(at, puzzle, local(box), puzzle.id in done, puzzle is due)
                begin = partial(self._begin, at)
                yield Widget(box, tile, f"puzzle:{at}", begin, default=puzzle is due, shadow=True)

    def _tile(self, index: int, puzzle: Puzzle[Any], box: Box, done: bool, due: bool) -> Picture:
        titles = {each.id: each.title for each in self._edition.expansions}
        added = listed(titles[name] for name in puzzle.expansions)
        number, rest = box.inset(12).cut_top(box.h * 0.36)
        goal, note = rest.cut_top(30)
        tick = Box(box.right - 44, 10, 34, 34)
        return Picture.of(
            box.w,
            box.h,
            Rect(box, theme.ACCENT if due else theme.PAPER, radius=16),
            Text(str(index + 1), number, 38, theme.INK, "title"),
            Text(puzzle.goal, goal, 19, theme.INK, "bold", min_size=14),
            Text(added, note, 14, theme.INK, valign="top"),
            disc(tick.centre, 17, theme.TEAL) if done else None,
            icon("check", tick.inset(6), theme.PAPER) if done else None,
        )

    def _begin(self, index: int) -> None:
        app = self.app
        if app.scene is not self:  # the table of the last try
            app.pop()
        following = None
        if index + 1 < len(self._puzzles):
            following = Entry("next", "Next puzzle", "next", partial(self._begin, index + 1))
        attempt = Attempt(self._edition.game, self._puzzles[index], self._edition)
        app.push(TableScene(app, PuzzleMode(app, attempt, partial(self._begin, index), following)))
