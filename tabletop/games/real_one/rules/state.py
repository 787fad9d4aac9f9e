"""The pieces, the moves, and all that lies face up."""

from typing import ClassVar, Literal, NewType

from msgspec import Struct, field
from msgspec.structs import replace

from tabletop.core.effects.runner import Choose, Frame
from tabletop.core.ids import Card, Kind, Seat, Space

Block = Space  # the game's own word
Piece = NewType("Piece", int)  # X's leader and its followers, then Y's

TEAMS = "XY"
SEATS = (Seat(0), Seat(1))
OPPONENT = (Seat(1), Seat(0))  # by seat
# Off the board. Saves and `--log` have released these two numbers.
UNPLACED = Block(-1)
KILLED = Block(-2)
MOVES_A_TURN = 2

ENEMIES = ("enemy_piece", "enemy_follower", "enemy_leader", "rival")  # among an effect's targets

BONUS = "bonus"
DISADVANTAGE = "disadvantage"

# Three phases are named after the shipped card that leads to them, and serve any card like it.
# `freeze`: the seat to move decides on the other's card, before moving. `mislead`: the opponent
# has the second move. `guard`: the moves are made, and a free card could still be played.
Phase = Literal["setup", "freeze", "move", "mislead", "guard", "over"]
Ending = Literal["kill", "finish", "effect"]


class Teams:
    """Which piece is which. `pieces`, `leaders` and `followers` are by seat, the rest by piece."""

    def __init__(self, followers: int) -> None:
        self.size = size = followers + 1
        self.all = tuple(Piece(piece) for piece in range(2 * size))
        self.pieces = (self.all[:size], self.all[size:])
        self.leaders = tuple(team[0] for team in self.pieces)
        self.followers = tuple(team[1:] for team in self.pieces)
        self.owner = tuple(Seat(piece // size) for piece in self.all)
        self.is_leader = tuple(piece in self.leaders for piece in self.all)
        self.names = tuple(f"{TEAMS[piece // size]}{piece % size or ''}" for piece in self.all)
        # By an effect's word for them, and then by the seat whose effect it is.
        self.meant = {"rival": tuple(team[:1] for team in reversed(self.pieces))}
        for noun, part in (
            ("piece", slice(size)),
            ("follower", slice(1, size)),
            ("leader", slice(1)),
        ):
            self.meant[f"my_{noun}"] = tuple(team[part] for team in self.pieces)
            self.meant[f"enemy_{noun}"] = self.meant[f"my_{noun}"][::-1]

    def named(self, word: str, me: Piece) -> tuple[Piece, ...]:
        """What an effect's `to` or `with` means. Lost pieces too: each action says which fit."""
        return (me,) if word == "me" else self.meant[word][self.owner[me]]


class Place(Struct, frozen=True):
    """In set-up, or when an effect brings a follower back."""

    piece: Piece
    block: Block


class Formation(Struct, frozen=True):
    """Places all the pieces that are left."""


class Swim(Struct, frozen=True):
    """A step or an attack; with a card, or for an effect, perhaps several steps."""

    piece: Piece
    path: tuple[Block, ...]  # from where it stands
    kind: Kind | None = None


class Play(Struct, frozen=True):
    """A bonus card that does not begin with a swim."""

    kind: Kind
    piece: Piece | None = None  # that it is put on


class Aim(Struct, frozen=True):
    """Picks the piece that an effect befalls. With no piece, sets off a card that needs none."""

    action: str
    piece: Piece | None = None


class Discard(Struct, frozen=True):
    seat: Seat
    kind: Kind


class Pass(Struct, frozen=True):
    """Declines an offer, or gives up a move that need not or cannot be made."""


Move = Place | Formation | Swim | Play | Aim | Discard | Pass | Choose
FORMATION = Formation()
PASS = Pass()


class Public(Struct):
    """A list of two is by seat, and any other by piece. Tuples make copies cheap."""

    logged_when_set: ClassVar = ("choices", "extra_moves", "guard_turns", "calm_turns")
    unlogged: ClassVar = ("shown_by", "earlier_kills", "earlier_blocks")

    phase: Phase
    turn: Seat  # whose turn it is, even while the opponent decides
    first_opener: Seat  # who set up first before any restart
    at: list[Block]
    frozen: list[int]  # its owner's turns still to sit out
    held: list[tuple[Card, ...]]  # bonus cards
    stalls: list[int]  # turns in a row ended with no move ahead
    leader_stalls: list[int]
    trails: list[tuple[tuple[Block, ...], ...]]  # the paths of the latest turn
    # Disadvantage cards that have yet to act. The released JSON calls them `pending`.
    waiting: list[tuple[Card, ...]] = field(name="pending")
    guarded: tuple[Piece, ...] = ()
    crossed: tuple[Block, ...] = ()
    used: tuple[Card, ...] = ()
    shown: Card | None = None  # just drawn, and held up for both seats to see
    acting: Card | None = None  # the card that takes this turn's second move
    fresh: tuple[Card, ...] = ()  # drawn this turn
    moved: tuple[Piece, ...] = ()  # this turn
    advanced: tuple[Piece, ...] = ()  # moved ahead this turn, by their owner
    turns: int = 0
    restarts: int = 0
    winner: Seat | None = None
    ending: Ending | None = None
    pending: tuple[Frame, ...] = field(default=(), name="choices")
    extra_moves: int = 0  # granted this turn, less those spent on cards that moved no own piece
    guard_turns: tuple[tuple[Piece, int], ...] = ()  # the opponent's turns that a guard has left
    calm_turns: int = 0  # ended since the current last came
    shown_by: Seat | None = None
    earlier_kills: tuple[int, int] = (0, 0)  # by seat, before the latest restart
    earlier_blocks: int = 0  # crossed out before it

    @classmethod
    def before_setup(cls, opener: Seat, teams: Teams) -> "Public":
        return cls(
            "setup",
            opener,
            opener,
            at=[UNPLACED for _ in teams.all],
            frozen=[0 for _ in teams.all],
            held=[(), ()],
            waiting=[(), ()],
            stalls=[0, 0],
            leader_stalls=[0, 0],
            trails=[(), ()],
        )

    def copy(self) -> "Public":
        twin = replace(self)
        twin.at = self.at[:]
        twin.frozen = self.frozen[:]
        twin.held = self.held[:]
        twin.waiting = self.waiting[:]
        twin.stalls = self.stalls[:]
        twin.leader_stalls = self.leader_stalls[:]
        twin.trails = self.trails[:]
        return twin

    @property
    def opener(self) -> Seat:
        """Who set up first since the latest restart."""
        return OPPONENT[self.first_opener] if self.restarts % 2 else self.first_opener

    @property
    def moves_left(self) -> int:
        return MOVES_A_TURN + self.extra_moves - len(self.moved)

    def cards_of(self, deck: str) -> list[tuple[Card, ...]]:
        return self.held if deck == BONUS else self.waiting

    def pieces_on(self, block: Block) -> list[Piece]:
        return [Piece(piece) for piece, at in enumerate(self.at) if at == block]

    def kills(self, seat: Seat) -> int:
        """The other team's pieces that are lost now."""
        size = len(self.at) // 2
        first = OPPONENT[seat] * size
        return self.at[first : first + size].count(KILLED)

    def unguard(self, piece: Piece) -> None:
        self.guarded = tuple([each for each in self.guarded if each != piece])
        self.guard_turns = tuple([each for each in self.guard_turns if each[0] != piece])
