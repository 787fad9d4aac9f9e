"""How a turn goes on to its next decision, and how it passes to the next seat."""

from msgspec import structs

from tabletop.core.effects.programs import Choose
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Emit
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.rules import endings, events
from tabletop.games.puzzle_species.rules.actions import AWAIT_DISCARDS
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    DISCARDS,
    DRAW_SIZE,
    HANDS,
    NO_COMBO,
    Discard,
    Draw,
    EndTurn,
    Kinds,
    PuzzleState,
)
from tabletop.language.hosting.course import is_cut_short, plays_again
from tabletop.language.hosting.runner import step_frame

# Steps of the rules.
GO_ON, _PASS_ON, _BEGUN = "go_on", "pass_on", "begun"


class Turns:
    def __init__(self, rules: CompiledRules) -> None:
        self._rules, self._deck, self._fights = rules, rules.deck, rules.fights
        self._giants, self._next, self._is_plain = rules.giants, rules.order.next, rules.is_plain
        self._turn_events = [events.Turn(seat) for seat in rules.order.seats]
        self._draw_events = [events.Draw(seat, DRAW_SIZE) for seat in rules.order.seats]
        self._draw = rules.handling.draw_together
        rules.steps |= {
            GO_ON: lambda chain, cause: self.go_on(chain.public, chain.rng, chain.emit),
            AWAIT_DISCARDS: _await_discards,
            _PASS_ON: self._pass_on,
            _BEGUN: self._begun,
        }

    def draw(self, public: PuzzleState, rng: Rng, move: Draw, emit: Emit) -> None:
        seat = public.seat
        drawn = self._draw(public, rng, DECK, HANDS + seat, DRAW_SIZE)
        emit(self._draw_events[seat] if drawn == DRAW_SIZE else events.Draw(seat, drawn))
        if not public.places[DECK]:
            endings.deck_ran_out(self._rules, public, emit)
        if public.goes_on:
            _act_afresh(public)
        elif not public.result:
            self._end_turn(public, rng, emit)

    def choose(self, public: PuzzleState, rng: Rng, move: Choose, emit: Emit) -> None:
        chain = PuzzleChain(self._rules, public, rng, emit)
        self._rules.runner.choose(chain, move)
        self._rules.runner.settle(chain)

    def stop(self, public: PuzzleState, rng: Rng, move: EndTurn, emit: Emit) -> None:
        if not public.played:
            emit(events.Pass(public.seat))
        self._end_turn(public, rng, emit)

    def discard(self, public: PuzzleState, rng: Rng, move: Discard, emit: Emit) -> None:
        if public.owed:
            seat, count = public.owed[0]
            public.owed = ((seat, count - 1),) * (count > 1) + public.owed[1:]
        else:
            seat = public.seat
            public.to_discard -= 1
        card = self._deck.pull(move.kind, public.held_by(seat))
        self._rules.handling.put(public, rng, card, DISCARDS)
        emit(events.Discard(seat, card))
        if public.stack:
            self._rules.runner.settle(PuzzleChain(self._rules, public, rng, emit))
        else:
            self.go_on(public, rng, emit)

    def go_on(self, public: PuzzleState, rng: Rng, emit: Emit, kinds: Kinds = ()) -> None:
        """Skips the steps that leave nothing to decide. `kinds` are the attacker's, if known."""
        public.fight, seat = None, public.seat
        if public.to_discard and _can_discard(public):
            return
        if not self._is_plain:
            self._rules.recount(public)
            if is_cut_short(public):
                self._end_turn(public, rng, emit)
                return
        if number := public.attacker:
            kinds = kinds or self._deck.kinds_of(public.own(number))
            power = self._fights.power(public, kinds, number)
            if self._fights.can_win(public, kinds, number, power):
                return
            public.attacker = NO_COMBO
            emit(events.NoTarget(seat, power))
        has_more = self._giants and public.places[HANDS + seat]
        if public.goes_on:
            _act_afresh(public)
        elif not has_more or public.played == public.numbers[seat]:
            self._end_turn(public, rng, emit)

    def _end_turn(self, public: PuzzleState, rng: Rng, emit: Emit) -> None:
        rules, seat = self._rules, public.seat
        if not self._is_plain:
            chain, public.attacker = PuzzleChain(rules, public, rng, emit), NO_COMBO
            rules.course.close_turn(chain)
            rules.runner.then(chain, _PASS_ON, Cause(seat, seat))
            return
        public.numbers[seat] = public.next_order
        if public.played or public.next_order:
            public.played, public.finished_one, public.next_order = 0, False, 0
        if public.turn == public.last_turn:
            endings.end_game(rules, public, seat, events.DECK_EMPTY, emit)
            return
        public.seat = seat = self._next[seat]
        public.turn += 1
        if public.marks:
            self._wear_off(public)
        emit(self._turn_events[seat])

    def _pass_on(self, chain: PuzzleChain, cause: Cause) -> None:
        """An extra turn uses up nobody's last turn, and a missed one uses up its player's."""
        s, course = chain.public, self._rules.course
        _act_afresh(s)
        s.numbers[s.seat], s.next_order = s.next_order, 0
        if plays_again(s):
            _put_off(s, 1)
        while s.last_turn is None or s.turn < s.last_turn:
            if course.move_on(chain):
                s.turn += 1
                self._wear_off(s)
                chain.emit(self._turn_events[s.seat])
                self.begin(chain)
                return
            _put_off(s, -1)
        endings.end_game(self._rules, s, s.seat, events.DECK_EMPTY, chain.emit)

    def begin(self, chain: PuzzleChain) -> None:
        """In content that is not plain."""
        seat = chain.public.seat
        self._rules.course.open_turn(chain)
        self._rules.lasting.set_off(chain, seat)
        self._rules.runner.then(chain, _BEGUN, Cause(seat, seat))

    def _begun(self, chain: PuzzleChain, cause: Cause) -> None:
        if is_cut_short(chain.public):
            self._end_turn(chain.public, chain.rng, chain.emit)

    def _wear_off(self, s: PuzzleState) -> None:
        if ended := [it for it in s.marks if it.until is not None and it.until <= s.turn]:
            s.marks = tuple([mark for mark in s.marks if mark not in ended])
            self._fights.restate(s, [mark.combo for mark in ended])


def _act_afresh(s: PuzzleState) -> None:
    """The seat may play or draw, as at the start of a turn with no order."""
    s.played, s.finished_one, s.goes_on, s.numbers[s.seat] = 0, False, False, 0


def _put_off(s: PuzzleState, turns: int) -> None:
    """The end of the game, and of each lasting change."""
    if s.last_turn is not None:
        s.last_turn += turns
    s.marks = tuple(
        [it if it.until is None else structs.replace(it, until=it.until + turns) for it in s.marks]
    )


def _can_discard(public: PuzzleState) -> bool:
    """Whether anyone still has to. An empty hand owes nothing."""
    public.owed = tuple(debt for debt in public.owed if public.hands[debt[0]])
    if not public.hands[public.seat]:
        public.to_discard = 0
    return bool(public.owed or public.to_discard)


def _await_discards(chain: PuzzleChain, cause: Cause) -> None:
    if _can_discard(chain.public):
        chain.public.stack = (step_frame(AWAIT_DISCARDS, cause),)
