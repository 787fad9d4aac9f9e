"""The table, put together from its parts."""

from collections.abc import Mapping, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Browsed,
    Layout,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Several,
    Stage,
    Summary,
    Tip,
)
from tabletop.games.puzzle_species.art.pieces import NAME_FROM
from tabletop.games.puzzle_species.art.scenery import landscape
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import Move, PuzzleState
from tabletop.games.puzzle_species.table import previews
from tabletop.games.puzzle_species.table.drawing import Drawing
from tabletop.games.puzzle_species.table.hand import SLOT_H, SLOT_W, hand_sorts
from tabletop.games.puzzle_species.table.layout import Layouts
from tabletop.games.puzzle_species.table.picks import Gestures
from tabletop.games.puzzle_species.table.summary import summary
from tabletop.games.puzzle_species.table.telling import PuzzleTeller
from tabletop.table.hosting.own_table import OwnTable
from tabletop.table.tablekit.picks import pick_of


class PuzzleTable(OwnTable[PuzzleState, Move]):
    def __init__(self, rules: PuzzleRules, players: Sequence[Player], art: ArtFolder) -> None:
        self._rules, self._drawing = rules, Drawing(rules, players, art)
        self._layouts, self._gestures = Layouts(self._drawing), Gestures(rules)
        self.palette = self._drawing.style.palette
        self.hand_sorts, self.teller = hand_sorts(self._drawing), PuzzleTeller(self._drawing)

    def backdrop(self, w: float, h: float) -> Picture:
        return landscape(self._drawing.style, w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self._drawing.styles[seat]

    def layout(self, view: View[PuzzleState], stage: Stage) -> Layout:
        return self._layouts.layout(view, stage)

    def card_tip(self, card: Card) -> Tip:
        return self._drawing.card_tips[self._rules.deck.kind_of[card]]

    def seat_key(self, seat: Seat) -> str:
        return f"mat:{seat}"

    def thing_keys(self, view: View[PuzzleState]) -> Mapping[int, str]:
        return {card: pick_of("card", card) for card in self._rules.deck.cards}

    def gestures(self, view: View[PuzzleState], move: Move) -> Sequence[Picks]:
        return self._gestures.of(view, move)

    def shortcuts(self, view: View[PuzzleState], moves: Sequence[Move]) -> Mapping[Picks, Several]:
        return self._gestures.joins(view, moves)

    def attempt(self, view: View[PuzzleState], picks: Picks) -> Move | str | None:
        return self._gestures.attempt(view, picks)

    def preview(self, view: View[PuzzleState], stage: Stage, move: Move | Several) -> Preview:
        boxes = {item.key: item.box for item in self.layout(view, stage).items}
        return previews.preview(self._drawing, self.teller, view, stage, boxes, move)

    def summary(self, view: View[PuzzleState], area: Box) -> Summary:
        outcome = self._rules.outcome(view.public)
        assert outcome is not None
        return summary(self._drawing, view.public, outcome, area)

    def hand_card(self, card: Card) -> Picture | None:
        face = self._drawing.piece(self._rules.deck.entry_of[card], NAME_FROM, in_hand=True)
        return Picture(SLOT_W + 1, SLOT_H + 2, face.shapes)  # one size, whatever its tabs

    def browse(self, view: View[PuzzleState], name: str) -> Browsed:
        tips, kind_of = self._drawing.card_tips, self._rules.deck.kind_of
        return Browsed("Discards", [tips[kind_of[card]] for card in view.public.discards[::-1]])
