"""Content that is well formed, and still cannot be played."""

from collections.abc import Iterator, Sequence

from msgspec.structs import fields

from tabletop.core.components.checks import (
    ROWS,
    check_cards,
    check_marks,
    check_shape,
    check_total,
    loops,
    problem_at,
)
from tabletop.core.components.grid import FAR
from tabletop.core.effects.checks import LOOP, check_effects, check_spaces
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.schema import Problem
from tabletop.core.wording import say
from tabletop.games.real_one.content import (
    MAX_LENGTH,
    MAX_WIDTH,
    AnyCard,
    BonusCard,
    Content,
    RealOneEffect,
)
from tabletop.games.real_one.rules.board import (
    DIRECTIONS,
    FINISH,
    TAG_DECKS,
    Board,
    built_in_spaces,
    peace_length,
    rows_of,
)
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, TEAMS, Block
from tabletop.games.real_one.rules.uses import HANDED_OVER, LAND, PASS_OVER
from tabletop.games.real_one.rules.words_in_use import words_added, words_in
from tabletop.language.hosting.vocabulary import HostVocabulary

LONGEST_NAME = 32
_SHORTHAND_KEYS = {"blocks": ("hop", "overtake"), "leader_too": ("hop", "overtake")}


def problems(content: Content, vocabulary: HostVocabulary) -> Iterator[Problem]:
    rules = content.game.rules
    if rules.finish_wins and rules.finish_loses:
        yield Problem(
            ("game", "rules", "finish_loses"),
            "the finish line cannot both win and lose: turn off finish_wins or finish_loses",
        )
    found = [
        *_board_problems(content),
        *check_spaces(vocabulary, content.board.spaces),
        *_card_problems(content, vocabulary),
    ]
    yield from found
    if all(problem.warning for problem in found):
        yield from _way_problems(Board(content.board), vocabulary)
        yield from _idle_effects(content, vocabulary)


def _decks(content: Content) -> dict[str, Sequence[AnyCard]]:
    return {BONUS: content.cards.bonus, DISADVANTAGE: content.cards.disadvantage}


def _board_problems(content: Content) -> Iterator[Problem]:
    rows = rows_of(content.board)
    if not any(rows):
        yield Problem(ROWS, "the board is empty: draw it as rows such as XX..B..F..|")
        return
    # The commonest shape is taken to be the intended one, so that the odd row gets the blame.
    lengths = [peace_length(row) for row in rows]
    peace = max(lengths, key=lengths.count)
    faults = [
        *check_shape(rows, 1, MAX_LENGTH, MAX_WIDTH),
        *check_marks(rows, built_in_spaces(), content.board.spaces),
        *(
            Problem((*ROWS, index, column), message)
            for index, row in enumerate(rows)
            for column, message in _row_faults(row, peace)
        ),
    ]
    yield from faults
    if all(fault.warning for fault in faults):
        yield from _zone_problems(rows, peace, content.game.rules.followers_by_seat)


def _row_faults(row: str, peace: int) -> Iterator[tuple[int, str]]:
    last, own_peace = max(len(row) - 1, 0), peace_length(row)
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
    if not row.endswith(FINISH):
        yield last, f"a row ends in the finish line: end it with {FINISH}"


def _zone_problems(rows: Sequence[str], peace: int, followers: Sequence[int]) -> Iterator[Problem]:
    for team, count in zip(TEAMS, followers, strict=True):
        team_size = count + 1
        own = [index for index, row in enumerate(rows) if row[0] == team]
        if len(own) * peace < team_size:
            message = (
                "{team}'s peace zone has {blocks:# block|# blocks}, too small for its {size} "
                "pieces: add more {team} blocks, or lower followers"
            )
            words = say(message, team=team, blocks=len(own) * peace, size=team_size)
            yield Problem((*ROWS, own[0] if own else 0, 0), words)
    if len(rows[0]) - peace < 3:
        yield Problem(
            (*ROWS, 0, peace),
            "no leader could ever be attacked: put at least 2 blocks of open water between the "
            "peace zone and the finish line",
        )


