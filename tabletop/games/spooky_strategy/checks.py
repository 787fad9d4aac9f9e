"""What makes a board or a deck unplayable."""

from collections.abc import Iterator

from tabletop.core.components.checks import (
    ROWS,
    check_cards,
    check_marks,
    check_shape,
    check_total,
    problem_at,
)
from tabletop.core.components.grid import FAR
from tabletop.core.effects.checks import check_effects, check_spaces
from tabletop.core.effects.vocabulary import SPACE, Vocabulary
from tabletop.core.schema import Problem
from tabletop.core.wording import nearest, say
from tabletop.games.spooky_strategy.content import (
    MOST_PARTS,
    BoardFile,
    Content,
    is_letter,
)
from tabletop.games.spooky_strategy.rules.board import CENTRE, Board, built_in_marks
from tabletop.language.hosting.vocabulary import HostVocabulary

SECTIONS = ("board", "sections")
_LONGEST_NAME = 44  # letters that fit a card's title at the smallest print size
_LONGEST_PART = 16
_TAKEN_WORDS = ("stat", "part", "this", "deck")


def problems(content: Content, vocabulary: HostVocabulary) -> Iterator[Problem]:
    file = content.board
    part_faults = list(_part_problems(file))
    effect_faults = list(_effect_faults(content, vocabulary))
    yield from (
        *_card_problems(content, vocabulary),
        *part_faults,
        *effect_faults,
        *_beast_problems(content),
    )
    row_faults = list(check_shape(file.rows))
    if not part_faults:  # or the sections' letters are not known
        row_faults += check_marks(file.rows, built_in_marks(file), file.spaces)
    if not any(CENTRE in row for row in file.rows):
        row_faults.append(Problem(ROWS, "the board has no centre: mark where pawns start with @"))
    yield from row_faults
    if not part_faults and all(fault.warning for fault in row_faults):
        board = Board(file)
        yield from _centre_problems(board)
        yield from _section_problems(board)
        yield from _green_problems(board, content, vocabulary)
        if not board.allows_fights(content.game.rules.diagonal_fights):
            message = "no fight can happen here: put two spaces that are not red side by side"
            yield Problem(ROWS, message, warning=True)
        if not effect_faults:
            yield from _idle_effects(board, content, vocabulary)


def _effect_faults(content: Content, vocabulary: Vocabulary) -> Iterator[Problem]:
    for key, entries in content.cards.lists.items():
        for index, card in enumerate(entries):
            yield from check_effects(vocabulary, card.effects, key, ("cards", key, index))
    yield from check_spaces(vocabulary, content.board.spaces)


def _beast_problems(content: Content) -> Iterator[Problem]:
    for name, piece in content.game.pieces.items():
        path, stats = ("game", "pieces", name), piece.properties
        for key in (it for it in ("atk", "def") if it in stats):
            if not isinstance(value := stats[key], int) or value < 0:
                yield Problem((*path, key), f"{key}: write a number, 0 or more")
        is_fought = "atk" in stats or any(it.trigger in ("defend", "die") for it in piece.effects)
        if is_fought and "def" not in stats:
            yield Problem(path, f"nobody fights {name}, since it has no def; add one", warning=True)


def _part_problems(file: BoardFile) -> Iterator[Problem]:
    if not 1 <= len(file.parts) <= MOST_PARTS:
        message = "there are {count} sections; list 1 to {most}, one for each body part"
        yield Problem(SECTIONS, say(message, count=len(file.parts), most=MOST_PARTS))
    users: dict[str, str] = {}
    for part, letter in zip(file.parts, file.letters, strict=True):
        if part in _TAKEN_WORDS or ":" in part or len(part) > _LONGEST_PART:
            message = "a part cannot be called {part}; choose another word of up to {most} letters"
            yield Problem((*SECTIONS, part), say(message, part=part, most=_LONGEST_PART))
        if not is_letter(letter):
            message = "the {part} section needs one letter to draw it with, as in `letter: x`"
            yield Problem((*SECTIONS, part, "letter"), say(message, part=part))
        elif users.setdefault(letter, part) != part:
            message = "{letter} already draws the {other} section; choose another letter"
            yield Problem(
                (*SECTIONS, part, "letter"), say(message, letter=letter, other=users[letter])
            )


def _centre_problems(board: Board) -> Iterator[Problem]:
    columns, rows = zip(*(board.places[cell] for cell in board.centre_cells), strict=True)
    area = (max(columns) - min(columns) + 1) * (max(rows) - min(rows) + 1)
    if area != len(board.centre_cells):
        message = "there is one centre: draw all the @ as one filled rectangle"
        yield problem_at(board, board.centre_cells[-1], message)
    elif not board.steps[board.centre]:
        message = "there is no way out of the centre: put a bridge (=) beside it"
        yield problem_at(board, board.centre, message)


