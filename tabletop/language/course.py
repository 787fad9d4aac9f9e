"""The course of a game: rounds, phases and turns, from one decision to the next."""

from collections.abc import Callable

from tabletop.core.events import Emit
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.language.building import THING
from tabletop.language.compiler.machine import Machine, PhaseCode
from tabletop.language.results import Results
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.runtime.triggers import push
from tabletop.language.sealed import as_it_stands
from tabletop.language.tree import Script
from tabletop.model import events
from tabletop.model.inventory import NONE, Resets
from tabletop.model.limits import MAX_WORK, STEP_WORK
from tabletop.model.moving import reveal
from tabletop.model.state import ANSWER, DECLINE, Move, Result, Stage, State

StageMethod = Callable[[State, Rng, Emit | None], bool | None]  # true if a player is then to decide


class Course:
    """Each stage is a method, which names the next stage and may put steps on the stack."""

    def __init__(self, script: Script, seats: int) -> None:
        self.script, self.machine = script, Machine(script, seats)
        self.parts, self.results = self.machine.parts, Results(self.machine)
        flow = self._flow = self.machine.flow
        self._work, self._counting, self._triggers = flow.work, flow.counting, flow.triggers
        self._phases, self._actions = self.machine.phases, self.machine.actions
        self._segments, self._laid_out = self.machine.segments, self.parts.laid_out(0)
        decks = {kind.deck for kind in script.inventory.kinds}
        self._decks = [at for at, it in enumerate(self.parts.places) if it.family.name in decks]
        self._may_end, self._all_seats = self.results.tests["turn"], (1 << seats) - 1
        self._ends, self._seats = self.results.ends, seats
        self._goes_on = [not action.entry.ends_turn for action in script.actions]
        self._has_secrets = any(seers != self.parts.everyone for seers in self.parts.seers)
        self._mark_ends = self.machine.mark_ends()
        resets, triggers = self._counting.resets.keys(), self._triggers.in_use
        self._turn_resets: list[Resets] = [when for when in resets if when in ("turn", "own turn")]
        self._turn_starts_things, self._turn_ends_things = (
            "turn_start" in triggers,
            "turn_end" in triggers,
        )
        # With no phases, a round is only a count, and the stages between two of them are left out.
        self._is_one_phase = not (
            script.phases[0].name
            or script.before_round
            or resets & {"round", "phase"}
            or triggers & {"round_start", "round_end"}
            or any(ending.after in ("phase", "round") for ending in script.endings)
            or any(it.op == "round" for ending in script.endings for it in ending.when.parts())
        )
        self._stages: dict[Stage, StageMethod] = {
            "begin": self._begin,
            "round": self._round,
            "phase": self._phase,
            "start": self._start,
            "first": self._first,
            "turns": self._turns,
            "act": self._act,
            "acted": self._acted,
            "unseal": self._unseal,
            "turn over": self._turn_over,
            "next": self._next,
            "phase over": self._phase_over,
            "repeat": self._repeat,
            "round over": self._round_over,
            "rest": self._rest,
        }

    def dealt(self, rng: Rng, first: int | None = None, emit: Emit | None = None) -> State:
        """A new game, at its first decision."""
        s = self._laid_out.copy()
        s.seat = s.first = s.last = rng.below(self._seats) if first is None else first
        self._flow.moving.shuffle(s, rng, None, Seat(s.seat), self._decks)
        if self.machine.setup:
            push(s, self.machine.setup, (s.seat,))
        self.resume(s, rng, emit)
        return s

    def to_act(self, s: State) -> int:
        return s.question.seat if s.question else s.seat

    def moves(self, s: State) -> list[Move]:
        """Do not change the list."""
        if s.legal is None:
            self._work.left = MAX_WORK
            s.legal = self._answers(s) if s.question else self.moves_of(s, s.seat)
        return s.legal

    def moves_of(self, s: State, seat: int) -> list[Move]:
        """What a seat could do if it were its turn."""
        if s.result or s.phase >= len(self._phases):
            return []
        try:
            return self._phases[s.phase].moves(s, seat)
        except TroubleError:  # only in a sample or a view: in play, `apply` has stopped the game
            return []

    @staticmethod
    def _answers(s: State) -> list[Move]:
        assert s.question is not None
        return [
            *((ANSWER, option) for option in s.question.options),
            *[DECLINE] * s.question.may_decline,
        ]

    def resume(self, s: State, rng: Rng, emit: Emit | None = None) -> None:
        """Goes on from the state's stage, as far as the next decision."""
        self.apply(s, rng, None, emit)

    def apply(self, s: State, rng: Rng, move: Move | None, emit: Emit | None) -> None:
        self._work.left, s.legal = MAX_WORK, None
        s.actor = s.question.seat if s.question else s.seat
        stages = self._stages
        try:
            if move is None:
                pass
            elif s.question:
                self.machine.answer(s, emit, None if move == DECLINE else move[1])
            elif self._phases[s.phase].together:
                s.sealed, s.stage = (*s.sealed, (s.seat, move)), "next"
                if emit:
                    emit(events.Sealed(Seat(s.seat)))
            else:
                number: int = move[0]  # type: ignore[assignment]
                s.stage, s.goes_on = "acted", self._goes_on[number]
                s.taken += (number,)
                if emit and s.carried is None:  # the lab has the move itself, and this is dear
                    self._tell_of(s, emit, move)
                self._actions[number](s, rng, emit, s.seat, *move[1:])
            while not (s.question or s.result):
                if s.stack:
                    self._work.do(STEP_WORK)
                    frame, s.stack = s.stack[-1], s.stack[:-1]
                    self._segments[frame.at](s, rng, emit, *frame.values)
                elif stages[s.stage](s, rng, emit):
                    return
        except TroubleError as error:
            s.result = Result((), (0,) * self._seats, error.trouble, s.seat)
            s.stack, s.question, s.sealed, s.stage = (), None, (), "over"

    def _tell_of(self, s: State, emit: Emit, move: Move) -> None:
        number: int = move[0]  # type: ignore[assignment]
        answers = zip(self.script.actions[number].picks, move[1:], strict=True)
        told = [
            self.machine.told(s, it) if pick.among.sort is THING else it for pick, it in answers
        ]
        emit(events.Acted(Seat(s.seat), number, tuple(told)))

    def _everyone_in(self, s: State) -> int:
        return self._all_seats - sum([1 << seat for seat in s.out]) if s.out else self._all_seats

    def _begin(self, s: State, rng: Rng, emit: Emit | None) -> None:
        if (
            self.script.first
            and (first := self.machine.reading(self.script.first)(s, rng, s.seat)) != NONE
        ):
            s.seat = s.first = s.last = first
        s.stage = "round"

    def _round(self, s: State, rng: Rng, emit: Emit | None) -> None:
        s.round, s.phase, s.stage, s.cut = s.round + 1, 0, "phase", ""
        self._counting.reset(s, "round")
        if emit and self.script.phases[0].name:
            emit(events.RoundBegan(Seat(s.seat), s.round))
        self._triggers.timed(s, "round_start", None)
        if self.machine.before_round:
            push(s, self.machine.before_round, (s.seat,))

    def _phase(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._work.do(STEP_WORK)
        if s.phase == len(self._phases) or s.cut == "round":
            s.stage = "round over"
        elif (when := self._phases[s.phase].when) and not when(s, rng, s.seat):
            s.phase += 1
        else:
            s.stage = "start"

    def _start(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._work.do(STEP_WORK)
        s.stage, s.cut = "first", ""
        self._counting.reset(s, "phase")
        if emit and self.script.phases[s.phase].name:
            emit(events.PhaseBegan(Seat(s.seat), s.phase))
        self._name_the_next(s)
        if start := self._phases[s.phase].start:
            push(s, start, (s.seat,))

    def _name_the_next(self, s: State) -> None:
        if s.next != NONE:
            s.seat, s.next = s.next, NONE

    def _first(self, s: State, rng: Rng, emit: Emit | None) -> None:
        phase = self._phases[s.phase]
        self._name_the_next(s)
        if phase.first and (first := phase.first(s, rng, s.seat)) != NONE:
            s.seat = first
        s.waiting, s.again = self._everyone_in(s) if phase.has_turns else 0, 0
        s.stage = "turns"
        if not s.turn:
            s.first = s.seat

    def _turns(self, s: State, rng: Rng, emit: Emit | None) -> bool:
        phase = self._phases[s.phase]
        if not (s.waiting or s.again or s.cut) and self._is_one_phase and not s.out:
            s.round, s.waiting = s.round + 1, self._all_seats
        elif (not (s.waiting or s.again) or s.cut or phase.until) and not self._another_turn(
            s, rng, phase
        ):
            return False
        may_end, seat = self._may_end, s.seat
        if (s.out or (may_end and may_end(s, rng))) and self._ends(s, rng, "turn"):
            return False
        if s.again:
            s.again -= 1
        elif phase.is_once_each and not s.waiting >> seat & 1:  # after a reverse
            s.seat = (seat + s.direction) % self._seats
            return False
        elif seat in s.out or seat in s.skips:
            return self._miss(s, emit)
        s.waiting &= ~(1 << seat)
        s.turn += 1
        s.taken, s.last, s.stage = (), seat, "act"
        if s.timers:
            self._counting.tick(s)
        for when in self._turn_resets:
            self._counting.reset(s, when)
        if self._turn_starts_things:
            self._triggers.timed(s, "turn_start", s.seat)
        if phase.before_turn:
            push(s, phase.before_turn, (s.seat,))
        return not s.stack and self._offer(s, rng, emit, phase)

    def _another_turn(self, s: State, rng: Rng, phase: PhaseCode) -> bool:
        if s.sealed:
            s.stage = "turns" if s.waiting else "unseal"
            return bool(s.waiting)
        everyone = self._everyone_in(s)
        if self._is_one_phase and everyone and not s.cut:
            s.round, s.waiting = s.round + 1, everyone
        elif phase.until and everyone and not s.cut and not phase.until(s, rng, s.last):
            s.waiting = s.waiting or everyone
        else:
            s.stage = "phase over"
        return s.stage == "turns"

    def _miss(self, s: State, emit: Emit | None) -> bool:
        self._work.do(STEP_WORK)
        if s.seat in s.skips:
            at = s.skips.index(s.seat)
            s.skips = s.skips[:at] + s.skips[at + 1 :]
            if emit and s.seat not in s.out:
                emit(events.Skipped(Seat(s.seat)))
        s.waiting &= ~(1 << s.seat)
        s.seat = (s.seat + s.direction) % self._seats
        return False

    def _act(self, s: State, rng: Rng, emit: Emit | None) -> bool:
        if s.seat in s.out:
            s.stage = "turn over"
            return False
        return not self._ends(s, rng, "action") and self._offer(s, rng, emit, self._phases[s.phase])

    def _offer(self, s: State, rng: Rng, emit: Emit | None, phase: PhaseCode) -> bool:
        if legal := phase.moves(s, s.seat):
            s.legal = legal
            return True
        self._work.do(STEP_WORK)
        if self._has_secrets:  # that a seat cannot move tells of its hand
            reveal(rng)
        s.stage = "turn over"
        if not s.taken and self.script.phases[s.phase].actions:
            if not phase.if_stuck:
                raise TroubleError("stuck")
            if emit:
                emit(events.Stuck(Seat(s.seat)))
            s.stage, s.goes_on = "acted" if not phase.together else "turn over", False
            push(s, phase.if_stuck, (s.seat,))
        return False

    def _acted(self, s: State, rng: Rng, emit: Emit | None) -> bool:
        if self._mark_ends:
            self._counting.end_marks(s, rng, emit, self._mark_ends)
        if s.goes_on:
            s.stage = "act"
            return False
        has_steps = self._turn_ends_things or self._phases[s.phase].after_turn
        return self._turn_over(s, rng, emit) if has_steps else self._next(s, rng, emit)

    def _unseal(self, s: State, rng: Rng, emit: Emit | None) -> None:
        """In the order of their choosing. Then everyone's turn ends."""
        if not s.sealed:
            s.stage = "next"
            for seat in reversed(range(self._seats)) if self._turn_ends_things else ():
                self._triggers.timed(s, "turn_end", seat)
            return
        (s.seat, chosen), s.sealed = s.sealed[0], s.sealed[1:]
        reveal(rng)
        if (
            chosen != DECLINE
            and s.seat not in s.out
            and (move := as_it_stands(self.machine, s, chosen))
        ):
            if emit:
                self._tell_of(s, emit, move)
            self._actions[move[0]](s, rng, emit, s.seat, *move[1:])  # type: ignore[index]

    def _turn_over(self, s: State, rng: Rng, emit: Emit | None) -> bool:
        s.stage = "next"
        if self._turn_ends_things:
            self._triggers.timed(s, "turn_end", s.seat)
        if after_turn := self._phases[s.phase].after_turn:
            push(s, after_turn, (s.seat,))
        return not s.stack and self._next(s, rng, emit)

    def _next(self, s: State, rng: Rng, emit: Emit | None) -> bool:
        if self._mark_ends:
            self._counting.end_marks(s, rng, emit, self._mark_ends)
        if s.timers and not s.sealed:
            self._counting.wear_off(s, emit)
        if s.again and (s.seat in s.out or self._phases[s.phase].together):
            s.again = 0
        if s.next != NONE and not (s.again or s.sealed):
            s.waiting |= s.waiting and 1 << s.next
            self._name_the_next(s)
        elif not s.again:
            s.seat = (s.seat + s.direction) % self._seats
        s.stage = "turns"
        return self._turns(s, rng, emit)

    def _phase_over(self, s: State, rng: Rng, emit: Emit | None) -> None:
        s.stage, s.again = "repeat", 0
        if end := self._phases[s.phase].end:
            push(s, end, (s.last,))

    def _repeat(self, s: State, rng: Rng, emit: Emit | None) -> None:
        self._name_the_next(s)
        if self._ends(s, rng, "phase"):
            return
        repeat_until = self._phases[s.phase].repeat_until
        if repeat_until and not s.cut and not repeat_until(s, rng, s.seat):
            s.stage = "start"
        else:
            s.phase, s.stage = s.phase + 1, "phase"

    def _round_over(self, s: State, rng: Rng, emit: Emit | None) -> None:
        s.stage, s.phase = "rest", len(self._phases) - 1
        self._triggers.timed(s, "round_end", None)

    def _rest(self, s: State, rng: Rng, emit: Emit | None) -> None:
        if not (self._ends(s, rng, "round") or self._ends(s, rng, "phase")):
            s.stage = "round"
