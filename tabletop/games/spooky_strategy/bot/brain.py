"""What the search asks of Spooky Strategy."""

from collections.abc import Sequence

from tabletop.core.brain import Brain, Effort
from tabletop.core.ids import Space
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.bot.evaluation import chances_from, strengths
from tabletop.games.spooky_strategy.bot.goals import Goals
from tabletop.games.spooky_strategy.bot.hints import explain
from tabletop.games.spooky_strategy.bot.policy import Policy
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import Move, SpookyState, Walk
from tabletop.games.spooky_strategy.rules.terrain import Terrain

_WHIM = 1.5  # steps by which the easy bot's move may fall short of its best
_CANDIDATES = 8
_LONGEST_ROLLOUT = 22
_DECISIONS_FORESEEN = 3000


class SpookyBrain(Brain[SpookyState, Move]):
    def __init__(self, rules: SpookyRules) -> None:
        self._rules = rules
        self._policies = Memo[tuple[Terrain, tuple[Space, ...]], Policy](
            lambda key: Policy(rules, Goals(rules, *key)), limit=64
        )
        # Far enough to see the rivals' replies, and as much work in all at any size of table.
        rollout = min(2 * rules.setup.seats + 4, _LONGEST_ROLLOUT)
        trials = _DECISIONS_FORESEEN // (rollout * (rules.setup.seats + 4))
        self.effort = Effort(normal=trials, hard=16 * trials, rollout=rollout)

    def _policy(self, public: SpookyState) -> Policy:
        rules, terrain = self._rules, self._rules.terrain(public)
        if not terrain.tolls:
            return self._policies[terrain, ()]
        tolls = terrain.tolls.items()
        shut = [at for at, it in tolls if not it.is_met(public, rules.cause(public.seat, at))]
        return self._policies[terrain, tuple(shut)]

    def easy_move(self, public: SpookyState, moves: Sequence[Move], rng: Rng) -> Move:
        if len(moves) == 1:
            return moves[0]
        worths = self._policy(public).worths(public, moves)
        enough = max(worths) - _WHIM * rng.fraction()
        return rng.choice([move for move, it in zip(moves, worths, strict=True) if it >= enough])

    def candidates(self, public: SpookyState, moves: Sequence[Move]) -> Sequence[Move]:
        worths = self._policy(public).worths(public, moves)
        if ends := [move.to for move in moves if isinstance(move, Walk)]:
            risks = self._policy(public).risks(public, ends)
            worths = [worth - risk for worth, risk in zip(worths, risks, strict=True)]
        ranked = sorted(range(len(moves)), key=worths.__getitem__, reverse=True)
        return [moves[index] for index in ranked[:_CANDIDATES]]

    def evaluate(self, public: SpookyState) -> Sequence[float]:
        return chances_from(strengths(self._rules, self._policy(public).goals, public))

    def explain(self, public: SpookyState, move: Move) -> str:
        return explain(self._rules, public, move)
