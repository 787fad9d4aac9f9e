"""What can happen. `Take` and `Reshuffle` are those of every game."""

from typing import ClassVar

from tabletop.core.events import Event
from tabletop.core.events import Reshuffle as Reshuffle
from tabletop.core.events import Take as Take
from tabletop.core.ids import Card, Seat, Space
from tabletop.games.spooky_strategy.rules.state import Part


class Roll(Event, frozen=True):
    dice: tuple[int, ...]
    reach: int


class Stuck(Event, frozen=True):
    unlogged: ClassVar = ("rolled",)

    rolled: int


class Walk(Event, frozen=True):
    at: tuple[int, int]


class EmptyWalk(Event, frozen=True, tag="stroll"):
    """It ends on a plain space, with no fight."""

    kind: ClassVar = "stroll"
    unlogged: ClassVar = ("start", "end")

    start: Space
    end: Space


class Hide(Event, frozen=True):
    part: Part


class Dig(Event, frozen=True):
    card: Card


class Boost(Event, frozen=True):
    card: Card


class Steal(Event, frozen=True):
    unlogged: ClassVar = ("victim",)

    card: Card
    victim: Seat


class Unpaid(Event, frozen=True):
    """The card that was turned up goes back under its pile."""

    card: Card


class Clash(Event, frozen=True):
    """A fight with a designer's piece."""

    beast: int
    dealt: int
    returned: int
    left: int  # of the piece's DEF. It dies with none


class Fight(Event, frozen=True):
    defender: Seat


class Blow(Event, frozen=True):
    struck: Seat
    damage: int


class Survive(Event, frozen=True):
    unlogged: ClassVar = ("left",)

    attacker: Seat
    left: int


class Kill(Event, frozen=True):
    victim: Seat


class Hunted(Event, frozen=True):
    pass


class Respawn(Event, frozen=True):
    lost: int


class Gridlock(Event, frozen=True):
    pass


class StatChange(Event, frozen=True):
    unlogged: ClassVar = ("becomes",)

    stat: int
    amount: int
    turns: int | None  # None where it has no number of turns
    becomes: int | None = None  # where it is set or multiplied


class WearOff(Event, frozen=True):
    stat: int
    amount: int


class Heal(Event, frozen=True):
    amount: int


class Hurt(Event, frozen=True):
    amount: int


class Teleport(Event, frozen=True):
    to: Space


class Swap(Event, frozen=True):
    other: Seat


class Discard(Event, frozen=True):
    card: Card


class ExtraRoll(Event, frozen=True):
    unlogged: ClassVar = ("rolls",)

    rolls: int = 1


class RollAgain(Event, frozen=True):
    pass


class LoseTurns(Event, frozen=True):
    turns: int


class MissTurn(Event, frozen=True):
    pass


class Escape(Event, frozen=True):
    """The defender is no longer beside the attacker when the blows would land."""


USUAL: dict[type[Event], str] = {
    Roll: "the die is rolled",
    Stuck: "{@a pawn} has nowhere to go",
    Walk: "{@a pawn} walks",
    EmptyWalk: "a walk ends on a plain space, with no fight",
    Hide: "{@a pawn} ends on a red space whose pile is empty",
    Take: "a card is taken",
    Dig: "a red space gives {@a body part}",
    Boost: "a green space gives a stat card",
    Reshuffle: "lost stat cards are shuffled back",
    Fight: "a fight begins",
    Blow: "a blow lands",
    Survive: "a defender survives",
    Kill: "a defender dies",
    Hunted: "a victim dies again within a round of leaving the centre",
    Steal: "a killer takes {@a body part}",
    Respawn: "a victim returns to the centre",
}
MEANINGS: dict[type[Event], str] = {
    **USUAL,
    StatChange: "an effect changes a stat",
    Heal: "lost {@DEF} comes back",
    Hurt: "an effect takes {@DEF} away",
    Discard: "a card is discarded",
    Teleport: "{@a pawn} is teleported",
    Swap: "two {@pawns} swap places",
    RollAgain: "a player rolls again",
    MissTurn: "a player misses a turn",
    Unpaid: "a card goes back, since it cannot be paid for",
    Clash: "{@a pawn} fights a piece",
}
