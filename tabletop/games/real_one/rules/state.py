"""The moves, and one moment of a game."""

from typing import Literal, NewType

from msgspec import Struct

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.lasting import Lasting
from tabletop.model.state import State

Block = Space  # the game's own word
Piece = NewType("Piece", int)  # X's leader and its followers, then Y's

TEAMS = "XY"
SEATS = (Seat(0), Seat(1))
OPPONENT = (Seat(1), Seat(0))  # by seat
MOVES_A_TURN = 2

ENEMIES = ("enemy_piece", "enemy_follower", "enemy_leader", "rival")  # among an effect's targets

BONUS = "bonus"
DISADVANTAGE = "disadvantage"

# `offer`: the seat to move decides on the other's card, before moving. `second move`: the opponent
# makes it. `free cards`: the moves are made, and a free card could still be played.
Step = Literal["setup", "offer", "move", "second move", "free cards", "over"]
Ending = Literal["kill", "finish", "effect"]
BOTH_LOST = "both_lost"  # the ending that is a draw
Path = tuple[Block, ...]

# The first slots of `State.numbers`, as equipment.py declares them. The first two go by seat.
STALLS, LEADER_STALLS, CALM_TURNS, RESTARTS, EXTRA_MOVES = 0, 2, 4, 5, 6


class Place(Struct, frozen=True):
    """In set-up, or when an effect brings a follower back."""

    piece: Piece
    block: Block


class Formation(Struct, frozen=True):
    """Places all the pieces that are left."""


class Swim(Struct, frozen=True):
    """A step or an attack; with a card, or for an effect, perhaps several steps."""

    piece: Piece
    path: Path  # from where it stands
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


OwnMove = Place | Formation | Swim | Play | Aim | Discard | Pass | Choose
Move = OwnMove | Answer
FORMATION = Formation()
PASS = Pass()


class Declared(Struct, frozen=True):
    """What the move that used a card up has said, while its effects have yet to begin."""

    card: Card
    piece: Piece | None
    path: Path


class Race(State):
    """`Teams` reads its pieces, and `Cards` its cards."""

    step: Step = "setup"
    trails: tuple[tuple[Path, ...], ...] = ((), ())  # by seat, the paths of its latest turn
    fresh: tuple[Card, ...] = ()  # drawn this turn
    moved: tuple[Piece, ...] = ()  # this turn
    advanced: tuple[Piece, ...] = ()  # moved ahead this turn, by their owner
    guard_turns: tuple[tuple[Piece, int], ...] = ()  # the opponent's turns that a guard has left
    lasting: tuple[Lasting, ...] = ()
    declared: Declared | None = None
    earlier_kills: tuple[int, int] = (0, 0)  # by seat, before the latest restart
    earlier_blocks: int = 0  # crossed out before it

    seat: Seat  # whose turn it is, even while the opponent decides

    @property
    def is_swimming(self) -> bool:
        return self.step != "setup" and self.step != "over"

    @property
    def is_handed_over(self) -> bool:
        """Whether a disadvantage card has given its drawer's opponent a decision."""
        return self.step == "offer" or self.step == "second move"

    @property
    def is_under_way(self) -> bool:
        """A turn is not, while the effects act that open it or its round."""
        return self.stage == "act"

    @property
    def winner(self) -> Seat | None:
        """None also where a designer's ending has both seats win, or neither."""
        winners = self.result.winners if self.result else ()
        return SEATS[winners[0]] if len(winners) == 1 else None

    def stalls(self, seat: Seat) -> int:
        """Turns in a row that it has ended with no move ahead."""
        return self.numbers[STALLS + seat]

    def leader_stalls(self, seat: Seat) -> int:
        return self.numbers[LEADER_STALLS + seat]

    @property
    def calm_turns(self) -> int:
        """Ended since the current last came."""
        return self.numbers[CALM_TURNS]

    @property
    def restarts(self) -> int:
        return self.numbers[RESTARTS]

    @property
    def extra_moves(self) -> int:
        """Granted this turn, less those spent on cards that moved no own piece."""
        return self.numbers[EXTRA_MOVES]

    @property
    def moves_left(self) -> int:
        return MOVES_A_TURN + self.numbers[EXTRA_MOVES] - len(self.moved)

    def leave_trail(self, seat: Seat, paths: tuple[Path, ...]) -> None:
        self.trails = (self.trails[0], paths) if seat else (paths, self.trails[1])
