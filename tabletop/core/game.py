"""All that the app needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, structs

from tabletop import paths
from tabletop.core.art import ArtFolder
from tabletop.core.brain import AnyBrain
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.events import Event
from tabletop.core.game_facts import GameFacts
from tabletop.core.geometry import Box
from tabletop.core.kit import Kit
from tabletop.core.messages import Chapter
from tabletop.core.rules import AnyRules, Setup
from tabletop.core.schema import PUBLISHED, Problem, RuleSet
from tabletop.core.shapes import Shape
from tabletop.core.table import AnyTable, Player
from tabletop.core.terms import with_terms
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.dress import Dress
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.core.theme.parts import COVER, Themable
from tabletop.core.theme.table import ThemedTable
from tabletop.core.trial import AnyTrial, Trial

Content = TypeVar("Content", bound=Struct)
GameRules = TypeVar("GameRules", bound=AnyRules)


@dataclass(frozen=True)
class Expansion:
    """Its title and blurb are templates. `Edition.expansions` has them in words."""

    id: str
    title: str
    blurb: str


@dataclass(frozen=True)
class Mend:
    """House rules that are known to help with some kinds of the lab's findings."""

    kinds: tuple[str, ...]  # as in docs/playtesting.md
    values: dict[str, str]  # as `--set` takes them


class Game(ABC, Generic[Content, GameRules]):
    content_type: type[Content]  # each field is one file: `cards` is cards.yaml
    public_type: type[Struct]
    position_type: type[Struct]  # what `Rules.arrange` takes
    event_types: Sequence[type[Event]]  # see `events_in`
    expansions: Sequence[Expansion] = ()
    mends: Sequence[Mend] = ()  # the likeliest first
    themable = Themable()

    def __init__(self, listing: GameFacts["AnyGame"]) -> None:
        self.listing = listing

    def as_in(self, content: Content) -> Self:
        """With the listing that this content gives it, where content can change the seats."""
        return self

    def vocabulary(self, content: Content) -> Vocabulary | None:
        """The words of its effects. The content may be faulty."""
        return None

    def built_in_spaces(self, content: Content) -> Mapping[str, str]:
        """What each character of the board's rows means, besides those under `spaces`."""
        return {}

    def chapters(self, content: Content) -> Sequence[Chapter]:
        """Its rules page, if that is written from its rules: see `rulebook`."""
        return ()

    def rule_facts(self, content: Content) -> Mapping[str, int | str]:
        """What rules.md may name besides the rule values: see `rulebook`."""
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
    theme: Theme | None = None
    # By the way to it, each value that differs by rule set. `content/rule_sets.py` applies them.
    varied: Mapping[tuple[str | int, ...], Mapping[str, Any]] = field(default_factory=dict)
    rule_set: RuleSet = PUBLISHED
    values: Mapping[str, str] = field(default_factory=dict)  # set on top of it, as by `--set`

    def __getstate__(self) -> dict[str, Any]:
        """For a worker, without the dress and its cache."""
        return {name: value for name, value in vars(self).items() if name != "dress"}

    @cached_property
    def dress(self) -> Dress | None:
        """None if the game's own words are shown as they are."""
        listing = self.game.listing
        if self.theme or (self.title != listing.title and self.version):
            theme = self.theme or Theme(ThemeFile())
            return Dress(listing, self.game.themable, theme, self.content)
        return None

    def worded(self, text: str) -> str:
        """For the game's text that comes from neither `table`, `kit` nor the rulebook."""
        return self.dress.words(text) if self.dress else text

    def cover_art(self, box: Box) -> Shape:
        theme = self.art.theme
        swaps = theme.swaps(self.game.themable.colours)
        return theme.picture(COVER, box) or self.game.listing.cover_art(box, swaps)

    @property
    def tagline(self) -> str:
        return (self.theme and self.theme.file.tagline) or self.worded(self.game.listing.tagline)

    @property
    def expansions(self) -> list[Expansion]:
        return [
            Expansion(it.id, with_terms(it.title), with_terms(it.blurb))
            for it in self.game.expansions
        ]

    @property
    def art(self) -> ArtFolder:
        plain = ArtFolder(self.folder)
        if not self.theme:
            return plain
        file, anywhere = self.theme.file, Box(0, 0, 1, 1)
        found = ((role, plain.image(name, anywhere)) for role, name in file.pictures.items())
        pictures = tuple((role, image) for role, image in found if image)
        return ArtFolder(self.folder, ThemeArt(tuple(file.colours.items()), pictures))

    @property
    def rule_values(self) -> dict[str, int]:
        """Each number and switch under `rules`, by name."""
        rules = self.content.game.rules
        return dict(rules) if isinstance(rules, dict) else structs.asdict(rules)

    @property
    def title(self) -> str:
        return str(self.content.game.title)

    @property
    def version(self) -> str | None:
        """The name of a designer's version. None for the shipped content."""
        is_shipped = self.folder == self.game.listing.content or self.variant
        return None if is_shipped else self.folder.resolve().name

    @property
    def is_editable(self) -> bool:
        """A designer's version, or a game of their own."""
        return bool(self.version) or self.game.listing.is_own

    @property
    def variant(self) -> str | None:
        """The folder's name of a shipped variant."""
        is_variant = self.folder.parent == paths.variants(self.game.listing.id)
        return self.folder.name if is_variant else None

    @property
    def full_title(self) -> str:
        return f"{self.title} · {self.version}" if self.version else self.title

    def kit(self, expansions: Sequence[str] = ()) -> Kit:
        kit = self.game.kit(self.content, expansions, self.art)
        return self.dress.kit(kit) if self.dress else kit

    def table(self, rules: AnyRules, players: Sequence[Player]) -> AnyTable:
        if not (dress := self.dress):
            return self.game.table(rules, players, self.art)
        guarded = tuple(replace(each, name=dress.words.guarded(each.name)) for each in players)
        return ThemedTable(self.game.table(rules, guarded, self.art), rules, dress)
