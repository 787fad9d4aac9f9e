"""What everyone at a SPYral table can see, and the moves that change it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tabletop.core.ids import Card, Seat
from tabletop.games.spyral.grid import Direction, Edge, Space

Team = int  # seats 0 and 1 are team 0; seats 2 and 3 are team 1
Kind = int  # an entry of the deck in cards.yaml
Trap = Literal["mine", "laser"]

SEATS = range(4)
TEAMS = range(2)
DECK = "deck"
OFF_BOARD = -1
NO_TARGET = -1


def team_of(seat: Seat) -> Team:
    return seat >> 1


def seats_of(team: Team) -> tuple[Seat, Seat]:
    return 2 * team, 2 * team + 1


class Play(Struct, frozen=True):
    kind: Kind
    target: int = NO_TARGET  # a mine's space, or a laser's edge


class Respawn(Struct, frozen=True):
    start: Space


Move = Play | Respawn


class Played(Struct, frozen=True):
    seat: Seat
    card: Card
    facings: tuple[Direction, Direction]  # of both spies, as the card was played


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
    spies: list[Spy]
    suitcase: Space  # where it lies, or where its carrier stands
    carrier: Team | None
    last_carrier: Team | None
    mines: dict[Space, int]
    lasers: dict[Edge, int]
    discards: list[Card]
    seat: Seat  # to act
    second_card: bool  # whether the team's first card of this turn has been played
    leaders: tuple[Seat, Seat]  # who leads each team's next turn
    first: Seat
    turn: int
    rounds: tuple[int, int]  # won by each team
    winner: Team | None
    played: tuple[Played, ...]  # in the latest turn that saw a card
    trail: tuple[tuple[Team, Space, Direction], ...]  # the steps those cards caused, and from where
    sprung: tuple[tuple[Trap, int], ...]  # the traps they set off, by space or edge

    def copy(self) -> "Public":
        twin = replace(self)
        twin.spies = [replace(self.spies[0]), replace(self.spies[1])]
        twin.mines = self.mines.copy()
        twin.lasers = self.lasers.copy()
        twin.discards = self.discards[:]
        return twin
