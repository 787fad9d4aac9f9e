"""What the bots know about hunting a leader and keeping their own alive."""

from collections.abc import Sequence
from math import exp

from tabletop.core.brain import Brain, Effort
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.games.real_one.hints import hint
from tabletop.games.real_one.judge import WIN, Judge, closeness, pack_column
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import (
    FOLLOWERS,
    FORMATION,
    LEADERS,
    Move,
    Place,
    State,
    Swim,
    is_leader,
)

WHIM = 1.5  # how much chance adds to a move's worth, for `easy`
OVERSIGHT = 0.2  # how often `easy` does not look at what the enemy could attack
WIDTH = 7  # candidates
PROGRESS = 0.1  # for each block that a follower has swum, so that a search does not dawdle
NET = 0.15  # for each block beside a leader that the enemy covers
LAG = 0.6  # for each block that a leader hangs back: safe, but no fun to play against


class RealOneBrain(Brain[State, Move]):
    effort = Effort(normal=24, hard=1000, rollout=1)

    def __init__(self, rules: RealOneRules) -> None:
        self.rules = rules
        self.board = rules.board
        self.movement = rules.movement

    def easy_move(self, public: State, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        judge = Judge(self.movement, public, watchful=rng.fraction() >= OVERSIGHT)
        return max(moves, key=lambda move: judge.worth(move) + WHIM * rng.fraction())

    def candidates(self, public: State, hand: Hand, moves: Sequence[Move]) -> Sequence[Move]:
        if public.phase == "setup":
            return self._openings(moves)
        judge = Judge(self.movement, public, watchful=True)
        ranked = sorted(moves, key=judge.worth, reverse=True)
        if judge.worth(ranked[0]) >= WIN:
            return ranked[:1]
        distinct: dict[object, Move] = {}
        for move in ranked:
            distinct.setdefault(_gist(move), move)
            if len(distinct) == WIDTH:
                break
        return list(distinct.values())

    def _openings(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A search cannot see far enough to rank set-ups, so it varies only its leader's block."""
        spots = [move for move in moves if isinstance(move, Place) and is_leader(move.piece)]
        return sorted(spots, key=lambda spot: self.board.column[spot.block])[:4] or [FORMATION]

    def evaluate(self, public: State, hidden: Hidden) -> Sequence[float]:
        if public.phase == "setup":
            return 0.5, 0.5
        seat = public.turn
        lead = self._strength(public, seat) - self._strength(public, 1 - seat)
        chance = 1 / (1 + exp(-lead - self._tactics(public)))
        return (chance, 1 - chance) if seat == 0 else (1 - chance, chance)

    def _strength(self, state: State, seat: Seat) -> float:
        at, board = state.at, self.board
        leader, prey = at[LEADERS[seat]], at[LEADERS[1 - seat]]
        strength = 0.25 * closeness(board, leader, prey) - 0.15 * len(state.pending[seat])
        for piece in FOLLOWERS[seat]:
            if at[piece] >= 0:
                strength += 0.25 + 0.2 * closeness(board, at[piece], prey)
                strength += PROGRESS * board.column[at[piece]] - 0.04 * state.frozen[piece]
        for card in state.held[seat][:4]:
            strength += 0.08 if self.movement.decks.effect[card] == "hop" else 0.2
        danger = self.movement.reach(state, 1 - seat, vacated=leader)
        strength -= NET * sum(link.target in danger for link in board.leader_links[leader])
        if self.movement.values.finish_wins:
            return strength + 0.45 * board.column[leader]
        if self.movement.values.finish_loses:
            return strength - 0.2 * board.column[leader]
        return strength - LAG * max(pack_column(board, state) - board.column[leader], 0)

    def _tactics(self, state: State) -> float:
        """What the next move or two is sure to bring the seat whose turn it is."""
        seat, movement = state.turn, self.movement
        leader, prey = LEADERS[seat], LEADERS[1 - seat]
        moving = state.phase in ("move", "freeze")
        swims = movement.allowed_swims(state) if moving else []
        if prey not in state.guarded and any(swim.path[-1] == state.at[prey] for swim in swims):
            return 6
        danger = movement.reach(state, 1 - seat, vacated=state.at[leader])
        if state.at[leader] not in danger or movement.is_safe(state, leader):
            return 0
        if any(guard.piece == leader for guard in movement.guards(state)):
            return -0.3
        if any(swim.piece == leader and swim.path[-1] not in danger for swim in swims):
            return -0.2
        return -1 if any(swim.path[-1] in state.at for swim in swims) else -4

    def explain(self, public: State, hand: Hand, move: Move) -> str:
        return hint(self.movement, public, move)


def _gist(move: Move) -> object:
    """The same for long moves that differ only in their way."""
    return (move.piece, move.path[-1], move.kind) if isinstance(move, Swim) else move