def _section_problems(board: Board) -> Iterator[Problem]:
    shortcuts, has_exit = board.shortcuts(), bool(board.steps[board.centre])
    steps_to = board.steps_from(
        [board.centre], lambda space: [*board.steps[space], *shortcuts.get(space, ())]
    )
    cut_off = set()
    for index, (part, letter) in enumerate(zip(board.file.parts, board.file.letters, strict=True)):
        holes = {"part": part, "letter": letter, "capital": letter.upper()}
        cells, reds = board.marked(letter + letter.upper()), board.marked(letter.upper())
        if not cells:
            message = (
                "the board has no {part} section: draw it with {letter}, and its red spaces "
                "with {capital}"
            )
            yield Problem(ROWS, say(message, **holes))
        elif not reds:
            message = "the {part} section has no red space: change one {letter} to {capital}"
            yield problem_at(board, cells[0], say(message, **holes))
        elif has_exit and all(steps_to[red] == FAR for red in reds):
            cut_off.add(index)
            message = "there is no way from the centre to a red space of the {part} section: {mend}"
            mend = "clear a solid space, or add a bridge (=)" if board.walls else "add a bridge (=)"
            yield problem_at(board, reds[0], say(message, mend=mend, **holes))
    stranded = [
        it for it in board.open if steps_to[it] == FAR and board.section.get(it) not in cut_off
    ]
    if stranded and has_exit:
        message = "no pawn can reach {n:# space|# spaces}, starting with this one: add a bridge (=)"
        yield problem_at(board, stranded[0], say(message, n=len(stranded)), warning=True)


def _green_problems(
    board: Board, content: Content, vocabulary: HostVocabulary
) -> Iterator[Problem]:
    for green in sorted(board.greens):
        if green not in board.section:
            message = "this green space is in no section: put it beside a section's letter"
            yield problem_at(board, green, message)
        elif green in board.disputed:
            message = "this green space could be in either of two sections: move it into one"
            yield problem_at(board, green, message)
    has_stat_cards = any(card.count for card in content.cards.stat)
    effects = (effect for _, effect, _ in vocabulary.written_effects())
    is_drawn = not vocabulary.is_all_plain or any(it.do == "draw" for it in effects)
    if has_stat_cards and not (board.greens or is_drawn):
        yield Problem(ROWS, "no stat card can ever be taken: add a green space (+)", warning=True)
    if board.greens and not has_stat_cards:
        yield Problem(("cards", "stat"), "green spaces give nothing: add stat cards", warning=True)


def _idle_effects(board: Board, content: Content, vocabulary: HostVocabulary) -> Iterator[Problem]:
    """Effects that make sense, and can never act with this content."""
    places = board.places_by_word()
    counts = {it.name.lower(): it.count for cards in content.cards.lists.values() for it in cards}
    for holder, written, path in vocabulary.written_effects():
        effect, message = vocabulary.completed(written, holder), None
        spaces = board.marked(str(path[2])) if holder == SPACE else []
        if absent := [it for it in (effect.place, effect.when.place) if it and not places[it]]:
            message = say("no space is {place}, so this never acts; draw one", place=absent[0])
        elif counts.get(effect.when.holds or "") == 0:
            message = "that card has a count of 0, so this never acts; raise its count"
        elif effect.trigger == "pass" and spaces and all(len(board.steps[it]) < 2 for it in spaces):
            message = "every such space is a dead end, so no pawn walks through; choose land"
        elif effect.trigger == "die" and effect.do == "heal" and effect.to == "me":
            message = "a victim comes back with no lost DEF, so this never acts; choose add"
        if message:
            yield Problem(path, message, warning=True)


def _card_problems(content: Content, vocabulary: HostVocabulary) -> Iterator[Problem]:
    cards, parts = content.cards, content.board.parts
    yield from check_total(cards.lists)
    yield from check_cards(cards.lists, _LONGEST_NAME)
    for part in parts:
        if not any(card.count for card in cards.body if card.part == part):
            message = (
                "there is no {part} card, so nobody can win: add one with `part: {part}`, "
                "or remove that section"
            )
            yield Problem(("cards", "body"), say(message, part=part))
    for index, body in enumerate(cards.body):
        if body.part not in parts:
            guess = nearest(body.part, parts)
            message = "there is no part named {part}; " + (
                "did you mean {guess}?"
                if guess
                else "add it under sections in board.yaml, or choose {parts:or}"
            )
            message = say(message, part=body.part, guess=guess, parts=parts)
            yield Problem(("cards", "body", index, "part"), message)
        elif not ((body.stats.atk and body.stats.defence) or body.powers or min(body.stats) < 0):
            message = (
                "whoever respawns with only {name} is helpless: give it 1 atk and 1 def or more"
            )
            yield Problem(("cards", "body", index), say(message, name=body.name), warning=True)
    for index, card in enumerate(cards.stat):
        if not (
            any(card.stats) or card.powers or card.tags or card.text or vocabulary.is_named(card)
        ):
            message = "{name} does nothing: give it atk, def, sp or effects"
            yield Problem(("cards", "stat", index), say(message, name=card.name), warning=True)
