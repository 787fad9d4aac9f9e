"""SPYral's bots: they race for the suitcase, and lay traps where the rival is heading."""

from collections.abc import Sequence
from functools import cached_property

from tabletop.core.brain import Brain, Effort
from tabletop.core.rng import Rng
from tabletop.games.spyral.bot.hints import explain
from tabletop.games.spyral.bot.policy import WIN, Policy, rating_of
from tabletop.games.spyral.rules.moves import plays_of
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import TEAM_OF, Mission, Move, Play
from tabletop.language.hosting.answers import Answer

_WHIM = 2.0  # in cards of the race
_TARGETS_SEARCHED = 2


class SpyralBrain(Brain[Mission, Move]):
    effort = Effort(normal=60, hard=2000, rollout=4, expert_factor=5)

    def __init__(self, rules: SpyralRules) -> None:
        self._rules = rules

    @cached_property
    def _policy(self) -> Policy:
        """Its routes take a moment to work out, and a table of people never needs them."""
        return Policy(self._rules)

    def random_move(self, public: Mission, moves: Sequence[Move], rng: Rng) -> Move:
        """A card first and then a target, or a laser's many edges would swamp the choice."""
        if not isinstance(moves[0], Play):
            return rng.choice(moves)
        rules = self._rules
        kind = rules.deck.kind_of[rng.choice(public.places[rules.hands[public.seat]])]
        if not rules.is_plain:  # the card may be one that cannot be paid for
            plays = [it for it in moves if isinstance(it, Play) and it.kind == kind]
            return rng.choice(plays or moves)
        known, space = rules.cards[kind].plays, public.space_of(TEAM_OF[public.seat])
        its = plays_of(rules, public, kind) if known is None else known[space]
        return rng.choice(its) if len(its) > 1 else its[0]

    def easy_move(self, public: Mission, moves: Sequence[Move], rng: Rng) -> Move:
        rated = self._policy.rated(public, moves, 1)
        return max(rated, key=lambda option: option[0] + _WHIM * rng.fraction())[1]

    def candidates(self, public: Mission, moves: Sequence[Move]) -> Sequence[Move]:
        rated = self._policy.rated(public, moves, _TARGETS_SEARCHED)
        rated.sort(key=rating_of, reverse=True)
        if rated[0][0] == WIN:
            return [rated[0][1]]
        return [move for _, move in rated]

    def evaluate(self, public: Mission) -> Sequence[float]:
        chance = self._policy.evaluation.chance_of_coral(public)
        return chance, chance, 1 - chance, 1 - chance

    def explain(self, public: Mission, move: Move) -> str:
        assert not isinstance(move, Answer)
        return explain(self._rules, self._policy, public, move)
