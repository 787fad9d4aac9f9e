"""The colours of a science book, and the pictures of the pieces."""

from tabletop.core.colour import WHITE, Colour, ink_on
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Gradient, Group, Path, Picture, Rect, Shape, Text, disc
from tabletop.core.table import MIN_TEXT, Palette
from tabletop.core.terms import term
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.colours import legible
from tabletop.core.theme.parts import Role, Shade
from tabletop.core.wording import say
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS, TEAMS
from tabletop.table.tablekit.style import GameStyle

INK = "#1d2b45"
SOFT_INK = "#4c5b70"
PAPER = "#fbf6e9"
RULED = "#e6dcc3"
GOLD = "#ffd23f"
ALARM = "#c4162f"
ICE = "#17688c"
DECK_INKS = {BONUS: "#12733f", DISADVANTAGE: "#6a32a8"}
DECK_TINTS = {BONUS: "#d6f3dd", DISADVANTAGE: "#ebdffa"}
DECK_TAGS = {BONUS: "tag-b", DISADVANTAGE: "tag-f"}

_SHALLOW, _TEAL, _GLASS_EDGE, _TINTS = "#127078", "#0f6f78", "#9fd3cf", ("#ffe4d4", "#d9e8ff")
_TABLE = Shade("table", "The table.", "#0c4553", (_SHALLOW, _TEAL))
_BOARD = Shade("board", "The board’s ground.", "#e3f6f3", (_GLASS_EDGE,))
_ACCENT = Shade("accent", "Buttons.", "#2fd0c5")
_TEAMS = (
    Shade("x", "The first team.", "#b23c19", (_TINTS[0], "#f2683c", "#ffb08f", "#b8401c")),
    Shade("y", "The second team.", "#1f55b0", (_TINTS[1], "#3f86e8", "#a5c9ff")),
)
SHADES = (_TABLE, _BOARD, _ACCENT, *_TEAMS)

_CROWN = "M30 24L26 3L40 13L50 1L60 13L74 3L70 24Z"
_LEADERS_POSES, _FOLLOWERS_POSES = ("leader", "worried", "hero"), ("follower", "frozen")
BACK_ROLES = {
    deck: Role(f"{deck} back", f"The back of the {deck} cards, 5 wide by 7 high.", fills=True)
    for deck in (BONUS, DISADVANTAGE)
}
BOARD_ROLE = Role("board", "It lies under the lanes, and shows through them.", fills=True)
_PIECE_ROLES = {
    (seat, rank == "leader"): Role(
        f"{key} {rank}",
        f"Team {key.upper()}’s {rank}. It gets a frame of the team’s shape and colour.",
    )
    for seat, key in zip(SEATS, "xy", strict=True)
    for rank in ("leader", "follower")
}
_THING_ROLES = {
    "egg": Role("egg", "What lies beyond the finish line."),
    "shield": Role("guard", "The marker of a guarded piece."),
    "snowflake": Role("freeze", "The marker of a frozen piece."),
}
ROLES = (*BACK_ROLES.values(), BOARD_ROLE, *_PIECE_ROLES.values(), *_THING_ROLES.values())


