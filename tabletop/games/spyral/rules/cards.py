"""Drawing cards, and laying them down."""

from tabletop.core.ids import Card
from tabletop.games.spyral.content import MOST_IN_HAND
from tabletop.games.spyral.rules import events
from tabletop.games.spyral.rules.compiled import SpyChain
from tabletop.games.spyral.rules.state import Mission


def draw_one(chain: SpyChain, seat: int) -> bool:
    """Whether there was one to draw, as there is unless shared steps have taken them all."""
    rules, s, rng = chain.rules, chain.public, chain.rng
    if not s.places[rules.pile]:
        if not s.places[rules.discards]:
            return False
        rules.handling.put_all(s, rng, rules.discards, rules.pile)
        rules.handling.shuffle(s, rng, rules.pile)
        chain.emit(events.Reshuffle(s.seat))
    rules.handling.draw(s, rng, rules.pile, rules.hands[seat])
    return True


def lay_down(chain: SpyChain, seat: int, index: int) -> Card:
    """From a place in the seat's hand to the discards."""
    rules, s = chain.rules, chain.public
    places, place, discards = s.places, rules.hands[seat], rules.discards
    hand = places[place]
    card = hand[index]
    if rules.is_plain:  # by hand, since every move does it
        places[place] = hand[:index] + hand[index + 1 :]
        places[discards] += (card,)
        s.where[card] = discards
    else:
        rules.handling.put(s, chain.rng, card, discards)
    return card  # type: ignore[return-value]


def will_draw(s: Mission, seat: int) -> bool:
    return (s.owes_draw and seat == s.seat) or seat in s.reacted


def hand_limit(s: Mission, seat: int) -> int:
    """One place in the hand is kept for the draw that follows a play."""
    return MOST_IN_HAND - will_draw(s, seat)
