"""The names of things to pick, and the moves that they make up."""

from typing import NamedTuple

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Kind, Seat
from tabletop.core.table import Pick, Picks
from tabletop.core.wording import say
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import (
    SEATS,
    TEAMS,
    Aim,
    Block,
    Discard,
    Formation,
    Move,
    Piece,
    Place,
    Play,
    Race,
    Swim,
)
from tabletop.games.real_one.rules.teams import Teams
from tabletop.table.tablekit.choice import NO, YES

FORMATION_PICK = "formation"
PASS_PICK = "pass"
CONFIRM_PICK = "confirm"
PLAY_PICK = "play"  # for a card that goes on no piece


def piece_pick(teams: Teams, piece: Piece) -> Pick:
    return f"piece:{teams.names[piece]}"


def card_pick(seat: Seat, kind: Kind) -> Pick:
    return f"card:{TEAMS[seat]}:{kind}"


class Intent(NamedTuple):
    """What has been picked so far."""

    kind: Kind | None
    piece: Piece | None
    blocks: tuple[Block, ...]


class Gestures:
    def __init__(self, rules: RealOneRules) -> None:
        self.rules, self.teams, board = rules, rules.teams, rules.board
        self.block_picks = [f"block:{board.name(block)}" for block in board.blocks]
        self._blocks = dict(zip(self.block_picks, board.blocks, strict=True))
        self._pieces = {piece_pick(self.teams, piece): piece for piece in self.teams.all}
        kinds = rules.cards.deck.kinds
        self._cards = {card_pick(seat, kind): (seat, kind) for seat in SEATS for kind in kinds}

    def needs_confirming(self, piece: Piece, block: Block) -> bool:
        """A step that restarts the game, or loses it, must not be made by a slip of the hand."""
        finishing = self.teams.is_leader[piece] and block in self.rules.board.finish
        return finishing and not self.rules.values.finish_wins

    def of_move(self, state: Race, move: Move) -> Picks:
        match move:
            case Swim(piece, path, kind):
                card = () if kind is None else (card_pick(state.seat, kind),)
                confirm = (CONFIRM_PICK,) if self.needs_confirming(piece, path[-1]) else ()
                blocks = (self.block_picks[block] for block in path[1:])
                return (*card, piece_pick(self.teams, piece), *blocks, *confirm)
            case Place(piece, block):
                from_tray = () if state.stack else (piece_pick(self.teams, piece),)
                return (*from_tray, self.block_picks[block])
            case Play(kind, _) if state.stack:  # in answer to a card
                return (card_pick(self.rules.to_act(state), kind),)
            case Play(kind, target):
                onto = PLAY_PICK if target is None else piece_pick(self.teams, target)
                return card_pick(state.seat, kind), onto
            case Aim(_, target):
                return (YES if target is None else piece_pick(self.teams, target),)
            case Discard(seat, kind):
                return (card_pick(seat, kind),)
            case Choose(option):
                return (NO if option is None else YES,)
        return (FORMATION_PICK if isinstance(move, Formation) else PASS_PICK,)

    def intent(self, picks: Picks) -> Intent:
        return Intent(
            next((self._cards[pick][1] for pick in picks if pick in self._cards), None),
            next((self._pieces[pick] for pick in picks if pick in self._pieces), None),
            tuple(self._blocks[pick] for pick in picks if pick in self._blocks),
        )

    def attempt(self, state: Race, picks: Picks) -> Move | str | None:
        """Only the last pick can be at fault, as the others were on offer."""
        so_far, last, task = self.intent(picks[:-1]), picks[-1], self.rules.refusals.task(state)
        if last in self._cards:
            return self._card_attempt(state, *self._cards[last]) or task
        if so_far.piece is not None:
            block = (
                self.teams.block(state, self._pieces[last])
                if last in self._pieces
                else self._blocks.get(last)
            )
            if block is None or block >= self.teams.off_board:
                return "Put it on one of the lit blocks."
            return self._block_attempt(state, so_far.kind, so_far.piece, (*so_far.blocks, block))
        if state.stack:
            return task
        if last in self._pieces:
            return self._piece_attempt(state, so_far.kind, self._pieces[last]) or task
        if so_far.kind is not None:
            return "Put the card on one of the things that are lit."
        return "Pick a piece first, then its block." if state.step == "move" else task

    def _card_attempt(self, state: Race, seat: Seat, kind: Kind) -> str | None:
        rules = self.rules
        card = rules.cards.kinds[kind]
        if state.stack or not state.is_swimming:
            return None
        if card.moment == "play" and seat != rules.to_act(state):
            return "That is your opponent's card."
        if reason := rules.refusals.of_card(state, kind):
            return reason
        named = (getattr(move, "kind", None) for move in rules.moves(state))
        if kind in named:
            return say("Pick {card} first, then what it goes on.", card=card.name)
        stall = None if card.is_free else rules.refusals.of_stall(state)
        return stall or say("{card} has nothing to act on now.", card=card.name)

    def _piece_attempt(self, state: Race, kind: Kind | None, piece: Piece) -> Move | str | None:
        refusals = self.rules.refusals
        if state.step == "setup":
            return Place(piece, self.rules.board.blocks[0])
        if state.step == "over" or (state.step == "free cards" and kind is None):
            return None
        if reason := refusals.of_piece(state, piece, kind):
            return reason
        has_steps = any(swim.piece == piece for swim in self.rules.movement.steps(state))
        return (has_steps and refusals.of_stall(state)) or "That piece has nowhere to go."

    def _block_attempt(
        self, state: Race, kind: Kind | None, piece: Piece, blocks: tuple[Block, ...]
    ) -> Move | str | None:
        if state.step == "setup":
            return Place(piece, blocks[-1])
        refusals, swim = (
            self.rules.refusals,
            Swim(piece, (self.teams.block(state, piece), *blocks), kind),
        )
        length = refusals.stroke(state, kind)[0].length
        if len(blocks) > length:
            return "Confirm the move with the button, or cancel it."
        if len(blocks) < length:
            reason = refusals.of_path(state, swim) or refusals.of_stall(state)
            return reason or "From there it would have nowhere to go next."
        return swim
