"""What everyone at a SPYral table can see, and the moves that change it."""

from typing import ClassVar, Literal, NewType

from msgspec import Struct
from msgspec.structs import replace

from tabletop.core.effects.runner import Choose, Frame
from tabletop.core.ids import Card, Kind, Seat, Space, all_seats
from tabletop.games.spyral.rules.board import Direction, Edge

Team = NewType("Team", int)
Trap = Literal["mine", "laser"]

SEATS = all_seats(4)
TEAMS = CORAL, TEAL = Team(0), Team(1)
TEAM_OF = (CORAL, CORAL, TEAL, TEAL)  # by seat
PARTNER = (Seat(1), Seat(0), Seat(3), Seat(2))  # by seat
SEATS_OF = ((Seat(0), Seat(1)), (Seat(2), Seat(3)))  # by team
RIVAL = (TEAL, CORAL)  # by team
OFF_BOARD = Space(-1)  # as saves and logs have it


class Play(Struct, frozen=True):
    kind: Kind
    option: int | None = None  # answers the card's first question, such as where a mine goes


class Respawn(Struct, frozen=True):
    start: Space


Move = Play | Respawn | Choose


class Played(Struct, frozen=True):
    seat: Seat
    card: Card
    facings: tuple[Direction, Direction]  # of both spies, as the card was played


class Lasting(Struct, frozen=True):
    """Something that a team keeps for some turns, or until its spy is knocked out."""

    team: Team
    program: int | None  # a played card's later effects; None keeps the spy safe from damage
    turns: int  # of the team's, yet to begin


class Spy(Struct):
    at: Space  # or OFF_BOARD
    facing: Direction
    life: int
    loses_turn: bool = False
    # Over the whole match, for the end screen.
    steps: int = 0
    hits: int = 0
    grabs: int = 0
    knock_outs: int = 0


class Public(Struct):
    logged_when_set: ClassVar = (
        *("jumps", "shields", "lasting", "pending"),
        *("free_trap_used", "owes_draw", "is_round_over"),
    )

    spies: list[Spy]
    suitcase: Space  # where it lies, or where its carrier stands
    carrier: Team | None
    last_carrier: Team | None
    mines: dict[Space, int]
    lasers: dict[Edge, int]
    discards: list[Card]
    seat: Seat  # whose card it is; an effect may wait for another seat's choice
    second_card: bool  # whether the team's first card of this turn has been played
    leaders: tuple[Seat, Seat]  # who leads each team's next turn
    first: Seat
    turn: int
    rounds: tuple[int, int]  # won by each team
    winner: Team | None
    played: tuple[Played, ...]  # in the latest turn that saw a card
    trail: tuple[tuple[Team, Space, Direction], ...]  # the steps those cards caused, and from where
    sprung: tuple[tuple[Trap, int], ...]  # the traps they set off, by space or edge
    jumps: tuple[tuple[Team, Space, Space], ...] = ()  # their teleports and swaps, from and to
    shields: tuple[int, int] = (0, 0)  # by team
    lasting: tuple[Lasting, ...] = ()
    pending: tuple[Frame, ...] = ()
    free_trap_used: bool = False  # in this turn
    owes_draw: bool = False  # a card is still acting
    is_round_over: bool = False  # only in the middle of a move: it stops all further effects

    def copy(self) -> "Public":
        twin = replace(self)
        twin.spies = [replace(self.spies[0]), replace(self.spies[1])]
        twin.mines = self.mines.copy()
        twin.lasers = self.lasers.copy()
        twin.discards = self.discards[:]
        return twin

    def seat_for(self, team: Team) -> Seat:
        """Who chooses, draws or discards for a team: the seat in turn, or its next to play."""
        return self.seat if TEAM_OF[self.seat] == team else self.leaders[team]

    def is_safe(self, team: Team) -> bool:
        return any(each.team == team and each.program is None for each in self.lasting)


def with_count(counts: tuple[int, int], team: Team, count: int) -> tuple[int, int]:
    return (counts[0], count) if team else (count, counts[1])
