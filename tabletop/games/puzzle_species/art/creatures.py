"""A creature at each size: a bare piece, a piece with numbers, and a whole card."""

from collections.abc import Iterator

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, darker, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Ellipse, Gradient, Group, Path, Picture, Rect, Shape, Text
from tabletop.core.table import MIN_TEXT
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.art.outline import BODY_BOTTOM, BODY_RIGHT, TAB_DEPTH, Joints
from tabletop.games.puzzle_species.art.style import CREAM, LILAC, PLUM, ink_for, sprite, token
from tabletop.games.puzzle_species.card_text import rules_text
from tabletop.games.puzzle_species.content import CORE_STATS, Badge, CardsFile, Creature
from tabletop.games.puzzle_species.grid import BOTTOM, LEFT, RIGHT, TOP, sides_of
from tabletop.games.puzzle_species.looks import Outline, completed

CARD = Box(0, 0, CARD_W, CARD_H)
RIM = 1  # round a piece on screen, so that its outline is not cut off
LINE = 1.1
CORNER = 5
NUMBERS_FROM = 0.85  # units to the millimetre at which a piece has room for its stats
NAME_FROM = 1.15
_HEAD = Box(0, 0, CARD_W, 50)


class Creatures:
    def __init__(self, cards: CardsFile, art: ArtFolder) -> None:
        self._cards = cards
        self._art = art

    def joints(self, creature: Creature) -> Joints:
        return tuple(self._cards.shapes[shape] if shape else None for shape in sides_of(creature))

    def piece(self, creature: Creature, scale: float, on_card: bool = False) -> Picture:
        """For the table, where tabs stick out. It says as much as can be read at this scale."""
        shapes = list(self._figure(creature, with_tabs=True))
        if on_card:
            shapes.insert(0, self._ground(creature, CORNER))
        size = MIN_TEXT / scale
        stats = self._stats(creature)
        named = scale >= NAME_FROM
        if scale < NUMBERS_FROM or not stats:
            shapes.append(Ellipse(Box(16, 54, 31, 24), lighter(self._paint(creature), 0.55)))
        elif named:
            shapes += _tokens(stats, Box(4, 63, 55, 19), max(size, 10))
        else:
            shapes += _tokens(stats, Box(1, 57, 61, 26), size)
        if named:
            ink = ink_for(self._paint(creature))
            name = Box(5, 50, 53, 13)
            shapes.append(Text(creature.name, name, max(size, 9), ink, "title", min_size=size))
        if rules_text(creature):
            shapes.append(sprite("special", Box(47, 11, 15, 15)))
        return self._framed(creature, shapes)

    def close_up(self, creature: Creature) -> Picture:
        """The whole card, with its tabs sticking out."""
        return self._framed(creature, self._card(creature, with_tabs=True))

    def printed(self, creature: Creature) -> Picture:
        """A tab cannot leave a cut card: its neck is on this one, and its head on the buddy's."""
        shapes = self._card(creature, with_tabs=False)
        for side, joint in enumerate(self.joints(creature)):
            if joint and side in (LEFT, TOP):
                shapes.insert(1, Path(outline.rounded(outline.knob(joint, side)), WHITE))
            elif joint:
                shapes += _neck(joint, side, self._paint(creature))
        return Picture(CARD_W, CARD_H, tuple(shapes))

    def _framed(self, creature: Creature, shapes: list[Shape]) -> Picture:
        w = CARD_W + 2 * RIM + (TAB_DEPTH if creature.openings.right else 0)
        h = CARD_H + 2 * RIM + (TAB_DEPTH if creature.openings.bottom else 0)
        return Picture.of(w, h, Group(tuple(shapes), (RIM, RIM)))

    def _paint(self, creature: Creature) -> str:
        return self._cards.colours[creature.colour].paint

    def _ground(self, creature: Creature, radius: float) -> Rect:
        return Rect(CARD, lighter(self._paint(creature), 0.78), radius=radius)

    def _stats(self, creature: Creature) -> list[tuple[Badge, int, str]]:
        return [
            (badge, creature.stats[name], name)
            for name, badge in self._cards.stats.items()
            if creature.stats.get(name)
        ]

    def _figure(self, creature: Creature, with_tabs: bool) -> Iterator[Shape]:
        paint, joints = self._paint(creature), self.joints(creature)
        if not with_tabs:
            joints = joints[LEFT], None, joints[TOP], None
        look = completed(creature.look, creature.name)
        own = self._art.image(creature.art, Box(13, 24.5, 37, 20))
        if look.ears:
            yield sprite(f"ears/{look.ears}", _HEAD, paint)
        for x in (6, 46) if joints[BOTTOM] else (13, 39):
            yield Ellipse(Box(x, 79, 11, 8.2), darker(paint, 0.2), PLUM, LINE)
        yield Path(outline.body(joints), paint, PLUM, LINE)
        if look.hat and not joints[TOP]:
            yield sprite(f"hat/{look.hat}", _HEAD, paint)
        face = f"marks/{look.marks}", f"eyes/{look.eyes}", f"mouth/{look.mouth}"
        yield from [own] if own else (sprite(part, _HEAD, paint) for part in face)
        icon, mark = self._cards.colours[creature.colour].icon, mix(paint, ink_for(paint), 0.7)
        yield sprite(f"icon/{icon}", Box.around((CARD_W / 2, 20.6), 7.2, 7.2), mark)

    def _card(self, creature: Creature, with_tabs: bool) -> list[Shape]:
        paint, words = self._paint(creature), rules_text(creature)
        ink = ink_for(paint)
        kinship = (
            f"{creature.colour} · {', '.join(dict.fromkeys(filter(None, sides_of(creature))))}"
        )
        shapes: list[Shape] = [
            self._ground(creature, CORNER if with_tabs else 0),
            *self._figure(creature, with_tabs),
            Text(creature.name, Box(13, 44.2, 37, 7), 5.6, ink, "title", min_size=2.6),
            Text(kinship, Box(9, 51, 45, 3.4), 3, ink, "bold", min_size=2.4),
            Rect(Box(8, 54.6, 47, 26.6), CREAM, radius=5),
        ]
        stats = self._stats(creature)
        row = Box(9, 55.2, 45, 11.4) if words else Box(9, 59.5, 45, 16.5)
        cells = row.spread(len(stats), min(14, row.w / max(len(stats), 1)))
        for (badge, value, name), cell in zip(stats, cells, strict=True):
            label, icon = cell.cut_bottom(3)
            icon = icon.fit(1, 1)
            shapes += token(badge, value, icon, max(icon.h * 0.58, 2.6))
            shapes.append(Text(name, label.inset(0.2, 0), 2.7, PLUM, "bold", min_size=1.8))
        if words:
            shapes.append(Text(words, Box(9.5, 66.8, 44, 14), 3.3, PLUM, min_size=2.4))
        return shapes


