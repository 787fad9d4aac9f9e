"""One moment of a game, laid out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tabletop.core.colour import Colour, faded
from tabletop.core.geometry import Box
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.table import Item, Layout, Palette, Tip
from tabletop.core.wording import say
from tabletop.model import inventory as names
from tabletop.table import chooser, figures, panels, places
from tabletop.table.asking import Asking, strip_h
from tabletop.table.boards import board_items, mancala_items
from tabletop.table.context import Moment, Outfit
from tabletop.table.figures import Figure
from tabletop.table.gestures import PLACE
from tabletop.table.packing import ASPECT, LABEL_H, Spot, pack
from tabletop.table.plan import GAP, Needs, Plan, Room, plan_for, ways_to_seats
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.things import ticks

STATUS = "status"
_TABLE = "table"
_TRAY_HEAD = 36
_LEAST_BAY_W = 90


def near_seat(outfit: Outfit) -> int:
    return next((at for at, it in enumerate(outfit.players) if it.is_a_persons_seat), 0)


def _counts_rounds(outfit: Outfit) -> bool:
    parts = (part for phrase in outfit.script.phrases() for part in phrase.parts())
    return bool(outfit.script.phases[0].name) or any(part.op == "round" for part in parts)


def _status_h(outfit: Outfit, w: float) -> float:
    script, counters = outfit.script, outfit.survey.counters("table")
    labels = [it.name for it in counters] + ["direction"] * ("reverse" in script.verbs)
    labels += ["round " + max((it.name for it in script.phases), key=len)] * _counts_rounds(outfit)
    rows = len(figures.flowed([Figure(None, "00000", it) for it in labels], w - 24))
    is_the_game = counters and outfit.survey.is_all_dice
    return min(rows, 3) * 30 + (46 if is_the_game else 6) if rows else 0


def plan_of(outfit: Outfit, area: Box) -> Plan:
    survey, parts = outfit.survey, outfit.parts
    start = parts.laid_out(0).places
    lying = (
        it
        for it in survey.families
        if (
            it.name not in (names.SUPPLY, names.COMMON_SUPPLY)
            and (it.name != names.BOX or survey.shows_box)
        )
        or it.name in survey.picked_from
        or (it.scope == "table" and any(start[at] for at in parts.members(it.name)))
    )
    cards = set(parts.kind_of[: parts.cards])
    needs = Needs(
        parts.seats,
        near_seat(outfit),
        outfit.art.plan if parts.board else None,
        bool(parts.board and parts.board.shape == "loop"),
        bool(survey.private),
        max((len(outfit.texts.thing(it).worded()) for it in cards), default=0),
        sum(
            it.count * (4 if survey.looks[it.name] == "row" else 1)
            for it in lying
            if it not in survey.private
        ),
        bool(survey.pits),
        partial(_status_h, outfit),
        partial(strip_h, outfit),
        partial(panels.panel_h, outfit),
    )
    return plan_for(needs, area)


class Spread:
    def __init__(self, moment: Moment) -> None:
        self._moment, self._outfit, self._state = moment, moment.outfit, moment.state
        self._plan = moment.outfit.cache(plan_of, moment.outfit, moment.stage.area)
        self._parts, self._survey = moment.parts, moment.survey
        self._ink = moment.art.colours.cloth_ink

    def layout(self) -> Layout:
        moment, plan, asking = self._moment, self._plan, Asking(self._moment)
        items = [*self._middle(), *self._status(), *asking.strip_items(plan.strip)]
        items += self._tray(plan.tray) if plan.tray else ()
        keys = {item.key for item in items}
        for seat, box in enumerate(plan.panels):
            own = panels.own_places(self._outfit, seat)
            own = [it for it in own if pick_of(PLACE, it) not in keys]
            new = list(panels.panel_items(moment, seat, box, own, plan.is_round))
            keys.update(item.key for item in new)
            items += new
        items += self._anchors(keys)
        buttons, area = asking.buttons(), moment.stage.area.inset(GAP)
        wide = area._replace(h=plan.tray.y - GAP - area.y) if plan.tray else area
        room = Room(plan.middle, plan.chooser, plan.log, plan.is_round)
        items = asking.with_chooser(items, buttons, room, wide)
        items = self._with_sheet(items + ticks(moment, items), area)
        curtain = plan.tray or Box.around(plan.middle.centre, max(420, plan.middle.w * 0.7), 150)
        log, above = plan.log, plan.commons
        if above.x == log.x and above.w == log.w and not self._common_places():
            log = Box(log.x, above.y, log.w, log.bottom - above.y)  # until something lies there
        frames = [it.box for it in items if it.key in ("chooser", "sheet")]
        has_hand = plan.tray and len(moment.view.hand) > 1
        has_hand = has_hand and not any(chooser.overlap(it, curtain) for it in frames)
        sort = Box(curtain.right - 112, curtain.y + 3, 104, 32) if has_hand else None
        is_curtained = plan.tray or self._outfit.rules.secret_hands
        return Layout(
            items,
            asking.prompt(),
            log,
            buttons,
            curtain if is_curtained else None,
            sort,
            asks=bool(self._state.question),
            seat=Seat(moment.to_act),
            wide_bar=asking.needs_a_wide_bar(),
            covers_log=any(chooser.overlap(it, log) for it in frames),
        )

    def _common_places(self) -> list[int]:
        """The table's own, and then the open ones of the seat in focus."""
        survey, members, focus = self._survey, self._parts.members, self._moment.focus
        shared = [at for it in survey.families if it.scope == "table" for at in members(it.name)]
        own = [it for it in panels.own_families(self._outfit) if it not in survey.private]
        supply = members(names.SUPPLY, focus) if names.SUPPLY in survey.picked_from else ()
        found = [*shared, *(at for it in own for at in members(it.name, focus)), *supply]
        found.sort(key=lambda it: not (self._parts.board and survey.look(it) == "dice"))
        return [it for it in found if places.is_in_sight(self._moment, it)]

    def _middle(self) -> Iterator[Item]:
        moment, plan, lying = self._moment, self._plan, self._common_places()
        room, near = plan.commons, near_seat(self._outfit)
        if plan.mat and not self._survey.pits:
            colours = moment.art.colours
            yield Item(
                "mat",
                plan.mat,
                self._outfit.cache(_mat, plan.mat.w, plan.mat.h, colours.cloth_ink, colours.line),
            )
        trick = next((it for it in lying if self._survey.look(it) == "trick"), None)
        if self._parts.board:
            yield from board_items(moment, plan.middle)
            if plan.middle.contains(room.centre):  # a patch of cloth, so that labels can be read
                patch = room.inset(-6)
                yield Item(
                    "patch",
                    patch,
                    self._outfit.cache(_tray, patch.w, patch.h, moment.art.colours.cloth),
                )
        elif self._survey.pits:
            room, board = room.cut_bottom(90 * bool(lying))
            yield from mancala_items(moment, board, near)
        elif trick is not None:
            lying.remove(trick)
            left, middle = room.cut_left(room.w * 0.24)
            right, middle = middle.cut_right(room.w * 0.24)
            yield from places.trick_items(
                moment, trick, middle, ways_to_seats(self._parts.seats, near)
            )
            shared = [it for it in lying if self._parts.places[it].family.scope == "table"]
            yield from self._packed(shared, left, 110, _TABLE)
            yield from self._packed([it for it in lying if it not in shared], right, 110, "")
            return
        field = [it for it in lying if self._parts.places[it].family.count > places.MOST_LABELLED]
        if field and len(field) < len(lying) and room.w > 400:
            side, room = room.cut_right(room.w * 0.2, GAP)
            yield from self._packed([it for it in lying if it not in field], side, 130, "")
            lying = field
        if not (field or self._parts.board) and (fixed := self._fixed(lying, room)):
            band, room = room.cut_top(min(max(room.h * 0.58, 160), 300), GAP)
            for place, cell in zip(fixed, band.columns(len(fixed), GAP), strict=True):
                label, box = cell.cut_bottom(LABEL_H)
                yield from places.bay_items(moment, place, Spot(box, label), self._ink)
            lying = [it for it in lying if it not in fixed]
        own = [it for it in lying if self._parts.places[it].family.scope != "table"]
        if own and self._has_a_market(lying) and 250 < room.h < 400:
            foot, room = room.cut_bottom(max(room.h * 0.34, room.h - 210), 2)
            yield from self._packed(own, foot, 160, "")
            lying = [it for it in lying if it not in own]
        yield from self._packed(lying, room, 190 if plan.is_round else 160, _TABLE)

    def _fixed(self, lying: list[int], room: Box) -> list[int]:
        """Numbered places for dice or pieces get a row of their own, so that they never move."""
        for family in self._survey.families:
            is_for_bits = self._survey.looks[family.name] in ("dice", "pit")
            has_room = room.h >= 240 and room.w >= family.count * _LEAST_BAY_W
            if family.scope == "table" and family.count > 1 and is_for_bits and has_room:
                return [it for it in lying if self._parts.places[it].family is family]
        return []

    def _has_a_market(self, lying: list[int]) -> bool:
        """A row of the table's that is picked from must be read, so it gets most of the room."""
        families = {self._parts.places[it].family for it in lying}
        picked = {it for it in families if it.name in self._survey.picked_from}
        return bool(picked) and all(
            it.scope == "table" and self._survey.looks[it.name] == "row" for it in picked
        )

    def _packed(self, lying: list[int], room: Box, most_h: float, sheet: str) -> Iterator[Item]:
        """If some have no room, a button opens the `sheet`."""
        moment = self._moment
        labels = {it: places.label_of(moment, it, True) for it in lying}
        wants = [places.want_of(moment, it, labels[it]) for it in lying]
        most_h *= max(1, moment.stage.area.h / 760)
        spots = pack(
            wants,
            room,
            most_h,
            min(150, room.h - 24) if room.h < 240 else min(120, room.h / 2 - 24),
        )
        if len(spots) < len(lying) and sheet:
            button, room = room.cut_bottom(34, 2)
            spots, box = pack(wants, room, most_h), Box.around(button.centre, 130, 34)
            yield chooser.chip(
                moment,
                "sheet:open",
                chooser.Choice(None, "All places…"),
                box,
                (panels.SHEET, sheet),
            )
        for place, spot in spots.items():
            yield from places.place_items(moment, place, spot, labels[place], self._ink)

    def _status(self) -> Iterator[Item]:
        outfit, state, box = self._outfit, self._state, self._plan.status
        found = figures.figures_of(outfit, state, 0, "table")
        if outfit.cache(_counts_rounds, outfit):
            phase = outfit.script.phases[min(state.phase, len(outfit.script.phases) - 1)]
            found.insert(
                0,
                Figure(None, phase.name, say("Round {n}", n=state.round), True)
                if phase.name
                else Figure(None, str(state.round), "round", True),
            )
        if state.direction < 0:
            found.append(Figure(None, "Reversed", "order", True))
        if box.h and found:
            picture = outfit.cache(_status, tuple(found), box.w, box.h, outfit.palette)
            tip = Tip("The table", "\n".join(it.text for it in found)) if len(found) > 3 else None
            yield Item(STATUS, box, picture, tip=tip)

    def _tray(self, box: Box) -> Iterator[Item]:
        moment, state = self._moment, self._state
        own = [
            at for it in self._survey.private for at in self._parts.members(it.name, moment.focus)
        ]
        hands = self._parts.members(names.HAND, moment.focus)
        shown = [it for it in own if state.places[it] or moment.is_live(pick_of(PLACE, it))]
        shown = sorted(shown or own[-1:], key=lambda it: it in hands)[-5:]
        yield Item("tray", box, self._outfit.cache(_tray, box.w, box.h, self._outfit.palette.panel))
        head, room = box.inset(12, 0).cut_top(_TRAY_HEAD, 2)
        room = room._replace(h=room.h - 10)
        card_w, x = room.h * ASPECT, room.x
        extras = [max(0, len(state.places[it]) - 1) for it in shown]
        least = min(card_w + 16, room.w / len(shown))
        spare = min(room.w - least * len(shown), sum(extras) * card_w * 1.08)
        x += (room.w - spare - least * len(shown)) / 2
        for place, extra in zip(shown, extras, strict=True):
            w = least + spare * (extra / sum(extras) if sum(extras) else 1 / len(shown))
            spot, x = Box(x, room.y, w, room.h).inset(8 * (len(shown) > 1), 0), x + w
            is_hand = (
                hands == (place,)
                and moment.sees(place)
                and len(moment.view.hand) == len(state.places[place])
            )
            if places.look_now(moment, place) == "stack":
                yield from places.stack_items(moment, place, spot)
            else:
                yield from places.row_items(
                    moment, place, spot, moment.view.hand if is_hand else ()
                )
            left = spot.x if len(shown) > 1 else head.x
            right = (
                head.right - 104 if place == shown[-1] else min(spot.right + 12, head.right - 104)
            )
            label = Box(left, head.y + 2, right - left, head.h)
            if label.w > 30:
                text = places.label_of(moment, place, place == shown[-1])
                yield Item(
                    f"label:{place}",
                    label,
                    self._outfit.cache(_heading, text, label.w, label.h, self._outfit.palette.ink),
                )

    def _anchors(self, keys: set[str]) -> Iterator[Item]:
        """For things to glide to and from, where their place is not drawn."""
        plan, spaces = self._plan, len(self._state.ground)
        for place, (family, owner, _) in enumerate(self._parts.places[spaces:], spaces):
            if (key := pick_of(PLACE, place)) not in keys and family.count <= 12:
                home = plan.panels[owner] if owner >= 0 else plan.commons
                yield Item(
                    key, Box.around(home.centre, 40, 56).kept_inside(self._moment.stage.area)
                )

    def _with_sheet(self, items: list[Item], area: Box) -> list[Item]:
        """A seat's places and figures in full, or the table's places."""
        moment, whose = self._moment, self._moment.stage.peeks.get(panels.SHEET)
        if not whose:
            return items
        if whose == _TABLE:
            title, lying, found, frame = "The table", self._common_places(), [], area
        else:
            title, found = (
                self._outfit.players[int(whose)].name,
                panels.seat_figures(moment, int(whose)),
            )
            lying = [
                it
                for it in panels.own_places(self._outfit, int(whose))
                if places.is_in_sight(moment, it)
            ]
            frame = Box.around(area.centre, 900, 520 if lying else 240)
        top, room = frame.inset(20).cut_top(30)[1].cut_top((70 if lying else 170) * bool(found))
        palette, labels = self._outfit.palette, {it: places.label_of(moment, it) for it in lying}
        inside = (
            [Item("figures", top, self._outfit.cache(_status, tuple(found), top.w, top.h, palette))]
            if found
            else []
        )
        for place, spot in pack(
            [places.want_of(moment, *it) for it in labels.items()], room, 190, 130
        ).items():
            inside += places.place_items(moment, place, spot, labels[place], palette.ink)
        close = chooser.chip(
            moment,
            "sheet:close",
            chooser.Choice(None, "Close"),
            chooser.corner_of(frame),
            (panels.SHEET, ""),
        )
        inside = [replace(it, key=f"sheet:{it.key}", origin=None, exit=None) for it in inside]
        return [
            *chooser.covered(items, frame),
            chooser.frame_item(moment, "sheet", frame, title),
            *inside,
            close,
        ]


