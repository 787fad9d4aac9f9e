"""The picture book's colours, and the small marks used all over it."""

from tabletop.core.colour import READABLE, WHITE, Colour, contrast, ink_on, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Group, Path, Picture, Shape, Sprite, Text
from tabletop.core.table import Palette, SeatStyle
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.colours import is_dark, legible
from tabletop.core.theme.parts import Role, Shade
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.content import Badge
from tabletop.table.tablekit.style import GameStyle

GOOD = "#1d7040"
BAD = "#b3243f"

_SEATS = (
    ("#7a4fc9", "star"),
    ("#0b7a80", "gem"),
    ("#b4500f", "cloud"),
    ("#bb3578", "shield"),
    ("#35599f", "sun"),
)

_MUTED, _SAND, _LILAC = "#66567f", "#f1e9dc", "#b9a2ea"
_INK = Shade("ink", "Words and outlines.", "#43305c", (_MUTED,))
_PAPER = Shade("paper", "Panels, and the text boxes of cards.", "#fffaf0", (_SAND,), is_ground=True)
_ACCENT = Shade("accent", "Buttons and card backs.", "#6d4bb8", (_LILAC,))
SHADES = (_INK, _PAPER, _ACCENT)
BACK_ROLE = Role("card back", "The back of every card, 5 wide by 7 high.", fills=True)

_DUSK = 0.9  # of dark paper, in the scenery


class Style(GameStyle):
    folder, shades = "puzzle-species", SHADES

    def __init__(self, theme: ThemeArt) -> None:
        super().__init__(theme)
        # For the creatures and the cards' backs, which stay pale on any table.
        self.line, self.cream, self.sign = map(theme.paint, SHADES)
        self.lilac = theme.tone(_ACCENT, _LILAC)

        # The table, and the inks for its grounds.
        self.accent, self.paper = theme.colour(_ACCENT), theme.colour(_PAPER)
        self.is_dark = is_dark(self.paper)
        self.sand = theme.step(_PAPER, _SAND)
        self.tile = lighter(self.paper, 0.07) if self.is_dark else WHITE
        grounds = self.paper, self.sand, self.tile, self.scenery(WHITE)
        inks = theme.colour(_INK), theme.tone(_INK, _MUTED), self.accent, GOOD, BAD
        self.ink, self.muted, self.accent_ink, self.good, self.bad = (
            legible(it, *grounds) for it in inks
        )
        self.palette = Palette(self.paper, self.ink, self.accent)

    def scenery(self, usual: Colour) -> Colour:
        """Night falls with dark paper, so that the table's ink can be read on the land too."""
        return mix(usual, self.paper, _DUSK) if self.is_dark else usual

    def wash(self, colour: Colour, amount: float) -> Colour:
        """A ground for the table's ink, with a hint of this colour."""
        return mix(colour, self.paper if self.is_dark else WHITE, amount)

    def lens(self, box: Box) -> Sprite:
        """It lies on the table's own grounds, so it is drawn in their ink."""
        swaps = ((_INK.colour, self.ink), (WHITE, self.tile)) if self.is_dark else self._swaps
        return Sprite("puzzle-species/lens", box, swaps=swaps)

    def seat_style(self, seat: Seat) -> SeatStyle:
        colour, icon = _SEATS[seat]
        piece = Path(outline.body(("round", "round", None, None)), colour, WHITE, 4)
        mark = self.sprite(f"icon/{icon}", Box(15, 29, 42, 42), WHITE)
        emblem = Picture.of(82, 82, Group((piece, mark), (3, -9)))
        return SeatStyle(colour, emblem, icon.capitalize())

    def ink_for(self, ground: Colour) -> Colour:
        """The outlines' colour, unless a designer's paint is too dark for it."""
        return self.line if contrast(self.line, ground) >= READABLE else ink_on(ground)

    def token(self, badge: Badge, value: int | str, box: Box, size: float) -> tuple[Shape, ...]:
        """A stat's icon with its number on it."""
        number = Box.around(box.centre, 3 * size, 1.2 * size)
        text = str(value).replace("-", "−")
        long = len(text) > 1
        return (
            self.sprite(f"icon/{badge.icon}", box, badge.paint),
            Text(
                text,
                number,
                size,
                self.ink_for(badge.paint),
                "title",
                outline=badge.paint if long else None,
            ),
        )
