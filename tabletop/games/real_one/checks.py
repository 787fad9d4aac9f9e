"""Content that is well formed, and still cannot be played."""

from collections.abc import Iterator, Sequence

from msgspec.structs import fields

from tabletop.core.schema import MAX_CARDS, Problem
from tabletop.core.wording import counted
from tabletop.games.real_one.board import FINISH, TAG_DECKS, WATER, peace_length
from tabletop.games.real_one.content import MAX_LENGTH, MAX_WIDTH, AnyCard, Content
from tabletop.games.real_one.state import BONUS, DISADVANTAGE, TEAM_SIZE, TEAMS

ROWS = ("board", "rows")
LONGEST_NAME = 32


def problems(content: Content) -> Iterator[Problem]:
    rules = content.game.rules
    if rules.finish_wins and rules.finish_loses:
        yield Problem(
            ("game", "rules", "finish_loses"),
            "the finish line cannot both win and lose: turn off finish_wins or finish_loses",
        )
    rows = [row.upper() for row in content.board.rows]
    yield from _board_problems(rows)
    yield from _card_problems(content, "".join(rows))


def _board_problems(rows: Sequence[str]) -> Iterator[Problem]:
    if not any(rows):
        yield Problem(ROWS, "the board is empty: draw it as rows such as XX..B..F..|")
        return
    if len(rows) > MAX_WIDTH:
        yield Problem(
            (*ROWS, MAX_WIDTH, 0), f"the board has {len(rows)} rows: {MAX_WIDTH} is the most"
        )
    # The commonest shape is taken to be the intended one, so that the odd row gets the blame.
    length = _commonest([len(row) for row in rows])
    peace = _commonest([peace_length(row) for row in rows])
    if length > MAX_LENGTH:
        yield Problem(
            (*ROWS, 0, MAX_LENGTH), f"the rows are {length} blocks long: {MAX_LENGTH} is the most"
        )
        return
    faults = [
        Problem((*ROWS, index, column), message)
        for index, row in enumerate(rows)
        for column, message in _row_faults(row, length, peace)
    ]
    yield from faults or _zone_problems(rows, peace)


def _commonest(numbers: list[int]) -> int:
    return max(numbers, key=numbers.count)


def _row_faults(row: str, length: int, peace: int) -> Iterator[tuple[int, str]]:
    last = max(len(row) - 1, 0)
    if len(row) != length:
        size = counted(len(row), "block")
        yield min(last, length), f"this row has {size} and others have {length}: make them equal"
    own_peace = peace_length(row)
    if not own_peace:
        yield 0, "a row starts in the peace zone: begin it with X or Y"
    elif own_peace != peace and peace:
        yield (
            min(own_peace, peace, last),
            f"the peace zone is {own_peace} long here and {peace} in other rows: make them equal",
        )
    for column, mark in enumerate(row):
        if mark in TEAMS and 0 < own_peace <= column:
            yield column, f"{mark} marks the peace zone, which is only at the start of a row"
        elif mark in TEAMS and column < own_peace and mark != row[0]:
            yield column, f"a row belongs to one team: make this {mark} a {row[0]}"
        elif mark == FINISH and column != last:
            yield column, f"{FINISH} marks the finish line, which is only at the end of a row"
        elif mark not in (*TEAMS, *TAG_DECKS, WATER, FINISH):
            yield column, f"“{mark}” is not a block: use X, Y, B, F, {WATER} or {FINISH}"
    if not row.endswith(FINISH):
        yield last, f"a row ends in the finish line: end it with {FINISH}"


def _zone_problems(rows: Sequence[str], peace: int) -> Iterator[Problem]:
    for team in TEAMS:
        own = [index for index, row in enumerate(rows) if row[0] == team]
        if len(own) * peace < TEAM_SIZE:
            yield Problem(
                (*ROWS, own[0] if own else 0, 0),
                f"{team}'s peace zone has {counted(len(own) * peace, 'block')}, too small for its "
                f"{TEAM_SIZE} pieces: add more {team} blocks",
            )
    if len(rows[0]) - peace < 3:
        yield Problem(
            (*ROWS, 0, peace),
            "no leader could ever be attacked: put at least 2 blocks of open water between the "
            "peace zone and the finish line",
        )


def _card_problems(content: Content, marks: str) -> Iterator[Problem]:
    decks: dict[str, Sequence[AnyCard]] = {
        BONUS: content.cards.bonus,
        DISADVANTAGE: content.cards.disadvantage,
    }
    names: set[str] = set()
    for tag, deck in TAG_DECKS.items():
        size = sum(entry.count for entry in decks[deck])
        if size > MAX_CARDS:
            yield Problem(
                ("cards", deck), f"{size:,} cards are too many: {MAX_CARDS:,} is the most"
            )
        if size and tag not in marks:
            message = f"these cards can never be drawn: put some {tag} blocks on the board"
            yield Problem(("cards", deck), message, warning=True)
        if tag in marks and not size:
            message = f"the board's {tag} blocks do nothing: add some {deck} cards"
            yield Problem(("cards", deck), message, warning=True)
        for index, entry in enumerate(decks[deck]):
            path = ("cards", deck, index)
            if entry.name.casefold() in names:
                yield Problem((*path, "name"), f"two cards are called {entry.name}: rename one")
            names.add(entry.name.casefold())
            for key, message in _card_warnings(entry):
                yield Problem((*path, key), message, warning=True)


def _card_warnings(entry: AnyCard) -> Iterator[tuple[str, str]]:
    if len(entry.name) > LONGEST_NAME:
        yield "name", f"this name will not fit its card: keep it to {LONGEST_NAME} letters"
    if entry.effect in ("guard", "misinformation"):
        for field in fields(entry):
            is_setting = field.name in ("blocks", "leader_too", "turns")
            if is_setting and getattr(entry, field.name) != field.default:
                yield field.name, f"{field.name} does nothing on a {entry.effect} card: remove it"
