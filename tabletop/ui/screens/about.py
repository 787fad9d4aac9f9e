"""Credit to the games' authors, and the licences of what the app bundles."""

from collections.abc import Iterator

from tabletop import __version__
from tabletop.core.geometry import Box
from tabletop.core.wording import say
from tabletop.ui.shared.covers import cover
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Scene
from tabletop.ui.toolkit.widgets import Widget, heading, label, panel

BUNDLED = (
    ("Python", "PSF License"),
    ("pygame-ce", "LGPL 2.1"),
    ("SDL and its image, font and sound libraries", "zlib License"),
    ("FreeType", "FreeType License"),
    ("HarfBuzz, uharfbuzz", "MIT, Apache 2.0"),
    ("PyYAML, LibYAML, platformdirs, fontTools", "MIT"),
    ("msgspec", "BSD 3-Clause"),
    ("fpdf2", "LGPL 3.0"),
    ("Pillow", "MIT-CMU"),
    ("resvg, resvg_py", "Apache 2.0 or MIT"),
    ("Fredoka One, Source Sans Pro", "SIL Open Font License 1.1"),
)


class AboutScene(Scene):
    def build(self, area: Box) -> Iterator[Widget]:
        top, room = heading(
            say("About Tabletop {version}", version=__version__),
            Box.around(area.centre, 1280, 720),
            self.app.pop,
        )
        yield from top
        games, bundled = room.columns(2, 20)
        for box, text in ((games, "The games, and who made them"), (bundled, "Made with")):
            yield panel(box)
            yield label(text, box.inset(24, 18).cut_top(36)[0], 24, face="title")

        note, rows = games.inset(24, 18).cut_top(48)[1].cut_bottom(44, 8)
        listings = self.app.catalogue.front.values()
        for listing, row in zip(listings, rows.rows(len(listings), 12), strict=True):
            lid, words = row.cut_left(row.h * 0.75, 18)
            title, credit = words.inset(0, 8).cut_top(30)
            yield Widget(lid, cover(listing), shadow=True)
            yield label(listing.title, title, 20, face="title")
            yield label(listing.credits, credit, 17, valign="top")
        yield label(
            "The art, sounds, cards and boards in this app are Tabletop’s own. "
            "So are the rulings marked as ours in each game’s rules.",
            note,
            15,
            theme.MUTED,
        )

        rows = bundled.inset(24, 18).cut_top(44)[1]
        for (name, licence), row in zip(BUNDLED, rows.rows(len(BUNDLED)), strict=True):
            right, left = row.cut_right(210)
            yield label(name, left, 16, face="bold")
            yield label(licence, right, 16, theme.MUTED, align="right")
