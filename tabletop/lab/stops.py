"""A game that stopped with no result: by trouble, or in a game in YAML at the cap on decisions."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from tabletop.core.rules import AnyRules, Outcome
from tabletop.language.rules import ScriptRules
from tabletop.model.state import State, Trouble

TROUBLES: tuple[str, ...] = get_args(Trouble)
CAP, LONG_TURN = "cap", "long turn"

LONG_TURN_FROM = 500  # actions


class Stop(NamedTuple):
    cause: str  # a `Trouble`, `CAP`, or `LONG_TURN` for the cap reached within one turn
    phase: int
    seat: int
    turn: int
    last: Any  # the last move, if there was one
    commonest: int  # the action that was taken most in the game's second half; below 0 for none

    @property
    def sort(self) -> tuple[str, int]:
        """Games of one sort make one finding. Where the cap falls in a round is chance."""
        return self.cause, 0 if self.cause == CAP else self.phase


def result_of(rules: AnyRules, public: Any) -> Outcome | None:
    """Trouble ends a game, but is no result."""
    outcome = rules.outcome(public)
    return None if outcome and outcome.stopped else outcome


def stop_of(rules: AnyRules, public: State, moves: Sequence[Any]) -> Stop | None:
    is_in_yaml = isinstance(rules, ScriptRules)  # so each move begins with its action
    if public.result and public.result.reason in TROUBLES:
        cause, seat = public.result.reason, public.result.seat
    elif is_in_yaml and not public.result and len(moves) >= rules.move_cap:
        is_one_turn = len(public.taken) > LONG_TURN_FROM or public.turn * LONG_TURN_FROM < len(
            moves
        )
        cause, seat = LONG_TURN if is_one_turn else CAP, rules.to_act(public)
    else:
        return None
    later = moves[len(moves) // 2 :] if is_in_yaml else ()
    actions = Counter(move[0] for move in later if move[0] >= 0)
    commonest = max(actions, key=actions.__getitem__, default=-1)
    return Stop(cause, public.phase, seat, public.turn, moves[-1] if moves else None, commonest)
