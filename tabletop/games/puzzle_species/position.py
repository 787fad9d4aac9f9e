"""A prepared position, as tutorials and tests write it."""

from collections.abc import Callable

from tabletop.core.errors import TabletopError
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card
from tabletop.core.schema import Section
from tabletop.games.puzzle_species.deck import Deck
from tabletop.games.puzzle_species.state import DECK, Combo, Laid, Public


class SeatPosition(Section, frozen=True, kw_only=True):
    hand: tuple[str, ...] = ()
    # `+` parts the cards of a row, `/` parts the rows, and `.` is an empty cell.
    combos: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()  # top card first
    order: int = 0


class Position(Section, frozen=True, kw_only=True):
    """The first seat is to act. Combos are numbered from 1, in the order they are written."""

    seats: tuple[SeatPosition, ...]
    first_turn: bool = False
    deck: tuple[str, ...] = ()  # its top cards, the topmost first
    deck_size: int | None = None  # cards beyond this begin as discards


def arranged(
    position: Position,
    hidden: Hidden,
    deck: Deck,
    combo: Callable[[int, tuple[Laid, ...]], Combo],
) -> Public:
    spare = list(range(len(deck.kind_of)))

    def take(name: str) -> Card:
        for card in spare:
            if deck.creature(card).name == name:
                spare.remove(card)
                return card
        raise TabletopError(f"The position needs more cards named {name} than the deck has.")

    public = Public(0, 0, 0, [], [], [seat.order for seat in position.seats])
    public.turn = 1 if position.first_turn else len(position.seats) + 1
    for hand, seat in zip(hidden.hands, position.seats, strict=True):
        hand += map(take, seat.hand)
        public.piles.append(tuple(map(take, reversed(seat.pile))))
        numbered = enumerate(seat.combos, public.combos_begun + 1)
        public.combos.append(tuple(combo(number, _laid(text, take)) for number, text in numbered))
        public.combos_begun += len(seat.combos)

    top = list(map(take, position.deck))
    hidden.rng.shuffle(spare)
    cards = top + spare
    public.deck = min(position.deck_size or len(cards), len(cards))
    public.discards = tuple(cards[public.deck :])
    hidden.piles[DECK] = cards[: public.deck][::-1]
    return public


def _laid(text: str, take: Callable[[str], Card]) -> tuple[Laid, ...]:
    return tuple(
        Laid(take(name.strip()), x, y)
        for y, row in enumerate(text.split("/"))
        for x, name in enumerate(row.split("+"))
        if name.strip() != "."
    )
