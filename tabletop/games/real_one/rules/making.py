"""Carrying out a legal move."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import silent
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.chain import Equipped, RaceChain
from tabletop.games.real_one.rules.routes import path_number
from tabletop.games.real_one.rules.state import (
    EXTRA_MOVES,
    MOVES_A_TURN,
    OPPONENT,
    Aim,
    Declared,
    Path,
    Piece,
    Place,
    Play,
    Race,
    Swim,
)
from tabletop.games.real_one.rules.turns import Turns
from tabletop.games.real_one.rules.uses import PLAY, RIVAL_TURN
from tabletop.language.hosting.reactions import REACT, Reactions
from tabletop.language.hosting.runner import Step

_USE_CARD = "use_card"


class Making:
    def __init__(self, rules: Equipped, turns: Turns) -> None:
        self._turns, self._landing, self._moves = turns, turns.landing, turns.moves
        self._board, self._teams, self._cards = rules.board, rules.teams, rules.cards
        self._runner, self._card_moves = rules.runner, turns.card_moves
        self._is_plain = rules.is_plain
        self.reactions: Reactions | None = None  # if any card can be played in answer

    def steps(self) -> dict[str, Step]:
        return {_USE_CARD: self._use_declared}

    def place(self, chain: RaceChain, move: Place) -> None:
        state, teams = chain.public, self._teams
        teams.put(state, move.piece, move.block)
        is_last = teams.supplies[state.seat] not in state.where[teams.things]
        if chain.emit is not silent:
            spot = self._board.places[move.block]
            chain.emit(events.Place(state.seat, move.piece, spot, is_last))
        if is_last:
            self._turns.go_on_setting_up(chain)

    def step(self, chain: RaceChain, move: Swim) -> None:
        state, teams = chain.public, self._teams
        seat, piece, path, places = state.seat, move.piece, move.path, state.places
        origin, target = path
        trail = state.trails[seat] if state.moved else ()
        state.moved += (piece,)
        lying = places[origin]
        is_alone = self._is_plain and len(lying) == 1
        if places[target] or not is_alone or state.numbers[teams.shield + piece]:
            state.leave_trail(seat, trail)
            self._landing.swim(chain, seat, piece, path, False)
        else:  # the same, for the commonest move of all
            board = self._board
            trail += (path,)
            state.trails = (state.trails[0], trail) if seat else (trail, state.trails[1])
            if board.column[target] > board.column[origin]:
                state.advanced += (piece,)
            places[origin], places[target], state.where[lying[0]] = (), lying, target
            if chain.emit is not silent:
                chain.emit(events.Step(seat, piece, board.places[target], False))
            if self._landing.is_active[target]:
                self._landing.arrive(chain, piece)
        cards = self._cards
        if state.stack or not self._is_plain:
            self._turns.then(chain, "after_move")
        elif state.step != "move":
            return
        elif state.numbers[EXTRA_MOVES] or places[cards.acting_place] or places[cards.hands[seat]]:
            self._turns.after_move(chain)
        elif len(state.moved) == MOVES_A_TURN:  # these two are short cuts through the same
            self._turns.end_turn(chain)
        elif not self._moves.can_move(state):
            self._turns.after_move(chain)

    def play(self, chain: RaceChain, move: Swim | Play, kind: Kind) -> None:
        state, cards = chain.public, self._cards
        seat, is_free = state.seat, cards.kinds[kind].is_free
        card = cards.deck.first_of(kind, cards.held(state, seat))  # the oldest
        self._landing.use_up(chain, card)
        chain.emit(events.CardActs(seat, card, PLAY, move.piece))
        if not is_free:
            self._count(state, move)
        self._set_off(chain, card, seat, seat, move)
        if state.step == "free cards":
            self._turns.then(chain, "after_last_move")
        else:
            self._turns.then(chain, "after_free_card" if is_free else "after_move")

    def play_in_answer(self, chain: RaceChain, seat: Seat, card: Card) -> None:
        self._landing.use_up(chain, card)
        chain.emit(events.CardActs(seat, card, REACT))

    def take_offer(self, chain: RaceChain, move: Swim | Aim) -> None:
        state = chain.public
        seat, card = state.seat, self._card_moves.handed_over(state)
        assert card is not None
        if state.step == "second move":
            self._count(state, move)
            self._set_off(chain, card, seat, OPPONENT[seat], move)
            self._turns.then(chain, "after_last_move")
        else:
            self._landing.use_up(chain, card)
            chain.emit(events.CardActs(OPPONENT[seat], card, RIVAL_TURN))
            self._set_off(chain, card, OPPONENT[seat], seat, move)
            self._turns.then(chain, "offer_cards")

    def _count(self, state: Race, move: Swim | Play | Aim) -> None:
        """As one of the turn's moves."""
        if isinstance(move, Swim) and self._teams.owner[move.piece] == state.seat:
            if not state.moved:
                state.leave_trail(state.seat, ())
            state.moved += (move.piece,)
        else:
            state.numbers[EXTRA_MOVES] -= 1

    def _set_off(
        self, chain: RaceChain, card: Card, holder: Seat, chooser: Seat, move: Swim | Play | Aim
    ) -> None:
        cause = self._card_moves.cause(card, holder, chooser, move.piece)
        path = move.path if isinstance(move, Swim) else ()
        price = self._cards.of[card].price
        cost = price and price.program
        if not (cost or self.reactions):
            self._use(chain, card, cause, move.piece, path, is_legal=True)
            return
        chain.public.declared = Declared(card, move.piece, path)
        if cost:
            self._runner.run(chain, cost, cause)
        if self.reactions:
            self.reactions.offer(chain, [OPPONENT[holder]] if holder == chooser else [])
        self._runner.then(chain, _USE_CARD, cause)

    def _use_declared(self, chain: RaceChain, cause: Cause) -> None:
        declared, chain.public.declared = chain.public.declared, None
        if declared and not (self.reactions and self.reactions.was_cancelled(chain.public)):
            self._use(chain, declared.card, cause, declared.piece, declared.path, is_legal=False)

    def _use(
        self,
        chain: RaceChain,
        card: Card,
        cause: Cause,
        piece: Piece | None,
        path: Path,
        is_legal: bool,
    ) -> None:
        """Unless what the move has said still `is_legal`, the effects look at it again."""
        use = self._cards.use_of(self._cards.kind_of[card])
        if self._cards.of[card].lasting:
            self._landing.begin_lasting(chain.public, card, Piece(cause.me))
        if is_legal and use.is_whole and (path or (use.aims and piece is not None)):
            use.program.lines[0].act(chain, cause, piece, use.first.amount or 1, path or None)
        else:
            answers = (piece if use.aims else None, path_number(path) if path else None)
            chain.answers = tuple(answer for answer in answers if answer is not None)
            self._runner.run(chain, use.program, cause)

    def decline(self, chain: RaceChain) -> None:
        state = chain.public
        if not state.is_handed_over:
            passed = events.Pass if state.step == "move" else events.Keep
            chain.emit(passed(state.seat))
            self._turns.end_turn(chain)
            return
        card = self._card_moves.handed_over(state)
        assert card is not None
        if state.step == "second move":
            chain.emit(events.Decline(OPPONENT[state.seat], card))
            self._turns.forfeit_second_move(state)
            self._turns.after_last_move(chain)
        else:
            self._landing.use_up(chain, card)
            chain.emit(events.Decline(state.seat, card))
            self._turns.offer_cards(chain)
