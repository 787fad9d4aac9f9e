"""SPYral, put together."""

from collections.abc import Iterable, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.game import Game, Mend
from tabletop.core.kit import Kit
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.games.spyral import LISTING
from tabletop.games.spyral.brain import SpyralBrain
from tabletop.games.spyral.checks import check
from tabletop.games.spyral.content import Content
from tabletop.games.spyral.kit import kit
from tabletop.games.spyral.position import Position
from tabletop.games.spyral.rules import SpyralRules
from tabletop.games.spyral.state import Public
from tabletop.games.spyral.table import SpyralTable


class Spyral(Game[Content, SpyralRules]):
    listing = LISTING
    content_type = Content
    public_type = Public
    position_type = Position
    mends = (Mend(("seat_advantage",), {"short_opening": "true"}),)

    def check(self, content: Content) -> Iterable[Problem]:
        return check(content)

    def rules(self, content: Content, setup: Setup) -> SpyralRules:
        return SpyralRules(content, setup)

    def brain(self, rules: SpyralRules) -> SpyralBrain:
        return SpyralBrain(rules)

    def table(self, rules: SpyralRules, players: Sequence[Player], art: ArtFolder) -> SpyralTable:
        return SpyralTable(rules, players, art)

    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return kit(content, art)
