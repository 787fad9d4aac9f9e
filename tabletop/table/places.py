"""A place on the cloth: a pile, a row of cards, a heap of pieces, or some dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import ceil

from tabletop.core.colour import INK, Colour, faded
from tabletop.core.geometry import Box, Point
from tabletop.core.ids import Card
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import MIN_TARGET, MIN_TEXT, TOGGLE, Item, Tip
from tabletop.core.wording import capitalised, counted, say, whose
from tabletop.model import inventory as names
from tabletop.model.inventory import NONE
from tabletop.table.art.framed_cards import is_cut
from tabletop.table.art.furniture import heap
from tabletop.table.context import Moment, Outfit
from tabletop.table.figures import Figure, figure_of
from tabletop.table.gestures import PLACE, THING
from tabletop.table.packing import ASPECT, LEAST_H, LEAST_STEP, Spot, Want, text_w
from tabletop.table.survey import Look
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import widened
from tabletop.table.things import back_item, badge, grouped, scenery, thing_item, tip_of

_MOST_BACKS = 10
_MOST_IN_A_BAY = 6  # with more, like ones lie as one
_READABLE_W = 84  # of a card with text
_MOST_HEAPED, _MOST_NEAT = 48, 9
MOST_LABELLED = 8  # of a family's places


def look_now(moment: Moment, place: int) -> Look:
    """A place may come to hold what its look was not made for."""
    look, things = moment.survey.look(place), moment.state.places[place]
    forms = {moment.parts.kind(thing).form for thing in things} if moment.sees(place) else {"card"}
    if forms == {"die"}:
        return "dice"
    if "card" in forms:
        return "row" if look in ("pit", "dice", "supply") else look
    return "supply" if forms and look in ("stack", "row", "trick") else look


def is_in_sight(moment: Moment, place: int) -> bool:
    """A built-in place stays out of sight while it is empty, unless something can go there."""
    family = moment.parts.places[place].family
    if family.entry or moment.is_live(pick_of(PLACE, place)):
        return True
    if family.name == names.BOX and not moment.survey.shows_box:
        return False
    return bool(moment.state.places[place]) or family.name in moment.survey.destinations


def label_of(moment: Moment, place: int, with_owner: bool = False) -> str:
    family, owner, order = moment.parts.places[place]
    figures = [it.text for it in place_figures(moment, place)]
    if family.count > MOST_LABELLED or (family.name == names.TRAY and not family.entry):
        return ", ".join(figures)
    name = f"{family.term.one} {order + 1}" if family.count > 1 else family.name
    if with_owner and owner != NONE and family.scope == "player":
        name = say(
            "{whose} {place}", whose=whose(moment.outfit.players[owner].name[:12]), place=name
        )
    return ", ".join((capitalised(name), *figures))


def place_figures(moment: Moment, place: int) -> list[Figure]:
    of = "space" if place < len(moment.state.ground) else "place"
    counters = [it for it in moment.survey.counters("place") if it.entry.of == of]
    found = (figure_of(moment.outfit, moment.state, it, place) for it in counters)
    return [it for it in found if it and it.value != "0"]


def place_tip(moment: Moment, place: int) -> Tip:
    things, parts = moment.state.places[place], moment.parts
    tally = Counter("card" if it < parts.cards else parts.kind(it).term for it in things)
    amounts = [
        say("{n:# card|# cards}", n=n) if isinstance(term, str) else counted(n, term.one, term.many)
        for term, n in tally.items()
    ]
    lines = [say("{amounts}.", amounts=amounts) if amounts else "It is empty."]
    lines += [it.text for it in place_figures(moment, place)]
    return Tip(capitalised(moment.outfit.story.place(place).worded()), "\n".join(lines))


def want_of(moment: Moment, place: int, label: str, is_small: bool = False) -> Want:
    """How much room it needs. A small one is in a seat's panel."""
    things, look = moment.state.places[place], look_now(moment, place)
    label_w = min(150, text_w(label)) if label else 0
    if look == "dice":
        return Want(place, 0.92 * min(max(len(things), 1), 6), label_w)
    if look in ("pit", "supply"):
        return Want(place, max(1, min(4, len(grouped(moment, things))) * 0.7), label_w)
    if look == "stack":
        return Want(place, ASPECT, label_w)
    if not moment.sees(place):
        backs = min(len(things), _MOST_BACKS)
        return Want(
            place, ASPECT + 0.2 * max(backs - 1, 0), label_w, ASPECT + 0.08 * max(backs - 1, 0)
        )
    count = max(len(things), 1)
    step = 0.5 if is_small else ASPECT + 0.05
    return Want(place, ASPECT + step * (count - 1), label_w, ASPECT + 0.26 * (count - 1), count)


