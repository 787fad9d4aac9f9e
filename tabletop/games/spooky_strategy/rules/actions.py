"""What each effect does. A builder takes the rules and the effect, and gives its `Act`."""

from collections.abc import Callable
from typing import Any

from tabletop.core.effects.vocabulary import Ask, Cause
from tabletop.core.hidden import Hand
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.games.spooky_strategy.content import STAT_KEYS, SpookyEffect
from tabletop.games.spooky_strategy.rules import events, gains, stats
from tabletop.games.spooky_strategy.rules.compiled import OWN_KIND, CompiledRules, SpookyChain
from tabletop.games.spooky_strategy.rules.moves import spoils
from tabletop.games.spooky_strategy.rules.obstacles import spaces_under
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, Change, Part, SpookyState

ANY_PART = "part"
IN_A_FIGHT = ("attack", "defend", "fight")
MOST_EXTRA_ROLLS = 3  # in one turn
MOST_MISSED_TURNS = 9  # that a seat can owe

Deed = Callable[[Any, Cause, Any, int, Any], None]  # an `Act` whose chain is a `SpookyChain`


def change_stat(rules: CompiledRules, effect: SpookyEffect) -> Deed:
    stat, do, turns = STAT_KEYS.index(effect.stat or ""), effect.do, effect.turns
    wears_off = turns is not None or effect.trigger in IN_A_FIGHT

    def act(chain: SpookyChain, cause: Cause, who: Seat, amount: int, answer: None) -> None:
        public = chain.public
        if not (gain := stats.gain_from(chain, who, stat, do, amount)):
            return
        if wears_off:
            # A turn whose walk is over does not count as one of them.
            is_spent = who == public.seat and public.task not in ("roll", "walk")
            change = Change(who, stat, gain, turns and turns + is_spent)
            public.changes = tuple(sorted((*public.changes, change), key=lambda it: it.seat))
            stats.refresh(chain, who)
        else:
            stats.add_to_stat(chain, who, stat, gain)
        becomes = None if do == "add" else public.numbers[rules.stat_slots[stat][who]]
        chain.emit(events.StatChange(who, stat, gain, turns, becomes))

    return act


