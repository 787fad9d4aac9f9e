"""Cards changing hands, and what a space gives the pawn that comes to it."""

from msgspec.structs import replace

from tabletop.core.components.deck import refill, without
from tabletop.core.events import Event
from tabletop.core.ids import Card, Seat
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.components import Play
from tabletop.games.spooky_strategy.rules.state import STAT_PILE, Part
from tabletop.games.spooky_strategy.rules.stats import add_stats


def arrive(play: Play, seat: Seat, by_teleport: bool = False) -> None:
    """A teleport space leaves a pawn alone that was teleported to it, so there is no ring."""
    rules = play.rules
    board, space = rules.board, play.public.pawns[seat]
    if space in board.reds:
        if not dig(play, seat, board.reds[space]):
            play.emit(events.Hide(seat, board.reds[space]))
    elif space in board.greens:
        boost(play, seat)
    elif space in board.special and (program := rules.space_programs[space].get("land")):
        would_bounce = by_teleport and any(line.effect.do == "teleport" for line in program.lines)
        if not would_bounce:
            rules.runner.run(play, program, rules.causes[seat])


def dig(play: Play, seat: Seat, part: Part) -> bool:
    """Whether the pile held a card."""
    if not play.public.piles[part]:
        return False
    card = play.hidden.piles[play.rules.deck.parts[part]].pop()
    play.public.piles[part] -= 1
    give(play, card, events.Dig(seat, card))
    welcome(play, seat, card)
    return True


def boost(play: Play, seat: Seat) -> None:
    public, pile = play.public, play.hidden.piles[STAT_PILE]
    if not pile and public.lost:
        refill(pile, public.lost, play.hidden.rng)
        public.lost = ()
        play.emit(events.Reshuffle(seat))
    if pile:
        card = pile.pop()
        give(play, card, events.Boost(seat, card))
        welcome(play, seat, card)


def give(play: Play, card: Card, how: Event) -> None:
    """To the seat of the event. `welcome` must follow."""
    public, deck, seat = play.public, play.rules.deck, how.seat
    public.shown = card
    play.emit(events.Take(seat, card))
    old = public.monsters[seat]
    if deck.is_body(card):
        public.monsters[seat] = new = replace(old, parts=(*old.parts, card))
        if public.pacesetter is None and deck.mask[new.parts].bit_count() >= deck.half_a_body:
            public.pacesetter = seat
    else:
        public.monsters[seat] = replace(old, boosts=(*old.boosts, card))
    add_stats(play, seat, *deck.stats_of[card])
    play.emit(how)
    public.shown = None


def welcome(play: Play, seat: Seat, card: Card) -> None:
    """A card that was just given wins the game, or sets off its effects."""
    rules, public = play.rules, play.public
    if rules.deck.mask[public.monsters[seat].parts] == rules.deck.whole_body:
        public.phase, public.foes, public.fight = "over", (), None
    elif program := rules.kind_programs[rules.deck.kind_of[card]].get("take"):
        rules.runner.run(play, program, rules.causes[seat])


def take_away(play: Play, seat: Seat, card: Card) -> None:
    public, deck, old = play.public, play.rules.deck, play.public.monsters[seat]
    if deck.is_body(card):
        public.monsters[seat] = replace(old, parts=without(old.parts, card))
    else:
        public.monsters[seat] = replace(old, boosts=without(old.boosts, card))
    if public.sheets:  # without sheets only a victim loses a card, and its stats start afresh
        atk, defence, sp = deck.stats_of[card]
        add_stats(play, seat, -atk, -defence, -sp)


def discard(play: Play, seat: Seat, card: Card) -> None:
    """A body part goes under its section's pile, so that the game can still be won."""
    public, deck = play.public, play.rules.deck
    take_away(play, seat, card)
    play.emit(events.Discard(seat, card))
    if deck.is_body(card):
        play.hidden.piles[deck.pile_of(card)].insert(0, card)
        public.piles[deck.part_of[card]] += 1
    else:
        public.lost += (card,)
