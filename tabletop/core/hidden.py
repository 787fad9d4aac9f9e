"""What lies face down, and what one seat may know of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from msgspec import Struct

from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng

Hand = Sequence[Card]


class Copyable(Protocol):
    def copy(self) -> Self: ...


Public = TypeVar("Public", bound=Copyable)


class FaceDown(Struct):
    """A copy of a state's secret hands, by seat, and its face-down piles (top card last)."""

    hands: list[list[Card]]
    piles: dict[str, list[Card]]


@dataclass(frozen=True, slots=True)
class View(ABC, Generic[Public]):
    """All that one seat can see. With `seat` None, all that an onlooker can."""

    public: Public
    seat: Seat | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    unseen: Mapping[str, tuple[Card, ...]]  # per deck, sorted, so that it tells no order

    @abstractmethod
    def covered(self) -> "View[Public]":
        """The same moment, as an onlooker sees it."""

    @abstractmethod
    def sample(self, rng: Rng) -> tuple[Public, Rng]:
        """A whole state that fits this view: the unseen cards dealt again, and new dice."""
