"""The story of a game so far, and the part of it that a person has not yet seen."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tabletop.core.ids import Seat
from tabletop.core.wording import say
from tabletop.play.match import Match
from tabletop.play.step import Step


class Line(NamedTuple):
    step: int
    seat: Seat | None
    text: str
    later: int  # how many lines of its step follow it


class Recap(NamedTuple):
    """What the others have done since the person to act last moved."""

    start: int  # its first step
    title: str
    early: int  # lines at the end of the step before, such as the roll that opens the next turn

    def holds(self, line: Line) -> bool:
        return line.step >= self.start or (line.step == self.start - 1 and line.later < self.early)


def newest_first(match: Match, steps: Sequence[Step]) -> Iterator[Line]:
    for index in reversed(range(len(steps))):
        for later, told in enumerate(reversed(match.lines(steps[index]))):
            yield Line(index, told.seat, told.text, later)


def recap_of(match: Match) -> Recap | None:
    """It lasts through the whole of the person's turn."""
    if match.to_act is None or match.bot_to_act:
        return None
    own, steps = match.seats_of_person(match.to_act), match.steps
    end = len(steps)
    while steps[end - 1].seat in own:
        end -= 1
    start = end
    while start > 1 and steps[start - 1].seat not in own:
        start -= 1
    lines = sum(len(match.log(step)) for step in steps[start:end])
    if not lines:
        return None
    before = match.lines(steps[start - 1]) if start > 1 else ()
    early = len(list(takewhile(lambda it: it.seat not in own, reversed(before))))
    title = "Since your last turn ({lines})" if start > 1 else "Before your turn ({lines})"
    return Recap(start, say(title, lines=lines + early), early)
