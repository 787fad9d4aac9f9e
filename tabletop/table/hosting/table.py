"""A host's own table, with all that the designer has added to the game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from tabletop.core.art import ArtFolder
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.messages import Message
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Arrangement,
    Browsed,
    Cue,
    Item,
    Layout,
    Pick,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Several,
    Stage,
    Summary,
    Table,
    Told,
)
from tabletop.language.hosting.answers import Answer
from tabletop.language.hosting.rules import HostRules
from tabletop.language.sentences.tenses import in_the_past
from tabletop.language.view import SeatView
from tabletop.model.events import EVENTS
from tabletop.model.state import State, Trouble
from tabletop.table.context import Moment
from tabletop.table.hosting import layout
from tabletop.table.hosting.cues import shared_cue
from tabletop.table.hosting.ending import summary_of
from tabletop.table.hosting.outfit import HostOutfit, as_move
from tabletop.table.hosting.own_table import AnyOwnTable
from tabletop.table.hosting.previews import ghosts
from tabletop.table.previews import in_short
from tabletop.table.tablekit.previews import try_move

_SHARED = frozenset(EVENTS)


class HostTable(Table[State, Any]):
    def __init__(
        self,
        rules: HostRules[Any, Any],
        own: AnyOwnTable,
        players: Sequence[Player],
        art: ArtFolder,
    ) -> None:
        self._rules, self._own, self._outfit = rules, own, HostOutfit(rules, own, players, art)
        self.palette, self.automatic_label = own.palette, own.automatic_label
        self.hand_sorts = own.hand_sorts

    def _moment(self, view: View[State], stage: Stage) -> Moment:
        """Only a question of the language offers any of the additions."""
        assert isinstance(view, SeatView)
        return Moment(self._outfit, view, stage if view.public.question else layout.at_rest(stage))

    def _is_a_shared_end(self, state: State) -> bool:
        reasons = (*self._rules.script.reasons, *get_args(Trouble))
        return state.result is not None and state.result.reason in reasons

    def backdrop(self, w: float, h: float) -> Picture:
        return self._own.backdrop(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self._own.seat_style(seat)

    def layout(self, view: View[State], stage: Stage) -> Layout:
        whole = layout.layout_of(self._moment(view, stage), self._outfit, stage)
        if self._is_a_shared_end(view.public):
            return replace(whole, prompt=self._outfit.story.ending(view.public).worded())
        return whole

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        return self._own.places(layout.own_stage(self._outfit, stage), items)

    def gestures(self, view: View[State], move: Any) -> Sequence[Picks]:
        if isinstance(move, Answer):
            return self._outfit.decision(view.public).ways[as_move(move)]
        return self._own.gestures(view, move)

    def copies(self, view: View[State]) -> Mapping[Pick, Pick]:
        if view.public.question:
            return self._outfit.decision(view.public).copies()
        return self._own.copies(view)

    def shortcuts(self, view: View[State], moves: Sequence[Any]) -> Mapping[Picks, Several]:
        return {} if view.public.question else self._own.shortcuts(view, moves)

    def attempt(self, view: View[State], picks: Picks) -> Any:
        if not (question := view.public.question):
            return self._own.attempt(view, picks)
        meant = self._outfit.decision(view.public).meant(picks)
        return meant and Answer(question.frame.at, meant[1])

    def automatic_move(self, view: View[State], moves: Sequence[Any]) -> Any | None:
        return None if view.public.question else self._own.automatic_move(view, moves)

    def arrangement(
        self, view: View[State], moves: Sequence[Any]
    ) -> Arrangement[State, Any] | None:
        return None if view.public.question else self._own.arrangement(view, moves)

    def preview(self, view: View[State], stage: Stage, move: Any) -> Preview:
        moment, own_stage = self._moment(view, stage), layout.own_stage(self._outfit, stage)
        is_answer = isinstance(move, Answer)
        own = Preview() if is_answer else self._own.preview(view, own_stage, move)
        if isinstance(move, Several):
            return own
        tried = try_move(self._rules, view, move)
        told = [it for it in tried.events if is_answer or type(it) in _SHARED]
        if not told:
            return own
        foretold = self._lines(Seat(moment.to_act), told, lambda line: line)
        lines = [own.text, *(it.text for it in foretold)]
        items = self._own.layout(view, layout.at_rest(own_stage)).items if is_answer else ()
        spaces = layout.spaces_on(self._outfit, own_stage)
        more = ghosts(moment, self._outfit, tried.after, spaces, items)
        return Preview([*own.items, *more], in_short(lines), tried.events)

    def opening(self, view: View[State]) -> Cue:
        return self._own.opening(view)

    def tell(self, event: Event) -> str:
        if type(event) in _SHARED:
            return in_the_past(self._outfit.story.line(event)).worded()
        return self._own.tell(event)

    def lines(self, mover: Seat | None, events: Sequence[Event]) -> list[Told]:
        return self._lines(mover, events, in_the_past)

    def _lines(
        self, mover: Seat | None, events: Sequence[Event], in_tense: Callable[[Message], Message]
    ) -> list[Told]:
        shared = iter(self._outfit.story.lines([it for it in events if type(it) in _SHARED]))
        worded = (Told(it.seat, in_tense(it.text).worded()) for it in shared)
        own = iter(self._own.lines(mover, [it for it in events if type(it) not in _SHARED]))
        return [next(worded if type(it) in _SHARED else own) for it in events]

    def cue(self, view: View[State], event: Event) -> Cue:
        assert isinstance(view, SeatView)
        if type(event) in _SHARED:
            return shared_cue(self._outfit, view, event)
        return self._own.cue(view, event)

    def summary(self, view: View[State], area: Box) -> Summary:
        if self._is_a_shared_end(view.public):
            return summary_of(self._outfit, view.public, area)
        return self._own.summary(view, area)

    def hand_card(self, card: Card) -> Picture | None:
        own = self._own.hand_card(card) if self._outfit.is_own[card] else None
        return own or self._outfit.art.card(self._rules.parts.kind_of[card], 100)

    def browse(self, view: View[State], name: str) -> Browsed:
        if not name.startswith(layout.ADDED):
            return self._own.browse(view, name)
        moment = self._moment(view, Stage(Box(0, 0, 0, 0)))
        return layout.browsed(moment, self._outfit, name.removeprefix(layout.ADDED))
