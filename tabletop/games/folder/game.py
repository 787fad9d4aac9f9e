"""A game whose rules are all in its YAML."""

from collections.abc import Iterable, Sequence
from typing import Self

from tabletop.core.art import ArtFolder
from tabletop.core.brain import AnyBrain
from tabletop.core.game import Game
from tabletop.core.kit import Kit
from tabletop.core.messages import Chapter
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import AnyTable, Player
from tabletop.core.wording import say
from tabletop.games.folder.bot.brain import ScriptBrain
from tabletop.games.folder.relisting import relisted
from tabletop.games.folder.trial import ScriptTrial
from tabletop.language.files import Content
from tabletop.language.positions import Position
from tabletop.language.reading.script import read_script, script_of
from tabletop.language.rules import ScriptRules
from tabletop.language.sentences.page import chapters
from tabletop.model.events import EVENTS
from tabletop.model.state import Move, State
from tabletop.table.art.checks import cover_problems, icon_problems
from tabletop.table.art.game_art import GameArt
from tabletop.table.art.kit import kit_of
from tabletop.table.survey import hides_score
from tabletop.table.table import DerivedTable


class _DiscreetBrain(ScriptBrain):
    """To say what a move gains, or that it wins, would tell of a score that is not shown."""

    def explain(self, public: State, move: Move) -> str:
        return say("The score is hidden until the end, so no reason is given.")


class FolderGame(Game[Content, ScriptRules]):
    content_type, public_type, event_types = Content, State, EVENTS
    position_type = Position

    def as_in(self, content: Content) -> Self:
        return type(self)(relisted(self.listing, content.game))

    def built_in_spaces(self, content: Content) -> dict[str, str]:
        return {".": "plain", " ": "no space"}

    def check(self, content: Content) -> Iterable[Problem]:
        cover = cover_problems(self.listing.content)
        return [*read_script(content)[1], *icon_problems(content), *cover]

    def refusal(self, content: Content, setup: Setup) -> str | None:
        listing = self.as_in(content).listing
        if listing.min_seats <= setup.seats <= listing.max_seats:
            return None
        template = "{game} is now for {seats} players, and not for {n}. Set up a new game."
        return say(template, game=listing.title, seats=listing.seat_range, n=setup.seats)

    def rules(self, content: Content, setup: Setup) -> ScriptRules:
        return ScriptRules(script_of(content), setup)

    def chapters(self, content: Content) -> Sequence[Chapter]:
        return chapters(script_of(content))

    def brain(self, rules: ScriptRules) -> AnyBrain:
        return (_DiscreetBrain if hides_score(rules.script) else ScriptBrain)(rules.course)

    def table(self, rules: ScriptRules, players: Sequence[Player], art: ArtFolder) -> AnyTable:
        return DerivedTable(rules, players, GameArt(rules.script, art))

    def trial(self, rules: ScriptRules) -> ScriptTrial:
        return ScriptTrial(rules)

    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        return kit_of(script_of(content), art)
