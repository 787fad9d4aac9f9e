"""Whom an effect can befall now, and its amount.

`Cause.me` is the card, and `Cause.other` the other seat of an attack. A target is a seat; for
`rival_combo` a combo's number; or a card that a phrase has named, as `aimed_at` gives it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.core.effects.grammar import ALWAYS, Condition
from tabletop.core.effects.vocabulary import STEPS, Amount, Cause, Find, Who
from tabletop.core.ids import Card, Seat
from tabletop.games.puzzle_species.content import Creature, Effect, Openings
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    OWN_COMBO,
    Subject,
    is_for_one_attack,
)
from tabletop.games.puzzle_species.rules.reach import counts_of
from tabletop.games.puzzle_species.rules.state import Combo, ComboId, PuzzleState
from tabletop.model.inventory import NONE
from tabletop.model.limits import MAX_THINGS

SEATS = ("next", "others", "target", "rival")  # the targets that are other players
_NO_CREATURE = Creature(name="", colour="", openings=Openings())


class Home(NamedTuple):
    combo: Combo
    place: int  # of the card, among the combo's


def aimed_at(card: int) -> Who:
    return MAX_THINGS + card


def card_aimed_at(who: Who) -> Card | None:
    return Card(who - MAX_THINGS) if who >= MAX_THINGS else None


def me(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
    return (cause.seat,)


def opponent(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
    return () if cause.other is None else (cause.other,)


def next_seat(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
    return others(chain, cause)[:1]


def others(chain: PuzzleChain, cause: Cause) -> Sequence[Seat]:
    public, seats = chain.public, chain.rules.order.others[cause.seat]
    if public.out or public.direction < 0:
        return [seat for seat in seats[:: public.direction] if seat not in public.out]
    return seats


def combos_to_pick(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
    """In the order of play."""
    public, seat = chain.public, cause.seat
    found = list(public.rivals_combos(seat))
    found.sort(key=lambda it: (it[0] - seat) * public.direction % len(public.combos))
    return [combo.number for _, combo in found]


def home_of(public: PuzzleState, seat: int, card: int) -> Home | None:
    """The card's combo, which may just have been beaten. None once a step has taken it away."""
    beaten = (public.fight.target,) if public.fight else ()
    for combo in reversed((*public.combos[seat], *beaten)):
        for place, laid in enumerate(combo.cards):
            if laid.card == card:
                return Home(combo, place)
    return None


def company(rules: CompiledRules, public: PuzzleState, cause: Cause) -> tuple[list[Creature], int]:
    """The cards of its combo, and its place among them. A card of no combo stands alone."""
    if home := home_of(public, cause.seat, cause.me):
        return rules.deck.creatures(rules.deck.kinds_of(home.combo)), home.place
    return [_source(rules, cause)], 0


def _source(rules: CompiledRules, cause: Cause) -> Creature:
    return _NO_CREATURE if cause.me == NONE else rules.deck.entry_of[cause.me]


def combos_reached(
    rules: CompiledRules, effect: Effect, public: PuzzleState, cause: Cause, who: Who
) -> list[tuple[Seat, Combo]]:
    """Those of a target that meet the condition."""
    found: list[tuple[Seat, Combo] | None]
    if effect.to == "rival_combo":
        found = [public.find(ComboId(who))]
    elif effect.to == "target" and (fight := public.fight):
        is_attacker = cause.seat == public.seat
        found = [(fight.owner, fight.target) if is_attacker else public.find(fight.attacker)]
    else:
        home = home_of(public, cause.seat, cause.me) if effect.to == "allies" else None
        own = home and home.combo.number  # in a fight, `home` is the combo as it was attacked
        found = [(Seat(who), it) for it in public.combos[who] if it.number != own]
    deck, source = rules.deck, _source(rules, cause)
    return [
        (seat, combo)
        for seat, combo in filter(None, found)
        if deck.conditions.target_meets(
            effect, source, deck.creatures(deck.kinds_of(combo)), counts_of(public, seat)
        )
    ]


