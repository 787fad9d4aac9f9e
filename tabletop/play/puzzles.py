"""Puzzles for one player, as `content/<game>/puzzles.yaml` describes them."""

from dataclasses import replace
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta

from tabletop.content.loading import load_edition, load_file
from tabletop.core.game import AnyGame, Edition
from tabletop.core.ids import all_seats
from tabletop.core.rules import Setup
from tabletop.core.schema import Section
from tabletop.core.table import Player
from tabletop.core.wording import say
from tabletop.play.match import Match

Position = TypeVar("Position")
Level = Literal["easy", "medium", "hard"]

DEFENDER = "hard"
_SOLVER = Player("You")


class Puzzle(Section, Generic[Position], frozen=True, kw_only=True):
    """The side to act wins within `turns` of its turns, under the published rules."""

    id: str  # progress is kept by it
    level: Level
    turns: Annotated[int, Meta(ge=1, le=3)]
    seats: int
    expansions: tuple[str, ...] = ()
    solution: tuple[str, ...]  # in notation, as far as chance and the rivals have no say
    position: Position

    @property
    def goal(self) -> str:
        return say("Win {turns:this turn|in # turns}", turns=self.turns)


class Puzzles(Section, Generic[Position], frozen=True, kw_only=True):
    puzzles: tuple[Puzzle[Position], ...]


def puzzles_of(game: AnyGame) -> tuple[Puzzle[Any], ...]:
    path = game.listing.content / "puzzles.yaml"
    if not path.exists():
        return ()
    found: Puzzles[Any] = load_file(path, Puzzles[game.position_type])  # type: ignore[name-defined]
    return found.puzzles


class Attempt:
    """One try at a puzzle. The solver holds every seat of their side."""

    def __init__(self, game: AnyGame, puzzle: Puzzle[Any], edition: Edition | None = None) -> None:
        edition, setup = edition or load_edition(game), Setup(puzzle.seats, puzzle.expansions)
        names = game.listing.bot_names
        bots = [Player(names[seat], DEFENDER) for seat in range(puzzle.seats)]
        dealt = Match(edition, setup, bots, 0, position=puzzle.position)
        side = dealt.rules.side(dealt.rules.to_act(dealt.public))
        self._own = {it for it in all_seats(puzzle.seats) if dealt.rules.side(it) == side}
        players = [_SOLVER if seat in self._own else bot for seat, bot in enumerate(dealt.players)]
        # The game's own first line would tell of a deal that is long past.
        line = say("The game is under way. Win {turns:this turn|in # turns}.", turns=puzzle.turns)
        start = replace(dealt.steps[0], sentences=(line,))
        self.puzzle, self.match = puzzle, Match(edition, setup, players, 0, [start])

    def _turns_used(self) -> set[int]:
        steps, turns = self.match.steps, self.match.rules.turns
        pairs = zip(steps, steps[1:], strict=False)  # noqa: RUF007
        return {turns(before.public) for before, step in pairs if step.seat in self._own}

    @property
    def turns_left(self) -> int:
        """With the one under way."""
        return self.puzzle.turns - len(
            self._turns_used() - {self.match.rules.turns(self.match.public)}
        )

    @property
    def is_solved(self) -> bool:
        outcome = self.match.outcome
        return outcome is not None and set(outcome.winners) == self._own

    @property
    def has_failed(self) -> bool:
        return not self.is_solved if self.match.outcome else self.turns_left == 0

    def next_in_solution(self) -> Any | None:
        """None once the solver has left it, or it has run out."""
        made, solution = tuple(it.move for it in self.match.steps[1:]), self.puzzle.solution
        is_on_it = made == solution[: len(made)] and len(made) < len(solution)
        return self.match.move_named(solution[len(made)]) if is_on_it else None
