"""The table while a designer moves its pieces about. A move is then a piece and a place."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    AnyTable,
    Cue,
    Item,
    Layout,
    Picks,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Table,
)
from tabletop.play.tryout import Tryout
from tabletop.table.tablekit.picks import pick_of

Shift = tuple[str, int]

_PROMPT = "Drag a piece to any lit place. Then press Done."


class PiecesTable(Table[Any, Shift]):
    def __init__(self, table: AnyTable, tryout: Tryout) -> None:
        self._table, self._tryout = table, tryout
        self.palette, self.hand_sorts = table.palette, table.hand_sorts

    def shifts(self, view: View[Any], stage: Stage) -> list[Shift]:
        trial = self._tryout.trial
        places = self._table.places(stage, self._at_rest(view, stage).items)
        return [(piece, at) for piece in trial.pieces(self._tryout.position) for at in places]

    def _at_rest(self, view: View[Any], stage: Stage) -> Layout:
        return self._table.layout(view, replace(stage, picks=(), offered=frozenset()))

    def layout(self, view: View[Any], stage: Stage) -> Layout:
        trial = self._tryout.trial
        layout = self._at_rest(view, stage)
        pieces = trial.pieces(self._tryout.position)
        places = [
            Item(pick_of("to", at), box, pick=pick_of("to", at), glow="move")
            for at, box in (self._table.places(stage, layout.items) if stage.picks else {}).items()
        ]
        items = [
            replace(it, pick=it.key, draggable=True, glow="pick", tip=None)
            if it.key in pieces
            else replace(
                it, pick=None, draggable=False, tip=None, peek=None, browse=None, held=None
            )
            for it in layout.items
        ]
        first = next((at for at, item in enumerate(items) if item.pick), len(items))
        first = len(items) if trial.has_stacks else first
        items[first:first] = places
        return replace(layout, items=items, prompt=_PROMPT, buttons=(), sort=None)

    def gestures(self, view: View[Any], move: Shift) -> Sequence[Picks]:
        return [(move[0], pick_of("to", move[1]))]

    def attempt(self, view: View[Any], picks: Picks) -> str:
        return "Drop it on a place that is lit."

    def preview(self, view: View[Any], stage: Stage, move: Shift) -> Preview:
        return Preview()

    def backdrop(self, w: float, h: float) -> Picture:
        return self._table.backdrop(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self._table.seat_style(seat)

    def opening(self, view: View[Any]) -> Cue:
        return self._table.opening(view)

    def tell(self, event: Event) -> str:
        return self._table.tell(event)

    def cue(self, view: View[Any], event: Event) -> Cue:
        return self._table.cue(view, event)

    def summary(self, view: View[Any], area: Box) -> Summary:
        return self._table.summary(view, area)