def _seat_meets(
    rules: CompiledRules, public: PuzzleState, when: Condition, seat: Seat, asker: Creature
) -> bool:
    """`holds` and `lacks` ask about all its combos at once."""
    deck, conditions = rules.deck, rules.deck.conditions
    cards = [deck.creatures(deck.kinds_of(combo)) for combo in public.combos[seat]]
    asks_of_a_combo = when.colour or conditions.is_printed(when.stat)
    return (
        conditions.seat_meets(when, counts_of(public, seat))
        and conditions.holds(when, [card for its in cards for card in its], asker)
        and (not asks_of_a_combo or any(conditions.shows(when, its, asker) for its in cards))
    )


def counting(rules: CompiledRules, effect: Effect) -> Callable[[PuzzleChain, Cause], int | None]:
    """It gives None where the effect's own side keeps it from acting."""
    conditions = rules.deck.conditions

    def amount_now(chain: PuzzleChain, cause: Cause) -> int | None:
        cards, place = company(rules, chain.public, cause)
        count = counts_of(chain.public, cause.seat)
        heeded = conditions.heeded(effect, cards, place, count)
        if heeded is None:
            return None
        return conditions.amount(effect, cards[place], [cards[at] for at in heeded], count)

    return amount_now


def reading(rules: CompiledRules, effect: Effect, targets: Find) -> tuple[Find, Amount]:
    conditions, when = rules.deck.conditions, effect.when
    if is_for_one_attack(effect):  # it has counted by the time that it is run
        return lambda chain, cause: (), lambda chain, cause: 0
    amount_now, fits = counting(rules, effect), rules.vocabulary.actions[effect.do].fits

    def meets(public: PuzzleState, cause: Cause, who: Who) -> bool:
        if effect.do in CHANGES:
            return effect.to in OWN_COMBO or bool(combos_reached(rules, effect, public, cause, who))
        if fits and not fits(rules, public, effect, who):
            return False
        if when == ALWAYS or conditions.subject(effect) is not Subject.TARGET:
            return True
        if effect.to == "target":
            return bool(combos_reached(rules, effect, public, cause, who))
        return _seat_meets(rules, public, when, Seat(who), _source(rules, cause))

    def find(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
        if amount_now(chain, cause) is None:
            return ()
        return [who for who in targets(chain, cause) if meets(chain.public, cause, who)]

    def amount(chain: PuzzleChain, cause: Cause) -> int:
        return amount_now(chain, cause) or 0

    def bare_condition(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
        """Beside a shared step, it may be about a card that a phrase names, or a player."""
        public, seat = chain.public, cause.seat
        if (card := card_aimed_at(cause.me)) is not None:
            it, count = rules.deck.entry_of[card], counts_of(public, seat)
            holds = conditions.combo_meets(when, [it], it) and conditions.seat_meets(when, count)
        elif cause.me == NONE:
            holds = _seat_meets(rules, public, when, seat, _NO_CREATURE)
        else:
            holds = amount_now(chain, cause) is not None
        return (seat,) if holds else ()

    sources = rules.hands if effect.source == "hand" else rules.piles

    def with_cards(chain: PuzzleChain, cause: Cause) -> Sequence[Who]:
        places = chain.public.places
        return [seat for seat in targets(chain, cause) if places[sources[seat]]]

    if effect.do == STEPS:
        return bare_condition, amount
    is_fixed = when == ALWAYS and not (effect.per or effect.may or effect.buddies)
    if not is_fixed or effect.to not in ("me", *SEATS):
        return find, amount
    fixed = effect.amount or 0
    if effect.do in CHANGES:
        return targets if effect.to == "me" else find, lambda chain, cause: fixed
    return with_cards if effect.source else targets, lambda chain, cause: fixed
