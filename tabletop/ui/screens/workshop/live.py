"""A version as the gallery shows it: its last good save, and what changed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec import structs

from tabletop.content.compare import with_new_looks
from tabletop.content.faults import ContentError, Fault, Place
from tabletop.content.letters import missing_letters
from tabletop.content.loading import Reading, load_edition, places_of_names, read_edition
from tabletop.content.rule_sets import as_written, edition_of, every_table
from tabletop.content.values import card_lists, value_at
from tabletop.content.varied import Varied
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.game import Edition
from tabletop.core.kit import CardFace, Kit
from tabletop.core.listing import Listing
from tabletop.core.schema import RECOMMENDED, CardEntry
from tabletop.core.terms import Terms
from tabletop.language.files import Content, GameFile
from tabletop.workshop.changing import read_content
from tabletop.workshop.editing.changes import changes_in_words, theme_changes
from tabletop.workshop.editing.entries import names_made_by
from tabletop.workshop.library import ORIGINAL
from tabletop.workshop.watching import News, VersionWatcher

CardKey = tuple[str, str]
Mark = Literal["New", "Changed"]


_EMPTY_BOX = Kit(())


def card_key(card: CardFace) -> CardKey:
    return card.deck, card.name


def _printed(card: CardFace) -> CardFace:
    """Without its table of stats, which a newly declared stat lengthens for every card."""
    return replace(card, stats={})


@dataclass(frozen=True)
class Contents:
    """All that is in an edition's box, with every expansion."""

    edition: Edition
    kit: Kit

    @classmethod
    def of(cls, edition: Edition) -> "Contents":
        return cls(edition, edition.kit([each.id for each in edition.game.expansions]))

    @classmethod
    def shipped(cls, listing: Listing) -> "Contents":
        """A designer's own game is as it is now. While it has faults, its box is empty."""
        game = listing.load()
        if not listing.is_own:
            return cls.of(load_edition(game))
        if edition := read_edition(game).edition:
            return cls.of(edition)
        blank = Content(game=GameFile(title=listing.title))
        return cls(Edition(game, blank, listing.content), _EMPTY_BOX)

    @cached_property
    def unthemed(self) -> Kit:
        """What versions are compared by, since a theme changes no card and no board."""
        edition = self.edition
        if not (edition.theme or edition.terms):
            return self.kit
        header = structs.replace(edition.content.game, title=edition.game.listing.title)
        content = structs.replace(edition.content, game=header)
        return Contents.of(replace(edition, content=content, theme=None)).kit

    @cached_property
    def vocabulary(self) -> Vocabulary | None:
        return self.edition.game.vocabulary(self.edition.content)

    @cached_property
    def places(self) -> dict[str, Place]:
        return places_of_names(self.edition)

    @cached_property
    def spaces(self) -> dict[tuple[int, int], str]:
        """The board's characters, by column and row."""
        rows = self.edition.content.board.rows if self.kit.board else ()
        return {(x, y): space for y, row in enumerate(rows) for x, space in enumerate(row)}

    @cached_property
    def recommended_counts(self) -> dict[str, set[int]]:
        """By name, for each card whose count differs there: those of all the tables."""
        content, tables = self.edition.content, every_table(self.edition.game)
        counts = {
            name: (card.count, Varied(lines))
            for trail, lines in self.edition.varied.items()
            if trail[-1] == "count" and isinstance(card := value_at(content, trail[:-1]), CardEntry)
            for name in names_made_by(card)
        }
        return {
            name: found
            for name, (count, lines) in counts.items()
            if (found := {lines.under(RECOMMENDED, each) for each in tables}) != {count}
        }

    @cached_property
    def decks(self) -> dict[str, list[CardFace]]:
        """With the counts that are written, which are of one player's deck if each has one."""
        decks: dict[str, list[CardFace]] = {}
        for card in self.kit.cards:
            decks.setdefault(card.deck, []).append(replace(card, count=card.count // card.sets))
        return decks


@dataclass(frozen=True)
class Changes:
    sentences: list[str]
    cards: dict[CardKey, Mark]
    board: bool
    spaces: list[tuple[int, int]]  # none if the board has changed its size

    @classmethod
    def between(cls, old: Contents, new: Contents) -> "Changes":
        before = {card_key(card): _printed(card) for card in old.unthemed.cards}
        renamed = with_new_looks(old.edition.content, new.edition.content)
        lists = card_lists(renamed).values()
        kept = {name for cards in lists for card in cards for name in names_made_by(card)}
        cards: dict[CardKey, Mark] = {
            card_key(card): "Changed" if card.name in kept else "New"
            for card, plain in zip(new.kit.cards, new.unthemed.cards, strict=True)
            if _printed(plain) != before.get(card_key(plain))
            or new.recommended_counts.get(card.name) != old.recommended_counts.get(card.name)
        }
        with new.edition.terms.in_use():
            sentences = changes_in_words(
                new.edition.game, as_written(old.edition), as_written(new.edition)
            )
        sentences += theme_changes(old.edition.theme, new.edition.theme)
        if not sentences:  # a picture was saved again under the same name
            sentences = [f"{name} has a new picture." for _, name in cards]
        same_size = old.spaces.keys() == new.spaces.keys()
        spaces = [at for at, space in new.spaces.items() if same_size and space != old.spaces[at]]
        return cls(sentences, cards, old.unthemed.board != new.unthemed.board, spaces)


NO_CHANGES = Changes([], {}, False, [])


class LiveVersion:
    def __init__(self, original: Contents, folder: Path) -> None:
        self.original = original
        self.folder = folder
        is_the_game = folder == original.edition.folder
        # A designer's own game is changed in place, and compared with how it was when opened.
        self.is_own_game = is_the_game and original.edition.game.listing.is_own
        self.is_original = is_the_game and not self.is_own_game
        self.name = ORIGINAL if self.is_original else folder.resolve().name
        self.shown: Contents | None = None
        self.content: Any = None  # as written, if the files can be read; it may be faulty
        self.drawn: Contents | None = None  # `shown`, with whichever newer file is sound
        self.faults: tuple[Fault, ...] = ()
        self.from_original = NO_CHANGES
        self.last_save: Changes | None = None
        self._watcher = VersionWatcher(original.edition.game, folder)
        self._take(lambda: News(self._watcher.read(), is_save=False))

    @property
    def is_broken(self) -> bool:
        return any(not fault.warning for fault in self.faults)

    @property
    def terms(self) -> Terms:
        return (self.drawn or self.original).edition.terms

    def reloaded(self) -> bool:
        """Whether there is anything new to show since this was last asked."""
        return self._take(self._watcher.news)

    def read_again(self) -> None:
        """After the app has written to it, without waiting for the files to come to rest."""
        self._watcher = VersionWatcher(self.original.edition.game, self.folder)
        self._take(lambda: News(self._watcher.read(), is_save=True))

    def _take(self, ask: Callable[[], News | None]) -> bool:
        try:
            if news := ask():
                self._show(*news)
        except Exception as error:  # whatever one version holds, the others must stay in reach
            message = (
                f"this version cannot be shown ({type(error).__name__}: {error}); "
                "undo your last change"
            )
            self.faults = (Fault(Place(self.folder), message),)
            return True
        return news is not None

    def _show(self, reading: Reading, is_save: bool) -> None:
        edition, self.faults = reading
        if edition is None:
            self._show_what_is_sound()
            return
        self.faults += missing_letters(edition)
        previous, shown = self.shown, Contents.of(edition)
        if self.original.kit is _EMPTY_BOX and self.is_own_game:
            self.original = shown
        self.from_original = Changes.between(self.original, shown)
        self.shown, self.drawn, self.content = shown, shown, as_written(edition)
        if previous and is_save:
            self.last_save = Changes.between(previous, shown)

    def _show_what_is_sound(self) -> None:
        """So that cards can be edited while the board is half painted."""
        game = self.original.edition.game
        try:
            self.content = read_content(game, self.folder)
        except ContentError:  # the faults say why
            self.content = None
            return
        base = (self.drawn or self.original).edition
        written = structs.replace(as_written(base), cards=self.content.cards)
        mixed = edition_of(game, written, self.folder, base.theme)
        if all(problem.warning for problem in game.check(mixed.content)):
            self.drawn = Contents.of(mixed)
