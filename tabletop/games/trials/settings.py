"""The menus of a trial table: heaps, spare pieces, counters, marks and dice."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Generic

from tabletop.core.ids import Seat
from tabletop.core.trial import Position, Setting, numbers
from tabletop.core.wording import capitalised, say, with_article
from tabletop.games.trials.editor import PositionEditor
from tabletop.language.arranging import home_of
from tabletop.model.inventory import (
    FACE,
    FACING,
    NONE,
    Counter,
    Sort,
)
from tabletop.model.state import State

_MOST_HOLDERS = 64  # things or places of one counter. A position's file can set any others
REACH = 120  # of the numbers on offer, either way


class Settings(Generic[Position]):
    def __init__(self, editor: PositionEditor[Position]) -> None:
        self._editor, self._parts, self._names = editor, editor.parts, editor.names

    def of(self, position: Position) -> list[Setting[Position]]:
        kinds = (self._heaps, self._spares, self._counters)
        return [setting for kind in kinds for setting in kind(position)]

    def _heaps(self, position: Position) -> Iterator[Setting[Position]]:
        """How many of a neutral piece are in each place that starts with some, or has some."""
        parts, s = self._parts, self._editor.state(position)
        totals = Tally(parts.kind_of)
        for place, title, seat in self._editor.in_sight():
            family = parts.places[place].family
            held = Tally(parts.kind_of[it] for it in s.places[place])
            for at, kind in enumerate(parts.inventory.kinds) if family.entry else ():
                is_neutral = kind.form == "piece" and not kind.entry.owned
                is_neutral = is_neutral and all(map(self._editor.is_free, self._editor.copies(at)))
                if is_neutral and (at in held or at in family.starts_with or not parts.cards):
                    text = say("{place}: {piece:many}", place=title, piece=kind.term)
                    choices = numbers(range(min(totals[at], held[at] + REACH) + 1))
                    change = partial(self._with_heap, position, place, at)
                    yield Setting(f"heap:{place}:{at}", text, held[at], choices, change, seat)

    def _with_heap(self, position: Position, place: int, kind: int, amount: int) -> Position:
        """They come from the supply or the box, and then from the fullest other place."""
        parts = self._parts

        def change(s: State) -> None:
            here = [it for it in self._editor.copies(kind) if s.where[it] == place]
            for thing in here[amount:]:
                self._editor.put(s, thing, home_of(parts, thing, s.owners[thing]))
            others = [it for it in self._editor.copies(kind) if s.where[it] != place]
            for _ in range(amount - len(here)):
                thing = min(others, key=partial(how_missed, s))
                others.remove(thing)
                self._editor.put(s, thing, place)

        def how_missed(s: State, thing: int) -> tuple[bool, int]:
            return parts.places[s.where[thing]].family.in_play, -len(s.places[s.where[thing]])

        return self._editor.changed(position, change)

    def _spares(self, position: Position) -> Iterator[Setting[Position]]:
        """A supply is not always on the table, to drag a piece from or to."""
        parts, s = self._parts, self._editor.state(position)
        lots: dict[tuple[int, int], list[int]] = {}
        for thing in range(parts.cards, parts.things):
            if parts.kind(thing).form == "piece" and self._editor.is_free(thing):
                lots.setdefault((parts.kind_of[thing], s.owners[thing]), []).append(thing)
        shown = {at for at, _, _ in self._editor.in_sight() if parts.places[at].family.entry}
        places = {
            at: self._names.places[at]
            for at in sorted({*range(len(s.ground)), *shown})
            if parts.seers[at] == parts.everyone
        }

        def move(things: Mapping[int, int], place: int | None, chosen: int) -> Position:
            target = chosen if place is None else place
            return self._editor.changed(
                position, partial(self._editor.put, thing=things[chosen], place=target)
            )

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
        s = self._editor.state(position)

        def with_number(slot: int, value: int) -> Position:
            def change(s: State) -> None:
                s.numbers[slot] = value
                s.timers = tuple(it for it in s.timers if it.slot != slot)

            return self._editor.changed(position, change)

        for name, counter in self._parts.inventory.counters.items():
            if counter.sort is Sort.THING or not (counter.entry or name in (FACE, FACING)):
                continue
            if not self._editor.is_open(counter):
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
            seats = range(parts.seats) if counter.scope == "player" else parts.captains
            yield from ((it, name, Seat(it)) for it in seats)
        elif counter.scope == "place":
            spaces = [(at, self._names.places[at], None) for at in range(len(s.ground))]
            for place, title, seat in (
                spaces if counter.entry.of == "space" else self._editor.in_sight()
            ):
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
        has_one = bool(kind.faces) if counter.name == FACE else kind.facing is not None
        return has_one and self._editor.is_free(thing)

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
        high = value + REACH if counter.high is None else min(counter.high, value + REACH)
        return numbers(range(max(low, value - REACH), high + 1))
