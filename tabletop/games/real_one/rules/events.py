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


MEANINGS: dict[type[Event], str] = {
    Place: "a piece is set up",
    Step: "a piece steps",
    Kill: "a piece is killed",
    Cross: "{@a follower} crosses {@a wall} by attacking",
    Threat: "{@a leader} begins its turn under threat",
    OneMove: "a turn has no second move",
    Pass: "a seat cannot move and passes",
    Stall: "a seat must move ahead",
    Finish: "{@a leader} reaches the {@finish line}",
    Deadlock: "neither seat can be made to move ahead",
    Restart: "the game restarts",
    Take: "a card is drawn",
    Show: "a drawn card is shown to both seats",
    CardActs: "a card acts",
    CrossOut: "a B or F block is crossed out",
    Reshuffle: "used cards are shuffled back",
    NoCard: "a B or F block finds no card left",
    Hop: "a piece hops",
    Overtake: "a piece overtakes",
    Guard: "a piece is guarded",
    Keep: "a guard card is kept for later",
    Unguard: "a guarded piece moves",
    Share: "an attacker shares a guarded piece's block",
    Handover: "a card hands a decision to the opponent",
    Decline: "a disadvantage card is not taken up",
    Mislead: "the opponent moves {@a follower}",
    Freeze: "{@a follower} is frozen",
    Thaw: "{@a follower} thaws",
    CurrentRises: "the {@current} is about to come",
    Current: "the {@current} catches {@a leader}",
    Carry: "a piece is carried",
    Swap: "two pieces change places",
    Lose: "a card or a block kills a piece",
    Revive: "a lost {@follower} comes back",
    Discard: "a card is discarded",
    Cancel: "a card is cancelled",
    ExtraMove: "a turn gains or loses a move",
}
