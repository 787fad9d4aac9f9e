"""What the bots know about hunting a leader and keeping their own alive."""

from collections.abc import Sequence

from tabletop.core.brain import Brain, Effort
from tabletop.core.rng import Rng
from tabletop.games.real_one.bot.evaluation import Evaluation
from tabletop.games.real_one.bot.hints import explain
from tabletop.games.real_one.bot.policy import WIN, Policy
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import FORMATION, Move, Place, Race, Swim

WHIM = 1.5  # how much chance adds to a move's worth, for `easy`
OVERSIGHT = 0.2  # how often `easy` does not look at what the enemy could attack
WIDTH = 7  # candidates


class RealOneBrain(Brain[Race, Move]):
    effort = Effort(normal=24, hard=1000, rollout=1, expert_factor=9)

    def __init__(self, rules: RealOneRules) -> None:
        self.rules = rules
        self.evaluation = Evaluation(rules)

    def easy_move(self, public: Race, moves: Sequence[Move], rng: Rng) -> Move:
        worth = Policy(self.evaluation, public, rng.fraction() >= OVERSIGHT, casual=True).worth
        return max(moves, key=lambda move: worth(move) + WHIM * rng.fraction())

    def candidates(self, public: Race, moves: Sequence[Move]) -> Sequence[Move]:
        if public.step == "setup" and not public.stack:
            return self._openings(moves)
        worth = Policy(self.evaluation, public, watchful=True, casual=False).worth
        ranked = sorted(moves, key=worth, reverse=True)
        if worth(ranked[0]) >= WIN:
            return ranked[:1]
        distinct: dict[object, Move] = {}
        for move in ranked:
            distinct.setdefault(_gist(move), move)
            if len(distinct) == WIDTH:
                break
        return list(distinct.values())

    def _openings(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A search cannot see far enough to rank set-ups, so it varies only its leader's block."""
        is_leader, column = self.rules.teams.is_leader, self.rules.board.column
        spots = [move for move in moves if isinstance(move, Place) and is_leader[move.piece]]
        if not spots:
            return [FORMATION] if FORMATION in moves else moves[:1]
        return sorted(spots, key=lambda spot: column[spot.block])[:4]

    def evaluate(self, public: Race) -> Sequence[float]:
        if public.stack:
            public = Policy(self.evaluation, public, watchful=False, casual=False).settled(public)
        if not public.is_swimming:
            first = 0.5 if public.winner is None else float(public.winner == 0)
            return first, 1 - first
        chance = self.evaluation.chance(public)
        return (chance, 1 - chance) if public.seat == 0 else (1 - chance, chance)

    def explain(self, public: Race, move: Move) -> str:
        return explain(self.rules, public, move)


def _gist(move: Move) -> object:
    """The same for long moves that differ only in their way."""
    return (move.piece, move.path[-1], move.kind) if isinstance(move, Swim) else move
