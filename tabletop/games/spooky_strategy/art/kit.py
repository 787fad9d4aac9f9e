"""Everything in the box: cards, board, pawns, and a stat tracker for each seat."""

from tabletop.core.art import ArtFolder
from tabletop.core.effects.in_use import effects_in_use
from tabletop.core.kit import BoardArt, CardFace, Kit
from tabletop.core.terms import term
from tabletop.core.wording import capitalised, say
from tabletop.games.spooky_strategy.art.board import (
    board_picture,
    own_space_tip,
    space_box,
    tiles_of,
)
from tabletop.games.spooky_strategy.art.cards import CardArt, pile_of
from tabletop.games.spooky_strategy.art.figures import figures
from tabletop.games.spooky_strategy.art.pieces import effect_markers, printed_pieces
from tabletop.games.spooky_strategy.art.style import Style
from tabletop.games.spooky_strategy.content import Content
from tabletop.games.spooky_strategy.rules.board import Board
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.table.tablekit.board import printed_key


def kit_of(content: Content, vocabulary: HostVocabulary, art: ArtFolder) -> Kit:
    style = Style.of(art)
    board, cards = Board(content.board), CardArt(content, vocabulary, art)
    entries, values = (*content.cards.body, *content.cards.stat), content.game.rules
    faces = [
        CardFace(
            card.name,
            card.count,
            say("{pile} cards", pile=capitalised(pile_of(card))),
            cards.front(card, card.flavour),
            cards.back(pile_of(card)),
            cards.meaning(card),
            {term(stat): value for stat, value in card.stats.by_label().items()},
        )
        for card in entries
    ]
    spaces = {board.places[it]: space_box(board, it) for it in board.open if it != board.centre}
    may_appear = not vocabulary.is_all_plain  # a step can change a space into it
    kinds = [it for mark, it in content.board.spaces.items() if may_appear or mark in board.marks]
    key = printed_key(own_space_tip(vocabulary, kind, art) for kind in kinds)
    effects = effects_in_use(vocabulary, content)
    dice = "{dice:# die|# dice} with {sides} sides"
    if values.die_sides == 6:
        dice = "{dice} six-sided {dice:die|dice}"
    picture = board_picture(board, vocabulary, art, labelled=True)
    return Kit(
        faces,
        BoardArt(picture, spaces, key, tiles_of(style, board)),
        [*printed_pieces(style, space_box(board, board.centre)), *effect_markers(style, effects)],
        [say(dice, dice=values.dice, sides=values.die_sides)],
        figures(content, vocabulary, cards.monsters, art),
    )
