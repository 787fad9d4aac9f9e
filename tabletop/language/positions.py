"""A position as a designer writes it, and the names in it. docs/designing.md explains each key."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

from msgspec import Meta, field

from tabletop.core.errors import TabletopError
from tabletop.core.schema import Section
from tabletop.core.wording import advice_on, folded, say
from tabletop.language.files import Number
from tabletop.language.notation import Notation
from tabletop.model.inventory import NONE, SPACE, Counter, Sort
from tabletop.model.limits import MAX_NUMBER, MAX_SEATS, MAX_THINGS
from tabletop.model.parts import Parts

Found = TypeVar("Found")
Player = Annotated[int, Meta(ge=1, le=MAX_SEATS)]
Ordinal = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
Written = Number | str  # a counter's value


class Lasting(Section, frozen=True, kw_only=True):
    """A change that wears off. The counter's value includes it."""

    counter: str
    change: Number = 1
    turns: Annotated[int, Meta(ge=0, le=99)] = 0  # that have still to begin


class Thing(Section, frozen=True, kw_only=True):
    """The long form of `3 seeds` or `man of player 2`."""

    name: str
    count: Annotated[int, Meta(ge=1, le=MAX_THINGS)] = 1
    owner: Player | None = None
    counters: dict[str, Written] = field(default_factory=dict)  # with `face` and `facing`
    marks: tuple[str, ...] = ()
    held_in: tuple[str, ...] = field(default=(), name="is")  # the counters that remember it
    lasting: tuple[Lasting, ...] = ()


Things = tuple[str | Thing, ...]


