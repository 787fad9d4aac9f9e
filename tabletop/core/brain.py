"""What a game tells the bots."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from tabletop.core.hidden import Public
from tabletop.core.rng import Rng
from tabletop.core.rules import Move


@dataclass(frozen=True)
class Effort:
    """Budgets are iterations and not seconds, so that seeded games repeat."""

    normal: int
    hard: int
    rollout: int  # decisions played on by `easy_move` before a position is evaluated
    expert_factor: float = 6  # times the budget of `hard`

    def budget(self, level: str) -> int:
        expert = round(self.hard * self.expert_factor)
        return {"normal": self.normal, "hard": self.hard, "expert": expert}[level]


class Brain(ABC, Generic[Public, Move]):
    """It reads the content through the rules, and knows no card's name and no coordinate."""

    effort: Effort

    def random_move(self, public: Public, moves: Sequence[Move], rng: Rng) -> Move:
        return rng.choice(moves)

    @abstractmethod
    def easy_move(self, public: Public, moves: Sequence[Move], rng: Rng) -> Move:
        """A cheap, sensible choice: the `easy` bot, and the search's roll-out policy."""

    @abstractmethod
    def candidates(self, public: Public, moves: Sequence[Move]) -> Sequence[Move]:
        """The few moves worth searching, the most promising first."""

    def own_search(
        self, public: Public, moves: Sequence[Move], budget: int, rng: Rng
    ) -> Move | None:
        """The choice of `normal` and above. None leaves it to the common search."""
        return None

    @abstractmethod
    def evaluate(self, public: Public) -> Sequence[float]:
        """Each seat's side's rough chance to win an unfinished game, from 0 to 1.

        A bot only ever passes a state that it sampled from its own view.
        """

    @abstractmethod
    def explain(self, public: Public, move: Move) -> str:
        """One short sentence on what is good about a move, for a hint."""


AnyBrain = Brain[Any, Any]
