"""Where the game's cards, pawns and numbers lie in the state, and readers for them."""

from collections.abc import Mapping

from tabletop.core.components.turns import TurnOrder
from tabletop.core.ids import Card, Space
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.content import STAT_KEYS
from tabletop.games.spooky_strategy.rules import equipment as names
from tabletop.games.spooky_strategy.rules.cards import SpookyDeck
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, Monster, OwnMove, SpookyState
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.runner import Step
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.model.inventory import DISCARDS


class Readers(HostRules[SpookyState, OwnMove]):
    state_type = SpookyState

    def __init__(self, setup: Setup, vocabulary: HostVocabulary, steps: Mapping[str, Step]) -> None:
        super().__init__(setup, vocabulary, steps)
        self.deck, self.order = SpookyDeck(self.content), TurnOrder(setup)
        members, slots, parts = self.parts.members, self.parts.slots, self.deck.parts
        # Places, by part or by seat.
        self.part_piles = [members(names.pile_name(part))[0] for part in parts]
        self.spares = [members(names.spares_name(part))[0] for part in parts]
        self.bodies, self.stashes = members(names.MONSTER), members(names.STASH)
        (self.stat_pile,) = members(names.pile_name(STAT_PILE))
        (self.discards,), (self.spotlight,) = members(DISCARDS), members(names.SPOTLIGHT)
        self._piles = slice(self.part_piles[0], self.part_piles[-1] + 1, 2)
        # Things: a seat's pawn is so many after the first.
        self.first_pawn = self.parts.cards
        self._pawns = slice(self.first_pawn, self.first_pawn + setup.seats)
        pieces = range(self._pawns.stop, self.parts.things)  # the designer's
        self.beasts = [it for it in pieces if "def" in self.parts.kind(it).properties]
        self.large_pieces = sorted({*self.solid_pieces, *self.beasts})  # they share no space
        # Slots of `numbers`, by seat.
        self.atk, self.defence, self.sp = self.stat_slots = [slots[key] for key in STAT_KEYS]
        self.wounds, self.kills, self.deaths = (slots[it] for it in ("wounds", "kills", "deaths"))
        self.extra_rolls = slots[names.EXTRA_ROLLS]  # that a seat is owed
        self.walking_roll = slots[names.WALKING_ROLL][0]

    def pawns(self, s: SpookyState) -> list[Space]:
        return s.where[self._pawns]  # type: ignore[return-value]

    def pawn(self, s: SpookyState, seat: int) -> Space:
        return s.where[self.first_pawn + seat]  # type: ignore[return-value]

    def body(self, s: SpookyState, seat: int) -> tuple[Card, ...]:
        return s.places[self.bodies[seat]]  # type: ignore[return-value]

    def boosts(self, s: SpookyState, seat: int) -> tuple[Card, ...]:
        return s.places[self.stashes[seat]]  # type: ignore[return-value]

    def cards(self, s: SpookyState, seat: int) -> tuple[Card, ...]:
        return self.body(s, seat) + self.boosts(s, seat)

    def held(self, s: SpookyState, seat: int) -> int:
        """The parts that a seat holds, as a mask."""
        return self.deck.mask[s.places[self.bodies[seat]]]  # type: ignore[index]

    def lost(self, s: SpookyState) -> tuple[Card, ...]:
        """The stat cards that come back when their pile is empty."""
        return s.places[self.discards]  # type: ignore[return-value]

    def piles(self, s: SpookyState) -> tuple[int, ...]:
        """How many cards of each part still lie in its section."""
        return tuple(map(len, s.places[self._piles]))

    def pile_of(self, card: Card) -> int:
        return (
            self.part_piles[self.deck.part_of[card]] if self.deck.is_body(card) else self.stat_pile
        )

    def place_for(self, seat: int, card: Card) -> int:
        """Where a seat keeps that card."""
        return (self.bodies if self.deck.is_body(card) else self.stashes)[seat]

    def scores(self, s: SpookyState) -> tuple[int, ...]:
        return tuple([self.held(s, seat).bit_count() for seat in self.order.seats])

    def monster(self, s: SpookyState, seat: int) -> Monster:
        numbers = s.numbers
        return Monster(
            numbers[self.atk[seat]],
            numbers[self.defence[seat]],
            numbers[self.sp[seat]],
            self.body(s, seat),
            self.boosts(s, seat),
            numbers[self.kills[seat]],
            numbers[self.deaths[seat]],
            numbers[self.wounds[seat]],
        )

    def round_of(self, s: SpookyState) -> int:
        """Steps can give whole extra turns, and so the course counts the rounds for them."""
        return s.round or self.order.round_of(s.turn)

    def turns_until(self, s: SpookyState, seat: int) -> int:
        return (seat - s.seat) * s.direction % self.setup.seats

    def move_pawn(self, s: SpookyState, seat: int, to: Space) -> None:
        """The things on a space are kept in order, so that like states are equal."""
        pawn, places = self.first_pawn + seat, s.places
        start, s.where[pawn] = s.where[pawn], to
        left = places[start]
        places[start] = () if len(left) == 1 else tuple([it for it in left if it != pawn])
        places[to] = tuple(sorted((*places[to], pawn))) if places[to] else (pawn,)
