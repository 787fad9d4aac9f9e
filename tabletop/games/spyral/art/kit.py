"""SPYral's box, for the gallery and the printer."""

from collections.abc import Iterator, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece, Start
from tabletop.core.shapes import Path, Picture, Rect, Shape, Sprite, Text, disc
from tabletop.core.terms import term
from tabletop.core.wording import say
from tabletop.games.spyral.art import pieces
from tabletop.games.spyral.art.board import Plan, board_picture, tip_of
from tabletop.games.spyral.art.cards import CardArt, back
from tabletop.games.spyral.art.figures import figures
from tabletop.games.spyral.art.style import CREAM, TEAM_STYLES, Style
from tabletop.games.spyral.content import MOST_SHIELDS, Content, SpyralEffect
from tabletop.games.spyral.rules.board import ANGLES, RIGHT, Board
from tabletop.games.spyral.rules.state import TEAMS, Team
from tabletop.table.tablekit.board import printed_key

_SPACE = 23
_SMALLEST_TEXT = 2.4
_TOKEN = Box(0, 0, 17, 17)
_TRACK_STEP = 19
_TRACK_COLUMNS = 7
_MOST_TRAP_TOKENS = 24
_USES_OF_A_STEP = 4  # a guess at the copies of its card


def kit(content: Content, vocabulary: Vocabulary, art: ArtFolder) -> Kit:
    style = Style.of(art)
    cards = CardArt(vocabulary, art)
    faces = [
        CardFace(
            card.name,
            card.count,
            "Deck",
            cards.full_face(card),
            back(style),
            cards.meaning(card),
            _stats(cards.effects(card)),
        )
        for card in content.cards.deck
    ]
    in_use = [effect for card in content.cards.deck for effect in cards.effects(card) * card.count]
    in_use += [
        vocabulary.completed(effect, SPACE)
        for kind in Board(content.board).kinds
        for effect in (kind.effects if kind else ())
    ]
    in_use += [*vocabulary.words_in_steps()] * _USES_OF_A_STEP
    lasting = sum(card.count for card in content.cards.deck if cards.lasts(card))
    board = _board(content, vocabulary, art)
    markers = [
        *_pawns(style, Board(content.board), board),
        *_pieces(style, content, in_use),
        *_markers(style, in_use, lasting),
    ]
    return Kit(faces, board, markers, (), figures(style))


def _stats(effects: Sequence[SpyralEffect]) -> dict[str, int]:
    moves = [effect for effect in effects if effect.do == "move"]
    return {"distance": sum(it.distance or it.amount or 1 for it in moves)} if moves else {}


def _board(content: Content, vocabulary: Vocabulary, art: ArtFolder) -> BoardArt:
    board = Board(content.board)
    picture = board_picture(board, vocabulary, art, _SPACE, _SMALLEST_TEXT)
    plan = Plan(board, Box(0, 0, picture.w, picture.h))
    reachable = [space for space in board.spaces if space not in board.walls]
    key = printed_key(tip_of(vocabulary, kind, art) for kind in dict.fromkeys(board.kinds) if kind)
    return BoardArt(picture, {board.places[it]: plan.space_box(it) for it in reachable}, key)


def _pawns(style: Style, board: Board, art: BoardArt) -> Iterator[Piece]:
    for team, space in zip(TEAMS, board.starts, strict=True):
        angle = (ANGLES[board.forward_from(space)] - ANGLES[RIGHT]) % 360  # a standee looks right
        start = Start(art.spaces[board.places[space]], angle)
        yield Piece(TEAM_STYLES[team].spy, 1, _standee(style, team), "standee", [start])
    goal = Start(art.spaces[board.places[board.goal]])
    yield Piece(
        say("{@Suitcase}"),
        1,
        _token(style, style.thing("suitcase", _TOKEN.inset(2))),
        starts=[goal],
    )


