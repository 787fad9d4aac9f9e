"""The rules of a game: pure functions of its content and its state."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from tabletop.core.events import Emit, silent
from tabletop.core.hidden import FaceDown, Public, View
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng

Move = TypeVar("Move", bound=Hashable)
Verdict = Literal["won", "drawn", "lost", "no winner", "stopped"]


class Setup(Struct, frozen=True):
    seats: int
    expansions: tuple[str, ...] = ()
    first: Seat | None = None  # who begins; None leaves it to chance


class Outcome(Struct, frozen=True, omit_defaults=True):
    winners: tuple[Seat, ...]  # both seats of a winning team; several sides in a shared win
    scores: tuple[int, ...]  # per seat
    reason: str  # one of `Rules.endings`
    one_side: bool = False  # one player, or all together: everyone wins, or nobody does
    stopped: bool = False  # the rules could not go on, so it is no result

    @property
    def is_draw(self) -> bool:
        return len(self.winners) == len(self.scores) and not self.one_side

    @property
    def verdict(self) -> Verdict:
        if self.stopped:
            return "stopped"
        if self.winners:
            return "drawn" if self.is_draw else "won"
        return "lost" if self.one_side else "no winner"


class Rules(ABC, Generic[Public, Move]):
    """One game, with one content and one set-up. It holds no state of play.

    `Public` is the whole state, secrets included: a msgspec struct with a cheap `copy`. It names
    cards by number and never by name, so that a card can be renamed in mid-game.
    """

    setup: Setup
    secret_hands: bool = False
    says_who_begins: bool = False  # so `Setup.first` is not on offer
    event_kinds: Mapping[str, str]  # what can happen in this set-up: {"push": "a pawn is pushed"}
    safety_nets: frozenset[str] = frozenset()  # kinds of event that a sound game may never need
    endings: Mapping[str, str]  # how a game can end: {"delivered": "the suitcase got home"}
    move_cap: int  # the lab gives a game up after this many decisions

    def start(self, rng: Rng) -> Public:
        return self.start_aloud(rng, silent)

    @abstractmethod
    def start_aloud(self, rng: Rng, emit: Emit) -> Public:
        """Deal, lay out the table, and tell what happens before the first decision."""

    @abstractmethod
    def arrange(self, position: Any, rng: Rng) -> Public:
        """Like `start`, from a `Game.position_type`. Tutorials and rule tests begin here."""

    @abstractmethod
    def position_of(self, public: Public) -> Any | None:
        """The position that `arrange` makes this state from. None in the middle of a turn."""

    @abstractmethod
    def view(self, public: Public, seat: Seat | None) -> View[Public]:
        """All that tables and bots get. It keeps the state's secrets."""

    @abstractmethod
    def received(self, view: View[Public]) -> View[Public]:
        """A view from another process, made fit for use in this one."""

    @abstractmethod
    def to_act(self, public: Public) -> Seat: ...

    @abstractmethod
    def moves(self, public: Public) -> Sequence[Move]:
        """The legal moves, in a stable order; never none before the outcome.

        A move names a card's kind, so two copies of a card give one move.
        """

    def why_not(self, public: Public, move: Move) -> str | None:
        """None exactly for legal moves."""
        return None if move in self.moves(public) else self.refusal(public, move)

    @abstractmethod
    def refusal(self, public: Public, move: Move) -> str:
        """Why an illegal move is illegal, for a player who has not read the rules."""

    @abstractmethod
    def apply(self, public: Public, rng: Rng, move: Move, emit: Emit) -> None:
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

    def face_down(self, public: Public) -> FaceDown:
        """For a proof to deal again. With none, it gives up at any card that comes to light."""
        return FaceDown([[] for _ in range(self.setup.seats)], {})

    def with_face_down(self, public: Public, cards: FaceDown) -> Public:
        """A state with these, as `face_down` gives them, in place of its own."""
        return public.copy()

    @abstractmethod
    def fits(self, public: Public) -> bool:
        """Whether a state from a save has the right shape, and holds each thing once."""

    def piece_name(self, piece: int) -> str:
        """For an event's `piece`. Pieces that do the same job have one name, on every side."""
        return "a piece"

    def effects_name(self, program: int) -> str:
        """The card or the space whose effects these are, for an event's `program`."""
        return "a card or a space"

    def running_scores(self, public: Public) -> Sequence[int] | None:
        """Each seat's score as it stands, in a game that the highest score wins."""
        return None

    @abstractmethod
    def side(self, seat: Seat) -> int:
        """Seats of one side win together."""

    def rematch_first(self, public: Public) -> Seat | None:
        """`Setup.first` for the next game between the same players."""
        return None


AnyRules = Rules[Any, Any]
