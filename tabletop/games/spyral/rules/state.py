"""One moment of SPYral on the model, and the moves that change it."""

from collections import Counter
from typing import TYPE_CHECKING, Literal, NamedTuple, NewType

from msgspec import Struct

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Card, Kind, Seat, Space, all_seats
from tabletop.games.spyral.rules.board import DIRECTIONS, Direction, Edge
from tabletop.language.hosting.answers import Answer
from tabletop.model.inventory import NONE
from tabletop.model.state import State

Team = NewType("Team", int)
Trap = Literal["mine", "laser"]

SEATS = all_seats(4)
TEAMS = CORAL, TEAL = Team(0), Team(1)
TEAM_OF = (CORAL, CORAL, TEAL, TEAL)  # by seat
PARTNER = (Seat(1), Seat(0), Seat(3), Seat(2))  # by seat
SEATS_OF = ((Seat(0), Seat(1)), (Seat(2), Seat(3)))  # by team
RIVAL = (TEAL, CORAL)  # by team

# Where each counter begins in `State.numbers`, in the order in which equipment.py declares them.
LIFE, SHIELDS, HIT_SHIELDS, ROUNDS = range(0, 8, 2)  # add the team, as to the next five
STEPS_TAKEN, HITS, GRABS, KNOCK_OUTS, ACTING = range(8, 18, 2)
CARRIER = 18  # holds a spy
MINES = 19  # add the space


class Play(Struct, frozen=True):
    kind: Kind
    option: int | None = None  # answers the card's first question, such as where a mine goes


class Respawn(Struct, frozen=True):
    start: Space


OwnMove = Play | Respawn | Choose
Move = OwnMove | Answer


class Played(Struct, frozen=True, gc=False):
    seat: Seat
    card: Card
    facings: tuple[Direction, Direction]  # of both spies, as the card was played


class Lasting(Struct, frozen=True):
    """Something that a team keeps for some turns, or until its spy is knocked out."""

    team: Team
    program: int | None  # a played card's later effects; None keeps the spy safe from damage
    turns: int  # of the team's, yet to begin


class Spy(NamedTuple):
    """All that the state says of one, for reading."""

    at: Space | None  # None while it is knocked out
    facing: Direction
    life: int
    shields: int
    hit_shields: int  # each stops a whole hit
    rounds: int  # that its team has won
    # Over the whole match, for the end screen.
    steps: int
    hits: int
    grabs: int
    knock_outs: int
    loses_turn: bool


class Mission(State):
    """The first pieces are the two spies and the suitcase, which lies where its carrier stands."""

    if TYPE_CHECKING:
        seat: Seat

    leaders: tuple[Seat, Seat] = (Seat(0), Seat(2))  # who leads each team's next turn
    second_card: bool = False  # whether the team's first card of this turn has been played
    free_trap_used: bool = False  # in this turn
    owes_draw: bool = False  # a card is still acting
    reacted: tuple[Seat, ...] = ()  # the seat whose reaction is still acting, if any
    is_round_over: bool = False  # only in the middle of a move: it stops all further effects
    last_carrier: Team | None = None
    mined: tuple[Space, ...] = ()  # the order in which the stacks of mines were begun
    lasers: tuple[Edge, ...] = ()  # each edge once for each of its lasers, side by side
    lasting: tuple[Lasting, ...] = ()
    played: tuple[Played, ...] = ()  # in the latest turn that saw a card
    trail: tuple[tuple[Team, Space, Direction], ...] = ()  # the steps those caused, and from where
    sprung: tuple[tuple[Trap, int], ...] = ()  # the traps they set off, by space or edge
    jumps: tuple[tuple[Team, Space, Space], ...] = ()  # their teleports and swaps, from and to

    @property
    def first_piece(self) -> int:
        """It follows the cards, each of which has a label in a pool."""
        return len(self.pools[0])

    def at(self, team: Team) -> Space | None:
        place = self.where[len(self.pools[0]) + team]
        return place if place < len(self.ground) else None  # type: ignore[return-value]

    def space_of(self, team: Team) -> Space:
        """Of a spy who is on the board."""
        return self.where[len(self.pools[0]) + team]  # type: ignore[return-value]

    def is_off_board(self, team: Team) -> bool:
        return self.where[len(self.pools[0]) + team] >= len(self.ground)

    def facing(self, team: Team) -> Direction:
        """The things' facings, in degrees, are the model's last counter."""
        return DIRECTIONS[self.numbers[len(self.pools[0]) + team - len(self.where) - 1] // 90]

    def life(self, team: Team) -> int:
        return self.numbers[LIFE + team]

    def shields(self, team: Team) -> int:
        return self.numbers[SHIELDS + team]

    def hit_shields(self, team: Team) -> int:
        return self.numbers[HIT_SHIELDS + team]

    def has_shield(self, team: Team) -> bool:
        return bool(self.shields(team) or self.hit_shields(team) or self.is_safe(team))

    def rounds(self, team: Team) -> int:
        return self.numbers[ROUNDS + team]

    def loses_turn(self, team: Team) -> bool:
        return bool(self.skips) and any(TEAM_OF[seat] == team for seat in self.skips)

    def spy(self, team: Team) -> Spy:
        counts = (*self.numbers[team:ACTING:2], self.loses_turn(team))
        return Spy._make((self.at(team), self.facing(team), *counts))

    @property
    def suitcase(self) -> Space:
        return self.where[len(self.pools[0]) + 2]  # type: ignore[return-value]

    @property
    def carrier(self) -> Team | None:
        spy = self.numbers[CARRIER]
        return None if spy == NONE else TEAMS[spy - len(self.pools[0])]

    @property
    def mine_stacks(self) -> dict[Space, int]:
        return {space: self.numbers[MINES + space] for space in self.mined}

    @property
    def laser_stacks(self) -> dict[Edge, int]:
        return dict(Counter(self.lasers))

    @property
    def winner(self) -> Team | None:
        """None also if a designer's ending gives the win to both teams, or to neither."""
        teams = {TEAM_OF[seat] for seat in self.result.winners} if self.result else set()
        return teams.pop() if len(teams) == 1 else None

    def seat_for(self, team: Team) -> Seat:
        """Who chooses, draws or discards for a team: the seat in turn, or its next to play."""
        if TEAM_OF[self.seat] == team:
            return self.seat
        return self.or_partner(self.leaders[team])

    def or_partner(self, seat: Seat) -> Seat:
        """The partner of a seat that is out of the game plays in its place."""
        return PARTNER[seat] if seat in self.out else seat

    def is_safe(self, team: Team) -> bool:
        return any(each.team == team and each.program is None for each in self.lasting)

    def add_mines(self, space: Space, count: int) -> None:
        if space not in self.mined:
            self.mined += (space,)
        self.numbers[MINES + space] += count

    def take_mines(self, space: Space) -> int:
        """The whole stack."""
        at = self.mined.index(space)
        stack, self.numbers[MINES + space] = self.numbers[MINES + space], 0
        self.mined = self.mined[:at] + self.mined[at + 1 :]
        return stack

    def add_lasers(self, edge: Edge, count: int) -> None:
        lasers, new = self.lasers, (edge,) * count
        if edge in lasers:
            at = lasers.index(edge)
            self.lasers = lasers[:at] + new + lasers[at:]
        else:
            self.lasers = lasers + new

    def take_lasers(self, edge: Edge) -> int:
        """The whole stack."""
        lasers = self.lasers
        at, stack = lasers.index(edge), lasers.count(edge)
        self.lasers = lasers[:at] + lasers[at + stack :]
        return stack
