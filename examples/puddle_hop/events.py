"""What can happen."""

from tabletop.core.events import Event, Reshuffle
from tabletop.core.ids import Card


class Roll(Event, frozen=True):
    pips: int


class Hop(Event, frozen=True):
    at: tuple[int, int]


class Play(Event, frozen=True):
    card: Card


class Draw(Event, frozen=True):
    pass


class Eat(Event, frozen=True):
    flies: int  # negative for flies lost


class Hatch(Event, frozen=True):
    pass


KINDS = {
    Roll.kind: "the die is rolled",
    Hop.kind: "a frog lands",
    Play.kind: "a card is played",
    Draw.kind: "a card is drawn",
    Reshuffle.kind: "the discards become the deck",
    Eat.kind: "a frog gains or loses flies",
    Hatch.kind: "new flies hatch",
}
