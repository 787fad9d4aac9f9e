"""What can happen. An event's `seat` is the one that does it, or whose piece it befalls."""

from tabletop.core.components.grid import Place as Spot
from tabletop.core.events import Event
from tabletop.core.events import Take as Take
from tabletop.core.ids import Card, Seat
from tabletop.games.real_one.rules.state import Block, Piece
from tabletop.language.hosting.reactions import Cancel as Cancel


class Place(Event, frozen=True):
    unlogged = ("is_last",)
    piece: Piece
    at: Spot
    is_last: bool


class Step(Event, frozen=True):
    unlogged = ("goes_on",)
    piece: Piece
    at: Spot
    goes_on: bool


class Mislead(Event, frozen=True):
    """A step of the other seat's piece."""

    unlogged = ("goes_on",)
    piece: Piece
    at: Spot
    goes_on: bool


class Kill(Event, frozen=True):
    piece: Piece
    victim: Piece
    at: Spot


class Share(Event, frozen=True):
    piece: Piece
    victim: Piece
    at: Spot


class Cross(Event, frozen=True):
    piece: Piece


class Hop(Event, frozen=True):
    """A long move begins, which cannot attack."""


class Overtake(Event, frozen=True):
    """A long move begins, which can."""


class Carry(Event, frozen=True):
    piece: Piece
    at: Spot
    by_current: bool


class Swap(Event, frozen=True):
    piece: Piece
    partner: Piece
    at: Spot
    partner_at: Spot


class Lose(Event, frozen=True):
    """An effect kills a piece of this seat."""

    piece: Piece
    block: Block


class Revive(Event, frozen=True):
    piece: Piece
    at: Spot


class Guard(Event, frozen=True):
    unlogged = ("block",)
    piece: Piece
    block: Block


class Unguard(Event, frozen=True):
    unlogged = ("block",)
    piece: Piece
    block: Block


class Freeze(Event, frozen=True):
    unlogged = ("block",)
    piece: Piece
    turns: int
    block: Block


class Thaw(Event, frozen=True):
    unlogged = ("block",)
    piece: Piece
    block: Block


class Show(Event, frozen=True):
    pass


class CardActs(Event, frozen=True, omit_defaults=True, tag="play"):
    kind = "play"
    unlogged = ("trigger",)
    card: Card
    trigger: str
    piece: Piece | None = None


class Discard(Event, frozen=True):
    card: Card


class Decline(Event, frozen=True):
    card: Card


class Handover(Event, frozen=True):
    """A card gives this seat a decision."""

    unlogged = ("card",)
    effect: str  # "misinformation" for a second move, and otherwise the card's first action
    card: Card


class Keep(Event, frozen=True):
    pass


class CrossOut(Event, frozen=True):
    block: Block


class Reshuffle(Event, frozen=True):
    deck: str


class NoCard(Event, frozen=True):
    deck: str


class ExtraMove(Event, frozen=True):
    moves: int  # negative for moves that are lost


class OneMove(Event, frozen=True):
    pass


class Pass(Event, frozen=True):
    pass


class Stall(Event, frozen=True):
    leader: bool


class Threat(Event, frozen=True):
    pass


class CurrentRises(Event, frozen=True):
    """Each seat has one more turn before the current comes."""


class Current(Event, frozen=True):
    """The current comes for this seat's leader."""


class Finish(Event, frozen=True):
    pass


class Deadlock(Event, frozen=True):
    """Neither seat can be made to move ahead."""


class Restart(Event, frozen=True):
    unlogged = ("opener",)
    opener: Seat
