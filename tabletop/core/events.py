"""What happens in a game, as typed values. Saves store them, and the log words them when shown."""

import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from tabletop.core.ids import Card, Seat


def _kind_of(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


class Event(Struct, frozen=True, gc=False, tag_field="kind", tag=_kind_of):
    """Something that everyone at the table saw. The class `KnockOut` has the kind `knock_out`.

    An event holds ids and never names, and all that its sentence needs. The lab reads two facts.
    `card` is a `Card`: in an event of kind `take` it came to the seat face up, and in one of kind
    `play` it was used. `at` is the (column, row) that a piece reached.
    """

    kind: ClassVar[str]
    unlogged: ClassVar[tuple[str, ...]] = ()  # facts for the wording, which `--log` leaves out

    seat: Seat

    def __init_subclass__(cls) -> None:
        """A class whose kind is not its name sets `kind`, and gives the same as its `tag`."""
        cls.kind = vars(cls).get("kind") or _kind_of(cls.__name__)


Emit = Callable[[Event], None]
MOST_EVENTS = 2000  # that are told of one move. Only rules that loop have more


def silent(event: Event) -> None:
    """Used in search, where nobody reads events. Rules test `emit is silent` to skip dear ones."""


class EffectsAct(Event, frozen=True):
    """The effects of a card or a space begin to act, other than by the card being played."""

    program: int  # see `Runner.programs`


class EffectDeclined(Event, frozen=True):
    program: int


class ChainStopped(Event, frozen=True):
    """Effects kept setting each other off, and reached the limit."""


class Take(Event, frozen=True):
    card: Card


class Reshuffle(Event, frozen=True):
    pass


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    """The events that a game's module declares or imports, and those that effects cause."""
    found = (each for each in vars(module).values() if isinstance(each, type))
    own = [each for each in found if issubclass(each, Event) and each is not Event]
    public = [each for each in own if not each.__name__.startswith("_")]
    return tuple(dict.fromkeys([*public, EffectsAct, EffectDeclined, ChainStopped]))


def event_json(event: Event) -> dict[str, Any]:
    whole: dict[str, Any] = msgspec.to_builtins(event)
    facts = {name: whole[name] for name in whole if name not in ("kind", "seat", *event.unlogged)}
    return {**facts, "kind": event.kind, "seat": event.seat}
