"""One game being played: its history, its players, and who may look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from tabletop.core.events import MOST_EVENTS, Event, silent
from tabletop.core.game import Edition
from tabletop.core.hidden import View
from tabletop.core.ids import Seat, all_seats
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import AnyRules, Outcome, Setup
from tabletop.core.table import AnyTable, Cue, Player, Told
from tabletop.core.wording import say
from tabletop.play import endings, stand_ins
from tabletop.play.audience import Audience
from tabletop.play.step import Step

_BEATS_OF_A_LOOP = 20


@dataclass(frozen=True, slots=True)
class Beat:
    """One visible moment of a move."""

    view: View[Any]
    cue: Cue


def _renamed(edition: Edition, player: Player) -> Player:
    """A bot that the game names after its pawn follows the theme's word for that pawn."""
    is_games_own = player.bot and player.name in edition.game.listing.bot_names
    return replace(player, name=edition.terms.word(player.name)) if is_games_own else player


class Match:
    def __init__(
        self,
        edition: Edition,
        setup: Setup,
        players: Sequence[Player],
        seed: int,
        steps: Sequence[Step] = (),
        position: Any = None,
    ) -> None:
        self.setup = setup
        self.seed = seed
        self.players = tuple(players if steps else (_renamed(edition, it) for it in players))
        self.use(edition)
        self.steps = list(steps) or [self._deal(position)]
        stand_ins.fill_in_seated(self.steps, self.players)
        self._audience = Audience(self.players, self.rules.secret_hands)

    def use(self, edition: Edition) -> None:
        """In mid-game, the content may differ only in names and art."""
        self.edition = edition
        self.rules: AnyRules = edition.rules(self.setup)
        self.brain = edition.brain(self.rules)
        self._tables: dict[tuple[Player, ...], AnyTable] = {}
        self.table = self.table_of(self.players)
        self._logs: dict[int, tuple[Step, tuple[Told, ...]]] = {}

    def table_of(self, players: tuple[Player, ...]) -> AnyTable:
        """The table with these in its seats, such as those of an earlier step."""
        if players not in self._tables:
            told = tuple(map(stand_ins.as_told, players))
            self._tables[players] = self.edition.table(self.rules, told)
        return self._tables[players]

    def _deal(self, position: Any) -> Step:
        rng = Rng.seeded(self.seed)
        rules, events = self.rules, list[Event]()
        if position is None:
            public = rules.start_aloud(rng, events.append)
        else:
            public = rules.arrange(position, rng)
        return Step(None, "", tuple(events[:MOST_EVENTS]), True, (public, rng))

    def log(self, step: Step) -> tuple[str, ...]:
        return tuple(it.text for it in self.lines(step))

    def lines(self, step: Step) -> tuple[Told, ...]:
        """A step's sentences: of those who sat there then, and with the cards' names of today."""
        if id(step) not in self._logs:  # the entry holds the step, so its id is not used again
            self._logs[id(step)] = step, tuple(it for it in self._worded(step) if it.text)
        return self._logs[id(step)][1]

    def _worded(self, step: Step) -> list[Told]:
        if step.sentences:
            return [Told(step.seat, it) for it in step.sentences]
        if step.seat is not None and (line := endings.told(step)):
            return [Told(step.seat, line)]
        table = self.table_of(step.seated or self.players)
        runs = groupby(it for it in table.lines(step.seat, step.events) if it.text)
        lines = [
            Told(it.seat, say("{line}{times:| (×#)}", line=it.text, times=len(list(alike))))
            for it, alike in runs
        ]
        if step.seat is None:
            # Who begins is told before the roll or the draw that their turn opens with.
            at = len(lines)
            while at and lines[at - 1].seat == self.rules.to_act(step.public):
                at -= 1
            opening = table.opening(self.rules.view(step.public, None))
            lines.insert(at, Told(None, opening.log))
        return lines

    @property
    def public(self) -> Any:
        return self.steps[-1].public

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_at(-1)

    def outcome_at(self, step: int) -> Outcome | None:
        return self.steps[step].ending or self.rules.outcome(self.steps[step].public)

    @property
    def to_act(self) -> Seat | None:
        return None if self.outcome else self.rules.to_act(self.public)

    @property
    def bot_to_act(self) -> str | None:
        seat = self.to_act
        return None if seat is None else self.players[seat].bot

    @property
    def decision_seed(self) -> int:
        return derive_seed(self.seed, len(self.steps))

    def view(self, seat: Seat | None, step: int = -1) -> View[Any]:
        return self.rules.view(self.steps[step].public, seat)

    def moves(self, step: int = -1) -> Sequence[Any]:
        return () if self.outcome_at(step) else self.rules.moves(self.steps[step].public)

    def hint(self, view: View[Any], move: Any) -> str:
        return self.brain.explain(view.public, move)

    def move_named(self, notation: str, step: int = -1) -> Any | None:
        named = (move for move in self.moves(step) if self.rules.notation(move) == notation)
        return next(named, None)

    def play(self, move: Any) -> list[Beat]:
        """Make a legal move. The beats hold the hand that was up before it: see `may_show`."""
        viewer = self.viewer
        step, beats = self._resolve(self.steps[-1], move, viewer, self.players)
        self.steps.append(step)
        self._audience.follow(viewer)
        if any(beat.cue.banner or beat.cue.pause for beat in beats):
            self.drop_curtain()
        return beats

    @property
    def resigned(self) -> dict[Seat, Player]:
        """The people who have given up, by seat."""
        seats = ((it.seat, it) for it in self.steps if endings.is_resignation(it))
        return {seat: step.seated[seat] for seat, step in seats if seat is not None}

    def outcome_of_resigning(self, seat: Seat) -> Outcome | None:
        """None if the others would play on."""
        return endings.after_resigning(self.rules, self.players, {*self.resigned, seat})

    def resign(self, seat: Seat) -> None:
        outcome = self.outcome_of_resigning(seat)
        self._declare("resign", endings.Resign(seat), outcome)
        if outcome is None:
            self._reseat(seat, stand_ins.stand_in_for(self.players, seat))

    def agree_draw(self, seat: Seat) -> None:
        """`seat` is the one that offered it."""
        self._declare("draw agreed", endings.AgreeDraw(seat), endings.agreed_draw(self.setup.seats))

    def _declare(self, move: str, event: Event, ending: Outcome | None) -> None:
        state, seated = (self.public, self.steps[-1].rng), self.players
        by = seated[event.seat]
        self.steps.append(
            Step(event.seat, move, (event,), False, state, by, ending=ending, seated=seated)
        )

    @property
    def players_anew(self) -> tuple[Player, ...]:
        """For a new deal, in which nobody has resigned."""
        resigned = self.resigned
        return tuple(resigned.get(seat, self.players[seat]) for seat in all_seats(self.setup.seats))

    def retell(self, step: int, viewer: Seat | None) -> list[Beat]:
        """The beats of a past decision. None, if today's rules would not repeat it."""
        before, after = self.steps[step - 1], self.steps[step]
        # A renamed card changes a move's notation, so the move is known by its result.
        moves = sorted(self.moves(step - 1), key=lambda it: self.rules.notation(it) != after.move)
        for move in () if endings.told(after) else moves:
            public, rng = before.public.copy(), before.rng.copy()
            self.rules.apply(public, rng, move, silent)
            if (public, rng) == (after.public, after.rng):
                return self._resolve(before, move, viewer, after.seated)[1]
        return []

    def _resolve(
        self, before: Step, move: Any, viewer: Seat | None, seated: tuple[Player, ...]
    ) -> tuple[Step, list[Beat]]:
        public, rng, table = before.public.copy(), before.rng.copy(), self.table_of(seated)
        events: list[Event] = []
        beats: list[Beat] = []

        def emit(event: Event) -> None:
            if len(events) == MOST_EVENTS:
                del beats[_BEATS_OF_A_LOOP:]
                return
            snapshot = public.copy()
            cue = table.cue(self.rules.view(snapshot, None), event)
            events.append(event)
            beats.append(Beat(self.rules.view(snapshot, viewer), cue))

        self.rules.apply(public, rng, move, emit)
        reveals = rng.has_revealed(before.rng)
        seat, notation = self.rules.to_act(before.public), self.rules.notation(move)
        told = zip(beats, table.lines(seat, events[: len(beats)]), strict=True)
        beats = [Beat(beat.view, replace(beat.cue, log=line.text)) for beat, line in told]
        step = Step(
            seat, notation, tuple(events), reveals, (public, rng), seated[seat], seated=seated
        )
        return step, beats

    def seats_of_person(self, seat: Seat) -> list[Seat]:
        """The seats that the person in this one is playing now, with this one."""
        who = self.players[seat].identity
        seats = all_seats(self.setup.seats)
        return [it for it in seats if self.players[it].identity == who and not self.players[it].bot]

    @property
    def viewer(self) -> Seat | None:
        """The seat whose hand is on screen: never a bot's, and none behind the curtain."""
        return self._audience.viewer(self.to_act)

    def may_show(self, seat: Seat) -> bool:
        """Whether this seat's hand may be on screen now."""
        return not self.rules.secret_hands or self._audience.is_one_person(seat, self.viewer)

    @property
    def curtained(self) -> bool:
        return self.to_act is not None and not self.bot_to_act and self.viewer is None

    def lift_curtain(self) -> None:
        if self.curtained:
            self._audience.lift_curtain(self.to_act)

    def drop_curtain(self) -> None:
        """The app speaks to the whole table."""
        self._audience.drop_curtain()

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        self._reseat(seat, replace(self.players[seat], bot=bot))

    def _reseat(self, seat: Seat, player: Player) -> None:
        self.players = stand_ins.with_player(self.players, seat, player)
        self.table = self.table_of(self.players)
        self._audience.reseat(self.players)

    def is_a_persons(self, step: Step) -> bool:
        """Whether it is a resignation, or a decision of a seat that a person holds now."""
        if step.seat is None:
            return False
        return not self.players[step.seat].bot or endings.is_resignation(step)

    def undoable(self) -> int | None:
        """The index of the last decision made by a person. Bots' replies go back with it."""
        indexes = reversed(range(len(self.steps)))
        return next((index for index in indexes if self.is_a_persons(self.steps[index])), None)

    def undo_is_free(self) -> bool:
        last = self.steps[-1]
        is_own = self.undoable() == len(self.steps) - 1 and last.seat == self.to_act
        return is_own and not (last.reveals or endings.is_resignation(last))

    def undo(self) -> None:
        index = self.undoable()
        if index is None:
            return
        if not self.undo_is_free():
            self.drop_curtain()
        step = self.steps[index]
        del self.steps[index:]
        if step.seat is not None and endings.is_resignation(step):
            self._reseat(step.seat, step.seated[step.seat])

    def branch(self, step: int) -> "Match":
        """A new match that goes on from one of this one's steps, with those who played on then."""
        players = self.steps[step + 1].seated if step + 1 < len(self.steps) else self.players
        return Match(self.edition, self.setup, players, self.seed, self.steps[: step + 1])
