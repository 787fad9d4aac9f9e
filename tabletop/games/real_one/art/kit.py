"""All that is needed to play on paper."""

from collections.abc import Iterator

from tabletop.core.art import ArtFolder
from tabletop.core.colour import WHITE, ink_on
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece, Start
from tabletop.core.shapes import Group, Picture, Rect, Shape, Text, disc
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.real_one.art import backs
from tabletop.games.real_one.art import cards as card_art
from tabletop.games.real_one.art.board import (
    TAG_SIZE,
    Slide,
    lane_labels,
    slide_picture,
    tag_shapes,
)
from tabletop.games.real_one.art.figures import figures
from tabletop.games.real_one.art.style import DECK_TAGS, GOLD, INK, SOFT_INK, Style, swimmer_name
from tabletop.games.real_one.rules.board import DIRECTIONS, WATER
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS, TEAMS
from tabletop.games.real_one.rules.words_in_use import words_added, words_in
from tabletop.table.tablekit.board import printed_key, space_tip

BLOCK_MM = 22
BLOCK_UNITS = 64  # the slide is drawn as on screen, and scaled
TOKEN = Box(0, 0, 16, 16)
MOST_MARKERS = 8
MUST_GO_AHEAD = "At {limit}, the first move must go ahead."


def make_kit(rules: RealOneRules, art: ArtFolder) -> Kit:
    style = Style.of(art)
    cards = [
        CardFace(
            card.name,
            card.entry.count,
            card.deck.title(),
            card_art.front(rules.vocabulary, card, art, card.entry.flavour),
            backs.back(style, card.deck),
            card_art.meaning(rules.vocabulary, card),
            _stats(card),
        )
        for card in rules.cards.kinds
    ]
    board = _board(rules, art)
    pieces = [
        piece for piece in (*_pieces(style, rules, board), *_tracks(style, rules)) if piece.count
    ]
    return Kit(cards, board, pieces, ["A coin"], figures(style, rules.values.current_blocks))


def _stats(card: CardKind) -> dict[str, int]:
    stats = {}
    for effect in reversed(card.effects):
        if effect.do == "move" and effect.length > 1:
            stats["blocks"] = effect.length
        if effect.turns:
            stats["turns"] = effect.turns
    return stats


def _board(rules: RealOneRules, art: ArtFolder) -> BoardArt:
    style = Style.of(art)
    board, vocabulary = rules.board, rules.vocabulary
    slide, scale = Slide.sized(board, BLOCK_UNITS, BLOCK_UNITS), BLOCK_MM / BLOCK_UNITS
    glass = slide_picture(slide, vocabulary, art)
    labels = (
        text for column in (0, board.length - 2) for text, _ in lane_labels(style, slide, column)
    )
    drawing = Group((*glass.shapes, *tag_shapes(style, slide), *labels), scale=scale)
    spaces = {
        board.places[block]: Box(*(length * scale for length in slide.block(block)))
        for block in board.blocks
        if block not in board.solid
    }
    drawn = {board.marks[block]: space for block, space in board.spaces.items()}
    kinds = [*(drawn if rules.is_plain else board.kinds_of_space).values()]
    key = printed_key(space_tip(vocabulary, it, art, DIRECTIONS) for it in kinds)
    picture = Picture.of(slide.box.w * scale, slide.box.h * scale, drawing)
    return BoardArt(picture, spaces, key, _tiles(style))


def _tiles(style: Style) -> dict[str, Picture]:
    box = Box(0, 0, BLOCK_MM, BLOCK_MM)
    water = Rect(box, style.glass)
    tags = {"B": BONUS, "F": DISADVANTAGE}
    signs = {mark: [style.sprite(DECK_TAGS[it], box.scaled(TAG_SIZE))] for mark, it in tags.items()}
    return {mark: Picture.of(box.w, box.h, water, *it) for mark, it in {WATER: [], **signs}.items()}


