"""The course of a turn."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import silent
from tabletop.core.ids import Seat
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.chain import Equipped, RaceChain
from tabletop.games.real_one.rules.current import WARNING_TURNS, Current
from tabletop.games.real_one.rules.landing import Landing
from tabletop.games.real_one.rules.moves import Moves
from tabletop.games.real_one.rules.state import (
    CALM_TURNS,
    EXTRA_MOVES,
    LEADER_STALLS,
    OPPONENT,
    SEATS,
    STALLS,
    Race,
)
from tabletop.games.real_one.rules.threats import Threats
from tabletop.games.real_one.rules.uses import LAND, SECOND_MOVE, TURN_START
from tabletop.language.hosting.runner import Step


class Turns:
    def __init__(
        self, rules: Equipped, moves: Moves, threats: Threats, landing: Landing, current: Current
    ) -> None:
        self.moves, self.threats, self.landing, self.current = moves, threats, landing, current
        self.teams, self.cards, self.values = rules.teams, rules.cards, rules.values
        self.runner, self.card_moves, self._rules = rules.runner, moves.card_moves, rules
        self._is_plain = rules.is_plain
        self._causes = [Cause(seat, self.teams.leaders[seat]) for seat in SEATS]
        gains_moves = any(it.do == "extra_move" for it in self.runner.effects())
        self._can_gain_moves = gains_moves or not rules.is_plain
        triggers = {program.trigger for program in self.runner.programs}
        self._just_starts = rules.is_plain and TURN_START not in triggers
        ice = self.teams.ice
        self._ice = [slice(ice + own[0], ice + own[-1] + 1) for own in self.teams.pieces]  # by seat

    def steps(self) -> dict[str, Step]:
        """What the rules go on with after an effect's question. Saves hold these names."""
        return {
            LAND: self.landing.land,
            TURN_START: lambda chain, _: self.landing.set_off_turn_start(chain),
            "start_turn": lambda chain, _: self._after_opening(chain),
            "offer_cards": lambda chain, _: self.offer_cards(chain),
            "after_move": lambda chain, _: self.after_move(chain),
            "after_free_card": lambda chain, _: self._go_on(chain),
            "after_last_move": lambda chain, _: self.after_last_move(chain),
            "close_turn": lambda chain, _: self._close_turn(chain),
            "pass_turn": lambda chain, _: self._pass_turn(chain),
        }

    def then(self, chain: RaceChain, step: str) -> None:
        self.runner.then(chain, step, self._causes[chain.public.seat])

    def go_on_setting_up(self, chain: RaceChain) -> None:
        """With the seat that has pieces left to place, or else with the first turn."""
        state, teams = chain.public, self.teams
        if teams.unplaced(state, state.seat):
            return
        if teams.unplaced(state, OPPONENT[state.seat]):
            state.seat = OPPONENT[state.seat]
        else:
            self.begin_turn(chain, self.landing.first_to_move(self.landing.opener(state)))

    def begin_turn(self, chain: RaceChain, seat: Seat, opens: bool = True) -> None:
        """Unless it `opens`, what a designer has happen as a turn begins has happened."""
        state = chain.public
        state.step, state.seat = "move", seat
        state.turn += 1
        state.moved = state.advanced = state.fresh = ()
        state.numbers[EXTRA_MOVES] = 0
        if self._just_starts or not opens:
            self._start_turn(chain)
            return
        state.stage = "start"
        if not self._is_plain:
            self._rules.course.open_turn(chain)
        self.then(chain, TURN_START)
        self.then(chain, "start_turn")

    def _after_opening(self, chain: RaceChain) -> None:
        chain.public.stage = "act"
        self._start_turn(chain)

    def _start_turn(self, chain: RaceChain) -> None:
        state, cards = chain.public, self.cards
        seat = state.seat
        if state.cut:
            return
        if state.places[cards.setbacks[seat]]:
            card = cards.first(cards.waiting(state, seat), SECOND_MOVE, state.fresh)
            if card is not None:
                self.landing.handling.put(state, chain.rng, card, cards.acting_place)
        if state.places[cards.setbacks[OPPONENT[seat]]]:
            self.offer_cards(chain)
        if (emit := chain.emit) is not silent:
            if self.moves.has_waited(state):
                is_the_leader = self.moves.is_leader_stalled(state)
                if is_the_leader or self.moves.is_stalled(state):
                    emit(events.Stall(seat, is_the_leader))
            is_rising = self.current.period - state.numbers[CALM_TURNS] == WARNING_TURNS
            if is_rising and self.current.target(state) is not None:
                emit(events.CurrentRises(seat))
            if self.threats.is_exposed(state, self.teams.leaders[seat]):
                emit(events.Threat(seat))

    def offer_cards(self, chain: RaceChain) -> None:
        """Those that the opponent drew, and that act as this seat's turn begins."""
        state = chain.public
        state.step = "move"
        while not state.cut and (card := self.card_moves.handed_over(state)) is not None:
            if self.card_moves.has_offers(state, card):
                state.step = "offer"
                action = self.cards.use_of(self.cards.kind_of[card]).first.do
                chain.emit(events.Handover(state.seat, action, card))
                return
            self.landing.use_up(chain, card)
            chain.emit(events.Decline(state.seat, card))

    def after_move(self, chain: RaceChain) -> None:
        state, acting = chain.public, self.cards.acting(chain.public)
        if acting is None or state.moves_left <= 0 or state.cut:
            self._go_on(chain)
            return
        chain.emit(events.CardActs(state.seat, acting, SECOND_MOVE))
        if self.card_moves.has_offers(state, acting):
            state.step = "second move"
            chain.emit(events.Handover(OPPONENT[state.seat], "misinformation", acting))
        else:
            chain.emit(events.OneMove(state.seat))
            self.forfeit_second_move(state)
            self.after_last_move(chain)

    def forfeit_second_move(self, state: Race) -> None:
        """So that a move that is gained later is not taken for two."""
        state.numbers[EXTRA_MOVES] -= self._can_gain_moves

    def _go_on(self, chain: RaceChain) -> None:
        """After a move, or a free card, which may have changed what is left of the turn."""
        state = chain.public
        if state.moves_left > 0 and not state.cut:
            if self.moves.can_move(state) or not state.moved:
                return
            chain.emit(events.OneMove(state.seat))
        self.after_last_move(chain)

    def after_last_move(self, chain: RaceChain) -> None:
        """The turn goes on if it has gained a move."""
        state = chain.public
        if state.goes_on:
            state.goes_on = False
            state.numbers[EXTRA_MOVES] += max(1 - state.moves_left, 0)
        if state.cut:
            self.end_turn(chain)
        elif self._can_gain_moves and state.moves_left > 0 and self.moves.can_move(state):
            self._put_away_acting(chain)
            state.step = "move"
        elif state.places[self.cards.hands[state.seat]] and self.card_moves.plays(state, free=True):
            state.step = "free cards"
        else:
            self.end_turn(chain)

    def _put_away_acting(self, chain: RaceChain) -> None:
        if (card := self.cards.acting(chain.public)) is not None:
            self.landing.use_up(chain, card)

    def end_turn(self, chain: RaceChain) -> None:
        state = chain.public
        if state.places[self.cards.acting_place]:
            self._put_away_acting(chain)
        if state.numbers[CALM_TURNS] + 1 == self.current.period:
            self._surge(chain)
            self.then(chain, "pass_turn" if self._is_plain else "close_turn")
        elif self._is_plain:
            self._pass_turn(chain)
        else:
            self._close_turn(chain)

    def _surge(self, chain: RaceChain) -> None:
        state = chain.public
        if (seat := self.current.target(state)) is not None:
            leader = self.teams.leaders[seat]
            chain.emit(events.Current(seat))
            if self.teams.is_guarded(state, leader):
                self.landing.unguard(chain, leader)
            self.landing.carry(chain, leader, (self.current.landing(state, seat),), by_current=True)

    def _close_turn(self, chain: RaceChain) -> None:
        self._rules.course.close_turn(chain)
        self.then(chain, "pass_turn")

    def _pass_turn(self, chain: RaceChain) -> None:
        state, teams = chain.public, self.teams
        seat, own, numbers = state.seat, teams.pieces[state.seat], state.numbers
        numbers[STALLS + seat] = stalled = 0 if state.advanced else numbers[STALLS + seat] + 1
        waits = LEADER_STALLS + seat
        numbers[waits] = 0 if own[0] in state.advanced else numbers[waits] + 1
        if self.current.period:
            numbers[CALM_TURNS] = (numbers[CALM_TURNS] + 1) % self.current.period
        for piece in own if any(numbers[self._ice[seat]]) else ():
            if turns := numbers[teams.ice + piece]:
                numbers[teams.ice + piece] = turns - 1
                if turns == 1:
                    chain.emit(events.Thaw(seat, piece, teams.block(state, piece)))
        if state.guard_turns:
            state.guard_turns = tuple((p, n - (p not in own)) for p, n in state.guard_turns)
            for piece, turns in state.guard_turns:
                if not turns:
                    self.landing.unguard(chain, piece)
        if stalled >= self.values.stall_limit and self.moves.is_deadlocked(state):
            chain.emit(events.Deadlock(seat))
            self.landing.restart(chain, seat)
        else:
            self.begin_turn(chain, OPPONENT[seat] if self._is_plain else self._following(chain))

    def _following(self, chain: RaceChain) -> Seat:
        while not self._rules.course.move_on(chain):
            pass
        return chain.public.seat
