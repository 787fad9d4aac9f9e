"""The pieces, the moves, and all that lies face up."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tabletop.core.ids import Card, Seat

Block = int  # row * length + column
Piece = int  # X's leader, its four followers, then Y's five
Kind = int  # one entry of cards.yaml: the bonus cards, then the disadvantage cards

TEAMS = "XY"
TEAM_SIZE = 5
PIECES = (range(TEAM_SIZE), range(TEAM_SIZE, 2 * TEAM_SIZE))
LEADERS = (0, TEAM_SIZE)
FOLLOWERS = (PIECES[0][1:], PIECES[1][1:])
UNPLACED: Block = -1
KILLED: Block = -2
MOVES_A_TURN = 2

BONUS = "bonus"
DISADVANTAGE = "disadvantage"

# `freeze` opens a turn, `mislead` is the opponent making its second move, `guard` closes it.
Phase = Literal["setup", "freeze", "move", "mislead", "guard", "over"]
Ending = Literal["kill", "finish"]


def owner(piece: Piece) -> Seat:
    return piece // TEAM_SIZE


def is_leader(piece: Piece) -> bool:
    return piece % TEAM_SIZE == 0


def piece_name(piece: Piece) -> str:
    """X and Y are the leaders; X1 to Y4 are the followers."""
    return f"{TEAMS[owner(piece)]}{piece % TEAM_SIZE or ''}"


class Place(Struct, frozen=True):
    piece: Piece
    block: Block


class Formation(Struct, frozen=True):
    """Places all the pieces that are left."""


class Swim(Struct, frozen=True):
    """A step or an attack; with a card, several steps."""

    piece: Piece
    path: tuple[Block, ...]  # from where it stands
    kind: Kind | None = None


class Guard(Struct, frozen=True):
    piece: Piece
    kind: Kind


class Freeze(Struct, frozen=True):
    piece: Piece


class Pass(Struct, frozen=True):
    """Declines an offer, or gives up a turn in which nothing can move."""


Move = Place | Formation | Swim | Guard | Freeze | Pass
FORMATION = Formation()
PASS = Pass()


class State(Struct):
    """A list of ten is by piece, and a list of two by seat. Tuples make copies cheap."""

    phase: Phase
    turn: Seat  # whose turn it is, even while the opponent decides
    first_opener: Seat  # who set up first before any restart
    at: list[Block]
    frozen: list[int]  # its owner's turns still to sit out
    held: list[tuple[Card, ...]]  # bonus cards
    pending: list[tuple[Card, ...]]  # disadvantage cards that have yet to act
    stalls: list[int]  # turns in a row ended with no move ahead
    leader_stalls: list[int]
    trails: list[tuple[tuple[Block, ...], ...]]  # the paths of the latest turn
    guarded: tuple[Piece, ...] = ()
    crossed: tuple[Block, ...] = ()
    used: tuple[Card, ...] = ()
    shown: Card | None = None  # just drawn, and held up for both seats to see
    acting: Card | None = None  # the Misinformation that takes this turn's second move
    fresh: tuple[Card, ...] = ()  # drawn this turn
    moved: tuple[Piece, ...] = ()  # this turn
    advanced: tuple[Piece, ...] = ()  # moved ahead this turn, by their owner
    turns: int = 0
    restarts: int = 0
    winner: Seat | None = None
    ending: Ending | None = None

    @classmethod
    def before_setup(cls, opener: Seat) -> "State":
        return cls(
            "setup",
            opener,
            opener,
            at=[UNPLACED] * 2 * TEAM_SIZE,
            frozen=[0] * 2 * TEAM_SIZE,
            held=[(), ()],
            pending=[(), ()],
            stalls=[0, 0],
            leader_stalls=[0, 0],
            trails=[(), ()],
        )

    def copy(self) -> "State":
        twin = replace(self)
        twin.at = self.at[:]
        twin.frozen = self.frozen[:]
        twin.held = self.held[:]
        twin.pending = self.pending[:]
        twin.stalls = self.stalls[:]
        twin.leader_stalls = self.leader_stalls[:]
        twin.trails = self.trails[:]
        return twin

    @property
    def opener(self) -> Seat:
        """Who set up first since the latest restart."""
        return (self.first_opener + self.restarts) % 2

    def pieces_on(self, block: Block) -> list[Piece]:
        return [piece for piece, at in enumerate(self.at) if at == block]

    def victim(self, attacker: Piece, block: Block) -> Piece | None:
        """The enemy on a block, if there is one."""
        for piece in PIECES[1 - owner(attacker)]:
            if self.at[piece] == block:
                return piece
        return None

    def kills(self, seat: Seat) -> int:
        return sum(self.at[piece] == KILLED for piece in PIECES[1 - seat])


def without(items: tuple[int, ...], gone: int) -> tuple[int, ...]:
    index = items.index(gone)
    return items[:index] + items[index + 1 :]
