"""Cards changing hands, and what a space gives the pawn that comes to it."""

from tabletop.core.effects.vocabulary import Cause
from tabletop.core.events import Event
from tabletop.core.ids import Card, Seat
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.compiled import SpookyChain
from tabletop.games.spooky_strategy.rules.endings import end_game
from tabletop.games.spooky_strategy.rules.state import Part
from tabletop.games.spooky_strategy.rules.stats import add_stats
from tabletop.language.hosting.lasting import Lasting


def arrive(chain: SpookyChain, seat: Seat, by_teleport: bool = False) -> None:
    """A teleport space leaves a pawn alone that was teleported to it, so there is no ring."""
    rules = chain.rules
    terrain, space = rules.terrain(chain.public), rules.pawn(chain.public, seat)
    board = terrain.board
    if space in board.reds:
        if not dig(chain, seat, board.reds[space]):
            chain.emit(events.Hide(seat, board.reds[space]))
    elif space in board.greens:
        boost(chain, seat)
    elif space in board.special and (program := terrain.powers[space].programs.get("land")):
        would_bounce = by_teleport and any(line.effect.do == "teleport" for line in program.lines)
        if not would_bounce:
            rules.runner.run(chain, program, rules.cause(seat, space))


def draw(chain: SpookyChain, cause: Cause) -> None:
    """From the pile of the part `cause.other`, or else a stat card."""
    if cause.other is None:
        boost(chain, cause.seat)
    else:
        dig(chain, cause.seat, Part(cause.other))


def dig(chain: SpookyChain, seat: Seat, part: Part) -> bool:
    """Whether the pile held a card."""
    pile = chain.rules.part_piles[part]
    if not chain.public.places[pile]:
        return False
    _turn_up(chain, seat, pile)
    return True


def boost(chain: SpookyChain, seat: Seat) -> None:
    rules, s, pile = chain.rules, chain.public, chain.rules.stat_pile
    if not s.places[pile] and rules.lost(s):
        rules.handling.put_all(s, chain.rng, rules.discards, pile)
        rules.handling.shuffle(s, chain.rng, pile)
        chain.rng.draws += 1  # one card alone takes no chance to shuffle
        chain.emit(events.Reshuffle(seat))
    if s.places[pile]:
        _turn_up(chain, seat, pile)


def _turn_up(chain: SpookyChain, seat: Seat, pile: int) -> None:
    rules = chain.rules
    card = Card(rules.handling.draw(chain.public, chain.rng, pile, rules.spotlight))
    if rules.powers_of(card).price:
        rules.runner.then(chain, "pay", Cause(seat, seat, None, card))
    else:
        _keep(chain, seat, card)


def pay(chain: SpookyChain, cause: Cause) -> None:
    """For a card that was turned up. One that cannot be paid for goes back under its pile."""
    rules, s, card = chain.rules, chain.public, Card(cause.this)
    price = rules.powers_of(card).price
    assert price is not None
    if price.is_met(s, cause):
        if price.program:
            rules.runner.run(chain, price.program, cause)
        rules.runner.then(chain, "keep", cause)
    else:
        s.shown = card
        chain.emit(events.Unpaid(cause.seat, card))
        s.shown = None
        rules.handling.put_under(s, chain.rng, card, rules.pile_of(card))


def keep(chain: SpookyChain, cause: Cause) -> None:
    _keep(chain, cause.seat, Card(cause.this))


def _keep(chain: SpookyChain, seat: Seat, card: Card) -> None:
    give(chain, card, (events.Dig if chain.rules.deck.is_body(card) else events.Boost)(seat, card))
    welcome(chain, seat, card)


def give(chain: SpookyChain, card: Card, how: Event) -> None:
    """From the spotlight, to the seat of the event. `welcome` must follow."""
    rules, s, seat = chain.rules, chain.public, how.seat
    s.shown = card
    chain.emit(events.Take(seat, card))
    rules.handling.put(s, chain.rng, card, rules.place_for(seat, card))
    count_in(chain, seat, card)
    chain.emit(how)
    s.shown = None


def count_in(chain: SpookyChain, seat: Seat, card: Card) -> None:
    rules, s, deck = chain.rules, chain.public, chain.rules.deck
    if (
        s.pacesetter is None
        and deck.is_body(card)
        and rules.held(s, seat).bit_count() >= deck.half_a_body
    ):
        s.pacesetter = seat
    add_stats(chain, seat, *deck.stats_of[card])


def welcome(chain: SpookyChain, seat: Seat, card: Card, is_taken: bool = True) -> None:
    """A card that was just given wins the game, or sets off its effects."""
    rules = chain.rules
    if rules.held(chain.public, seat) == rules.deck.whole_body and seat not in chain.public.out:
        end_game(chain)
        return
    powers = rules.powers_of(card)
    if powers.later:
        rules.lasting.begin(chain.public, Lasting(card, seat, seat))
    if is_taken and (program := powers.programs.get("take")):
        rules.runner.run(chain, program, rules.cause(seat, card))


def take_away(chain: SpookyChain, seat: Seat, card: Card) -> None:
    """Into the spotlight."""
    rules, s = chain.rules, chain.public
    rules.handling.put(s, chain.rng, card, rules.spotlight)
    if s.sheets:  # without sheets only a victim loses a card, and its stats start afresh
        count_out(chain, seat, card)


def count_out(chain: SpookyChain, seat: Seat, card: Card) -> None:
    atk, defence, sp = chain.rules.deck.stats_of[card]
    add_stats(chain, seat, -atk, -defence, -sp)


def discard(chain: SpookyChain, seat: Seat, card: Card) -> None:
    """A body part goes under its section's pile, so that the game can still be won."""
    rules, s, rng = chain.rules, chain.public, chain.rng
    take_away(chain, seat, card)
    chain.emit(events.Discard(seat, card))
    if rules.deck.is_body(card):
        rules.handling.put_under(s, rng, card, rules.pile_of(card))
        rng.draws += 1  # a face-down pile has changed, which ends a preview
    else:
        rules.handling.put(s, rng, card, rules.discards)
