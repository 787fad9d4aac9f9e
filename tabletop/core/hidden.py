"""What lies face down, and what one seat may know of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from msgspec import Struct

from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng, derive_seed

Hand = Sequence[Card]

HAND_POOL = "deck"


class Copyable(Protocol):
    def copy(self) -> Self: ...


Public = TypeVar("Public", bound=Copyable)


class Hidden(Struct):
    """Hands, face-down piles (top card last) and the dice.

    Piles whose names agree up to a colon, such as `arm` and `arm:box`, form one pool: nobody can
    tell which of its cards is in which. While any hand holds a card, all piles and hands form one
    pool, `deck`, so that no pool can be just an opponent's hand, whatever the piles are called.
    """

    hands: list[list[Card]]
    piles: dict[str, list[Card]]
    rng: Rng

    @classmethod
    def empty(cls, seats: int, seed: int) -> "Hidden":
        return cls([[] for _ in range(seats)], {}, Rng(derive_seed(seed)))

    def copy(self) -> "Hidden":
        return Hidden(
            [hand[:] for hand in self.hands],
            {name: pile[:] for name, pile in self.piles.items()},
            Rng(self.rng.state),
        )


@dataclass(frozen=True, slots=True)
class View(Generic[Public]):
    """All that one seat can see. With `seat` None, all that an onlooker can."""

    public: Public
    seat: Seat | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile_sizes: Mapping[str, int]
    unseen: Mapping[str, tuple[Card, ...]]  # per pool, sorted, so that it tells no order

    def covered(self) -> "View[Public]":
        """The same moment, as an onlooker sees it."""
        pool = tuple(sorted((*self.unseen[HAND_POOL], *self.hand)))
        return replace(self, seat=None, hand=(), unseen={**self.unseen, HAND_POOL: pool})

    def sample(self, rng: Rng) -> tuple[Public, Hidden]:
        """A whole state that fits this view: the unseen cards dealt again, and new dice."""
        pools = {name: list(cards) for name, cards in self.unseen.items()}
        for cards in pools.values():
            rng.shuffle(cards)

        def deal(pool: str, count: int) -> list[Card]:
            return [pools[pool].pop() for _ in range(count)]

        hands = [
            list(self.hand) if seat == self.seat else deal(HAND_POOL, size)
            for seat, size in enumerate(self.hand_sizes)
        ]
        dealt = any(self.hand_sizes)
        piles = {name: deal(pool_of(name, dealt), size) for name, size in self.pile_sizes.items()}
        return self.public.copy(), Hidden(hands, piles, Rng(rng.next()))


def view_of(public: Public, hidden: Hidden, seat: Seat | None) -> View[Public]:
    pools: dict[str, list[Card]] = {HAND_POOL: []}
    for holder, hand in enumerate(hidden.hands):
        if holder != seat:
            pools[HAND_POOL] += hand
    dealt = any(hidden.hands)
    for name, pile in hidden.piles.items():
        pools.setdefault(pool_of(name, dealt), []).extend(pile)
    return View(
        public,
        seat,
        () if seat is None else tuple(hidden.hands[seat]),
        tuple(map(len, hidden.hands)),
        {name: len(pile) for name, pile in hidden.piles.items()},
        {name: tuple(sorted(cards)) for name, cards in pools.items()},
    )


def pool_of(pile: str, hands_are_dealt: bool) -> str:
    return HAND_POOL if hands_are_dealt else pile.partition(":")[0]
