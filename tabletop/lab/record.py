"""Playing one game, and noting all that the figures are made of.

The loop in `Recorder.play` is the lab's hot path: it only collects events, and they are counted in
bulk when the game is over.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tabletop.core.brain import AnyBrain
from tabletop.core.events import Emit, Event, silent
from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import AnyRules, Outcome
from tabletop.lab.stops import Stop, result_of, stop_of

Space = tuple[int, int]
Policy = Callable[[Any, Sequence[Any], Rng], Any]  # picks among several legal moves

_CLEAR_LEAD = 0.1  # of a side's fair chance to win
_READINGS_AT_ONE_PACE = 16  # a long game's lead is read less and less often
_PROBE_EVERY = 23  # turns; a prime, so that every seat's turns are probed
_MOVES_PROBED = 8
_SAME_CHANCE = 1e-4


@dataclass(slots=True)
class Record:
    number: int
    first_mover: int = 0
    outcome: Outcome | None = None
    shares: Sequence[float] = ()  # of the win, per seat
    moves: list[Any] = field(default_factory=list)
    turns: int = 0
    turns_played: int = 0  # leaves out lost turns, which hold no decision
    forced_turns: int = 0
    probed_turns: int = 0
    pointless_turns: int = 0
    has_lead: bool = False  # whether it was read
    lead_changes: int = 0
    early_leader: Seat | None = None  # a third of the way through
    events: dict[str, int] = field(default_factory=dict)  # how many of each kind
    visits: list[Space] = field(default_factory=list)
    drawn: list[Card] = field(default_factory=list)
    played: list[Card] = field(default_factory=list)
    # Only a card's first holder got it by pure luck; later ones may have won it.
    first_holders: dict[Card, int] = field(default_factory=dict)
    # Of the rest, a game with rules in Python keeps only `stop` and `moved`.
    stop: Stop | None = None
    scores: Sequence[int] = ()
    last_leader: Seat | None = None  # at the last reading
    steps: Collection[str] = ()  # the keys of those that did something
    started_on: Sequence[int] = ()  # the spaces that held something at first
    open_spaces: Collection[int] = ()  # that a legal move could pick
    moved: list[Card] = field(default_factory=list)
    offered: list[Card] = field(default_factory=list)  # in a market or a draft
    taken: list[Card] = field(default_factory=list)  # from there
    # How many decisions had this action, or this set of them, on offer, and that one taken.
    actions: Mapping[tuple[Any, Any], int] = field(default_factory=dict)


class Follower(ABC):
    """Fills in the parts of a record that depend on how the game is written."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.events: list[Any] = []
        self.emit: Emit = self.events.append

    @abstractmethod
    def after(self, seat: int, moves: Sequence[Any]) -> None:
        """The seat has made one of these moves."""

    @abstractmethod
    def finish(self) -> None: ...

    def count_events(self) -> Collection[type[Event]]:
        counts: Counter[type[Event]] = Counter(map(type, self.events))
        self.record.events = {each.kind: times for each, times in counts.items()}
        return counts


def shares_of(rules: AnyRules, outcome: Outcome | None) -> list[float]:
    """Each seat's part of the win."""
    winners = outcome.winners if outcome else ()
    sides = len({rules.side(seat) for seat in winners})
    return [1 / sides if seat in winners else 0 for seat in range(rules.setup.seats)]


def chance_of(seat: Seat, rules: AnyRules, brain: AnyBrain, public: Any) -> float:
    if outcome := rules.outcome(public):
        return float(seat in outcome.winners)
    return brain.evaluate(public)[seat]


class Recorder:
    def __init__(
        self,
        follower: Follower,
        rules: AnyRules,
        brain: AnyBrain,
        captains: Sequence[Seat],  # one seat of each side
        public: Any,
        rng: Rng,
    ) -> None:
        self._follower, self._record = follower, follower.record
        self._rules, self._brain, self._public, self._dice = rules, brain, public, rng
        self._captains = captains
        self._leaders: list[tuple[int, Seat | None]] = []  # by turn

    def play(
        self, policies: Sequence[Policy], rng: Rng, most_turns: int | None, is_judged: bool
    ) -> Record:
        """Only in a game that `is_judged` is the lead read, and are turns probed."""
        record, rules, public, dice = self._record, self._rules, self._public, self._dice
        outcome_of, to_act, turn_of = rules.outcome, rules.to_act, rules.turns
        legal_moves, apply = rules.moves, rules.apply
        emit = self._follower.emit
        note_move, follow, number = record.moves.append, self._follower.after, record.number
        record.has_lead = is_judged and len(self._captains) > 1
        next_reading = 1 + number % len(self._captains) if record.has_lead else math.inf
        turn, turns_played, turns_with_choice = -1, 0, 0
        had_choice = may_be_pointless = False
        for _ in range(rules.move_cap):
            if outcome_of(public) is not None:
                break
            seat = to_act(public)
            moves = legal_moves(public)
            if turn != (now := turn_of(public)):
                if most_turns and now > most_turns:
                    break
                if may_be_pointless:
                    record.pointless_turns += had_choice
                turn, had_choice = now, False
                turns_played += 1
                if may_be_pointless := is_judged and (turn + number) % _PROBE_EVERY == 0:
                    record.probed_turns += 1
                if turn >= next_reading:
                    next_reading = self._read_lead(turn)
            if len(moves) == 1:
                move = moves[0]
            else:
                move = policies[seat](public, moves, rng)
                if not had_choice:
                    turns_with_choice += 1
                    had_choice = True
                if may_be_pointless:
                    may_be_pointless = self._all_alike(seat, moves)
            note_move(move)
            apply(public, dice, move, emit)
            follow(seat, moves)
        record.pointless_turns += had_choice and may_be_pointless
        record.turns_played, record.forced_turns = turns_played, turns_played - turns_with_choice
        return self._finish()

    def _finish(self) -> Record:
        record, rules = self._record, self._rules
        self._follower.finish()
        record.first_mover = rules.first_mover(self._public)
        record.turns = rules.turns(self._public)
        record.outcome = result_of(rules, self._public)
        record.stop = stop_of(rules, self._public, record.moves)
        record.shares = shares_of(rules, record.outcome)
        for turn, leader in self._leaders:
            record.last_leader = leader
            if 3 * turn <= record.turns:
                record.early_leader = leader
        return record

    def _read_lead(self, turn: int) -> int:
        """Gives the turn of the next reading."""
        chances = self._brain.evaluate(self._public)
        leaders, captains = self._leaders, self._captains
        leader = leaders[-1][1] if leaders else None
        if leader is None or chances[leader] < max(chances):
            ranked = sorted(captains, key=chances.__getitem__, reverse=True)
            rival = ranked[1] if leader is None else leader
            if chances[ranked[0]] - chances[rival] > _CLEAR_LEAD / len(captains):
                self._record.lead_changes += leader is not None
                leader = ranked[0]
        leaders.append((turn, leader))
        return turn + (len(captains) << len(leaders) // _READINGS_AT_ONE_PACE)

    def _all_alike(self, seat: Seat, moves: Sequence[Any]) -> bool:
        first, *others = moves[:: -(-len(moves) // _MOVES_PROBED)]
        chance = self._chance_after(seat, first)
        return all(abs(self._chance_after(seat, move) - chance) < _SAME_CHANCE for move in others)

    def _chance_after(self, seat: Seat, move: Any) -> float:
        public, rng = self._public.copy(), self._dice.copy()
        self._rules.apply(public, rng, move, silent)
        return chance_of(seat, self._rules, self._brain, public)
