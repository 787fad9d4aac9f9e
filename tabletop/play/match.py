"""One game being played: its history, its players, and who may look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tabletop.core.game import Edition
from tabletop.core.hidden import Hidden, Seat, View, view_of
from tabletop.core.rng import derive_seed
from tabletop.core.rules import AnyRules, Event, Outcome, Setup
from tabletop.core.table import AnyTable, Cue, Player


@dataclass(frozen=True, slots=True)
class Step:
    """A decision and the state after it. The first step is the deal, and has no seat."""

    seat: Seat | None
    move: str
    log: tuple[str, ...]
    reveals: bool
    public: Any
    hidden: Hidden


@dataclass(frozen=True, slots=True)
class Beat:
    """One visible moment of a move."""

    view: View[Any]
    cue: Cue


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
        self.players = tuple(players)
        self.use(edition)
        self.steps = list(steps) or [self._deal(position)]
        self._looking: Seat | None = None

    def use(self, edition: Edition) -> None:
        """In mid-game, the content may differ only in names and art."""
        self.edition = edition
        self.rules: AnyRules = edition.game.rules(edition.content, self.setup)
        self.brain = edition.game.brain(self.rules)
        self.table: AnyTable = edition.game.table(self.rules, self.players, edition.art)

    def _deal(self, position: Any) -> Step:
        hidden = Hidden.empty(self.setup.seats, self.seed)
        rules = self.rules
        public = rules.start(hidden) if position is None else rules.arrange(position, hidden)
        told = self.table.opening(view_of(public, hidden, None)).log
        return Step(None, "", (told,) if told else (), True, public, hidden)

    @property
    def public(self) -> Any:
        return self.steps[-1].public

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.public)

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
        return view_of(self.steps[step].public, self.steps[step].hidden, seat)

    def moves(self, step: int = -1) -> Sequence[Any]:
        public, hidden = self.steps[step].public, self.steps[step].hidden
        if self.rules.outcome(public):
            return ()
        return self.rules.moves(public, hidden.hands[self.rules.to_act(public)])

    def move_named(self, notation: str, step: int = -1) -> Any | None:
        named = (move for move in self.moves(step) if self.rules.notation(move) == notation)
        return next(named, None)

    def play(self, move: Any) -> list[Beat]:
        """Make a legal move. The beats are as the person now looking may see them."""
        self._looking = self.viewer
        step, beats = self._resolve(self.steps[-1], move, self._looking)
        self.steps.append(step)
        return beats

    def retell(self, step: int, viewer: Seat | None) -> list[Beat]:
        """The beats of a past decision. None, if today's rules would not repeat it."""
        told = self.steps[step]
        move = self.move_named(told.move, step - 1)
        if move is None:
            return []
        again, beats = self._resolve(self.steps[step - 1], move, viewer)
        return beats if again == told else []

    def _resolve(self, before: Step, move: Any, viewer: Seat | None) -> tuple[Step, list[Beat]]:
        public, hidden = before.public.copy(), before.hidden.copy()
        beats: list[Beat] = []

        def emit(kind: str, actor: Seat, /, **facts: Any) -> None:
            snapshot = public.copy()
            cue = self.table.cue(view_of(snapshot, hidden, None), Event(kind, actor, facts))
            beats.append(Beat(view_of(snapshot, hidden, viewer), cue))

        self.rules.apply(public, hidden, move, emit)
        reveals = hidden.rng != before.hidden.rng or hidden.piles != before.hidden.piles
        log = tuple(beat.cue.log for beat in beats if beat.cue.log)
        seat = self.rules.to_act(before.public)
        return Step(seat, self.rules.notation(move), log, reveals, public, hidden), beats

    @property
    def viewer(self) -> Seat | None:
        """The seat whose hand is on screen: never a bot's, and none behind the curtain."""
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        looking = self._looking if self._looking in people else None
        alone = len({self.players[seat].name for seat in people}) == 1
        if alone and looking is None:
            looking = people[0]
        actor = self.to_act
        if self.bot_to_act and self.rules.secret_hands and not alone:
            return None  # so that everyone may watch the bots play
        if actor is None or actor not in people:
            return looking
        same_person = looking is not None and self.players[looking] == self.players[actor]
        return actor if same_person or not self.rules.secret_hands else None

    @property
    def curtained(self) -> bool:
        return self.to_act is not None and not self.bot_to_act and self.viewer is None

    def lift_curtain(self) -> None:
        if self.curtained:
            self._looking = self.to_act

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        player = replace(self.players[seat], bot=bot)
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        self._looking = None
        self.use(self.edition)

    def undoable(self) -> int | None:
        """The index of the last decision made by a person. Bots' replies go back with it."""
        for index in range(len(self.steps) - 1, 0, -1):
            seat = self.steps[index].seat
            if seat is not None and not self.players[seat].bot:
                return index
        return None

    def undo_is_free(self) -> bool:
        last = self.steps[-1]
        return (
            self.undoable() == len(self.steps) - 1 and last.seat == self.to_act and not last.reveals
        )

    def undo(self) -> None:
        index = self.undoable()
        if index is None:
            return
        if not self.undo_is_free():
            self._looking = None
        del self.steps[index:]

    def branch(self, step: int) -> "Match":
        """A new match that goes on from one of this one's steps."""
        return Match(self.edition, self.setup, self.players, self.seed, self.steps[: step + 1])
