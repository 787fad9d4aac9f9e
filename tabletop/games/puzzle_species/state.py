"""What lies face up, and the moves that change it."""

from typing import NamedTuple

from msgspec import Struct, structs

from tabletop.core.ids import Card, Seat

Kind = int  # an index into `Deck.species`
Kinds = tuple[Kind, ...]
Pile = tuple[Card, ...]  # top card last

DECK = "deck"
DRAW_SIZE = 2


class Laid(NamedTuple):
    card: Card
    x: int
    y: int


class Combo(Struct, frozen=True, cache_hash=True):
    number: int
    cards: tuple[Laid, ...]
    finished: bool
    defence: int  # the health that an attack must exceed


class Public(Struct):
    first: Seat
    seat: Seat
    deck: int  # cards left to draw
    combos: list[tuple[Combo, ...]]
    piles: list[Pile]
    orders: list[int]  # how many cards each seat must play in its coming turn; 0 for no order
    discards: Pile = ()
    turn: int = 1
    combos_begun: int = 0
    latest: int = 0  # the number of the combo last played to
    played: int = 0  # cards, in this turn
    finished_one: bool = False  # in this turn
    to_discard: int = 0
    attacker: int = 0  # the number of the combo that is yet to attack; 0 for none
    ending: str | None = None

    def copy(self) -> "Public":
        return structs.replace(
            self, combos=self.combos[:], piles=self.piles[:], orders=self.orders[:]
        )

    @property
    def first_round(self) -> bool:
        return self.turn <= len(self.piles)

    def find(self, number: int) -> tuple[Seat, Combo] | None:
        for seat, combos in enumerate(self.combos):
            for combo in combos:
                if combo.number == number:
                    return seat, combo
        return None

    def locate(self, number: int) -> tuple[Seat, Combo]:
        """The owner and the combo, for a number that is known to be on the table."""
        found = self.find(number)
        assert found is not None
        return found


class Draw(Struct, frozen=True):
    pass


class Play(Struct, frozen=True):
    """A whole combo at once, as it is played without Giants."""

    kinds: Kinds  # sorted


class Place(Struct, frozen=True):
    """One card, as it is played with Giants. With `combo` 0 it starts a new one."""

    kind: Kind
    combo: int = 0
    x: int = 0
    y: int = 0


class Discard(Struct, frozen=True):
    kind: Kind


class Attack(Struct, frozen=True):
    combo: int
    keep: Kind


class Decline(Struct, frozen=True):
    pass


class EndTurn(Struct, frozen=True):
    pass


Move = Draw | Play | Place | Discard | Attack | Decline | EndTurn
DRAW, DECLINE, END_TURN = Draw(), Decline(), EndTurn()
