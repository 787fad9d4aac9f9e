"""Carrying out a legal move, and all that follows from it."""

from tabletop.core.events import Emit, loose, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat
from tabletop.games.real_one.movement import Movement
from tabletop.games.real_one.state import (
    BONUS,
    FOLLOWERS,
    KILLED,
    LEADERS,
    MOVES_A_TURN,
    PIECES,
    UNPLACED,
    Block,
    Ending,
    Guard,
    Kind,
    Piece,
    State,
    Swim,
    is_leader,
    without,
)


class Referee:
    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        self.board = movement.board
        self.decks = movement.decks
        self.values = movement.values

    def first_to_move(self, opener: Seat) -> Seat:
        return opener if self.values.first_sets_and_moves else 1 - opener

    def place(self, state: State, piece: Piece, block: Block, emit: Emit) -> None:
        seat = state.turn
        state.at[piece] = block
        emit(loose("place", seat, piece=piece, at=self.board.place(block)))
        if UNPLACED not in state.at:
            self.begin_turn(state, self.first_to_move(state.opener), emit)
        elif all(state.at[own] != UNPLACED for own in PIECES[seat]):
            state.turn = 1 - seat

    def swim(self, state: State, hidden: Hidden, move: Swim, emit: Emit) -> None:
        seat, piece, path = state.turn, move.piece, move.path
        if move.kind is not None:
            self._spend(state, move.kind, piece, emit)
            emit(loose(self.decks.bonus[move.kind].effect, seat))
        if piece in state.guarded:
            state.guarded = without(state.guarded, piece)
            emit(loose("unguard", seat, piece=piece))
        if state.phase == "move" and self.board.is_ahead(path):
            state.advanced += (piece,)
        state.trails[seat] = (*state.trails[seat], path) if state.moved else (path,)
        state.moved += (piece,)
        if move.kind is not None:
            for block in path[1:-1]:
                self._enter(state, piece, block, emit)
                if self.decks.bonus[move.kind].effect == "overtake":
                    self._draw(state, hidden, block, emit)
        target = path[-1]
        self._enter(state, piece, target, emit)
        if state.winner is not None:
            return
        if target in self.board.finish and is_leader(piece):
            self._finish(state, hidden, emit)
            return
        if target in self.board.tags:
            self._draw(state, hidden, target, emit)
        self._after_move(state, emit)

    def guard(self, state: State, move: Guard, emit: Emit) -> None:
        self._spend(state, move.kind, move.piece, emit)
        state.guarded += (move.piece,)
        emit(loose("guard", state.turn, piece=move.piece))
        if state.phase == "guard":
            self._after_last_move(state, emit)

    def freeze(self, state: State, piece: Piece, emit: Emit) -> None:
        card = self._take_pending(state, 1 - state.turn, "freeze")
        assert card is not None
        state.used += (card,)
        turns = self.decks.freeze_turns[self.decks.kind[card]]
        state.frozen[piece] = max(state.frozen[piece], turns)
        emit(loose("play", 1 - state.turn, card=card))
        emit(loose("freeze", state.turn, piece=piece, turns=state.frozen[piece]))
        self._offer_freeze(state, emit)

    def decline(self, state: State, emit: Emit) -> None:
        if state.phase == "freeze":
            self._waste_freeze(state, emit)
            self._offer_freeze(state, emit)
        elif state.phase == "mislead":
            emit(loose("decline", 1 - state.turn, card=state.acting))
            self._after_last_move(state, emit)
        else:
            emit(loose("pass" if state.phase == "move" else "keep", state.turn))
            self._end_turn(state, emit)

    def begin_turn(self, state: State, seat: Seat, emit: Emit) -> None:
        state.phase = "move"
        state.turn = seat
        state.turns += 1
        state.moved = state.advanced = state.fresh = ()
        if state.pending[seat]:
            state.acting = self._take_pending(state, seat, "misinformation")
        if state.pending[1 - seat]:
            self._offer_freeze(state, emit)
        if emit is not silent:
            if self.movement.is_leader_stalled(state) or self.movement.is_stalled(state):
                emit(loose("stall", seat, leader=self.movement.is_leader_stalled(state)))
            if self.movement.is_threatened(state, seat):
                emit(loose("threat", seat))

    def _enter(self, state: State, piece: Piece, block: Block, emit: Emit) -> None:
        seat, origin = state.turn, state.at[piece]
        victim = state.victim(piece, block) if block in state.at else None
        state.at[piece] = block
        if victim is None:
            if emit is not silent:
                kind, mover = ("mislead", 1 - seat) if state.phase == "mislead" else ("step", seat)
                emit(loose(kind, mover, piece=piece, at=self.board.place(block)))
            return
        if victim in state.guarded:
            emit(loose("share", seat, piece=piece, victim=victim, at=self.board.place(block)))
        else:
            state.at[victim] = KILLED
            state.frozen[victim] = 0
            if is_leader(victim):
                self._win(state, seat, "kill")
            emit(loose("kill", seat, piece=piece, victim=victim, at=self.board.place(block)))
        if not is_leader(piece) and self.board.lane[origin] != self.board.lane[block]:
            emit(loose("cross", seat, piece=piece))

    def _draw(self, state: State, hidden: Hidden, block: Block, emit: Emit) -> None:
        seat, deck = state.turn, self.board.tags.get(block)
        if deck is None or block in state.crossed:
            return
        pile = hidden.piles[deck]
        if not pile:
            pile += [card for card in state.used if self.decks.deck[card] == deck]
            state.used = tuple(card for card in state.used if self.decks.deck[card] != deck)
            hidden.rng.shuffle(pile)
            emit(loose("reshuffle" if pile else "no_card", seat, deck=deck))
        if pile:
            state.shown = card = pile.pop()
            emit(loose("take", seat, card=card))
            emit(loose("show", seat))
            state.shown = None
            state.fresh += (card,)
            (state.held if deck == BONUS else state.pending)[seat] += (card,)
        if deck == BONUS or self.values.f_blocks_once:
            state.crossed += (block,)
            emit(loose("cross_out", seat, block=block))

    def _spend(self, state: State, kind: Kind, piece: Piece, emit: Emit) -> None:
        held = state.held[state.turn]
        card = next(card for card in held if self.decks.kind[card] == kind)  # the oldest
        state.held[state.turn] = without(held, card)
        state.used += (card,)
        emit(loose("play", state.turn, card=card, piece=piece))

    def _take_pending(self, state: State, seat: Seat, effect: str) -> Card | None:
        card = self.decks.first(state.pending[seat], effect)
        if card is not None:
            state.pending[seat] = without(state.pending[seat], card)
        return card

    def _offer_freeze(self, state: State, emit: Emit) -> None:
        drawer = 1 - state.turn
        state.phase = "move"
        while self.decks.first(state.pending[drawer], "freeze") is not None:
            if any(state.at[piece] >= 0 for piece in FOLLOWERS[drawer]):
                state.phase = "freeze"
                emit(loose("handover", state.turn, effect="freeze"))
                return
            self._waste_freeze(state, emit)

    def _waste_freeze(self, state: State, emit: Emit) -> None:
        card = self._take_pending(state, 1 - state.turn, "freeze")
        assert card is not None
        state.used += (card,)
        emit(loose("decline", state.turn, card=card))

    def _after_move(self, state: State, emit: Emit) -> None:
        if len(state.moved) < MOVES_A_TURN:
            if state.acting is not None:
                emit(loose("play", state.turn, card=state.acting))
                if self.movement.misleading_steps(state):
                    state.phase = "mislead"
                    emit(loose("handover", 1 - state.turn, effect="misinformation"))
                    return
            elif self.movement.can_swim(state):
                return
            emit(loose("one_move", state.turn))
        self._after_last_move(state, emit)

    def _after_last_move(self, state: State, emit: Emit) -> None:
        if state.held[state.turn] and self.movement.guards(state):
            state.phase = "guard"
        else:
            self._end_turn(state, emit)

    def _end_turn(self, state: State, emit: Emit) -> None:
        seat = state.turn
        if state.acting is not None:
            state.used += (state.acting,)
            state.acting = None
        state.stalls[seat] = 0 if state.advanced else state.stalls[seat] + 1
        led = LEADERS[seat] in state.advanced
        state.leader_stalls[seat] = 0 if led else state.leader_stalls[seat] + 1
        for piece in FOLLOWERS[seat] if any(state.frozen) else ():
            if state.frozen[piece]:
                state.frozen[piece] -= 1
                if not state.frozen[piece]:
                    emit(loose("thaw", seat, piece=piece))
        self.begin_turn(state, 1 - seat, emit)

    def _finish(self, state: State, hidden: Hidden, emit: Emit) -> None:
        seat = state.turn
        if self.values.finishing != "restarts":
            self._win(state, seat if self.values.finish_wins else 1 - seat, "finish")
            emit(loose("finish", seat))
            return
        emit(loose("finish", seat))
        blank = State.before_setup(1 - state.opener)
        blank.first_opener = state.first_opener
        blank.turns = state.turns
        blank.restarts = state.restarts + 1
        for field in State.__struct_fields__:
            setattr(state, field, getattr(blank, field))
        self.decks.shuffle_all(hidden)
        emit(loose("restart", seat))

    def _win(self, state: State, seat: Seat, ending: Ending) -> None:
        state.phase = "over"
        state.winner = seat
        state.ending = ending
