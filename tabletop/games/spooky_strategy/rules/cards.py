"""The physical cards, and dealing them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from tabletop.core.components.deck import Deck
from tabletop.core.ids import Card
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.content import Content, SpookyCard, Stats
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, Part


def cards_per_part(seats: int, seats_per_card: int) -> int:
    """Rounded to the nearest, halves upward."""
    return max(1, (2 * seats + seats_per_card) // (2 * seats_per_card))


class SpookyDeck(Deck[SpookyCard]):
    """Body cards are numbered first. A set of parts is a mask, with a bit for each part."""

    def __init__(self, content: Content) -> None:
        super().__init__(content.cards.lists)
        self.parts = content.board.parts
        self.whole_body = (1 << len(self.parts)) - 1
        self.half_a_body = max(1, len(self.parts) // 2)
        self.part_of = [  # by body card
            Part(self.parts.index(entry.part))
            for entry in content.cards.body
            for _ in range(entry.count)
        ]
        self.stats = [entry.stats for entry in self.entries]  # by kind
        self.stats_of = [self.stats[kind] for kind in self.kind_of]  # by card
        self.mask: Mapping[tuple[Card, ...], int] = Memo(self._mask)
        self._by_pile: dict[str, list[Card]] = {name: [] for name in (*self.parts, STAT_PILE)}
        for card in self.cards:
            self._by_pile[self.pile_of(card)].append(card)

    def _mask(self, parts: tuple[Card, ...]) -> int:
        held = 0
        for card in parts:
            held |= 1 << self.part_of[card]
        return held

    def is_body(self, card: Card) -> bool:
        return card < len(self.part_of)

    def pile_of(self, card: Card) -> str:
        return self.parts[self.part_of[card]] if self.is_body(card) else STAT_PILE

    def names_of(self, mask: int) -> list[str]:
        return [part for index, part in enumerate(self.parts) if mask >> index & 1]

    def totals(self, cards: Iterable[Card]) -> Stats:
        atk = defence = sp = 0
        for card in cards:
            more_atk, more_defence, more_sp = self.stats_of[card]
            atk += more_atk
            defence += more_defence
            sp += more_sp
        return Stats(atk, defence, sp)

    def dealt(
        self, rng: Rng, copies: int, out: Collection[Card] = (), on_top: Sequence[Card] = ()
    ) -> Iterator[tuple[list[Card], list[Card]]]:
        """Each part's pile with its spares, and then the stat pile, which has none.

        `copies` of each part are in play, counting those `out`.
        """
        for name, its in self._by_pile.items():
            top = [card for card in reversed(on_top) if self.pile_of(card) == name]
            pile = [card for card in its if card not in out and card not in top]
            rng.shuffle(pile)
            pile += top
            in_play = max(len(top), copies - (len(its) - len(pile)))
            spare = 0 if name == STAT_PILE else max(0, len(pile) - in_play)
            yield pile[spare:], pile[:spare]
