"""Carrying out a legal move, and the course of a turn."""

from collections.abc import Callable

from tabletop.core.components.deck import without
from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.events import silent
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.cards import LAND, PLAY, RIVAL_TURN, SECOND_MOVE
from tabletop.games.real_one.rules.current import WARNING_TURNS, Current
from tabletop.games.real_one.rules.landing import Landing
from tabletop.games.real_one.rules.moves import Moves
from tabletop.games.real_one.rules.routes import path_number
from tabletop.games.real_one.rules.state import (
    MOVES_A_TURN,
    OPPONENT,
    SEATS,
    UNPLACED,
    Aim,
    Place,
    Play,
    Public,
    Swim,
)
from tabletop.games.real_one.rules.threats import Threats


class Turns:
    def __init__(self, moves: Moves, threats: Threats, landing: Landing, current: Current) -> None:
        self.moves, self.threats, self.landing, self.current = moves, threats, landing, current
        self.teams, self.cards, self.values = moves.teams, moves.cards, moves.values
        self.runner, self.card_moves = landing.runner, moves.card_moves
        self._causes = [Cause(seat, self.teams.leaders[seat]) for seat in SEATS]
        lines = (line for program in self.runner.programs for line in program.lines)
        self._can_gain_moves = any(line.effect.do == "extra_move" for line in lines)

    def steps(self) -> dict[str, Callable[[Chain, Cause], None]]:
        """What the rules go on with after an effect's question. Saves hold these names."""
        return {
            LAND: self.landing.land,
            "after_move": lambda chain, _: self._after_move(chain),
            "after_free_card": lambda chain, _: self._go_on(chain),
            "after_last_move": lambda chain, _: self._after_last_move(chain),
            "offer_cards": lambda chain, _: self._offer_cards(chain),
            "pass_turn": lambda chain, _: self._pass_turn(chain),
        }

    def _then(self, chain: Chain, step: str) -> None:
        seat = chain.public.turn
        self.runner.then(chain, step, self._causes[seat])

    def first_to_move(self, opener: Seat) -> Seat:
        return opener if self.values.first_sets_and_moves else OPPONENT[opener]

    def place(self, chain: Chain, move: Place) -> None:
        state: Public = chain.public
        seat, own = state.turn, self.teams.pieces[state.turn]
        state.at[move.piece] = move.block
        is_last = UNPLACED not in state.at[own[0] : own[-1] + 1]
        if chain.emit is not silent:
            chain.emit(events.Place(seat, move.piece, self.moves.board.places[move.block], is_last))
        if UNPLACED not in state.at:
            self.begin_turn(chain, self.first_to_move(state.opener))
        elif is_last:
            state.turn = OPPONENT[seat]

    def step(self, chain: Chain, move: Swim) -> None:
        state: Public = chain.public
        seat, piece, path = state.turn, move.piece, move.path
        origin, target = path
        trail = state.trails[seat] if state.moved else ()
        state.moved += (piece,)
        if target in state.at or piece in state.guarded:
            state.trails[seat] = trail
            self.landing.swim(chain, seat, piece, path, False)
        else:  # the same, for the commonest move of all
            board = self.moves.board
            state.trails[seat] = (*trail, path)
            if board.column[target] > board.column[origin]:
                state.advanced += (piece,)
            state.at[piece] = target
            if chain.emit is not silent:
                chain.emit(events.Step(seat, piece, board.places[target], False))
            if self.landing.is_active[target]:
                self.landing.arrive(chain, piece)
        if state.pending:
            self._then(chain, "after_move")
        elif state.phase != "move":
            return
        elif state.extra_moves or state.acting is not None or state.held[seat]:
            self._after_move(chain)
        elif len(state.moved) == MOVES_A_TURN:  # these two are short cuts through the same
            self._end_turn(chain)
        elif not self.moves.can_move(state):
            self._after_move(chain)

    def play(self, chain: Chain, move: Swim | Play, kind: Kind) -> None:
        state: Public = chain.public
        seat, is_free = state.turn, self.cards.kinds[kind].is_free
        card = self.cards.deck.first_of(kind, state.held[seat])  # the oldest
        state.held[seat] = without(state.held[seat], card)
        state.used += (card,)
        chain.emit(events.Play(seat, card, PLAY, move.piece))
        if not is_free:
            self._count(state, move)
        self._set_off(chain, card, seat, seat, move)
        if state.phase == "guard":
            self._then(chain, "after_last_move")
        else:
            self._then(chain, "after_free_card" if is_free else "after_move")

    def take_offer(self, chain: Chain, move: Swim | Aim) -> None:
        state: Public = chain.public
        seat, card = state.turn, self.card_moves.handed_over(state)
        assert card is not None
        if state.phase == "mislead":
            self._count(state, move)
            self._set_off(chain, card, seat, OPPONENT[seat], move)
            self._then(chain, "after_last_move")
        else:
            self._use_up(state, card)
            chain.emit(events.Play(OPPONENT[seat], card, RIVAL_TURN))
            self._set_off(chain, card, OPPONENT[seat], seat, move)
            self._then(chain, "offer_cards")

    def _count(self, state: Public, move: Swim | Play | Aim) -> None:
        """As one of the turn's moves."""
        if isinstance(move, Swim) and self.teams.owner[move.piece] == state.turn:
            if not state.moved:
                state.trails[state.turn] = ()
            state.moved += (move.piece,)
        else:
            state.extra_moves -= 1

    def _set_off(
        self, chain: Chain, card: Card, holder: Seat, chooser: Seat, move: Swim | Play | Aim
    ) -> None:
        use, piece = self.cards.use_of(self.cards.kind_of[card]), move.piece
        path = move.path if isinstance(move, Swim) else None
        is_own = piece is not None and self.teams.owner[piece] == holder
        cause = Cause(
            chooser, piece if piece is not None and is_own else self.teams.leaders[holder]
        )
        if use.is_whole and (path is not None or (use.aims and piece is not None)):
            use.program.lines[0].act(chain, cause, piece, use.first.amount or 1, path)
        else:
            answers = (piece if use.aims else None, path_number(path) if path else None)
            chain.answers = tuple(answer for answer in answers if answer is not None)
            self.runner.run(chain, use.program, cause)

    def decline(self, chain: Chain) -> None:
        state: Public = chain.public
        if state.phase in ("move", "guard"):
            passed = events.Pass if state.phase == "move" else events.Keep
            chain.emit(passed(state.turn))
            self._end_turn(chain)
            return
        card = self.card_moves.handed_over(state)
        assert card is not None
        if state.phase == "mislead":
            chain.emit(events.Decline(OPPONENT[state.turn], card))
            self._forfeit_second_move(state)
            self._after_last_move(chain)
        else:
            self._use_up(state, card)
            chain.emit(events.Decline(state.turn, card))
            self._offer_cards(chain)

    def begin_turn(self, chain: Chain, seat: Seat) -> None:
        state: Public = chain.public
        state.phase, state.turn = "move", seat
        state.turns += 1
        state.moved = state.advanced = state.fresh = ()
        state.extra_moves = 0
        if state.waiting[seat]:
            state.acting = card = self.cards.first(state.waiting[seat], SECOND_MOVE)
            if card is not None:
                state.waiting[seat] = without(state.waiting[seat], card)
        if state.waiting[OPPONENT[seat]]:
            self._offer_cards(chain)
        if (emit := chain.emit) is not silent:
            if self.moves.is_leader_stalled(state) or self.moves.is_stalled(state):
                emit(events.Stall(seat, self.moves.is_leader_stalled(state)))
            if (
                self.current.turns_left(state) == WARNING_TURNS
                and self.current.target(state) is not None
            ):
                emit(events.CurrentRises(seat))
            if self.threats.is_threatened(state, seat):
                emit(events.Threat(seat))

    def _use_up(self, state: Public, card: Card) -> None:
        drawer = OPPONENT[state.turn]
        state.waiting[drawer] = without(state.waiting[drawer], card)
        state.used += (card,)

    def _offer_cards(self, chain: Chain) -> None:
        """Those that the opponent drew, and that act as this seat's turn begins."""
        state: Public = chain.public
        state.phase = "move"
        while (card := self.card_moves.handed_over(state)) is not None:
            if self.card_moves.offers(state, card):
                state.phase = "freeze"
                action = self.cards.use_of(self.cards.kind_of[card]).first.do
                chain.emit(events.Handover(state.turn, action, card))
                return
            self._use_up(state, card)
            chain.emit(events.Decline(state.turn, card))

    def _after_move(self, chain: Chain) -> None:
        state: Public = chain.public
        if state.acting is None or state.moves_left <= 0:
            self._go_on(chain)
            return
        chain.emit(events.Play(state.turn, state.acting, SECOND_MOVE))
        if self.card_moves.offers(state, state.acting):
            state.phase = "mislead"
            chain.emit(events.Handover(OPPONENT[state.turn], "misinformation", state.acting))
        else:
            chain.emit(events.OneMove(state.turn))
            self._forfeit_second_move(state)
            self._after_last_move(chain)

    def _forfeit_second_move(self, state: Public) -> None:
        """So that a move that is gained later is not taken for two."""
        state.extra_moves -= self._can_gain_moves

    def _go_on(self, chain: Chain) -> None:
        """After a move, or a free card, which may have changed what is left of the turn."""
        state: Public = chain.public
        if state.moves_left > 0:
            if self.moves.can_move(state) or not state.moved:
                return
            chain.emit(events.OneMove(state.turn))
        self._after_last_move(chain)

    def _after_last_move(self, chain: Chain) -> None:
        """The turn goes on if it has gained a move."""
        state: Public = chain.public
        if self._can_gain_moves and state.moves_left > 0 and self.moves.can_move(state):
            self._put_away_acting(state)
            state.phase = "move"
        elif state.held[state.turn] and self.card_moves.plays(state, free=True):
            state.phase = "guard"
        else:
            self._end_turn(chain)

    def _put_away_acting(self, state: Public) -> None:
        if state.acting is not None:
            state.used += (state.acting,)
            state.acting = None

    def _end_turn(self, chain: Chain) -> None:
        state: Public = chain.public
        self._put_away_acting(state)
        if state.calm_turns + 1 == self.current.period:
            self._surge(chain)
            self._then(chain, "pass_turn")
        else:
            self._pass_turn(chain)

    def _surge(self, chain: Chain) -> None:
        state: Public = chain.public
        seat = self.current.caught(state)
        leader, target = self.teams.leaders[seat], self.current.landing(state, seat)
        if target != state.at[leader]:
            chain.emit(events.Current(seat))
            if leader in state.guarded:
                self.landing.unguard(chain, leader)
            self.landing.carry(chain, leader, (target,), by_current=True)

    def _pass_turn(self, chain: Chain) -> None:
        state: Public = chain.public
        seat, own = state.turn, self.teams.pieces[state.turn]
        state.stalls[seat] = stalled = 0 if state.advanced else state.stalls[seat] + 1
        state.leader_stalls[seat] = 0 if own[0] in state.advanced else state.leader_stalls[seat] + 1
        if self.current.period:
            state.calm_turns = (state.calm_turns + 1) % self.current.period
        for piece in own if any(state.frozen) else ():
            if state.frozen[piece]:
                state.frozen[piece] -= 1
                if not state.frozen[piece]:
                    chain.emit(events.Thaw(seat, piece, state.at[piece]))
        if state.guard_turns:
            state.guard_turns = tuple((p, n - (p not in own)) for p, n in state.guard_turns)
            for piece, turns in state.guard_turns:
                if not turns:
                    self.landing.unguard(chain, piece)
        if stalled >= self.values.stall_limit and self.moves.is_deadlocked(state):
            chain.emit(events.Deadlock(seat))
            self.landing.restart(chain, seat)
        else:
            self.begin_turn(chain, OPPONENT[seat])
