"""How each seat stands with what the designer has added, and how the table does."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tabletop.core.colour import mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Shape, Text
from tabletop.core.table import MIN_TEXT, Item, Tip
from tabletop.core.wording import say
from tabletop.model import inventory as names
from tabletop.model.inventory import NONE, Sort
from tabletop.table import figures
from tabletop.table.context import Moment
from tabletop.table.figures import Figure, figures_of
from tabletop.table.hosting.outfit import HostOutfit
from tabletop.table.places import place_figures
from tabletop.table.survey import families_in
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.things import thing_figures

STANDING = "standing"  # and the seat: the key of its row
TABLE = "standing:table"
LINE_H, _NAME_H, _PAD, _EMBLEM = 23, 22, 3, 24
_MOST_LINES, _GAP = 4, 0.15
_MORE = Figure(None, "…", "")
_FEW_SEATS = 6  # whose rows have room for their names


def _supplies(outfit: HostOutfit, owned: bool) -> list[int]:
    """The kinds of added piece that can wait in a supply."""
    if not outfit.cache(_uses_a_supply, outfit, names.SUPPLY if owned else names.COMMON_SUPPLY):
        return []
    kinds = dict.fromkeys(outfit.parts.kind_of[it] for it in outfit.pieces)
    return [it for it in kinds if outfit.inventory.kinds[it].entry.owned == owned]


def _uses_a_supply(outfit: HostOutfit, name: str) -> bool:
    """After the set-up."""
    script = outfit.script
    setting_up = {it for top in script.setup for step in top.steps() for it in step.phrases()}
    return name in families_in([it for it in script.phrases() if it not in setting_up])


def _waiting(moment: Moment, outfit: HostOutfit, owner: int) -> Iterator[Figure]:
    parts, state = moment.parts, moment.state
    supply = parts.members(*((names.COMMON_SUPPLY,) if owner == NONE else (names.SUPPLY, owner)))
    waiting = (parts.kind_of[it] for at in supply for it in state.places[at])
    of_use = _supplies(outfit, owner != NONE)
    for kind, count in Counter(it for it in waiting if it in of_use).items():
        term = outfit.inventory.kinds[kind].term
        label = say("{pieces} left", pieces=term.one if count == 1 else term.many)
        yield Figure(moment.art.piece(kind, owner, 20), str(count), label)


def _out_of_sight(moment: Moment, outfit: HostOutfit, owner: int) -> Iterator[Figure]:
    """Counters and marks on the game's own places, and on cards there that it does not draw."""
    if not _has_any_out_of_sight(outfit):
        return
    parts, state, drawn = moment.parts, moment.state, outfit.own.thing_keys(moment.view)
    for place in (it for it in outfit.own_places if parts.place_owners[it] == owner):
        holders = [(parts.places[place].family.name, place_figures(moment, place))]
        for card in state.places[place] if parts.sees(None, place) else ():
            if card not in drawn:
                holders.append((parts.kind(card).name, thing_figures(outfit, state, card)))
        for name, found in holders:
            for it in (it for it in found if it.value != "0"):
                yield it._replace(label=say("{label} ({name})", label=it.label, name=name))


def _has_any_out_of_sight(outfit: HostOutfit) -> bool:
    return any(it.entry.of in ("card", "place") for it in outfit.survey.counters("thing", "place"))


def seat_figures(moment: Moment, outfit: HostOutfit, seat: int) -> list[Figure]:
    state, found = moment.state, figures_of(outfit, moment.state, seat, "player", "team")
    for family in (it for it in outfit.families if it.scope != "table"):
        things = [it for at in moment.parts.members(family.name, seat) for it in state.places[at]]
        if things:
            kind = moment.parts.kind_of[things[-1]]
            is_card = things[-1] < moment.parts.cards
            icon = (
                moment.art.back(outfit.inventory.kinds[kind].deck)
                if is_card
                else moment.art.icon(outfit.inventory.kinds[kind].name)
            )
            found.append(Figure(icon, str(len(things)), say("in {place}", place=family.name)))
    found += (*_out_of_sight(moment, outfit, seat), *_waiting(moment, outfit, seat))
    if seat in state.out:
        found.insert(0, Figure(moment.art.icon("skull"), "", "out"))
    elif seat in state.skips and "skip_turn" in outfit.script.verbs:
        label = say("misses {turns:a turn|# turns}", turns=state.skips.count(seat))
        found.append(Figure(moment.art.icon("hourglass"), "", label))
    return found


