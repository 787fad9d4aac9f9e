"""A game's table, with a theme on all that it shows and says."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.rules import AnyRules
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    AnyTable,
    Arrangement,
    Browsed,
    Button,
    Cue,
    Item,
    Layout,
    Pick,
    Picks,
    Pop,
    Preview,
    SeatStyle,
    Several,
    Stage,
    Summary,
    Table,
    Tip,
    Told,
)
from tabletop.core.theme.dress import Dress


class ThemedTable(Table[Any, Any]):
    def __init__(self, plain: AnyTable, rules: AnyRules, dress: Dress) -> None:
        self._plain, self._rules, self._dress, self._words = plain, rules, dress, dress.words
        self.palette = plain.palette
        self.hand_sorts = [replace(it, label=dress.words(it.label)) for it in plain.hand_sorts]
        self.automatic_label = dress.words(plain.automatic_label)

    def backdrop(self, w: float, h: float) -> Picture:
        return self._plain.backdrop(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        old, dress = self._plain.seat_style(seat), self._dress
        return SeatStyle(old.colour, old.emblem, dress.words(old.role))

    def layout(self, view: View[Any], stage: Stage) -> Layout:
        old = self._plain.layout(view, stage)
        buttons = [Button(self._words(each.label), each.pick) for each in old.buttons]
        items, prompt = self._items(old.items), self._words(old.prompt)
        return replace(old, items=items, prompt=prompt, buttons=buttons)

    def gestures(self, view: View[Any], move: Any) -> Sequence[Picks]:
        return self._plain.gestures(view, move)

    def copies(self, view: View[Any]) -> Mapping[Pick, Pick]:
        return self._plain.copies(view)

    def shortcuts(self, view: View[Any], moves: Sequence[Any]) -> Mapping[Picks, Several]:
        return self._plain.shortcuts(view, moves)

    def attempt(self, view: View[Any], picks: Picks) -> str | None:
        """Always the reason, so that the rules' refusals are reworded too."""
        meant = self._plain.attempt(view, picks)
        if meant is not None and not isinstance(meant, str):
            meant = self._rules.why_not(view.public, view.hand, meant)
        return self._words(meant) if meant else None

    def preview(self, view: View[Any], stage: Stage, move: Any) -> Preview:
        old = self._plain.preview(view, stage, move)
        return replace(old, items=self._items(old.items), text=self._words(old.text))

    def opening(self, view: View[Any]) -> Cue:
        return self._cue(self._plain.opening(view))

    def tell(self, event: Event) -> str:
        return self._words(self._plain.tell(event))

    def lines(self, mover: Seat | None, events: Sequence[Event]) -> list[Told]:
        return [Told(it.seat, self._words(it.text)) for it in self._plain.lines(mover, events)]

    def cue(self, view: View[Any], event: Event) -> Cue:
        return self._cue(self._plain.cue(view, event))

    def summary(self, view: View[Any], area: Box) -> Summary:
        old = self._plain.summary(view, area)
        return Summary(self._words(old.headline), self._words(old.reason), self._items(old.items))

    def hand_card(self, card: Card) -> Picture | None:
        return self._picture(self._plain.hand_card(card))

    def browse(self, view: View[Any], name: str) -> Browsed:
        old = self._plain.browse(view, name)
        return Browsed(self._words(old.title), [self._tip(each) for each in old.cards])

    def automatic_move(self, view: View[Any], moves: Sequence[Any]) -> Any:
        return self._plain.automatic_move(view, moves)

    def arrangement(self, view: View[Any], moves: Sequence[Any]) -> Arrangement[Any, Any] | None:
        old = self._plain.arrangement(view, moves)
        return old and replace(old, button=self._words(old.button))

    def _picture(self, picture: Picture | None) -> Picture | None:
        return picture and self._dress.lettered(picture)

    def _items(self, items: Sequence[Item]) -> list[Item]:
        return [
            replace(it, picture=self._picture(it.picture), tip=it.tip and self._tip(it.tip))
            for it in items
        ]

    def _tip(self, tip: Tip) -> Tip:
        return Tip(
            self._words(tip.title), self._words(tip.text), self._picture(tip.picture), tip.is_icon
        )

    def _cue(self, cue: Cue) -> Cue:
        words = self._words
        pops = [Pop(it.key, words(it.text), it.colour) for it in cue.pops]
        cue = replace(cue, shows=[self._dress.lettered(it) for it in cue.shows])
        return replace(
            cue, log=words(cue.log), banner=words(cue.banner), pause=words(cue.pause), pops=pops
        )
