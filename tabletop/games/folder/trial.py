"""What a designer may change at the trial table of any game on the model."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.hidden import Hidden
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.tablekit.picks import pick_of
from tabletop.core.trial import Names, Pile, Setting, Trial
from tabletop.games.folder.position_editor import PositionEditor
from tabletop.games.folder.trial_settings import Settings
from tabletop.language.arranging import first_turn, home_of, laid
from tabletop.language.describing import described
from tabletop.language.positions import Position, refused
from tabletop.language.rules import ScriptRules
from tabletop.model.inventory import (
    BOX,
    COMMON_SUPPLY,
    HAND,
    SUPPLY,
    TRAY,
)
from tabletop.model.state import State
from tabletop.table.gestures import THING

_MOST_MOVES_TO_A_CARD = 300


class ScriptTrial(Trial[ScriptRules, Position]):
    has_stacks = True

    def __init__(self, rules: ScriptRules) -> None:
        super().__init__(rules)
        self._course, self._parts, self._names = rules.course, rules.parts, rules.position_names
        self._box = rules.parts.members(BOX)[0]
        self._editor = PositionEditor(rules)

    def dealt(self, hidden: Hidden) -> Position | None:
        return self.rules.position_of(first_turn(self._course, hidden.rng, None), hidden)

    def whole(self, position: Position, hidden: Hidden) -> Position:
        return described(
            self._course, self._names, laid(self._course, self._names, position, hidden.rng, None)
        )

    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """In the hand of whoever is to play, in place of another if a rival held it."""
        parts, kind = self._parts, self._names.kind(card)
        if kind in self.rules.script.programs:
            position = self._when_cards_are_played(position)
        s, copies = self._editor.state(position), self._editor.copies(kind)
        hands = parts.members(HAND, s.seat) if HAND in self.rules.script.in_use else ()
        home = home_of(parts, copies[0], s.seat)
        place = hands[0] if hands else home
        sources = {s.where[it] for it in copies}
        if place not in sources and home not in sources and hands and s.places[place]:
            swap = partial(self._editor.put, thing=s.places[place][-1], place=s.where[copies[0]])
            position = self._editor.changed(position, swap)
        if place in sources and hands:
            held = next(it for it in copies if s.where[it] == place)
            position = self._editor.changed(
                position, partial(self._editor.put, thing=held, place=home)
            )
        return position, [(str(place), card)]

    def _when_cards_are_played(self, position: Position) -> Position:
        """Any phases before that, such as a draft, are played at random."""
        phases, s, rng = self.rules.script.phases, self._editor.state(position).copy(), Rng(0)
        playing = {
            at
            for at, phase in enumerate(phases)
            for action in phase.actions
            if any(inner.do == "play" for step in action.steps for inner in step.steps())
        }
        self._course.resume(s, rng)
        for _ in range(_MOST_MOVES_TO_A_CARD if playing else 0):
            if s.result:
                break
            if s.phase in playing and not (s.question or s.sealed):
                return described(self._course, self._names, s)
            self._course.apply(s, rng, rng.choice(self._course.moves(s)), None)
        return position

    def with_turn(self, position: Position, seat: Seat) -> Position:
        return structs.replace(position, player=seat + 1, taken=(), waiting=None, again=0)

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        parts, s, piles = self._parts, self._editor.state(position), []
        decks: dict[str, set[str]] = {}
        for kind in map(parts.kind, range(parts.cards)):
            decks.setdefault(kind.deck, set()).add(kind.name)
        spaces = [
            (at, self._names.places[at], None)
            for at in sorted({it for it in s.where[: parts.cards] if it < len(s.ground)})
        ]
        for place, title, seat in (*self._editor.in_sight(), *spaces) if decks else ():
            family = parts.places[place].family.name
            if family not in (TRAY, SUPPLY, COMMON_SUPPLY):
                cards = tuple(
                    parts.kind(it).name for it in s.places[place][::-1] if it < parts.cards
                )
                change, own = partial(self._with_cards, place), decks.get(family, ())
                piles.append(Pile(str(place), title, cards, change, seat, family in decks, own=own))
        return piles

    def _with_cards(self, place: int, position: Position, cards: Names) -> Position:
        """Those that leave go to the box, and those that come are taken from there first."""
        parts = self._parts

        def change(s: State) -> None:
            old = [it for it in s.places[place][::-1] if it < parts.cards]
            for card in old:
                s.places[place] = tuple(it for it in s.places[place] if it != card)
                s.places[self._box] += (card,)
                s.where[card] = self._box
            free: dict[str, list[int]] = {}
            for card in dict.fromkeys([*old, *s.places[self._box][::-1], *range(parts.cards)]):
                free.setdefault(parts.kind(card).name, []).append(card)
            for card in reversed([free[name].pop(0) for name in cards if free[name]]):
                self._editor.put(s, card, place)

        return self._editor.changed(position, change)

    def pieces(self, position: Position) -> Collection[str]:
        parts, s = self._parts, self._editor.state(position)
        return {pick_of(THING, it) for it in range(parts.things) if parts.sees(s.seat, s.where[it])}

    def moved(self, position: Position, piece: str, place: int) -> Position:
        parts, thing = self._parts, int(piece.rpartition(":")[2])
        if thing >= parts.cards and parts.seers[place] != parts.everyone:
            raise refused("only cards can be hidden")
        return self._editor.changed(position, partial(self._editor.put, thing=thing, place=place))

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        return Settings(self.rules, self._editor).of(position)
