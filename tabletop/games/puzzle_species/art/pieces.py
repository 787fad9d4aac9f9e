"""A creature on the table. It says as much as can be read at its size."""

from collections.abc import Hashable, Iterator, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, darker, lighter, mix
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import (
    Ellipse,
    Face,
    Gradient,
    Group,
    Paint,
    Path,
    Picture,
    Rect,
    Shape,
    Sprite,
    Text,
    disc,
)
from tabletop.core.table import MIN_TEXT
from tabletop.games.puzzle_species.art import outline
from tabletop.games.puzzle_species.art.outline import TAB_DEPTH, Joints
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.briefs import Brief
from tabletop.games.puzzle_species.card_text import CardText
from tabletop.games.puzzle_species.content import CORE_STATS, CUTENESS, Badge, Content, Creature
from tabletop.games.puzzle_species.looks import completed
from tabletop.games.puzzle_species.rules.grid import BOTTOM, LEFT, TOP, sides_of

CARD = Box(0, 0, CARD_W, CARD_H)
HEAD = Box(0, 0, CARD_W, 50)
RIM = 1  # round a piece on screen, so that its outline is not cut off
LINE = 1.1
CORNER = 5
# Units to the millimetre from which a piece has room for these. Cuteness always shows.
NUMBERS_FROM, NAME_FROM = 0.84, 1.16
SMALLEST = 0.42  # on the table. Below this, as in a tip of a huge combo, it has no number
BRIEF_LINE = 17

_WILD = Badge(paint="#fdf3ff", icon="star")
_RAINBOW = Gradient(("#ffa39b", "#ffe08a", "#a9e3a2", "#9fd0fa", "#dcb8ff"), (2, 20), (60, 84))


