"""Why a move that is not legal is not, for a player who has not read the rules."""

from itertools import pairwise

from tabletop.core.wording import counted
from tabletop.games.real_one.board import Board
from tabletop.games.real_one.movement import Movement
from tabletop.games.real_one.state import (
    UNPLACED,
    Block,
    Formation,
    Freeze,
    Guard,
    Kind,
    Move,
    Piece,
    Place,
    State,
    Swim,
    is_leader,
    owner,
)

TASKS = {
    "setup": "Place your five pieces in your part of the peace zone first.",
    "freeze": "First pick one of your opponent's followers to freeze, or decline.",
    "move": "You must move: a turn is two moves, by two different pieces.",
    "mislead": "Move one of your opponent's followers one step, or decline.",
    "guard": "Your moves are made. Play a guard card now, or end your turn.",
    "over": "The game is over.",
}


def refusal(movement: Movement, state: State, move: Move) -> str:
    return _reason(movement, state, move) or TASKS[state.phase]


def _reason(movement: Movement, state: State, move: Move) -> str | None:
    phase = state.phase
    if isinstance(move, Place) and phase == "setup":
        return _place_refusal(movement.board, state, move)
    if isinstance(move, Place | Formation) and phase not in ("setup", "over"):
        return "The pieces are already set up."
    if isinstance(move, Freeze) and phase == "freeze":
        return "A leader cannot be frozen." if is_leader(move.piece) else None
    if isinstance(move, Guard) and phase in ("move", "guard"):
        return card_refusal(movement, state, move.kind) or _guard_refusal(state, move)
    if isinstance(move, Swim) and phase in ("move", "mislead"):
        return (
            mover_refusal(movement, state, move.piece, move.kind)
            or path_refusal(movement, state, move)
            or _length_refusal(movement, move)
            or stall_refusal(movement, state)
        )
    return None


def _place_refusal(board: Board, state: State, move: Place) -> str:
    if owner(move.piece) != state.turn:
        return "That is your opponent's piece."
    if state.at[move.piece] != UNPLACED:
        return "That piece is already placed. Undo takes it back."
    if not board.in_peace(move.block):
        return "Pieces start in the peace zone, at the left."
    if board.seat(move.block) != state.turn:
        return "That part of the peace zone is your opponent's."
    return "There is already a piece on that block."


def _guard_refusal(state: State, move: Guard) -> str:
    if owner(move.piece) != state.turn or state.at[move.piece] < 0:
        return "Only your own pieces on the board can be guarded."
    return "That piece is already guarded."


def card_refusal(movement: Movement, state: State, kind: Kind) -> str | None:
    entry = movement.decks.entries[kind]
    if state.phase == "mislead":
        return "No card can be used on your opponent's follower."
    if all(movement.decks.kind[card] != kind for card in state.held[state.turn]):
        return f"You hold no {entry.name} to play."
    if entry.effect != "guard" and kind not in movement.long_move_kinds(state):
        return f"{entry.name} cannot be used in the turn it was drawn."
    return None


def mover_refusal(movement: Movement, state: State, piece: Piece, kind: Kind | None) -> str | None:
    if kind is not None and (reason := card_refusal(movement, state, kind)):
        return reason
    if state.at[piece] < 0:
        return "That piece has left the game."
    if owner(piece) != state.turn:
        return TASKS["mislead"] if state.phase == "mislead" else "That is your opponent's piece."
    if is_leader(piece) and state.phase == "mislead":
        return "You may move one of their followers, but never their leader."
    if is_leader(piece) and kind is not None and not movement.decks.bonus[kind].leader_too:
        return f"{movement.decks.bonus[kind].name} is for followers only."
    if piece in state.moved:
        return "That piece has already moved this turn: the second move needs another piece."
    if state.frozen[piece]:
        return f"That follower is frozen for {counted(state.frozen[piece], 'more turn')}."
    return None


def path_refusal(movement: Movement, state: State, move: Swim) -> str | None:
    """The first step that breaks a rule. The path may be unfinished."""
    board = movement.board
    card = None if move.kind is None else movement.decks.bonus[move.kind]
    if move.path[0] != state.at[move.piece]:
        return "That piece is not on that block."
    for count, (origin, target) in enumerate(pairwise(move.path), 1):
        if target in move.path[:count]:
            return "A piece must swim on: it cannot stay, or go back to where it was."
        no_attack = None
        if state.phase == "mislead":
            no_attack = "Your opponent's follower can only step onto an empty block."
        elif card and card.effect != "overtake":
            no_attack = f"{card.name} needs empty blocks: it cannot attack."
        elif card and count < card.blocks:
            no_attack = f"{card.name} can attack only with its last step."
        reason = _shape_refusal(board, origin, target, card is not None)
        if reason := reason or _step_refusal(board, state, move.piece, origin, target, no_attack):
            return reason
        if card and count < card.blocks and is_leader(move.piece) and target in board.finish:
            return "A leader cannot swim on past the finish line."
    return None


def _shape_refusal(board: Board, origin: Block, target: Block, with_card: bool) -> str | None:
    ahead = board.column[target] - board.column[origin]
    if ahead < 0:
        return "Pieces never swim backwards."
    if ahead > 1 or abs(board.row[target] - board.row[origin]) > 1:
        if with_card:
            return "One block at a time: first pick a lit block beside the piece."
        return "A piece moves one block: ahead, diagonally ahead or sideways."
    return None


def _step_refusal(
    board: Board, state: State, piece: Piece, origin: Block, target: Block, no_attack: str | None
) -> str | None:
    there = state.pieces_on(target)
    if not there:
        if is_leader(piece) or board.lane[origin] == board.lane[target]:
            return None
        return "A follower crosses a wall only by attacking diagonally."
    if len(there) > 1:
        return "Two pieces share that block, so it is closed to all others."
    if no_attack:
        return no_attack
    if owner(there[0]) == owner(piece):
        return "Your own piece is on that block."
    if board.in_peace(target):
        return "There is no attacking in the peace zone."
    if board.in_peace(origin):
        return "A piece in the peace zone cannot attack. Swim out of it first."
    diagonal = (
        board.column[origin] != board.column[target] and board.row[origin] != board.row[target]
    )
    return None if diagonal or is_leader(piece) else "Followers only attack diagonally."


def _length_refusal(movement: Movement, move: Swim) -> str | None:
    blocks = 1 if move.kind is None else movement.decks.bonus[move.kind].blocks
    if len(move.path) != blocks + 1:
        return f"This move must go exactly {counted(blocks, 'block')}."
    return None


def stall_refusal(movement: Movement, state: State) -> str | None:
    if movement.is_leader_stalled(state):
        turns = counted(state.leader_stalls[state.turn], "turn")
        return f"Your leader has hung back for {turns}: it must move ahead first."
    if movement.is_stalled(state):
        turns = counted(state.stalls[state.turn], "turn")
        return f"You have not moved ahead for {turns}: your first move must go ahead."
    return None
