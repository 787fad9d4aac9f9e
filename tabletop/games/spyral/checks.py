"""What makes SPYral content unplayable, or leaves a part of it with nothing to do."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush

from tabletop.core.components.checks import (
    ROWS,
    SPACES,
    check_cards,
    check_marks,
    check_shape,
    check_total,
    loops,
    problem_at,
)
from tabletop.core.components.grid import FAR
from tabletop.core.effects.checks import LOOP, check_effects, check_spaces, faults_of
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.ids import Space
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.wording import say
from tabletop.games.spyral.content import (
    BUILT_IN_SPACES,
    DECK,
    GOAL,
    START,
    CardKind,
    Content,
    SpyralEffect,
)
from tabletop.games.spyral.rules.board import ANY, DIRECTIONS, Board, directions_of, is_diagonal
from tabletop.games.spyral.rules.compiled import CompiledRules, leads_to_twin
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import SEATS
from tabletop.games.spyral.rules.ways import LoneSpy, Stance, stance_of
from tabletop.language.hosting.reading import problems_of
from tabletop.language.hosting.vocabulary import HostVocabulary

_MIN_SIDE = 3  # on a narrower board a pushed spy would wrap into the pusher
_LONGEST_NAME = 36
_DECK = ("cards", DECK)
_ANSWERS_TRIED = (24, 4, 1)


def problems(content: Content, vocabulary: HostVocabulary) -> list[Problem]:
    board, deck = content.board, content.cards.deck
    found = [
        *check_shape(board.rows, _MIN_SIDE),
        *check_marks(board.rows, BUILT_IN_SPACES, board.spaces),
        *_check_landmarks(board.rows),
        *check_spaces(vocabulary, board.spaces),
        *check_cards({DECK: deck}, _LONGEST_NAME),
        *(each for at, card in enumerate(deck) for each in _check_card(vocabulary, card, at)),
        *_check_deck_size(deck, content.game.rules.hand_size),
        *check_total({DECK: deck}),
    ]
    if all(it.warning for it in found) and all(it.warning for it in problems_of(vocabulary)):
        rules = SpyralRules(Setup(len(SEATS)), vocabulary)
        found += [*_check_mission(rules), *_check_loops(rules), *_check_idle(content, rules)]
    return found


def _check_landmarks(rows: Sequence[str]) -> Iterator[Problem]:
    for mark, wanted, message in (
        (START, 2, "the board has {count:# START|# STARTs}; it needs exactly 2 (S in board.yaml)"),
        (GOAL, 1, "the board has {count:# goal|# goals}; it needs exactly 1 (G in board.yaml)"),
    ):
        places = [
            (row, column)
            for row, marks in enumerate(rows)
            for column, each in enumerate(marks)
            if each == mark
        ]
        if len(places) != wanted:
            path = (*ROWS, *places[wanted]) if len(places) > wanted else ROWS
            yield Problem(path, say(message, count=len(places)))


def _check_card(vocabulary: HostVocabulary, card: CardKind, index: int) -> Iterator[Problem]:
    path = (*_DECK, index)
    yield from check_effects(vocabulary, card.effects, DECK, path)
    if card.does is None and not (card.effects or card.text or vocabulary.is_named(card)):
        message = "this card does nothing; add `does: move`, or a list of `effects`"
        yield Problem(path, message)
    elif card.does in ("move", "opponent-move"):
        if card.direction is None:
            message = "a move needs a direction: add forward, left, right or back"
            yield Problem((*path, "does"), message)
    elif card.does not in (None, "mine", "laser"):
        for keys, message in faults_of(vocabulary, card.longhand().effects[0], DECK):
            yield Problem((*path, *keys), message)
    else:
        for key, is_given in (("direction", card.direction), ("distance", card.distance != 1)):
            if is_given:
                message = (
                    "a {does} has no {key}; remove it"
                    if card.does
                    else "{key} here goes with `does`; move it into one of the effects"
                )
                yield Problem((*path, key), say(message, does=card.does, key=key))


def _check_deck_size(deck: Sequence[CardKind], hand_size: int) -> Iterator[Problem]:
    total, dealt = sum(card.count for card in deck), len(SEATS) * hand_size
    if total < dealt:
        message = (
            "the deck has {total:# card|# cards}, and four hands of {size} take {dealt}; "
            "add cards or lower hand_size"
        )
        yield Problem(_DECK, say(message, total=total, size=hand_size, dealt=dealt))


def _check_mission(rules: CompiledRules) -> Iterator[Problem]:
    board, effects = rules.board, rules.effects_in_use()
    jumps = not rules.is_plain or any(each.do == "teleport" for each in effects)
    ways = 8 if any(is_diagonal(each.direction) for each in effects) else 4
    steps = board.steps_from(
        [board.goal], lambda space: set(board.neighbours[space][:ways]) - board.walls
    )
    # A lone spy's search cannot rule out what hangs on a condition, a choice or a later turn.
    is_certain = not jumps and all(
        each.when == ALWAYS and each.direction != ANY and not (each.may or each.per)
        for each in effects
    )
    is_certain &= all(each.trigger != "turn_start" for each in effects)
    spy = LoneSpy(rules, _ANSWERS_TRIED)
    arrivals = {
        start: _arrival(board, spy, [stance_of(start, board.forward_from(start))], [board.goal])
        for start in board.starts
    }
    stuck = [start for start, arrival in arrivals.items() if arrival is None]
    for start in stuck:
        is_walled_off = steps[start] == FAR
        message = (
            "the goal is walled off from this START; open a way, or add a teleport"
            if is_walled_off
            else "no cards in the deck lead from this START to the goal; "
            "add moves in other directions, or of distance 1"
        )
        is_fatal = stuck[1:] and (is_certain or (is_walled_off and not jumps))
        yield problem_at(board, start, message, warning=not is_fatal)
    # On a plain board any card, repeated, leads back to where it began.
    arrived = [stance for stance in arrivals.values() if stance is not None]
    if (
        arrived
        and (any(board.kinds) or jumps)
        and _arrival(board, spy, arrived, board.starts) is None
    ):
        message = "no cards lead from the goal back to a START; open a way back"
        yield problem_at(board, board.goal, message, warning=True)


def _arrival(
    board: Board, spy: LoneSpy, starts: Sequence[Stance], targets: Collection[Space]
) -> Stance | None:
    """How a spy stands after the first card that brings it onto or over a target."""
    cards = [(kind, by_rival) for by_rival in (False, True) for kind in spy.moving_kinds(by_rival)]
    queue, seen = [(0, stance) for stance in sorted(starts)], set(starts)
    while queue:
        stance = heappop(queue)[1]  # the nearest to a target, which ends a large search early
        for kind, by_rival in cards:
            for way in spy.ways(kind, stance, by_rival):
                if any(space in targets for space in way.spaces):
                    return way.end
                if way.end not in seen:
                    seen.add(way.end)
                    heappush(queue, (min(board.distance(way.stop, it) for it in targets), way.end))
    return None


def _check_loops(rules: CompiledRules) -> Iterator[Problem]:
    """Of spaces that always send a spy on. Their order and the spy's facing both count."""
    board = rules.board
    programs_at = [rules.spaces[kind].programs for kind in rules.parts.inventory.ground]

    def sent_to(stance: Space) -> list[Space]:
        space, facing = divmod(stance, len(DIRECTIONS))
        programs = programs_at[space]
        lines = [line for it in programs if it in ("enter", "land") for line in programs[it].lines]
        for effect in (line.effect for line in lines if line.effect.to != "rival"):
            if effect.do not in ("move", "turn") or effect.direction == ANY:
                continue
            if effect.when != ALWAYS or effect.may or effect.per:
                return []
            way, start = directions_of(effect.direction)[facing], space
            facing = facing if is_diagonal(effect.direction) else way
            for _ in range((effect.distance or effect.amount or 1) if effect.do == "move" else 0):
                ahead = board.neighbours[space][way]
                space = space if ahead in board.walls else ahead
            if space != start:
                return [Space(stance_of(Space(space), DIRECTIONS[facing]))]
        return []

    acting = [space for space in board.spaces if programs_at[space]]
    rings = loops([Space(stance_of(it, way)) for it in acting for way in DIRECTIONS], sent_to)
    for space in dict.fromkeys(Space(stance // len(DIRECTIONS)) for stance in rings):
        yield problem_at(board, space, LOOP, warning=True)


def _check_idle(content: Content, rules: CompiledRules) -> Iterator[Problem]:
    """Effects that nothing in this content can ever set off."""
    for mark, kind in content.board.spaces.items():
        is_lone = mark in rules.board.marks and len(rules.board.twins(mark)) < 2
        if is_lone and any(map(leads_to_twin, kind.effects)):
            message = "this teleport leads to another {mark}, and there is none; draw a second"
            yield Problem((*SPACES, mark), say(message, mark=mark), warning=True)
    if not rules.is_plain:  # steps can change anything
        return
    words, in_use = rules.vocabulary, rules.effects_in_use()
    for holder, effect, path in words.written_effects():
        is_drawn = holder != SPACE or str(path[2]) in rules.board.marks
        if is_drawn and (reason := _why_idle(rules, words.completed(effect, holder), in_use)):
            yield Problem(path, say("this never acts: {reason}", reason=reason), warning=True)


def _why_idle(rules: CompiledRules, effect: SpyralEffect, in_use: Sequence[SpyralEffect]) -> str:
    when, called = effect.when, rules.board.called
    laid = {each.trap for each in in_use if each.do == "lay"}
    moves = [each for each in in_use if each.do == "move"]
    if effect.trigger == "pass" and not any(
        each.per or (each.distance or each.amount or 1) > 1 for each in moves
    ):
        return "no move is longer than 1, so no spy passes over; use `trigger: land`"
    if effect.do == "clear" and not (laid if effect.trap == ANY else effect.trap in laid):
        return "nothing lays such a trap; add a card that does"
    if when.holds == "shield" and not any(each.do == "shield" for each in in_use):
        return "nothing gives a shield; add an effect that does"
    for place in (when.place, effect.onto):
        if place not in (None, ANY, "suitcase", *called):
            return say("no space on the board is {place!a}; draw one", place=place)
    if when.stat and rules.vocabulary.measure(when.stat) is rules.vocabulary.measure("life"):
        least = max(1, 1 + (when.over or 0))
        most = rules.values.life if when.under is None else min(rules.values.life, when.under - 1)
        if least > most:
            return say("a spy's life is from 1 to {life}; change the bound", life=rules.values.life)
    return ""
