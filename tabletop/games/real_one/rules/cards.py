"""What each kind of card does, worked out once from its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from tabletop.core.components.deck import Deck
from tabletop.core.effects.programs import Program
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.real_one.content import AnyCard, BonusCard, RealOneEffect
from tabletop.games.real_one.rules.equipment import ACTING, DECKS, DRAWN, KEPT_IN
from tabletop.games.real_one.rules.state import BONUS, DISADVANTAGE, SEATS, Race
from tabletop.games.real_one.rules.uses import (
    LAND,
    PASS_OVER,
    PLAY,
    SPENDING,
    TAKE,
    TURN_START,
    Use,
    needs_me_besides,
    partner_of,
    picks_me,
    put_on_for,
    use_of,
)
from tabletop.language.hosting.bridge import Bridge, Price
from tabletop.language.hosting.effects import Bearer
from tabletop.language.hosting.lasting import Later
from tabletop.language.hosting.reactions import REACT
from tabletop.language.hosting.rules import HostRules
from tabletop.model.inventory import DISCARDS


@dataclass(frozen=True, slots=True)
class CardKind:
    entry: AnyCard  # in longhand
    deck: str
    effects: Sequence[RealOneEffect]  # completed, and naming the piece that it is put on as `me`
    programs: Mapping[str, Program]  # by trigger
    use: Use | None
    is_free: bool
    lasting: Sequence[Later] = ()
    price: Price | None = None
    is_counted: bool = False  # a phrase looks for it among the cards that a player holds

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def moment(self) -> str | None:
        """The trigger that uses it up."""
        return self.use.program.trigger if self.use else None

    @property
    def is_kept(self) -> bool:
        """So is a card with no effects, such as a key, and one that phrases count."""
        return self.is_counted or not self.effects or any(it != TAKE for it in self.programs)


class Cards:
    """Each kind of card, and where the cards lie."""

    def __init__(self, rules: HostRules[Any, Any]) -> None:
        file, parts = rules.content.cards, rules.parts
        lists: dict[str, Sequence[AnyCard]] = {BONUS: file.bonus, DISADVANTAGE: file.disadvantage}
        self.deck = deck = Deck(lists)
        self.kind_of = deck.kind_of
        self.kinds = [
            _compiled(entry.longhand(), name, rules)
            for entry, name in zip(deck.entries, deck.list_of, strict=True)
        ]
        self.of = [self.kinds[kind] for kind in deck.kind_of]  # by card
        self.moment = [kind.moment for kind in self.of]  # by card
        self.act_while_held = any({LAND, PASS_OVER} & set(kind.programs) for kind in self.of)
        self.piles = {deck: parts.members(name)[0] for deck, name in DECKS.items()}
        self.kept_in = {deck: parts.members(name) for deck, name in KEPT_IN.items()}  # by seat
        self.hands, self.setbacks = self.kept_in[BONUS], self.kept_in[DISADVANTAGE]
        self.discards, self.acting_place = parts.members(DISCARDS)[0], parts.members(ACTING)[0]
        self.drawn_places = parts.members(DRAWN)

    def price_with(self, bridge: Bridge) -> None:
        """After all else is compiled, since saves hold the numbers of programs."""
        self.kinds[:] = [replace(it, price=bridge.price(it.entry, it.deck)) for it in self.kinds]
        self.of[:] = [self.kinds[kind] for kind in self.kind_of]

    def held(self, state: Race, seat: Seat) -> tuple[Card, ...]:
        """Its bonus cards."""
        return state.places[self.hands[seat]]  # type: ignore[return-value]

    def waiting(self, state: Race, seat: Seat) -> tuple[Card, ...]:
        """Its disadvantage cards that have yet to act."""
        return state.places[self.setbacks[seat]]  # type: ignore[return-value]

    def lying(self, state: Race, place: int) -> tuple[Card, ...]:
        return state.places[place]  # type: ignore[return-value]

    def used(self, state: Race, deck: str) -> list[Card]:
        return [it for it in self.lying(state, self.discards) if self.of[it].deck == deck]

    def acting(self, state: Race) -> Card | None:
        """The card that takes this turn's second move."""
        cards = state.places[self.acting_place]
        return cards[0] if cards else None  # type: ignore[return-value]

    def shown(self, state: Race) -> tuple[Seat, Card] | None:
        """The card that a seat has just drawn, and holds up for both to see."""
        drawn = ((seat, it) for seat in SEATS for it in self.lying(state, self.drawn_places[seat]))
        return next(drawn, None)

    def use_of(self, kind: Kind) -> Use:
        use = self.kinds[kind].use
        assert use is not None
        return use

    def first(self, cards: Sequence[Card], moment: str, fresh: Sequence[Card] = ()) -> Card | None:
        """A card waits out the turn in which it was drawn."""
        for card in cards:
            if self.moment[card] == moment and card not in fresh:
                return card
        return None


def _compiled(entry: AnyCard, deck: str, rules: HostRules[Any, Any]) -> CardKind:
    words, runner = rules.vocabulary, rules.runner
    effects = [words.completed(effect, deck) for effect in entry.effects]
    spent = [effect for effect in effects if effect.trigger in SPENDING]
    later = [effect for effect in effects if effect.trigger == TURN_START]
    is_needed_later = needs_me_besides(words, entry, deck, later)
    put_on = put_on_for(words, spent, deck, is_needed_later)
    if put_on and spent and picks_me(spent[0]):  # that piece is picked already
        partner = partner_of(spent[0]) if spent[0].do == "swap" else None
        effects[effects.index(spent[0])] = structs.replace(spent[0], to="me", other=partner)
    now = [effect for effect in effects if effect.trigger != TURN_START]
    programs = runner.compile(entry.name, deck, now, quiet=(TAKE, REACT, *SPENDING))
    use = None
    if spent:
        use = use_of(words, programs[spent[0].trigger or ""], put_on, is_needed_later)
    elif later and deck == BONUS:  # it is played, and does nothing yet
        programs[PLAY] = runner.add(Bearer(entry.name, deck, PLAY), ())
        use = Use(programs[PLAY], later[0], put_on, False, None, is_needed_later, False, False)
    lasting = rules.lasting.compile(entry.name, deck, later)
    is_free = isinstance(entry, BonusCard) and bool(entry.free)
    is_counted = words.is_counted_in(entry, KEPT_IN.values())
    return CardKind(entry, deck, effects, programs, use, is_free, lasting, is_counted=is_counted)
