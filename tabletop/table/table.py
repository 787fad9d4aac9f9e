"""The table of any game in the language. Its layout follows from the game's shape."""

from collections.abc import Mapping, Sequence
from functools import partial

from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Browsed,
    Cue,
    HandSort,
    Item,
    Layout,
    Pick,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Table,
    Told,
)
from tabletop.core.wording import capitalised, is_you, say
from tabletop.language.rules import ScriptRules
from tabletop.language.sentences.log import Log
from tabletop.language.view import SeatView
from tabletop.model.state import Move, State
from tabletop.table.art.game_art import GameArt
from tabletop.table.context import Moment, Outfit
from tabletop.table.cues import cue_of
from tabletop.table.ending import summary_of
from tabletop.table.gestures import ACTION, PLACE, parsed
from tabletop.table.layout import Spread
from tabletop.table.previews import preview_of
from tabletop.table.survey import Survey
from tabletop.table.tablekit.picks import pick_of
from tabletop.table.things import tip_of

_MOST_SORTS = 3


class DerivedTable(Table[State, Move]):
    def __init__(self, rules: ScriptRules, players: Sequence[Player], art: GameArt) -> None:
        self._art, self._parts = art, rules.parts
        story = Log(rules.script, rules.parts, [player.name for player in players])
        self._outfit = Outfit(rules, players, art, story, Survey(rules.script, rules.parts))
        self.palette = art.palette
        self.hand_sorts = self._sorts()
        self.automatic_label = "Auto roll" if self._outfit.survey.opening_rolls else ""

    def _sorts(self) -> list[HandSort]:
        """By each property in the order of their writing, with the others breaking ties."""
        kinds = [kind for kind in self._outfit.inventory.kinds if kind.form == "card"]
        names = list(dict.fromkeys(name for kind in kinds for name in kind.properties))

        def key(first: str, card: Card) -> tuple[object, ...]:
            kind = self._parts.kind(card)
            order = (first, *names) if first else ()
            return *(kind.properties.get(name, 0) for name in order), kind.name.casefold(), card

        sorts = [HandSort(capitalised(name), partial(key, name)) for name in names[:_MOST_SORTS]]
        return (
            sorts if len(sorts) > 1 or not kinds else [*sorts, HandSort("Name", partial(key, ""))]
        )

    def _moment(self, view: View[State], stage: Stage) -> Moment:
        assert isinstance(view, SeatView)
        return Moment(self._outfit, view, stage)

    def backdrop(self, w: float, h: float) -> Picture:
        return self._art.cloth(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self._art.seat(seat)

    def layout(self, view: View[State], stage: Stage) -> Layout:
        return Spread(self._moment(view, stage)).layout()

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        """Those that it draws. It also has unseen ones, for things to glide to."""
        picks = {pick_of(PLACE, at): at for at in range(len(self._parts.places))}
        return {
            picks[it.key]: it.box for it in items if it.key in picks and (it.picture or it.pick)
        }

    def gestures(self, view: View[State], move: Move) -> Sequence[Picks]:
        return self._outfit.decision(view.public).ways[move]

    def copies(self, view: View[State]) -> Mapping[Pick, Pick]:
        return self._outfit.decision(view.public).copies()

    def attempt(self, view: View[State], picks: Picks) -> Move | str | None:
        decision = self._outfit.decision(view.public)
        if picks[1:] and picks[-1:] in decision.wholes and parsed(picks[-1])[0] == ACTION:
            return "Finish the move that you have begun, or take it back first."
        return decision.meant(picks)

    def automatic_move(self, view: View[State], moves: Sequence[Move]) -> Move | None:
        is_forced = len(moves) == 1 and not (view.public.question or view.public.taken)
        return moves[0] if is_forced and moves[0][0] in self._outfit.survey.opening_rolls else None

    def preview(self, view: View[State], stage: Stage, move: Move) -> Preview:
        return preview_of(self._moment(view, stage), move)

    def opening(self, view: View[State]) -> Cue:
        name = self._outfit.players[self._outfit.rules.to_act(view.public)].name
        words = say("You begin" if is_you(name) else "{name} begins", name=name)
        return Cue(f"{words}.", "card", 0.5, words if self._parts.seats > 1 else "")

    def tell(self, event: Event) -> str:
        return self._outfit.story.line(event).worded()

    def lines(self, mover: Seat | None, events: Sequence[Event]) -> list[Told]:
        return [Told(it.seat, it.text.worded()) for it in self._outfit.story.lines(events)]

    def cue(self, view: View[State], event: Event) -> Cue:
        return cue_of(self._outfit, view.public, event)

    def summary(self, view: View[State], area: Box) -> Summary:
        return summary_of(self._outfit, view.public, area)

    def hand_card(self, card: Card) -> Picture:
        return self._art.card(self._parts.kind_of[card], 100)

    def browse(self, view: View[State], name: str) -> Browsed:
        place, state = int(name), view.public
        things = reversed(state.places[place]) if self._parts.sees(view.seat, place) else ()
        title = capitalised(self._outfit.story.place(place).worded())
        return Browsed(title, [tip_of(self._outfit, state, it) for it in things])
