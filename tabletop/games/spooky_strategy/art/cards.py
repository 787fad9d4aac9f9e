"""Card faces and backs, derived from each card's data."""

import re
from typing import get_args

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, Colour, darker, faded, ink_on, lighter
from tabletop.core.effects.sentences import brief_of, price_briefs, text_of, whole_text_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Shape, Sprite, Text, disc
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.art.monster import MonsterArt
from tabletop.games.spooky_strategy.art.style import (
    BACK_ROLE,
    CREAM,
    GOLD,
    RED,
    STAT_GREEN,
    Style,
    signed,
    stat_word,
    stat_words,
)
from tabletop.games.spooky_strategy.content import BodyCard, Content, SpookyCard, StatCard, StatLook
from tabletop.games.spooky_strategy.pawns import PAWNS
from tabletop.games.spooky_strategy.rules.state import STAT_PILE
from tabletop.table.tablekit.card_frame import CARD, CardFrame

SMALL_W, SMALL_H = 116, 162

# The title is the card's pile. Its name stands under the window.
_NO_STAT = "effects/spark"  # the sign of a card such as a key
_FRAME = CardFrame(
    title=Box(13, 3.5, 45, 7),
    window=Box(4.5, 14, 54, 42),
    text=None,
    title_size=(5.5, 4.7),
    title_align="left",
    radius=3.5,
)
_LETTERS_TO_A_LINE = 28
_LONG_TEXT = 180
_LOOKS_BY_WORD = {
    **{look: look for look in get_args(StatLook)},
    **dict.fromkeys(("fang", "teeth", "tooth", "bite"), "fangs"),
    **dict.fromkeys(("sugar", "candy", "treat", "toffee"), "sweet"),
    **dict.fromkeys(("aid", "plaster", "stitches"), "bandage"),
    **dict.fromkeys(("moonlight", "lunar"), "moon"),
    **dict.fromkeys(("web", "cobweb"), "spider"),
    "broomstick": "broom",
    "stone": "gargoyle",
    "lantern": "candle",
    "brew": "cauldron",
    "mushroom": "toadstool",
    "curse": "skull",
}
_PAWN_COLOURS = {name.lower(): colour for name, colour in PAWNS} | {"cat": "#575070"}
_HELPFUL_BREW, _HARMFUL_BREW = "#7a4fd1", "#b8433f"


def pile_of(card: SpookyCard) -> str:
    return card.part if isinstance(card, BodyCard) else STAT_PILE


def look_of(card: StatCard) -> str:
    words = re.findall(r"[a-z]+", card.name.lower())
    named = (_LOOKS_BY_WORD.get(it) or _LOOKS_BY_WORD.get(it.removesuffix("s")) for it in words)
    return card.look or next(filter(None, named), "potion")


def _holder(card: SpookyCard) -> str:
    return "body" if isinstance(card, BodyCard) else "stat"


