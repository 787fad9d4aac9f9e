"""What a designer may change at the trial table of any game on the model."""

from collections import Counter as Tally
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.geometry import Box
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.table import Item, Stage
from tabletop.core.tablekit.picks import pick_of
from tabletop.core.trial import Names, Pile, Setting, Trial, numbers
from tabletop.core.wording import capitalised, say, with_article
from tabletop.language.arranging import first_turn, home_of, laid, usual_owner
from tabletop.language.describing import described
from tabletop.language.positions import Position, refused
from tabletop.language.rules import ScriptRules
from tabletop.model.inventory import (
    BOX,
    COMMON_SUPPLY,
    FACE,
    FACING,
    HAND,
    NONE,
    SUPPLY,
    TRAY,
    Counter,
    Sort,
)
from tabletop.model.state import State
from tabletop.table.gestures import PLACE, THING

_MOST_MOVES_TO_A_CARD = 300
_MOST_HOLDERS = 64  # things or places of one counter. A position's file can set any others
_REACH = 120  # of the numbers on offer, either way


class ScriptTrial(Trial[ScriptRules, Position]):
    """Each change is made on the state that a position lays out, which is then written down."""

    has_stacks = True

    def __init__(self, rules: ScriptRules) -> None:
        super().__init__(rules)
        self._course, self._parts, self._names = rules.course, rules.parts, rules.position_names
        self._box = rules.parts.members(BOX)[0]
        self._last: tuple[Position, State] | None = None

    def _state(self, position: Position) -> State:
        """Do not change it."""
        if self._last is None or self._last[0] is not position:
            self._last = position, laid(self._course, self._names, position, Rng(0), None)
        return self._last[1]

    def _changed(self, position: Position, change: Callable[[State], object]) -> Position:
        change(s := self._state(position).copy())
        return described(self._course, self._names, s)

    def dealt(self, hidden: Hidden) -> Position | None:
        return self.rules.position_of(first_turn(self._course, hidden.rng, None), hidden)

    def whole(self, position: Position, hidden: Hidden) -> Position:
        return described(
            self._course, self._names, laid(self._course, self._names, position, hidden.rng, None)
        )

    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """In the hand of whoever is to play, in place of another if a rival held it."""
        parts, kind = self._parts, self._names.kind(card)
        if kind in self.rules.script.programs:
            position = self._when_cards_are_played(position)
        s, copies = self._state(position), self._copies(kind)
        hands = parts.members(HAND, s.seat) if HAND in self.rules.script.in_use else ()
        home = home_of(parts, copies[0], s.seat)
        place = hands[0] if hands else home
        sources = {s.where[it] for it in copies}
        if place not in sources and home not in sources and hands and s.places[place]:
            swap = partial(self._put, thing=s.places[place][-1], place=s.where[copies[0]])
            position = self._changed(position, swap)
        if place in sources and hands:
            held = next(it for it in copies if s.where[it] == place)
            position = self._changed(position, partial(self._put, thing=held, place=home))
        return position, [(str(place), card)]

    def _when_cards_are_played(self, position: Position) -> Position:
        """Any phases before that, such as a draft, are played at random."""
        phases, s, rng = self.rules.script.phases, self._state(position).copy(), Rng(0)
        playing = {
            at
            for at, phase in enumerate(phases)
            for action in phase.actions
            if any(inner.do == "play" for step in action.steps for inner in step.steps())
        }
        self._course.resume(s, rng)
        for _ in range(_MOST_MOVES_TO_A_CARD if playing else 0):
            if s.result:
                break
            if s.phase in playing and not (s.question or s.sealed):
                return described(self._course, self._names, s)
            self._course.apply(s, rng, rng.choice(self._course.moves(s)), None)
        return position

    def with_turn(self, position: Position, seat: Seat) -> Position:
        return structs.replace(position, player=seat + 1, taken=(), waiting=None, again=0)

    # Cards and pieces

    def _copies(self, kind: int) -> list[int]:
        return [thing for thing, its in enumerate(self._parts.kind_of) if its == kind]

    def _put(self, s: State, thing: int, place: int, under: bool = False) -> None:
        parts, source = self._parts, s.where[thing]
        s.places[source] = tuple(it for it in s.places[source] if it != thing)
        s.places[place] = (thing, *s.places[place]) if under else (*s.places[place], thing)
        s.where[thing] = place
        if thing >= parts.cards:
            return
        owner, is_hidden = usual_owner(parts, thing, place), parts.seers[place] != parts.everyone
        # In a trick, a card is whoever's it came from.
        s.owners[thing] = owner if owner != NONE or is_hidden else s.owners[thing]
        for name, counter in parts.inventory.counters.items() if is_hidden else ():
            if counter.scope == "thing":
                s.numbers[slot := parts.slots[name][thing]] = parts.start_of(counter, thing)
                s.timers = tuple(it for it in s.timers if it.slot != slot)

    def _in_sight(self) -> Iterator[tuple[int, str, Seat | None]]:
        """The places off the board that the game uses, each with its title and its seat."""
        for place, (family, owner, _) in enumerate(self._parts.places):
            is_used = family.name in self.rules.script.in_use or place == self._box
            if is_used and place >= len(self._parts.inventory.ground):
                name = self._names.places[place]
                title = name if owner == NONE else name.rpartition(" of player ")[0]
                yield place, capitalised(title), None if owner == NONE else Seat(owner)

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        parts, s, piles = self._parts, self._state(position), []
        decks: dict[str, set[str]] = {}
        for kind in map(parts.kind, range(parts.cards)):
            decks.setdefault(kind.deck, set()).add(kind.name)
        spaces = [
            (at, self._names.places[at], None)
            for at in sorted({it for it in s.where[: parts.cards] if it < len(s.ground)})
        ]
        for place, title, seat in (*self._in_sight(), *spaces) if decks else ():
            family = parts.places[place].family.name
            if family not in (TRAY, SUPPLY, COMMON_SUPPLY):
                cards = tuple(
                    parts.kind(it).name for it in s.places[place][::-1] if it < parts.cards
                )
                change, own = partial(self._with_cards, place), decks.get(family, ())
                piles.append(Pile(str(place), title, cards, change, seat, family in decks, own=own))
        return piles

    def _with_cards(self, place: int, position: Position, cards: Names) -> Position:
        """Those that leave go to the box, and those that come are taken from there first."""
        parts = self._parts

        def change(s: State) -> None:
            old = [it for it in s.places[place][::-1] if it < parts.cards]
            for card in old:
                s.places[place] = tuple(it for it in s.places[place] if it != card)
                s.places[self._box] += (card,)
                s.where[card] = self._box
            free: dict[str, list[int]] = {}
            for card in dict.fromkeys([*old, *s.places[self._box][::-1], *range(parts.cards)]):
                free.setdefault(parts.kind(card).name, []).append(card)
            for card in reversed([free[name].pop(0) for name in cards if free[name]]):
                self._put(s, card, place)

        return self._changed(position, change)

    def pieces(self, position: Position) -> Collection[str]:
        parts, s = self._parts, self._state(position)
        return {pick_of(THING, it) for it in range(parts.things) if parts.sees(s.seat, s.where[it])}

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        """Those that the table draws. It also has unseen ones, for things to glide to."""
        picks = {pick_of(PLACE, at): at for at in range(len(self._parts.places))}
        return {
            picks[it.key]: it.box for it in items if it.key in picks and (it.picture or it.pick)
        }

    def moved(self, position: Position, piece: str, place: int) -> Position:
        parts, thing = self._parts, int(piece.rpartition(":")[2])
        if thing >= parts.cards and parts.seers[place] != parts.everyone:
            raise refused("only cards can be hidden")
        return self._changed(position, partial(self._put, thing=thing, place=place))

    # Settings

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        return [
            *self._of_course(position),
            *self._heaps(position),
            *self._spares(position),
            *self._counters(position),
        ]

    def _of_course(self, position: Position) -> Iterator[Setting[Position]]:
        script, s = self.rules.script, self._state(position)

        def with_phase(name: str) -> Position:
            return structs.replace(position, phase=name, taken=(), waiting=None)

        def with_out(seat: int, is_out: bool) -> Position:
            others = tuple(it for it in position.out if it != seat + 1)
            return structs.replace(position, out=(*others, *[seat + 1] * is_out), waiting=None)

        if len(phases := {it.name: it.name for it in script.phases if it.actions}) > 1:
            yield Setting("phase", "Phase", script.phases[s.phase].name, phases, with_phase)
        rounds = numbers(range(max(1, s.round - _REACH), s.round + _REACH))
        yield Setting(
            "round", "Round", s.round, rounds, lambda it: structs.replace(position, round=it)
        )
        for seat in range(self._parts.seats) if "knock_out" in script.verbs else ():
            choices, change = {False: "In", True: "Out"}, partial(with_out, seat)
            yield Setting(f"out:{seat}", "In or out", seat in s.out, choices, change, Seat(seat))

    def _heaps(self, position: Position) -> Iterator[Setting[Position]]:
        """How many of a neutral piece are in each place that starts with some, or has some."""
        parts, s = self._parts, self._state(position)
        totals = Tally(parts.kind_of)
        for place, title, seat in self._in_sight():
            family = parts.places[place].family
            held = Tally(parts.kind_of[it] for it in s.places[place])
            for at, kind in enumerate(parts.inventory.kinds) if family.entry else ():
                is_neutral = kind.form == "piece" and not kind.entry.owned
                if is_neutral and (at in held or at in family.starts_with or not parts.cards):
                    text = say("{place}: {piece:many}", place=title, piece=kind.term)
                    choices = numbers(range(min(totals[at], held[at] + _REACH) + 1))
                    change = partial(self._with_heap, position, place, at)
                    yield Setting(f"heap:{place}:{at}", text, held[at], choices, change, seat)

    def _with_heap(self, position: Position, place: int, kind: int, amount: int) -> Position:
        """They come from the supply or the box, and then from the fullest other place."""
        parts = self._parts

        def change(s: State) -> None:
            here = [it for it in self._copies(kind) if s.where[it] == place]
            for thing in here[amount:]:
                self._put(s, thing, home_of(parts, thing, s.owners[thing]))
            others = [it for it in self._copies(kind) if s.where[it] != place]
            for _ in range(amount - len(here)):
                thing = min(others, key=partial(how_missed, s))
                others.remove(thing)
                self._put(s, thing, place)

        def how_missed(s: State, thing: int) -> tuple[bool, int]:
            return parts.places[s.where[thing]].family.in_play, -len(s.places[s.where[thing]])

        return self._changed(position, change)

    def _spares(self, position: Position) -> Iterator[Setting[Position]]:
        """A supply is not always on the table, to drag a piece from or to."""
        parts, s = self._parts, self._state(position)
        lots: dict[tuple[int, int], list[int]] = {}
        for thing in range(parts.cards, parts.things):
            if parts.kind(thing).form == "piece":
                lots.setdefault((parts.kind_of[thing], s.owners[thing]), []).append(thing)
        places = {
            at: self._names.places[at]
            for at, place in enumerate(parts.places)
            if (at < len(s.ground) or place.family.entry) and parts.seers[at] == parts.everyone
        }

        def move(things: Mapping[int, int], place: int | None, chosen: int) -> Position:
            target = chosen if place is None else place
            return self._changed(position, partial(self._put, thing=things[chosen], place=target))

        for (kind, owner), things in lots.items():
            term, seat = parts.inventory.kinds[kind].term, None if owner == NONE else Seat(owner)
            laid_out = {s.where[it]: it for it in things if s.where[it] in places}
            spare = next((it for it in things if s.where[it] not in places), None)
            if spare is not None and places:
                add = partial(move, dict.fromkeys(places, spare), None)
                title = say("Add {piece}", piece=with_article(term.one))
                yield Setting(f"add:{kind}:{owner}", title, "Where?", places, add, seat)
            if laid_out:
                take = partial(move, laid_out, home_of(parts, things[0], owner))
                choices = {at: places[at] for at in sorted(laid_out)}
                title = say("Take {piece} off", piece=with_article(term.one))
                yield Setting(f"take:{kind}:{owner}", title, "Where?", choices, take, seat)

    def _counters(self, position: Position) -> Iterator[Setting[Position]]:
        s = self._state(position)

        def with_number(slot: int, value: int) -> Position:
            def change(s: State) -> None:
                s.numbers[slot] = value
                s.timers = tuple(it for it in s.timers if it.slot != slot)

            return self._changed(position, change)

        for name, counter in self._parts.inventory.counters.items():
            if counter.sort is Sort.THING or not (counter.entry or name in (FACE, FACING)):
                continue
            for holder, title, seat in list(self._holders(s, counter))[:_MOST_HOLDERS]:
                slot = self._parts.slots[name][holder]
                value, change = s.numbers[slot], partial(with_number, slot)
                choices = self._choices(counter, holder, value)
                yield Setting(f"counter:{slot}", capitalised(title), value, choices, change, seat)

    def _holders(self, s: State, counter: Counter) -> Iterator[tuple[int, str, Seat | None]]:
        parts, name = self._parts, counter.name
        if counter.scope == "table":
            yield 0, name, None
        elif counter.scope in ("player", "team"):
            seats = range(parts.seats if counter.scope == "player" else parts.sides)
            yield from ((it, name, Seat(it)) for it in seats)
        elif counter.scope == "place":
            spaces = [(at, self._names.places[at], None) for at in range(len(s.ground))]
            for place, title, seat in spaces if counter.entry.of == "space" else self._in_sight():
                yield place, say("{place}: {name}", place=title, name=name), seat
        else:
            for thing in filter(partial(self._has, s, counter), range(parts.things)):
                place, owner = s.where[thing], s.owners[thing]
                words = {"thing": parts.kind(thing).name, "place": self._names.places[place]}
                template = "{thing} {place}: {name}" if place < len(s.ground) else "{thing}: {name}"
                yield thing, say(template, name=name, **words), None if owner < 0 else Seat(owner)

    def _has(self, s: State, counter: Counter, thing: int) -> bool:
        parts, kind, place = self._parts, self._parts.kind(thing), s.where[thing]
        if not parts.places[place].family.in_play or parts.seers[place] != parts.everyone:
            return False
        if counter.entry:
            return bool(counter.entry.of == kind.form)
        return bool(kind.faces) if counter.name == FACE else kind.facing is not None

    def _choices(self, counter: Counter, holder: int, value: int) -> Mapping[int, str]:
        parts = self._parts
        if counter.is_mark:
            return {0: "Off", 1: "On"}
        if counter.sort is not Sort.NUMBER:
            values = range(NONE, parts.seats if counter.sort is Sort.SEAT else len(parts.places))
            return {it: capitalised(str(self._names.written(counter, it))) for it in values}
        if counter.entry is None and counter.name == FACING:
            angles = parts.board.angles(["any way"]) if parts.board else (0, 90, 180, 270)
            return {it: f"{it}°" for it in sorted({0, 90, 180, 270, *angles})}
        if scale := counter.scale:
            known = (0, *scale.values) if counter.entry else parts.kind(holder).faces
            return {it: capitalised(scale.word(it)) for it in known}
        low = min(value, 0) - 10 if counter.low is None else counter.low
        high = value + _REACH if counter.high is None else min(counter.high, value + _REACH)
        return numbers(range(max(low, value - _REACH), high + 1))
