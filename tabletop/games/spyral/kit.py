"""SPYral's box, for the gallery and the printer."""

from collections.abc import Iterator

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.kit import BoardArt, CardFace, Kit, Piece
from tabletop.core.shapes import Path, Picture, Rect, Shape, Text, disc
from tabletop.games.spyral import cards, pieces
from tabletop.games.spyral.content import Content
from tabletop.games.spyral.figures import figures
from tabletop.games.spyral.grid import RIGHT, Grid
from tabletop.games.spyral.plan import Plan, board_picture
from tabletop.games.spyral.state import TEAMS, Team
from tabletop.games.spyral.style import AMBER, CREAM, NIGHT, OUTLINE, TEAM_STYLES, sprite

_SPACE = 23
_SMALLEST_TEXT = 2.4
_TOKEN = Box(0, 0, 17, 17)
_TRACK_STEP = 19
_TRACK_COLUMNS = 7
_MOST_TRAP_TOKENS = 24


def kit(content: Content, art: ArtFolder) -> Kit:
    faces = [
        CardFace(
            card.name,
            card.count,
            "Deck",
            cards.full_face(card, art),
            cards.BACK,
            cards.meaning(card),
            {} if card.is_trap else {"distance": card.distance},
        )
        for card in content.cards.deck
    ]
    return Kit(faces, _board(Grid(content.board.rows)), list(_pieces(content)), (), figures())


def _board(grid: Grid) -> BoardArt:
    picture = board_picture(grid, _SPACE, _SMALLEST_TEXT)
    plan = Plan(grid, Box(0, 0, picture.w, picture.h))
    return BoardArt(picture, {grid.places[space]: plan.space_box(space) for space in grid.spaces})


def _pieces(content: Content) -> Iterator[Piece]:
    values = content.game.rules
    for team in TEAMS:
        yield Piece(TEAM_STYLES[team].spy, 1, _standee(team), "standee")
    yield Piece("Suitcase", 1, _token(sprite("suitcase", _TOKEN.inset(2))))
    laser = Picture.of(
        22, 8, Rect(Box(0, 0, 22, 8), NIGHT, radius=1.5), pieces.BEAM.placed(Box(0.5, 0, 21, 8))
    )
    for trap, picture in (("mine", _token(sprite("mine", _TOKEN.inset(1.2)))), ("laser", laser)):
        # Traps stay on the board while their cards come round again.
        if copies := sum(card.count for card in content.cards.deck if card.does == trap):
            yield Piece(trap.capitalize(), min(2 * copies, _MOST_TRAP_TOKENS), picture)
    for team in TEAMS:
        yield Piece(f"{TEAM_STYLES[team].title} life track", 1, _life_track(team, values.life))
    yield Piece("Life marker", 2, _token(sprite("heart", _TOKEN.inset(3), TEAM_STYLES[0].colour)))
    yield Piece("Plays-first marker", 2, _word_token("1st"))
    if values.rounds_to_win > 1:
        yield Piece("Round won", 2 * values.rounds_to_win - 1, _word_token("Won"))


def _token(face: Shape) -> Picture:
    return Picture.of(_TOKEN.w, _TOKEN.h, disc(_TOKEN.centre, 8.2, CREAM, OUTLINE, 0.4), face)


def _word_token(word: str) -> Picture:
    return _token(Text(word, _TOKEN, 5.5, OUTLINE, "title"))


def _standee(team: Team) -> Picture:
    """In profile, so that both sides of the folded figure look the same way."""
    arrow = "M2 25L14 25L14 22.6L20 26.5L14 30.4L14 28L2 28Z"
    return Picture.of(
        22,
        32,
        Rect(Box(0, 0, 22, 32), CREAM),
        pieces.figure(team, RIGHT).placed(Box(0, 0.5, 22, 22)),
        Path(arrow, TEAM_STYLES[team].colour, OUTLINE, 0.5),
    )


def _life_track(team: Team, life: int) -> Picture:
    style = TEAM_STYLES[team]
    labels = [*map(str, range(life, 0, -1)), "Out: lose a turn", "Back next turn"]
    columns = min(len(labels), _TRACK_COLUMNS)
    rows = -(-len(labels) // columns)
    field = Box(3, 11, columns * _TRACK_STEP, rows * _TRACK_STEP)
    whole = Box(0, 0, field.right + 3, field.bottom + 3)
    shapes: list[Shape] = [
        Rect(whole, style.colour, radius=3),
        Text(f"{style.title}: life", Box(4, 2, field.w, 8), 5.5, OUTLINE, "title", "left"),
    ]
    for label, box in zip(labels, field.grid(columns, rows), strict=False):
        alive = label.isdigit()
        shapes.append(disc(box.centre, 8.8, CREAM if alive else AMBER, OUTLINE, 0.4))
        shapes.append(Text(label, box.inset(3), 9 if alive else 3.2, OUTLINE, "title"))
    return Picture.of(whole.w, whole.h, *shapes)
