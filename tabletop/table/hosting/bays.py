"""One of the designer's places in the column: its name, and what lies there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Text
from tabletop.core.table import MIN_TARGET, MIN_TEXT, Item
from tabletop.core.wording import say
from tabletop.model.inventory import TRAY
from tabletop.table import places
from tabletop.table.art.slips import slip_h
from tabletop.table.context import Moment
from tabletop.table.gestures import PLACE
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.hosting.standings import ground
from tabletop.table.packing import LEAST_H, Spot
from tabletop.table.survey import families_in
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.things import counts_of, thing_item, tip_of

LINE_H = 32  # of a bay that shows only its name and its count
_HEAD_H, _PAD, _DIE, _BACK_W = 28, 5, 42, 18
LEAST_H_OF_A_BAY = _HEAD_H + LEAST_H + _PAD
_MOST_TEXT_H, _MOST_SLIPS = 150, 3


def heights(outfit: HostOutfit, place: int, w: float) -> tuple[float, float]:
    """Enough to read one card that can lie face up there, and the most that is of use."""
    family, kinds = outfit.parts.places[place].family, outfit.inventory.kinds
    if family.name == TRAY:
        dice = len(outfit.parts.laid_out(0).places[place])
        return (_DIE + 2 * _PAD,) * 2 if dice <= 2 else (LEAST_H_OF_A_BAY, 2 * LEAST_H_OF_A_BAY)
    if outfit.survey.look(place) in ("dice", "pit", "supply"):
        return LEAST_H_OF_A_BAY, LEAST_H_OF_A_BAY + 16
    added = {outfit.parts.kind_of[it] for it in range(outfit.parts.cards) if not outfit.is_own[it]}
    if family.seen_by == "nobody":
        added = {it for it in added if kinds[it].deck == family.name}
        if not _is_played(outfit, family.name, added):
            return LINE_H, LINE_H
    texts = (outfit.texts.thing(it).worded() for it in added)
    one = min(_MOST_TEXT_H, max((slip_h(it, w - 2 * _PAD) for it in texts), default=80))
    most = 1 if family.seen_by == "nobody" else _MOST_SLIPS
    return max(LEAST_H_OF_A_BAY, _HEAD_H + one + _PAD), _HEAD_H + most * (max(one, LEAST_H) + _PAD)


def _is_played(outfit: HostOutfit, deck: str, kinds: set[int]) -> bool:
    script = outfit.script
    played = [it.parts["what"] for it in script.steps() if it.do == "play"]
    programs = (script.programs[it] for it in kinds if it in script.programs)
    can_be = bool(played) and any("play" in it.by_trigger for it in programs)
    return bool(kinds) and (can_be or deck in families_in(played))


def last_played(moment: Moment, place: int) -> int | None:
    """Of a face-down deck: the first copy of the card, since no view tells which it was."""
    parts, kinds = moment.parts, moment.outfit.inventory.kinds
    name = None if parts.seers[place] else parts.places[place].family.name
    played = (it for it in moment.state.turned_up if kinds[it].deck == name)
    return next(map(parts.kind_of.index, played), None)


def last_key(kind: int) -> str:
    return f"played-last:{kind}"


def bay_items(moment: Moment, outfit: HostOutfit, place: int, box: Box) -> Iterator[Item]:
    things, last = moment.state.places[place], last_played(moment, place)
    is_tray, is_line = moment.parts.places[place].family.name == TRAY, box.h < LEAST_H_OF_A_BAY
    is_pile = not moment.parts.seers[place]
    name = say("{n:Die|Dice}", n=len(things)) if is_tray else places.label_of(moment, place, True)
    if moment.parts.places[place].family.count > places.MOST_LABELLED:
        name = places.place_tip(moment, place).title
    count = str(len(things)) if (is_line or is_pile) and not is_tray else ""
    if is_tray and box.h < _DIE:
        count = ", ".join(outfit.face_of(moment.state, it) for it in sorted(things))
    back = moment.art.back(moment.parts.kind(things[-1]).deck) if is_pile and things else None
    key, is_open = pick_of(PLACE if is_line or is_pile else "bay", place), moment.sees(place)
    yield Item(
        key,
        box,
        outfit.cache(_bay, outfit, box.w, box.h, name, count, back),
        moment.pick(PLACE, place),
        places.place_tip(moment, place),
        browse=str(place) if (things and is_open) or last is not None else None,
    )
    room = Box(box.x + _PAD, box.y + _HEAD_H, box.w - 2 * _PAD, box.h - _HEAD_H - _PAD)
    if is_tray and _DIE <= box.h < LEAST_H_OF_A_BAY:
        slots = box.inset(_PAD).cut_right(len(things) * (_DIE + 4))[0].spread(len(things), _DIE, 4)
        yield from (thing_item(moment, *it) for it in zip(sorted(things), slots, strict=True))
    elif is_line:
        return
    elif is_pile:
        yield _last(moment, outfit, place, last, room)
    elif is_open and _are_slips(outfit, things, room):
        yield from _slips(moment, outfit, things, room)
    else:
        yield from places.place_items(moment, place, Spot(room, None), "", outfit.palette.ink)


def _last(moment: Moment, outfit: HostOutfit, place: int, card: int | None, room: Box) -> Item:
    if card is None:
        return Item(f"slot:{place}", room, moment.art.slot(room.w, room.h, "Nothing played yet"))
    kind, tip = moment.parts.kind_of[card], tip_of(outfit, moment.state, card)
    picture = moment.art.slip(kind, room.w, room.h)
    tip = replace(tip, text=say("{text}\nIt was played last.", text=tip.text).strip())
    return Item(last_key(kind), room, picture, tip=tip, origin=pick_of(PLACE, place))


def _are_slips(outfit: HostOutfit, things: Sequence[int], room: Box) -> bool:
    are_added_cards = all(it < outfit.parts.cards and not outfit.is_own[it] for it in things)
    return are_added_cards and 0 < len(things) * (MIN_TARGET + 2) <= room.h + 2


def _slips(moment: Moment, outfit: HostOutfit, cards: Sequence[int], room: Box) -> Iterator[Item]:
    """One under another, the top one first, and each as tall as its text if all can be."""
    kinds = [moment.parts.kind_of[it] for it in reversed(cards)]
    wanted = [max(MIN_TARGET, slip_h(outfit.texts.thing(it).worded(), room.w)) for it in kinds]
    spare = room.h - 2 * (len(cards) - 1)
    for card, kind, h in zip(reversed(cards), kinds, wanted, strict=True):
        box, room = room.cut_top(h if sum(wanted) <= spare else spare / len(cards), 2)
        item = thing_item(moment, card, box)
        picture = moment.art.slip(kind, box.w, box.h, counts_of(outfit, moment.state, card))
        yield replace(item, box=box, picture=picture, shadow=False, snaps=False)


def _bay(
    outfit: HostOutfit, w: float, h: float, name: str, count: str, back: Picture | None
) -> Picture:
    whole, ink = Box(0, 0, w, h), outfit.palette.ink
    head = whole.inset(8, 0)._replace(h=_HEAD_H + 2 if h >= LEAST_H_OF_A_BAY else h)
    icon, head = head.cut_right(_BACK_W if back else 0, 4 if back else 0)
    number, words = head.cut_right(min(90, 10 * len(count)))
    return Picture.of(
        w,
        h,
        ground(outfit, whole),
        back.placed(icon.inset(0, 3)) if back else None,
        Text(name, words, 15, ink, "title", "left", min_size=MIN_TEXT),
        Text(count, number, 15, ink, "bold", "right", min_size=MIN_TEXT) if count else None,
    )
