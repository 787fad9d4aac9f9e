"""Card faces and backs, derived from each card's data."""

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour, darker, faded, ink_on, lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.games.spooky_strategy.art.monster import drawing
from tabletop.games.spooky_strategy.art.theme import (
    CREAM,
    GOLD,
    OUTLINE,
    STAT_GREEN,
    icon,
    sprite,
    stat_sign,
    stat_words,
)
from tabletop.games.spooky_strategy.content import PARTS, BodyCard, StatCard, Themes

SMALL_W, SMALL_H = 116, 162
STAT_DECK = "stat"


def deck_of(card: StatCard) -> str:
    return card.part if isinstance(card, BodyCard) else STAT_DECK


def deck_icon(deck: str, box: Box, tint: Colour) -> Shape:
    return icon("boost" if deck == STAT_DECK else deck, box, tint)


def meaning(card: StatCard) -> str:
    if isinstance(card, BodyCard):
        return f"Body part: {card.part}. {stat_words(card.stats)}. Collect all six parts to win."
    return f"Stat card: {stat_words(card.stats)}. You lose it if you die."


class CardArt:
    def __init__(self, themes: Themes, art: ArtFolder) -> None:
        self._art = art
        self.colours: dict[str, Colour] = {
            part: darker(themes.of(index).colour, 0.15) for index, part in enumerate(PARTS)
        }
        self.colours[STAT_DECK] = STAT_GREEN

    def _illustration(self, card: StatCard, box: Box) -> Shape:
        if isinstance(card, BodyCard):
            return drawing(card, self._art, box)
        strongest = max(card.stats, key=card.stats.__getitem__)
        return self._art.image(card.art, box) or sprite(f"boost/{strongest.lower()}", box)

    def _window(self, card: StatCard, box: Box) -> list[Shape]:
        colour = self.colours[deck_of(card)]
        return [
            Rect(box, lighter(colour, 0.5), radius=box.w * 0.05),
            disc(box.centre, box.h * 0.46, lighter(colour, 0.75)),
            self._illustration(card, box.inset(box.h * 0.06)),
        ]

    def front(self, card: StatCard) -> Picture:
        deck = deck_of(card)
        colour = self.colours[deck]
        ink = ink_on(colour)
        label = "STAT CARD" if deck == STAT_DECK else deck.upper()
        stats = {stat: value for stat, value in card.stats.items() if value}
        signs: list[Shape] = []
        for (stat, value), box in zip(
            stats.items(), Box(4, 70, 55, 13).spread(len(stats), 18), strict=True
        ):
            signs += stat_sign(stat, f"+{value}", Box(box.x + 1.5, 70, 18, 7), 6, OUTLINE)
            signs.append(Text(stat, Box(box.x, 77, 18, 6), 4.7, OUTLINE, "bold"))
        return Picture.of(
            CARD_W,
            CARD_H,
            Rect(Box(0, 0, CARD_W, CARD_H), colour, radius=3.5),
            deck_icon(deck, Box(4.5, 3.5, 7, 7), ink),
            Text(label, Box(13, 3.5, 45, 7), 5.5, ink, "title", "left"),
            Rect(Box(3, 12.5, 57, 72.5), CREAM, radius=3),
            *self._window(card, Box(4.5, 14, 54, 42)),
            Text(card.name, Box(4.5, 57, 54, 12), 5.6, OUTLINE, "title", min_size=4.7),
            *signs,
        )

    def small_front(self, card: BodyCard) -> Picture:
        """In screen units, with words large enough for a row of cards."""
        colour = self.colours[card.part]
        boxes = Box(9, 134, 102, 22).columns(3)
        signs = [
            shape
            for (stat, value), box in zip(card.stats.items(), boxes, strict=True)
            for shape in stat_sign(stat, str(value), box, 14, OUTLINE)
        ]
        return Picture.of(
            SMALL_W,
            SMALL_H,
            Rect(Box(0, 0, SMALL_W, SMALL_H), colour, radius=9),
            icon(card.part, Box(8, 5, 17, 17), ink_on(colour)),
            Text(card.part.upper(), Box(30, 3, 80, 21), 15, ink_on(colour), "title", "left"),
            Rect(Box(4, 26, 108, 132), CREAM, radius=7),
            *self._window(card, Box(7, 29, 102, 68)),
            Text(card.name, Box(6, 98, 104, 36), 14, OUTLINE, "bold"),
            *signs,
        )

    def back(self, deck: str) -> Picture:
        colour = darker(self.colours[deck], 0.3)
        bats = [Box(x, y, 12, 12) for x in (8, 43) for y in (7, 69)]
        return Picture.of(
            CARD_W,
            CARD_H,
            Rect(Box(0, 0, CARD_W, CARD_H), colour, radius=3.5),
            Rect(Box(4, 4, 55, 80), None, faded(GOLD, 0.8), 0.7, 3),
            *(sprite("bat", box, lighter(colour, 0.35)) for box in bats),
            disc((31.5, 38), 19, CREAM),
            deck_icon(deck, Box.around((31.5, 38), 24, 24), darker(colour, 0.5)),
            Text(deck.upper(), Box(6, 59, 51, 11), 8, ink_on(colour), "title"),
        )
