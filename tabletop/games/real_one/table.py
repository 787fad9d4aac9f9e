"""The Real One on the table."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Button,
    Cue,
    Item,
    Layout,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Table,
)
from tabletop.games.real_one import look
from tabletop.games.real_one.board_items import BoardItems
from tabletop.games.real_one.panels import Panels
from tabletop.games.real_one.picks import CONFIRM_PICK, FORMATION_PICK, PASS_PICK, Spelling
from tabletop.games.real_one.previews import preview
from tabletop.games.real_one.rules import RealOneRules
from tabletop.games.real_one.seating import Seating, seat_table
from tabletop.games.real_one.state import TEAMS, Move, State
from tabletop.games.real_one.story import Story
from tabletop.games.real_one.strip import strip_items
from tabletop.games.real_one.summary import summary

PASS_LABELS = {"freeze": "Freeze nobody", "mislead": "Move nobody", "guard": "End turn"}


class RealOneTable(Table[State, Move]):
    palette = look.PALETTE

    def __init__(self, rules: RealOneRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.rules = rules
        self.names = [player.name for player in players]
        self.spelling = Spelling(rules)
        self.story = Story(rules, self.names)
        self.panels = Panels(rules, players, art)
        self._fitted = lru_cache(maxsize=3)(self._fit)

    def _fit(self, area: Box) -> tuple[Seating, BoardItems]:
        seating = seat_table(self.rules.board, area)
        return seating, BoardItems(self.spelling, seating.slide, self.names)

    def backdrop(self, w: float, h: float) -> Picture:
        return look.backdrop(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return SeatStyle(
            look.TEAM_INKS[seat], look.team_icon("leader", seat), f"Team {TEAMS[seat]}"
        )

    def layout(self, view: View[State], stage: Stage) -> Layout:
        state = view.public
        seating, board = self._fitted(stage.area)
        items = [
            *(
                item
                for seat in (0, 1)
                for item in self.panels.items(state, seat, seating.panels[seat])
            ),
            *board.items(state, stage),
            *strip_items(self.rules, view, seating, self.names, stage),
            *self._handover(state, seating),
            *self.panels.shown_card(state, seating.stage),
        ]
        intent = self.spelling.intent(stage.picks)
        prompt = self.story.prompt(state, intent, CONFIRM_PICK in stage.offered)
        buttons = (
            Button("Set up for me", FORMATION_PICK),
            Button(PASS_LABELS.get(state.phase, "Pass"), PASS_PICK),
            Button("Yes, lose" if self.rules.values.finish_loses else "Yes, restart", CONFIRM_PICK),
        )
        return Layout(items, prompt, seating.log, buttons)

    def _handover(self, state: State, seating: Seating) -> Iterator[Item]:
        """A sign on the slide, for as long as a card gives the decision to the opponent."""
        card = state.acting
        if state.phase == "freeze":
            card = self.rules.decks.first(state.pending[1 - state.turn], "freeze")
        if card is None or state.phase not in ("freeze", "mislead"):
            return
        seat, slide = self.rules.to_act(state), seating.slide.box
        words = f"{self.rules.decks.entry(card).name}: a choice for {self.names[seat]}"
        box = Box(slide.centre[0] - 200, slide.y - 5, 400, 30)
        yield Item("handover", box, look.sign(seat, words, box.w, box.h), shadow=True)

    def gestures(self, view: View[State], move: Move) -> Sequence[Picks]:
        return [self.spelling.gesture(view.public, move)]

    def attempt(self, view: View[State], picks: Picks) -> Move | str | None:
        return self.spelling.attempt(view.public, picks)

    def preview(self, view: View[State], stage: Stage, move: Move) -> Preview:
        shown = preview(self._fitted(stage.area)[1], view.public, move)
        # With no text of its own, a preview leaves the prompt's question in sight.
        return Preview(shown.items) if CONFIRM_PICK in stage.offered else shown

    def opening(self, view: View[State]) -> Cue:
        return self.story.opening(view.public)

    def cue(self, view: View[State], event: Event) -> Cue:
        return self.story.cue(view.public, event)

    def summary(self, view: View[State], area: Box) -> Summary:
        return summary(self.rules, view.public, self.names, area)
