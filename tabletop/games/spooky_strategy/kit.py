"""Everything in the box: cards, board, pawns, and a stat tracker for each seat."""

from tabletop.core.art import ArtFolder
from tabletop.core.colour import lighter
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece
from tabletop.core.shapes import Picture, Rect, Shape, Text, disc
from tabletop.core.wording import counted
from tabletop.games.spooky_strategy import PAWNS
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.art.board import board_picture, space_box
from tabletop.games.spooky_strategy.art.cards import STAT_DECK, CardArt, deck_of, meaning
from tabletop.games.spooky_strategy.art.figures import figures
from tabletop.games.spooky_strategy.art.theme import CREAM, OUTLINE, STAT_COLOURS
from tabletop.games.spooky_strategy.board import board_of
from tabletop.games.spooky_strategy.content import Content

PAWN_SIDE = 18
MARKER_SIDE = 8


def kit_of(content: Content, art: ArtFolder) -> Kit:
    board, themes = board_of(content.board.rows), content.board.sections
    cards = CardArt(themes, art)
    faces = [
        CardFace(
            card.name,
            card.count,
            "Stat cards" if deck_of(card) == STAT_DECK else f"{deck_of(card).capitalize()} cards",
            cards.front(card),
            cards.back(deck_of(card)),
            meaning(card),
            card.stats,
        )
        for card in (*content.cards.body, *content.cards.stat)
    ]
    spaces = {board.place(space): space_box(board, space) for space in board.spaces}
    del spaces[board.place(board.centre)]  # no move ends there
    dice = counted(content.game.rules.dice, "six-sided die", "six-sided dice")
    return Kit(
        faces,
        BoardArt(board_picture(board, themes, labelled=True), spaces),
        _pieces(),
        [dice],
        figures(content, art),
    )


def _pieces() -> list[Piece]:
    figure = Box(0, 0, PAWN_SIDE, PAWN_SIDE)
    pawns = [
        Piece(f"{name} pawn", 1, Picture.of(*figure[2:], theme.pawn(seat, figure)), "standee")
        for seat, (name, _) in enumerate(PAWNS)
    ]
    trackers = [Piece(f"{name} stats", 1, _tracker(seat)) for seat, (name, _) in enumerate(PAWNS)]
    markers = [Piece(f"{stat} marker", 2 * len(PAWNS), _marker(stat)) for stat in STAT_COLOURS]
    return [*pawns, *trackers, *markers]


def _marker(stat: str) -> Picture:
    whole = Box(0, 0, MARKER_SIDE, MARKER_SIDE)
    face = disc(whole.centre, MARKER_SIDE / 2 - 0.2, CREAM, OUTLINE, 0.3)
    return Picture.of(MARKER_SIDE, MARKER_SIDE, face, theme.icon(stat, whole.inset(1.4)))


def _tracker(seat: int) -> Picture:
    """Each stat has a row of ones and a row of tens, with a marker on each."""
    whole = Box(0, 0, 92, 60)
    shapes: list[Shape] = [Rect(whole, lighter(theme.seat_colour(seat), 0.55), radius=3)]
    for stat, band in zip(STAT_COLOURS, whole.inset(2).rows(3, 1.5), strict=True):
        ones, tens = band.rows(2, 0.4)
        label, tens = tens.cut_left(tens.w * 0.3)
        shapes += theme.stat_sign(stat, stat, label.inset(1, 0), 5, OUTLINE)
        numbers = [*range(10), *range(0, 70, 10)]
        for index, box in enumerate([*ones.columns(10), *tens.columns(7)]):
            shapes.append(Rect(box.inset(0.3), CREAM, OUTLINE, 0.2, 1.5 if index < 10 else 4))
            words = str(numbers[index]) if index < 10 else f"+{numbers[index]}"
            shapes.append(Text(words, box, 3.4, OUTLINE, "bold"))
    shapes.append(theme.pawn(seat, Box(19.5, 11, 8.5, 8.5)))
    return Picture(whole.w, whole.h, tuple(shapes))
