"""The legal moves, and their names."""

from collections.abc import Sequence

from tabletop.core.effects.runner import YES
from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind, Space
from tabletop.games.spyral.rules.board import DIRECTION_NAMES, Edge
from tabletop.games.spyral.rules.components import Components
from tabletop.games.spyral.rules.options import meaning_of
from tabletop.games.spyral.rules.state import OFF_BOARD, RIVAL, TEAM_OF, Move, Play, Public, Respawn


def legal_moves(parts: Components, public: Public, hand: Hand) -> Sequence[Move]:
    if public.winner is not None:
        return ()
    if public.pending:
        return parts.runner.moves(public, hand)
    team = TEAM_OF[public.seat]
    space = public.spies[team].at
    if space == OFF_BOARD:
        taken = public.spies[RIVAL[team]].at
        return [Respawn(start) for start in parts.board.starts if start != taken]
    moves: list[Play] = []
    bits, kind_bits = 0, parts.kind_bits
    for held in hand:
        bits |= kind_bits[held]
    for card in parts.cards_among[bits]:
        moves += plays_of(parts, public, card.kind) if card.plays is None else card.plays[space]
    return moves


def plays_of(parts: Components, public: Public, kind: Kind) -> Sequence[Play]:
    """A card whose first question has no answer now is played without one."""
    card, team = parts.cards[kind], TEAM_OF[public.seat]
    if card.question is None:
        return [Play(kind)]
    if card.plays is not None and public.spies[team].at != OFF_BOARD:
        return card.plays[public.spies[team].at]
    target = RIVAL[team] if card.first_target == "rival" else team
    options = card.question.options(parts, public, (), parts.causes[public.seat], target)
    return [Play(kind, option) for option in options] or [Play(kind)]


def notation_of(parts: Components, move: Move) -> str:
    if isinstance(move, Respawn):
        return f"respawn at {parts.board.name(move.start)}"
    if not isinstance(move, Play):
        if move.option is None:
            return "decline"
        return "accept" if move.option == YES else f"choose {option_name(parts, move.option)}"
    name = parts.deck.entries[move.kind].name
    if move.option is None:
        return name
    joint = "to face" if meaning_of(move.option)[0] == "way" else "at"
    return f"{name} {joint} {option_name(parts, move.option)}"


def option_name(parts: Components, option: int) -> str:
    sort, number = meaning_of(option)
    if sort == "space":
        return parts.board.name(Space(number))
    if sort == "edge":
        return parts.board.edge_name(Edge(number))
    return DIRECTION_NAMES[number] if sort == "way" else parts.deck.entries[number].name
