"""The whole table."""

from collections.abc import Mapping, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.memo import Memo
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Browsed,
    Item,
    Layout,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Tip,
)
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import Move, Roll, SpookyState
from tabletop.games.spooky_strategy.rules.terrain import Terrain
from tabletop.games.spooky_strategy.table.board import BoardView
from tabletop.games.spooky_strategy.table.context import Context
from tabletop.games.spooky_strategy.table.layout import Plan, plan_for
from tabletop.games.spooky_strategy.table.panels import Panels
from tabletop.games.spooky_strategy.table.picks import BUTTONS, attempt, gestures, pawn_key
from tabletop.games.spooky_strategy.table.previews import preview
from tabletop.games.spooky_strategy.table.prompts import prompt
from tabletop.games.spooky_strategy.table.spotlight import spotlight_items
from tabletop.games.spooky_strategy.table.summary import summary
from tabletop.games.spooky_strategy.table.telling import SpookyTeller
from tabletop.games.spooky_strategy.table.tray import LOST, dice_items, pile_items, piles_on_show
from tabletop.table.hosting.own_table import OwnTable


class SpookyTable(OwnTable[SpookyState, Move]):
    automatic_label = "Auto roll"

    def __init__(self, rules: SpookyRules, players: Sequence[Player], art: ArtFolder) -> None:
        self._rules = rules
        self._context = context = Context(rules, players, art)
        self.palette = context.style.palette
        self._boards = Memo[Terrain, BoardView](lambda it: BoardView(context, it), limit=16)
        self._panels, self.teller = Panels(context), SpookyTeller(context)

    def backdrop(self, w: float, h: float) -> Picture:
        return self._context.style.night_sky(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self._context.styles[seat]

    def _board(self, view: View[SpookyState]) -> BoardView:
        return self._boards[self._rules.terrain(view.public)]

    def _plan(self, stage: Stage) -> Plan:
        return self._context.cache(plan_for, stage.area, self._rules.board, self._rules.setup.seats)

    def layout(self, view: View[SpookyState], stage: Stage) -> Layout:
        context, public, plan = self._context, view.public, self._plan(stage)
        piles = piles_on_show(context, view)
        pile_room, log = plan.piles_and_log(len(piles))
        items = [
            *dice_items(context, plan, public),
            *(pile_items(context, pile_room, public, piles) if pile_room else ()),
            *self._board(view).items(plan, view, stage),
            *self._panels.items(public, plan.panels),
            *spotlight_items(context, plan, public),
        ]
        shows_danger = bool(stage.offered) and any(self._board(view).threats(view).values())
        words = prompt(context, public, shows_danger)
        return Layout(items, words, log, BUTTONS, asks=bool(public.stack))

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        return {space: self.space_box(stage, space) for space in self._rules.board.open}

    def space_box(self, stage: Stage, space: int) -> Box:
        return self._plan(stage).space(Space(space))

    def card_tip(self, card: Card) -> Tip:
        return self._context.card_tip(card)

    def thing_keys(self, view: View[SpookyState]) -> Mapping[int, str]:
        return {self._rules.first_pawn + it: pawn_key(it) for it in self._rules.order.seats}

    def gestures(self, view: View[SpookyState], move: Move) -> Sequence[Picks]:
        return gestures(self._rules, view.public, move)

    def attempt(self, view: View[SpookyState], picks: Picks) -> Move | None:
        return attempt(self._rules, view.public, picks)

    def automatic_move(self, view: View[SpookyState], moves: Sequence[Move]) -> Move | None:
        return Roll() if Roll() in moves else None

    def preview(self, view: View[SpookyState], stage: Stage, move: Move) -> Preview:
        return preview(self._context, self._plan(stage), self._board(view).dangers, view, move)

    def browse(self, view: View[SpookyState], name: str) -> Browsed:
        """`name` is `LOST`, or a seat's number."""
        context, public = self._context, view.public
        if name == LOST:
            return Browsed(
                "Lost stat cards", [context.card_tip(card) for card in context.rules.lost(public)]
            )
        cards = [context.card_tip(card) for card in self._rules.cards(public, int(name))]
        return Browsed(say("{name}’s cards", name=context.names[int(name)]), cards)

    def summary(self, view: View[SpookyState], area: Box) -> Summary:
        outcome = self._rules.outcome(view.public)
        assert outcome is not None
        return summary(self._context, view.public, outcome, area)
