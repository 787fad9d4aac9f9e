"""The column beside a host's own table. Its shares follow from the content, so nothing jumps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tabletop.core.geometry import Box
from tabletop.core.table import Item, Tip
from tabletop.table import chooser, places
from tabletop.table.context import Moment
from tabletop.table.hosting import bays, standings
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.hosting.own_table import NARROWEST

MORE = "bay:more"
_MARGIN, _GAP, _ROW_GAP = 8, 6, 2
_W, _WIDEST, _NARROW_W = 182, 240, 128
_CURTAIN_H = 190


@dataclass(frozen=True)
class Column:
    own: Box  # what is left for the game's own table
    seats: tuple[Box, ...] = ()
    are_named: bool = False
    table: Box | None = None
    bays: tuple[Box, ...] = ()  # for as many of `places_in_sight` as have room
    more: Box | None = None
    curtain: Box | None = None


def places_in_sight(outfit: HostOutfit, focus: int) -> list[int]:
    """The table's, and then one seat's. Its secret ones come last, where the curtain hangs."""
    members = outfit.parts.members
    shared = [at for it in outfit.families if it.scope == "table" for at in members(it.name)]
    shared.sort(key=lambda it: outfit.survey.look(it) != "dice")
    own = sorted(outfit.families, key=lambda it: it in outfit.survey.private)
    return [*shared, *(at for it in own for at in members(it.name, focus))]


def column_of(outfit: HostOutfit, area: Box) -> Column:
    lying = places_in_sight(outfit, 0)
    people = {it.identity for it in outfit.players if it.is_a_persons_seat}
    is_curtained = outfit.needs_a_curtain and len(people) > 1
    samples = standings.seat_samples(outfit)
    has_plaque = standings.table_lines(outfit, _W) > 0
    if not (lying or samples or has_plaque or is_curtained):
        return Column(area, curtain=area.cut_bottom(120)[0])
    is_slim = len(samples) == 1 and not (lying or has_plaque or is_curtained)
    w = _NARROW_W if is_slim else min(_WIDEST, _W + (area.w - NARROWEST - _W - _MARGIN) / 4)
    room, own = area.cut_right(int(w) + _MARGIN)
    room = Box(room.x, room.y + _MARGIN, int(w), room.h - 2 * _MARGIN)
    return replace(_shared_out(outfit, room, lying, is_curtained), own=own)


def _shared_out(outfit: HostOutfit, room: Box, lying: list[int], is_curtained: bool) -> Column:
    """A card that can be read comes before words in the rows, and before room for the curtain."""
    whole, seats, curtain = room, outfit.parts.seats, room.cut_bottom(_CURTAIN_H)[0]
    wanted = [bays.heights(outfit, it, room.w) for it in lying]
    shared = sum(outfit.parts.places[it].family not in outfit.survey.private for it in lying)
    rows = [seats * (it + _ROW_GAP) + _GAP for it in standings.row_heights(outfit, room.w)] or [0]
    lines, covered = standings.table_lines(outfit, room.w), wanted[:0]

    def spare() -> float:
        return room.h - _plaque_h(lines) - sum(enough + _GAP for enough, _ in wanted)

    more_for_the_curtain = _CURTAIN_H + _GAP - sum(it + _GAP for it, _ in wanted[shared:])
    if is_curtained and spare() - rows[-1] >= more_for_the_curtain:
        room, wanted, covered = (
            room.cut_bottom(_CURTAIN_H, _GAP)[1],
            wanted[:shared],
            wanted[shared:],
        )
    if spare() < rows[-1]:
        lines = min(lines, 1 if len(outfit.survey.counters("table")) < 3 else 2)
    two_lines = seats * (2 * standings.LINE_H + 10) + _GAP
    share = max(spare(), two_lines if two_lines < whole.h * 0.4 else 0)
    rows_h = next((it for it in rows if it <= share), rows[-1])
    top, room = _cut(room, rows_h and rows_h - _GAP - _ROW_GAP)
    plaque, room = _cut(room, _plaque_h(lines) and _plaque_h(lines) - _GAP)
    boxes, more = _bays(wanted, room)
    if covered and not more:
        under, more = _bays(covered, curtain)
        boxes += under
    standing = tuple(top.rows(seats, _ROW_GAP)) if top else ()
    are_named = bool(standing) and standings.has_room_for_a_name(round(standing[0].h))
    return Column(whole, standing, are_named, plaque, tuple(boxes), more, curtain)


def _plaque_h(lines: int) -> float:
    return lines * standings.LINE_H + 8 + _GAP if lines else 0


def _cut(room: Box, h: float) -> tuple[Box | None, Box]:
    return room.cut_top(h, _GAP) if h else (None, room)


def _bays(wanted: list[tuple[float, float]], room: Box) -> tuple[list[Box], Box | None]:
    """Each begins as a line, and those with no room for that are left out. Then all grow."""
    more, line = None, bays.LINE_H
    if len(wanted) * (line + _GAP) - _GAP > room.h:
        more, room = room.cut_bottom(line, _GAP)
        wanted = wanted[: max(0, int((room.h + _GAP) // (line + _GAP)))]
    heights, spare = [float(line)] * len(wanted), room.h + _GAP - len(wanted) * (line + _GAP)
    for at, (enough, _) in enumerate(wanted):
        if (step := min(enough, bays.LEAST_H_OF_A_BAY) - line) <= spare:
            heights[at], spare = line + step, spare - step
    for goals in zip(*wanted, strict=True):
        short = {at: it - heights[at] for at, it in enumerate(goals) if heights[at] > line}
        for left, at in enumerate(sorted(short, key=short.__getitem__)):
            step = int(min(short[at], spare / (len(short) - left)))
            heights[at], spare = heights[at] + step, spare - step
    boxes = []
    for h in heights:
        box, room = room.cut_top(h, _GAP)
        boxes.append(box)
    return boxes, more


def column_items(moment: Moment, outfit: HostOutfit, column: Column) -> Iterator[Item]:
    yield from standings.seat_items(moment, outfit, column.seats, column.are_named)
    if column.table:
        yield standings.table_item(moment, outfit, column.table)
    lying = places_in_sight(outfit, moment.focus)
    for place, box in zip(lying, column.bays, strict=False):
        yield from bays.bay_items(moment, outfit, place, box)
    if column.more:
        tips = (places.place_tip(moment, it) for it in lying[len(column.bays) :])
        tip = Tip("More places", "\n".join(f"{it.title}: {it.text}" for it in tips))
        chip = chooser.chip(moment, MORE, chooser.Choice(None, "More…", tip=tip), column.more)
        yield replace(chip, browse=MORE)
