"""The cards, in full and as they lie in a seat's panel."""

from dataclasses import replace

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, lighter
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.sentences import brief_of, price_briefs, text_of, whole_text_of
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.table import MIN_TEXT
from tabletop.core.wording import say
from tabletop.games.real_one.art.scenes import scene_of
from tabletop.games.real_one.art.style import (
    DECK_INKS,
    DECK_TAGS,
    DECK_TINTS,
    GOLD,
    INK,
    PAPER,
    SOFT_INK,
    Style,
)
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.state import ENEMIES
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN, SECOND_MOVE
from tabletop.language.hosting.reactions import REACT
from tabletop.table.tablekit.card_frame import CardFrame

FRAME = CardFrame(
    title=Box(15, 2.5, 45, 11),
    window=Box(5.5, 17, 52, 36.5),
    text=Box(3.5, 54.5, 56, 22.5),
    title_size=(6.2, 3.5),
    text_size=(3.9, 3.5),
    paper=PAPER,
    ink=INK,
    radius=3.5,
)
NOT_YET = "Next turn"
_TIMING = {
    PLAY: "Keep it for a later turn",
    SECOND_MOVE: "Acts in your next turn",
    RIVAL_TURN: "Acts in your opponent’s turn",
}
_SMALLER_TYPE = ((420, 2.2), (320, 2.6), (230, 3.0))  # for a text of more than so many letters


def meaning(vocabulary: Vocabulary, card: CardKind) -> str:
    """The card's text. It comes from its effects, so that the two cannot disagree."""
    spent = [effect for effect in card.effects if effect.trigger == card.moment]
    others = [effect for effect in card.effects if effect.trigger != card.moment]
    sentences = [text_of(vocabulary, spent, card.deck)]
    if card.use and card.use.put_on:
        template = "Pick {piece}." if card.moment == PLAY else "Your opponent picks {piece}."
        sentences.insert(0, say(template, piece=vocabulary.targets[card.use.put_on].words))
    if card.moment == PLAY:
        sentences.append("This costs no move." if card.is_free else "This takes one move.")
    words = " ".join([*sentences, text_of(vocabulary, others, card.deck)]).strip()
    return whole_text_of(vocabulary, card.entry, card.deck, words) or "It does nothing by itself."


def timing(card: CardKind) -> str:
    if not card.effects:
        return "Keep it"
    if card.moment is None and REACT in card.programs:
        return "Keep it, to answer a card"
    if card.moment is None and card.lasting and not card.is_kept:
        return "Acts as your turns begin"
    if card.moment is None:
        return "Keep it: it acts by itself" if card.is_kept else "Acts at once"
    return "Play it now, or keep it" if card.is_free else _TIMING[card.moment]


def note(vocabulary: Vocabulary, card: CardKind) -> str:
    """For the small card: a word or two, and under them what they would misstate alone."""
    if card.use is None:
        return "In answer" if REACT in card.programs else "Always on"
    price = [words for _, words in price_briefs(vocabulary, card.entry, card.deck)]
    if card.is_free:
        return "\n".join(["Any time", *price[-1:]])
    first = card.use.first
    counted = vocabulary.measure(first.per or "")
    provisos = {
        **dict.fromkeys(price[::-1], True),
        say("per {one}", one=_singular(counted.name) if counted else ""): counted is not None,
        "enemy": first.to in ENEMIES,
        "only if…": first.when != ALWAYS,
        "and more": len(card.effects) > 1,
    }
    shown = [words for words, holds in provisos.items() if holds]
    brief = brief_of(vocabulary, first, card.deck)[1]
    brief += "*" * (len(shown) > 1 and not brief.endswith("*"))
    return "\n".join([brief, *shown[:1]])


def _singular(measure: str) -> str:
    return "loss" if measure == "losses" else measure.removesuffix("s")


def smallest_type(text: str) -> float:
    return next((size for letters, size in _SMALLER_TYPE if len(text) > letters), 3.5)


def illustration(vocabulary: Vocabulary, card: CardKind, art: ArtFolder, box: Box) -> Shape:
    icons = [brief_of(vocabulary, effect, card.deck)[0] for effect in card.effects]
    return art.image(card.entry.art, box) or scene_of(Style.of(art), card.effects, icons).placed(
        box
    )


def front(vocabulary: Vocabulary, card: CardKind, art: ArtFolder, flavour: str = "") -> Picture:
    deck, text = card.deck, meaning(vocabulary, card)
    frame = replace(FRAME, text_size=(FRAME.text_size[0], smallest_type(text)))
    ink, window = DECK_INKS[deck], frame.places(text)[0]
    picture: list[Shape] = [
        Rect(Box(3, 14.5, 57, 63), PAPER, radius=3),
        disc((9, 8), 5, WHITE),
        Style.of(art).sprite(DECK_TAGS[deck], Box.around((9, 7.8), 7.6, 7.6)),
        Rect(window, DECK_TINTS[deck], lighter(ink, 0.5), 0.4, 2.5),
        illustration(vocabulary, card, art, window.inset(1)),
        Text(timing(card), Box(4, 78.5, 55, 7), 3.8, WHITE, "bold"),
    ]
    return frame.face(ink, card.name, picture, text, flavour)


def _copies(count: int, corner: Box) -> tuple[Shape, ...]:
    if count < 2:
        return ()
    return (
        Rect(corner, GOLD, INK, 1.5, corner.h / 2),
        Text(f"×{count}", corner, MIN_TEXT, INK, "bold"),
    )


def small(card: CardKind, picture: Shape, w: float, h: float, count: int, note: str) -> Picture:
    """`picture` is the illustration, made for `small_window`."""
    ink = SOFT_INK if note == NOT_YET else DECK_INKS[card.deck]
    window = small_window(w, h, note)
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h), ink, radius=8),
        Rect(Box(3, 22, w - 6, h - 25), PAPER, radius=6),
        Rect(window, DECK_TINTS[card.deck], radius=6),
        picture,
        Text(card.name, Box(2, 1, w - 4, 20), MIN_TEXT, WHITE, "bold"),
        Text(note, Box(3, window.bottom + 1, w - 6, h - window.bottom - 5), MIN_TEXT, INK),
        *_copies(count, Box(w - 31, window.bottom - 18, 28, 19)),
    )


def small_window(w: float, h: float, note: str) -> Box:
    return Box(3, 22, w - 6, h - 46 - 17 * note.count("\n"))


def ribbon(
    vocabulary: Vocabulary, card: CardKind, art: ArtFolder, words: str, w: float, h: float
) -> Picture:
    """A disadvantage card that is waiting to act. A narrow one has no room for its picture."""
    whole = Box(0, 0, w, h)
    window, rest = whole.inset(3).cut_left(1.4 * (h - 6), 2)
    pictured = w > 150
    return Picture.of(
        w,
        h,
        Rect(whole, DECK_INKS[card.deck], radius=8),
        Rect(window, DECK_TINTS[card.deck], radius=6) if pictured else None,
        illustration(vocabulary, card, art, window) if pictured else None,
        Text(words, rest if pictured else whole.inset(3), MIN_TEXT, WHITE, "bold"),
    )