def place_items(moment: Moment, place: int, spot: Spot, label: str, ink: Colour) -> Iterator[Item]:
    box, look = spot.box, look_now(moment, place)
    if look == "dice":
        yield from _dice(moment, place, box)
    elif look in ("pit", "supply"):
        yield from pit_items(moment, place, box, moment.art.slot(box.w, box.h))
    elif look == "stack":
        yield from stack_items(moment, place, box)
    else:
        yield from row_items(moment, place, box)
    if spot.label:
        yield label_item(moment, f"label:{place}", label, spot.label, ink)


def bay_items(moment: Moment, place: int, spot: Spot, ink: Colour) -> Iterator[Item]:
    """A place whose box never grows. A card lies at its top, and dice and pieces below that."""
    things, box, label = moment.state.places[place], spot.box, label_of(moment, place)
    cards = [it for it in things if it < moment.parts.cards]
    if len(cards) != 1 or not moment.sees(place):
        yield from place_items(moment, place, spot, label, ink)
        return
    yield ground_item(moment, place, box, moment.art.slot(box.w, box.h))
    top, foot = box.inset(5).cut_top(box.h * 0.58, 4)
    yield thing_item(moment, cards[0], top.fit(ASPECT, 1))
    if others := [it for it in things if it not in cards]:
        groups = (
            [[it] for it in others] if len(others) <= _MOST_IN_A_BAY else grouped(moment, others)
        )
        yield from group_items(moment, place, groups, foot.inset(2), 44)
    if spot.label:
        yield label_item(moment, f"label:{place}", label, spot.label, ink)


def label_item(moment: Moment, key: str, text: str, box: Box, ink: Colour) -> Item:
    return Item(key, box, moment.outfit.cache(_label, text, box.w, box.h, ink))


def _label(text: str, w: float, h: float, ink: Colour) -> Picture:
    return Picture.of(w, h, Text(text, Box(0, 1, w, h - 1), MIN_TEXT, ink, "bold"))


def ground_item(moment: Moment, place: int, box: Box, picture: Picture | None = None) -> Item:
    """What stands for the place itself. With no picture it lights up round what lies there."""
    has_cards = any(it < moment.parts.cards for it in moment.state.places[place])
    pick = moment.pick(PLACE, place)
    if picture is None:
        box = widened(box.inset(-5) if moment.is_live(pick) else box).kept_inside(moment.stage.area)
    return Item(
        pick_of(PLACE, place),
        box,
        picture,
        pick,
        place_tip(moment, place),
        glow="move" if moment.stage.picks else "pick",
        browse=str(place) if has_cards and moment.sees(place) else None,
    )


def _empty(moment: Moment, place: int, box: Box) -> Item:
    box = box.fit(ASPECT, 1)
    return ground_item(moment, place, box, moment.art.slot(box.w, box.h))


