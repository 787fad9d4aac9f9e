"""Each seat's mat: who it is, its pile and its combos. A click opens it large."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.colour import WHITE, faded
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Path, Rect, Text
from tabletop.core.table import MIN_TEXT, Item, Stage, Tip
from tabletop.core.wording import say
from tabletop.games.puzzle_species.art.scenery import meadow
from tabletop.games.puzzle_species.content import CUTENESS
from tabletop.games.puzzle_species.rules.state import PuzzleState
from tabletop.games.puzzle_species.table import picks
from tabletop.games.puzzle_species.table.close_up import ShownCloseUp, new_combo
from tabletop.games.puzzle_species.table.drawing import Drawing, button
from tabletop.games.puzzle_species.table.packing import GAP
from tabletop.games.puzzle_species.table.piles import pile_items
from tabletop.games.puzzle_species.table.tiles import Tiles
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.tablekit.plates import plate

OPENED = "seat"  # the peek that names the seat shown large
HEADER_H = 42
WIDE_FROM = 600
NEW_W = 84

Area = Sequence[tuple[Seat, Box]]  # mats whose cards share one scale


class _Parts(NamedTuple):
    header: Box
    pile: Box
    yard: Box


class _Standing(NamedTuple):
    """All that a seat's header shows."""

    acting: bool
    held: int
    order: int
    pile: int
    penalty: int
    bonus: int
    can_be_picked: bool


class Mats:
    def __init__(self, drawing: Drawing) -> None:
        self.style = drawing.style
        self._drawing, self._rules, self._tiles = drawing, drawing.rules, Tiles(drawing)

    def items(
        self, view: View[PuzzleState], stage: Stage, area: Area, near: Seat, enlarged: ShownCloseUp
    ) -> list[Item]:
        public, drawing, items = view.public, self._drawing, []
        is_large = bool(stage.peeks.get(OPENED))
        parts = {seat: _parts(box, is_large, self._rules.giants) for seat, box in area}
        extras = []
        if near in parts and not self._rules.giants and public.orders[near] == 1:
            place, yard = parts[near].yard.cut_right(NEW_W, 6)
            parts[near] = parts[near]._replace(yard=yard)
            extras.append(
                new_combo(self.style, Box.around(place.centre, place.w, min(place.h, 130)))
            )
        form = self._tiles.shared_form([(public.combos[it], parts[it].yard) for it in parts])
        longest = max(map(len, public.piles))
        for seat, box in area:
            header, pile, yard = parts[seat]
            acting = seat == public.seat and not public.result
            ground = drawing.cache(
                meadow, self.style, box.w, box.h, drawing.styles[seat].colour, acting
            )
            pick = picks.MAT if seat == near else None
            items += [Item(f"mat:{seat}", box, ground, pick, glow="none")]
            items += [self._header(view, seat, header, is_large)]
            pairs = tuple(self._rules.scoring.pairs(public, seat))
            items += drawing.cache(pile_items, drawing, seat, pairs, pile, longest)
            items += self._tiles.items(public, seat, yard, form, stage, *enlarged[1:])
        return items + extras

    def opened(
        self, view: View[PuzzleState], stage: Stage, box: Box, near: Seat, enlarged: ShownCloseUp
    ) -> list[Item]:
        opened = Seat(int(stage.peeks[OPENED]))
        tabs, box = box.cut_top(HEADER_H, 6)
        close, tabs = tabs.cut_right(130, GAP)
        others = self._rules.order.others[opened]
        places = tabs.columns(max(len(others), 3), 4)
        return [
            *self.items(view, stage, [(opened, box)], near, enlarged),
            *(self._header(view, it, tab, False) for it, tab in zip(others, places, strict=False)),
            button(self.style, "close", close, "Whole table", peek=(OPENED, "")),
        ]

    def _header(self, view: View[PuzzleState], seat: Seat, box: Box, is_large: bool) -> Item:
        public, scoring = view.public, self._rules.scoring
        question = self._rules.runner.question(public)
        standing = _Standing(
            seat == public.seat and not public.result,
            view.hand_sizes[seat],
            public.orders[seat],
            scoring.pile_score(public, seat),
            scoring.penalty(public, seat),
            public.bonus(seat),
            question is not None and question.what == "seat" and seat in question.options,
        )
        return self._drawing.cache(self._plate, seat, standing, box, is_large)

    def _plate(self, seat: Seat, standing: _Standing, box: Box, is_large: bool) -> Item:
        drawing, look, acting = self._drawing, self._drawing.styles[seat], standing.acting
        ink, face = WHITE if acting else self.style.ink, box.local
        emblem, rest = face.inset(5, 1).cut_left(32, 4)
        has_lens = not is_large and box.w > 200
        lens, rest = rest.cut_right(18 if has_lens else 0, 1)
        points, words = rest.cut_right(36, 1)
        name, status = words.cut_top(words.h / 2 + 1)
        if acting:
            name = name.cut_left(13)[1]
        key = pick_of("seat", seat)
        return plate(
            key,
            box,
            Rect(face, look.colour if acting else faded(self.style.tile, 0.9), radius=13),
            look.emblem.placed(emblem),
            Path(f"M{words.x + 1} 7l7 4.5l-7 4.5Z", WHITE, WHITE, 2) if acting else None,
            Text(drawing.name(seat), name, 17, ink, "title", "left", min_size=MIN_TEXT),
            Text(self._status(seat, standing), status, MIN_TEXT, ink, "bold", "left"),
            *drawing.stat(
                CUTENESS, standing.pile - standing.penalty + standing.bonus, points.fit(1, 1)
            ),
            self.style.lens(lens) if has_lens else None,
            pick=key if standing.can_be_picked else None,
            glow="attack",
            peek=(OPENED, "" if is_large else str(seat)),
            tip=self._tip(seat, standing, is_large),
        )

    def _status(self, seat: Seat, standing: _Standing) -> str:
        bot, order = self._drawing.players[seat].bot, standing.order
        if order:
            template = "{held:# card|# cards} · must play {order}"
        else:
            template = (
                "{held:# card|# cards} · {bot} bot" if bot else "{held:# card|# cards} in hand"
            )
        return say(template, held=standing.held, order=order, bot=bot)

    def _tip(self, seat: Seat, standing: _Standing, is_large: bool) -> Tip:
        order, penalty = standing.order, standing.penalty
        score = (
            "If the game ended now: {pile} from the pile, less {penalty} for unfinished {@combos}."
            if penalty
            else "If the game ended now: {pile} from the pile."
        )
        lines = [
            say(score, pile=standing.pile, penalty=penalty),
            say("And {n:+} from effects.", n=standing.bonus) if standing.bonus else "",
            say("Ordered to play exactly {n:# card|# cards}, or draw.", n=order) if order else "",
            "Click to see the whole table." if is_large else "Click to see these cards large.",
        ]
        return Tip(self._drawing.name(seat), "\n".join(filter(None, lines)))


def _parts(box: Box, is_large: bool, is_lane: bool) -> _Parts:
    inner = box.inset(7, 7 if box.h > 130 else 3.5)
    if box.w < WIDE_FROM:
        header, yard = inner.cut_top(HEADER_H, 3)
        return _Parts(header, *yard.cut_top(42 + max(box.h - 260, 0) / 5, 4))
    side_w = box.w * 0.3 if is_large else 250 if is_lane else max(268, box.w * 0.26)
    side, yard = inner.cut_left(side_w, 6)
    return _Parts(*side.cut_top(min(HEADER_H, side.h - 43), 2), yard)
