"""A tutorial, as `content/<game>/tutorials.yaml` describes it."""

from typing import Generic, TypeVar

from tabletop.core.schema import RULE_SETS, RuleSet, Section
from tabletop.core.terms import NO_TERMS, Terms

Position = TypeVar("Position")


class Step(Section, frozen=True, kw_only=True):
    say: str  # one idea, in up to about 170 letters; its holes are those of rules.md
    point: tuple[str, ...] = ()  # keys of items to ring
    moves: tuple[str, ...] = ()  # in notation, for whoever is to act


class Tutorial(Section, Generic[Position], frozen=True, kw_only=True):
    """The learner makes the moves of the seats in `learner`. The others make theirs themselves.

    It is offered with each of its `rule_sets`, and its moves must be legal under each.
    """

    title: str
    players: tuple[str, ...]
    learner: tuple[int, ...] = (0,)
    expansions: tuple[str, ...] = ()
    rule_sets: tuple[RuleSet, ...] = RULE_SETS
    seed: int = 0
    position: Position
    steps: tuple[Step, ...]

    def title_in(self, terms: Terms = NO_TERMS) -> str:
        """Progress is kept by the title that it has with no theme."""
        return terms.fill(self.title)


class Tutorials(Section, Generic[Position], frozen=True, kw_only=True):
    tutorials: tuple[Tutorial[Position], ...]
