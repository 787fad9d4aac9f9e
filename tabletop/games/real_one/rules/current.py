"""The current: every few turns it carries the leader that is further back straight ahead."""

from tabletop.core.ids import Seat
from tabletop.games.real_one.content import RuleValues
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.state import OPPONENT, SEATS, Block, Public, Teams

WARNING_TURNS = 2  # one for each seat


class Current:
    """Its answers hold if no piece moves before it comes."""

    def __init__(self, board: Board, teams: Teams, values: RuleValues) -> None:
        self._board, self._leaders = board, teams.leaders
        self.period, self.length = values.current_turns, values.current_blocks

    def turns_left(self, state: Public) -> int:
        """With the present one."""
        return self.period - state.calm_turns

    def last_mover(self, state: Public) -> Seat:
        return state.turn if self.turns_left(state) % 2 else OPPONENT[state.turn]

    def caught(self, state: Public) -> Seat:
        """Of two level leaders, it takes the one that had the last chance to get ahead."""
        x, y = (self._board.column[state.at[leader]] for leader in self._leaders)
        return self.last_mover(state) if x == y else SEATS[y < x]

    def landing(self, state: Public, seat: Seat) -> Block:
        """The farthest free block in range, short of the finish line."""
        board, start = self._board, state.at[self._leaders[seat]]
        room = board.length - 2 - board.column[start]
        ahead = (Block(start + step) for step in range(min(self.length, room), 0, -1))
        return next((it for it in ahead if it not in state.at and it not in board.solid), start)

    def target(self, state: Public) -> Seat | None:
        """The seat whose leader it would move. None once both are next to the finish line."""
        if not self.period or state.phase in ("setup", "over"):
            return None
        seat = self.caught(state)
        return seat if self.landing(state, seat) != state.at[self._leaders[seat]] else None
