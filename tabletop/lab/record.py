"""Watching one game, and noting all that the figures are made of."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tabletop.core.brain import AnyBrain
from tabletop.core.events import Event, silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import AnyRules, Outcome

Space = tuple[int, int]

_CLEAR_LEAD = 0.1  # of a side's fair chance to win
_READINGS_AT_ONE_PACE = 16  # a long game's lead is read less and less often
_PROBE_EVERY = 23  # turns; a prime, so that every seat's turns are probed
_MOVES_PROBED = 8
_SAME_CHANCE = 1e-4


def _counts() -> defaultdict[Any, int]:
    return defaultdict(int)


@dataclass(slots=True)
class Record:
    number: int
    first_mover: Seat = 0
    outcome: Outcome | None = None
    shares: Sequence[float] = ()  # of the win, per seat
    moves: list[Any] = field(default_factory=list)
    turns: int = 0
    turns_played: int = 0  # leaves out lost turns, which hold no decision
    forced_turns: int = 0
    probed_turns: int = 0
    pointless_turns: int = 0
    lead_changes: int = 0
    early_leader: Seat | None = None  # a third of the way through
    events: defaultdict[str, int] = field(default_factory=_counts)
    visits: defaultdict[Space, int] = field(default_factory=_counts)
    drawn: defaultdict[Card, int] = field(default_factory=_counts)
    played: defaultdict[Card, int] = field(default_factory=_counts)
    # Only a card's first holder got it by pure luck; later ones may have won it.
    first_holders: dict[Card, Seat] = field(default_factory=dict)


class Recorder:
    def __init__(
        self, number: int, rules: AnyRules, brain: AnyBrain, public: Any, hidden: Hidden
    ) -> None:
        self._record = Record(number)
        self._rules, self._brain, self._public, self._hidden = rules, brain, public, hidden
        self._captains = list(
            {rules.side(seat): seat for seat in range(rules.setup.seats)}.values()
        )
        self._hands: list[list[Card]] = [[] for _ in hidden.hands]
        self._turn: int | None = None
        self._had_choice = False
        self._may_be_pointless = False
        self._leaders: list[tuple[int, Seat | None]] = []  # by turn
        self._next_reading = 1 + number % len(self._captains)
        self._note_draws()

    def make(self, seat: Seat, moves: Sequence[Any], move: Any) -> None:
        turn = self._rules.turns(self._public)
        if turn != self._turn:
            self._end_turn()
            self._begin_turn(turn)
        if len(moves) > 1:
            self._had_choice = True
            if self._may_be_pointless:
                self._may_be_pointless = self._all_alike(seat, moves)
        self._record.moves.append(move)
        self._rules.apply(self._public, self._hidden, move, self._note_event)
        if self._hands != self._hidden.hands:
            self._note_draws()

    def finish(self) -> Record:
        self._end_turn()
        record, rules = self._record, self._rules
        record.first_mover = rules.first_mover(self._public)
        record.turns = rules.turns(self._public)
        record.outcome = rules.outcome(self._public)
        winners = record.outcome.winners if record.outcome else ()
        sides = len({rules.side(seat) for seat in winners})
        record.shares = [1 / sides if seat in winners else 0 for seat in range(rules.setup.seats)]
        for turn, leader in self._leaders:
            if 3 * turn <= record.turns:
                record.early_leader = leader
        return record

    def _note_event(self, event: Event) -> None:
        record, kind, seat = self._record, event.kind, event.seat
        record.events[kind] += 1
        if (space := getattr(event, "at", None)) is not None:
            record.visits[space[0], space[1]] += 1
        if kind == "play" and (card := getattr(event, "card", None)) is not None:
            record.played[card] += 1
            if card in self._hands[seat]:  # it may be shuffled back and drawn in this same move
                self._hands[seat].remove(card)
        elif kind == "take" and (card := getattr(event, "card", None)) is not None:
            self._note_draw(seat, card)

    def _note_draws(self) -> None:
        for seat, hand in enumerate(self._hidden.hands):
            before = self._hands[seat]
            if hand != before:
                for card in hand:
                    if card not in before:
                        self._note_draw(seat, card)
                self._hands[seat] = hand[:]

    def _note_draw(self, seat: Seat, card: Card) -> None:
        if card not in self._record.first_holders:
            self._record.first_holders[card] = seat
        self._record.drawn[card] += 1

    def _begin_turn(self, turn: int) -> None:
        self._turn = turn
        self._had_choice = False
        self._may_be_pointless = (turn + self._record.number) % _PROBE_EVERY == 0
        self._record.probed_turns += self._may_be_pointless
        if turn >= self._next_reading:
            self._read_lead(turn)

    def _end_turn(self) -> None:
        if self._turn is not None:
            self._record.turns_played += 1
            self._record.forced_turns += not self._had_choice
            self._record.pointless_turns += self._had_choice and self._may_be_pointless

    def _read_lead(self, turn: int) -> None:
        chances = self._brain.evaluate(self._public, self._hidden)
        best, second, *_ = sorted(self._captains, key=chances.__getitem__, reverse=True)
        leader = self._leaders[-1][1] if self._leaders else None
        rival = second if leader is None else leader
        if chances[best] - chances[rival] > _CLEAR_LEAD / len(self._captains):
            self._record.lead_changes += leader is not None
            leader = best
        self._leaders.append((turn, leader))
        rounds = 1 << len(self._leaders) // _READINGS_AT_ONE_PACE
        self._next_reading = turn + rounds * len(self._captains)

    def _all_alike(self, seat: Seat, moves: Sequence[Any]) -> bool:
        first, *others = moves[:: -(-len(moves) // _MOVES_PROBED)]
        chance = self._chance_after(seat, first)
        return all(abs(self._chance_after(seat, move) - chance) < _SAME_CHANCE for move in others)

    def _chance_after(self, seat: Seat, move: Any) -> float:
        public, hidden = self._public.copy(), self._hidden.copy()
        self._rules.apply(public, hidden, move, silent)
        if outcome := self._rules.outcome(public):
            return float(seat in outcome.winners)
        return self._brain.evaluate(public, hidden)[seat]
