"""A game with rules in Python, which adds its words to the language."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from tabletop.core.brain import AnyBrain
from tabletop.core.game import Content, Game
from tabletop.core.messages import Chapter
from tabletop.core.schema import Problem
from tabletop.core.trial import AnyTrial
from tabletop.language.hosting.brain import HostBrain
from tabletop.language.hosting.page import additions
from tabletop.language.hosting.reading import problems_of
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.vocabulary import HostVocabulary

GameRules = TypeVar("GameRules", bound=HostRules[Any, Any])


class HostGame(Game[Content, GameRules]):
    """A game writes the `own_` methods. What a designer adds with shared words is added here."""

    @abstractmethod
    def vocabulary(self, content: Content) -> HostVocabulary: ...

    @abstractmethod
    def own_problems(self, content: Content, vocabulary: Any) -> Iterable[Problem]: ...

    @abstractmethod
    def own_brain(self, rules: GameRules) -> AnyBrain: ...

    @abstractmethod
    def own_trial(self, rules: GameRules) -> AnyTrial: ...

    def check(self, content: Content) -> Iterable[Problem]:
        vocabulary = self.vocabulary(content)
        found = list(self.own_problems(content, vocabulary))
        return found + (problems_of(vocabulary) if all(it.warning for it in found) else [])

    def brain(self, rules: GameRules) -> AnyBrain:
        own = self.own_brain(rules)
        return own if rules.is_plain else HostBrain(rules, own)

    def additions(self, content: Content) -> Sequence[Chapter]:
        return additions(self.vocabulary(content))

    def trial(self, rules: GameRules) -> AnyTrial:
        return self.own_trial(rules)