def _tokens(stats: list[tuple[Badge, int, str]], row: Box, size: float) -> list[Shape]:
    """Each of the three that the rules read has its place on the belly. Others go on the brow."""
    side = size * 1.55
    others = [name for _, _, name in stats if name not in CORE_STATS]
    brow = Box(0, 18 - side / 2, min(48, side * len(others)), side)
    places = row.spread(len(CORE_STATS), side) + brow.spread(len(others), side)
    cells = dict(zip((*CORE_STATS, *others), places, strict=True))
    return [
        shape
        for badge, value, name in stats
        for shape in token(badge, value, Box.around(cells[name].centre, side, side), size)
    ]


def _neck(joint: Outline, side: int, paint: str) -> list[Shape]:
    """It pales to the white of a socket as it runs off the card."""
    half = outline.knob(joint, RIGHT)[-1][1] - CARD_H / 2
    length = CARD_W - BODY_RIGHT if side == RIGHT else CARD_H - BODY_BOTTOM
    flare, root = half + 2.5, -length - LINE
    upper = f"M{-length} {-flare}Q{-length} {-half} {2.5 - length} {-half}H0"
    lower = f"0 {half}H{2.5 - length}Q{-length} {half} {-length} {flare}"
    pale = Gradient((paint, WHITE), (-3.4, 0), (-0.6, 0))
    shapes = (
        Path(f"{upper}L{lower}H{root}V{-flare}Z", pale),
        Path(f"{upper}M{lower}", None, PLUM, LINE),
    )
    if side == RIGHT:
        return [Group(shapes, (CARD_W, CARD_H / 2))]
    return [Group(shapes, (CARD_W / 2, CARD_H), angle=90)]


def card_back(radius: float = 0) -> Picture:
    piece = outline.body(("round", "round", None, None))
    face = (sprite(part, _HEAD.moved(1, 8), WHITE) for part in ("eyes/happy", "mouth/grin"))
    dots = (Box.around((x, y), 7, 7) for x in (13, 50) for y in (14, 74))
    return Picture.of(
        CARD_W,
        CARD_H,
        Rect(CARD, LILAC, radius=radius),
        Rect(CARD.inset(4), None, CREAM, 1.2, 4),
        *(sprite("icon/flower", box, CREAM) for box in dots),
        Group((Path(piece, CREAM, PLUM, 2), *face), (11, 16), 0.56),
    )
