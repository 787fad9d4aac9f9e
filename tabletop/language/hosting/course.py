"""What the language does round a host's turns: rounds, timers, triggers, order and endings.

A host calls these only if its content is not all plain. Each may leave a question waiting, so what
follows it goes through `Runner.then`.
"""

from collections.abc import Callable

from tabletop.core.effects.vocabulary import Chain
from tabletop.core.events import Emit, Event
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.language.compiler.machine import Machine
from tabletop.language.hosting.runner import Runner
from tabletop.language.results import Results
from tabletop.language.runtime.triggers import push
from tabletop.model import events
from tabletop.model.inventory import NONE
from tabletop.model.limits import MAX_WORK
from tabletop.model.parts import Parts
from tabletop.model.state import Frame, State

_MOST_TURNS = 40  # that can begin in one move, since each is a call inside the last
Moment = Callable[[State, Rng, Emit | None], None]


def is_cut_short(s: State) -> bool:
    """Whether a step has ended the turn, or knocked its player out."""
    return bool(s.cut) or s.seat in s.out


def plays_again(s: State) -> bool:
    """Whether the next turn is an extra one, which is never among those that a player misses."""
    return s.again > 0 and s.seat not in s.out


def sides_in(parts: Parts, s: State) -> int:
    """A bit for each side that has a seat in the game."""
    return sum({1 << parts.side(it) for it in range(parts.seats) if it not in s.out})


class HostCourse:
    def __init__(self, machine: Machine, runner: Runner, results: Results) -> None:
        self._machine, self._runner, self._results = machine, runner, results
        self._parts, self._flow, self._turn = machine.parts, machine.flow, machine.phases[0]
        self._counting, self._triggers = machine.flow.counting, machine.flow.triggers
        self._round_is_due = 1 << machine.parts.sides  # in `State.waiting`, until a turn opens
        self._mark_ends = machine.mark_ends()
        self._opening = self._frames(self._end_round, self._judge_round, self._begin_round)
        self._turn_begins = self._frames(self._begin_turn)
        self._turn_ends = self._frames(self._end_turn, self._wear_off, self._judge_turn)
        self._move_ends = self._frames(self._end_marks, self._judge_move)

    def _frames(self, *moments: Moment) -> list[Frame]:
        frames = [Frame(f"course/{it.__name__.strip('_')}", ()) for it in moments]
        for frame, moment in zip(frames, moments, strict=True):
            self._machine.segments[frame.at], self._machine.holds_things[frame.at] = moment, ()
        return frames

    def set_up(self, chain: Chain) -> None:
        if setup := self._machine.setup:
            self._runner.go_through(chain, Frame(setup, (chain.public.seat,)))

    def open_turn(self, chain: Chain) -> None:
        """Once `seat` and `turn` are set. A round is a turn, or a missed one, for each side."""
        s: State = chain.public
        self._flow.work.do(MAX_WORK // _MOST_TURNS)
        self._count_turn(s, s.seat)
        is_new = s.waiting & self._round_is_due
        s.waiting &= ~self._round_is_due
        s.cut, s.goes_on, s.last = "", False, s.seat
        opening = self._opening if s.round else self._opening[-1:]
        self._runner.go_through(chain, *(opening if is_new else ()), *self._turn_begins)

    def close_turn(self, chain: Chain) -> None:
        self._runner.go_through(chain, *self._turn_ends)

    def close_move(self, chain: Chain) -> None:
        if self._mark_ends or chain.public.out or self._results.tests["action"]:
            self._runner.go_through(chain, *self._move_ends)

    def place_in_round(self, s: State) -> None:
        """For a written position, as if every side had taken its turns in order."""
        parts, sides = self._parts, self._parts.sides
        rounds, taken = divmod(max(s.turn, 1) - 1, sides)
        to_come = ((parts.side(s.seat) + step) % sides for step in range(1, sides - taken))
        s.round, s.waiting, s.last = rounds + 1, sum(1 << it for it in to_come), s.seat

    def move_on(self, chain: Chain, told_as: Callable[[Seat], Event] = events.Skipped) -> bool:
        """Gives the turn to the following seat. Whether that one takes it."""
        s, is_extra = chain.public, plays_again(chain.public)
        s.seat = self.following(s)
        return is_extra or not self.misses(chain, s.seat, told_as)

    def following(self, s: State) -> Seat:
        """Who has the next turn. If that is a turn of the round, `misses` says if it is taken."""
        if plays_again(s):
            s.again -= 1
            s.waiting |= 1 << self._parts.side(s.seat)
            return Seat(s.seat)
        seat, s.next, s.again = s.next, NONE, 0
        if seat != NONE:
            return Seat(seat)
        seats, side = self._parts.seats, self._parts.side
        around = ((s.seat + step * s.direction) % seats for step in range(1, seats + 1))
        return Seat(next(it for it in around if side(it) != side(s.seat)))

    def misses(
        self, chain: Chain, seat: Seat, told_as: Callable[[Seat], Event] = events.Skipped
    ) -> bool:
        """Whether the side is out, or owes a turn, which it has then paid."""
        s, side = chain.public, self._parts.side
        debtors = [it for it in s.skips if side(it) == side(seat)]
        is_in = sides_in(self._parts, s) >> side(seat) & 1
        if not is_in:  # so that the search for a taker ends, if all are out
            self._flow.work.do(1000)
        if debtors:
            at = s.skips.index(debtors[0])
            s.skips = s.skips[:at] + s.skips[at + 1 :]
            if is_in:
                chain.emit(told_as(debtors[0]))
        if (debtors or not is_in) and not chain.rules.is_plain:  # plain content counts no rounds
            self._count_turn(s, seat)
        return bool(debtors) or not is_in

    def _count_turn(self, s: State, seat: int) -> None:
        """Taken or missed. Either may be a round's first, but only one that is taken opens it."""
        if not s.waiting & ~self._round_is_due:
            s.waiting = sides_in(self._parts, s) | self._round_is_due
        s.waiting &= ~(1 << self._parts.side(seat))

    def _end_round(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._triggers.timed(s, "round_end", None)

    def _judge_round(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._results.ends(s, rng, "round")

    def _begin_round(self, s: State, rng: Rng, emit: Emit | None) -> None:
        s.round += 1
        self._counting.reset(s, "round")
        self._counting.reset(s, "phase")
        self._triggers.timed(s, "round_start", None)
        if self._machine.before_round:
            push(s, self._machine.before_round, (s.seat,))

    def _begin_turn(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._counting.tick(s)
        self._counting.reset(s, "turn")
        self._counting.reset(s, "own turn")
        self._triggers.timed(s, "turn_start", s.seat)
        if self._turn.before_turn:
            push(s, self._turn.before_turn, (s.seat,))

    def _end_turn(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._triggers.timed(s, "turn_end", s.seat)
        if self._turn.after_turn:
            push(s, self._turn.after_turn, (s.seat,))

    def _wear_off(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._end_marks(s, rng, emit)
        self._counting.wear_off(s, emit)

    def _end_marks(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._counting.end_marks(s, rng, emit, self._mark_ends)

    def _judge_turn(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._results.ends(s, rng, "phase")

    def _judge_move(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._results.ends(s, rng, "action")
