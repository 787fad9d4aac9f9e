"""Why a move that is not legal is not, for a player who has not read the rules."""

from collections.abc import Sequence
from itertools import pairwise

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Kind, Seat
from tabletop.core.wording import say
from tabletop.games.real_one.content import RealOneEffect
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.moves import PATH, Moves
from tabletop.games.real_one.rules.routes import Stroke, bends
from tabletop.games.real_one.rules.state import (
    ENEMIES,
    OPPONENT,
    Aim,
    Block,
    Formation,
    OwnMove,
    Piece,
    Place,
    Play,
    Race,
    Swim,
)
from tabletop.games.real_one.rules.uses import PLAY
from tabletop.language.hosting.reactions import REACT
from tabletop.language.hosting.runner import Runner
from tabletop.table.tablekit.choice import choice_refusal

_TASKS = {
    "setup": "Place your pieces in your part of the {@peace zone} first.",
    "offer": "First use your opponent's {card} on one of the lit pieces, or decline.",
    "move": "You must move: a turn is two moves, by two different pieces.",
    "second move": "Use your opponent's {card} on one of the lit pieces, or decline.",
    "free cards": "Your moves are made. Play a free card now, or end your turn.",
    "over": "The game is over.",
}
_STEP = Stroke(1, attacks=True, gathers=False, is_straight=False)


