"""The colours of a science book, and the pictures of the pieces."""

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Gradient, Picture, Rect, Shape, Sprite, Text, disc, sprite_picture
from tabletop.core.table import MIN_TEXT, Palette
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, TEAMS

INK = "#1d2b45"
SOFT_INK = "#4c5b70"
PAPER = "#fbf6e9"
RULED = "#e6dcc3"
TEAL = "#0f6f78"
DEEP = "#0c4553"
GLASS = "#e3f6f3"
GOLD = "#ffd23f"
ALARM = "#c4162f"
ICE = "#17688c"
TEAM_INKS = ("#b23c19", "#1f55b0")
TEAM_TINTS = ("#ffe4d4", "#d9e8ff")
DECK_INKS = {BONUS: "#12733f", DISADVANTAGE: "#6a32a8"}
DECK_TINTS = {BONUS: "#d6f3dd", DISADVANTAGE: "#ebdffa"}
DECK_TAGS = {BONUS: "tag-b", DISADVANTAGE: "tag-f"}
PALETTE = Palette(PAPER, INK, "#2fd0c5")


def sprite(name: str, box: Box, tint: str | None = None) -> Sprite:
    return Sprite(f"real-one/{name}", box, tint)


def team_sprite(name: str, seat: Seat, box: Box) -> Sprite:
    return sprite(f"{name}-{TEAMS[seat].lower()}", box)


def icon(name: str) -> Picture:
    return sprite_picture(f"real-one/{name}")


def team_icon(name: str, seat: Seat) -> Picture:
    return icon(f"{name}-{TEAMS[seat].lower()}")


def swimmer(seat: Seat, leader: bool, box: Box) -> Sprite:
    return team_sprite("leader" if leader else "follower", seat, box)


def crossed_tag(deck: str, box: Box) -> tuple[Shape, ...]:
    return icon(DECK_TAGS[deck]).placed(box, opacity=0.35), sprite("cross", box, "#aab4c2")


def piece_picture(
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
    pose = "worried" if threatened else "leader" if leader else "frozen" if frozen else "follower"
    shapes: list[Shape | None] = [
        sprite("bubble", whole) if guarded else None,
        sprite("ice", whole) if frozen else None,
        team_sprite(pose, seat, whole.scaled(0.9) if guarded else whole),
        sprite("shield", Box(0, size - 1.2 * badge, 1.2 * badge, 1.2 * badge)) if guarded else None,
        sprite("alert", Box(0, 0, 1.15 * badge, 1.15 * badge)) if threatened else None,
        sprite("tick", Box(size - tick, size - tick, tick, tick)) if moved else None,
    ]
    if frozen:
        shapes += [
            sprite("snowflake", Box(0, 0, badge, badge)),
            disc(corner.centre, badge / 2 - 1, ICE, WHITE, 1.5),
            Text(str(frozen), corner, max(MIN_TEXT, 0.68 * badge), WHITE, "bold"),
        ]
    return Picture.of(size, size, *shapes)


def backdrop(w: float, h: float) -> Picture:
    """Pond water out of focus."""
    shapes: list[Shape] = [Rect(Box(0, 0, w, h), Gradient((DEEP, "#127078"), (0, 0), (w / 3, h)))]
    for index in range(46):
        # Steps of irrational length scatter the cells evenly.
        centre = (index * 0.7549 % 1 * w, index * 0.5698 % 1 * h)
        radius = 8 + index * 37 % 46
        shapes.append(disc(centre, radius, "#ffffff09", "#ffffff14", 2))
        shapes.append(disc((centre[0] + radius / 4, centre[1]), radius / 4, "#ffffff0c"))
    return Picture(w, h, tuple(shapes))


def sign(seat: Seat, words: str, w: float, h: float) -> Picture:
    return Picture.of(
        w,
        h,
        Rect(Box(1, 1, w - 2, h - 2), TEAM_INKS[seat], GOLD, 2, h / 2),
        disc((h / 2, h / 2), h / 2 - 3, WHITE),
        swimmer(seat, True, Box(3, 3, h - 6, h - 6)),
        Text(words, Box(h, 0, w - 2 * h, h), 17, WHITE, "title", min_size=14),
    )


def team_title(seat: Seat) -> str:
    return say("{@Team} {team}", team=term(TEAMS[seat]))


def swimmer_name(seat: Seat, leader: bool) -> str:
    return say("{team} {@leader}" if leader else "{team} {@follower}", team=term(TEAMS[seat]))
