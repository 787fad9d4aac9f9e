"""Moving things for rules in Python, which tell of it in their own events."""

from collections.abc import Iterable

from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.model.inventory import NONE
from tabletop.model.moving import Moving
from tabletop.model.parts import Parts
from tabletop.model.state import State


class Handling:
    """Until `follow_with`, no seat remembers a card, and all those of one deck are one pool.

    That is much quicker, and hides nothing that the game's own rules ever show.
    """

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._moving: Moving | None = None

    def follow_with(self, moving: Moving) -> None:
        self._moving = moving

    def put(self, s: State, rng: Rng, thing: int, target: int) -> None:
        """On top."""
        if self._moving:
            self._moving.put_one(s, rng, None, Seat(s.seat), thing, target)
            return
        places, source = s.places, s.where[thing]
        pile = places[source]
        at = pile.index(thing)
        places[source] = pile[:at] + pile[at + 1 :]
        places[target] += (thing,)
        s.where[thing] = target
        if s.carried is not None:
            s.carried.append(((thing,), source, target, s.turn))

    def put_under(self, s: State, rng: Rng, thing: int, target: int) -> None:
        self.put(s, rng, thing, target)
        s.places[target] = (thing, *s.places[target][:-1])

    def put_all(self, s: State, rng: Rng, source: int, target: int) -> None:
        things = s.places[source]
        if self._moving:
            self._moving.put(s, rng, None, Seat(s.seat), things, target, True)
            return
        s.places[source] = ()
        s.places[target] += things
        for thing in things:
            s.where[thing] = target
        if s.carried is not None:
            s.carried.append((things, source, target, s.turn))

    def draw(self, s: State, rng: Rng, source: int, target: int) -> int:
        """The top card, of which there must be one."""
        places = s.places
        pile = places[source]
        card = pile[-1]
        rng.draws += 1
        if self._moving:
            self._moving.put(s, rng, None, Seat(s.seat), (card,), target, True)
            return card
        places[source] = pile[:-1]
        places[target] += (card,)
        s.where[card] = target
        if s.carried is not None:
            s.carried.append(((card,), source, target, s.turn))
        return card

    def draw_together(self, s: State, rng: Rng, source: int, target: int, most: int) -> int:
        """The top cards, in the order in which they lie. Gives how many there were."""
        places = s.places
        cards = places[source][-most:]
        rng.draws += len(cards)
        if self._moving:
            self._moving.put(s, rng, None, Seat(s.seat), cards, target, True)
            return len(cards)
        places[source] = places[source][:-most]
        places[target] += cards
        for card in cards:
            s.where[card] = target
        if s.carried is not None:
            s.carried.append((cards, source, target, s.turn))
        return len(cards)

    def shuffle(self, s: State, rng: Rng, place: int) -> None:
        if self._moving:
            self._moving.shuffle(s, rng, None, Seat(s.seat), (place,))
            return
        rng.shuffle(pile := list(s.places[place]))
        s.places[place] = tuple(pile)

    def lay(self, s: State, place: int, things: Iterable[int]) -> None:
        """On top, in this order, unseen by anyone: for a deal or a written position."""
        laid, places, where = tuple(things), s.places, s.where
        gone = set(laid)
        for source in {where[it] for it in laid}:
            places[source] = tuple([it for it in places[source] if it not in gone])
        places[place] += laid
        owner = self._parts.place_owners[place] if self._moving else NONE
        for thing in laid:
            where[thing] = place
            if thing < self._parts.cards:
                s.owners[thing] = owner
