"""What is alike in bringing each host's state of formats 1 and 2 onto the model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from tabletop.core.effects.vocabulary import Cause
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.runner import Progress, packed, step_frame
from tabletop.model.state import AState, Frame, State

Plain = Mapping[str, Any]  # as JSON gives it. A key that a format did not have is missing


def with_fields(s: AState, old: Plain, keys: Iterable[str]) -> AState:
    """A copy, with those fields that are saved as they always were."""
    kept = {key: old[key] for key in keys if key in old}
    return msgspec.convert(msgspec.to_builtins(s) | kept, type(s))


def lay_cards(rules: HostRules[Any, Any], s: State, by_place: Mapping[int, Sequence[int]]) -> None:
    """All of them, since those formats had no decks but the game's own."""
    if sorted(it for cards in by_place.values() for it in cards) != [*range(rules.parts.cards)]:
        raise ValueError("a card is missing, or lies in two places")
    for place, cards in by_place.items():
        rules.handling.lay(s, place, cards)


def stack_of(waiting: Sequence[Plain]) -> tuple[Frame, ...]:
    """Those formats list the frames with the first to act first."""
    return tuple(map(_frame, reversed(waiting)))


def _frame(old: Plain) -> Frame:
    cause = Cause(old["cause"]["seat"], old["cause"]["me"], old["cause"].get("other"))
    if isinstance(old["program"], str):
        return step_frame(old["program"], cause)
    return Progress(
        *packed(cause),
        old["program"],
        old["line"],
        tuple(old["targets"] or ()),
        old["amount"],
        may_decline=int(old["may_decline"]),
        options=tuple(old["options"]),
        links=old["links"],
    ).frame()
