"""What happens in SPYral. An event's `team` is that of the spy it befell; its seat is in turn."""

from typing import ClassVar

from tabletop.core.components.grid import Place
from tabletop.core.events import Event, Reshuffle
from tabletop.core.ids import Card, Space
from tabletop.games.spyral.rules.board import Direction, Edge
from tabletop.games.spyral.rules.state import Team, Trap
from tabletop.language.hosting.reactions import Cancel

__all__ = ["Cancel", "Reshuffle"]


class CardPlayed(Event, frozen=True, tag="play"):
    kind = "play"

    card: Card


class Aim(Event, frozen=True):
    """What was picked with a card that has to wait before it acts."""

    option: int


class PlayAgain(Event, frozen=True):
    """The trap was the turn's free one."""


class Draw(Event, frozen=True):
    unlogged: ClassVar = ("is_extra",)
    is_extra: bool = False


class Discard(Event, frozen=True):
    card: Card


class Round(Event, frozen=True):
    pass


class MineLaid(Event, frozen=True):
    unlogged: ClassVar = ("count",)
    place: Space
    count: int = 1


class LaserLaid(Event, frozen=True):
    unlogged: ClassVar = ("count",)
    place: Edge
    count: int = 1


class TrapCleared(Event, frozen=True):
    trap: Trap
    place: int  # a space or an edge
    stack: int


class _OfTeam(Event, frozen=True):
    team: Team


class Turn(_OfTeam, frozen=True):
    pass


class LostTurn(_OfTeam, frozen=True):
    pass


class NoEffect(_OfTeam, frozen=True):
    """The card is for a spy who is off the board."""


class Respawn(_OfTeam, frozen=True):
    at: Place


class Step(_OfTeam, frozen=True):
    at: Place
    wraps: bool


class Wrap(_OfTeam, frozen=True):
    at: Place
    wraps: bool


class Push(_OfTeam, frozen=True):
    unlogged: ClassVar = ("damage",)
    at: Place
    wraps: bool
    damage: int = 1


class Blocked(_OfTeam, frozen=True):
    """By a space that it cannot enter, or by a spy who has one behind it."""

    unlogged: ClassVar = ("ground", "solid_piece")
    space: Space
    # If shared steps may have closed the space: its kind, and the piece on it that is in the way.
    ground: int | None = None
    solid_piece: int | None = None


class Spin(_OfTeam, frozen=True):
    facing: Direction


class Teleport(_OfTeam, frozen=True):
    at: Place


class Swap(_OfTeam, frozen=True):
    at: Place


class _Hit(_OfTeam, frozen=True):
    """One for each trap of a stack."""

    unlogged: ClassVar = ("damage",)
    place: int  # a space or an edge
    stack: int
    index: int
    damage: int  # of the whole stack


class MineHit(_Hit, frozen=True):
    pass


class LaserHit(_Hit, frozen=True):
    pass


class Hurt(_OfTeam, frozen=True):
    amount: int


class Heal(_OfTeam, frozen=True):
    amount: int


class Shield(_OfTeam, frozen=True):
    amount: int


class HitShield(_OfTeam, frozen=True):
    amount: int


class MadeSafe(_OfTeam, frozen=True):
    turns: int


class Shielded(_OfTeam, frozen=True):
    """Damage was stopped."""

    amount: int


class PickUp(_OfTeam, frozen=True):
    pass


class Steal(_OfTeam, frozen=True):
    pass


class Drop(_OfTeam, frozen=True):
    pass


class SuitcaseReset(_OfTeam, frozen=True):
    pass


class KnockOut(_OfTeam, frozen=True):
    pass


class Deliver(_OfTeam, frozen=True):
    pass


USUAL: dict[type[Event], str] = {
    Turn: "{@a team}'s turn begins",
    CardPlayed: "a card is played",
    Draw: "a card is drawn",
    Reshuffle: "the discards are shuffled into a new deck",
    Step: "{@a spy} takes a step",
    Wrap: "{@a spy} steps off one side and onto the other",
    Push: "{@a spy} is pushed",
    PickUp: "the {@suitcase} is picked up",
    Drop: "the {@suitcase} is dropped",
    Steal: "the {@suitcase} changes hands",
    Deliver: "the {@suitcase} is brought home",
    KnockOut: "{@a spy} is knocked out",
    SuitcaseReset: "{@a suitcase} dropped on {@a START} goes back to the goal",
    LostTurn: "{@a team} loses a turn",
    Respawn: "{@a spy} comes back on {@a START}",
}
MEANINGS: dict[type[Event], str] = {
    **USUAL,
    NoEffect: "an opponent-move card finds no {@spy} to move",
    MineLaid: "{@a mine} is laid",
    MineHit: "{@a mine} goes off",
    LaserLaid: "{@a laser} is set",
    LaserHit: "{@a laser} goes off",
    TrapCleared: "{@a trap} is removed",
    Spin: "{@a spy} turns on the spot",
    Teleport: "{@a spy} is teleported",
    Swap: "the {@spies} swap places",
    Hurt: "an effect hurts {@a spy}",
    Heal: "{@a spy} is healed",
    Shield: "{@a spy} gains a shield",
    Shielded: "a shield stops damage",
    HitShield: "{@a spy} gains a shield against a whole hit",
    Aim: "a card is aimed, and waits to act",
    Cancel: "a card is cancelled",
    MadeSafe: "{@a spy} is made safe from damage",
    Discard: "a card is discarded",
    Blocked: "a wall stops {@a spy}",
    PlayAgain: "{@a trap} is free, and its player plays again",
    Round: "a new round is set up",
}
