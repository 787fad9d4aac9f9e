"""All that the app needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from tabletop import paths
from tabletop.core.art import ArtFolder
from tabletop.core.brain import AnyBrain
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.events import Event
from tabletop.core.kit import Kit
from tabletop.core.listing import Listing
from tabletop.core.rules import AnyRules, Setup
from tabletop.core.schema import Problem
from tabletop.core.table import AnyTable, Player
from tabletop.core.trial import AnyTrial, Trial

Content = TypeVar("Content", bound=Struct)
GameRules = TypeVar("GameRules", bound=AnyRules)


@dataclass(frozen=True)
class Expansion:
    id: str
    title: str
    blurb: str


@dataclass(frozen=True)
class Mend:
    """House rules that are known to help with some kinds of the lab's findings."""

    kinds: tuple[str, ...]  # as in docs/playtesting.md
    values: dict[str, str]  # as `--set` takes them


class Game(ABC, Generic[Content, GameRules]):
    listing: Listing
    content_type: type[Content]  # each field is one file: `cards` is cards.yaml
    public_type: type[Struct]
    position_type: type[Struct]  # what `Rules.arrange` takes
    event_types: Sequence[type[Event]]  # see `events_in`
    expansions: Sequence[Expansion] = ()
    mends: Sequence[Mend] = ()  # the likeliest first

    def vocabulary(self, content: Content) -> Vocabulary | None:
        """The words of its effects. The content may be faulty."""
        return None

    def built_in_spaces(self, content: Content) -> Mapping[str, str]:
        """What each character of the board's rows means, besides those under `spaces`."""
        return {}

    @abstractmethod
    def check(self, content: Content) -> Iterable[Problem]:
        """What the schema cannot see: broken references, and content that cannot be played."""

    def refusal(self, content: Content, setup: Setup) -> str | None:
        """Why checked content cannot be played with this set-up, such as too few cards."""
        return None

    @abstractmethod
    def rules(self, content: Content, setup: Setup) -> GameRules: ...

    @abstractmethod
    def brain(self, rules: GameRules) -> AnyBrain: ...

    @abstractmethod
    def table(self, rules: GameRules, players: Sequence[Player], art: ArtFolder) -> AnyTable: ...

    def trial(self, rules: GameRules) -> AnyTrial:
        return Trial(rules)

    @abstractmethod
    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit: ...


AnyGame = Game[Any, Any]


@dataclass(frozen=True)
class Edition:
    """A game with one checked content: the shipped one, or a designer's version."""

    game: AnyGame
    content: Any
    folder: Path

    @property
    def art(self) -> ArtFolder:
        return ArtFolder(self.folder)

    @property
    def title(self) -> str:
        return str(self.content.game.title)

    @property
    def version(self) -> str | None:
        """The name of a designer's version. None for the shipped content."""
        is_shipped = self.folder == self.game.listing.content or self.variant
        return None if is_shipped else self.folder.resolve().name

    @property
    def variant(self) -> str | None:
        """The folder's name of a shipped variant."""
        is_variant = self.folder.parent == paths.variants(self.game.listing.id)
        return self.folder.name if is_variant else None

    @property
    def full_title(self) -> str:
        return f"{self.title} · {self.version}" if self.version else self.title

    def kit(self, expansions: Sequence[str] = ()) -> Kit:
        return self.game.kit(self.content, expansions, self.art)
