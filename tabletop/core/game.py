"""All that the app needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from inspect import isfunction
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
from tabletop.core.hidden import FaceDown
from tabletop.core.kit import Kit
from tabletop.core.messages import Chapter
from tabletop.core.rules import AnyRules, Setup
from tabletop.core.schema import PUBLISHED, Problem, RuleSet
from tabletop.core.shapes import Shape
from tabletop.core.table import AnyTable, Player, Table
from tabletop.core.terms import Terms
from tabletop.core.theme.art import ThemeArt
from tabletop.core.theme.file import Theme, ThemeFile
from tabletop.core.theme.parts import COVER, Themable
from tabletop.core.theme.words import terms_of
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

    def additions(self, content: Content) -> Sequence[Chapter]:
        """What a version adds to the rules in rules.md."""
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

    def migrated(self, rules: GameRules, public: Any, face_down: FaceDown) -> Any | None:
        """The state in a save of format 1 or 2, from JSON. None if it has today's shape."""
        return None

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

    @cached_property
    def terms(self) -> Terms:
        """`rules`, `brain`, `trial`, `table` and `kit` use them. Other text needs `in_use`."""
        title = self.game.listing.title
        file = self.theme.file if self.theme else ThemeFile()
        return terms_of(self.game.themable, file, (title, self.title if self.version else title))

    def in_theme_of(self, version: "Edition") -> "Edition":
        """This content, with the title, the words and the looks of a version."""
        header = structs.replace(self.content.game, title=version.title)
        content = structs.replace(self.content, game=header)
        return replace(self, content=content, folder=version.folder, theme=version.theme)

    def cover_art(self, box: Box) -> Shape:
        theme = self.art.theme
        swaps = theme.swaps(self.game.themable.colours)
        return theme.picture(COVER, box) or self.game.listing.cover_art(box, swaps)

    @property
    def tagline(self) -> str:
        own, listing = self.theme and self.theme.file.tagline, self.game.listing
        return own or self.terms.fill(listing.tagline_template) or listing.tagline

    @property
    def expansions(self) -> list[Expansion]:
        fill = self.terms.fill
        return [Expansion(it.id, fill(it.title), fill(it.blurb)) for it in self.game.expansions]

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
        with self.terms.in_use():
            kit = self.game.kit(self.content, expansions, self.art)
        cards = [replace(it, themed_name=self.terms.title(it.name)) for it in kit.cards]
        return replace(kit, cards=cards)

    def rules(self, setup: Setup) -> AnyRules:
        with self.terms.in_use():
            rules: AnyRules = self.game.rules(self.content, setup)
        return self.terms.bind(rules, ("why_not", "arrange"))

    def brain(self, rules: AnyRules) -> AnyBrain:
        return self.terms.bind(self.game.brain(rules), ("explain",))

    def trial(self, rules: AnyRules) -> AnyTrial:
        return self.terms.bind(self.game.trial(rules), _methods_of(Trial))

    def table(self, rules: AnyRules, players: Sequence[Player]) -> AnyTable:
        with self.terms.in_use():
            return self.terms.bind(self.game.table(rules, players, self.art), _methods_of(Table))


def _methods_of(interface: type) -> list[str]:
    return [name for name, it in vars(interface).items() if isfunction(it) and name[0] != "_"]
