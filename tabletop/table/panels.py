"""A seat's panel: who it is, how it stands, and its places in small."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Text
from tabletop.core.table import Item, Tip
from tabletop.core.wording import say
from tabletop.model import inventory as names
from tabletop.model.inventory import Family
from tabletop.table import figures
from tabletop.table.context import Moment, Outfit
from tabletop.table.figures import ROW_H, Figure, figures_of
from tabletop.table.gestures import SEAT
from tabletop.table.packing import LABEL_H, Spot, pack
from tabletop.table.places import MOST_LABELLED, label_of, place_items, want_of
from tabletop.table.reading import read
from tabletop.table.survey import families_in
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.seat_panel import name_ribbon, panel_ground
from tabletop.table.things import badge, picture_of

SHEET = "sheet"  # the peek that opens a seat's places, or the table's
_HEAD_H, _PAD, _WIDE, _NAME_W = 30, 8, 400, 200
_SMALL_H = 64
_MOST_PLACED = 4  # pieces whose spaces a panel lists


def own_families(outfit: Outfit) -> list[Family]:
    """Those that a panel shows as places. A supply is a count, and pits have their board."""
    survey = outfit.survey
    apart = (survey.pits, survey.store, outfit.inventory.families.get(names.SUPPLY))
    own = [it for it in survey.families if it.scope != "table" and it not in apart]
    return sorted(own, key=lambda it: it.name != names.HAND)


def own_places(outfit: Outfit, seat: int) -> list[int]:
    return [at for it in own_families(outfit) for at in outfit.parts.members(it.name, seat)]


def _is_told_elsewhere(outfit: Outfit) -> bool:
    """The score is, by a counter that it repeats or by a mancala's stores."""
    counter, store = outfit.survey.score_counter, outfit.survey.store
    return bool(counter or (store and store.name in families_in([outfit.script.score])))


