"""What one seat sees of a game on the model."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Protocol

from msgspec.structs import replace

from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.rng import Rng
from tabletop.language.compiler.machine import Machine
from tabletop.model.inventory import HAND
from tabletop.model.knowledge import Pools
from tabletop.model.parts import Parts
from tabletop.model.state import DECLINE, AState, Frame, State


class Played(Protocol):
    """The rules that a view is of."""

    parts: Parts
    machine: Machine

    def moves_of(self, s: State, seat: int) -> list[Any]: ...


@dataclass(frozen=True, slots=True)
class SeatView(View[AState]):
    """In `public`, a card that the seat cannot see is only some card of the right pool."""

    pools: Pools
    course: Played = field(compare=False, repr=False)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Compiled rules cannot go to another process. `Rules.received` puts that one's in."""
        values = (None if it.name == "course" else getattr(self, it.name) for it in fields(self))
        return SeatView, tuple(values)

    def covered(self) -> "SeatView[AState]":
        return seat_view(self.course, self.public, None)

    def sample(self, rng: Rng) -> tuple[AState, Rng]:
        state = dealt_again(self.course, self.public, self.seat, self.pools, rng)
        return state, Rng(rng.next())

    def known_cards(self) -> set[int]:
        """Those that the seat cannot see, but has been shown or has followed."""
        kinds = self.course.parts.kind_of
        return {it for pool in self.pools if kinds[pool[0]] == kinds[pool[-1]] for it in pool}


def seat_view(course: Played, state: AState, seat: Seat | None) -> SeatView[AState]:
    parts, seen = course.parts, seen_by(course, state, seat)
    pools = course.machine.flow.knowledge.pools(state, seat)
    hands = hands_in(course, seen)
    unseen: dict[str, list[Card]] = {}
    for card in sorted(card for pool in pools for card in pool):
        unseen.setdefault(parts.kind(card).deck, []).append(Card(card))
    own = (
        ()
        if seat is None
        else tuple(card for card in hands[seat] if parts.sees(seat, seen.where[card]))
    )
    by_deck = {deck: tuple(cards) for deck, cards in unseen.items()}
    return SeatView(seen, seat, own, tuple(map(len, hands)), by_deck, pools, course)


def seen_by(course: Played, state: AState, seat: int | None) -> AState:
    """A whole state that tells only what the seat knows."""
    seen = course.machine.flow.knowledge.seen(state, seat, course.machine.holds_things)
    if secrets := course.machine.holds_secrets:
        _blank_out(seen, seat, secrets)
    return seen


def _blank_out(seen: State, seat: int | None, secrets: Mapping[str, Mapping[int, bool]]) -> None:
    """What steps under way have remembered of cards that the seat cannot see."""

    def blanked(frame: Frame) -> Frame:
        values = list(frame.values)
        for at, is_known_to_me in secrets.get(frame.at, {}).items():
            if not (is_known_to_me and values[0] == seat):
                values[at] = 0 if isinstance(values[at], int) else ()
        return Frame(frame.at, tuple(values))

    seen.stack = tuple(map(blanked, seen.stack))
    if seen.question:
        seen.question = replace(seen.question, frame=blanked(seen.question.frame))


def hands_in(course: Played, state: State) -> list[list[Card]]:
    parts = course.parts
    places = (parts.members(HAND, seat) for seat in range(parts.seats))
    return [
        [Card(it) for at in own for it in state.places[at] if it < parts.cards] for own in places
    ]


def dealt_again(course: Played, state: AState, seat: int | None, pools: Pools, rng: Rng) -> AState:
    """A state that the seat could not tell from this one. Others' secret choices are made anew."""
    dealt = course.machine.flow.knowledge.dealt_again(
        state, pools, rng, course.machine.holds_things
    )
    dealt.sealed = tuple(
        (by, move if by == seat else rng.choice(course.moves_of(dealt, by) or [DECLINE]))
        for by, move in dealt.sealed
    )
    return dealt
