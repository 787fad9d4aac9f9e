"""What lies on a host's own table: the designer's pieces, counters and marks, and the picks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist

from tabletop.core.geometry import Box
from tabletop.core.ids import all_seats
from tabletop.core.table import MIN_TARGET, Item, Tip
from tabletop.core.wording import capitalised
from tabletop.table import places, things
from tabletop.table.context import Moment
from tabletop.table.gestures import PLACE, SEAT, THING
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import widened

SPOT = "spot"  # and a space: the key of what stands for it
FIGURE = "figure"  # the same, for the sign of its counter or its mark
_SIGN = 19
_APART = 20  # the middles of two things that a pointer can tell apart


class Overlay:
    def __init__(
        self, moment: Moment, outfit: HostOutfit, items: Sequence[Item], spaces: Mapping[int, Box]
    ) -> None:
        self._moment, self._outfit, self._state = moment, outfit, moment.state
        self._items, self._spaces = items, spaces
        self._things = {key: it for it, key in outfit.own.thing_keys(moment.view).items()}
        self._things |= {it.key: it.held for it in items if it.held is not None}
        self._seats = {outfit.own.seat_key(it): it for it in all_seats(moment.parts.seats)}
        self._lit: list[Box] = []

    def items(self) -> list[Item]:
        """The additions go just above the game's own pieces, and so under its signs."""
        cards, own = self._moment.parts.cards, [self._own(it) for it in self._items]
        standing = [at for at, it in enumerate(own) if self._things.get(it[0].key, -1) >= cards]
        first, last = (standing[0], standing[-1] + 1) if standing else (len(own), len(own))
        return [
            *(it for some in own[:first] for it in some),
            *self._spots(),
            *(it for some in own[first:last] for it in some),
            *self._pieces(),
            *self._figures(),
            *(it for some in own[last:] for it in some),
        ]

    def _own(self, item: Item) -> list[Item]:
        moment, thing = self._moment, self._things.get(item.key)
        if self._state.question:
            item = replace(item, pick=None, draggable=False, goes_to=None)
        if thing is None:
            is_a_panel = self._state.question and item.key in self._seats
            if is_a_panel and min(item.box[2:]) >= MIN_TARGET:
                item = replace(item, pick=moment.pick(SEAT, self._seats[item.key]), glow="pick")
            return [item]
        found = [self._with_a_pick(item, thing) if self._state.question else item]
        figures = things.thing_figures(self._outfit, self._state, thing)
        if figures:
            tip = found[0].tip and things.with_figures(found[0].tip, figures)
            box = item.box.fit(1, 1)
            worn = moment.art.worn(things.counts_of(self._outfit, self._state, thing), box.w)
            found = [replace(found[0], tip=tip), Item(f"worn:{thing}", box, worn)]
        if self._state.question and not found[0].pick:
            found += self._handle(item, thing)
        return found

    def _is_apart(self, box: Box) -> bool:
        return all(dist(box.centre, it.centre) >= _APART for it in self._lit)

    def _with_a_pick(self, item: Item, thing: int) -> Item:
        if min(item.box[2:]) < MIN_TARGET or not self._is_apart(item.box):
            return item
        pick = self._moment.pick(THING, thing)
        self._lit += [item.box] * self._moment.is_live(pick)
        return replace(item, pick=pick, glow="pick")

    def _handle(self, item: Item, thing: int) -> list[Item]:
        """For a thing that is too small to be picked itself. In a crowd the chooser has it."""
        if not self._is_apart(item.box):
            return []
        box, pick = widened(item.box), self._moment.pick(THING, thing)
        if not self._moment.is_live(pick):
            return []
        self._lit.append(box)
        return [Item(f"handle:{thing}", box, None, pick, item.tip, snaps=True)]

    def _spots(self) -> Iterator[Item]:
        moment, kinds = self._moment, self._outfit.inventory.space_kinds
        is_about_places = _is_about_places(moment)
        for space, box in self._spaces.items() if moment.stage.offered else ():
            pick = moment.pick(PLACE, space)
            is_solid = kinds[self._state.ground[space]].solid
            if moment.is_live(pick) or (is_about_places and not is_solid):
                box = widened(box).kept_inside(moment.stage.area)
                yield Item(pick_of(SPOT, space), box, None, pick, glow="move", snaps=True)

    def _pieces(self) -> Iterator[Item]:
        moment, is_own = self._moment, self._outfit.is_own
        for space in sorted({self._state.where[it] for it in self._outfit.pieces}):
            if box := self._spaces.get(space):
                there = self._state.places[space]
                added = [it for it in there if not is_own[it]]
                room = room_on(box, len(added) < len(there))
                groups = things.grouped(moment, added)
                yield from places.group_items(moment, space, groups, room, room.w)

    def _figures(self) -> Iterator[Item]:
        moment = self._moment
        for space, box in self._spaces.items() if moment.survey.counters("place") else ():
            if found := places.place_figures(moment, space):
                name = capitalised(self._outfit.story.place(space).worded())
                shown, tip = found[0], things.with_figures(Tip(name), found)
                sign = Box(box.x + 1, box.y + 1, _SIGN, _SIGN)
                yield Item(pick_of(FIGURE, space), sign, shown.icon, tip=tip)
                if shown.value[-1:].isdigit():
                    at = sign.right + 5, sign.centre[1]
                    yield replace(
                        things.badge(moment, f"value:{space}", shown.value, at, 19), tip=tip
                    )


def _is_about_places(moment: Moment) -> bool:
    """If so, a click on a space that is not on offer is refused with its reason."""
    return any(it.removeprefix("+").startswith(f"{PLACE}:") for it in moment.stage.offered)


def room_on(space: Box, is_shared: bool) -> Box:
    """For the designer's pieces. Beside one of the game's own, they keep to a corner."""
    side = min(space.w, space.h, 84) * (0.58 if is_shared else 0.9)
    if is_shared:
        return Box(space.x, space.bottom - side, side, side)
    return Box.around(space.centre, side, side)