class CardArt:
    def __init__(self, content: Content, vocabulary: Vocabulary, art: ArtFolder) -> None:
        self.style = Style.of(art)
        self._vocabulary, self._art = vocabulary, art
        self.monsters = MonsterArt(content.board, art)
        sections = content.board.sections
        self.colours = {part: darker(section.colour, 0.15) for part, section in sections.items()}
        self.colours[STAT_PILE] = STAT_GREEN

    def pile_icon(self, pile: str, box: Box, tint: Colour) -> Shape:
        return (
            self.style.icon("boost", box, tint)
            if pile == STAT_PILE
            else self.monsters.icon(pile, box, tint)
        )

    def power_text(self, card: SpookyCard) -> str:
        words = text_of(self._vocabulary, card.powers, _holder(card))
        return whole_text_of(self._vocabulary, card, _holder(card), words)

    def power_icons(self, card: SpookyCard) -> list[str]:
        briefs = [brief_of(self._vocabulary, it, _holder(card)) for it in card.powers]
        briefs[1:1] = price_briefs(self._vocabulary, card, _holder(card))  # the first is its sign
        return list(dict.fromkeys(icon for icon, _ in briefs))

    def meaning(self, card: SpookyCard) -> str:
        stats = stat_words(card.stats)
        if isinstance(card, BodyCard):
            first = "{@Body part}: {part}. {stats}." if stats else "{@Body part}: {part}."
            last = "Collect one of each part to win."
        else:
            first = "Stat card: {stats}." if stats else "Stat card."
            last = "You lose it if you die."
        sentences = (say(first, part=pile_of(card), stats=stats), self.power_text(card), last)
        return " ".join(filter(None, sentences))

    def _illustration(self, card: SpookyCard, box: Box) -> list[Shape]:
        style = self.style
        if isinstance(card, BodyCard):
            return [self.monsters.drawing(card, box)]
        assert isinstance(card, StatCard)
        look = look_of(card)
        if image := self._art.image(card.art, box):
            return [image]
        if look in _PAWN_COLOURS:
            return [style.pawn(look, box, _PAWN_COLOURS[look])]
        if look != "potion":
            return [style.sprite(f"boost/{look}", box)]
        worth = self._vocabulary.worth(card.longhand().effects, "stat")
        bottle = box.fit(1, 1)
        label = bottle.scaled(0.36).moved(0, bottle.h * 0.19)
        stats, icons = card.stats.by_label(), self.power_icons(card)
        icons = icons or ([] if any(card.stats) else [_NO_STAT])
        strongest = max(stats, key=lambda stat: abs(stats[stat]))
        return [
            style.sprite("boost/potion", bottle, _HELPFUL_BREW if worth >= 0 else _HARMFUL_BREW),
            Sprite(icons[0], label, WHITE) if icons else style.icon(strongest, label),
        ]

    def _window(self, card: SpookyCard, box: Box) -> list[Shape]:
        colour = self.colours[pile_of(card)]
        shapes: list[Shape] = [
            Rect(box, lighter(colour, 0.5), radius=box.w * 0.05),
            disc(box.centre, box.h * 0.46, lighter(colour, 0.75)),
            *self._illustration(card, box.inset(box.h * 0.06)),
        ]
        side = box.w * 0.17
        for index, name in enumerate(self.power_icons(card)[: max(1, int(box.h // side) - 1)]):
            badge = Box(box.x + side * 0.15, box.y + side * (0.15 + 1.1 * index), side, side)
            shapes += power_badge(self.style, name, badge)
        return shapes

    def front(self, card: SpookyCard, flavour: str = "") -> Picture:
        style = self.style
        pile, text = pile_of(card), self.power_text(card)
        colour, window = self.colours[pile], _FRAME.window
        stats = {stat: value for stat, value in card.stats.by_label().items() if value}
        if text:
            wanted = -(-len(text) // _LETTERS_TO_A_LINE) * 5 + 1
            window = window._replace(h=max(16, min(42, (52 if stats else 60) - wanted)))
        name, rest = Box(4.5, window.bottom + 1, 54, 83 - window.bottom).cut_top(8 if text else 12)
        signs: list[Shape] = []
        row, rest = rest.cut_top(8 if stats else 0) if text else (Box(4, 70, 55, 13), rest)
        for (stat, value), box in zip(stats.items(), row.spread(len(stats), 18), strict=True):
            place, ink = Box(box.x + 1.5, row.y, 18, 7), RED if value < 0 else style.outline
            signs += style.stat_sign(stat, signed(value), place, 6, ink)
            if not text:
                signs.append(
                    Text(stat_word(stat, value), Box(box.x, 77, 18, 6), 4.7, style.outline, "bold")
                )
        if text:
            least = 3.5 if len(text) <= _LONG_TEXT else 2.2
            signs.append(Text(text, rest.inset(1, 0.3), 4.2, style.outline, min_size=least))
        shapes = [
            self.pile_icon(pile, Box(4.5, 3.5, 7, 7), ink_on(colour)),
            Rect(Box(3, 12.5, 57, 72.5), CREAM, radius=3),
            *self._window(card, window),
            Text(card.name, name, 5.6, style.outline, "title", min_size=3.5 if text else 4.7),
            *signs,
        ]
        title = "STAT CARD" if pile == STAT_PILE else pile.upper()
        return _FRAME.face(colour, title, shapes, flavour=flavour)

    def small_front(self, card: SpookyCard) -> Picture:
        """In screen units, with words large enough for a row of cards."""
        pile = pile_of(card)
        colour, boxes = self.colours[pile], Box(9, 134, 102, 22).columns(3)
        signs = [
            shape
            for (stat, value), box in zip(card.stats.by_label().items(), boxes, strict=True)
            for shape in self.style.stat_sign(
                stat, say("{n}", n=value), box, 14, self.style.outline
            )
        ]
        return Picture.of(
            SMALL_W,
            SMALL_H,
            Rect(Box(0, 0, SMALL_W, SMALL_H), colour, radius=9),
            self.pile_icon(pile, Box(8, 5, 17, 17), ink_on(colour)),
            Text(pile.upper(), Box(30, 3, 80, 21), 15, ink_on(colour), "title", "left"),
            Rect(Box(4, 26, 108, 132), CREAM, radius=7),
            *self._window(card, Box(7, 29, 102, 68)),
            Text(card.name, Box(6, 98, 104, 36), 14, self.style.outline, "bold"),
            *signs,
        )

    def back(self, pile: str) -> Picture:
        colour = darker(self.colours[pile], 0.3)
        bats = [Box(x, y, 12, 12) for x in (8, 43) for y in (7, 69)]
        pattern = (
            Rect(Box(4, 4, 55, 80), None, faded(GOLD, 0.8), 0.7, 3),
            *(self.style.sprite("bat", box, lighter(colour, 0.35)) for box in bats),
            disc((31.5, 38), 19, CREAM),
            self.pile_icon(pile, Box.around((31.5, 38), 24, 24), darker(colour, 0.5)),
        )
        name = Text(pile.upper(), Box(6, 59, 51, 11), 8, ink_on(colour), "title", min_size=4)
        return self.style.theme.card_back(BACK_ROLE, Rect(CARD, colour, radius=3.5), pattern, name)


def power_badge(style: Style, name: str, box: Box, colour: Colour = GOLD) -> list[Shape]:
    return [
        disc(box.centre, box.w * 0.46, style.outline, colour, box.w * 0.07),
        Sprite(name, box.scaled(0.66), colour),
    ]