class Pieces:
    def __init__(self, content: Content, art: ArtFolder) -> None:
        self.style = Style.of(art)
        self.cards, self.text, self._art = content.cards, CardText(content), art
        self._figures: dict[Hashable, Sequence[Shape]] = {}

    def joints(self, creature: Creature) -> Joints:
        return tuple(self.cards.shapes[shape] if shape else None for shape in sides_of(creature))

    def badge(self, creature: Creature) -> Badge:
        return self.cards.colours.get(creature.colour, _WILD)

    def ground(self, creature: Creature, radius: float) -> Rect:
        return Rect(CARD, lighter(self.badge(creature).paint, 0.78), radius=radius)

    def stats(self, creature: Creature) -> list[tuple[Badge, int, str]]:
        return [
            (badge, creature.stats[name], name)
            for name, badge in self.cards.stats.items()
            if creature.stats.get(name)
        ]

    def piece(self, creature: Creature, scale: float, in_hand: bool = False) -> Picture:
        """Its tabs stick out. In a hand it lies on its card, and always has its name."""
        shapes: list[Shape] = [self.ground(creature, CORNER)] if in_hand else []
        shapes += self.figure(creature, with_tabs=True)
        size, paint, stats = MIN_TEXT / scale, self.badge(creature).paint, self.stats(creature)
        if scale < NUMBERS_FROM:
            stats = [stat for stat in stats if stat[2] == CUTENESS and scale >= SMALLEST]
        is_named = bool(creature.name) and (in_hand or scale >= NAME_FROM)
        if not stats:
            shapes.append(Ellipse(Box(16, 62, 31, 18), lighter(paint, 0.55)))
        elif scale < NUMBERS_FROM:
            side = max(size * 1.42, 36)
            place = Box.around((CARD_W / 2, CARD_H + 1 - side / 2), side, side)
            shapes += self.style.token(*stats[0][:2], place, max(size, 22))
        else:
            size = max(size, 10)
            belly = Box(
                1, CARD_H - size * 1.55 - (2 if size > 13 and is_named else 5), 61, size * 1.55
            )
            shapes += _tokens(self.style, stats, belly, size)
        if is_named:
            name = Box(-1, 56.5 - size * 0.6 - max(size - 12, 0), CARD_W + 2, size * 1.2)
            ink, least = self.style.ink_for(paint), MIN_TEXT / scale
            face: Face = "title" if scale >= NAME_FROM else "bold"  # the bold face is narrower
            shapes.append(Text(creature.name, name, size, ink, face, min_size=least, outline=paint))
        if scale >= NUMBERS_FROM and not in_hand:
            shapes += self.signs(creature, max(MIN_TEXT / scale, 9))
        return framed(creature, shapes)

    def signs(self, creature: Creature, size: float) -> Iterator[Shape]:
        """Its effects, down the card's right edge from its top corner."""
        briefs, h = [it.alone() for it in self.text.briefs(creature)], size * 1.25
        for row, brief in enumerate(briefs[: 1 if size > 12 else 3]):
            w = _sign_width(brief, size)
            yield from self.sign(brief, Box(CARD_W - w - 0.5, 0.5 + row * h * 1.04, w, h), size)

    def sign(self, brief: Brief, box: Box, size: float) -> tuple[Shape, ...]:
        """A change of a stat is its number beside the stat's icon. Any other effect has its own."""
        style = self.style
        if not brief.stat:
            ground = disc(box.centre, box.h / 2, style.sign, WHITE, box.h / 20)
            return ground, Sprite(brief.icon, box.fit(1, 1).scaled(0.72), WHITE)
        badge, (icon, words) = self.cards.stats[brief.stat], box.inset(size / 7, 0).cut_right(size)
        return (
            Rect(box.inset(size / 20), WHITE, style.sign, size / 10, box.h / 2),
            Text(brief.head, words.inset(-size, 0).moved(size / 14, 0), size, style.sign, "bold"),
            style.sprite(f"icon/{badge.icon}", icon.fit(1, 1), badge.paint),
        )

    def figure(self, creature: Creature, with_tabs: bool) -> Sequence[Shape]:
        key = creature.name, creature.colour, creature.openings, creature.look, with_tabs
        if key not in self._figures:
            self._figures[key] = tuple(self._figure(creature, with_tabs))
        return self._figures[key]

    def _figure(self, creature: Creature, with_tabs: bool) -> Iterator[Shape]:
        style = self.style
        badge, joints = self.badge(creature), self.joints(creature)
        paint = badge.paint
        body: Paint = _RAINBOW if badge is _WILD else paint
        if not with_tabs:
            joints = joints[LEFT], None, joints[TOP], None
        look = completed(creature.look, creature.name)
        own = self._art.image(creature.art, Box(13, 24.5, 37, 20))
        if look.ears:
            yield style.sprite(f"ears/{look.ears}", HEAD, paint)
        for x in (6, 46) if joints[BOTTOM] else (13, 39):
            yield Ellipse(Box(x, 79, 11, 8.2), darker(paint, 0.2), style.line, LINE)
        yield Path(outline.body(joints), body, style.line, LINE)
        if look.hat and not joints[TOP]:
            yield style.sprite(f"hat/{look.hat}", HEAD, paint)
        face = f"marks/{look.marks}", f"eyes/{look.eyes}", f"mouth/{look.mouth}"
        yield from [own] if own else (style.sprite(part, HEAD, paint) for part in face)
        mark = mix(paint, style.ink_for(paint), 0.7)
        yield style.sprite(f"icon/{badge.icon}", Box.around((CARD_W / 2, 20.6), 7.2, 7.2), mark)

    def caption(self, briefs: Sequence[Brief], box: Box) -> Iterator[Shape]:
        """Two lines, in units: one effect in full, two in short, or one and the others' signs."""
        first, second = box.rows(2)
        if len(briefs) > 1:  # a star stands for the tail, on those that have a line each
            lines = 2 if len(briefs) == 2 else 1
            briefs = [it.alone("*" * (index < lines)) for index, it in enumerate(briefs)]
        yield from self.headline(briefs[0], first)
        if len(briefs) == 1:
            yield Text(briefs[0].tail, second.inset(-3, 0), MIN_TEXT, self.style.ink)
        elif len(briefs) == 2:
            yield from self.headline(briefs[1], second)
        else:
            widest = max(_sign_width(brief, MIN_TEXT) for brief in briefs[1:])
            for brief, place in zip(
                briefs[1:], second.spread(len(briefs) - 1, widest), strict=True
            ):
                room = Box.around(place.centre, _sign_width(brief, MIN_TEXT), place.h)
                yield from self.sign(brief, room, MIN_TEXT)

    def headline(self, brief: Brief, line: Box) -> Iterator[Shape]:
        """Its sign, and its head if the sign does not hold it, in the middle of a line."""
        sign_w = _sign_width(brief, MIN_TEXT)
        text_w = 0 if brief.stat else sum(4.4 if it in " il" else 8.6 for it in brief.head)
        sign, rest = Box.around(line.centre, sign_w + text_w, line.h).cut_left(sign_w, 2)
        yield from self.sign(brief, sign, MIN_TEXT)
        if text_w:
            yield Text(
                brief.head, rest._replace(w=text_w + 12), MIN_TEXT, self.style.ink, "bold", "left"
            )


def _sign_width(brief: Brief, size: float) -> float:
    return size * (1.45 + 0.56 * len(brief.head) if brief.stat else 1.25)


def framed(creature: Creature, shapes: Sequence[Shape]) -> Picture:
    w = CARD_W + 2 * RIM + (TAB_DEPTH if creature.openings.right else 0)
    h = CARD_H + 2 * RIM + (TAB_DEPTH if creature.openings.bottom else 0)
    return Picture.of(w, h, Group(tuple(shapes), (RIM, RIM)))


def _tokens(
    style: Style, stats: list[tuple[Badge, int, str]], row: Box, size: float
) -> list[Shape]:
    """Each of the three that the rules read has its place on the belly. Others go on the brow."""
    side = size * 1.55
    others = [name for _, _, name in stats if name not in CORE_STATS]
    brow = Box(0, 18 - side / 2, min(48, side * len(others)), side)
    places = row.spread(len(CORE_STATS), side) + brow.spread(len(others), side)
    cells = dict(zip((*CORE_STATS, *others), places, strict=True))
    return [
        shape
        for badge, value, name in stats
        for shape in style.token(badge, value, Box.around(cells[name].centre, side, side), size)
    ]
