"""From a state to a written position."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from tabletop.language.arranging import usual_owner
from tabletop.language.course import Course
from tabletop.language.positions import Lasting, Names, Position, Thing, Things, Written
from tabletop.model.inventory import FACING, NONE, Sort
from tabletop.model.parts import Parts
from tabletop.model.state import State, Timer


def described(course: Course, names: Names, s: State) -> Position:
    """All of it but peeks, steps under way, and a thing's own counter that holds a thing."""
    parts, script = course.parts, course.script
    table, things = with_numbers(parts, names, s, range(len(parts.slot_holders)), s.timers)
    others = [it for it in range(parts.seats) if it != s.seat and it not in s.out]
    waiting = [it for it in range(parts.seats) if s.waiting >> it & 1]
    return Position(
        bare=True,
        player=s.seat + 1,
        phase=script.phases[s.phase].name or None,
        round=s.round,
        turn=s.turn,
        taken=tuple(script.actions[it].name for it in s.taken),
        first=s.first + 1,
        waiting=None if waiting == others else tuple(it + 1 for it in waiting),
        next=None if s.next == NONE else s.next + 1,
        again=s.again,
        reversed=s.direction < 0,
        out=tuple(it + 1 for it in s.out),
        skips=tuple(it + 1 for it in s.skips),
        counters=table.counters,
        marks=table.marks,
        lasting=table.lasting,
        spaces=changed_ground(names, s, parts.inventory.ground),
        places={
            name: listed(parts, names, s, place, s.places[place], things)
            for place, name in enumerate(names.places)
            if s.places[place]
        },
    )


def changed_ground(names: Names, s: State, before: Sequence[int]) -> dict[str, str]:
    pairs = enumerate(zip(s.ground, before, strict=True))
    return {names.places[at]: names.space_kind_name(now) for at, (now, was) in pairs if now != was}


def with_numbers(
    parts: Parts, names: Names, s: State, slots: Iterable[int], timers: Iterable[Timer]
) -> tuple[Thing, dict[int, Thing]]:
    """The counters and marks that no thing holds, and the things that hold the others."""
    table, facing = Thing(name=""), parts.inventory.counters.get(FACING)
    facing = facing if facing and facing.entry is None else None
    things: dict[int, Thing] = {}

    def of(thing: int) -> Thing:
        return things.get(thing) or Thing(name=parts.kind(thing).name)

    for slot in slots:
        (counter, holder), value = parts.slot_holders[slot], s.numbers[slot]
        # A piece's first facing is that of its first owner, who may be another's.
        has_facing = counter is facing and parts.kind(holder).facing is not None
        if value == parts.start_of(counter, holder) and not has_facing:
            continue
        if counter.sort is Sort.THING and value != NONE:
            if slot in names.slots:
                things[value] = replace(of(value), held_in=(*of(value).held_in, names.slots[slot]))
            continue
        written = None if counter.is_mark else names.written(counter, value)
        if slot in names.slots:
            table = _with(table, names.slots[slot], written)
        else:
            things[holder] = _with(of(holder), counter.name, written)
    for timer in timers:
        counter, holder = parts.slot_holders[timer.slot]
        name = names.slots.get(timer.slot, counter.name)
        lasting = Lasting(counter=name, change=timer.change, turns=timer.turns)
        if timer.slot in names.slots:
            table = replace(table, lasting=(*table.lasting, lasting))
        else:
            things[holder] = replace(of(holder), lasting=(*of(holder).lasting, lasting))
    return table, things


def _with(holder: Thing, name: str, value: Written | None) -> Thing:
    if value is None:
        return replace(holder, marks=(*holder.marks, name))
    return replace(holder, counters={**holder.counters, name: value})


def listed(
    parts: Parts, names: Names, s: State, place: int, there: Sequence[int], known: dict[int, Thing]
) -> Things:
    written = [known.get(it) or Thing(name=parts.kind(it).name) for it in there]
    for at, thing in enumerate(there):
        owner = s.owners[thing]
        is_on_board = place < len(s.ground)
        if owner != NONE and (is_on_board or owner != usual_owner(parts, thing, place)):
            written[at] = replace(written[at], owner=owner + 1)
    runs = groupby(written if parts.seers[place] else reversed(written))
    return tuple(names.shorthand(replace(it, count=len(list(alike)))) for it, alike in runs)
