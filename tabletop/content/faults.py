"""What is wrong with a content file, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tabletop.core.errors import TabletopError

MAX_FAULTS = 1000

Trail = tuple[str | int, ...]  # leads from the content down to one value, like `Problem.path`


class Place(NamedTuple):
    file: Path
    line: int = 1
    column: int = 1
    text: str = ""  # the line itself


@dataclass(frozen=True)
class Fault:
    place: Place
    message: str  # what is wrong, and how to mend it
    warning: bool = False

    def __str__(self) -> str:
        file, line, column, _ = self.place
        text = f"{file}:{line}:{column}: {'warning: ' * self.warning}{self.message}"
        return "".join(letter if letter.isprintable() else " " for letter in text)


class ContentError(TabletopError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(place: Place, message: str) -> ContentError:
    return ContentError([Fault(place, message)])


def in_order(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """Faults before warnings, by place, and each once though an alias repeats it."""
    ordered = sorted(dict.fromkeys(faults), key=lambda fault: (fault.warning, fault.place))
    if len(ordered) > MAX_FAULTS:
        rest = ordered[MAX_FAULTS]
        message = f"the list stops at the limit of {MAX_FAULTS:,}; mend these, and check again"
        ordered[MAX_FAULTS:] = [Fault(rest.place, message, rest.warning)]
    return tuple(ordered)


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
