"""What the primitives and the course tell. `seat` is the one on whose account it happens.

An event holds only what everyone saw: a card that some could not see is `NONE` in it.
"""

from msgspec.structs import replace

from tabletop.core.events import Emit, Event
from tabletop.model.state import Value


class Acted(Event, frozen=True):
    """Comes before what the action does."""

    action: int
    answers: tuple[Value, ...]


class Sealed(Event, frozen=True):
    """The seat has chosen, and waits for the others."""


class Answered(Event, frozen=True):
    step: str  # a key of `Script.asking`
    answer: Value | None  # None if it declined


class Moved(Event, frozen=True):
    things: tuple[int, ...]
    source: int
    target: int
    at: tuple[int, int] | None = None  # the target's column and row, if it is a space
    step: str = ""  # the key of the step that did it, by which the log words it

    unlogged = ("step",)


class Passed(Event, frozen=True):
    """One step of a sowing or an advance, of which `Moved` or `Sown` tells the whole."""

    place: int


class Sown(Event, frozen=True):
    amount: int
    source: int
    last: int


class Play(Event, frozen=True):
    card: int


class Shuffled(Event, frozen=True):
    place: int


class Refilled(Event, frozen=True):
    place: int
    source: int


class Shown(Event, frozen=True):
    things: tuple[int, ...]
    source: int
    seats: tuple[int, ...]  # who saw them; none if everyone did


class Rolled(Event, frozen=True):
    dice: tuple[int, ...]
    faces: tuple[int, ...]
    kept: tuple[int, ...] = ()  # the faces of the like dice that lie with them

    unlogged = ("kept",)


class Counted(Event, frozen=True):
    """A counter or a mark has changed. `Parts.slot_holders` says which, and whose."""

    slot: int
    before: int
    after: int
    step: str = ""  # as in `Moved`

    unlogged = ("step",)


class Given(Event, frozen=True):
    things: tuple[int, ...]
    owner: int


class SpaceChanged(Event, frozen=True):
    space: int
    into: int  # its kind


class Triggered(Event, frozen=True):
    """A thing's or a space's effects begin to act, other than by a card being played."""

    thing: int
    space: int


class Said(Event, frozen=True):
    step: str  # a key of `Script.sayings`


class RoundBegan(Event, frozen=True):
    round: int


class PhaseBegan(Event, frozen=True):
    phase: int


class PlaysAgain(Event, frozen=True):
    pass


class PlaysNext(Event, frozen=True):
    """`seat` is the one that was named."""


class Skipped(Event, frozen=True):
    pass


class Reversed(Event, frozen=True):
    pass


class Stuck(Event, frozen=True):
    """The seat has no move, and `if_stuck` acts."""


class KnockedOut(Event, frozen=True):
    pass


def stamped(emit: Emit, step: str) -> Emit:
    """Notes on each event that has room for it which step caused it."""
    return lambda it: emit(replace(it, step=step) if isinstance(it, Moved | Counted) else it)


EVENTS = (
    *(Acted, Sealed, Answered, Moved, Passed, Sown, Play, Shuffled, Refilled, Shown, Rolled),
    *(Counted, Given, SpaceChanged, Triggered, Said, RoundBegan, PhaseBegan, PlaysAgain),
    *(PlaysNext, Skipped, Reversed, Stuck, KnockedOut),
)
