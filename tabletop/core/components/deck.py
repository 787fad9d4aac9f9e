"""The physical cards of a game, numbered."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from tabletop.core.errors import TabletopError
from tabletop.core.ids import Card, Kind
from tabletop.core.rng import Rng
from tabletop.core.schema import CardEntry
from tabletop.core.wording import nearest

Entry = TypeVar("Entry", bound=CardEntry)


class Deck(Generic[Entry]):
    """Kinds and cards are numbered in the order written, across all the lists of cards.yaml."""

    def __init__(self, lists: Mapping[str, Iterable[Entry]]) -> None:
        named = [(name, entry) for name, entries in lists.items() for entry in entries]
        self.entries: Sequence[Entry] = [entry for _, entry in named]  # by kind
        self.list_of: Sequence[str] = [name for name, _ in named]  # by kind
        self.kinds: Sequence[Kind] = [Kind(kind) for kind in range(len(named))]
        self.kind_of: Sequence[Kind] = [  # by card
            kind for kind in self.kinds for _ in range(self.entries[kind].count)
        ]
        self.entry_of: Sequence[Entry] = [self.entries[kind] for kind in self.kind_of]  # by card
        self.cards: Sequence[Card] = [Card(card) for card in range(len(self.kind_of))]

    def names(self) -> list[str]:
        return [entry.name for entry in self.entry_of]

    def cards_in(self, list_name: str) -> list[Card]:
        return [card for card in self.cards if self.list_of[self.kind_of[card]] == list_name]

    def shuffled(self, rng: Rng, list_name: str | None = None) -> list[Card]:
        pile = list(self.cards) if list_name is None else self.cards_in(list_name)
        rng.shuffle(pile)
        return pile

    def kinds_among(self, cards: Iterable[Card]) -> list[Kind]:
        kind_of = self.kind_of
        return sorted({kind_of[card] for card in cards})

    def first_of(self, kind: Kind, cards: Iterable[Card]) -> Card:
        """There must be one."""
        kind_of = self.kind_of
        for card in cards:
            if kind_of[card] == kind:
                return card
        raise LookupError(f"no card of kind {kind}")

    def pull(self, kind: Kind, cards: list[Card]) -> Card:
        card = self.first_of(kind, cards)
        cards.remove(card)
        return card

    def pull_named(self, name: str, *piles: list[Card]) -> Card:
        """For a prepared position, which a designer may have written."""
        for pile in piles:
            for card in pile:
                if self.entry_of[card].name == name:
                    pile.remove(card)
                    return card
        if name in self.names():
            raise TabletopError(f"the position needs more cards named {name} than the deck has")
        guess = nearest(name, self.names())
        advice = f"did you mean {guess}?" if guess else "use a name from cards.yaml"
        raise TabletopError(f"the position names {name}, which is no card; {advice}")
