"""Where everything lies. With Giants the mats are lanes, one under another, beside a close-up."""

from dataclasses import replace
from typing import NamedTuple

from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.table import Button, Layout, Stage
from tabletop.games.puzzle_species.rules import shared_steps
from tabletop.games.puzzle_species.rules.state import PuzzleState
from tabletop.games.puzzle_species.table import keeping, picks
from tabletop.games.puzzle_species.table.close_up import CloseUp, ShownCloseUp
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.games.puzzle_species.table.hand import hand_items, stock_items
from tabletop.games.puzzle_species.table.mats import OPENED, Area, Mats
from tabletop.games.puzzle_species.table.packing import GAP
from tabletop.games.puzzle_species.table.prompts import prompt
from tabletop.table.tablekit.choice import CHOICE_BUTTONS


class Zones(NamedTuple):
    mats: Box
    close_up: Box | None
    stock: Box
    hand: Box
    log: Box


def zones(area: Box, giants: bool) -> Zones:
    band, mats = area.inset(8, 6).cut_bottom((168 if giants else 184) + (area.h - 664) * 0.2, 6)
    stock, band = band.cut_left(132, 6)
    log, hand = band.cut_right(max(220, 236 + (area.w - 1280) * 0.2), 6)
    if not giants:
        return Zones(mats, None, stock, hand, log)
    close_up, mats = mats.cut_right(mats.w * 0.32, 6)
    return Zones(mats, close_up, stock, hand, log)


class Layouts:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self._rules = drawing, drawing.rules
        self._mats, self._close_up = Mats(drawing), CloseUp(drawing)

    def layout(self, view: View[PuzzleState], stage: Stage) -> Layout:
        view = self._without_broken_combos(view)
        drawing, public = self._drawing, view.public
        places, near = zones(stage.area, self._rules.giants), self._near(view, stage)
        enlarged = ShownCloseUp([], [], {})
        if places.close_up:
            enlarged = self._close_up.lay_out(public, stage, places.close_up, near)
        if stage.peeks.get(OPENED):
            items = self._mats.opened(view, stage, places.mats, near, enlarged)
        else:
            areas = self._areas(places.mats, near)
            items = [
                it for area in areas for it in self._mats.items(view, stage, area, near, enlarged)
            ]
        if target := picks.chosen_target(public, stage.picks):
            items = keeping.over(drawing, items, public, target, stage, places.mats)
        sort, piles = places.stock.inset(0, 8).cut_bottom(34)
        items += enlarged.items
        items += stock_items(drawing, public, places.stock, piles)
        items += hand_items(drawing, view, stage, places.hand, near)
        words, asks = prompt(drawing, view, stage), bool(public.stack or public.discards_due)
        return Layout(
            items, words, places.log, _buttons(public), places.hand, sort.inset(6, 0), asks
        )

    def _without_broken_combos(self, view: View[PuzzleState]) -> View[PuzzleState]:
        """In the middle of a move, a step may have taken a card from one."""
        found = [] if self._rules.is_plain else shared_steps.broken(self._rules, view.public)
        if not found:
            return view
        public = view.public.copy()
        for seat, combo in found:
            shared_steps.take_off(public, seat, combo)
        return replace(view, public=public)

    def _areas(self, box: Box, near: Seat) -> list[Area]:
        rivals = self._rules.order.others[near]
        if self._rules.giants:
            return [list(zip((*rivals, near), box.rows(len(rivals) + 1, 3), strict=True))]
        own, far = box.cut_bottom(box.h * (0.41 if len(rivals) > 2 else 0.49), GAP)
        return [[(near, own)], list(zip(rivals, far.columns(len(rivals), GAP), strict=True))]

    def _near(self, view: View[PuzzleState], stage: Stage) -> Seat:
        """Whose mat lies by the hand: the viewer's, or that of the next person to look."""
        players = self._drawing.players
        if stage.replay:  # the mats stay where they are when a bot stands in
            owned = (Seat(seat) for seat, it in enumerate(players) if it.is_a_persons_seat)
            return next(owned, Seat(0))
        if view.seat is not None:
            return view.seat
        start = self._rules.to_act(view.public)
        coming = (start, *self._rules.order.others[start])
        return next((seat for seat in coming if not players[seat].bot), Seat(0))


def _buttons(public: PuzzleState) -> tuple[Button, ...]:
    if public.stack:
        return CHOICE_BUTTONS
    stop = Button("End turn" if public.played else "Pass", picks.DONE)
    return Button("Draw two", picks.DECK), Button("No attack", picks.NO_ATTACK), stop
