"""What each effect does. A builder takes the rules and the effect, and gives its `Act`."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tabletop.core.effects.vocabulary import Ask, Cause
from tabletop.core.hidden import Hand
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.games.spooky_strategy.content import STAT_KEYS, SpookyEffect
from tabletop.games.spooky_strategy.rules import events, gains, stats
from tabletop.games.spooky_strategy.rules.components import OWN_KIND, Components, Play
from tabletop.games.spooky_strategy.rules.moves import spoils
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, Change, Part, Public

ANY_PART = "part"
IN_A_FIGHT = ("attack", "defend")
MOST_EXTRA_ROLLS = 3  # in one turn
MOST_MISSED_TURNS = 9  # that a seat can owe

Deed = Callable[[Any, Cause, Any, int, Any], None]  # an `Act` whose chain is a `Play`


def change_stat(rules: Components, effect: SpookyEffect) -> Deed:
    stat, do, turns = STAT_KEYS.index(effect.stat or ""), effect.do, effect.turns
    wears_off = turns is not None or effect.trigger in IN_A_FIGHT

    def act(play: Play, cause: Cause, who: Seat, amount: int, answer: None) -> None:
        public = play.public
        if not (gain := stats.gain_from(play, who, stat, do, amount)):
            return
        if wears_off:
            # A turn whose walk is over does not count as one of them.
            is_spent = who == public.seat and public.phase not in ("roll", "walk")
            change = Change(who, stat, gain, turns and turns + is_spent)
            public.changes = tuple(sorted((*public.changes, change), key=lambda it: it.seat))
            stats.refresh(play, who)
        else:
            gains_by_stat = [0, 0, 0]
            gains_by_stat[stat] = gain
            stats.add_stats(play, who, *gains_by_stat)
        becomes = None if do == "add" else public.monsters[who].stats[stat]
        play.emit(events.StatChange(who, stat, gain, turns, becomes))

    return act


def heal(play: Play, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    sheet = play.public.sheets[who]
    if healed := min(amount, sheet.wounds):
        stats.write(play, who, replace(sheet, wounds=sheet.wounds - healed))
        play.emit(events.Heal(who, healed))


def hurt(play: Play, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    if lost := stats.wound(play, who, amount):
        play.emit(events.Hurt(who, lost))


def teleport(play: Play, cause: Cause, who: Seat, amount: int, to: Space) -> None:
    play.public.pawns[who] = to
    stats.after_moving(play, who)
    play.emit(events.Teleport(who, to))
    gains.arrive(play, who, by_teleport=True)


def teleport_ask(effect: SpookyEffect) -> Ask:
    def options(rules: Components, public: Public, hand: Hand, cause: Cause, who: Seat) -> Any:
        board, trail = rules.board, public.trail
        taken = {*public.pawns} - {board.centre} | {public.pawns[who]}
        is_walking = who == public.seat and public.phase != "roll"
        began = trail.start if trail and is_walking else public.pawns[who]
        if who == public.seat and began in board.reds:
            taken.update(board.reds)
        return [space for space in rules.places[effect.place or ""] if space not in taken]

    is_mine = effect.to == "me"
    prompt = "pick where you go" if is_mine else "pick where their {@pawn} goes"
    return Ask("space", prompt, options)


def swap(play: Play, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    pawns = play.public.pawns
    if pawns[who] != pawns[cause.me]:
        pawns[who], pawns[cause.me] = pawns[cause.me], pawns[who]
        stats.after_moving(play, who)
        stats.after_moving(play, cause.seat)
        play.emit(events.Swap(cause.seat, who))


def draw(rules: Components, effect: SpookyEffect) -> Deed:
    parts = rules.deck.parts
    named = Part(parts.index(effect.card)) if effect.card in parts else None

    def act(play: Play, cause: Cause, who: Seat, amount: int, picked: Part | None) -> None:
        part = named if picked is None else picked
        for _ in range(amount):
            if play.public.phase == "over":
                break
            if part is None:
                gains.boost(play, who)
            else:
                gains.dig(play, who, part)

    return act


def draw_ask(effect: SpookyEffect) -> Ask | None:
    def options(rules: Components, public: Public, hand: Hand, cause: Cause, who: Seat) -> Any:
        return [part for part, left in enumerate(public.piles) if left]

    ask = Ask("pile", "pick a pile to draw from", options, chooser=_the_target, repeats=True)
    return ask if effect.card == ANY_PART else None


def steal(play: Play, cause: Cause, who: Seat, amount: int, kind: Kind) -> None:
    card = play.rules.deck.first_of(kind, play.public.monsters[who].cards)
    gains.take_away(play, who, card)
    gains.give(play, card, events.Steal(cause.seat, card, who))
    gains.welcome(play, cause.seat, card)


def steal_ask(effect: SpookyEffect) -> Ask:
    def options(rules: Components, public: Public, hand: Hand, cause: Cause, who: Seat) -> Any:
        cards = (*spoils(rules, public, cause.seat, who), *public.monsters[who].boosts)
        return _kinds_named(rules, cards, effect.card or "")

    return Ask("card", "pick a card to steal", options, repeats=True)


def discard(play: Play, cause: Cause, who: Seat, amount: int, kind: Kind) -> None:
    gains.discard(play, who, play.rules.deck.first_of(kind, play.public.monsters[who].cards))


def discard_ask(effect: SpookyEffect) -> Ask:
    def options(rules: Components, public: Public, hand: Hand, cause: Cause, who: Seat) -> Any:
        return _kinds_named(rules, public.monsters[who].cards, effect.card or "")

    is_this = (effect.card or "").startswith(OWN_KIND)  # and never a second copy of it
    return Ask("card", "pick a card to discard", options, chooser=_the_target, repeats=not is_this)


def _kinds_named(rules: Components, cards: tuple[Card, ...], word: str) -> list[Kind]:
    deck = rules.deck
    if word.startswith(OWN_KIND):
        kind = Kind(int(word.removeprefix(OWN_KIND)))
        return [kind] if any(deck.kind_of[card] == kind for card in cards) else []
    if word == ANY_PART:
        return deck.kinds_among(card for card in cards if deck.pile_of(card) != STAT_PILE)
    return deck.kinds_among(card for card in cards if deck.pile_of(card) == word)


def _the_target(cause: Cause, who: Seat) -> Seat:
    return who


def rolls_left(public: Public, who: Seat) -> int:
    used = public.extra_rolls.count(who) + (public.rolled_again if who == public.seat else 0)
    return MOST_EXTRA_ROLLS - used


def roll_again(play: Play, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    public = play.public
    if (rolls := min(amount, rolls_left(public, who))) > 0:
        public.extra_rolls = tuple(sorted(public.extra_rolls + (who,) * rolls))
        play.emit(events.ExtraRoll(who, rolls))


def skip_turn(play: Play, cause: Cause, who: Seat, amount: int, answer: None) -> None:
    public = play.public
    if turns := min(amount, MOST_MISSED_TURNS - public.skips.count(who)):
        public.skips = tuple(sorted(public.skips + (who,) * turns))
        play.emit(events.LoseTurns(who, turns))
