"""What the rules of every game on the model have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.rules import Move, Outcome, Rules
from tabletop.language.compiler.machine import Machine
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Script
from tabletop.language.view import SeatView, seat_view
from tabletop.model.parts import Parts
from tabletop.model.state import AState, Frame, State, Trouble


def has_secrets(script: Script) -> bool:
    """Whether one seat can know what another does not."""
    private = (it for it in script.inventory.families.values() if it.seen_by in ("owner", "team"))
    onlooker = Secrets(script, None)
    return (
        any(family.name in script.in_use for family in private)
        or any(phase.together for phase in script.phases)
        or any(step.do == "show" and step.parts["to"].op != "seats" for step in script.steps())
        or any(
            step.do == "pick" and onlooker.hiding(step.value[0].among) for step in script.steps()
        )
    )


class ModelRules(Rules[AState, Move]):
    script: Script
    parts: Parts
    machine: Machine

    @abstractmethod
    def moves_of(self, s: State, seat: int) -> list[Any]:
        """What a seat could do if it were its turn."""

    def can_run(self, frame: Frame) -> bool:
        return frame.at in self.machine.segments

    def view(self, public: AState, seat: Seat | None) -> SeatView[AState]:
        return seat_view(self, public, seat)

    def received(self, view: View[AState]) -> SeatView[AState]:
        assert isinstance(view, SeatView)
        return replace(view, course=self)

    def outcome(self, public: AState) -> Outcome | None:
        if (result := public.result) is None:
            return None
        winners, stopped = tuple(map(Seat, result.winners)), result.reason in get_args(Trouble)
        return Outcome(winners, result.scores, result.reason, self.parts.sides == 1, stopped)

    def turns(self, public: AState) -> int:
        return public.turn

    def first_mover(self, public: AState) -> Seat:
        return Seat(public.first)

    def card_names(self) -> Sequence[str]:
        return [self.parts.kind(card).name for card in range(self.parts.cards)]

    def fits(self, public: AState) -> bool:
        empty = self.parts.laid_out(0)
        lists = ("places", "where", "owners", "numbers", "ground")
        lying = sorted((it, at) for at, pile in enumerate(public.places) for it in pile)
        return (
            all(len(getattr(public, name)) == len(getattr(empty, name)) for name in lists)
            and lying == list(enumerate(public.where[:-1]))  # the last stands for no thing
            and all(map(self.can_run, public.stack))
            and (public.question is None or public.question.frame.at in self.script.asking)
            and public.phase in range(len(self.machine.phases) + 1)
            and {by for by, _ in public.sealed} <= set(range(self.setup.seats))
        )

    def side(self, seat: Seat) -> int:
        return self.parts.side(seat)


AnyModelRules = ModelRules[Any, Any]