def _pieces(style: Style, rules: RealOneRules, art: BoardArt) -> Iterator[Piece]:
    values, board = rules.values, rules.board
    for seat in SEATS:
        places = rules.formation(rules.before_setup(rules.landing.first_to_move(seat)))
        leader, *followers = (Start(art.spaces[board.places[it.block]]) for it in places)
        yield Piece(swimmer_name(seat, True), 1, _standee(style, seat, True), "standee", [leader])
        yield Piece(
            swimmer_name(seat, False),
            len(followers),
            _standee(style, seat, False),
            "standee",
            followers,
        )
    crosses = sum(deck == BONUS or values.f_blocks_once for deck in board.tags.values())
    yield Piece("Cross", crosses, _token(style.sprite("cross", TOKEN, "#aab4c2")))
    # One for each copy of a card, and for each block, that has the effect.
    words, effects = rules.vocabulary, [*words_added(rules.vocabulary)]
    effects += [it for card in rules.cards.of for it in words_in(words, card.effects, card.deck)]
    for space in board.spaces.values():
        effects += words_in(words, space.effects, SPACE)
    guards = [effect.turns or 1 for effect in effects if effect.do == "guard"]
    freezes = [effect.turns or 1 for effect in effects if effect.do == "freeze"]
    guard_turns = max((*guards, values.guard_turns))
    count = min(len(guards) * guard_turns, max(MOST_MARKERS, 2 * guard_turns))
    yield Piece("Guard marker", count, _token(style.sprite("shield", TOKEN)))
    count = min(len(freezes), 2) * max(freezes, default=0)
    yield Piece("Freeze marker", count, _token(style.sprite("snowflake", TOKEN)))


def _tracks(style: Style, rules: RealOneRules) -> Iterator[Piece]:
    values = rules.values
    limits = {
        "Sideways turns": values.stall_limit,
        say("{@Leader}’s waits"): values.leader_stall_limit,
    }
    for title, limit in limits.items():
        if limit:
            yield Piece(f"Track: {title.lower()}", 1, _track(style, title, limit, MUST_GO_AHEAD))
            for seat, team in zip(SEATS, TEAMS, strict=True):
                marker = _token(style.team_sprite("emblem", seat, TOKEN))
                yield Piece(say("{team} track marker", team=term(team)), 1, marker)
    if values.current_turns:
        rule = "One on after each turn. At {limit} the {@current} comes: back to 0."
        yield Piece(
            say("Track: the {@current}"),
            1,
            _track(style, say("The {@current}"), values.current_turns, rule),
        )
        yield Piece(say("{@Current} marker"), 1, _token(style.sprite("current", TOKEN)))


def _standee(style: Style, seat: Seat, leader: bool) -> Picture:
    w, h = BLOCK_MM - 2, 26 if leader else 22
    return Picture.of(
        w,
        h,
        Rect(Box(0, 0, w, h), style.lanes[seat], radius=2),
        style.swimmer(seat, leader, Box(0.5, 0, w - 1, h - 4)),
        Text(
            swimmer_name(seat, leader),
            Box(0, h - 5.5, w, 5),
            3.2,
            INK,
            "title",
        ),
    )


def _token(symbol: Shape) -> Picture:
    ground = disc(TOKEN.centre, TOKEN.w / 2 - 0.2, WHITE, SOFT_INK, 0.3)
    return Picture.of(
        TOKEN.w, TOKEN.h, ground, Picture.of(16, 16, symbol).placed(TOKEN.scaled(0.74))
    )


def _track(style: Style, title: str, limit: int, rule: str) -> Picture:
    columns = min(limit + 1, 8)
    rows = limit // columns + 1
    whole = Box(0, 0, max(6 + 20 * columns, 66), 19 + 20 * rows)
    spots = Box.around((whole.w / 2, 10 + 10 * rows), 20 * columns, 20 * rows).grid(columns, rows)
    shapes: list[Shape] = []
    for number, spot in enumerate(spots[: limit + 1]):
        shapes.append(disc(spot.centre, 9, GOLD if number == limit else WHITE, INK, 0.4))
        shapes.append(Text(str(number), spot, 7, INK, "title"))
    return Picture.of(
        whole.w,
        whole.h,
        Rect(whole, style.glass, radius=3),
        Text(title, Box(2, 2, whole.w - 4, 7), 4.6, style.glass_heading, "title"),
        *shapes,
        Text(
            say(rule, limit=limit),
            Box(2, whole.h - 8, whole.w - 4, 6),
            3.2,
            ink_on(style.glass),
            min_size=2.4,
        ),
    )
