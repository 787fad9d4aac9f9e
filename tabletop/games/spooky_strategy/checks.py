"""What makes a board or a deck unplayable."""

from collections.abc import Iterator

from tabletop.core.schema import MAX_BOARD_SIDE, MAX_CARDS, Problem
from tabletop.core.wording import counted
from tabletop.games.spooky_strategy.board import (
    CENTRE,
    CHARACTERS,
    FAR,
    SECTION_LETTERS,
    Board,
    board_of,
)
from tabletop.games.spooky_strategy.content import PARTS, CardsFile, Content

ROWS = ("board", "rows")
LONGEST_NAME = 44  # letters that fit a card's title at the smallest print size


def problems(content: Content) -> Iterator[Problem]:
    yield from _card_problems(content.cards)
    faults = list(_row_problems(content.board.rows))
    yield from faults
    if not faults:
        board = board_of(content.board.rows)
        yield from _centre_problems(board)
        yield from _section_problems(board)
        yield from _green_problems(board, content.cards)


def _row_problems(rows: tuple[str, ...]) -> Iterator[Problem]:
    widths = [len(row) for row in rows]
    if max([len(rows), *widths]) > MAX_BOARD_SIDE:
        limit = f"{MAX_BOARD_SIDE} by {MAX_BOARD_SIDE}"
        yield Problem(ROWS, f"the board is too large: the limit is {limit} characters")
        return
    usual = max(widths, key=widths.count, default=0)
    for y, row in enumerate(rows):
        if len(row) != usual:
            yield Problem(
                (*ROWS, y),
                f"row {y + 1} has {counted(len(row), 'character')} and the others have {usual}: "
                "make all rows equally long, with . where there is no space",
            )
        for x, character in enumerate(row):
            if character not in CHARACTERS:
                known = " ".join(CHARACTERS)
                yield Problem(
                    (*ROWS, y, x), f"{character!r} means nothing on this board: use one of {known}"
                )
    if not any(CENTRE in row for row in rows):
        yield Problem(ROWS, f"the board has no centre: mark where the pawns start with {CENTRE}")


def _at(board: Board, cell: int, message: str, warning: bool = False) -> Problem:
    column, row = board.place(cell)
    return Problem((*ROWS, row, column), message, warning)


def _centre_problems(board: Board) -> Iterator[Problem]:
    columns, rows = zip(*map(board.place, board.centre_cells), strict=True)
    area = (max(columns) - min(columns) + 1) * (max(rows) - min(rows) + 1)
    if area != len(board.centre_cells):
        message = f"there is one centre: draw all the {CENTRE} as one filled rectangle"
        yield _at(board, board.centre_cells[-1], message)
    elif not board.steps[board.centre]:
        message = "there is no way out of the centre: put a bridge (=) beside it"
        yield _at(board, board.centre, message)


def _section_problems(board: Board) -> Iterator[Problem]:
    steps_to = board.distances(board.centre)
    cut_off_sections = set()
    for index, (part, letter) in enumerate(zip(PARTS, SECTION_LETTERS, strict=True)):
        cells = board.cells_of(letter + letter.upper())
        reds = board.cells_of(letter.upper())
        if not cells:
            mend = f"draw it with {letter}, and its red spaces with {letter.upper()}"
            yield Problem(ROWS, f"the board has no {part} section: {mend}")
        elif not reds:
            mend = f"change one {letter} to {letter.upper()}"
            yield _at(board, cells[0], f"the {part} section has no red space: {mend}")
        elif board.steps[board.centre] and all(steps_to[red] == FAR for red in reds):
            cut_off_sections.add(index)
            message = f"there is no way from the centre to a red space of the {part} section"
            yield _at(board, reds[0], f"{message}: join it to the rest with a bridge (=)")
    stranded = [
        space
        for space in board.spaces
        if steps_to[space] == FAR and board.section.get(space) not in cut_off_sections
    ]
    if stranded and board.steps[board.centre]:
        message = f"no pawn can reach {counted(len(stranded), 'space')}, starting with this one"
        yield _at(board, stranded[0], f"{message}: add a bridge (=)", warning=True)


def _green_problems(board: Board, cards: CardsFile) -> Iterator[Problem]:
    for green in sorted(board.greens):
        if green not in board.section:
            message = "this green space is in no section: put it beside a section's letter"
            yield _at(board, green, message)
        elif green in board.disputed:
            message = "this green space could be in either of two sections: move it into one"
            yield _at(board, green, message)
    has_stat_cards = any(card.count for card in cards.stat)
    if has_stat_cards and not board.greens:
        yield Problem(ROWS, "no stat card can ever be taken: add a green space (+)", warning=True)
    if board.greens and not has_stat_cards:
        yield Problem(("cards", "stat"), "green spaces give nothing: add stat cards", warning=True)


def _card_problems(cards: CardsFile) -> Iterator[Problem]:
    total = sum(card.count for card in (*cards.body, *cards.stat))
    if total > MAX_CARDS:
        message = f"there are {total:,} cards and the limit is {MAX_CARDS:,}: lower some counts"
        yield Problem(("cards",), message)
    for part in PARTS:
        if not any(card.count for card in cards.body if card.part == part):
            message = f"there is no {part} card, so nobody can win: add one with `part: {part}`"
            yield Problem(("cards", "body"), message)
    names: set[str] = set()
    for deck, entries in (("body", cards.body), ("stat", cards.stat)):
        for index, card in enumerate(entries):
            path = ("cards", deck, index)
            if card.name in names:
                message = f"two cards are called {card.name}: rename one, or use `count`"
                yield Problem((*path, "name"), message)
            names.add(card.name)
            if len(card.name) > LONGEST_NAME:
                message = f"this name may not fit its card: keep it to {LONGEST_NAME} letters"
                yield Problem((*path, "name"), message, warning=True)
            if deck == "stat" and not any(card.stats.values()):
                yield Problem(path, f"{card.name} does nothing: give it atk, def or sp", True)
            if deck == "body" and not (card.atk and card.defence):
                message = f"whoever respawns with only {card.name} is helpless"
                yield Problem(path, f"{message}: give it at least 1 atk and 1 def", warning=True)
