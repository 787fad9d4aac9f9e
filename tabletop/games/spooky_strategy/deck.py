"""The physical cards, and dealing them."""

from collections.abc import Iterable

from tabletop.core.errors import TabletopError
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.games.spooky_strategy.content import PARTS, BodyCard, CardsFile, StatCard
from tabletop.games.spooky_strategy.state import STAT_PILE

WHOLE_BODY = (1 << len(PARTS)) - 1


def cards_per_part(seats: int, seats_per_card: int) -> int:
    """Rounded to the nearest, halves upward."""
    return max(1, (2 * seats + seats_per_card) // (2 * seats_per_card))


class Deck:
    """Body cards are numbered first. A set of parts is a mask, with a bit for each of `PARTS`."""

    def __init__(self, cards: CardsFile) -> None:
        self.kinds: tuple[StatCard, ...] = (*cards.body, *cards.stat)
        self.kind = [index for index, entry in enumerate(self.kinds) for _ in range(entry.count)]
        self.entry = [self.kinds[kind] for kind in self.kind]
        self.part = [PARTS.index(entry.part) for entry in self.entry if isinstance(entry, BodyCard)]
        self.stat_cards = range(len(self.part), len(self.entry))

    def mask(self, parts: Iterable[Card]) -> int:
        held = 0
        for card in parts:
            held |= 1 << self.part[card]
        return held

    def is_body(self, card: Card) -> bool:
        return card < len(self.part)

    def totals(self, cards: Iterable[Card]) -> tuple[int, int, int]:
        atk = defence = sp = 0
        for card in cards:
            entry = self.entry[card]
            atk += entry.atk
            defence += entry.defence
            sp += entry.sp
        return atk, defence, sp

    def claim(self, names: Iterable[str], claimed: list[Card]) -> list[Card]:
        """A card of each name that is not yet in `claimed`, which they join."""
        start = len(claimed)
        for name in names:
            copies = (card for card, entry in enumerate(self.entry) if entry.name == name)
            card = next((card for card in copies if card not in claimed), None)
            if card is None:
                raise TabletopError(f"This position needs another card called {name}.")
            claimed.append(card)
        return claimed[start:]

    def deal(self, hidden: Hidden, copies: int, held: list[Card], on_top: list[Card]) -> None:
        """`copies` of each part are in play, counting those held. The rest stay in the box."""
        for index, part in enumerate(PARTS):
            cards = [card for card, its_part in enumerate(self.part) if its_part == index]
            pile, top = self._stack(hidden, cards, held, on_top)
            in_play = max(top, copies - sum(card in held for card in cards))
            boxed = max(0, len(pile) - in_play)
            hidden.piles[part], hidden.piles[f"{part}:box"] = pile[boxed:], pile[:boxed]
        hidden.piles[STAT_PILE], _ = self._stack(hidden, list(self.stat_cards), held, on_top)

    @staticmethod
    def _stack(
        hidden: Hidden, cards: list[Card], held: list[Card], on_top: list[Card]
    ) -> tuple[list[Card], int]:
        """A shuffled pile, and how many cards were put on top of it."""
        top = [card for card in reversed(on_top) if card in cards]
        rest = [card for card in cards if card not in held and card not in top]
        hidden.rng.shuffle(rest)
        return rest + top, len(top)
