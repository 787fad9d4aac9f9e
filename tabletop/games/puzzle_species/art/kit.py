"""The cards and markers to print, and the figures of the rules."""

from collections import Counter

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.kit import CardFace, Kit, Piece
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import say
from tabletop.games.puzzle_species import nesting
from tabletop.games.puzzle_species.art.cards import card_back, printed
from tabletop.games.puzzle_species.art.figures import figures
from tabletop.games.puzzle_species.art.pieces import Pieces
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.briefs import change_sign
from tabletop.games.puzzle_species.content import SCORE, Content, stat_word
from tabletop.games.puzzle_species.rules.conditions import LASTING, leaves_a_mark, rounds_of
from tabletop.games.puzzle_species.vocabulary import PuzzleVocabulary

_DECK_TITLES = {
    "base": "{@Puzzle Species}",
    "giants": "Puzzle {@Giants}",
    "dancers": "Puzzle {@Dancers}",
}
_MOST_MARKERS = 24  # of one sort
_MARKER = Box(0, 0, 16, 16)


def kit(content: Content, expansions: tuple[str, ...], art: ArtFolder) -> Kit:
    style = Style.of(art)
    pieces, back = Pieces(content, art), card_back(style)
    faces = [
        CardFace(
            creature.name,
            creature.count,
            say(_DECK_TITLES[deck]),
            printed(pieces, creature),
            back,
            pieces.text.meaning(creature),
            {stat_word(stat): creature.stats.get(stat, 0) for stat in content.cards.stats},
        )
        for deck, entries in content.cards.lists(expansions).items()
        for creature in entries
    ]
    markers = _markers(style, content, expansions)
    return Kit(faces, pieces=markers, figures=figures(content, art))


def _markers(style: Style, content: Content, expansions: tuple[str, ...]) -> list[Piece]:
    """For lasting changes. Where the amount varies, several are added up, or one is written on."""
    cards, words = content.cards, PuzzleVocabulary(content)
    needed, rounds = Counter[tuple[str, str]](), 0
    found = [(it, 1) for it in nesting.off_cards(words)]
    for entry in (it for entries in cards.lists(expansions).values() for it in entries if it.count):
        found += [(it, entry.count) for it in nesting.on_card(words, entry.effects, ())]
    for (written, effect, *_), copies in found:
        rounds += copies * (written.turns or 1) * (written.trigger == LASTING)
        if effect is None or not leaves_a_mark(effect):
            continue
        varies = bool(written.per or effect.buddies or isinstance(written.amount, str))
        sign = change_sign(effect.do, 1 if effect.amount is None else effect.amount)
        sign = sign[0] if varies and effect.do != "add" else sign
        is_one = effect.to in ("me", "target", "rival_combo") and not varies
        needed[effect.stat or "", sign] += copies * (1 if is_one else 4)
        rounds += copies * rounds_of(effect)
    markers = [
        Piece(
            say("{sign} {stat}", sign=sign, stat=stat_word(stat)),
            min(count, _MOST_MARKERS),
            Picture.of(
                _MARKER.w,
                _MARKER.h,
                Rect(_MARKER, WHITE, radius=8),
                *style.token(cards.stats[stat], sign, _MARKER.inset(1.5), 5.5),
            ),
        )
        for (stat, sign), count in needed.items()
    ]
    if rounds:
        markers.append(_worded("Round-left marker", "Round", min(rounds, _MOST_MARKERS)))
    if any(it.word is None and it.written.stat in (SCORE, f"my {SCORE}") for it, _ in found):
        markers += [_worded("Point marker", "Point", _MOST_MARKERS)]
        markers += [_worded("5-point marker", "5 points", _MOST_MARKERS // 2)]
    return markers


def _worded(name: str, words: str, count: int) -> Piece:
    word = Text(words, _MARKER, 4, face="title", min_size=3)
    return Piece(
        name, count, Picture.of(_MARKER.w, _MARKER.h, Rect(_MARKER, WHITE, radius=8), word)
    )
