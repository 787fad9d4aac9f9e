"""One moment of a game, and the moves that change it."""

from collections.abc import Iterator
from typing import NewType, Self

from msgspec import Struct, field

from tabletop.core.effects.programs import Choose
from tabletop.core.ids import Card, Kind, Seat
from tabletop.language.hosting.lasting import Lasting
from tabletop.model.state import State

ComboId = NewType("ComboId", int)  # counted from 1, in the order begun
NO_COMBO = ComboId(0)

Kinds = tuple[Kind, ...]
Pile = tuple[Card, ...]  # top card last

# The first places of the state. The hands follow, seat by seat, then the piles, then the combos.
DECK, DISCARDS, HANDS = range(3)
DRAW_SIZE = 2


class Laid(Struct, frozen=True, array_like=True, gc=False):
    card: Card
    x: int
    y: int


class Combo(Struct, frozen=True, cache_hash=True, gc=False):
    number: ComboId
    cards: tuple[Laid, ...]  # in the order laid
    finished: bool
    defence: int  # the health that an attack must exceed


class LastingChange(Struct, frozen=True, gc=False):
    """A lasting change of a stat."""

    combo: ComboId
    place: int | None  # among the combo's cards; None changes its total
    by: Kind | None  # None if no creature made it
    stat: str
    do: str
    amount: int
    until: int | None = None  # the first turn in which it no longer holds


class Fight(Struct, frozen=True, gc=False):
    """An attack whose effects are still acting."""

    attacker: ComboId
    owner: Seat
    target: Combo
    keep: Kind


class PuzzleState(State):
    """Each seat's order is the number at its own index in `numbers`."""

    seat: Seat
    # By seat, how the cards of its place `combos` are laid.
    combos: list[tuple[Combo, ...]] = field(default_factory=list)
    combos_begun: int = 0
    latest: ComboId = NO_COMBO  # the combo last played to
    played: int = 0  # cards, in this turn
    finished_one: bool = False  # in this turn
    to_discard: int = 0  # by the seat whose turn it is
    attacker: ComboId = NO_COMBO  # the combo that is yet to attack
    fight: Fight | None = None
    marks: tuple[LastingChange, ...] = ()
    owed: tuple[tuple[Seat, int], ...] = ()  # cards that other seats must discard
    next_order: int = 0  # given in this turn to the seat whose turn it is
    last_turn: int | None = None  # once the deck has run out, with `last_rounds`
    lasting: tuple[Lasting, ...] = ()
    tallies: tuple[int, ...] = ()  # the part of each counter `score` that cards account for

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.combos = self.combos[:]
        return twin

    @property
    def deck(self) -> int:
        """Cards left to draw."""
        return len(self.places[DECK])

    @property
    def discards(self) -> Pile:
        return self.places[DISCARDS]  # type: ignore[return-value]

    @property
    def hands(self) -> list[Pile]:
        return self.places[HANDS : HANDS + len(self.combos)]  # type: ignore[return-value]

    @property
    def piles(self) -> list[Pile]:
        seats = len(self.combos)
        return self.places[HANDS + seats : HANDS + 2 * seats]  # type: ignore[return-value]

    @property
    def orders(self) -> list[int]:
        """How many cards each seat must play in its coming turn; 0 for no order."""
        return self.numbers[: len(self.combos)]

    @property
    def first_round(self) -> bool:
        """Rounds are counted only where a card can change the order of play."""
        return self.round == 1 if self.round else self.turn <= len(self.combos)

    @property
    def discards_due(self) -> int:
        """By the seat to act."""
        return self.owed[0][1] if self.owed else self.to_discard

    @property
    def is_aiming(self) -> bool:
        """A finished combo waits for its target, and for nothing else."""
        return bool(self.attacker) and not (self.stack or self.discards_due or self.result)

    def bonus(self, seat: int) -> int:
        """The points that shared steps have given or taken."""
        return self.numbers[len(self.combos) + seat] - self.tallies[seat] if self.tallies else 0

    def rivals_combos(self, seat: Seat) -> Iterator[tuple[Seat, Combo]]:
        """With their owners. Those of a player who is knocked out stay on the table."""
        for owner, combos in enumerate(self.combos):
            if owner != seat:
                yield from ((Seat(owner), combo) for combo in combos)

    def after(self, seat: int) -> int:
        """The next seat that is still in the game, or else the seat itself."""
        seats = len(self.combos)
        following = (seat + self.direction) % seats
        while following in self.out and following != seat:
            following = (following + self.direction) % seats
        return following

    def held_by(self, seat: int) -> list[Card]:
        return [*self.places[HANDS + seat]]  # type: ignore[list-item]

    def find(self, number: ComboId) -> tuple[Seat, Combo] | None:
        for seat, combos in enumerate(self.combos):
            for combo in combos:
                if combo.number == number:
                    return Seat(seat), combo
        return None

    def locate(self, number: ComboId) -> tuple[Seat, Combo]:
        """The owner and the combo, for a number that is known to be on the table."""
        found = self.find(number)
        assert found is not None
        return found

    def own(self, number: ComboId) -> Combo:
        """A combo of the seat whose turn it is."""
        for combo in reversed(self.combos[self.seat]):
            if combo.number == number:
                return combo
        raise LookupError(f"no combo {number}")


class Draw(Struct, frozen=True):
    pass


class Play(Struct, frozen=True, gc=False):
    """A whole combo at once, as it is played without Giants."""

    kinds: Kinds  # sorted


class Place(Struct, frozen=True, gc=False):
    """One card, as it is played with Giants. With no combo it starts a new one."""

    kind: Kind
    combo: ComboId = NO_COMBO
    x: int = 0
    y: int = 0


class Discard(Struct, frozen=True):
    kind: Kind


class Attack(Struct, frozen=True, gc=False):
    combo: ComboId
    keep: Kind


class Decline(Struct, frozen=True):
    pass


class EndTurn(Struct, frozen=True):
    """With an empty deck, it also takes the place of drawing."""


Move = Draw | Play | Place | Discard | Attack | Decline | EndTurn | Choose
DRAW, DECLINE, END_TURN = Draw(), Decline(), EndTurn()