def heal(chain: SpookyChain, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    if healed := stats.heal(chain, who, amount):
        chain.emit(events.Heal(who, healed))


def hurt(chain: SpookyChain, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    if lost := stats.wound(chain, who, amount):
        chain.emit(events.Hurt(who, lost))


def teleport(chain: SpookyChain, cause: Cause, who: Seat, amount: int, to: Space) -> None:
    chain.rules.move_pawn(chain.public, who, to)
    stats.after_moving(chain, who)
    chain.emit(events.Teleport(who, to))
    gains.arrive(chain, who, by_teleport=True)


def teleport_ask(effect: SpookyEffect) -> Ask:
    def options(
        rules: CompiledRules, public: SpookyState, hand: Hand, cause: Cause, who: Seat
    ) -> Any:
        terrain, trail = rules.terrain(public), public.trail
        board = terrain.board
        taken = {*rules.pawns(public)} - {board.centre} | {rules.pawn(public, who)}
        taken |= spaces_under(public, rules.large_pieces)
        is_walking = who == public.seat and public.task != "roll"
        began = trail.start if trail and is_walking else rules.pawn(public, who)
        if who == public.seat and began in board.reds:
            taken.update(board.reds)
        return [space for space in terrain.places[effect.place or ""] if space not in taken]

    is_mine = effect.to == "me"
    prompt = "pick where you go" if is_mine else "pick where their {@pawn} goes"
    return Ask("space", prompt, options)


def swap(chain: SpookyChain, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    rules, pawns = chain.rules, chain.rules.pawns(chain.public)
    if pawns[who] != pawns[cause.me]:
        rules.move_pawn(chain.public, who, pawns[cause.me])
        rules.move_pawn(chain.public, cause.me, pawns[who])
        stats.after_moving(chain, who)
        stats.after_moving(chain, cause.seat)
        chain.emit(events.Swap(cause.seat, who))


def draw(rules: CompiledRules, effect: SpookyEffect) -> Deed:
    parts = rules.deck.parts
    named = Part(parts.index(effect.card)) if effect.card in parts else None

    def act(chain: SpookyChain, cause: Cause, who: Seat, amount: int, picked: Part | None) -> None:
        part = named if picked is None else picked
        for _ in range(amount):
            if not rules.is_plain:  # a question about the top of a pile may be waiting
                rules.runner.then(chain, "draw", Cause(who, who, part))
            elif not chain.public.result:
                gains.draw(chain, Cause(who, who, part))

    return act


def draw_ask(effect: SpookyEffect) -> Ask | None:
    def options(
        rules: CompiledRules, public: SpookyState, hand: Hand, cause: Cause, who: Seat
    ) -> Any:
        return [part for part, left in enumerate(rules.piles(public)) if left]

    ask = Ask("pile", "pick a pile to draw from", options, chooser=_the_target, repeats=True)
    return ask if effect.card == ANY_PART else None


def steal(chain: SpookyChain, cause: Cause, who: Seat, amount: int, kind: Kind) -> None:
    card = chain.rules.deck.first_of(kind, chain.rules.cards(chain.public, who))
    gains.take_away(chain, who, card)
    gains.give(chain, card, events.Steal(cause.seat, card, who))
    gains.welcome(chain, cause.seat, card)


def steal_ask(effect: SpookyEffect) -> Ask:
    def options(
        rules: CompiledRules, public: SpookyState, hand: Hand, cause: Cause, who: Seat
    ) -> Any:
        cards = (*spoils(rules, public, cause.seat, who), *rules.boosts(public, who))
        return _kinds_named(rules, cards, effect.card or "")

    return Ask("card", "pick a card to steal", options, repeats=True)


def discard(chain: SpookyChain, cause: Cause, who: Seat, amount: int, kind: Kind) -> None:
    gains.discard(chain, who, chain.rules.deck.first_of(kind, chain.rules.cards(chain.public, who)))


def discard_ask(effect: SpookyEffect) -> Ask:
    def options(
        rules: CompiledRules, public: SpookyState, hand: Hand, cause: Cause, who: Seat
    ) -> Any:
        return _kinds_named(rules, rules.cards(public, who), effect.card or "")

    is_this = (effect.card or "").startswith(OWN_KIND)  # and never a second copy of it
    return Ask("card", "pick a card to discard", options, chooser=_the_target, repeats=not is_this)


def _kinds_named(rules: CompiledRules, cards: tuple[Card, ...], word: str) -> list[Kind]:
    deck = rules.deck
    if word.startswith(OWN_KIND):
        kind = Kind(int(word.removeprefix(OWN_KIND)))
        return [kind] if any(deck.kind_of[card] == kind for card in cards) else []
    if word == ANY_PART:
        return deck.kinds_among(card for card in cards if deck.pile_of(card) != STAT_PILE)
    return deck.kinds_among(card for card in cards if deck.pile_of(card) == word)


def _the_target(cause: Cause, who: Seat) -> Seat:
    return who


def rolls_left(rules: CompiledRules, public: SpookyState, who: Seat) -> int:
    made = public.rolled_again if who == public.seat else 0
    return MOST_EXTRA_ROLLS - made - public.numbers[rules.extra_rolls[who]]


def roll_again(chain: SpookyChain, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    if (rolls := min(amount, rolls_left(chain.rules, chain.public, who))) > 0:
        chain.public.numbers[chain.rules.extra_rolls[who]] += rolls
        chain.emit(events.ExtraRoll(who, rolls))


def skip_turn(chain: SpookyChain, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    public = chain.public
    if turns := min(amount, MOST_MISSED_TURNS - public.skips.count(who)):
        public.skips = tuple(sorted(public.skips + (who,) * turns))
        chain.emit(events.LoseTurns(who, turns))
