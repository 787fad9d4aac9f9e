"""What is alike in bringing each host's state of formats 1 and 2 onto the model."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabletop.core.effects.vocabulary import Cause
from tabletop.language.hosting.runner import Progress, packed, step_frame
from tabletop.model.state import Frame

Plain = Mapping[str, Any]  # as JSON gives it. A key that a format did not have is missing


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
