"""SPYral's colours, and how each team and seat is told apart."""

from typing import NamedTuple

from tabletop.core.colour import WHITE, Colour, darker, lighter
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Shape
from tabletop.core.table import Palette, SeatStyle
from tabletop.core.terms import term
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.colours import is_dark, legible
from tabletop.core.theme.parts import Role, Shade
from tabletop.core.wording import say
from tabletop.games.spyral.rules.state import SEATS, TEAM_OF
from tabletop.table.tablekit.style import GameStyle

CREAM = "#fff4dc"
VIOLET = "#b5a3ff"
STEEL = "#c3cdea"
MINT = "#8fe6b8"
LASER = "#ff4fd8"
HURT = "#ff8f9a"
ALARM = "#c81e3c"


class TeamStyle(NamedTuple):
    key: str
    figure: str

    @property
    def name(self) -> str:
        return term(self.key)

    @property
    def title(self) -> str:
        return say("{@Team} {name}", name=self.name)

    @property
    def spy(self) -> str:
        return say("{name}’s {@spy}", name=self.name)


TEAM_STYLES = (TeamStyle("Coral", "girl"), TeamStyle("Teal", "boy"))
_EMBLEM_NAMES = ("glasses", "key", "hat", "lens")

_NIGHT, _OUTLINE, _RAISED, _MIST = "#0b1230", "#141a3a", "#283a7c", "#b9c5f0"
_BACKDROP = ("#2a3f92", "#101943", "#080d26")
_OTHER_TILE, _CARD_TILE, _SPOTLIGHT, _PLINTH = "#29408a", "#4662b8", "#4a72e0", "#9db4f5"
_TABLE = Shade(
    "table",
    "The table and its panels.",
    "#192556",
    (_NIGHT, _OUTLINE, _RAISED, _MIST, *_BACKDROP),
    is_ground=True,
)
_BOARD = Shade(
    "board",
    "The board’s spaces, and the cards’ diagrams.",
    "#2f4893",
    (_OTHER_TILE, _CARD_TILE, _SPOTLIGHT, _PLINTH),
    is_ground=True,
)
_ACCENT = Shade("accent", "Buttons, move cards and the STARTs.", "#ffc247")
_TEAMS = (
    Shade("coral", "The first team.", "#ff7361", ("#d4483f", "#ffb3a3")),
    Shade("teal", "The second team.", "#2fd0c0", ("#169a94", "#8ff0e2")),
)
SHADES = (_TABLE, _BOARD, _ACCENT, *_TEAMS)

BACK_ROLE = Role("card back", "The back of every card, 5 wide by 7 high.", fills=True)
BOARD_ROLE = Role("board", "It lies under the spaces, and shows through them.", fills=True)
SPY_ROLES = tuple(
    Role(
        f"{key} spy",
        f"Team {key.title()}’s pawn. It stands in the team’s ring, and an arrow shows its facing.",
    )
    for key in ("coral", "teal")
)
THING_ROLES = {
    "suitcase": Role("suitcase", "What both teams race for."),
    "mine": Role("mine", "The trap that lies on a space."),
    "laser": Role("laser", "The trap between two spaces, 10 wide by 3 high."),
}
SEAT_ROLES = tuple(Role(f"seat {seat + 1}", f"The sign of seat {seat + 1}.") for seat in SEATS)
ROLES = (BACK_ROLE, BOARD_ROLE, *SPY_ROLES, *THING_ROLES.values(), *SEAT_ROLES)


class Style(GameStyle):
    folder, shades = "spyral", SHADES

    def __init__(self, theme: ThemeArt) -> None:
        super().__init__(theme)
        self.accent = theme.colour(_ACCENT)
        self.teams = tuple(map(theme.colour, _TEAMS))
        self.outline = theme.tone(_TABLE, _OUTLINE)  # round figures, and the ink on cream
        mist = theme.tone(_TABLE, _MIST)

        # The table, and the inks for its three grounds.
        self.panel = theme.colour(_TABLE)
        self.sunk, self.raised = theme.step(_TABLE, _NIGHT), theme.step(_TABLE, _RAISED)
        self.backdrop = tuple(theme.step(_TABLE, it) for it in _BACKDROP)
        grounds = self.panel, self.sunk, self.raised
        self.ink = legible(CREAM if is_dark(self.panel) else self.outline, *grounds)
        self.muted = legible(mist, *grounds)

        # The field is what lies round the spaces: on the board, on the cards and in the rules.
        self.tiles = theme.colour(_BOARD), theme.step(_BOARD, _OTHER_TILE)
        self.plinth, self.plinth_ink = theme.tone(_BOARD, _PLINTH), theme.tone(_TABLE, _RAISED)
        if is_dark(self.tiles[0]):
            self.field, self.rim = theme.tone(_TABLE, _NIGHT), darker(self.plinth_ink, 0.2)
            self.card_tile = theme.step(_BOARD, _CARD_TILE)
            self.spotlight = theme.tone(_BOARD, _SPOTLIGHT)
            self.torch = ink = CREAM
        else:
            self.field, self.rim = theme.step(_BOARD, _NIGHT), self.tiles[1]
            self.card_tile, self.spotlight = self.tiles[0], WHITE
            self.torch, ink = self.accent, self.outline
        self.field_ink = legible(ink, self.field, *self.tiles)
        self.field_muted = legible(mist, self.field, self.rim)

        self.palette = Palette(self.panel, self.ink, self.accent)
        self.emblems = tuple(map(self._emblem, SEATS))

    def seat_style(self, seat: Seat) -> SeatStyle:
        team = TEAM_OF[seat]
        return SeatStyle(self.teams[team], self.emblems[seat], TEAM_STYLES[team].title)

    def ink_on(self, ground: Colour) -> Colour:
        return legible(self.outline, ground)

    def pale(self, colour: Colour) -> Colour:
        """A ground for the signs, which are drawn dark."""
        return lighter(colour, 0.7) if is_dark(colour) else colour

    def thing(self, name: str, box: Box) -> Shape:
        """The suitcase or a trap."""
        return self.theme.picture(THING_ROLES[name], box) or self.sprite(name, box)

    def _emblem(self, seat: Seat) -> Picture:
        team, box = TEAM_OF[seat], Box(12, 12, 76, 76)
        own = self.theme.picture(SEAT_ROLES[seat], box)
        return Picture.of(
            100,
            100,
            Rect(Box(2, 2, 96, 96), self.teams[team], radius=22 if team else 48),
            Rect(Box(10, 10, 80, 80), self.pale(self.teams[team]), radius=16 if team else 40)
            if is_dark(self.teams[team])
            else None,
            own or self.sprite(f"emblem-{_EMBLEM_NAMES[seat]}", box),
        )
