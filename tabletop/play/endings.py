"""Ends that the players choose, in any game: giving up, and agreeing a draw."""

from collections.abc import Sequence

from tabletop.core.brain import AnyBrain
from tabletop.core.events import Event
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rules import AnyRules, Outcome
from tabletop.core.wording import say
from tabletop.play.step import Step

RESIGNED, DRAWN = "resigned", "drawn"  # as `Outcome.reason`


class Resign(Event, frozen=True):
    pass


class AgreeDraw(Event, frozen=True):
    pass


def after_resigning(rules: AnyRules, brain: AnyBrain, last: Step, seat: Seat) -> Outcome:
    """Of several other sides, the one that a bot judges to be ahead wins."""
    seats = all_seats(rules.setup.seats)
    chances = brain.evaluate(last.public.copy(), last.hidden.copy())
    rivals = [other for other in seats if rules.side(other) != rules.side(seat)]
    best = rules.side(max(rivals, key=chances.__getitem__))
    winners = tuple(other for other in rivals if rules.side(other) == best)
    return Outcome(winners, (0,) * len(seats), RESIGNED)


def agreed_draw(seats: int) -> Outcome:
    return Outcome(tuple(all_seats(seats)), (0,) * seats, DRAWN)


def told(event: Event, names: Sequence[str]) -> str:
    if isinstance(event, Resign):
        return say("{name} resigned.", name=names[event.seat])
    return "The players agreed a draw."
