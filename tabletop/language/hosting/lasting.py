"""Effects that go on acting once their card is played, such as a poison.

With `trigger: turn_start` they act as each of its player's next `turns` begins, wherever the card
has gone. A turn that is missed does not begin, so it is none of them.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, NamedTuple, Protocol

from msgspec import Meta, Struct, structs

from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import Cause, Chain, Who
from tabletop.core.errors import TabletopError
from tabletop.core.ids import Card, Seat
from tabletop.core.schema import Section
from tabletop.core.wording import say
from tabletop.language.hosting.runner import Runner
from tabletop.model.inventory import NONE
from tabletop.model.parts import Parts


class Later(NamedTuple):
    program: Program
    turns: int  # that it lasts


class Lasting(Struct, frozen=True, gc=False):
    card: Card
    seat: Seat
    me: Who
    turns_ago: int = 0  # turns of the seat that have begun since


class StillActing(Section, frozen=True, kw_only=True):
    """A `Lasting`, in a written position."""

    card: Annotated[str, Meta(description="A card with the trigger turn_start.")]
    turns_ago: Annotated[int, Meta(ge=0, le=9, description="Turns in which it has acted.")] = 0


class _State(Protocol):
    where: list[int]
    lasting: tuple[Lasting, ...]


class LastingEffects:
    def __init__(self, runner: Runner, parts: Parts) -> None:
        self._runner, self._parts = runner, parts
        self._by_name: dict[str, Sequence[Later]] = {}

    def compile(
        self,
        name: str,
        holder: str,
        effects: Iterable[Any],
        adapted: Callable[[Any], Any] = lambda effect: effect,
    ) -> Sequence[Later]:
        """Of one card's effects, those that last."""
        by_turns: dict[int, list[Any]] = {}
        for effect in effects:
            by_turns.setdefault(effect.turns or 1, []).append(effect)
        self._by_name[name] = later = tuple(
            Later(program, turns)
            for turns, its in by_turns.items()
            for program in self._runner.compile(name, holder, its, adapted=adapted).values()
        )
        return later

    def of(self, card: int) -> Sequence[Later]:
        return self._by_name.get(self._parts.kind(card).name, ())

    def turns_left(self, it: Lasting) -> int:
        return max((later.turns for later in self.of(it.card)), default=0) - it.turns_ago

    def begin(self, s: _State, it: Lasting) -> None:
        """Nothing, for a card with no such effects."""
        if self.turns_left(it) > 0:
            s.lasting = tuple(sorted((*s.lasting, it), key=lambda each: each.seat))

    def set_off(self, chain: Chain, seat: Seat) -> None:
        """As the seat's turn begins. No phrase can follow a card that has gone face down."""
        s: _State = chain.public
        due = [it for it in s.lasting if it.seat == seat]
        older = (structs.replace(it, turns_ago=it.turns_ago + (it in due)) for it in s.lasting)
        s.lasting = tuple([it for it in older if self.turns_left(it) > 0])
        for it in due:
            this = it.card if self._parts.sees(None, s.where[it.card]) else NONE
            for program, turns in self.of(it.card):
                if it.turns_ago < turns:
                    self._runner.run(chain, program, Cause(seat, it.me, None, this))

    def described(self, s: _State, seat: Seat) -> tuple[StillActing, ...]:
        return tuple(
            StillActing(card=self._parts.kind(it.card).name, turns_ago=it.turns_ago)
            for it in s.lasting
            if it.seat == seat
        )

    def lay(
        self, s: _State, seat: Seat, written: Iterable[StillActing], me: Callable[[Card], Who]
    ) -> None:
        """Once the position's cards lie in their places."""
        parts = self._parts

        def remoteness(card: int) -> tuple[bool, bool]:
            return not parts.sees(None, s.where[card]), parts.place_owners[s.where[card]] != seat

        for it in written:
            copies = [card for card in range(parts.cards) if parts.kind(card).name == it.card]
            card = Card(min(copies, key=remoteness, default=NONE))
            lasting = Lasting(card, seat, me(card), it.turns_ago)
            if not copies or it.turns_ago < 0 or self.turns_left(lasting) < 1:
                message = (
                    "the position has {card} under still_acting, but no such card acts so long"
                )
                raise TabletopError(say(message + "; remove it", card=it.card))
            self.begin(s, lasting)
