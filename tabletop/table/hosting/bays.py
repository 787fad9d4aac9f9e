"""One of the designer's places in the column: its name, and what lies there."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Text
from tabletop.core.table import MIN_TEXT, Item
from tabletop.core.wording import say
from tabletop.model.inventory import TRAY
from tabletop.table import places
from tabletop.table.context import Moment
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.hosting.standings import ground
from tabletop.table.packing import ASPECT, LEAST_H, Spot
from tabletop.table.things import tip_of

LINE_H = 32  # of a bay that shows only its name and its count
_HEAD_H, _PAD = 24, 6
LEAST_H_OF_A_BAY = _HEAD_H + LEAST_H + _PAD


def best_h(outfit: HostOutfit, place: int, w: float) -> float:
    """With room for a card that can be read, if one can lie face up there."""
    family = outfit.parts.places[place].family
    if outfit.survey.look(place) in ("dice", "pit", "supply"):
        return LEAST_H_OF_A_BAY + 8
    is_read = family.seen_by != "nobody" or outfit.cache(_is_played_from, outfit, family.name)
    return _HEAD_H + (w - 2 * _PAD) / ASPECT + _PAD if is_read else LEAST_H_OF_A_BAY + 20


def _is_played_from(outfit: HostOutfit, name: str) -> bool:
    is_deck = any(it.deck == name for it in outfit.inventory.kinds)
    return is_deck and any(step.do == "play" for step in outfit.script.steps())


def last_played(moment: Moment, outfit: HostOutfit, place: int) -> int | None:
    """A card of the designer's goes back under its deck, where everyone knows it to be."""
    state, parts = moment.state, moment.parts
    if not state.places[place] or parts.seers[place]:
        return None
    card, labels = state.places[place][0], state.pools[-1]
    is_known = card < parts.cards and labels.count(labels[card]) == 1
    return card if is_known and parts.kind(card).deck == parts.places[place].family.name else None


def bay_items(moment: Moment, outfit: HostOutfit, place: int, box: Box) -> Iterator[Item]:
    things, last = moment.state.places[place], last_played(moment, outfit, place)
    is_tray, is_line = moment.parts.places[place].family.name == TRAY, box.h < LEAST_H_OF_A_BAY
    name = say("{n:Die|Dice}", n=len(things)) if is_tray else places.label_of(moment, place, True)
    count = str(len(things)) if is_line or (last is not None) else ""
    if is_tray and is_line:
        count = ", ".join(outfit.face_of(moment.state, it) for it in sorted(things))
    tip, is_open = places.place_tip(moment, place), last is not None or moment.sees(place)
    picture = outfit.cache(_bay, outfit, box.w, box.h, name, count)
    browse = f"bay:{place}" if is_open and things else None
    yield Item(f"bay:{place}", box, picture, tip=tip, browse=browse)
    room = Box(box.x + _PAD, box.y + _HEAD_H, box.w - 2 * _PAD, box.h - _HEAD_H - _PAD)
    if is_line:
        return
    if last is None:
        yield from places.place_items(moment, place, Spot(room, None), "", outfit.palette.ink)
        return
    face = room.fit(ASPECT, 1)._replace(x=room.right - min(room.w, room.h * ASPECT))
    pile = Box(room.x, face.y, min(face.w, max(face.x - room.x - 8, face.w * 0.8)), face.h)
    for item in places.stack_items(moment, place, pile):
        if not item.key.startswith("count:"):
            yield replace(item, box=item.box.kept_inside(room))
    tip = tip_of(outfit, moment.state, last)
    tip = replace(tip, text=say("{text}\nIt was played last.", text=tip.text).strip())
    picture = moment.art.card(moment.parts.kind_of[last], face.w)
    yield Item(last_key(last), face, picture, tip=tip, shadow=True, origin=f"place:{place}")


def last_key(card: int) -> str:
    return f"played-last:{card}"


def _bay(outfit: HostOutfit, w: float, h: float, name: str, count: str) -> Picture:
    whole, ink = Box(0, 0, w, h), outfit.palette.ink
    head = whole.inset(8, 0)._replace(h=_HEAD_H if h >= LEAST_H_OF_A_BAY else h)
    number, words = head.cut_right(min(90, 10 * len(count)))
    return Picture.of(
        w,
        h,
        ground(outfit, whole),
        Text(name, words, 15, ink, "title", "left", min_size=MIN_TEXT),
        Text(count, number, 15, ink, "bold", "right", min_size=MIN_TEXT) if count else None,
    )
