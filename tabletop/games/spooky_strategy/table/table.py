"""The whole table, and how picks on it become moves."""

from collections.abc import Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Seat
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
from tabletop.core.wording import counted
from tabletop.games.spooky_strategy import PAWNS
from tabletop.games.spooky_strategy.art import theme
from tabletop.games.spooky_strategy.rules import SpookyRules
from tabletop.games.spooky_strategy.state import Attack, Move, Roll, State, Steal, Walk
from tabletop.games.spooky_strategy.table.cast import ROLL, SPARE, Cast, pawn_key, steal_key
from tabletop.games.spooky_strategy.table.cues import cue_for
from tabletop.games.spooky_strategy.table.field import Field
from tabletop.games.spooky_strategy.table.panels import Panels
from tabletop.games.spooky_strategy.table.plan import Plan, plan_for
from tabletop.games.spooky_strategy.table.previews import preview
from tabletop.games.spooky_strategy.table.spotlight import spotlight_items
from tabletop.games.spooky_strategy.table.summary import summary
from tabletop.games.spooky_strategy.table.tray import dice_items, pile_items

BUTTONS = (Button("Roll", ROLL),)


class SpookyTable(Table[State, Move]):
    palette = Palette(theme.PANEL, theme.CREAM, theme.ORANGE)

    def __init__(self, rules: SpookyRules, players: Sequence[Player], art: ArtFolder) -> None:
        self._rules = rules
        self._cast = cast = Cast(rules, players, art)
        self._field, self._panels = Field(cast), Panels(cast)
        self._spaces = {cast.space_key(space): space for space in self._field.cells}
        self._seats = {pawn_key(seat): seat for seat in range(len(players))}

    def backdrop(self, w: float, h: float) -> Picture:
        return theme.night_sky(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return SeatStyle(theme.seat_colour(seat), theme.pawn_picture(seat), PAWNS[seat][0])

    def _plan(self, stage: Stage) -> Plan:
        return plan_for(stage.area, self._rules.board, self._rules.setup.seats)

    def layout(self, view: View[State], stage: Stage) -> Layout:
        cast, state, plan = self._cast, view.public, self._plan(stage)
        items = [
            *dice_items(cast, plan, state),
            *pile_items(cast, plan, view),
            *self._field.items(plan, state, stage),
            *self._panels.items(state, plan.panels),
            *spotlight_items(cast, plan, state),
        ]
        return Layout(items, self._prompt(state), plan.log, BUTTONS)

    def _prompt(self, state: State) -> str:
        name = self._cast.names[state.seat]
        if state.phase == "over":
            return "The game is over."
        if state.seat not in self._cast.people:
            return f"{name} is {'fighting' if state.fight else 'on the move'}."
        if state.phase == "roll":
            return f"{name}: roll the {'die' if self._rules.values.dice == 1 else 'dice'}."
        if state.phase == "walk":
            steps = counted(self._rules.reach(state), "step")
            return f"{name}: walk up to {steps}. Drag your pawn, or click a lit space."
        if state.phase == "loot":
            return f"{name}: take one body part that you lack."
        if len(state.foes) > 1 and not state.fight:
            return f"{name}: you fight each neighbour. Pick which one comes first."
        return f"{name} attacked!" if state.fight else f"{name} moved."

    def gestures(self, view: View[State], move: Move) -> Sequence[Picks]:
        match move:
            case Walk(to):
                target = self._cast.space_key(to)
            case Attack(seat):
                target = pawn_key(seat)
            case Steal(kind):
                return [(steal_key(kind),)]
            case _:
                return [(ROLL if isinstance(move, Roll) else SPARE,)]
        return [(pawn_key(view.public.seat), target), (target,)]

    def attempt(self, view: View[State], picks: Picks) -> Move | str | None:
        state, last = view.public, picks[-1]
        if last in self._spaces:
            return Walk(self._spaces[last])
        if last in self._seats:
            seat = self._seats[last]
            return Attack(seat) if state.phase == "fight" else Walk(state.pawns[seat])
        return Roll() if last == ROLL else None

    def preview(self, view: View[State], stage: Stage, move: Move) -> Preview:
        return preview(self._cast, self._plan(stage), view, move)

    def opening(self, view: View[State]) -> Cue:
        name = self._cast.names[view.public.first]
        each = counted(self._rules.copies, "card")
        log = f"Collect all six body parts to win. Each part has {each} in play. {name} began."
        return Cue(log, seconds=0.9, banner=f"First to move: {name}")

    def cue(self, view: View[State], event: Event) -> Cue:
        return cue_for(self._cast, view.public, event)

    def summary(self, view: View[State], area: Box) -> Summary:
        outcome = self._rules.outcome(view.public)
        assert outcome is not None
        return summary(self._cast, view.public, outcome, area)