def _markers(style: Style, in_use: Sequence[SpyralEffect], lasting_cards: int) -> Iterator[Piece]:
    """Those that only some effects need."""
    shields = [effect for effect in in_use if effect.do == "shield"]
    if any(effect.hits for effect in shields):
        yield Piece("Shield against a hit", len(TEAMS) * MOST_SHIELDS, _word_token(style, "Block"))
    if any(not (it.turns or it.hits) for it in shields):  # they pile up as cards come round again
        icon = Sprite("effects/shield", _TOKEN.inset(3), style.outline)
        yield Piece("Shield", len(TEAMS) * MOST_SHIELDS, _token(style, icon))
    if is_safe := any(effect.turns for effect in shields):
        yield Piece("Safe-from-damage marker", len(TEAMS), _word_token(style, "Safe"))
    if lasting_cards or is_safe:
        longest = max(effect.turns or 1 for effect in in_use)
        count = min(longest * (lasting_cards + 2 * is_safe), _MOST_TRAP_TOKENS)
        yield Piece("Turn-left marker", count, _word_token(style, "Turn"))


def _pieces(style: Style, content: Content, in_use: Sequence[SpyralEffect]) -> Iterator[Piece]:
    values = content.game.rules
    laser = Picture.of(
        22,
        8,
        Rect(Box(0, 0, 22, 8), style.field, radius=1.5),
        pieces.beam(style).placed(Box(0.5, 0, 21, 8)),
    )
    for trap, picture in (
        ("mine", _token(style, style.thing("mine", _TOKEN.inset(1.2)))),
        ("laser", laser),
    ):
        # Traps stay on the board while their cards come round again.
        lays = (it for it in in_use if (it.do, it.trap) == ("lay", trap))
        if copies := sum(_MOST_TRAP_TOKENS if it.per else it.amount or 1 for it in lays):
            yield Piece(term(trap.capitalize()), min(2 * copies, _MOST_TRAP_TOKENS), picture)
    for team in TEAMS:
        name = say("{team} {@life} track", team=TEAM_STYLES[team].title)
        yield Piece(name, 1, _life_track(style, team, values.life))
    yield Piece(
        say("{@Life} marker"),
        2,
        _token(style, style.sprite("heart", _TOKEN.inset(3), style.teams[0])),
    )
    yield Piece("Plays-first marker", 2, _word_token(style, "1st"))
    if values.rounds_to_win > 1:
        yield Piece("Round won", 2 * values.rounds_to_win - 1, _word_token(style, "Won"))


def _token(style: Style, face: Shape) -> Picture:
    return Picture.of(_TOKEN.w, _TOKEN.h, disc(_TOKEN.centre, 8.2, CREAM, style.outline, 0.4), face)


def _word_token(style: Style, word: str) -> Picture:
    return _token(style, Text(word, _TOKEN, 5.5, style.outline, "title"))


def _standee(style: Style, team: Team) -> Picture:
    """In profile, so that both sides of the folded figure look the same way."""
    arrow = "M2 25L14 25L14 22.6L20 26.5L14 30.4L14 28L2 28Z"
    return Picture.of(
        22,
        32,
        Rect(Box(0, 0, 22, 32), CREAM),
        pieces.figure(style, team, RIGHT).placed(Box(0, 0.5, 22, 22)),
        Path(arrow, style.teams[team], style.outline, 0.5),
    )


def _life_track(style: Style, team: Team, life: int) -> Picture:
    title, colour = TEAM_STYLES[team].title, style.teams[team]
    labels = [*map(str, range(life, 0, -1)), "Out: lose a turn", "Back next turn"]
    columns = min(len(labels), _TRACK_COLUMNS)
    rows = -(-len(labels) // columns)
    field = Box(3, 11, columns * _TRACK_STEP, rows * _TRACK_STEP)
    whole = Box(0, 0, field.right + 3, field.bottom + 3)
    shapes: list[Shape] = [
        Rect(whole, colour, radius=3),
        Text(
            say("{team}: {@life:many}", team=title),
            Box(4, 2, field.w, 8),
            5.5,
            style.ink_on(colour),
            "title",
            "left",
        ),
    ]
    for label, box in zip(labels, field.grid(columns, rows), strict=False):
        alive = label.isdigit()
        fill = CREAM if alive else style.accent
        shapes.append(disc(box.centre, 8.8, fill, style.outline, 0.4))
        shapes.append(Text(label, box.inset(3), 9 if alive else 3.2, style.ink_on(fill), "title"))
    return Picture.of(whole.w, whole.h, *shapes)
