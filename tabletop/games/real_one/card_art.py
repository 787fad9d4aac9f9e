"""The cards, in full and as they lie in a seat's panel."""

from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import CARD_H, CARD_W
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import MIN_TEXT
from tabletop.games.real_one import look
from tabletop.games.real_one.content import AnyCard
from tabletop.games.real_one.decks import deck_of, meaning

WHOLE = Box(0, 0, CARD_W, CARD_H)
SMALLEST_TEXT = 3.5
NOT_YET = "Next turn"
TIMING = {
    "hop": "Keep it for a later turn",
    "overtake": "Keep it for a later turn",
    "guard": "Play it now, or keep it",
    "misinformation": "Acts in your next turn",
    "freeze": "Acts in your opponent’s turn",
}


def illustration(entry: AnyCard, art: ArtFolder, box: Box) -> Shape:
    return art.image(entry.art, box) or look.sprite(entry.effect, box)


def front(entry: AnyCard, art: ArtFolder) -> Picture:
    deck = deck_of(entry)
    ink, window = look.DECK_INKS[deck], Box(5.5, 17, 52, 36.5)
    return Picture.of(
        CARD_W,
        CARD_H,
        Rect(WHOLE, ink, radius=3.5),
        Rect(Box(3, 14.5, 57, 63), look.PAPER, radius=3),
        disc((9, 8), 5, WHITE),
        look.sprite(look.DECK_TAGS[deck], Box.around((9, 7.8), 7.6, 7.6)),
        Text(entry.name, Box(15, 2.5, 45, 11), 6.2, WHITE, "title", min_size=SMALLEST_TEXT),
        Rect(window, look.DECK_TINTS[deck], lighter(ink, 0.5), 0.4, 2.5),
        illustration(entry, art, window.inset(1)),
        Text(
            meaning(entry),
            Box(5.5, 55, 52, 21.5),
            3.9,
            look.INK,
            min_size=SMALLEST_TEXT,
        ),
        Text(TIMING[entry.effect], Box(4, 78.5, 55, 7), 3.8, WHITE, "bold"),
    )


def back(deck: str, titled: bool = True) -> Picture:
    ink = look.DECK_INKS[deck]
    middle = (CARD_W / 2, 39 if titled else CARD_H / 2)
    bubbles = [(12, 13, 3), (20, 9, 1.5), (51, 15, 2.2), (52, 62, 1.6), (11, 61, 2.2), (44, 9.5, 1)]
    return Picture.of(
        CARD_W,
        CARD_H,
        Rect(WHOLE, ink, radius=3.5),
        Rect(WHOLE.inset(3.5), None, lighter(ink, 0.6), 0.9, 2.5),
        *(disc((x, y), radius, lighter(ink, 0.3)) for x, y, radius in bubbles),
        disc(middle, 21, look.DECK_TINTS[deck], WHITE, 1.6),
        look.sprite(look.DECK_TAGS[deck], Box.around((middle[0], middle[1] - 1), 29, 29)),
        Text(deck.title(), Box(5, 67, 53, 11), 7, WHITE, "title") if titled else None,
    )


def _copies(count: int, corner: Box) -> tuple[Shape, ...]:
    if count < 2:
        return ()
    return (
        Rect(corner, look.GOLD, look.INK, 1.5, corner.h / 2),
        Text(f"×{count}", corner, MIN_TEXT, look.INK, "bold"),
    )


@lru_cache(maxsize=256)
def small(entry: AnyCard, picture: Shape, w: float, h: float, count: int, note: str) -> Picture:
    """`picture` is the illustration, made for `small_window`."""
    deck = deck_of(entry)
    ink = look.SOFT_INK if note == NOT_YET else look.DECK_INKS[deck]
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h), ink, radius=8),
        Rect(Box(3, 22, w - 6, h - 25), look.PAPER, radius=6),
        Rect(small_window(w, h), look.DECK_TINTS[deck], radius=6),
        picture,
        Text(entry.name, Box(2, 1, w - 4, 20), MIN_TEXT, WHITE, "bold"),
        Text(note, Box(3, h - 23, w - 6, 19), MIN_TEXT, look.INK),
        *_copies(count, Box(w - 31, h - 42, 28, 19)),
    )


def small_window(w: float, h: float) -> Box:
    return Box(3, 22, w - 6, h - 46)


@lru_cache(maxsize=256)
def ribbon(entry: AnyCard, words: str, w: float, h: float) -> Picture:
    """A disadvantage card that is waiting to act. A narrow one has no room for its picture."""
    whole = Box(0, 0, w, h)
    window, rest = whole.inset(3).cut_left(1.4 * (h - 6), 2)
    pictured = w > 150
    return Picture.of(
        w,
        h,
        Rect(whole, look.DECK_INKS[deck_of(entry)], radius=8),
        Rect(window, look.DECK_TINTS[deck_of(entry)], radius=6) if pictured else None,
        look.sprite(entry.effect, window) if pictured else None,
        Text(words, rest if pictured else whole.inset(3), MIN_TEXT, WHITE, "bold"),
    )
