"""What follows a move: a tree of likely replies, then a roll-out, then a judgement.

The tree is keyed by moves alone, so all the sampled deals share it (information-set Monte Carlo
tree search). It deepens with every play-out, which is how a larger budget sees further.
"""

import math
from collections.abc import Sequence
from typing import Generic

from tabletop.core.brain import Brain
from tabletop.core.events import silent
from tabletop.core.hidden import Public
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Move, Outcome, Rules

_CURIOSITY = 0.2
_DOUBT = 0.02  # of an untried move that is not the most promising
# Each decision before the end pulls a result towards a draw: win soon, and lose late.
_HASTE = 0.995


class Node(Generic[Public, Move]):
    __slots__ = ("candidates", "children", "public", "totals", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.totals: Sequence[float] = ()  # of each seat's results
        self.children: dict[Move, Node[Public, Move]] = {}
        # The candidates are dear, and stand for as long as the state is the same.
        self.public: Public | None = None
        self.candidates: Sequence[Move] = ()

    def add(self, results: Sequence[float]) -> None:
        pairs = zip(self.totals, results, strict=True)
        self.totals = [total + result for total, result in pairs] if self.visits else results
        self.visits += 1

    def move_to_try(self, seat: Seat) -> Move:
        """By PUCT, with the candidates' order as the prior."""
        untried = self.totals[seat] / self.visits
        curiosity = _CURIOSITY * math.sqrt(self.visits)
        best, best_score = self.candidates[0], -math.inf
        for rank, move in enumerate(self.candidates, 1):
            if child := self.children.get(move):
                score = child.totals[seat] / child.visits + curiosity / rank / (1 + child.visits)
            else:
                score = untried + curiosity / rank - _DOUBT * (rank > 1)
            if score > best_score:
                best, best_score = move, score
        return best


class Explorer(Generic[Public, Move]):
    def __init__(self, rules: Rules[Public, Move], brain: Brain[Public, Move]) -> None:
        self._rules = rules
        self._brain = brain

    def play_out(
        self, node: Node[Public, Move], public: Public, dice: Rng, rng: Rng
    ) -> Sequence[float]:
        """Each seat's result from this state, which is used up. Adds one node to the tree."""
        rules, brain = self._rules, self._brain
        path, played = [node], 0
        while (outcome := rules.outcome(public)) is None:
            if not node.visits and played >= brain.effort.rollout:
                break
            if node.visits:
                self._update_candidates(node, public)
                move = node.move_to_try(rules.to_act(public))
                if move not in node.children:
                    node.children[move] = Node()
                node = node.children[move]
                path.append(node)
            else:
                moves = rules.moves(public)
                move = moves[0] if len(moves) == 1 else brain.easy_move(public, moves, rng)
            rules.apply(public, dice, move, silent)
            played += 1
        chances = self._shares(outcome) if outcome else brain.evaluate(public)
        weight = _HASTE**played
        results = [0.5 + (chance - 0.5) * weight for chance in chances]
        for visited in path:
            visited.add(results)
        return results

    def _update_candidates(self, node: Node[Public, Move], public: Public) -> None:
        if node.public != public:
            moves = self._rules.moves(public)
            node.candidates = self._brain.candidates(public, moves) if moves[1:] else moves
            node.public = public.copy()

    def _shares(self, outcome: Outcome) -> list[float]:
        sides = {self._rules.side(seat) for seat in outcome.winners}
        seats = range(self._rules.setup.seats)
        return [1 / len(sides) if seat in outcome.winners else 0 for seat in seats]
