"""What the bots know of Puzzle Species."""

from collections.abc import Sequence

from tabletop.core.brain import Brain, Effort
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.bot import hints
from tabletop.games.puzzle_species.bot.evaluation import Evaluation
from tabletop.games.puzzle_species.bot.policy import WHIM, Policy
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import DECLINE, DRAW, END_TURN, Move, PuzzleState

PATIENCE = 1.6  # in a search, drawing comes before a combo that beats nothing
SHORTLIST = 4


class PuzzleBrain(Brain[PuzzleState, Move]):
    def __init__(self, rules: PuzzleRules) -> None:
        # A play-out with Giants takes about three times as long.
        self.effort = Effort(
            normal=12, hard=600, rollout=6, expert_factor=14 if rules.giants else 35
        )
        self._rules = rules
        self._evaluation = Evaluation(rules)
        self._policy = Policy(rules, self._evaluation)

    def easy_move(self, public: PuzzleState, moves: Sequence[Move], rng: Rng) -> Move:
        if len(moves) == 1:
            return moves[0]
        whim = rng.fraction
        merits = [merit + WHIM * whim() for merit in self._policy.merits(public, moves)]
        return moves[merits.index(max(merits))]

    def candidates(self, public: PuzzleState, moves: Sequence[Move]) -> Sequence[Move]:
        merits = dict(zip(moves, self._policy.merits(public, moves), strict=True))
        if DRAW in merits:
            merits[DRAW] = PATIENCE
        ranked = sorted(merits, key=lambda move: -merits[move])
        holding_back = [move for move in (DRAW, DECLINE, END_TURN) if move in merits]
        return list(dict.fromkeys(ranked[:SHORTLIST] + holding_back))

    def evaluate(self, public: PuzzleState) -> Sequence[float]:
        return self._evaluation.chances(public)

    def explain(self, public: PuzzleState, move: Move) -> str:
        return hints.explain(self._rules, self._evaluation, public, move)
