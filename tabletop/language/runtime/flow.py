"""What compiled steps call to ask a player, to change whose turn it is, and to end the game."""

from collections.abc import Callable, Sequence

from tabletop.core.events import Emit
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.language.runtime.helpers import Work
from tabletop.language.runtime.triggers import Triggers, push
from tabletop.language.tree import Script
from tabletop.model import events
from tabletop.model.counting import Counting
from tabletop.model.inventory import NONE, Family
from tabletop.model.knowledge import Knowledge
from tabletop.model.moving import Moving
from tabletop.model.parts import Parts
from tabletop.model.state import Frame, Question, State, Value

LOOK = "look"  # the frame that has one seat look at what it was shown
MOST_SKIPS = 9  # that a seat can owe


class Flow:
    # The course sets these two, once the endings are compiled.
    end: Callable[[State, Rng, str, int], None]
    finish: Callable[[State, Rng, str, Sequence[int], int], None]

    def __init__(self, script: Script, parts: Parts) -> None:
        self.parts, self.work = parts, Work()
        self.knowledge = Knowledge(self.parts)
        self.moving, self.counting = Moving(self.parts, self.knowledge), Counting(self.parts)
        self.triggers = Triggers(script, self.parts)
        self.playable: dict[int, Callable[[State, int, int], bool]] = {}  # by kind of card
        self.show_steps = [key for key, step in script.asking.items() if step.do == "show"]

    def ask(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        at: str,
        values: tuple[Value, ...],
        seat: int,
        options: Sequence[Value],
        may_decline: bool,
        is_secret: bool,
        on_offer: Sequence[int],
    ) -> None:
        """Where there is nothing to decide, the steps go on by themselves.

        `on_offer` are things, each copy of them: to show only one would tell that they are alike.
        """
        if on_offer and options and seat != NONE:
            things = {
                it
                for option in options
                for it in ((option,) if isinstance(option, int) else option)
            }
            if unseen := sorted(it for it in {*on_offer} if not self.parts.sees(seat, s.where[it])):
                self.moving.show(s, rng, emit, Seat(seat), unseen, (seat,), False)
                is_secret = True
            elif len(options) == 1:
                is_secret = is_secret or self._could_have_been_others(s, things)
        if seat == NONE or not (options or (is_secret and may_decline)):
            push(s, at, (*values, 0, NONE))
        elif len(options) == 1 and not (may_decline or is_secret):
            push(s, at, (*values, 1, options[0]))
        else:
            s.question = Question(Frame(at, values), seat, tuple(options), may_decline)

    def _could_have_been_others(self, s: State, things: set[int]) -> bool:
        """For all that the table knows. Two copies are one option, which not asking would tell."""
        seers, everyone = self.parts.seers, self.parts.everyone
        places = {s.where[it] for it in things if seers[s.where[it]] != everyone}
        return any(not things.issuperset(s.places[it]) for it in places)

    def show(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        things: Sequence[int],
        seats: Sequence[int],
        by_position: bool,
        at: str,
    ) -> None:
        for seat in reversed(self.moving.show(s, rng, emit, me, things, seats, by_position)):
            push(s, f"{at}:{LOOK}", (seat, tuple(things)))

    @staticmethod
    def look(
        at: str, s: State, rng: Rng, emit: Emit | None, seat: int, things: tuple[int, ...]
    ) -> None:
        s.question = Question(Frame(at, ()), seat, (0,), shown=things)

    def play(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, cards: Sequence[int], into: int
    ) -> None:
        parts = self.parts
        for card in cards:
            if (is_playable := self.playable.get(parts.kind_of[card])) and not is_playable(
                s, me, card
            ):
                continue
            if parts.seers[into] != parts.everyone:  # a card that is played is seen by all
                self.moving.show(s, rng, None, me, (card,), range(parts.seats), False)
            self._put_played(s, rng, emit, me, card, into)
            if emit and card < parts.cards:
                emit(events.Play(me, card))
            self.triggers.play(s, me, card)

    def _put_played(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, card: int, into: int
    ) -> None:
        self.moving.put_one(s, rng, emit, me, card, into)

    def advance(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        things: Sequence[int],
        steps: int,
        along: Sequence[int],
        goes_round: bool,
    ) -> None:
        ways = [
            self.moving.advance(s, rng, emit, me, it, steps, along, goes_round) for it in things
        ]
        for thing, way in (
            reversed(list(zip(things, ways, strict=True))) if self.triggers.on_arrival else ()
        ):
            self.triggers.walk(s, me, thing, way)

    def swap(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        one: int,
        other: int,
        are_things: bool,
    ) -> None:
        if NONE in (one, other) or one == other:
            return
        if are_things:
            self._exchange(
                s, rng, emit, me, [(one,), (other,)], [s.where[other], s.where[one]], False
            )
        else:
            self._exchange(s, rng, emit, me, [s.places[one], s.places[other]], [other, one], True)

    def _exchange(
        self,
        s: State,
        rng: Rng,
        emit: Emit | None,
        me: Seat,
        lots: Sequence[Sequence[int]],
        targets: Sequence[int],
        are_whole: bool,
    ) -> None:
        """Cards are taken in this way too, but it is no landing on a space."""
        self.moving.exchange(s, rng, emit, me, lots, targets, are_whole)
        if "take" in self.triggers.in_use:
            spaces = len(s.ground)
            self.triggers.arrive(s, me, [it for lot in lots for it in lot if s.where[it] >= spaces])

    def hand_on(
        self, s: State, rng: Rng, emit: Emit | None, me: Seat, family: Family, steps: int
    ) -> None:
        seats = [seat for seat in range(self.parts.seats) if seat not in s.out]
        turned = steps * s.direction % (len(seats) or 1)
        sources, targets = (
            [place for seat in order for place in self.parts.members(family.name, seat)]
            for order in (seats, seats[turned:] + seats[:turned])
        )
        if turned:
            self._exchange(s, rng, emit, me, [s.places[it] for it in sources], targets, True)

    def play_again(self, s: State, emit: Emit | None, me: Seat) -> None:
        s.again = 1
        if emit:
            emit(events.PlaysAgain(Seat(s.seat)))

    def play_next(self, s: State, emit: Emit | None, seat: int) -> None:
        s.next = seat
        if emit and seat != NONE:
            emit(events.PlaysNext(Seat(seat)))

    def skip(self, s: State, seats: Sequence[int], turns: int) -> None:
        for seat in seats:
            s.skips += (seat,) * min(turns, MOST_SKIPS - s.skips.count(seat))

    def reverse(self, s: State, emit: Emit | None, me: Seat) -> None:
        s.direction = -s.direction
        if emit:
            emit(events.Reversed(me))

    def knock_out(self, s: State, emit: Emit | None, seats: Sequence[int]) -> None:
        for seat in seats:
            if seat not in s.out:
                s.out += (seat,)
                s.waiting &= ~(1 << seat)
                if emit:
                    emit(events.KnockedOut(Seat(seat)))

    def bring_back(self, s: State, seats: Sequence[int]) -> None:
        s.out = tuple([seat for seat in s.out if seat not in seats])

    def say(self, emit: Emit | None, me: Seat, at: str) -> None:
        if emit:
            emit(events.Said(me, at))

    def cut(self, s: State, step: str) -> None:
        """Whatever was still to act is dropped."""
        s.stack = s.stack[:1] if s.stage == "over" else ()  # the winner is still to be found
        if s.stage in ("act", "acted"):
            s.stage = "turn over"
        if step != "end_turn":
            s.cut, s.again, s.sealed = "phase" if step == "end_phase" else "round", 0, ()

    def decide(
        self, s: State, rng: Rng, reason: str, me: int, seats: Sequence[int], do_win: bool
    ) -> bool:
        """Whether the game is over, as it is not if nobody was named."""
        if seats:
            sides = {self.parts.side(seat) for seat in seats}
            others = (
                it
                for it in range(self.parts.seats)
                if self.parts.side(it) not in sides and it not in s.out
            )
            self.finish(s, rng, reason, seats if do_win else list(others), me)
        return bool(seats)
