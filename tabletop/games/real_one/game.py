"""The Real One, put together."""

from collections.abc import Iterable, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.game import Game, Mend
from tabletop.core.kit import Kit
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import AnyTable, Player
from tabletop.games.real_one import LISTING
from tabletop.games.real_one.brain import RealOneBrain
from tabletop.games.real_one.checks import problems
from tabletop.games.real_one.content import Content
from tabletop.games.real_one.kit import make_kit
from tabletop.games.real_one.position import Position
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.state import State
from tabletop.games.real_one.table import RealOneTable


class RealOne(Game[Content, RealOneRules]):
    listing = LISTING
    content_type = Content
    public_type = State
    position_type = Position
    mends = (
        Mend(
            ("endless_games", "careful_length", "dominant_strategy"),
            {"finish_loses": "true", "leader_stall_limit": "3"},
        ),
    )

    def check(self, content: Content) -> Iterable[Problem]:
        return problems(content)

    def rules(self, content: Content, setup: Setup) -> RealOneRules:
        return RealOneRules(content, setup)

    def brain(self, rules: RealOneRules) -> RealOneBrain:
        return RealOneBrain(rules)

    def table(self, rules: RealOneRules, players: Sequence[Player], art: ArtFolder) -> AnyTable:
        return RealOneTable(rules, players, art)

    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return make_kit(content, art)
