"""SPYral's colours, and how each team and seat is told apart."""

from typing import NamedTuple

from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Sprite
from tabletop.core.table import Palette, SeatStyle
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.spyral.rules.state import SEATS, TEAM_OF

NIGHT = "#0b1230"
OUTLINE = "#141a3a"
PANEL = "#192556"
RAISED = "#283a7c"
TILES = ("#2f4893", "#29408a")
MIST = "#b9c5f0"
CREAM = "#fff4dc"
AMBER = "#ffc247"
VIOLET = "#b5a3ff"
STEEL = "#c3cdea"
MINT = "#8fe6b8"
LASER = "#ff4fd8"
HURT = "#ff8f9a"
ALARM = "#c81e3c"


class TeamStyle(NamedTuple):
    key: str
    colour: Colour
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


TEAM_STYLES = (TeamStyle("Coral", "#ff7361", "girl"), TeamStyle("Teal", "#2fd0c0", "boy"))
_EMBLEM_NAMES = ("glasses", "key", "hat", "lens")


def sprite(name: str, box: Box, tint: Colour | None = None) -> Sprite:
    return Sprite(f"spyral/{name}", box, tint)


def _emblem(seat: Seat) -> Picture:
    team = TEAM_OF[seat]
    return Picture.of(
        100,
        100,
        Rect(Box(2, 2, 96, 96), TEAM_STYLES[team].colour, radius=22 if team else 48),
        sprite(f"emblem-{_EMBLEM_NAMES[seat]}", Box(12, 12, 76, 76)),
    )


EMBLEMS = tuple(map(_emblem, SEATS))
PALETTE = Palette(PANEL, CREAM, AMBER)


def seat_style(seat: int) -> SeatStyle:
    team = TEAM_STYLES[TEAM_OF[seat]]
    return SeatStyle(team.colour, EMBLEMS[seat], team.title)
