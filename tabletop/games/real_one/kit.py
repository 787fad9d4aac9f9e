"""All that is needed to play on paper."""

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece
from tabletop.core.shapes import Group, Picture, Rect, Shape, Text, disc
from tabletop.games.real_one import card_art, look
from tabletop.games.real_one.board import Board
from tabletop.games.real_one.board_art import Slide, lane_labels, slide_picture, tag_shapes
from tabletop.games.real_one.content import AnyCard, BonusCard, Content
from tabletop.games.real_one.decks import Decks, deck_of, meaning
from tabletop.games.real_one.figures import figures
from tabletop.games.real_one.state import BONUS, FOLLOWERS, TEAMS

BLOCK_MM = 22
BLOCK_UNITS = 64  # the slide is drawn as on screen, and scaled
TOKEN = Box(0, 0, 16, 16)
MOST_MARKERS = 8


def make_kit(content: Content, art: ArtFolder) -> Kit:
    board, decks = Board(content.board.rows), Decks(content.cards)
    cards = [
        CardFace(
            entry.name,
            entry.count,
            deck_of(entry).title(),
            card_art.front(entry, art),
            card_art.back(deck_of(entry)),
            meaning(entry),
            _stats(entry),
        )
        for entry in decks.entries
    ]
    pieces = [piece for piece in _pieces(content, board, decks) if piece.count]
    return Kit(cards, _board(board), pieces, ["A coin"], figures())


def _stats(entry: AnyCard) -> dict[str, int]:
    if isinstance(entry, BonusCard):
        return {} if entry.effect == "guard" else {"blocks": entry.blocks}
    return {"turns": entry.turns} if entry.effect == "freeze" else {}


def _board(board: Board) -> BoardArt:
    slide, scale = Slide.sized(board, BLOCK_UNITS, BLOCK_UNITS), BLOCK_MM / BLOCK_UNITS
    drawing = Group(
        (*slide_picture(slide).shapes, *tag_shapes(slide), *lane_labels(slide, 0)), scale=scale
    )
    spaces = {
        board.place(block): Box(*(length * scale for length in slide.block(block)))
        for block in board.blocks
    }
    return BoardArt(Picture.of(slide.box.w * scale, slide.box.h * scale, drawing), spaces)


def _pieces(content: Content, board: Board, decks: Decks) -> list[Piece]:
    values = content.game.rules
    crosses = sum(deck == BONUS or values.f_blocks_once for deck in board.tags.values())
    guards, freezes = (min(decks.effect.count(name), MOST_MARKERS) for name in ("guard", "freeze"))
    longest_freeze = max(decks.freeze_turns.values(), default=0)
    pieces = [
        Piece(f"{team} {role}", count, _standee(seat, role == "leader"), "standee")
        for seat, team in enumerate(TEAMS)
        for role, count in (("leader", 1), ("follower", len(FOLLOWERS[seat])))
    ]
    pieces += [
        Piece("Cross", crosses, _token(look.sprite("cross", TOKEN, "#aab4c2"))),
        Piece("Guard marker", guards, _token(look.sprite("shield", TOKEN))),
        Piece(
            "Freeze marker",
            min(freezes, 2) * longest_freeze,
            _token(look.sprite("snowflake", TOKEN)),
        ),
    ]
    limits = {
        "Sideways turns": values.stall_limit,
        "Leader’s sideways turns": values.leader_stall_limit,
    }
    for title, limit in limits.items():
        if limit:
            pieces.append(Piece(f"Track: {title.lower()}", 1, _track(title, limit)))
            pieces += [
                Piece(f"{team} track marker", 1, _token(look.team_sprite("emblem", seat, TOKEN)))
                for seat, team in enumerate(TEAMS)
            ]
    return pieces


def _standee(seat: Seat, leader: bool) -> Picture:
    w, h = BLOCK_MM - 2, 26 if leader else 22
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h), look.TEAM_TINTS[seat], radius=2),
        look.swimmer(seat, leader, Box(0.5, 0, w - 1, h - 4)),
        Text(
            f"{TEAMS[seat]} {'leader' if leader else 'follower'}",
            Box(0, h - 5.5, w, 5),
            3.2,
            look.INK,
            "title",
        ),
    )


def _token(symbol: Shape) -> Picture:
    ground = disc(TOKEN.centre, TOKEN.w / 2 - 0.2, WHITE, look.SOFT_INK, 0.3)
    return Picture.of(
        TOKEN.w, TOKEN.h, ground, Picture.of(16, 16, symbol).placed(TOKEN.scaled(0.74))
    )


def _track(title: str, limit: int) -> Picture:
    columns = min(limit + 1, 7)
    rows = limit // columns + 1
    whole = Box(0, 0, max(6 + 20 * columns, 66), 19 + 20 * rows)
    spots = Box.around((whole.w / 2, 10 + 10 * rows), 20 * columns, 20 * rows).grid(columns, rows)
    shapes: list[Shape] = []
    for number, spot in enumerate(spots[: limit + 1]):
        shapes.append(disc(spot.centre, 9, look.GOLD if number == limit else WHITE, look.INK, 0.4))
        shapes.append(Text(str(number), spot, 7, look.INK, "title"))
    return Picture.of(
        whole.w,
        whole.h,
        Rect(whole, look.GLASS, radius=3),
        Text(title, Box(2, 2, whole.w - 4, 7), 4.6, look.TEAL, "title"),
        *shapes,
        Text(
            f"At {limit}, the first move must go ahead.", Box(2, whole.h - 8, whole.w - 4, 6), 3.2
        ),
    )
