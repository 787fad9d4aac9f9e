"""The current: every few turns it carries the leader that is further back straight ahead."""

from tabletop.core.ids import Seat
from tabletop.games.real_one.content import RuleValues
from tabletop.games.real_one.rules.ground import Ground
from tabletop.games.real_one.rules.state import OPPONENT, SEATS, Block, Race
from tabletop.games.real_one.rules.teams import Teams

WARNING_TURNS = 2  # one for each seat


class Current:
    """Its answers hold if no piece moves before it comes."""

    def __init__(self, ground: Ground, teams: Teams, values: RuleValues) -> None:
        self._board, self._ground, self._teams = ground.board, ground, teams
        self.period, self.length = values.current_turns, values.current_blocks

    def turns_left(self, state: Race) -> int:
        """With the present one."""
        return self.period - state.calm_turns

    def last_mover(self, state: Race) -> Seat:
        return state.seat if self.turns_left(state) % 2 else OPPONENT[state.seat]

    def caught(self, state: Race) -> Seat:
        """Of two level leaders, it takes the one that had the last chance to get ahead."""
        x, y = (self._board.column[self._teams.leader_block(state, seat)] for seat in SEATS)
        return self.last_mover(state) if x == y else SEATS[y < x]

    def landing(self, state: Race, seat: Seat) -> Block:
        """The farthest free block in range, short of the finish line."""
        board, start = self._board, self._teams.leader_block(state, seat)
        room = board.length - 2 - board.column[start]
        ahead = (Block(start + step) for step in range(min(self.length, room), 0, -1))
        leader = self._teams.leaders[seat]
        return next((it for it in ahead if self._ground.takes(state, leader, it)), start)

    def target(self, state: Race) -> Seat | None:
        """The seat whose leader it would move. None once both are next to the finish line."""
        if not self.period or not self._teams.have_leaders(state):
            return None
        seat = self.caught(state)
        return seat if self.landing(state, seat) != self._teams.leader_block(state, seat) else None
