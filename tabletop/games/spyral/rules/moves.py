"""The legal moves, and their names."""

from collections.abc import Sequence

from tabletop.core.effects.programs import YES
from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind, Space
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, Edge
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.options import meaning_of
from tabletop.games.spyral.rules.state import RIVAL, TEAM_OF, Mission, Move, OwnMove, Play, Respawn
from tabletop.language.hosting.answers import answers_to


def legal_moves(rules: CompiledRules, public: Mission, hand: Hand = ()) -> Sequence[Move]:
    if public.stack or public.result:
        if public.question:
            return answers_to(public.question)
        return () if public.result else rules.runner.moves(public)
    team = TEAM_OF[public.seat]
    space: Space = public.where[rules.spies[team]]  # type: ignore[assignment]
    if space >= rules.space_count:
        return _respawns(rules, public.at(RIVAL[team]))
    cards: Sequence[int] = public.places[rules.hands[public.seat]]
    if not rules.is_plain:
        if not (payable := _payable(rules, public, cards)):
            return _thrown_away(rules, public)
        cards = payable
    moves: list[Play] = []
    card_of, last = rules.card_of, None
    for held in sorted(cards):  # the copies of a kind have their numbers in a row
        if (card := card_of[held]) is not last:
            last, plays = card, card.plays
            moves += plays_of(rules, public, card.kind) if plays is None else plays[space]
    return moves


def _payable(rules: CompiledRules, public: Mission, cards: Sequence[int]) -> list[int]:
    return [it for it in cards if rules.can_pay(public, it)]


def _thrown_away(rules: CompiledRules, public: Mission) -> list[Play]:
    """A seat that can pay for none of its cards plays one for nothing."""
    return [*map(Play, rules.deck.kinds_among(rules.hand_of(public, public.seat)))]


def _respawns(rules: CompiledRules, taken: Space | None) -> list[Respawn]:
    return [Respawn(start) for start in rules.board.starts if start != taken]


def plays_of(rules: CompiledRules, public: Mission, kind: Kind) -> Sequence[Play]:
    """A card whose first question has no answer now is played without one."""
    card, team = rules.cards[kind], TEAM_OF[public.seat]
    if card.question is None:
        return [Play(kind)]
    if card.plays is not None and not public.is_off_board(team):
        return card.plays[public.space_of(team)]
    target = RIVAL[team] if card.first_target == "rival" else team
    options = card.question.options(rules, public, (), rules.causes[public.seat], target)
    return [Play(kind, option) for option in options] or [Play(kind)]


def notation_of(rules: CompiledRules, move: OwnMove) -> str:
    if isinstance(move, Respawn):
        return f"respawn at {rules.board.name(move.start)}"
    if not isinstance(move, Play):
        if move.option is None:
            return "decline"
        return "accept" if move.option == YES else f"choose {option_name(rules, move.option)}"
    name = rules.deck.entries[move.kind].name
    if move.option is None:
        return name
    joint = "to face" if meaning_of(move.option)[0] == "way" else "at"
    return f"{name} {joint} {option_name(rules, move.option)}"


def option_name(rules: CompiledRules, option: int) -> str:
    sort, number = meaning_of(option)
    if sort == "space":
        return rules.board.name(Space(number))
    if sort == "edge":
        return rules.board.edge_name(Edge(number))
    return DIRECTION_NAMES[number] if sort == "way" else rules.deck.entries[number].name
