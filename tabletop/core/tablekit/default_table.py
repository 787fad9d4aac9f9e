"""A whole table for a game with a grid, a deck and hands. The game adds its pieces and words."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tabletop.core.colour import darker
from tabletop.core.geometry import Box
from tabletop.core.hidden import HAND_POOL, Public, View
from tabletop.core.ids import Card, Seat, all_seats
from tabletop.core.rules import Move, Rules
from tabletop.core.shapes import Gradient, Picture, Rect
from tabletop.core.table import (
    Browsed,
    Button,
    Cue,
    Item,
    Layout,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Table,
    Tip,
)
from tabletop.core.tablekit.board import BoardPlan
from tabletop.core.tablekit.choice import CHOICE_BUTTONS
from tabletop.core.tablekit.default_art import RIM, DefaultArt
from tabletop.core.tablekit.end_screen import summary_of
from tabletop.core.tablekit.hand import HandStyle, hand_items
from tabletop.core.tablekit.picks import pick_of
from tabletop.core.tablekit.pile import pile_picture
from tabletop.core.tablekit.previews import try_move
from tabletop.core.tablekit.seat_panel import seat_panel
from tabletop.core.wording import capitalised, say

BOARD = "board"  # the pick that a card is dropped on
DISCARDS = "discards"

_SIDE_W, _PANEL_H, _HAND_H, _PILE_W = 560, 88, 172, 104


class DefaultTable(Table[Public, Move]):
    """Spaces have the picks `space:N`, cards `card:N`, and seats' panels `seat:N`."""

    buttons: Sequence[Button] = ()

    def __init__(
        self, rules: Rules[Public, Move], players: Sequence[Player], art: DefaultArt
    ) -> None:
        self._rules, self.players, self.art = rules, players, art
        self.palette = art.look.palette
        self._hand = HandStyle(art.back)

    @abstractmethod
    def pieces(self, public: Public, plan: BoardPlan) -> Iterable[Item]: ...

    @abstractmethod
    def figures(self, view: View[Public], seat: Seat) -> tuple[tuple[str, str], ...]:
        """For a seat's panel: each a value and its label."""

    @abstractmethod
    def prompt(self, view: View[Public], stage: Stage) -> str: ...

    def backdrop(self, w: float, h: float) -> Picture:
        cloth = self.art.look.cloth
        light = Gradient((cloth, darker(cloth)), (w * 0.3, h / 2), (w * 1.1, h / 2), radial=True)
        return Picture.of(w, h, Rect(Box(0, 0, w, h), light))

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self.art.look.seats[seat]

    def hand_card(self, card: Card) -> Picture:
        return self.art.cache(self.art.face, self.art.deck.kind_of[card], True)

    def _places(self, area: Box) -> tuple[BoardPlan, Box]:
        side, board = area.inset(12).cut_right(_SIDE_W, 12)
        return BoardPlan(self.art.grid, board, RIM), side

    def layout(self, view: View[Public], stage: Stage) -> Layout:
        plan, side = self._places(stage.area)
        hand, rest = side.cut_bottom(_HAND_H, 10)
        rows = -(-len(self.players) // 2)
        panels, rest = rest.cut_top(rows * _PANEL_H + (rows - 1) * 8, 10)
        piles, log = rest.cut_left(2 * _PILE_W + 10, 10)
        seat = self._rules.to_act(view.public) if view.seat is None else view.seat
        items = [
            *self._board(plan, stage),
            *self.pieces(view.public, plan),
            *self._panels(view, panels.grid(2, rows, 8)),
            *self._piles(view, piles),
            Item("hand", hand, self.art.cache(self._tray, hand.w, hand.h)),
            *hand_items(self._hand, view, seat, hand.inset(12), self._card),
        ]
        buttons = (*self.buttons, *CHOICE_BUTTONS)
        asks = bool(getattr(view.public, "pending", ()))  # a game with no effects has none
        return Layout(items, self.prompt(view, stage), log, buttons, hand, asks=asks)

    def _tray(self, w: float, h: float) -> Picture:
        return Picture.of(w, h, Rect(Box(0, 0, w, h), self.palette.panel, radius=16))

    def _board(self, plan: BoardPlan, stage: Stage) -> Iterator[Item]:
        art, takes_drop = self.art, BOARD in stage.offered
        picture = art.cache(art.board, plan.cell)
        yield Item(BOARD, plan.box, picture, BOARD if takes_drop else None)
        for space, mark in () if takes_drop else enumerate(art.grid.marks):
            key, box = pick_of("space", space), plan.space_box(art.grid.spaces[space], 0.92)
            yield Item(key, box, pick=key, tip=art.cache(art.space_tip, mark), glow="move")

    def _panels(self, view: View[Public], boxes: Sequence[Box]) -> Iterator[Item]:
        for seat, box in zip(all_seats(len(self.players)), boxes, strict=False):
            looks = self.seat_style(seat), self.players[seat], self.palette
            active, figures = seat == self._rules.to_act(view.public), self.figures(view, seat)
            picture = self.art.cache(seat_panel, box.w, box.h, *looks, active, figures)
            yield Item(pick_of("seat", seat), box, picture, pick_of("seat", seat))

    def _piles(self, view: View[Public], room: Box) -> Iterator[Item]:
        discards = list(self._rules.face_up(view.public))
        top = self.hand_card(discards[-1]) if discards else None
        piles = (
            (HAND_POOL, "The deck", self.art.back, view.pile_sizes[HAND_POOL], None),
            (DISCARDS, "The discards", top, len(discards), DISCARDS),
        )
        for (key, title, face, count, browse), cell in zip(piles, room.columns(2, 10), strict=True):
            # The badge hangs below the card, clear of its words.
            box, colours = cell.fit(63, 126), (self.palette.panel, self.palette.ink)
            picture = self.art.cache(pile_picture, box.w, box.h, face, count, *colours)
            tip = Tip(title, say("{count:It is empty|# card|# cards}.", count=count))
            yield Item(key, box, picture, tip=tip, browse=browse)

    def _card(self, card: Card, box: Box) -> Item:
        tip, face = self._tip(card), self.hand_card(card)
        key = pick_of("card", card)
        return Item(key, box, face, tip=tip, shadow=True, origin=HAND_POOL, exit=DISCARDS)

    def _tip(self, card: Card) -> Tip:
        return self.art.cache(self.art.card_tip, self.art.deck.kind_of[card])

    def browse(self, view: View[Public], name: str) -> Browsed:
        return Browsed("The discards", list(map(self._tip, self._rules.face_up(view.public))))

    def preview(self, view: View[Public], stage: Stage, move: Move) -> Preview:
        """Ghosts of the pieces that would move, and the lines that the log would gain."""
        tried, plan = try_move(self._rules, view, move), self._places(stage.area)[0]
        now = {item.key: item.box for item in self.pieces(view.public, plan)}
        ghosts = [
            Item(f"ghost:{item.key}", item.box, item.picture, opacity=0.55)
            for item in self.pieces(tried.after, plan)
            if now.get(item.key) != item.box
        ]
        lines = " ".join(filter(None, map(self.tell, tried.events)))
        return Preview(ghosts, say("Then: {lines}", lines=lines) if lines else "", tried.events)

    def opening(self, view: View[Public]) -> Cue:
        name = self.players[self._rules.first_mover(view.public)].name
        return Cue(say("{name} began.", name=name), "card", 0.5, say("{name} begins", name=name))

    def summary(self, view: View[Any], area: Box) -> Summary:
        outcome = self._rules.outcome(view.public)
        assert outcome is not None
        reason = capitalised(self._rules.endings[outcome.reason]) + "."

        def result_of(seat: Seat) -> str:
            return " ".join(self.figures(view, seat)[0])

        return summary_of(self, self.players, outcome, reason, area, result_of)
