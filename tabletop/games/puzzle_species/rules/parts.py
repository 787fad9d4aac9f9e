"""All that is worked out from the content once, for one set-up."""

from tabletop.core.components.turns import TurnOrder
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.content import GIANTS, Content
from tabletop.games.puzzle_species.rules.deck import PuzzleDeck
from tabletop.games.puzzle_species.rules.fights import Fights
from tabletop.games.puzzle_species.rules.grid import Grid
from tabletop.games.puzzle_species.rules.layouts import Layouts
from tabletop.games.puzzle_species.rules.scoring import Scoring
from tabletop.games.puzzle_species.rules.stats import Stats


class Parts:
    def __init__(self, content: Content, setup: Setup, vocabulary: Vocabulary) -> None:
        self.content, self.setup, self.vocabulary = content, setup, vocabulary
        self.values = values = content.game.rules
        self.giants = GIANTS in setup.expansions
        self.order = TurnOrder(setup)
        self.deck = PuzzleDeck(content.cards, setup.expansions, vocabulary)
        self.grid = Grid(self.deck)
        self.stats = Stats(self.deck, values.shared_stats_only)
        self.fights = Fights(self.deck, self.stats, values)
        self.layouts = Layouts(self.deck, self.grid, self.stats, values, self.giants)
        self.scoring = Scoring(self.deck, self.grid, self.stats, self.fights, self.layouts, values)
