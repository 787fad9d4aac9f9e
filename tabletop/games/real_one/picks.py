"""The names of things to pick, and the moves that they spell."""

from typing import NamedTuple

from tabletop.core.ids import Seat
from tabletop.core.table import Pick, Picks
from tabletop.games.real_one.refusals import (
    TASKS,
    card_refusal,
    mover_refusal,
    path_refusal,
    stall_refusal,
)
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import (
    TEAM_SIZE,
    TEAMS,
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
    piece_name,
)

FORMATION_PICK = "formation"
PASS_PICK = "pass"
CONFIRM_PICK = "confirm"


def piece_pick(piece: Piece) -> Pick:
    return f"piece:{piece_name(piece)}"


def card_pick(seat: Seat, kind: Kind) -> Pick:
    return f"card:{TEAMS[seat]}:{kind}"


class Intent(NamedTuple):
    """What has been picked so far."""

    kind: Kind | None
    piece: Piece | None
    blocks: tuple[Block, ...]


class Spelling:
    def __init__(self, rules: RealOneRules) -> None:
        self.rules = rules
        self.block_picks = [f"block:{rules.board.name(block)}" for block in rules.board.blocks]
        self._blocks = {pick: block for block, pick in enumerate(self.block_picks)}
        self._pieces = {piece_pick(piece): piece for piece in range(2 * TEAM_SIZE)}
        kinds = range(len(rules.decks.entries))
        self._cards = {card_pick(seat, kind): (seat, kind) for seat in (0, 1) for kind in kinds}

    def needs_confirming(self, piece: Piece, block: Block) -> bool:
        """A step that restarts the game, or loses it, must not be made by a slip of the hand."""
        finishing = is_leader(piece) and block in self.rules.board.finish
        return finishing and not self.rules.values.finish_wins

    def gesture(self, state: State, move: Move) -> Picks:
        if isinstance(move, Swim):
            card = () if move.kind is None else (card_pick(state.turn, move.kind),)
            confirm = (CONFIRM_PICK,) if self.needs_confirming(move.piece, move.path[-1]) else ()
            blocks = (self.block_picks[block] for block in move.path[1:])
            return (*card, piece_pick(move.piece), *blocks, *confirm)
        if isinstance(move, Place):
            return piece_pick(move.piece), self.block_picks[move.block]
        if isinstance(move, Guard):
            return card_pick(state.turn, move.kind), piece_pick(move.piece)
        if isinstance(move, Freeze):
            return (piece_pick(move.piece),)
        return (FORMATION_PICK if isinstance(move, Formation) else PASS_PICK,)

    def intent(self, picks: Picks) -> Intent:
        return Intent(
            next((self._cards[pick][1] for pick in picks if pick in self._cards), None),
            next((self._pieces[pick] for pick in picks if pick in self._pieces), None),
            tuple(self._blocks[pick] for pick in picks if pick in self._blocks),
        )

    def attempt(self, state: State, picks: Picks) -> Move | str | None:
        """Only the last pick can be at fault, as the others were on offer."""
        so_far, last = self.intent(picks[:-1]), picks[-1]
        if last in self._cards:
            return self._card_attempt(state, *self._cards[last])
        if so_far.piece is not None:
            block = state.at[self._pieces[last]] if last in self._pieces else self._blocks.get(last)
            if block is None or block < 0:
                return "Put it on one of the lit blocks."
            return self._block_attempt(state, so_far.kind, so_far.piece, (*so_far.blocks, block))
        if last in self._pieces:
            return self._piece_attempt(state, so_far.kind, self._pieces[last])
        if so_far.kind is not None:
            return "Put the card on one of your lit pieces."
        return (
            "Pick a piece first, then its block." if state.phase == "move" else TASKS[state.phase]
        )

    def _card_attempt(self, state: State, seat: Seat, kind: Kind) -> str:
        rules = self.rules
        name = rules.decks.entries[kind].name
        if kind >= len(rules.decks.bonus):
            return f"{name} is not played: it acts by itself when its time comes."
        if seat != rules.to_act(state):
            return "That is your opponent's card."
        if state.phase in ("move", "mislead") and (
            why := card_refusal(rules.movement, state, kind)
        ):
            return why
        if state.phase == "move":
            return f"Pick {name} first, then a piece that can use it."
        return TASKS[state.phase]

    def _piece_attempt(self, state: State, kind: Kind | None, piece: Piece) -> Move | str | None:
        movement = self.rules.movement
        if state.phase == "setup":
            return Place(piece, 0)
        if state.phase == "freeze":
            return Freeze(piece) if owner(piece) != state.turn else TASKS["freeze"]
        if kind is not None and self.rules.decks.entries[kind].effect == "guard":
            return Guard(piece, kind)
        if state.phase == "guard":
            return TASKS["guard"]
        if reason := mover_refusal(movement, state, piece, kind):
            return reason
        boxed_in = all(swim.piece != piece for swim in movement.swims(state))
        return (not boxed_in and stall_refusal(movement, state)) or "That piece has nowhere to go."

    def _block_attempt(
        self, state: State, kind: Kind | None, piece: Piece, blocks: tuple[Block, ...]
    ) -> Move | str | None:
        if state.phase == "setup":
            return Place(piece, blocks[-1])
        swim = Swim(piece, (state.at[piece], *blocks), kind)
        length = 1 if kind is None else self.rules.decks.bonus[kind].blocks
        if len(blocks) > length:
            return "Confirm the move with the button, or cancel it."
        if len(blocks) < length:
            movement = self.rules.movement
            reason = path_refusal(movement, state, swim) or stall_refusal(movement, state)
            return reason or "From there it would have nowhere to go next."
        return swim