def stack_items(moment: Moment, place: int, room: Box) -> Iterator[Item]:
    things, box = moment.state.places[place], room.fit(ASPECT, 1)
    if not things:
        yield _empty(moment, place, box)
        return
    ground = ground_item(moment, place, box)
    # The top card is lit in the pile's stead, and shows that it is picked.
    own_pick = ground.pick if moment.is_live(ground.pick or "") else moment.handle(ground.key)
    yield replace(ground, glow="none")
    shown = min(len(things), 3)
    for depth in reversed(range(shown)):
        position, slot = len(things) - 1 - depth, box.moved(depth * box.h / 60, depth * box.h / 60)
        if not moment.sees(place):
            back = back_item(moment, place, position, slot)
            yield back if depth else replace(back, pick=own_pick, glow=ground.glow)
        elif depth:
            yield scenery(moment, things[position], slot)
        else:
            top = thing_item(moment, things[position], slot)
            if own_pick and not moment.is_live(top.pick or ""):
                top = replace(top, pick=own_pick, glow=ground.glow)
            yield replace(top, browse=ground.browse if len(things) > 1 else None)
    if len(things) > 1:
        h = 26 if box.h > 90 else 21
        yield badge(
            moment, f"count:{place}", str(len(things)), (box.right - h / 3, box.bottom - h / 2), h
        )


def row_items(moment: Moment, place: int, room: Box, order: Sequence[int] = ()) -> Iterator[Item]:
    """Too many for one row lie in two, and too many for two in a pile. A hand has an `order`."""
    things = order or moment.state.places[place]
    if not things:
        yield _empty(moment, place, room)
        return
    if not moment.sees(place):
        yield from _backs(moment, place, room)
        return
    slots = (
        _apart(moment, things, room) or _slots(room, len(things), 1) or _slots(room, len(things), 2)
    )
    if not slots:
        yield from stack_items(moment, place, room)
        return
    left, right = min(it.x for it in slots), max(it.right for it in slots)
    ground = ground_item(moment, place, Box(left, room.y, right - left, room.h))
    is_hard_to_read = slots[0].w < 80 or slots[0].w * len(slots) > room.w
    browse = ground.browse if is_hard_to_read else None
    yield replace(ground, browse=None if order else browse)
    items = [thing_item(moment, thing, slot) for thing, slot in zip(things, slots, strict=True)]
    is_picked_from = any(it.pick in moment.stage.offered for it in items)
    for thing, item in zip(things, items, strict=True):
        if item.pick in moment.stage.picks:
            item = replace(item, box=item.box.moved(0, -min(10, room.h * 0.07)))
        elif is_picked_from and item.pick not in moment.stage.offered and item.picture:
            item = replace(item, picture=moment.outfit.cache(_shaded, item.picture))
        is_held = bool(order) and thing < moment.parts.cards
        yield replace(item, held=Card(thing)) if is_held else replace(item, browse=browse)


def _shaded(card: Picture) -> Picture:
    """For a card that cannot be picked, among some that can."""
    shade = Rect(Box(0, 0, card.w, card.h), faded(INK, 0.22), radius=card.w / 14)
    return Picture.of(card.w, card.h, *card.shapes, shade)


def _apart(moment: Moment, things: Sequence[int], room: Box) -> list[Box]:
    """Cards with text shrink rather than cover each other, as long as they can still be read."""
    h = int(((room.w + 2) / len(things) - 2) / ASPECT)
    if not (h * ASPECT >= _READABLE_W and h < room.h):
        return []
    outfit, kinds = moment.outfit, {moment.parts.kind_of[it] for it in things}
    if not any(outfit.cache(_has_text, outfit, it) for it in kinds):
        return []
    if any(is_cut(moment.art.card(it, h * ASPECT)) for it in kinds):
        return []
    return Box.around(room.centre, room.w, h).spread(len(things), h * ASPECT, 2)


def _has_text(outfit: Outfit, kind: int) -> bool:
    return bool(outfit.texts.thing(kind).worded())


def _slots(room: Box, count: int, rows: int) -> list[Box]:
    each, h = ceil(count / rows), int(min((room.h - 4 * (rows - 1)) / rows, room.w / ASPECT))
    if h < LEAST_H - 1 or h * ASPECT + (each - 1) * LEAST_STEP > room.w + 1:
        return []
    lines = Box.around(room.centre, room.w, rows * (h + 4) - 4).rows(rows, 4)
    gap = max(4, h * 0.05)
    return [
        slot
        for at, line in enumerate(lines)
        for slot in line.spread(min(each, count - at * each), h * ASPECT, gap)
    ]


