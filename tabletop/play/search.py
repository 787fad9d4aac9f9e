"""The search for a game that has none of its own: a race between moves over sampled deals.

Each trial deals the unseen cards again and plays every move still in the race from that same deal,
with the same dice, so that luck cancels out of their differences.
"""

from collections.abc import Sequence
from typing import Generic

from tabletop.core.brain import Brain
from tabletop.core.events import silent
from tabletop.core.hidden import Public, View
from tabletop.core.race import race
from tabletop.core.rng import Rng
from tabletop.core.rules import Move, Rules
from tabletop.play.search_tree import Explorer, Node


class Search(Generic[Public, Move]):
    def __init__(
        self, rules: Rules[Public, Move], brain: Brain[Public, Move], view: View[Public], rng: Rng
    ) -> None:
        self._rules = rules
        self._explorer = Explorer(rules, brain)
        self._view = view
        self._rng = rng
        self._seat = rules.to_act(view.public)

    def best(self, candidates: Sequence[Move], budget: int) -> Move:
        """`budget` counts play-outs. The most promising candidate comes first."""
        trees = [Node[Public, Move]() for _ in candidates]

        def trial(numbers: Sequence[int]) -> list[float]:
            dealt_public, dealt_dice = self._view.sample(self._rng)
            luck, found = self._rng.next(), []
            for number in numbers:
                public, rng = dealt_public.copy(), dealt_dice.copy()
                self._rules.apply(public, rng, candidates[number], silent)
                results = self._explorer.play_out(trees[number], public, rng, Rng(luck))
                found.append(results[self._seat])
            return found

        return candidates[race(len(candidates), budget, trial)]
