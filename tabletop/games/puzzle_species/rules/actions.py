"""What each effect does when it is run."""

from typing import Any

from msgspec import structs

from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.effects.vocabulary import Act, Cause, Who
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import Effect
from tabletop.games.puzzle_species.rules import aims, endings, events
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.conditions import OWN_COMBO, is_a_price, is_read, rounds_of
from tabletop.games.puzzle_species.rules.reach import counts_of
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    DISCARDS,
    NO_COMBO,
    Combo,
    Kinds,
    LastingChange,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.stats import Change, no_table
from tabletop.language.hosting.reactions import CANCELLING, REACT
from tabletop.language.hosting.runner import step_frame
from tabletop.model.inventory import NONE

AWAIT_DISCARDS = "await_discards"  # a step of the rules
MOST_ORDERED = 3


def is_a_seat(rules: CompiledRules, public: PuzzleState, effect: Effect, who: Who) -> bool:
    return aims.card_aimed_at(who) is None


def can_draw(rules: CompiledRules, public: PuzzleState, effect: Effect, who: Who) -> bool:
    return is_a_seat(rules, public, effect, who) and public.deck > 0


def has_a_card(rules: CompiledRules, public: PuzzleState, effect: Effect, who: Who) -> bool:
    sources = public.hands if effect.source == "hand" else public.piles
    return is_a_seat(rules, public, effect, who) and bool(sources[who])


def change_stat(rules: CompiledRules, effect: Effect) -> Act:
    deck, stat, lasts = rules.deck, effect.stat or "", rounds_of(effect) * rules.setup.seats
    unconditional: Memo[tuple[Kinds, int], list[Change]] = Memo(
        lambda key: rules.stats.changes_by(effect, *key, no_table)
    )
    is_conditional, is_counted = effect.per or effect.when != ALWAYS, effect.per or effect.buddies
    from_buddies = aims.counting(rules, effect)

    def changed(
        public: PuzzleState, cause: Cause, who: Who, amount: int
    ) -> tuple[list[tuple[Seat, Combo]], list[Change]]:
        """The combos, and what changes in each."""
        by: Kind | None = None if cause.me == NONE else deck.kind_of[cause.me]
        if (card := aims.card_aimed_at(who)) is not None:
            owner = Seat(rules.parts.place_owners[public.where[card]])
            if public.where[card] not in rules.mats or not (
                it := aims.home_of(public, owner, card)
            ):
                return [], []
            return [(owner, it.combo)], [Change(by, it.place, stat, effect.do, amount)]
        if effect.to not in OWN_COMBO:
            reached = aims.combos_reached(rules, effect, public, cause, who)
            return reached, [Change(by, None, stat, effect.do, amount)]
        if (home := aims.home_of(public, cause.seat, cause.me)) is None:
            return [], []
        kinds = deck.kinds_of(home.combo)
        if is_conditional:
            found = rules.stats.changes_by(effect, kinds, home.place, counts_of(public, cause.seat))
        else:
            found = unconditional[kinds, home.place]
        if not is_counted and amount != effect.amount:  # a phrase has given it
            found = [structs.replace(it, amount=amount) for it in found]
        return [(cause.seat, home.combo)], found

    def act(chain: PuzzleChain, cause: Cause, who: Who, amount: int, answer: Any) -> None:
        public = chain.public
        amount = (from_buddies(chain, cause) or 0) if effect.buddies else amount
        reached, changes = changed(public, cause, who, amount)
        until = public.turn + lasts if lasts else None
        marks = tuple(
            [
                LastingChange(combo.number, it.place, it.by, it.stat, it.do, it.amount, until)
                for _, combo in reached
                if rules.is_plain or public.find(combo.number)
                for it in changes
            ]
        )
        if marks:
            public.marks += marks
            for owner, combo in reached:
                rules.fights.restate_seat(public, owner, (combo.number,))
            chain.emit(events.StatChange(reached[0][0], marks))

    return act