def _way_problems(board: Board, vocabulary: HostVocabulary) -> Iterator[Problem]:
    def carried_to(block: Block) -> Iterator[Block]:
        for written in board.spaces[block].effects:
            effect = vocabulary.completed(written, SPACE)
            if effect.direction and effect.trigger == LAND and effect.to == "me":
                yield from board.drift(block, DIRECTIONS[effect.direction], effect.length, True)[
                    -1:
                ]

    for block in loops(board.spaces, carried_to):
        yield problem_at(board.grid, block, LOOP, warning=True)

    def is_cut_off(starts: Sequence[Block], leader: bool) -> bool:
        links = board.links(leader)
        steps = board.grid.steps_from(
            starts, lambda at: (it.target for it in links[at] if it.steps)
        )
        return all(steps[block] == FAR for block in board.finish)

    if any(is_cut_off(homes, leader=True) for homes in board.homes):
        message = "solid blocks wall the finish line off from a leader; open a way through"
        yield problem_at(board.grid, min(board.solid), message)
        return
    for lane in board.lanes:
        starts = [board.block(0, row) for row in lane.rows]
        if is_cut_off(starts, leader=False):
            message = "solid blocks close this lane, so its followers get stuck; open a way through"
            yield problem_at(board.grid, starts[0], message, warning=True)


def _card_problems(content: Content, vocabulary: HostVocabulary) -> Iterator[Problem]:
    yield from check_cards(_decks(content), LONGEST_NAME)
    for deck, entries in _decks(content).items():
        yield from check_total({deck: entries})
        for index, entry in enumerate(entries):
            path = ("cards", deck, index)
            yield from check_effects(vocabulary, entry.effects, deck, path)
            yield from _entry_problems(entry, path, vocabulary)


def _entry_problems(
    entry: AnyCard, path: tuple[str | int, ...], vocabulary: HostVocabulary
) -> Iterator[Problem]:
    effects = entry.longhand().effects
    if not (effects or entry.text or entry.tags or vocabulary.is_named(entry)):
        example = "effects: [{do: freeze, to: enemy_follower}]"
        yield Problem(path, f"this card does nothing; give it an effect, or `{example}`")
    if set(HANDED_OVER) <= {effect.trigger for effect in effects}:
        message = "a card waits for one moment only; choose rival_turn or second_move"
        yield Problem((*path, "effects"), message)
    keys = _SHORTHAND_KEYS if isinstance(entry, BonusCard) else {"turns": ("freeze",)}
    for field in fields(entry):
        is_set = field.name in keys and getattr(entry, field.name) != field.default
        if is_set and entry.effect not in keys[field.name]:
            message = "{key} does nothing here, but only beside effect: {effects:or}; remove it"
            words = say(message, key=field.name, effects=keys[field.name])
            yield Problem((*path, field.name), words, warning=True)


def _idle_effects(content: Content, vocabulary: HostVocabulary) -> Iterator[Problem]:
    """Cards that are never drawn, and triggers that never fire."""
    marks = "".join(rows_of(content.board))
    effects: list[tuple[tuple[str | int, ...], RealOneEffect]] = [
        (("board", "spaces", mark), effect)
        for mark, space in content.board.spaces.items()
        for effect in words_in(vocabulary, space.effects, SPACE)
    ]
    effects += [
        (("cards", deck, index), effect)
        for deck, entries in _decks(content).items()
        for index, entry in enumerate(entries)
        for effect in words_in(vocabulary, entry.longhand().effects, deck)
        if entry.count
    ]
    effects += [(("game",), effect) for effect in words_added(vocabulary)]
    for tag, deck in TAG_DECKS.items():
        has_cards = any(entry.count for entry in _decks(content)[deck])
        is_drawn = any(effect.do == "draw" and effect.deck == deck for _, effect in effects)
        if has_cards and tag not in marks and not is_drawn and vocabulary.is_all_plain:
            message = f"these cards can never be drawn: put some {tag} blocks on the board"
            yield Problem(("cards", deck), message, warning=True)
        if tag in marks and not has_cards:
            message = f"the board's {tag} blocks do nothing: add some {deck} cards"
            yield Problem(("cards", deck), message, warning=True)
    if not any(it.may_be_long for _, it in effects):
        for path in dict.fromkeys(path for path, it in effects if it.trigger == PASS_OVER):
            message = "no move is longer than one block, so pass never fires; use land"
            yield Problem((*path, "effects"), message, warning=True)
