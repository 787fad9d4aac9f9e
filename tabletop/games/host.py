"""A game with rules in Python, which adds its words to the language."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from tabletop.core.art import ArtFolder
from tabletop.core.brain import AnyBrain
from tabletop.core.game import Content, Game
from tabletop.core.kit import Kit
from tabletop.core.messages import Chapter
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import AnyTable, Player
from tabletop.core.trial import AnyTrial
from tabletop.games.trials.host import HostTrial
from tabletop.language.hosting.brain import HostBrain
from tabletop.language.hosting.page import additions
from tabletop.language.hosting.reading import problems_of
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.table.hosting.art import HostArt
from tabletop.table.hosting.kit import kit_with_additions
from tabletop.table.hosting.own_table import AnyOwnTable
from tabletop.table.hosting.table import HostTable

GameRules = TypeVar("GameRules", bound=HostRules[Any, Any])


class HostGame(Game[Content, GameRules]):
    """A game gives its own parts. What a designer adds with shared words is added here."""

    rules_type: Callable[[Setup, Any], GameRules]  # it takes the vocabulary
    brain_type: Callable[[GameRules], AnyBrain]
    trial_type: Callable[[GameRules], AnyTrial]

    @abstractmethod
    def vocabulary(self, content: Content) -> HostVocabulary: ...

    @abstractmethod
    def own_problems(self, content: Content, vocabulary: Any) -> Iterable[Problem]: ...

    @abstractmethod
    def own_table(
        self, rules: GameRules, players: Sequence[Player], art: ArtFolder
    ) -> AnyOwnTable: ...

    @abstractmethod
    def own_kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit: ...

    def check(self, content: Content) -> Iterable[Problem]:
        vocabulary = self.vocabulary(content)
        found = list(self.own_problems(content, vocabulary))
        return found + (problems_of(vocabulary) if all(it.warning for it in found) else [])

    def rules(self, content: Content, setup: Setup) -> GameRules:
        return self.rules_type(setup, self.vocabulary(content))

    def brain(self, rules: GameRules) -> AnyBrain:
        own = self.brain_type(rules)
        return own if rules.is_plain else HostBrain(rules, own)

    def table(self, rules: GameRules, players: Sequence[Player], art: ArtFolder) -> AnyTable:
        own = self.own_table(rules, players, art)
        return own if rules.is_plain else HostTable(rules, own, players, art)

    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        own, listing = self.own_kit(content, expansions, art), self.listing
        if self.vocabulary(content).is_all_plain:
            return own
        setups = [
            Setup(it, tuple(expansions)) for it in range(listing.min_seats, listing.max_seats + 1)
        ]
        setups = [it for it in setups if not self.refusal(content, it)] or setups[:1]
        games = [self.rules(content, it) for it in (*setups[:-1][:1], setups[-1])]
        table = self.own_table(games[-1], [Player("")] * setups[-1].seats, art)
        return kit_with_additions(own, games, HostArt(games[-1], table, art))

    def additions(self, content: Content) -> Sequence[Chapter]:
        return additions(self.vocabulary(content))

    def trial(self, rules: GameRules) -> AnyTrial:
        own = self.trial_type(rules)
        return own if rules.is_plain else HostTrial(rules, own)