class Style(GameStyle):
    folder, shades = "real-one", SHADES

    def __init__(self, theme: ThemeArt) -> None:
        super().__init__(theme)
        self._pond = theme.colour(_TABLE), theme.step(_TABLE, _SHALLOW)
        self.palette = Palette(PAPER, INK, theme.colour(_ACCENT))
        # The lanes are always pale, so these are always dark.
        self.wall, self.mark = theme.paint(_TABLE), theme.tone(_TABLE, _TEAL)
        self.teams = tuple(map(theme.colour, _TEAMS))
        self.lanes = tuple(map(theme.tone, _TEAMS, _TINTS))
        self.lane_inks = tuple(map(theme.paint, _TEAMS))
        self.glass, self.glass_edge = theme.colour(_BOARD), theme.tone(_BOARD, _GLASS_EDGE)
        self.glass_ink, self.glass_muted, self.glass_heading = (
            legible(ink, self.glass) for ink in (INK, SOFT_INK, self.mark)
        )

    def sprite(self, name: str, box: Box, tint: Colour | None = None) -> Shape:
        own = self.theme.picture(_THING_ROLES[name], box) if name in _THING_ROLES else None
        return own or super().sprite(name, box, tint)

    def team_sprite(self, name: str, seat: Seat, box: Box) -> Shape:
        leader = name in _LEADERS_POSES
        is_piece = leader or name in _FOLLOWERS_POSES
        if is_piece and (
            own := self.theme.picture(_PIECE_ROLES[seat, leader], Box(16, 18, 68, 68))
        ):
            return self._framed(own, seat, leader, box)
        return self.sprite(f"{name}-{TEAMS[seat].lower()}", box)

    def _framed(self, own: Shape, seat: Seat, leader: bool, box: Box) -> Group:
        """Round for one team and square for the other, so that colour is not the only cue."""
        ink, tint = self.teams[seat], self.lanes[seat]
        base = (
            Rect(Box(9, 11, 82, 82), tint, ink, 6, 12) if seat else disc((50, 52), 44, tint, ink, 6)
        )
        crown = Path(_CROWN, GOLD, INK, 3) if leader else None
        return Picture.of(100, 100, base, own, crown).placed(box)

    def team_icon(self, name: str, seat: Seat) -> Picture:
        return Picture.of(100, 100, self.team_sprite(name, seat, Box(0, 0, 100, 100)))

    def swimmer(self, seat: Seat, leader: bool, box: Box) -> Shape:
        return self.team_sprite("leader" if leader else "follower", seat, box)

    def crossed_tag(self, deck: str, box: Box) -> tuple[Shape, ...]:
        return self.square(DECK_TAGS[deck]).placed(box, opacity=0.35), self.sprite(
            "cross", box, "#aab4c2"
        )

    def piece_picture(
        self,
        seat: Seat,
        leader: bool,
        size: float,
        guarded: bool = False,
        frozen: int = 0,
        moved: bool = False,
        threatened: bool = False,
    ) -> Picture:
        whole, badge = Box(0, 0, size, size), max(0.34 * size, 17)
        corner = Box(size - badge, size - badge, badge, badge)
        tick = 0.32 * size  # it holds no number, so on a shared block it may shrink with its piece
        pose = (
            "worried" if threatened else "leader" if leader else "frozen" if frozen else "follower"
        )
        shapes: list[Shape | None] = [
            self.sprite("bubble", whole) if guarded else None,
            self.sprite("ice", whole) if frozen else None,
            self.team_sprite(pose, seat, whole.scaled(0.9) if guarded else whole),
            self.sprite("shield", Box(0, size - 1.2 * badge, 1.2 * badge, 1.2 * badge))
            if guarded
            else None,
            self.sprite("alert", Box(0, 0, 1.15 * badge, 1.15 * badge)) if threatened else None,
            self.sprite("tick", Box(size - tick, size - tick, tick, tick)) if moved else None,
        ]
        if frozen:
            shapes += [
                self.sprite("snowflake", Box(0, 0, badge, badge)),
                disc(corner.centre, badge / 2 - 1, ICE, WHITE, 1.5),
                Text(str(frozen), corner, max(MIN_TEXT, 0.68 * badge), WHITE, "bold"),
            ]
        return Picture.of(size, size, *shapes)

    def backdrop(self, w: float, h: float) -> Picture:
        """Pond water out of focus."""
        shapes: list[Shape] = [Rect(Box(0, 0, w, h), Gradient(self._pond, (0, 0), (w / 3, h)))]
        for index in range(46):
            # Steps of irrational length scatter the cells evenly.
            centre = (index * 0.7549 % 1 * w, index * 0.5698 % 1 * h)
            radius = 8 + index * 37 % 46
            shapes.append(disc(centre, radius, "#ffffff09", "#ffffff14", 2))
            shapes.append(disc((centre[0] + radius / 4, centre[1]), radius / 4, "#ffffff0c"))
        return Picture(w, h, tuple(shapes))

    def sign(self, seat: Seat, words: str, w: float, h: float) -> Picture:
        return Picture.of(
            w,
            h,
            Rect(Box(1, 1, w - 2, h - 2), self.teams[seat], GOLD, 2, h / 2),
            disc((h / 2, h / 2), h / 2 - 3, WHITE),
            self.swimmer(seat, True, Box(3, 3, h - 6, h - 6)),
            Text(
                words, Box(h, 0, w - 2 * h, h), 17, ink_on(self.teams[seat]), "title", min_size=14
            ),
        )


def team_title(seat: Seat) -> str:
    return say("{@Team} {team}", team=term(TEAMS[seat]))


def swimmer_name(seat: Seat, leader: bool) -> str:
    return say("{team} {@leader}" if leader else "{team} {@follower}", team=term(TEAMS[seat]))
