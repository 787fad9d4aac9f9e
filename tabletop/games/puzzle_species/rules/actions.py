"""What each effect does when it is run.

`Cause.me` is the card, and `Cause.other` the other seat of an attack. A target is a seat, but for
`rival_combo`, which is a combo's number.
"""

from collections.abc import Sequence
from typing import Any, cast

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.vocabulary import Act, Amount, Cause, Chain, Find, Who
from tabletop.core.ids import Card, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import Effect
from tabletop.games.puzzle_species.rules import ending, events
from tabletop.games.puzzle_species.rules.conditions import (
    CHANGES,
    OWN_COMBO,
    Count,
    Subject,
    is_for_one_attack,
    is_read,
)
from tabletop.games.puzzle_species.rules.moves import is_a_price
from tabletop.games.puzzle_species.rules.reach import counts_of
from tabletop.games.puzzle_species.rules.state import (
    DISCARDS,
    Combo,
    ComboId,
    Kinds,
    Mark,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.stats import Change, no_table
from tabletop.games.puzzle_species.rules.workings import Workings
from tabletop.language.hosting.runner import step_frame

AWAIT_DISCARDS = "await_discards"  # a step of the rules
MOST_ORDERED = 3
SEATS = ("next", "others", "target", "rival")  # the targets that are other players


def me(chain: Chain, cause: Cause) -> Sequence[Who]:
    return (cause.seat,)


def opponent(chain: Chain, cause: Cause) -> Sequence[Who]:
    return () if cause.other is None else (cause.other,)


def next_seat(chain: Chain, cause: Cause) -> Sequence[Who]:
    return others(chain, cause)[:1]


def others(chain: Chain, cause: Cause) -> Sequence[Who]:
    rules: Workings = chain.rules
    return rules.order.others[cause.seat]


def rivals_combos(chain: Chain, cause: Cause) -> Sequence[Who]:
    return [combo.number for seat in others(chain, cause) for combo in chain.public.combos[seat]]


def _home(public: PuzzleState, cause: Cause) -> tuple[Combo, int]:
    """The card's combo, which may just have been beaten, and its place in it."""
    beaten = (public.fight.target,) if public.fight else ()
    for combo in reversed((*public.combos[cause.seat], *beaten)):
        for place, laid in enumerate(combo.cards):
            if laid.card == cause.me:
                return combo, place
    raise LookupError(f"card {cause.me} is in no combo")


def _counts(chain: Chain, seat: Seat) -> Count:
    return counts_of(chain.public, seat)


def _combos_reached(
    rules: Workings, effect: Effect, chain: Chain, cause: Cause, who: Who
) -> list[tuple[Seat, Combo]]:
    """Those of a target that meet the condition."""
    public: PuzzleState = chain.public
    if effect.to == "rival_combo":
        found = [public.locate(ComboId(who))]
    elif effect.to == "target" and (fight := public.fight):
        is_attacker = cause.seat == public.seat
        found = [(fight.owner, fight.target) if is_attacker else public.locate(fight.attacker)]
    else:
        home = _home(public, cause)[0].number
        found = [(Seat(who), it) for it in public.combos[who] if it.number != home]
    deck, source = rules.deck, rules.deck.entry_of[cause.me]
    return [
        (seat, combo)
        for seat, combo in found
        if deck.conditions.target_meets(
            effect, source, deck.creatures(deck.kinds_of(combo)), _counts(chain, seat)
        )
    ]


def reading(rules: Workings, effect: Effect, targets: Find) -> tuple[Find, Amount]:
    """Which of its targets an effect can befall now, and its amount."""
    deck, conditions, when = rules.deck, rules.deck.conditions, effect.when
    if is_for_one_attack(effect):  # it has counted by the time that it is run
        return lambda chain, cause: (), lambda chain, cause: 0

    def amount_now(chain: Chain, cause: Cause) -> int | None:
        combo, place = _home(chain.public, cause)
        cards, count = deck.creatures(deck.kinds_of(combo)), _counts(chain, cause.seat)
        heeded = conditions.heeded(effect, cards, place, count)
        if heeded is None:
            return None
        return conditions.amount(effect, cards[place], [cards[at] for at in heeded], count)

    def meets(chain: Chain, cause: Cause, who: Who) -> bool:
        if effect.do in CHANGES:
            return effect.to in OWN_COMBO or bool(_combos_reached(rules, effect, chain, cause, who))
        if effect.do == "draw" and not chain.public.deck:
            return False
        if effect.source and not _counts(chain, Seat(who))(effect.source):
            return False
        if when == ALWAYS or conditions.subject(effect) is not Subject.TARGET:
            return True
        if effect.to == "target":
            return bool(_combos_reached(rules, effect, chain, cause, who))
        # Of a whole seat, `holds` and `lacks` ask about all its combos at once.
        source, combos = deck.entry_of[cause.me], chain.public.combos[who]
        cards = [deck.creatures(deck.kinds_of(combo)) for combo in combos]
        asks_of_a_combo = when.colour or when.stat in rules.content.cards.stats
        return (
            conditions.seat_meets(when, _counts(chain, Seat(who)))
            and conditions.holds(when, [card for its in cards for card in its], source)
            and (not asks_of_a_combo or any(conditions.shows(when, its, source) for its in cards))
        )

    def find(chain: Chain, cause: Cause) -> Sequence[Who]:
        if amount_now(chain, cause) is None:
            return ()
        return [who for who in targets(chain, cause) if meets(chain, cause, who)]

    def amount(chain: Chain, cause: Cause) -> int:
        return amount_now(chain, cause) or 0

    sources = rules.hands if effect.source == "hand" else rules.piles

    def with_cards(chain: Chain, cause: Cause) -> Sequence[Who]:
        places = chain.public.places
        return [seat for seat in targets(chain, cause) if places[sources[seat]]]

    is_plain = when == ALWAYS and not (effect.per or effect.may or effect.buddies)
    if not is_plain or effect.to not in ("me", *SEATS):
        return find, amount
    fixed = effect.amount or 0
    if effect.do in CHANGES:
        return targets if effect.to == "me" else find, lambda chain, cause: fixed
    return with_cards if effect.source else targets, lambda chain, cause: fixed


def _is_plain(effect: Effect) -> bool:
    """A price or a fixed order: neither depends on anything that another effect changes."""
    is_fixed = effect.when == ALWAYS and not (effect.per or effect.may)
    is_order = effect.do == "order" and effect.trigger == "play" and effect.to != "rival"
    return is_a_price(effect) or (is_order and is_fixed)


def change_stat(rules: Workings, effect: Effect) -> Act:
    unconditional: Memo[tuple[Kinds, int], list[Change]] = Memo(
        lambda key: rules.stats.changes_by(effect, *key, no_table)
    )
    is_conditional = effect.per or effect.when != ALWAYS

    def act(chain: Chain, cause: Cause, who: Who, amount: int, answer: Any) -> None:
        public: PuzzleState = chain.public
        home, place = _home(public, cause)
        kinds, reached = rules.deck.kinds_of(home), [(cause.seat, home)]
        if effect.to not in OWN_COMBO:
            reached = _combos_reached(rules, effect, chain, cause, who)
        until = public.turn + effect.turns * rules.setup.seats if effect.turns else None
        if is_conditional:
            changes = rules.stats.changes_by(effect, kinds, place, _counts(chain, cause.seat))
        else:
            changes = unconditional[kinds, place]
        marks = tuple(
            [
                Mark(combo.number, it.place, it.by, it.stat, it.do, it.amount, until)
                for _, combo in reached
                for it in changes
            ]
        )
        if marks:
            public.marks += marks
            for owner, combo in reached:
                rules.fights.restate_seat(public, owner, (combo.number,))
            chain.emit(events.StatChange(reached[0][0], marks))

    return act


def draw(rules: Workings, effect: Effect) -> Act:
    def act(chain: Chain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public: PuzzleState = chain.public
        if public.deck:
            chain.emit(
                events.ExtraDraw(seat, ending.draw(rules, public, chain.hidden.rng, seat, amount))
            )
            if not public.deck:
                ending.deck_ran_out(rules, public, chain.emit)

    return act


def discard(rules: Workings, effect: Effect) -> Act:
    # Where nothing could tell the difference, the cards of a combo all act before anyone picks.
    must_wait = not rules.is_plain or rules.deck.effects_that(
        lambda it: not (is_read(it) or _is_plain(it))
    )

    def from_hand(chain: Chain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public: PuzzleState = chain.public
        if seat == public.seat:
            public.to_discard += amount
        else:
            public.owed += ((seat, amount),)
        if must_wait and not public.stack:
            public.stack = (step_frame(AWAIT_DISCARDS, cause),)

    def from_pile(chain: Chain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public: PuzzleState = chain.public
        for _ in range(min(amount, len(public.piles[seat]))):
            card = public.piles[seat][-1]
            rules.handling.put(public, chain.hidden.rng, card, DISCARDS)
            rules.fights.keep_up(public, seat)
            chain.emit(events.DiscardFromPile(seat, card))

    return from_pile if effect.source == "pile" else from_hand


def steal(rules: Workings, effect: Effect) -> Act:
    def from_hand(chain: Chain, cause: Cause, victim: Seat, amount: int, answer: Any) -> None:
        public, rng = chain.public, chain.hidden.rng
        count = min(amount, len(public.hands[victim]))
        for _ in range(count):
            hand = public.hands[victim]
            rules.handling.put(public, rng, hand[rng.below(len(hand))], rules.hands[cause.seat])
        if count:
            chain.emit(events.Steal(cause.seat, victim, count))

    def from_pile(chain: Chain, cause: Cause, victim: Seat, amount: int, answer: Any) -> None:
        public: PuzzleState = chain.public
        for _ in range(amount):
            if public.piles[victim] and not public.result:
                card = public.piles[victim][-1]
                rules.handling.put(public, chain.hidden.rng, card, rules.piles[cause.seat])
                rules.fights.keep_up(public, cause.seat, victim)
                chain.emit(events.StealFromPile(cause.seat, victim, card))
                ending.end_if_full(rules, public, cause.seat, chain.emit)

    return from_pile if effect.source == "pile" else from_hand


def order(rules: Workings, effect: Effect) -> Act:
    everyone = reading(rules, effect, others)[0]

    def act(chain: Chain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public: PuzzleState = chain.public
        count = min(amount, MOST_ORDERED)
        if seat == public.seat:
            public.next_order = count
        else:
            public.numbers[seat] = count
        # An order to several seats is told once, when the last of them has it.
        bound = cast(Sequence[Seat], everyone(chain, cause)) if effect.to == "others" else (seat,)
        if seat == bound[-1]:
            chain.emit(events.Order(cause.seat, Card(cause.me), tuple(bound), count))

    return act