def _backs(moment: Moment, place: int, room: Box) -> Iterator[Item]:
    things = moment.state.places[place]
    is_a_hand = moment.parts.seers[place] != 0  # a pile that nobody sees gives no reminder
    known = [at for at, it in enumerate(things) if is_a_hand and it in moment.known]
    others = [at for at in range(len(things)) if at not in known]
    positions = [*others, *known][-_MOST_BACKS:]
    w = min(room.h * ASPECT, room.w)
    slots = room.spread(len(positions), w, -w * (0.3 if known else 0.6))
    yield ground_item(moment, place, Box(slots[0].x, room.y, slots[-1].right - slots[0].x, room.h))
    for position, slot in zip(positions, slots, strict=True):
        yield back_item(moment, place, position, slot, is_a_hand)
    if len(things) > 1:
        h = 26 if room.h > 90 else 21
        corner = slots[-1].right - h / 3, room.bottom - h / 2
        yield badge(moment, f"count:{place}", str(len(things)), corner, h)


def cells(room: Box, count: int, most: float = 1e9) -> list[Box]:
    """Equal squares, as large as fit, in centred rows."""
    rows = max(
        range(1, count + 1), key=lambda it: min(room.w / ceil(count / it), room.h / it, most)
    )
    each = ceil(count / rows)
    side = min(room.w / each, room.h / rows, most)
    lines = Box.around(room.centre, room.w, side * rows).rows(rows)
    return [
        cell
        for at, line in enumerate(lines)
        for cell in line.spread(min(each, count - at * each), side)
    ]


def _dice(moment: Moment, place: int, room: Box) -> Iterator[Item]:
    dice = sorted(moment.state.places[place])
    if not dice:
        yield ground_item(moment, place, room, moment.art.slot(room.w, room.h))
        return
    if min(it.w for it in cells(room, len(dice))) < LEAST_STEP:
        yield from pit_items(moment, place, room, moment.art.slot(room.w, room.h))
        return
    yield ground_item(moment, place, room)
    for die, cell in zip(dice, cells(room, len(dice)), strict=True):
        item = thing_item(moment, die, cell.scaled(0.9))
        yield replace(item, pick=moment.handle(item.key) or item.pick)


def pit_items(
    moment: Moment, place: int, box: Box, picture: Picture, count_at: Point | None = None
) -> Iterator[Item]:
    """Like pieces lie in a heap. Unlike ones lie side by side, each sort with its number."""
    things = moment.state.places[place]
    yield ground_item(moment, place, box, picture)
    groups, inner = grouped(moment, things), box.inset(min(box.w, box.h) * 0.12)
    if len(groups) > 1:
        yield from group_items(moment, place, groups, inner, min(box.w, box.h) * 0.7)
    elif things:
        is_seed = moment.art.is_seed(moment.parts.kind_of[things[0]])
        size = min(box.w, box.h) * (0.23 if is_seed else 0.62 if len(things) == 1 else 0.42)
        shown = things[-_MOST_HEAPED if is_seed else -7 :]
        is_neat = not is_seed and len(things) <= _MOST_NEAT and inner.h > 70
        shown = things if is_neat else shown
        slots = (
            cells(inner, len(shown), inner.h * 0.7) if is_neat else heap(inner, len(shown), size)
        )
        *under, (top, slot) = zip(shown, slots, strict=True)
        yield from (scenery(moment, thing, at) for thing, at in under)
        if moment.is_live(moment.pick_among(things)):
            yield thing_item(moment, top, widened(slot), things)
        else:
            yield scenery(moment, top, slot)
    if count_at:
        yield badge(moment, f"count:{place}", str(len(things)), count_at, 30)
    elif len(groups) == 1 and len(things) > 1:
        yield badge(moment, f"count:{place}", str(len(things)), (box.right - 12, box.bottom - 12))


