"""The rules of a game: pure functions of its content and its state."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from tabletop.core.hidden import Card, Hand, Hidden, Public, Seat

Move = TypeVar("Move", bound=Hashable)


class Setup(Struct, frozen=True):
    seats: int
    expansions: tuple[str, ...] = ()
    first: Seat | None = None  # who begins; None leaves it to chance


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]  # both seats of a winning team; several sides in a shared win
    scores: tuple[int, ...]  # per seat
    reason: str  # one of `Rules.endings`


class Event(Struct, frozen=True):
    """Something that everyone at the table saw. `facts` holds only what JSON can.

    The lab reads two facts. `card` is a `Card`: in an event of kind `take` it came to the seat
    face up, and in one of kind `play` it was used. `at` is the (column, row) that a piece reached.
    """

    kind: str
    seat: Seat
    facts: dict[str, Any]


class Emit(Protocol):
    def __call__(self, kind: str, seat: Seat, /, **facts: Any) -> None: ...


def silent(kind: str, seat: Seat, /, **facts: Any) -> None:
    """The `Emit` of a bot's daydreams. Rules may test `emit is silent` to skip dear facts."""


class Rules(ABC, Generic[Public, Move]):
    """One game, with one content and one set-up. It holds no state of play.

    `Public` is a msgspec struct with a cheap `copy`. It names cards by number and never by name,
    so that a card can be renamed in mid-game.
    """

    setup: Setup
    secret_hands: bool = False
    event_kinds: Mapping[str, str]  # what can happen in this set-up: {"push": "a pawn is pushed"}
    safety_nets: frozenset[str] = frozenset()  # kinds of event that a sound game may never need
    endings: Mapping[str, str]  # how a game can end: {"delivered": "the suitcase got home"}
    move_cap: int  # the lab gives a game up after this many decisions

    @abstractmethod
    def start(self, hidden: Hidden) -> Public:
        """Deal into the empty `hidden`, and lay out the table."""

    @abstractmethod
    def arrange(self, position: Any, hidden: Hidden) -> Public:
        """Like `start`, from a `Game.position_type`. Tutorials and rule tests begin here."""

    @abstractmethod
    def to_act(self, public: Public) -> Seat: ...

    @abstractmethod
    def moves(self, public: Public, hand: Hand) -> Sequence[Move]:
        """The legal moves, in a stable order; never none before the outcome.

        A move names a card's kind, so two copies of a card give one move.
        """

    @abstractmethod
    def why_not(self, public: Public, hand: Hand, move: Move) -> str | None:
        """A sentence for a player who has not read the rules; None exactly for legal moves."""

    @abstractmethod
    def apply(self, public: Public, hidden: Hidden, move: Move, emit: Emit) -> None:
        """Make a legal move in place. Emit after each change: the table is drawn at each event."""

    @abstractmethod
    def outcome(self, public: Public) -> Outcome | None: ...

    @abstractmethod
    def notation(self, move: Move) -> str:
        """Readable, and different for each legal move of a position."""

    @abstractmethod
    def turns(self, public: Public) -> int:
        """How many turns have begun."""

    @abstractmethod
    def first_mover(self, public: Public) -> Seat: ...

    @abstractmethod
    def card_names(self) -> Sequence[str]:
        """The name of each physical card in this set-up, indexed by `Card`."""

    @abstractmethod
    def face_up(self, public: Public) -> Iterable[Card]:
        """Every card that is not in `Hidden`."""

    def side(self, seat: Seat) -> int:
        """Seats of one side win together."""
        return seat

    def rematch_first(self, public: Public) -> Seat | None:
        """`Setup.first` for the next game between the same players."""
        return None


AnyRules = Rules[Any, Any]
