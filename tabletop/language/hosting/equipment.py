"""What a host plays with, in the language's terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tabletop.language import files
from tabletop.language.hosting.files import HostCard, HostSpace
from tabletop.model.inventory import Inventory

SOLID = "solid"  # the tag of a designer's piece that is in the way of the game's own


@dataclass(frozen=True)
class OwnCard:
    """An entry of one of the game's own lists in cards.yaml."""

    holder: str  # the list's key
    index: int
    entry: HostCard[Any]
    deck: str  # the place that it starts in. Nobody can tell two cards of one deck apart
    properties: Mapping[str, int | str] = field(default_factory=dict)  # for phrases: `red cards`
    expansion: str = ""  # it is in the game only with this one


@dataclass(frozen=True)
class Equipment:
    """Its cards are the first things of the state, and its pieces follow all cards.

    Every character of `rows` is a space, so that spaces are numbered row by row.
    """

    declared: files.GameFile  # its places, pieces, counters, marks, words, teams and score
    seats: tuple[int, int]  # the fewest and the most
    cards: Sequence[OwnCard]  # in the order of their numbers
    rows: Sequence[str] = ()
    built_in_spaces: Mapping[str, files.Space] = field(default_factory=dict)  # by character
    spaces: Mapping[str, HostSpace[Any]] = field(default_factory=dict)  # the designer's
    wraps: bool = False
    diagonals: bool = False
    team_turns: tuple[int, ...] = ()  # see `Inventory`
    nouns: tuple[str, ...] = ()  # see `Inventory`
    headings: tuple[int, ...] = ()
    open_counters: frozenset[str] = frozenset()  # those of its own that any step may change
    card_words: tuple[str, ...] = ()  # those that befall its cards; the rest befall its pieces
    piece_triggers: tuple[str, ...] = ()  # more for the designer's pieces: see `set_off_piece`
    # The holder and the trigger as which the game's words act in the designer's own steps.
    usual: tuple[str, str] = ("", "")

    def kinds_in(self, inventory: Inventory) -> set[int]:
        """The kinds of thing that are the game's own, and not the designer's."""
        cards, pieces = len(self.cards), self.declared.pieces
        return {at for at, it in enumerate(inventory.kinds) if at < cards or it.path[-1] in pieces}
