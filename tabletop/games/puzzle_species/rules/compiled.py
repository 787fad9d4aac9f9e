"""All that is worked out from the content once, for one set-up."""

from abc import ABC

from tabletop.core.components.turns import TurnOrder
from tabletop.core.effects.vocabulary import Chain
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.content import GIANTS, Content
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.fights import Fights
from tabletop.games.puzzle_species.rules.grid import Grid
from tabletop.games.puzzle_species.rules.layouts import Layouts
from tabletop.games.puzzle_species.rules.phrased import Phrased
from tabletop.games.puzzle_species.rules.scoring import Scoring
from tabletop.games.puzzle_species.rules.state import Move, PuzzleState
from tabletop.games.puzzle_species.rules.stats import Stats
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.vocabulary import HostVocabulary


class CompiledRules(HostRules[PuzzleState, Move], ABC):
    """The part of `PuzzleRules` that moves, effects and positions are built on."""

    content: Content

    def __init__(self, setup: Setup, vocabulary: HostVocabulary) -> None:
        super().__init__(setup, vocabulary, {})
        self.values = values = self.content.game.rules
        self.giants = GIANTS in setup.expansions
        self.order = TurnOrder(setup)
        # By seat, the places of its Puzzle Pile and of the cards in its combos.
        self.piles, self.mats = self.parts.members("pile"), self.parts.members("combos")
        self.deck = PuzzleDeck(self.content.cards, setup.expansions, vocabulary)
        self.grid = Grid(self.deck)
        self.stats = Stats(self.deck, values.shared_stats_only)
        self.phrased = Phrased(self.deck, self.stats, vocabulary, self.bridge)
        self.fights = Fights(self.deck, self.stats, self.phrased, values)
        self.layouts = Layouts(self.deck, self.grid, self.stats, values, self.giants)
        self.scoring = Scoring(self.deck, self.grid, self.stats, self.fights, self.layouts, values)

    def blank(self, first: int) -> PuzzleState:
        s = super().blank(first)
        s.turn, s.combos = 1, [()] * self.setup.seats
        s.tallies = () if self.is_plain else (0,) * self.setup.seats
        return s

    def scores(self, s: PuzzleState) -> tuple[int, ...]:
        return tuple([self.scoring.score(s, seat) for seat in self.order.seats])


class PuzzleChain(Chain):
    rules: CompiledRules
    public: PuzzleState
