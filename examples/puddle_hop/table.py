"""The frogs, flies and die on the default table, and the game's words."""

from collections.abc import Iterator, Sequence

from examples.puddle_hop import events
from examples.puddle_hop.content import PAD, START
from examples.puddle_hop.rules import PuddleRules
from examples.puddle_hop.state import Hop, Move, Play, Public, Roll
from tabletop.core.colour import INK, WHITE, darker
from tabletop.core.effects.runner import Choose
from tabletop.core.effects.sentences import prompt_of, told
from tabletop.core.events import Event, Reshuffle
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.shapes import Ellipse, Path, Picture, Shape, disc
from tabletop.core.table import Button, Cue, Item, Palette, Picks, Player, SeatStyle, Stage
from tabletop.core.tablekit.board import BoardPlan
from tabletop.core.tablekit.choice import choice_gestures
from tabletop.core.tablekit.default_art import DefaultArt, Look
from tabletop.core.tablekit.default_table import BOARD, DefaultTable
from tabletop.core.tablekit.picks import pick_of, picked
from tabletop.core.wording import say


def _frog(spots: int, colour: str) -> SeatStyle:
    """Its spots tell it apart without its colour."""
    rim = darker(colour, 0.5)
    shapes: list[Shape] = [Ellipse(Box(6, 24, 88, 68), colour, rim, 3)]
    for x in (30, 70):
        shapes += [disc((x, 27), 15, WHITE, rim, 3), disc((x, 28), 7, INK)]
    shapes += [disc(box.centre, 6, rim) for box in Box(20, 68, 60, 12).spread(spots, 12, 4)]
    picture = Picture.of(100, 100, *shapes, Path("M26 52Q50 64 74 52", None, rim, 3))
    return SeatStyle(colour, picture, say("Frog with {spots:a spot|# spots}", spots=spots))


def _pad(mark: str, box: Box) -> list[Shape]:
    fill = {START: "#e9d9a6", PAD: "#7cc47f"}.get(mark, "#c3e88d")
    return [disc(box.centre, box.w / 2, fill, darker(fill, 0.2), box.w * 0.03)]


_WINGS = [Ellipse(Box(x, 22, 34, 28), "#e8f6ff", INK, 2.5) for x in (14, 52)]
FLY = Picture.of(100, 100, *_WINGS, Ellipse(Box(36, 30, 28, 44), INK))
_FROGS = list(map(_frog, range(1, 5), ("#ffd23f", "#ff8a65", "#c9a0ff", "#6fe3ff")))
LOOK = Look(Palette("#123c48", "#f4fbef", "#ffd23f"), "#1f6f7a", "#58b4c9", "#f7c873", _FROGS, _pad)

_LINES = {
    events.Roll: "{name} rolled {pips}.",
    events.Play: "{name} played {card}.",
    events.Draw: "{name} drew a card.",
    events.Hatch: "New flies hatched.",
    Reshuffle: "The discards were shuffled into a new deck.",
}


class PuddleTable(DefaultTable[Public, Move]):
    buttons = (Button("Roll", "roll"),)

    def __init__(self, rules: PuddleRules, players: Sequence[Player], art: DefaultArt) -> None:
        super().__init__(rules, players, art)
        self.rules = rules

    def pieces(self, public: Public, plan: BoardPlan) -> Iterator[Item]:
        for space in public.flies:
            pick = pick_of("space", space)
            yield Item(f"fly:{space}", plan.space_box(space, 0.7), FLY, pick, glow="none")
        for seat, space in enumerate(public.frogs):
            key, box = pick_of("frog", seat), plan.space_box(space, 0.85)
            yield Item(key, box, _FROGS[seat].emblem, key, draggable=True, shadow=True)

    def figures(self, view: View[Public], seat: Seat) -> tuple[tuple[str, str], ...]:
        flies = f"{view.public.eaten[seat]} of {self.rules.values.flies_to_win}"
        return (flies, "flies"), (str(view.hand_sizes[seat]), "cards")

    def prompt(self, view: View[Public], stage: Stage) -> str:
        public, name = view.public, self.players[self.rules.to_act(view.public)].name
        if question := self.rules.runner.question(public):
            return prompt_of(self.rules.runner.vocabulary, question, name)
        if public.pips:
            return say("{name}: hop up to {pips:# step|# steps}.", name=name, pips=public.pips)
        template = "{name}: roll." if public.has_played else "{name}: play a card, or roll."
        return say(template, name=name)

    def gestures(self, view: View[Public], move: Move) -> Sequence[Picks]:
        match move:
            case Choose() if question := self.rules.runner.question(view.public):
                return choice_gestures(question, move, lambda *named: [pick_of(*named)])
            case Hop(to):
                pad = pick_of("space", to)
                return [(pick_of("frog", view.public.seat), pad), (pad,)]
            case Play(kind):
                cards = [card for card in view.hand if self.rules.deck.kind_of[card] == kind]
                return [(pick_of("card", card), BOARD) for card in cards]
        return [("roll",)]

    def attempt(self, view: View[Public], picks: Picks) -> Move | str | None:
        if (space := picked(picks[-1:], "space")) is not None:
            return Hop(Space(space))
        card = picked(picks[-1:], "card")
        return Roll() if card is None else Play(self.rules.deck.kind_of[Card(card)])

    def tell(self, event: Event) -> str:
        name = self.players[event.seat].name
        if isinstance(event, events.Eat):
            template = "{name} ate {n:a fly|# flies}." if event.flies > 0 else "{name} lost {n}."
            return say(template, name=name, n=abs(event.flies))
        card = self.rules.deck.entry_of[event.card].name if isinstance(event, events.Play) else ""
        line = say(
            _LINES.get(type(event), ""), name=name, card=card, pips=getattr(event, "pips", 0)
        )
        return told(self.rules.runner, event, name) or line

    def cue(self, view: View[Public], event: Event) -> Cue:
        match event:
            case events.Roll(pips=pips):
                return Cue(sound="dice", seconds=0.5, banner=say("Rolled {pips}", pips=pips))
            case events.Eat():
                return Cue(sound="gain", shakes=[pick_of("seat", event.seat)])
        return Cue(sound="step" if isinstance(event, events.Hop) else "card")