class Refusals:
    def __init__(self, moves: Moves, runner: Runner) -> None:
        self.moves, self.runner = moves, runner
        self.board, self.teams, self.cards = moves.board, moves.teams, moves.cards

    def of_move(self, state: Race, move: OwnMove) -> str:
        return self._reason(state, move) or self.task(state)

    def task(self, state: Race) -> str:
        if state.stack:
            return choice_refusal(self.runner.question(state))
        card = self._handed_over(state)
        return say(_TASKS[state.step], card=card.name if card else "")

    def _handed_over(self, state: Race) -> CardKind | None:
        card = self.moves.card_moves.handed_over(state) if state.is_handed_over else None
        return None if card is None else self.cards.of[card]

    def _reason(self, state: Race, move: OwnMove) -> str | None:
        step = state.step
        if step in ("setup", "over"):
            is_placing = isinstance(move, Place) and step == "setup"
            return self._of_place(state, move) if is_placing and isinstance(move, Place) else None
        if state.stack:
            return self._of_answer(state, move)
        if isinstance(move, Place | Formation):
            return "The pieces are already set up."
        if isinstance(move, Choose):
            return choice_refusal(None)
        if isinstance(move, Play):
            return self.of_card(state, move.kind) or self.of_piece(state, move.piece, move.kind)
        if isinstance(move, Aim):
            return self.of_piece(state, move.piece, None) if self._handed_over(state) else None
        if isinstance(move, Swim) and (step != "free cards" or move.kind is not None):
            return (
                self.of_piece(state, move.piece, move.kind)
                or self.of_path(state, move)
                or self._of_length(state, move)
                or self.of_stall(state)
            )
        return None

    def _of_answer(self, state: Race, move: OwnMove) -> str | None:
        question = self.runner.question(state)
        if question and question.what == PATH and isinstance(move, Swim):
            is_its_path = move.piece == question.target and move.kind is None
            return (is_its_path and self.of_path(state, move)) or None
        return None

    def _of_place(self, state: Race, move: Place) -> str:
        if self.teams.owner[move.piece] != state.seat:
            return "That is your opponent's piece."
        if not self.board.in_peace(move.block):
            return say("Pieces start in the {@peace zone}, at the left.")
        if self.board.seat(move.block) != state.seat:
            return say("That part of the {@peace zone} is your opponent's.")
        if move.block not in self.teams.at(state) and self.teams.is_on_board(state, move.piece):
            return "That piece is already placed. Undo takes it back."
        return "There is already a piece on that block."

    def of_card(self, state: Race, kind: Kind) -> str | None:
        card = self.cards.kinds[kind]
        if card.moment != PLAY and REACT in card.programs:
            return say("{card} is played only in answer to your opponent’s card.", card=card.name)
        if card.moment != PLAY:
            return say("{card} is not played: it acts by itself.", card=card.name)
        if state.step == "second move":
            return say("No card can be used on your opponent's {@follower}.")
        if state.step == "offer" or state.stack:
            return self.task(state)
        copies = [
            each for each in self.cards.held(state, state.seat) if self.cards.kind_of[each] == kind
        ]
        if not copies:
            return say("You hold no {card} to play.", card=card.name)
        if not any(self.moves.card_moves.is_ready(state.fresh, each) for each in copies):
            return say("{card} cannot be used in the turn it was drawn.", card=card.name)
        if state.step == "free cards" and not card.is_free:
            return say("{card} costs a move, and yours are made.", card=card.name)
        if card.price and card.use and not card.use.needs_me:
            return self.moves.card_moves.refusal(state, kind, state.seat, None)
        return None

    def of_piece(self, state: Race, piece: Piece | None, kind: Kind | None) -> str | None:
        """Why it cannot step, or why the card in hand or the one handed over cannot go on it."""
        if kind is not None and (reason := self.of_card(state, kind)):
            return reason
        card = self._handed_over(state) if kind is None else self.cards.kinds[kind]
        if piece is None:
            return say("{card} has nothing to act on now.", card=card.name) if card else None
        if not self.teams.is_on_board(state, piece):
            return "That piece has left the game."
        if kind is not None and (
            reason := self.moves.card_moves.refusal(state, kind, state.seat, piece)
        ):
            return reason
        if card and card.use:
            holder = OPPONENT[state.seat] if state.step == "offer" else state.seat
            if reason := self._of_target(state, card, holder, piece, is_own_card=kind is not None):
                return reason
            if not card.use.stroke:
                return self.of_stall(state) if kind is not None and not card.is_free else None
        elif self.teams.owner[piece] != state.seat:
            return "That is your opponent's piece."
        if piece in state.moved and not (card and card.is_free):
            return "That piece has already moved this turn: the next move needs another piece."
        if self.teams.frozen(state, piece):
            message = "That piece is frozen for {turns:# more turn|# more turns}."
            return say(message, turns=self.teams.frozen(state, piece))
        return None

    def _of_target(
        self, state: Race, card: CardKind, holder: Seat, piece: Piece, is_own_card: bool
    ) -> str | None:
        assert card.use is not None
        effect = card.use.first
        if not (word := card.use.pieces):
            return say("{card} is not put on a piece.", card=card.name)
        if (self.teams.owner[piece] == holder) == (word in ENEMIES):
            is_for_own = (word in ENEMIES) != is_own_card
            message = "{card} is for your own pieces." if is_for_own else "{card} is for the enemy."
            return say(message, card=card.name)
        if self.teams.is_leader[piece] and word.endswith("follower"):
            return say(
                "{card} is for {@followers} only, and never for {@a leader}.", card=card.name
            )
        if card.use.stroke:
            is_locked = self.teams.is_guarded(state, piece) and (word in ENEMIES) == is_own_card
            return "That piece is guarded: only its owner can move it." if is_locked else None
        return self._of_action(state, effect, piece) or (
            None
            if self.of_stall(state) and is_own_card
            else say("{card} cannot act on that piece now.", card=card.name)
        )

    def _of_action(self, state: Race, effect: RealOneEffect, piece: Piece) -> str | None:
        if self.teams.is_guarded(state, piece) and effect.do in ("guard", "kill"):
            return "That piece is already guarded."
        if effect.do == "kill" and self.board.in_peace(self.teams.block(state, piece)):
            return say("Nothing is killed in the {@peace zone}.")
        return None

    def stroke(self, state: Race, kind: Kind | None) -> tuple[Stroke, str]:
        """The sort of swim that is being made, and the card or block that allows it."""
        if question := self.runner.question(state):
            stroke = self.moves.stroke_asked(question)
            return stroke or _STEP, question.program.name
        card = self._handed_over(state) if kind is None else self.cards.kinds[kind]
        if card and card.use and card.use.stroke:
            return card.use.stroke, card.name
        return _STEP, ""

    def of_path(self, state: Race, move: Swim) -> str | None:
        """The first step that breaks a rule. The path may be unfinished."""
        (stroke, source), piece = self.stroke(state, move.kind), move.piece
        if move.path[0] != self.teams.block(state, piece):
            return "That piece is not on that block."
        for count, (origin, target) in enumerate(pairwise(move.path), 1):
            if target in move.path[:count]:
                return say("A piece must {@swim} on: it cannot stay, or go back to where it was.")
            goes_on, no_attack = count < stroke.length, None
            if not stroke.attacks:
                no_attack = say("{source} needs empty blocks: it cannot attack.", source=source)
            elif goes_on:
                no_attack = say("{source} can attack only with its last step.", source=source)
            reason = self._of_shape(origin, target, stroke.length > 1)
            reason = reason or self._of_ground(state, piece, move.path[1 : count + 1])
            if reason := reason or self._of_step(state, piece, origin, target, no_attack):
                return reason
            if stroke.is_straight and bends(move.path[: count + 1]):
                return say("{source} goes in a straight line.", source=source)
            if goes_on and self.teams.is_leader[piece] and target in self.board.finish:
                return say("{@A leader} cannot {@swim} on past the {@finish line}.")
        return None

    def _of_shape(self, origin: Block, target: Block, is_long: bool) -> str | None:
        board = self.board
        ahead = board.column[target] - board.column[origin]
        if ahead < 0:
            return say("Pieces never {@swim} backwards.")
        if ahead > 1 or abs(board.row[target] - board.row[origin]) > 1:
            if is_long:
                return "One block at a time: first pick a lit block beside the piece."
            return "A piece moves one block: ahead, diagonally ahead or sideways."
        return None

    def _of_ground(self, state: Race, piece: Piece, entered: Sequence[Block]) -> str | None:
        """Why the last of these blocks cannot be entered, whoever stands there."""
        ground, block = self.moves.ground, entered[-1]
        board = ground.now(state)
        if block in board.solid:
            return say("Nothing can enter {space!a}.", space=board.spaces[block].name)
        if ground.solid_piece_on(state, block) is not None:
            return "Something solid stands on that block."
        if (price := ground.price(state, block)) and ground.unmet(state, piece, block):
            return price.refusal(state, ground.cause(piece, block))
        if sum(ground.has_cost(state, it) for it in entered) > 1:
            return "One move can pay for only one block."
        return None

    def _of_step(
        self, state: Race, piece: Piece, origin: Block, target: Block, no_attack: str | None
    ) -> str | None:
        board, teams, there = self.board, self.teams, self.teams.lying(state, target)
        if not there:
            if teams.is_leader[piece] or not board.is_walled(origin, target):
                return None
            return say("{@A follower} crosses {@a wall} only by attacking diagonally.")
        if len(there) > 1:
            return "Two pieces share that block, so it is closed to all others."
        if no_attack:
            return no_attack
        if teams.owner[there[0]] == teams.owner[piece]:
            return "Your own piece is on that block."
        if board.in_peace(target):
            return say("There is no attacking in the {@peace zone}.")
        if board.in_peace(origin):
            return say("A piece in the {@peace zone} cannot attack. {@Swim} out of it first.")
        is_diagonal = all(line[origin] != line[target] for line in (board.column, board.row))
        return (
            None
            if is_diagonal or teams.is_leader[piece]
            else say("{@Followers} only attack diagonally.")
        )

    def _of_length(self, state: Race, move: Swim) -> str | None:
        length = self.stroke(state, move.kind)[0].length
        if len(move.path) != length + 1:
            return say("This move must go exactly {length:# block|# blocks}.", length=length)
        return None

    def of_stall(self, state: Race) -> str | None:
        if state.step != "move":
            return None
        if self.moves.is_leader_stalled(state):
            message = (
                "Your {@leader} has hung back for {n:# turn|# turns}: it must move ahead first."
            )
            return say(message, n=state.leader_stalls(state.seat))
        if self.moves.is_stalled(state):
            message = (
                "You have not moved ahead for {n:# turn|# turns}: your first move must go ahead."
            )
            return say(message, n=state.stalls(state.seat))
        return None