def group_items(
    moment: Moment, place: int, groups: list[list[int]], room: Box, most: float
) -> Iterator[Item]:
    """Those too close together to be told apart by a pointer are left to the chooser."""
    groups = groups[-16:]
    slots = cells(room, len(groups), most)
    is_crowded = len(groups) > 1 and slots[0].w < MIN_TARGET * 0.65
    picks = [(it, [pick_of(THING, copy) for copy in it]) for it in groups]
    live = [
        it
        for it, its in picks
        if any(moment.is_live(pick) or moment.is_live(TOGGLE + pick) for pick in its)
    ]
    # What can be picked stands out in front. One such is within reach in any crowd.
    for copies, slot in sorted(zip(groups, slots, strict=True), key=lambda it: it[0] in live):
        slot = slot.scaled(1.14) if len(groups) > 1 else slot
        if live == [copies] and len(groups) > 1:
            side = max(slot.w, min(room.w, room.h) * 0.75)
            yield thing_item(
                moment, copies[-1], Box.around(slot.centre, side, side).kept_inside(room), copies
            )
        elif is_crowded:
            yield replace(
                scenery(moment, copies[-1], slot),
                tip=tip_of(moment.outfit, moment.state, copies[-1]),
            )
        else:
            yield thing_item(moment, copies[-1], slot, copies)
    for copies, slot in zip(groups, slots, strict=True):
        if len(copies) > 1:
            corner = slot.right - slot.w * 0.16, slot.bottom - slot.h * 0.16
            yield badge(moment, f"count:{place}:{copies[0]}", str(len(copies)), corner, 19)


def trick_slots(room: Box, seats: Sequence[Point]) -> tuple[Box, list[Box]]:
    """The whole ring, and a box for each seat's card: as large as they can be and lie apart."""
    (x, y), is_few = room.centre, len(seats) <= 4
    if not is_few:  # round a rectangle, which has more room than an oval
        seats = [(dx / (far := max(abs(dx), abs(dy))), dy / far) for dx, dy in seats]
    h = int(min(190, room.h * 0.56, room.w * 0.42))
    while True:
        w = h * ASPECT
        across = min((room.w - w) / 2, h * (0.9 if is_few else 1.7))
        down = min((room.h - h) / 2, h * (0.56 if is_few else 1.1))
        boxes = [Box.around((x + across * dx, y + down * dy), w, h) for dx, dy in seats]
        pairs = combinations(boxes, 2)
        if h <= LEAST_H or all(abs(a.x - b.x) > w + 2 or abs(a.y - b.y) > h + 2 for a, b in pairs):
            return Box.around(room.centre, 2 * across + w, 2 * down + h), boxes
        h -= 1


def trick_items(moment: Moment, place: int, room: Box, seats: Sequence[Point]) -> Iterator[Item]:
    """Each card lies toward whoever played it. `seats` has the way to each, from the middle."""
    things, owners = moment.state.places[place], moment.state.owners
    if not moment.sees(place) or len({owners[it] for it in things} - {NONE}) < len(things):
        yield from row_items(moment, place, Box.around(room.centre, room.w, min(room.h, 150)))
        return
    ring, boxes = moment.outfit.cache(trick_slots, room, tuple(seats))
    yield ground_item(moment, place, ring)
    for seat, box in enumerate(boxes):
        slot = box.scaled(0.8)
        yield Item(f"slot:{place}:{seat}", slot, moment.art.slot(slot.w, slot.h))
    for thing in things:
        box = boxes[owners[thing]]
        yield thing_item(moment, thing, box)
        corner = box.centre[0] + box.w * 0.46, box.y + 8
        emblem = moment.art.seat(owners[thing]).emblem
        yield Item(
            f"by:{place}:{owners[thing]}", Box.around(corner, 28, 28).kept_inside(room), emblem
        )