def table_figures(moment: Moment, outfit: HostOutfit) -> list[Figure]:
    found = [*figures_of(outfit, moment.state, 0, "table"), *_waiting(moment, outfit, NONE)]
    found += _out_of_sight(moment, outfit, NONE)
    if _counts_rounds(outfit):
        found.insert(0, Figure(None, str(moment.state.round), "round", True))
    if moment.state.direction < 0:
        found.append(Figure(None, "Reversed", "order", True))
    return found


def _counts_rounds(outfit: HostOutfit) -> bool:
    return outfit.cache(_reads_the_round, outfit)


def _reads_the_round(outfit: HostOutfit) -> bool:
    return any(part.op == "round" for it in outfit.script.phrases() for part in it.parts())


def seat_samples(outfit: HostOutfit) -> list[Figure]:
    """As wide as all that a seat's row may come to show."""
    icon, verbs = outfit.art.icon("score"), outfit.script.verbs
    counters = outfit.survey.counters("player", "team")
    found = [Figure(icon, "" if it.is_mark else "00", it.name) for it in counters]
    found += [Figure(icon, "0", f"in {it.name}") for it in outfit.families if it.scope != "table"]
    found += [Figure(icon, "0", "pieces left") for _ in _supplies(outfit, True)]
    found += [Figure(icon, "0", "on a card")] * _has_any_out_of_sight(outfit)
    return found + [Figure(icon, "", "misses a turn")] * bool(verbs & {"skip_turn", "knock_out"})


def table_lines(outfit: HostOutfit, w: float) -> int:
    icon = outfit.art.icon("score")
    found = [Figure(None, "00", "round")] * _counts_rounds(outfit)
    for it in outfit.survey.counters("table"):
        is_word = it.scale or it.sort is not Sort.NUMBER
        found.append(Figure(icon, "" if it.is_mark else "0" * (7 if is_word else 2), it.name))
    found += [Figure(icon, "0", "pieces left") for _ in _supplies(outfit, False)]
    found += [Figure(None, "Reversed", "order")] * ("reverse" in outfit.script.verbs)
    found += [Figure(icon, "0", "on a card")] * _has_any_out_of_sight(outfit)
    return min(_MOST_LINES, len(_flowed(found, w - 16)))


def row_heights(outfit: HostOutfit, w: float) -> list[float]:
    """Those that suit a seat's row, from the best to the least. None if it has nothing to show."""
    if not (samples := seat_samples(outfit)):
        return []
    room = w - 2 * _PAD - _EMBLEM - 6
    in_words = len(_flowed(samples, room))
    in_signs = len(_flowed(map(_as_a_sign, samples), room))
    lines = sorted({min(in_words, _MOST_LINES), *range(1, min(in_signs, _MOST_LINES) + 1)})[::-1]
    heights = [it * LINE_H + 2 * _PAD for it in lines]
    named = [heights[0] + _NAME_H] * (outfit.parts.seats <= _FEW_SEATS)
    return [*named, *heights, LINE_H + 1]


def has_room_for_a_name(h: float) -> bool:
    return h > _NAME_H + LINE_H and (h - _NAME_H - 2 * _PAD) % LINE_H == 0


def _as_a_sign(figure: Figure) -> Figure:
    return figure._replace(label="", label_first=False) if figure.icon else figure


def seat_items(
    moment: Moment, outfit: HostOutfit, boxes: Sequence[Box], are_named: bool
) -> Iterator[Item]:
    """All rows are worded alike, as fully as the fullest can be."""
    if not boxes:
        return
    rows = [seat_figures(moment, outfit, it) for it in range(len(boxes))]
    room = _rooms(boxes[0].w, boxes[0].h, are_named)[-1]
    for seat, (box, found, shown) in enumerate(zip(boxes, rows, _worded(rows, room), strict=True)):
        is_active = seat == moment.to_act and not moment.state.result
        picture = outfit.cache(_row, outfit, seat, box.w, box.h, shown, are_named, is_active)
        tip = Tip(outfit.players[seat].name, _listed(found) or "Has nothing to count.")
        key = pick_of(STANDING, seat)
        yield Item(
            key, box, picture, tip=tip, browse=key if open_things(moment, outfit, seat) else None
        )


