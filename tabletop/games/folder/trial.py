"""What a designer may change at the trial table of a game in YAML."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.trial import Pile, Setting, Trial, numbers
from tabletop.games.trials.editor import PositionEditor
from tabletop.games.trials.piles import piles_of
from tabletop.games.trials.settings import REACH, Settings
from tabletop.language.arranging import first_turn, home_of, laid
from tabletop.language.describing import described
from tabletop.language.positions import Position, refused
from tabletop.language.rules import ScriptRules
from tabletop.model.inventory import (
    BOX,
    HAND,
)
from tabletop.model.state import State
from tabletop.table.gestures import THING
from tabletop.table.tablekit.picks import pick_of

_MOST_MOVES_TO_A_CARD = 300


class _Editor(PositionEditor[Position]):
    def __init__(self, rules: ScriptRules) -> None:
        super().__init__(rules.script, rules.parts, rules.position_names)
        self._course = rules.course

    def _laid(self, position: Position) -> State:
        return laid(self._course, self.names, position, Rng(0), None)

    def _written(self, position: Position, s: State) -> Position:
        return described(self._course, self.names, s)

    def _is_shown(self, place: int) -> bool:
        return self.parts.places[place].family.name in (*self.script.in_use, BOX)


class ScriptTrial(Trial[ScriptRules, Position]):
    has_stacks = True

    def __init__(self, rules: ScriptRules) -> None:
        super().__init__(rules)
        self._course, self._parts, self._names = rules.course, rules.parts, rules.position_names
        self._editor = _Editor(rules)

    def dealt(self, rng: Rng) -> Position | None:
        return self.rules.position_of(first_turn(self._course, rng, None))

    def whole(self, position: Position, rng: Rng) -> Position:
        return described(
            self._course, self._names, laid(self._course, self._names, position, rng, None)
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
        return piles_of(self._editor, position)

    def pieces(self, position: Position) -> Collection[str]:
        parts, s = self._parts, self._editor.state(position)
        return {pick_of(THING, it) for it in range(parts.things) if parts.sees(s.seat, s.where[it])}

    def moved(self, position: Position, piece: str, place: int) -> Position:
        parts, thing = self._parts, int(piece.rpartition(":")[2])
        if thing >= parts.cards and parts.seers[place] != parts.everyone:
            raise refused("only cards can be hidden")
        return self._editor.changed(position, partial(self._editor.put, thing=thing, place=place))

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        return [*self._of_course(position), *Settings(self._editor).of(position)]

    def _of_course(self, position: Position) -> Iterator[Setting[Position]]:
        script, s = self.rules.script, self._editor.state(position)

        def with_phase(name: str) -> Position:
            return structs.replace(position, phase=name, taken=(), waiting=None)

        def with_out(seat: int, is_out: bool) -> Position:
            others = tuple(it for it in position.out if it != seat + 1)
            return structs.replace(position, out=(*others, *[seat + 1] * is_out), waiting=None)

        if len(phases := {it.name: it.name for it in script.phases if it.actions}) > 1:
            yield Setting("phase", "Phase", script.phases[s.phase].name, phases, with_phase)
        rounds = numbers(range(max(1, s.round - REACH), s.round + REACH))
        yield Setting(
            "round", "Round", s.round, rounds, lambda it: structs.replace(position, round=it)
        )
        for seat in range(self._parts.seats) if "knock_out" in script.verbs else ():
            choices, change = {False: "In", True: "Out"}, partial(with_out, seat)
            yield Setting(f"out:{seat}", "In or out", seat in s.out, choices, change, Seat(seat))