def _mat(w: float, h: float, ink: Colour, shade: Colour) -> Picture:
    whole, radius = Box(0, 0, w, h), min(60, h / 3)
    stitches = Rect(whole.inset(7), None, faded(ink, 0.12), 1.5, radius - 6)
    return Picture.of(
        w, h, Rect(whole.inset(1), faded(shade, 0.14), faded(ink, 0.22), 2, radius), stitches
    )


def _tray(w: float, h: float, fill: Colour) -> Picture:
    return Picture.of(w, h, Rect(Box(0, 0, w, h), fill, radius=14))


def _heading(text: str, w: float, h: float, ink: Colour) -> Picture:
    return Picture.of(w, h, Text(text, Box(0, 0, w, h), 17, ink, "title", "left", min_size=14))


def _status(found: tuple[Figure, ...], w: float, h: float, palette: Palette) -> Picture:
    size = 56 if h > 70 and len(found) <= 3 else 28
    rows = figures.flowed(found, w - 32, size)
    wide = min(w, max(figures.row_w(row, size) for row in rows) + 32)
    plaque = Box.around((w / 2, h / 2), wide, min(h, len(rows) * size + 8))
    shapes = figures.laid(found, plaque.inset(14, 2), palette.ink, size)[0]
    return Picture.of(w, h, Rect(plaque, palette.panel, radius=min(plaque.h / 2, 22)), *shapes)