def panel_h(outfit: Outfit, w: float, with_places: bool) -> float:
    """Enough for all that a panel of this width may come to show."""
    survey, families = outfit.survey, own_families(outfit)
    labels = [it.name for it in survey.counters("player", "team")]
    labels += ["score"] * (survey.can_read_score and not _is_told_elsewhere(outfit))
    labels += [
        it.term.many for it in outfit.inventory.kinds if it.form == "piece" and it.each_player
    ][:2]
    labels += [] if with_places else [say("in {place}", place=it.name) for it in families]
    places = sum(it.count for it in families) * with_places
    is_wide = bool(places) and w >= _WIDE
    rows = figures.flowed(
        [Figure(None, "000", it) for it in labels], (_NAME_W if is_wide else w) - 2 * _PAD
    )
    h = 2 * _PAD + _HEAD_H + len(rows) * ROW_H
    if is_wide:
        return max(h, 2 * _PAD + _SMALL_H + LABEL_H)
    return h + ceil(places / max(1, (w - 2 * _PAD) // 90)) * (_SMALL_H + LABEL_H + 8)


def seat_figures(moment: Moment, seat: int) -> list[Figure]:
    outfit, state, survey = moment.outfit, moment.state, moment.survey
    found = figures_of(outfit, state, seat, "player", "team")
    is_due = survey.can_read_score and (state.result or not survey.hides_score)
    phrase = outfit.script.score if is_due and not _is_told_elsewhere(outfit) else None
    if phrase and (score := read(outfit.rules, state, phrase, seat)) is not None:
        found.insert(
            0,
            Figure(
                moment.art.icon("score"),
                figures.number(score),
                "score",
                True,
            ),
        )
    for supply in moment.parts.members(names.SUPPLY, seat):
        waiting = state.places[supply]
        for kind, count in Counter(moment.parts.kind_of[it] for it in waiting).items():
            term = outfit.inventory.kinds[kind].term
            label = say("{pieces} left", pieces=term.one if count == 1 else term.many)
            found.append(Figure(moment.art.piece(kind, seat, 20), str(count), label))
    return found or _on_the_board(moment, seat)


def _on_the_board(moment: Moment, seat: int) -> list[Figure]:
    """Where nothing else says how a seat stands, its pieces do: their number, or on a track,
    where they are."""
    state, parts, kinds = moment.state, moment.parts, moment.outfit.inventory.kinds
    standing = (it for pile in state.places[: len(state.ground)] for it in pile)
    pieces = [it for it in standing if state.owners[it] == seat and parts.kind(it).form == "piece"]
    own = Counter(parts.kind_of[it] for it in pieces)
    if len(own) > 2:
        return []
    if parts.board and not parts.board.is_grid and len(pieces) <= _MOST_PLACED:
        spaces: dict[int, list[str]] = {}
        for piece in pieces:
            spaces.setdefault(parts.kind_of[piece], []).append(parts.board.name(state.where[piece]))
        return [
            Figure(
                moment.art.piece(kind, seat, 20),
                ", ".join(at),
                say("{n:space|spaces}", n=len(at)),
                True,
            )
            for kind, at in sorted(spaces.items())
        ]
    return [
        Figure(
            moment.art.piece(kind, seat, 20),
            str(count),
            kinds[kind].term.one if count == 1 else kinds[kind].term.many,
        )
        for kind, count in sorted(own.items())
    ]


def _count_of(moment: Moment, place: int) -> Figure:
    things, family = moment.state.places[place], moment.parts.places[place].family
    if things[-1] < moment.parts.cards:
        icon = moment.art.back(moment.parts.kind(things[-1]).deck)
    else:
        icon = picture_of(moment.outfit, moment.state, things[-1], 20)
    label = label_of(moment, place).lower()
    if family.name == names.HAND:
        label = say("{n:card|cards}", n=len(things))
    elif label and family.count <= MOST_LABELLED:
        label = say("in {place}", place=label)
    return Figure(icon, str(len(things)), label)


def _with_counts(moment: Moment, found: list[Figure], places: list[int]) -> list[Figure]:
    """The size of a hand comes early, since what comes last may have no room."""
    counts = [_count_of(moment, it) for it in places]
    hands = sum(moment.parts.places[it].family.name == names.HAND for it in places)
    return [*found[:1], *counts[:hands], *found[1:], *counts[hands:]]


def _standing(moment: Moment, seat: int) -> str:
    state = moment.state
    if (
        state.result
        and seat in state.result.winners
        and len(state.result.winners) < moment.parts.seats
    ):
        return "Won"
    if seat in state.out:
        return "Out"
    if any(by == seat for by, _ in state.sealed):
        return "Has chosen"
    if seat in state.skips:
        return say("Misses {turns:a turn|# turns}", turns=state.skips.count(seat))
    has_teams = 1 < moment.parts.sides < moment.parts.seats
    return say("Team {number}", number=moment.parts.side(seat) + 1) if has_teams else ""


def panel_items(
    moment: Moment, seat: int, box: Box, places: list[int], is_roomy: bool
) -> Iterator[Item]:
    """`places` are those that lie nowhere else. What has no room is counted, and opens large."""
    outfit, state = moment.outfit, moment.state
    places = [it for it in places if state.places[it] or moment.is_live(pick_of("place", it))]
    found, inner = (
        seat_figures(moment, seat),
        Box(0, 0, box.w, box.h).inset(_PAD, min(_PAD, box.h * 0.09)),
    )
    labels = {it: label_of(moment, it) for it in places}
    wants = [want_of(moment, it, labels[it], True) for it in places] if is_roomy else []
    whole, own, spots = inner, found, dict[int, Spot]()
    while True:  # each place that is only counted takes room from the others
        counted = [it for it in places[len(wants) :] if state.places[it]]
        found, inner = _with_counts(moment, own, counted), whole
        if not wants:
            spots = {}
            break
        if box.w >= _WIDE:
            inner, room = whole.cut_left(_NAME_W - _PAD, _PAD)
        else:
            inner, room = whole.cut_top(
                _HEAD_H + len(figures.flowed(found, whole.w)) * ROW_H + 2, 4
            )
        spots = pack(wants, room.moved(box.x, box.y), 96, _SMALL_H - 8)
        if len(spots) == len(wants):
            break
        wants = wants[: len(spots)]
    is_active = seat == moment.to_act and not state.result
    picture, is_whole = outfit.cache(
        _panel, outfit, seat, box.w, box.h, inner, is_active, tuple(found)
    )
    opens = not is_whole or any(
        moment.sees(it) or moment.known & {*state.places[it]} for it in counted
    )
    pick, standing = moment.pick(SEAT, seat), _standing(moment, seat)
    lines = filter(None, (standing, *(it.text for it in found)))
    yield Item(
        pick_of(SEAT, seat),
        box,
        picture,
        pick,
        Tip(outfit.players[seat].name, "\n".join(lines)) if opens else None,
        opacity=0.75 if seat in state.out else 1,
        peek=(SHEET, str(seat)) if opens and not moment.is_live(pick) else None,
    )
    for place, spot in spots.items():
        yield from place_items(moment, place, spot, labels[place], outfit.palette.ink)
    if standing:
        fill = "" if standing.startswith("Team") else outfit.palette.accent
        tag = badge(moment, f"standing:{seat}", standing, (0, 0), 21, fill)
        corner = tag.box._replace(x=box.x + inner.right - tag.box.w - 30, y=box.y - 9)
        yield Item(tag.key, corner.kept_inside(moment.stage.area), tag.picture)


def _panel(
    outfit: Outfit,
    seat: int,
    w: float,
    h: float,
    inner: Box,
    is_active: bool,
    found: tuple[Figure, ...],
) -> tuple[Picture, bool]:
    style, palette = outfit.art.seat(seat), outfit.palette
    head, rest = inner.cut_top(min(_HEAD_H if inner.h > 56 else 23, inner.h), 1)
    spare = rest.h - len(figures.flowed(found, rest.w, 36)) * 36
    portrait, rest = rest.cut_top(spare if spare > 60 else 0)
    shapes, is_whole = figures.laid(found, rest, palette.ink, 40)
    if portrait.h:
        shapes.append(style.emblem.placed(Box.around(portrait.centre, 96, min(96, spare - 16))))
    elif not found and inner.h > h * 0.7:
        head = Box.around(inner.centre, inner.w, min(inner.h, 36))
    ribbon = name_ribbon(head, style, outfit.players[seat], palette, is_active)
    ground = panel_ground(Box(0, 0, w, h), style, palette, is_active)
    more = None if is_whole else Text("…", Box(w - 28, h - 26, 20, 20), 18, palette.ink, "title")
    return Picture.of(w, h, ground, *ribbon, *shapes, more), is_whole
