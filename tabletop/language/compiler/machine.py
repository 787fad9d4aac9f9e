"""A whole script as functions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tabletop.core.events import Emit
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.language import building as make
from tabletop.language.compiler.expressions import Expressions
from tabletop.language.compiler.offers import Offers
from tabletop.language.compiler.source import Source, indented, nested
from tabletop.language.compiler.statements import Statements
from tabletop.language.runtime.flow import LOOK, Flow
from tabletop.language.runtime.lookups import Lookups
from tabletop.language.runtime.triggers import key_of, push, triggers_of
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Ending, Phase, Phrase, Program, Script, Steps, Variable
from tabletop.model import events
from tabletop.model.counting import MarkEnd
from tabletop.model.inventory import NONE
from tabletop.model.moving import reveal
from tabletop.model.parts import Parts
from tabletop.model.state import Move, State, Value

Reading = Callable[..., Any]  # of the state, the generator, `me` and any other variables
SETUP = "game/setup"


@dataclass(frozen=True, slots=True)
class PhaseCode:
    """Steps are named by their `Frame.at`, which is empty if there are none."""

    moves: Callable[[State, int], list[Move]]
    has_turns: bool
    together: bool
    is_once_each: bool
    when: Reading | None
    first: Reading | None
    until: Reading | None
    repeat_until: Reading | None
    start: str
    before_turn: str
    after_turn: str
    if_stuck: str
    end: str


class Machine:
    def __init__(self, script: Script, seats: int, flow: Flow | None = None) -> None:
        self.flow = flow = flow or Flow(script, Parts(script.inventory, seats))
        self.script, self.parts = script, flow.parts
        self.lookups = Lookups(self.parts)
        self._source = source = Source()
        self._expressions = Expressions(script, self.lookups, source, flow)
        self._offers = Offers(self._expressions, self.lookups, source, flow.work)
        self._statements = Statements(script, flow, self._expressions, self._offers, source)
        self._secrets = Secrets(script, None)
        self._readings: dict[tuple[Phrase, tuple[Variable, ...]], Reading] = {}
        self.setup = self._steps(SETUP, script.setup)
        self.before_round = self._steps("game/before_round", script.before_round)
        for block in script.guests:
            self._statements.segment(block.key, block.steps, block.variables)
        self.phases = [self._phase(phase) for phase in script.phases]
        self.ending_steps = [self._steps(it.reason, it.steps) for it in script.endings]
        names = [
            self._statements.function(
                it.steps, (script.me, *(pick.variable for pick in it.picks)), True
            )
            for it in script.actions
        ]
        programs = dict.fromkeys([*script.programs.values(), *script.space_programs.values()])
        guards = {program: self._program(program) for program in programs}
        space = source.run()
        self.actions: list[Callable[..., None]] = [space[name] for name in names]
        flow.playable |= {
            kind: space[name] for kind, it in script.programs.items() if (name := guards[it])
        }
        self.segments: dict[str, Callable[..., None]] = {
            at: space[it] for at, it in self._statements.segments.items()
        }
        self.holds_things, self.names = self._statements.holds_things, self._statements.names
        self.holds_secrets = self._statements.holds_secrets
        self._announce(programs)
        for at in flow.show_steps:
            self.segments |= {at: lambda *_: None, f"{at}:{LOOK}": partial(flow.look, at)}
            self.holds_things[f"{at}:{LOOK}"] = (False, True)

    def reading(self, phrase: Phrase, *variables: Variable) -> Reading:
        """Takes the state, the generator, `me` and these. Several values come as a tuple.

        The generator may be None, unless the phrase has `random` in it.
        """
        if (phrase, variables) not in self._readings:
            self._readings[phrase, variables] = self._reading(phrase, variables, False)
        return self._readings[phrase, variables]

    def mark_ends(self) -> list[MarkEnd]:
        return [
            (self.parts.slots[name][:-1], self.reading(until, holder))
            for name, (holder, until) in self.script.mark_ends.items()
        ]

    def answer(self, s: State, emit: Emit | None, answer: Value | None) -> None:
        """Puts what follows from it on the stack. None declines."""
        question, s.question = s.question, None
        assert question is not None
        frame = question.frame
        push(s, frame.at, (*frame.values, *((0, NONE) if answer is None else (1, answer))))
        if emit:
            variable = self.script.asking[frame.at].variable
            if answer is not None and variable and variable.sort is make.THING:
                answer = self.told(s, answer)
            emit(events.Answered(Seat(question.seat), frame.at, answer))

    def told(self, s: State, things: Value) -> Value:
        """As everyone sees them."""
        in_public = self.flow.moving.in_public
        return in_public(s, (things,))[0] if isinstance(things, int) else in_public(s, things)

    def _reading(
        self, phrase: Phrase, variables: Sequence[Variable] = (), reveals: bool = True
    ) -> Reading:
        for variable in variables:  # other code may have given two of them one name
            self._source.alias(variable, self._source.fresh("v"))
        with self._expressions.without_changes() as before:
            value = self._expressions.held(phrase)
        lines = [*self._revealing([phrase] if reveals else []), *before, f"return {value}"]
        names = map(self._source.name, (self.script.me, *variables))
        return self._defined(["rng", *names], lines)

    def _revealing(self, phrases: Sequence[Phrase]) -> list[str]:
        return [f"{self._source.constant(reveal)}(rng)"] * any(map(self._secrets.read_by, phrases))

    def _defined(self, parameters: Sequence[str], lines: list[str]) -> Reading:
        name = self._source.function(parameters, lines)
        function: Reading = self._source.run()[name]
        return function

    def ending_test(self, endings: Sequence[Ending]) -> Reading | None:
        """Gives the number of the first that holds, and for whom; or None."""
        me, lines = self._source.name(self.script.me), self._revealing([it.when for it in endings])
        around = Phrase("around", make.SEAT, (make.named(self.script.me),), many=True)
        for ending in endings:
            when, clauses = ending.when, []
            with self._expressions.without_changes() as before:
                if when.op == "any":  # a loop is quicker than a list of the answers
                    clauses, when = (
                        self._expressions.loops(when.args[0], when.value, 1),
                        when.args[1],
                    )
                clauses.append(f"if {self._expressions.code(when, self._weight(ending.when))}")
            test = [f"return {self.script.endings.index(ending)}, {me}"]
            test = before + nested(clauses, test)
            if make.uses(ending.when, self.script.me):
                test = [f"for {me} in {self._expressions.code(around)}:", *indented(test)]
            lines += [f"{me} = s.last", *test]
        return self._defined(["rng"], lines) if endings else None

    def _weight(self, when: Phrase) -> int:
        return self._expressions.facts.size(when.args[0]) if when.op == "any" else 1

    def _steps(self, at: str, steps: Steps) -> str:
        if steps:
            self._statements.segment(at, steps, (self.script.me,))
        return at if steps else ""

    def _phase(self, phase: Phase) -> PhaseCode:
        path = "/".join(map(str, phase.path))
        phrases = (phase.when, phase.first, phase.until, phase.repeat_until)
        blocks = ("start", "before_turn", "after_turn", "if_stuck", "end")
        when, first, until, repeat_until = (self._reading(it) if it else None for it in phrases)
        return PhaseCode(
            self._defined([self._source.name(self.script.me)], self._offers.moves(phase.actions)),
            bool(phase.actions or phase.before_turn or phase.after_turn),
            phase.together,
            bool(phase.name) and not until,
            when,
            first,
            until,
            repeat_until,
            *(self._steps(f"{path}/{key}", getattr(phase, key)) for key in blocks),
        )

    def _program(self, program: Program) -> str | None:
        """Gives the name of the test of whether the card can be played, if it has one."""
        names = (self.script.me, program.this, *([program.piece] if program.piece else []))
        for trigger in sorted(triggers_of(program)):
            steps = (program.cost if trigger == "play" else ()) + program.by_trigger.get(
                trigger, ()
            )
            self._statements.segment(key_of(program, trigger), steps, names, trigger == "play")
        if not program.guards:
            return None
        test = self._expressions.code(
            make.all_of([it.test for it in program.guards]), self.parts.cards
        )
        return self._source.function([*map(self._source.name, names)], [f"return {test}"])

    def _announce(self, programs: dict[Program, None]) -> None:
        def announced(
            steps: Callable[..., None], is_space: bool, is_timed: bool
        ) -> Callable[..., None]:
            def run(
                s: State, rng: Rng, emit: Emit | None, me: Seat, this: int, *piece: int
            ) -> None:
                if is_timed and not is_space and not self.parts.sees(None, s.where[this]):
                    return  # an effect that came before it has put it away
                if not is_space:  # a card that acts is seen by all
                    self.flow.moving.show(s, rng, None, me, (this,), range(self.parts.seats), False)
                if emit:
                    emit(
                        events.Triggered(me, NONE if is_space else this, this if is_space else NONE)
                    )
                steps(s, rng, emit, me, this, *piece)

            return run

        for program in programs:
            for trigger in program.by_trigger.keys() - {"play"}:
                at, is_space = key_of(program, trigger), program.piece is not None
                self.segments[at] = announced(self.segments[at], is_space, trigger != "take")
