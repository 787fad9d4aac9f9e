"""The cards and markers to print, and the figures of the rules."""

from collections import Counter

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.kit import CardFace, Kit, Piece
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.cards import card_back, printed
from tabletop.games.puzzle_species.art.figures import figures
from tabletop.games.puzzle_species.art.pieces import Pieces
from tabletop.games.puzzle_species.art.style import Style
from tabletop.games.puzzle_species.briefs import change_sign
from tabletop.games.puzzle_species.content import Content, stat_word
from tabletop.games.puzzle_species.rules.conditions import leaves_a_mark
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
    cards = content.cards
    words, needed, rounds = PuzzleVocabulary(content), Counter[tuple[str, str]](), 0
    for deck, entries in cards.lists(expansions).items():
        for entry in entries:
            for effect in (words.completed(each, deck) for each in entry.effects):
                if not leaves_a_mark(effect) or not entry.count:
                    continue
                varies = bool(effect.per or effect.buddies)
                sign = change_sign(effect.do, 1 if effect.amount is None else effect.amount)
                sign = sign[0] if varies and effect.do != "add" else sign
                is_one = effect.to in ("me", "target", "rival_combo") and not varies
                needed[effect.stat or "", sign] += entry.count * (1 if is_one else 4)
                rounds += entry.count * (effect.turns or 0)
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
        word = Text("Round", _MARKER, 4, face="title")
        face = Picture.of(_MARKER.w, _MARKER.h, Rect(_MARKER, WHITE, radius=8), word)
        markers.append(Piece("Round-left marker", min(rounds, _MOST_MARKERS), face))
    return markers
