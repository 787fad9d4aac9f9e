"""What can happen in a game."""

from tabletop.core.events import Event
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.puzzle_species.rules.state import ComboId, Laid, LastingChange
from tabletop.language.hosting.reactions import Cancel

PILE_FULL, DECK_EMPTY = "pile", "deck"
ENDINGS = {PILE_FULL: "{@a Puzzle Pile} was full", DECK_EMPTY: "the deck ran out"}


class Turn(Event, frozen=True):
    pass


class Draw(Event, frozen=True):
    count: int


class Pass(Event, frozen=True):
    pass


class CardLaid(Event, frozen=True, tag="play"):
    kind = "play"
    unlogged = ("size", "finished")

    card: Card
    combo: ComboId
    size: int
    finished: bool


class Effect(Event, frozen=True):
    card: Card


class Combo(Event, frozen=True):
    unlogged = ("cards",)

    combo: ComboId
    cards: tuple[Laid, ...]


class Order(Event, frozen=True):
    card: Card | None  # None if it was no creature on show
    seats: tuple[Seat, ...]
    count: int


class Discard(Event, frozen=True):
    card: Card


class ExtraDraw(Event, frozen=True):
    count: int


class Steal(Event, frozen=True):
    """From a hand, so the cards are not named."""

    victim: Seat
    count: int


class StealFromPile(Event, frozen=True):
    victim: Seat
    card: Card


class DiscardFromPile(Event, frozen=True):
    card: Card


class StatChange(Event, frozen=True):
    """`seat` owns the combo. One event stands for all that an effect did to that seat."""

    marks: tuple[LastingChange, ...]


class NoTarget(Event, frozen=True):
    power: int


class Decline(Event, frozen=True):
    pass


class Aid(Event, frozen=True):
    species: Kind | None
    bonus: int


class OtherComboChanged(Event, frozen=True, tag="sway"):
    """A card changes a stat of the other combo, for this attack."""

    kind = "sway"

    species: Kind | None
    combo: ComboId
    stat: str
    do: str
    amount: int


class Attack(Event, frozen=True):
    unlogged = ("owner", "defence")

    combo: ComboId
    power: int
    owner: Seat
    defence: int


class AttackUnfinished(Event, frozen=True):
    pass


class React(Event, frozen=True):
    card: Card


class AttackCancelled(Event, frozen=True):
    pass


class BreakUp(Event, frozen=True):
    """The seat's combo has lost a card, and these others are discarded."""

    cards: tuple[Card, ...]


class Keep(Event, frozen=True):
    card: Card


class LastRounds(Event, frozen=True):
    rounds: int


class End(Event, frozen=True):
    unlogged = ("ending",)

    ending: str


class PairScores(Event, frozen=True):
    points: int


class PairFails(Event, frozen=True):
    points: int


class Penalty(Event, frozen=True):
    points: int


MEANINGS: dict[type[Event], str] = {
    Turn: "a new turn begins",
    Draw: "a player draws",
    CardLaid: "a card is played",
    Combo: "{@a combo} is finished",
    NoTarget: "a new {@combo} can beat nothing",
    Decline: "a player declines to attack",
    Attack: "{@a combo} is beaten",
    Keep: "a card goes onto {@a Puzzle Pile}",
    End: "the game ends",
    PairScores: "a pair in a pile scores",
    PairFails: "a pair in a pile scores nothing",
    Effect: "an effect acts in a finished {@combo}",
    Order: "a card sets how many cards others play",
    Aid: "a card aids an attack",
    Discard: "a card makes a player discard",
    AttackUnfinished: "an unfinished {@combo} is beaten",
    Penalty: "a player loses points for unfinished {@combos}",
    ExtraDraw: "a card lets a player draw",
    Steal: "a player steals from a hand",
    StealFromPile: "a player steals from {@a Puzzle Pile}",
    DiscardFromPile: "{@a Puzzle Pile} loses its top card",
    StatChange: "a card makes a lasting change to a stat",
    OtherComboChanged: "a card changes the other {@combo} in an attack",
    LastRounds: "the last rounds begin",
    Pass: "a player passes",
    React: "a card is discarded in answer to a play",
    Cancel: "a play is cancelled",
    AttackCancelled: "an attack is cancelled",
    BreakUp: "{@a combo} loses a card, and breaks up",
}