def _worded(rows: Sequence[Sequence[Figure]], room: Box) -> list[tuple[Figure, ...]]:
    """Where words have no room, the last figures are told by their signs alone."""
    for worded in range(max(map(len, rows)), -1, -1):
        tried = [(*it[:worded], *map(_as_a_sign, it[worded:])) for it in rows]
        if all(_fits(it, room) for it in tried):
            break
    return tried


def _rooms(w: float, h: float, is_named: bool) -> tuple[Box, Box, Box]:
    """For a row's emblem, its name and its figures."""
    inner = Box(0, 0, w, h).inset(_PAD + 1, min(_PAD, (h - LINE_H) / 2))
    emblem, room = inner.cut_left(_EMBLEM, 4)
    return emblem._replace(h=min(emblem.h, _EMBLEM + 2)), *room.cut_top(_NAME_H * is_named)


def open_things(moment: Moment, outfit: HostOutfit, seat: int) -> list[int]:
    """In the seat's added places, those that are in sight."""
    places = (at for it in outfit.families for at in moment.parts.members(it.name, seat))
    return [it for at in places if moment.sees(at) for it in moment.state.places[at]]


def _listed(found: Iterable[Figure]) -> str:
    return "\n".join(it.text for it in found)


def _row(
    outfit: HostOutfit,
    seat: int,
    w: float,
    h: float,
    found: tuple[Figure, ...],
    is_named: bool,
    is_active: bool,
) -> Picture:
    style, palette, whole = outfit.art.seat(seat), outfit.palette, Box(0, 0, w, h)
    fill = mix(palette.panel, style.colour, 0.13) if is_active else palette.panel
    edge = style.colour if is_active else mix(palette.panel, style.colour, 0.35)
    emblem, name, room = _rooms(w, h, is_named)
    shapes: list[Shape] = [
        Rect(whole.inset(1), fill, edge, 2 if is_active else 1, min(10, h / 2.5)),
        style.emblem.placed(emblem),
    ]
    if is_named:
        words = outfit.players[seat].name
        shapes.append(Text(words, name, 16, palette.ink, "title", "left", min_size=MIN_TEXT))
    return Picture.of(w, h, *shapes, *_laid(outfit, found, room))


def table_item(moment: Moment, outfit: HostOutfit, box: Box) -> Item:
    found = tuple(table_figures(moment, outfit))
    tip = Tip("The table", _listed(found) or "Nothing is counted or marked.")
    return Item(TABLE, box, outfit.cache(_plaque, outfit, box.w, box.h, found), tip=tip)


def _plaque(outfit: HostOutfit, w: float, h: float, found: tuple[Figure, ...]) -> Picture:
    whole = Box(0, 0, w, h)
    room, found = whole.inset(8, 4), found or (Figure(None, "", "Nothing marked yet"),)
    return Picture.of(w, h, ground(outfit, whole), *_laid(outfit, _worded([found], room)[0], room))


def ground(outfit: HostOutfit, box: Box) -> Rect:
    palette = outfit.palette
    return Rect(box.inset(1), palette.panel, mix(palette.panel, palette.ink, 0.18), 1, 10)


def _flowed(found: Iterable[Figure], w: float) -> list[list[Figure]]:
    return figures.flowed(list(found), w, LINE_H, _GAP)


def _fits(found: Sequence[Figure], room: Box) -> bool:
    is_narrow = all(figures.figure_w(it, LINE_H) <= room.w for it in found)
    return is_narrow and len(_flowed(found, room.w)) <= max(1, (room.h + 1) // LINE_H)


def _laid(outfit: HostOutfit, found: Sequence[Figure], room: Box) -> Iterator[Shape]:
    """The tip has what is left out."""
    shown = list(found)
    if not _fits(shown, room):
        while shown[1:] and not _fits([*shown, _MORE], room):
            shown.pop()
        shown += [_MORE] * _fits([*shown, _MORE], room)
    for row in _flowed(shown, room.w):
        line, room = room.cut_top(LINE_H)
        for figure in row:
            box, line = line.cut_left(min(line.w, figures.figure_w(figure, LINE_H)), _GAP * LINE_H)
            yield from figures.drawn(figure, box, outfit.palette.ink)
