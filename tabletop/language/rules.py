"""A script as the `Rules` that matches, bots and the lab play."""

from collections.abc import Sequence
from functools import cached_property

from tabletop.core.events import Emit, silent
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.language.arranging import arranged, laid
from tabletop.language.course import Course
from tabletop.language.describing import described
from tabletop.language.model_rules import ModelRules, has_secrets
from tabletop.language.notation import Notation
from tabletop.language.positions import Names, Position
from tabletop.language.sentences.endings import Endings
from tabletop.language.sentences.happenings import happenings, safety_nets
from tabletop.language.sentences.refusals import Refusals
from tabletop.language.tree import Script
from tabletop.model.limits import MAX_DECISIONS
from tabletop.model.state import Move, State


class ScriptRules(ModelRules[State, Move]):
    move_cap = MAX_DECISIONS

    def __init__(self, script: Script, setup: Setup) -> None:
        self.script, self.setup = script, setup
        self.course = Course(script, setup.seats)
        self.parts = parts = self.course.parts
        opening = next((phase for phase in script.phases if phase.actions), None)
        self.says_who_begins = bool(script.first or (opening and opening.first))
        self.names = Notation(script, parts)
        self.machine, self.secret_hands = self.course.machine, has_secrets(script)
        self.event_kinds = {kind: str(it) for kind, it in happenings(script).items()}
        self.safety_nets = safety_nets(script)
        self.endings = {reason: str(it) for reason, it in Endings(script).every().items()}

    def moves_of(self, s: State, seat: int) -> list[Move]:
        return self.course.moves_of(s, seat)

    def start_aloud(self, rng: Rng, emit: Emit) -> State:
        return self.course.dealt(rng, self.setup.first, None if emit is silent else emit)

    @cached_property
    def position_names(self) -> Names:
        return Names(self.parts, self.names)

    def arrange(self, position: Position, rng: Rng) -> State:
        state = laid(self.course, self.position_names, position, rng, self.setup.first)
        return arranged(self.course, state, rng)

    def position_of(self, public: State) -> Position | None:
        if public.question or public.sealed or public.result:
            return None
        return described(self.course, self.position_names, public)

    def to_act(self, public: State) -> Seat:
        return public.question.seat if public.question else public.seat  # type: ignore[return-value]

    def moves(self, public: State) -> Sequence[Move]:
        return public.legal or self.course.moves(public)

    def refusal(self, public: State, move: Move) -> str:
        return str(self._refusals.why(public, move))

    @cached_property
    def _refusals(self) -> Refusals:
        return Refusals(self.course)

    def apply(self, public: State, rng: Rng, move: Move, emit: Emit) -> None:
        self.course.apply(public, rng, move, None if emit is silent else emit)

    def notation(self, move: Move) -> str:
        return self.names.of(move)
