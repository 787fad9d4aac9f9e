"""What the players may choose in any game: giving up, and agreeing a draw."""

from collections.abc import Collection, Sequence

from tabletop.core.events import Event
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rules import AnyRules, Outcome
from tabletop.core.table import Player
from tabletop.core.wording import say
from tabletop.play.step import Step

RESIGNED, DRAWN = "resigned", "drawn"  # as `Outcome.reason`


class Resign(Event, frozen=True):
    pass


class AgreeDraw(Event, frozen=True):
    pass


def is_resignation(step: Step) -> bool:
    return bool(step.events) and isinstance(step.events[0], Resign)


def sides_in(rules: AnyRules) -> int:
    return len(set(map(rules.side, all_seats(rules.setup.seats))))


def has_two_sides(rules: AnyRules) -> bool:
    """Or only one."""
    return sides_in(rules) <= 2


def after_resigning(
    rules: AnyRules, players: Sequence[Player], resigned: Collection[Seat]
) -> Outcome | None:
    """None if the game goes on. With only bots left to play it, it ends with no winner."""
    left = [seat for seat in all_seats(len(players)) if seat not in resigned]
    if has_two_sides(rules):
        left = [seat for seat in left if rules.side(seat) not in map(rules.side, resigned)]
    if len(set(map(rules.side, left))) == 1:
        return Outcome(tuple(left), (0,) * len(players), RESIGNED)
    if any(players[seat].is_a_persons_seat for seat in left):
        return None
    return Outcome((), (0,) * len(players), RESIGNED, one_side=sides_in(rules) == 1)


def agreed_draw(seats: int) -> Outcome:
    return Outcome(tuple(all_seats(seats)), (0,) * seats, DRAWN)


def told(step: Step) -> str | None:
    """None for any other step."""
    if step.seat is not None and is_resignation(step):
        template = "{name} resigned." if step.ending else "{name} resigned. A bot takes the seat."
        return say(template, name=step.seated[step.seat].name)
    return "The players agreed a draw." if step.ending else None
