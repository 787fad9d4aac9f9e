"""A creature as a whole card, and the cards' back."""

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Gradient, Group, Path, Picture, Rect, Shape, Text
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.art.outline import BODY_BOTTOM, BODY_RIGHT
from tabletop.games.puzzle_species.art.pieces import CARD, CORNER, HEAD, LINE, Pieces, framed
from tabletop.games.puzzle_species.art.style import BACK_ROLE, Style
from tabletop.games.puzzle_species.content import Creature, stat_word
from tabletop.games.puzzle_species.looks import Outline
from tabletop.games.puzzle_species.rules.grid import LEFT, RIGHT, TOP, sides_of
from tabletop.table.tablekit.card_frame import over_flavour

_LONG_TEXT = 135  # letters; a longer text takes room from the stats


def close_up(pieces: Pieces, creature: Creature) -> Picture:
    """With its tabs sticking out."""
    return framed(creature, _card(pieces, creature, with_tabs=True))


def printed(pieces: Pieces, creature: Creature) -> Picture:
    """A tab cannot leave a cut card: its neck is on this one, and its head on the buddy's."""
    shapes = _card(pieces, creature, with_tabs=False, flavour=creature.flavour)
    for side, joint in enumerate(pieces.joints(creature)):
        if joint and side in (LEFT, TOP):
            shapes.insert(1, Path(outline.rounded(outline.knob(joint, side)), WHITE))
        elif joint:
            shapes += _neck(pieces.style, joint, side, pieces.badge(creature).paint)
    return Picture(CARD_W, CARD_H, tuple(shapes))


def _card(pieces: Pieces, creature: Creature, with_tabs: bool, flavour: str = "") -> list[Shape]:
    style = pieces.style
    words, ink = pieces.text.rules(creature), style.ink_for(pieces.badge(creature).paint)
    colour = "wild" if pieces.cards.is_wild(creature.colour) else creature.colour
    kinship = f"{colour} · {', '.join(dict.fromkeys(filter(None, sides_of(creature))))}"
    is_long = len(words) > _LONG_TEXT
    panel = Box(6.5, 54.6, 50, 28.2) if is_long else Box(8, 54.6, 47, 26.6)
    shapes: list[Shape] = [
        pieces.ground(creature, CORNER if with_tabs else 0),
        *pieces.figure(creature, with_tabs),
        *(Group((icon,), (-2.5, 2.5)) for icon in pieces.signs(creature, 4.6)),
        Text(creature.name, Box(13, 44.2, 37, 7), 5.6, ink, "title", min_size=2.6),
        Text(kinship, Box(9, 51, 45, 3.4), 3, ink, "bold", min_size=2.4),
        Rect(panel, style.paper, radius=5),
    ]
    stats = pieces.stats(creature)
    inside: list[Shape] = []
    row = Box(9, 55.2, 45, 9 if is_long else 11.4) if words else Box(9, 59.5, 45, 16.5)
    cells = row.spread(len(stats), min(14, row.w / max(len(stats), 1)))
    for (badge, value, name), cell in zip(stats, cells, strict=True):
        label, icon = cell.cut_bottom(3)
        icon = icon.fit(1, 1)
        inside += style.token(badge, value, icon, max(icon.h * 0.58, 2.6))
        inside.append(
            Text(stat_word(name), label.inset(0.2, 0), 2.7, style.ink, "bold", min_size=1.8)
        )
    if words:
        room = Box(panel.x + 1.5, row.bottom + 0.2, panel.w - 3, panel.bottom - row.bottom - 0.6)
        inside.append(Text(words, room, 3.3, style.ink, min_size=2.4))
    # In the panel, since the openings at the card's edges must stay where they are.
    return [*shapes, *over_flavour(inside, panel.inset(1.5, 0.6), flavour, style.ink)]


def _neck(style: Style, joint: Outline, side: int, paint: str) -> list[Shape]:
    """It pales to the white of a socket as it runs off the card."""
    half = outline.knob(joint, RIGHT)[-1][1] - CARD_H / 2
    length = CARD_W - BODY_RIGHT if side == RIGHT else CARD_H - BODY_BOTTOM
    flare, root = half + 2.5, -length - LINE
    upper = f"M{-length} {-flare}Q{-length} {-half} {2.5 - length} {-half}H0"
    lower = f"0 {half}H{2.5 - length}Q{-length} {half} {-length} {flare}"
    pale = Gradient((paint, WHITE), (-3.4, 0), (-0.6, 0))
    shapes = (
        Path(f"{upper}L{lower}H{root}V{-flare}Z", pale),
        Path(f"{upper}M{lower}", None, style.line, LINE),
    )
    if side == RIGHT:
        return [Group(shapes, (CARD_W, CARD_H / 2))]
    return [Group(shapes, (CARD_W / 2, CARD_H), angle=90)]


def card_back(style: Style, radius: float = 0) -> Picture:
    piece = outline.body(("round", "round", None, None))
    face = (style.sprite(part, HEAD.moved(1, 8), WHITE) for part in ("eyes/happy", "mouth/grin"))
    dots = (Box.around((x, y), 7, 7) for x in (13, 50) for y in (14, 74))
    pattern: tuple[Shape, ...] = (
        Rect(CARD.inset(4), None, style.cream, 1.2, 4),
        *(style.sprite("icon/flower", box, style.cream) for box in dots),
        Group((Path(piece, style.cream, style.line, 2), *face), (11, 16), 0.56),
    )
    return style.theme.card_back(BACK_ROLE, Rect(CARD, style.lilac, radius=radius), pattern)