def draw(rules: CompiledRules, effect: Effect) -> Act:
    def act(chain: PuzzleChain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public = chain.public
        if public.deck:
            drawn = rules.handling.draw_together(public, chain.rng, DECK, rules.hands[seat], amount)
            chain.emit(events.ExtraDraw(seat, drawn))
            if not public.deck:
                endings.deck_ran_out(rules, public, chain.emit)

    return act


def _is_fixed(effect: Effect) -> bool:
    """A price or a fixed order: neither depends on anything that another effect changes."""
    is_certain = effect.when == ALWAYS and not (effect.per or effect.may)
    is_order = effect.do == "order" and effect.trigger == "play" and effect.to != "rival"
    return is_a_price(effect) or (is_order and is_certain)


def discard(rules: CompiledRules, effect: Effect) -> Act:
    # Where nothing could tell the difference, the cards of a combo all act before anyone picks.
    telling = rules.deck.effects_that(lambda it: not (is_read(it) or _is_fixed(it)))
    must_wait = bool(telling) or not rules.is_plain

    def from_hand(chain: PuzzleChain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public = chain.public
        if seat == public.seat:
            public.to_discard += amount
        else:
            public.owed += ((seat, amount),)
        if must_wait and not public.stack:
            public.stack = (step_frame(AWAIT_DISCARDS, cause),)

    def from_pile(chain: PuzzleChain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public = chain.public
        for card in public.piles[seat][::-1][:amount]:
            rules.handling.put(public, chain.rng, card, DISCARDS)
            rules.fights.keep_up(public, seat)
            chain.emit(events.DiscardFromPile(seat, card))

    return from_pile if effect.source == "pile" else from_hand


def steal(rules: CompiledRules, effect: Effect) -> Act:
    def from_hand(chain: PuzzleChain, cause: Cause, victim: Seat, amount: int, answer: Any) -> None:
        public, rng = chain.public, chain.rng
        count = 0 if victim == cause.seat else min(amount, len(public.hands[victim]))
        for _ in range(count):
            hand = public.hands[victim]
            rules.handling.put(public, rng, hand[rng.below(len(hand))], rules.hands[cause.seat])
        if count:
            chain.emit(events.Steal(cause.seat, victim, count))

    def from_pile(chain: PuzzleChain, cause: Cause, victim: Seat, amount: int, answer: Any) -> None:
        public = chain.public
        for card in public.piles[victim][::-1][:amount]:
            if victim != cause.seat and not public.result:
                rules.handling.put(public, chain.rng, card, rules.piles[cause.seat])
                rules.fights.keep_up(public, cause.seat, victim)
                chain.emit(events.StealFromPile(cause.seat, victim, card))
                endings.end_if_full(rules, public, cause.seat, chain.emit)

    return from_pile if effect.source == "pile" else from_hand


def order(rules: CompiledRules, effect: Effect) -> Act:
    everyone = aims.reading(rules, effect, aims.others)[0]
    # An order to all others is told once, when the last has it, unless a phrase may narrow them.
    is_told_once = effect.to == "others" and rules.is_plain

    def act(chain: PuzzleChain, cause: Cause, seat: Seat, amount: int, answer: Any) -> None:
        public, count = chain.public, min(amount, MOST_ORDERED)
        if seat == public.seat:
            public.next_order = count
        else:
            public.numbers[seat] = count
        bound = tuple(map(Seat, everyone(chain, cause))) if is_told_once else (seat,)
        if seat == bound[-1]:
            card = None if cause.me == NONE else Card(cause.me)
            is_on_show = card is not None and (
                rules.is_plain or rules.parts.sees(None, public.where[card])
            )
            chain.emit(events.Order(cause.seat, card if is_on_show else None, bound, count))

    return act


def cancel(rules: CompiledRules, effect: Effect) -> Act:
    def act(chain: PuzzleChain, cause: Cause, who: Who, amount: int, answer: Any) -> None:
        call_off(chain)

    assert CANCELLING.build is not None
    return CANCELLING.build(rules, effect) if effect.trigger == REACT else act


def can_cancel(rules: CompiledRules, public: PuzzleState, effect: Effect, who: Who) -> bool:
    return effect.trigger == REACT or bool(public.fight and public.attacker)


def call_off(chain: PuzzleChain) -> None:
    """The attack that is under way takes nothing."""
    public = chain.public
    is_under_way, public.attacker = public.fight and public.attacker, NO_COMBO
    if is_under_way:
        chain.emit(events.AttackCancelled(public.seat))
