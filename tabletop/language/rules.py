"""A script as the `Rules` that matches, bots and the lab play.

The whole state is the `Public` of that interface, and `Hidden` has only the generator. So it is
`view` that keeps the secrets.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import get_args

from tabletop.core.events import Emit, silent
from tabletop.core.hidden import Hand, Hidden, View
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import Outcome, Rules, Setup
from tabletop.language.arranging import arranged, laid
from tabletop.language.course import Course
from tabletop.language.describing import described
from tabletop.language.notation import Notation
from tabletop.language.positions import Names, Position
from tabletop.language.secrets import Secrets
from tabletop.language.sentences.endings import Endings
from tabletop.language.sentences.happenings import happenings, safety_nets
from tabletop.language.sentences.refusals import Refusals
from tabletop.language.tree import Script
from tabletop.language.view import SeatView, seat_view
from tabletop.model.limits import MAX_DECISIONS
from tabletop.model.state import Move, State, Trouble


class ScriptRules(Rules[State, Move]):
    move_cap = MAX_DECISIONS

    def __init__(self, script: Script, setup: Setup) -> None:
        self.script, self.setup = script, setup
        self.course = Course(script, setup.seats)
        self.parts = parts = self.course.parts
        opening = next((phase for phase in script.phases if phase.actions), None)
        self.says_who_begins = bool(script.first or (opening and opening.first))
        self.names = Notation(script, parts)
        private = (
            it for it in script.inventory.families.values() if it.seen_by in ("owner", "team")
        )
        onlooker = Secrets(script, None)
        self.secret_hands = (
            any(family.name in script.in_use for family in private)
            or any(phase.together for phase in script.phases)
            or any(step.do == "show" and step.parts["to"].op != "seats" for step in script.steps())
            or any(
                step.do == "pick" and onlooker.hiding(step.value[0].among)
                for step in script.steps()
            )
        )
        self.event_kinds = {kind: str(it) for kind, it in happenings(script).items()}
        self.safety_nets = safety_nets(script)
        self.endings = {reason: str(it) for reason, it in Endings(script).every().items()}

    def view(self, public: State, hidden: Hidden, seat: Seat | None) -> SeatView:
        return seat_view(self.course, public, seat)

    def received(self, view: View[State]) -> SeatView:
        assert isinstance(view, SeatView)
        return replace(view, course=self.course)

    def start(self, hidden: Hidden) -> State:
        return self.course.dealt(hidden.rng, self.setup.first)

    def start_aloud(self, hidden: Hidden, emit: Emit) -> State:
        return self.course.dealt(hidden.rng, self.setup.first, emit)

    @cached_property
    def position_names(self) -> Names:
        return Names(self.parts, self.names)

    def arrange(self, position: Position, hidden: Hidden) -> State:
        state = laid(self.course, self.position_names, position, hidden.rng, self.setup.first)
        return arranged(self.course, state, hidden.rng)

    def position_of(self, public: State, hidden: Hidden) -> Position | None:
        if public.question or public.sealed or public.result:
            return None
        return described(self.course, self.position_names, public)

    def to_act(self, public: State) -> Seat:
        return public.question.seat if public.question else public.seat  # type: ignore[return-value]

    def moves(self, public: State, hand: Hand) -> Sequence[Move]:
        return public.legal or self.course.moves(public)

    def refusal(self, public: State, hand: Hand, move: Move) -> str:
        return str(self._refusals.why(public, move))

    @cached_property
    def _refusals(self) -> Refusals:
        return Refusals(self.course)

    def apply(self, public: State, hidden: Hidden, move: Move, emit: Emit) -> None:
        self.course.apply(public, hidden.rng, move, None if emit is silent else emit)

    def outcome(self, public: State) -> Outcome | None:
        if (result := public.result) is None:
            return None
        winners, stopped = tuple(map(Seat, result.winners)), result.reason in get_args(Trouble)
        return Outcome(winners, result.scores, result.reason, self.parts.sides == 1, stopped)

    def notation(self, move: Move) -> str:
        return self.names.of(move)

    def turns(self, public: State) -> int:
        return public.turn

    def first_mover(self, public: State) -> Seat:
        return Seat(public.first)

    def card_names(self) -> Sequence[str]:
        return [self.parts.kind(card).name for card in range(self.parts.cards)]

    def face_up(self, public: State) -> Iterable[Card]:
        return (Card(it) for pile in public.places for it in pile if it < self.parts.cards)

    def fits(self, public: State) -> bool:
        empty, machine = self.parts.laid_out(0), self.course.machine
        lists = ("places", "where", "owners", "numbers", "ground")
        lying = sorted((it, at) for at, pile in enumerate(public.places) for it in pile)
        return (
            all(len(getattr(public, name)) == len(getattr(empty, name)) for name in lists)
            and lying == list(enumerate(public.where[:-1]))  # the last stands for no thing
            and all(frame.at in machine.segments for frame in public.stack)
            and (public.question is None or public.question.frame.at in self.script.asking)
            and public.phase in range(len(machine.phases) + 1)
            and {by for by, _ in public.sealed} <= set(range(self.setup.seats))
        )

    def side(self, seat: Seat) -> int:
        return self.parts.side(seat)
