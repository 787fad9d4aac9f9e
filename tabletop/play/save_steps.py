"""A match's steps as the lines of a save, and back."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.hidden import FaceDown
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.core.rules import Outcome, Setup
from tabletop.core.table import Player, Stage
from tabletop.play.bots import LEVELS
from tabletop.play.endings import AgreeDraw, Resign
from tabletop.play.match import Match
from tabletop.play.patches import Edit, difference, patched
from tabletop.play.save_files import FORMAT
from tabletop.play.step import State, Step

# What content or a state that no game could have led to makes the rules and the table raise.
DAMAGE = (
    msgspec.DecodeError,
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    StopIteration,
    TypeError,
    ValueError,
)

_FIRST_ON_THE_MODEL = 3  # of the formats
_CHECKPOINT_EVERY = 64  # steps
_CARDS_CHECKED_AT_ONCE = 200_000  # over all steps; a larger save's states are checked when wanted
_BYTES_LIKE_A_CARD = 50
_WINDOW = Box(0, 56, 1280, 664)

GameEvent = TypeVar("GameEvent")


class _Line(Struct, Generic[GameEvent], omit_defaults=True):
    seat: Seat | None
    move: str
    patch: list[Edit]  # from the state before, as {"state": ..., "rng": ...}
    events: tuple[GameEvent, ...] = ()
    reveals: bool = False
    by: Player | None = None
    log: tuple[str, ...] = ()
    ending: Outcome | None = None


class _Format1Line(Struct):
    seat: Seat | None
    move: str
    log: tuple[str, ...]
    reveals: bool
    public: Raw
    secrets: Raw = msgspec.field(name="hidden")


def lines_of(steps: Sequence[Step], start: int) -> Iterator[bytes]:
    """A step always follows the same one, so its line is made only once."""
    before = None
    for index in range(start, len(steps)):
        step, now = steps[index], None
        if step.packed is None:
            if before is None and index:
                before = _plain(steps[index - 1])
            now = _plain(step)
            line: _Line[Any] = _Line(
                step.seat,
                step.move,
                list(difference(before, now)),
                step.events,
                step.reveals,
                step.by,
                step.sentences,
                step.ending,
            )
            step.packed = msgspec.json.encode(line) + b"\n"
        before = now
        yield step.packed


def _plain(step: Step) -> Any:
    # A long save's unpacked states are not kept.
    public, rng = step.state() if callable(step.state) else step.state
    return msgspec.to_builtins({"state": public, "rng": rng.state}, str_keys=True)


class Reader:
    def __init__(
        self, edition: Edition, setup: Setup, damaged: TabletopError, version: int
    ) -> None:
        self._game, self._damaged, self._version = edition.game, damaged, version
        self._rules = edition.game.rules(edition.content, setup)
        self._cards = len(self._rules.card_names())
        self._patches: list[list[Edit]] = []
        self._checkpoints: list[Any] = []

    def steps(self, lines: Sequence[bytes]) -> list[Step]:
        return self._of_format_1(lines) if self._version == 1 else self._of_patches(lines)

    def _of_patches(self, lines: Sequence[bytes]) -> list[Step]:
        events = reduce(or_, (*self._game.event_types, Resign, AgreeDraw))
        decode = msgspec.json.Decoder(_Line[events]).decode  # type: ignore[valid-type]
        steps, plain = [], None
        for index, text in enumerate(lines):
            line = decode(text)
            plain = patched(plain, line.patch)
            self._patches.append(line.patch)
            if index % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(plain)
            state = self._typed(plain) if self._is_small(lines) else partial(self._state_at, index)
            packed = text.rstrip() + b"\n" if self._version == FORMAT else None
            told = line.by, line.log, line.ending, packed
            steps.append(Step(line.seat, line.move, line.events, line.reveals, state, *told))
        return steps

    def _of_format_1(self, lines: Sequence[bytes]) -> list[Step]:
        """Each line holds sentences in place of events, and a whole state."""
        steps = []
        for line in map(msgspec.json.Decoder(_Format1Line).decode, lines):
            later = partial(self._whole_state, line)
            state = later() if self._is_small(lines) else later
            steps.append(Step(line.seat, line.move, (), line.reveals, state, None, line.log))
        return steps

    def _is_small(self, lines: Sequence[bytes]) -> bool:
        # The first line holds a whole state, which is large on a large board too.
        size = max(self._cards, len(lines[0]) // _BYTES_LIKE_A_CARD)
        return len(lines) * size <= _CARDS_CHECKED_AT_ONCE

    def _whole_state(self, line: _Format1Line) -> State:
        decode = msgspec.json.decode
        return self._typed({"public": decode(line.public), "hidden": decode(line.secrets)})

    def _state_at(self, index: int) -> State:
        checkpoint, past = divmod(index, _CHECKPOINT_EVERY)
        patches = self._patches[index - past + 1 : index + 1]
        return self._typed(reduce(patched, patches, self._checkpoints[checkpoint]))

    def _typed(self, plain: Any) -> State:
        rules = self._rules
        try:
            if self._version < _FIRST_ON_THE_MODEL:
                plain = self._migrated(plain["public"], plain["hidden"])
            public = msgspec.convert(plain["state"], self._game.public_type, str_keys=True)
            rng = Rng(msgspec.convert(plain["rng"], int))
            fits = rules.to_act(public) in range(rules.setup.seats) and rules.fits(public)
        except DAMAGE as error:
            raise self._damaged from error
        if not fits:
            raise self._damaged
        return public, rng

    def _migrated(self, public: Any, secrets: Any) -> dict[str, Any]:
        """Formats 1 and 2 keep the face-down cards and the generator apart from the rest."""
        cards = msgspec.convert(secrets, FaceDown)
        if len(cards.hands) != self._rules.setup.seats:
            raise ValueError("not one hand for each seat")
        now = self._game.migrated(self._rules, public, cards) or public
        # As JSON again, so that its types are checked.
        return {"state": msgspec.to_builtins(now, str_keys=True), "rng": secrets["rng"]["state"]}


def try_out(match: Match) -> None:
    """Raises one of `DAMAGE` now, for what would fail later at the table."""
    if any(player.bot not in (None, *LEVELS) for player in match.players):
        raise ValueError("no such bot")
    for step in match.steps:
        match.log(step)
        if step.seat is not None:
            match.table.seat_style(step.seat)
    if not (match.outcome or match.moves()):
        raise ValueError("no move")
    match.table.layout(match.view(match.to_act), Stage(_WINDOW))