class Position(Section, frozen=True, kw_only=True):
    """What it leaves out is as in a usual deal, at the first turn."""

    bare: bool = False  # nothing is dealt or set up first
    player: Player | None = None  # whose turn it is
    phase: str | None = None
    round: Ordinal | None = None
    turn: Ordinal | None = None
    taken: tuple[str, ...] = ()  # the actions of this turn so far
    first: Player | None = None
    waiting: tuple[Player, ...] | None = None  # who else has yet to have a turn in this phase
    next: Player | None = None
    again: Annotated[int, Meta(ge=0, le=MAX_NUMBER)] = 0
    reversed: bool = False
    out: tuple[Player, ...] = ()
    skips: tuple[Player, ...] = ()
    counters: dict[str, Written] = field(default_factory=dict)
    marks: tuple[str, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    spaces: dict[str, str] = field(default_factory=dict)  # those of another kind than at first
    places: dict[str, Things] = field(default_factory=dict)
    top: dict[str, Things] = field(default_factory=dict)  # over what the place holds
    dice: dict[str, tuple[Written, ...]] = field(default_factory=dict)


def refused(template: str, /, **holes: object) -> TabletopError:
    return TabletopError(say(template, **holes))


def found(word: str, known: Mapping[str, Found], noun: str) -> Found:
    """By its exact spelling, or else by a loose one."""
    if word in known:
        return known[word]
    if same := [it for name, it in known.items() if folded(name) == folded(word)]:
        return same[0]
    raise _unknown(word, known, noun)


def _unknown(word: str, known: Iterable[str], noun: str) -> TabletopError:
    names = list(known)
    advice = advice_on(word, names) if names else "this game has none"
    return refused(
        "there is no {noun} called {word}; {advice}", noun=noun, word=word, advice=advice
    )


class Names:
    """Each name of a position, both ways."""

    def __init__(self, parts: Parts, notation: Notation) -> None:
        self._parts, board = parts, parts.board
        self.places = [notation.place(at) for at in range(len(parts.places))]
        self._places: dict[str, int] = {}
        others = set(self.places[len(board.cells) if board else 0 :])
        for at, (family, owner, _) in enumerate(parts.places):
            name = self.places[at]
            if family.name == SPACE:
                self._places[folded(f"space {name}")] = at
                if name.isdigit() or name in others:
                    self.places[at] = f"space {name}"
            self._places[folded(name)] = at
            if family.name != SPACE and owner != NONE:
                plain = name.rpartition(" of player ")[0]
                self._places |= {folded(it): at for it in self._owned(plain, family.scope, owner)}
        kinds = parts.inventory.kinds
        self._kinds = {folded(format(it.term, "many")): at for at, it in enumerate(kinds)}
        self._kinds |= {folded(it.name): at for at, it in enumerate(kinds)}
        self._exact_kinds = {it.name: at for at, it in enumerate(kinds)}
        self.slots = {
            slot: self._slot_name(counter, holder)
            for slot, (counter, holder) in enumerate(parts.slot_holders)
            if counter.scope != "thing"
        }
        self._slots = {folded(name): [slot] for slot, name in self.slots.items()}
        for slot in self.slots:
            counter, holder = parts.slot_holders[slot]
            if counter.scope in ("player", "team"):
                owned = self._owned(counter.name, counter.scope, holder)
                self._slots |= {folded(it): [slot] for it in owned}
                self._slots.setdefault(folded(counter.name), []).append(slot)

    def _owned(self, name: str, scope: str, owner: int) -> list[str]:
        parts, holders = self._parts, [f"player {owner + 1}"]
        if scope == "team":
            side = parts.side(owner)
            holders = [f"player {it + 1}" for it in range(parts.seats) if parts.side(it) == side]
            holders.append(f"team {side + 1}")
        return [it for by in holders for it in (f"{name} of {by}", f"{by}'s {name}")]

    def _slot_name(self, counter: Counter, holder: int) -> str:
        if counter.scope == "table":
            return counter.name
        number = self._parts.side(holder) if counter.scope == "team" else holder
        whose = self.places[holder] if counter.scope == "place" else f"{counter.scope} {number + 1}"
        return f"{counter.name} of {whose}"

    def place(self, name: str) -> int:
        if folded(name) not in self._places:
            raise _unknown(name, self.places, "place")
        return self._places[folded(name)]

    def slots_of(self, name: str) -> list[int]:
        """A counter's name alone stands for every player's."""
        if folded(name) not in self._slots:
            raise _unknown(name, self.slots.values(), "counter or mark")
        return self._slots[folded(name)]

    def slot_of_thing(self, name: str, thing: int) -> int:
        counters = self._parts.inventory.counters.values()
        known = {it.name: it.name for it in counters if it.scope == "thing"}
        return self._parts.slots[found(name, known, "thing's counter or mark")][thing]

    def kind(self, name: str) -> int:
        if (kind := self._exact_kinds.get(name, self._kinds.get(folded(name)))) is None:
            raise _unknown(name, self._exact_kinds, "card, piece or die")
        return kind

    def longhand(self, thing: str | Thing) -> Thing:
        """A name goes before any other reading, as in `2 of Clubs`."""
        if isinstance(thing, Thing):
            return thing
        name, count, owner = thing, 1, None
        if folded(name) not in self._kinds and (
            owned := re.fullmatch(r"(?i)(.+) of player (\d{1,3})", name)
        ):
            name, owner = owned[1], int(owned[2])
        several = re.fullmatch(r"(\d{1,5}) (?!of )(.+)", name)
        if several and folded(name) not in self._kinds:
            name, count = several[2], int(several[1])
        return Thing(name=name, count=count, owner=owner)

    def shorthand(self, thing: Thing) -> str | Thing:
        term = self._parts.inventory.kinds[self.kind(thing.name)].term
        text = thing.name if thing.count == 1 else f"{thing.count} {term:many}"
        text += f" of player {thing.owner}" if thing.owner else ""
        read = self.longhand(text)
        is_plain = thing == Thing(name=thing.name, count=read.count, owner=read.owner)
        return (
            text
            if is_plain and self._kinds.get(folded(read.name)) == self.kind(thing.name)
            else thing
        )

    def seat(self, player: int) -> int:
        if not 1 <= player <= self._parts.seats:
            message = "there is no player {player} at {seats:# seat|# seats}"
            raise refused(message, player=player, seats=self._parts.seats)
        return player - 1

    def space_kind(self, name: str) -> int:
        kinds = self._parts.inventory.space_kinds
        known = {it.term.one: at for at, it in reversed(list(enumerate(kinds)))}
        return found(name, known | {it.mark: at for at, it in enumerate(kinds)}, "kind of space")

    def space_kind_name(self, kind: int) -> str:
        it = self._parts.inventory.space_kinds[kind]
        return it.term.one if self.space_kind(it.term.one) == kind else it.mark

    def written(self, counter: Counter, value: int) -> Written:
        if counter.sort is Sort.NUMBER:
            return counter.scale.words.get(value, value) if counter.scale else value
        if value == NONE:
            return "none"
        return f"player {value + 1}" if counter.sort is Sort.SEAT else self.places[value]

    def value(self, counter: Counter, written: Written) -> int:
        if counter.sort is Sort.NUMBER and isinstance(written, int):
            return written
        text = str(written)
        if counter.sort is Sort.NUMBER:
            if counter.is_mark:
                return found(text, {"yes": 1, "no": 0}, "value of a mark")
            if not (counter.scale and counter.scale.words):
                raise refused(
                    "{counter} holds a number, not {text}", counter=counter.name, text=text
                )
            words = {word: value for value, word in counter.scale.words.items()}
            return found(text, {"none": 0} | words, counter.scale.term.one)
        if folded(text) == "none":
            return NONE
        if counter.sort is Sort.THING:
            message = "{counter} holds a thing; write is: {counter} on that thing, under places"
            raise refused(message, counter=counter.name)
        if counter.sort is Sort.PLACE:
            return self.place(text)
        seats = {f"player {it + 1}": it for it in range(self._parts.seats)}
        return self.seat(written) if isinstance(written, int) else found(text, seats, "player")
