"""The first screen: a box for each game."""

from collections.abc import Iterator
from functools import partial

from tabletop.content.lengths import minutes
from tabletop.core.geometry import Box
from tabletop.core.listing import Listing
from tabletop.core.shapes import sprite_picture
from tabletop.core.wording import say
from tabletop.play.save_files import Unfinished, latest_unfinished
from tabletop.ui import requests
from tabletop.ui.screens.home import kept_covers
from tabletop.ui.shared.covers import COVER, cover
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.scene import Scene
from tabletop.ui.toolkit.widgets import Widget, button, button_width, label, primary

_SMALL_BUTTON = 38
_UNDER_COVER = 178


class HomeScene(Scene):
    _latest: Unfinished | None = None

    def on_shown(self) -> None:
        self._latest = latest_unfinished()
        super().on_shown()

    def on_back(self) -> None:
        """There is nothing behind this screen."""

    def build(self, area: Box) -> Iterator[Widget]:
        top, rest = area.inset(44, 24).cut_top(56, 20)
        bottom, shelf = rest.cut_bottom(48, 16)
        logo, title = top.cut_left(56, 14)
        yield Widget(logo, sprite_picture("logo"))
        yield label("Tabletop", title._replace(w=300), 40, theme.ON_GROUND, "title")
        if self._latest:
            text = say("Continue {name}", name=self._latest.name)
            place = top.cut_right(min(460, button_width(text, True) + 16))[0].inset(0, 3)
            yield primary(
                "continue",
                text,
                place,
                partial(self.app.open, requests.OpenSave(self._latest.path)),
                "play",
            )

        listings = list(self.app.catalogue.front.values())
        gap = 36
        w = min((shelf.w + gap) / len(listings) - gap, (shelf.h - _UNDER_COVER) * COVER.w / COVER.h)
        row = Box.around(shelf.centre, shelf.w, w * COVER.h / COVER.w + _UNDER_COVER)
        for listing, place in zip(listings, row.spread(len(listings), w, gap), strict=True):
            yield from self._game(listing, place, listing is listings[0])

        entries = (
            Entry("more", "More games", "cards", partial(self.app.open, requests.OpenShelf())),
            Entry(
                "saved", "Saved games", "save", partial(self.app.open, requests.OpenSavedGames())
            ),
            Entry("records", "Records", "chart", partial(self.app.open, requests.OpenRecords())),
            Entry(
                "workshop", "Workshop", "pencil", partial(self.app.open, requests.OpenWorkshop())
            ),
            Entry(
                "settings", "Settings", "settings", partial(self.app.open, requests.OpenSettings())
            ),
            Entry("about", "About", "info", partial(self.app.open, requests.OpenAbout())),
            Entry("quit", "Quit", "close", self.app.quit),
        )
        widths = [button_width(entry.text, True) + 24 for entry in entries]
        bar = Box.around(bottom.centre, sum(widths) + 12 * (len(widths) - 1), bottom.h)
        for (key, text, symbol, action), width in zip(entries, widths, strict=True):
            place, bar = bar.cut_left(width, 12)
            colour = theme.PAPER if key == "more" else theme.GROUND_LIGHT
            yield button(key, text, place, action, colour, symbol=symbol)

    def _game(self, listing: Listing, box: Box, first: bool) -> Iterator[Widget]:
        under, lid = box.cut_bottom(_UNDER_COVER)
        play = partial(self.app.open, requests.OpenSetup(listing))
        kept_covers.prepare(self.app.canvas, listing.id, cover(listing), lid)
        yield Widget(lid, cover(listing), f"cover:{listing.id}", play, default=first, shadow=True)
        tagline, rest = under.inset(0, 8).cut_top(42)
        facts, rest = rest.cut_top(22, 8)
        yield label(listing.tagline, tagline, 16.5, theme.ON_GROUND, align="centre")
        yield label(
            _facts(listing, self.app.settings.rule_set(listing.id)),
            facts,
            15,
            theme.ON_GROUND_MUTED,
            "bold",
            "centre",
        )
        lower, right = rest.cut_bottom(_SMALL_BUTTON, 8)
        left, puzzles = lower.columns(2, 8)
        yield button(f"play:{listing.id}", "Play", right, play, theme.ACCENT, symbol="play")
        known = (
            listing.id in self.app.settings.tutorials_done or listing.id in self.app.settings.setups
        )
        learn = partial(self.app.open, requests.OpenLessons(listing))
        yield button(
            f"learn:{listing.id}",
            "Learn",
            left,
            learn,
            theme.TEAL if known else theme.PAPER,
            symbol="learn",
        )
        solve = partial(self.app.open, requests.OpenPuzzles(listing))
        yield button(f"puzzles:{listing.id}", "Puzzles", puzzles, solve, theme.TEAL, symbol="hint")


def _facts(listing: Listing, rule_set: str) -> str:
    length = minutes(listing, rule_set, listing.usual_seats)
    template = "{seats} players · {length} min" if length else "{seats} players"
    return say(template, seats=listing.seat_range, length=length)
