"""The worth of each move at a glance, with no looking ahead."""

from tabletop.games.real_one.board import Board
from tabletop.games.real_one.movement import Movement
from tabletop.games.real_one.state import (
    BONUS,
    LEADERS,
    Block,
    Formation,
    Freeze,
    Guard,
    Move,
    Place,
    State,
    Swim,
    is_leader,
)

WIN = 1000.0
LEADER = 60.0
FOLLOWER = 5.0
RESTART = -25.0
KEEP_UP = 3.0


def closeness(board: Board, hunter: Block, prey: Block) -> float:
    """1 just behind the prey, falling to 0 far from it, or past it."""
    behind = board.column[prey] - board.column[hunter]
    if behind < 0:
        return 0
    return 3 / (3 + abs(behind - 1) + 0.7 * abs(board.row[prey] - board.row[hunter]))


def pack_column(board: Board, state: State) -> float:
    """Where the pieces are on average, but never inside the peace zone."""
    columns = [board.column[block] for block in state.at if block >= 0]
    return max(sum(columns) / max(len(columns), 1), board.peace)


class Judge:
    """For one position. One that is not `watchful` overlooks what the enemy could attack."""

    def __init__(self, movement: Movement, state: State, watchful: bool) -> None:
        self.movement = movement
        self.board = movement.board
        self.state = state
        seat = state.turn
        self.leader = LEADERS[seat]
        self.prey = state.at[LEADERS[1 - seat]]
        self.pack = pack_column(self.board, state)
        self.danger: set[Block] = set()
        if watchful and state.phase != "setup":
            self.danger = movement.reach(state, 1 - seat, vacated=state.at[self.leader])

    def worth(self, move: Move) -> float:
        state = self.state
        if isinstance(move, Swim):
            return -self._swim(move) if state.phase == "mislead" else self._swim(move)
        if isinstance(move, Place):
            front = self.board.column[move.block] == self.board.peace - 1
            return 1.0 if front != is_leader(move.piece) else 0.0
        if isinstance(move, Formation):
            return 0.9
        if isinstance(move, Guard):
            if state.phase != "guard" or state.at[move.piece] not in self.danger:
                return -FOLLOWER
            return LEADER if is_leader(move.piece) else -1.0
        if isinstance(move, Freeze):
            near = closeness(self.board, state.at[move.piece], state.at[self.leader])
            return 2 + 4 * near - state.frozen[move.piece]
        return 0.0

    def _swim(self, move: Swim) -> float:
        state, board, piece = self.state, self.board, move.piece
        origin, target = move.path[0], move.path[-1]
        worth = 0.0 if move.kind is None else self._card_cost(move.kind)
        if target in state.at:
            victim = state.victim(piece, target)
            if victim not in state.guarded:
                if target == self.prey:
                    return WIN
                worth += FOLLOWER + self._relief(victim, target)
        stake = LEADER if piece == self.leader else 0.7 * FOLLOWER
        if target in self.danger:
            worth -= stake
        if origin in self.danger and piece not in state.guarded:
            worth += stake
        if target in board.tags and target not in state.crossed:
            worth += 2.5 if board.tags[target] == BONUS else -1.0
        if self.prey in self.movement.strikes[piece][target]:
            worth += 2.5
        worth += 3 * (closeness(board, target, self.prey) - closeness(board, origin, self.prey))
        ahead = board.column[target] - board.column[origin]
        if piece == self.leader:
            return worth + self._leader_progress(target, ahead)
        return worth + 0.6 * ahead

    def _card_cost(self, kind: int) -> float:
        return -3.5 if self.movement.decks.bonus[kind].effect == "overtake" else -1.0

    def _relief(self, victim: int | None, block: Block) -> float:
        """Killing a piece that threatens the leader is nearly as good as fleeing from it."""
        home = self.state.at[self.leader]
        if victim is None or home not in self.danger:
            return 0
        return LEADER / 2 if home in self.movement.strikes[victim][block] else 0

    def _leader_progress(self, target: Block, ahead: int) -> float:
        values = self.movement.values
        if target in self.board.finish:
            return WIN if values.finish_wins else -WIN if values.finish_loses else RESTART
        if values.finish_wins:
            return 3.0 * ahead
        # Hiding at the back is safest, but makes a dull game: a bot's leader keeps up.
        return ahead * (KEEP_UP if self.board.column[target] <= self.pack else 0.2)
