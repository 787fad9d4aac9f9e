"""Spooky Strategy, as the app sees it."""

from collections.abc import Iterable, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.game import Game, Mend
from tabletop.core.kit import Kit
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.games.spooky_strategy import LISTING
from tabletop.games.spooky_strategy.brain import SpookyBrain
from tabletop.games.spooky_strategy.checks import problems
from tabletop.games.spooky_strategy.content import Content
from tabletop.games.spooky_strategy.kit import kit_of
from tabletop.games.spooky_strategy.rules import SpookyRules
from tabletop.games.spooky_strategy.state import Position, State
from tabletop.games.spooky_strategy.table.table import SpookyTable


class SpookyStrategy(Game[Content, SpookyRules]):
    listing = LISTING
    content_type = Content
    public_type = State
    position_type = Position
    mends = (
        Mend(("endless_games", "careful_length", "dominant_strategy"), {"round_limit": "15"}),
        Mend(("seat_advantage", "runaway_leader"), {"seats_per_card": "2"}),
    )

    def check(self, content: Content) -> Iterable[Problem]:
        return problems(content)

    def rules(self, content: Content, setup: Setup) -> SpookyRules:
        return SpookyRules(content, setup)

    def brain(self, rules: SpookyRules) -> SpookyBrain:
        return SpookyBrain(rules)

    def table(self, rules: SpookyRules, players: Sequence[Player], art: ArtFolder) -> SpookyTable:
        return SpookyTable(rules, players, art)

    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return kit_of(content, art)
