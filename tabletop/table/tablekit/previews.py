"""A preview is the real move, made on a sampled state as far as the first reveal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from tabletop.core.events import MOST_EVENTS, Event
from tabletop.core.hidden import Public, View
from tabletop.core.rng import Rng
from tabletop.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Tried(Generic[Public]):
    events: tuple[Event, ...]
    states: tuple[Public, ...]  # just after each event
    after: Public
    is_whole: bool  # nothing was revealed, so `after` is the state after the move


class _RevealError(Exception):
    """Stops the move: all that follows depends on the sample."""


def try_move(
    rules: Rules[Public, Any],
    view: View[Public],
    move: Any,
    following: Callable[[Public], Any] = lambda _: None,
) -> Tried[Public]:
    """`following` may give a further move to make, each time that one has been made."""
    public, rng = view.sample(Rng(0))
    dealt = rng.copy()
    events: list[Event] = []
    states: list[Public] = []

    def note(event: Event) -> None:
        if rng.has_revealed(dealt) or len(events) == MOST_EVENTS:
            raise _RevealError
        events.append(event)
        states.append(public.copy())

    try:
        rules.apply(public, rng, move, note)
        while (move := following(public)) is not None:
            rules.apply(public, rng, move, note)
        is_whole = not rng.has_revealed(dealt)
    except _RevealError:
        is_whole = False
    after = public if is_whole else states[-1] if states else view.public
    return Tried(tuple(events), tuple(states), after, is_whole)
