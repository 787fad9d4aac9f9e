"""The backs of the two decks."""

from tabletop.core.colour import WHITE, lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture, Rect, Text, disc
from tabletop.games.real_one.art.style import BACK_ROLES, DECK_INKS, DECK_TAGS, DECK_TINTS, Style
from tabletop.table.tablekit.card_frame import CARD


def back(style: Style, deck: str, titled: bool = True) -> Picture:
    ink = DECK_INKS[deck]
    middle = (CARD_W / 2, 39 if titled else CARD_H / 2)
    bubbles = [(12, 13, 3), (20, 9, 1.5), (51, 15, 2.2), (52, 62, 1.6), (11, 61, 2.2), (44, 9.5, 1)]
    pattern = (
        Rect(CARD.inset(3.5), None, lighter(ink, 0.6), 0.9, 2.5),
        *(disc((x, y), radius, lighter(ink, 0.3)) for x, y, radius in bubbles),
        disc(middle, 21, DECK_TINTS[deck], WHITE, 1.6),
        style.sprite(DECK_TAGS[deck], Box.around((middle[0], middle[1] - 1), 29, 29)),
    )
    name = Text(deck.title(), Box(5, 67, 53, 11), 7, WHITE, "title") if titled else None
    return style.theme.card_back(BACK_ROLES[deck], Rect(CARD, ink, radius=3.5), pattern, name)
