"""The table, put together from its parts."""

from collections.abc import Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Button,
    Cue,
    Layout,
    Palette,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Table,
)
from tabletop.games.puzzle_species.art.creatures import NAME_FROM
from tabletop.games.puzzle_species.art.scenery import landscape
from tabletop.games.puzzle_species.art.style import CREAM, PLUM, VIOLET
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.state import Move, Public
from tabletop.games.puzzle_species.table import keeping, previews, story
from tabletop.games.puzzle_species.table.hand import SLOT_H, SLOT_W, hand_items, stock_items
from tabletop.games.puzzle_species.table.mats import Mats
from tabletop.games.puzzle_species.table.packing import zones
from tabletop.games.puzzle_species.table.picks import (
    DECK,
    DONE,
    NO_ATTACK,
    attempt,
    chosen_target,
    gestures,
)
from tabletop.games.puzzle_species.table.props import Props, seat_style
from tabletop.games.puzzle_species.table.summary import summary

_BUTTONS = (Button("Draw two", DECK), Button("No attack", NO_ATTACK), Button("End turn", DONE))


class PuzzleTable(Table[Public, Move]):
    palette = Palette(CREAM, PLUM, VIOLET)

    def __init__(self, rules: PuzzleRules, players: Sequence[Player], art: ArtFolder) -> None:
        self._rules = rules
        self._props = Props(rules, players, art)
        self._mats = Mats(self._props)

    def backdrop(self, w: float, h: float) -> Picture:
        return landscape(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return seat_style(seat)

    def layout(self, view: View[Public], stage: Stage) -> Layout:
        props, public = self._props, view.public
        places, near = zones(stage.area, self._rules), self._near(view, stage)
        items = self._mats.items(view, stage, places, near)
        if public.attacker and (target := chosen_target(public, stage.picks)):
            items = keeping.over(props, items, public, target, stage, places.mats)
        items += stock_items(props, public, places.stock)
        items += hand_items(props, view, stage, places.hand, near)
        return Layout(items, story.prompt(props, view, stage), places.log, _BUTTONS, places.hand)

    def _near(self, view: View[Public], stage: Stage) -> Seat:
        """Whose mat lies by the hand: the viewer's, or that of the next person to look."""
        if view.seat is not None and not stage.replay:
            return view.seat
        players, start = self._props.players, 0 if stage.replay else view.public.seat
        coming = ((start + step) % len(players) for step in range(len(players)))
        return next((seat for seat in coming if not players[seat].bot), 0)

    def gestures(self, view: View[Public], move: Move) -> Sequence[Picks]:
        return gestures(self._rules, view, move)

    def attempt(self, view: View[Public], picks: Picks) -> Move | str | None:
        return attempt(self._rules, view, picks)

    def preview(self, view: View[Public], stage: Stage, move: Move) -> Preview:
        boxes = {item.key: item.box for item in self.layout(view, stage).items}
        return previews.preview(self._props, view, stage, boxes, move)

    def opening(self, view: View[Public]) -> Cue:
        return Cue(f"{self._props.name(view.public.seat)} began.", "card")

    def cue(self, view: View[Public], event: Event) -> Cue:
        return story.cue(self._props, view.public, event)

    def summary(self, view: View[Public], area: Box) -> Summary:
        outcome = self._rules.outcome(view.public)
        assert outcome is not None
        return summary(self._props, view.public, outcome, area)

    def hand_card(self, card: Card) -> Picture | None:
        face = self._props.piece(self._rules.deck.creature(card), NAME_FROM, on_card=True)
        return Picture(SLOT_W + 2, SLOT_H + 2, face.shapes)  # one size, whatever its tabs
