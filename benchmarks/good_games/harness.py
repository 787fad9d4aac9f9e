"""Bot games for the targets in docs/findings/. Each game's script states its targets and habits.

    python -m benchmarks.good_games.spyral [--share 0.25] [--only PATTERN] [--kept DIR]

Finished games are kept as their moves, so a run can be stopped, and its figures can be changed,
without playing again. Use a new folder once a bot has changed.
"""

import argparse
import hashlib
import json
import math
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tabletop.content.lengths import Length, lengths_file, lengths_of
from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import under_rules
from tabletop.content.values import with_values
from tabletop.content.variants import variant_folder
from tabletop.core.events import Event, silent
from tabletop.core.game import Edition
from tabletop.core.hidden import FaceDown, View
from tabletop.core.rng import Rng, derive_seed
from tabletop.core.rules import AnyRules, Outcome, Setup
from tabletop.games.registry import CATALOGUE
from tabletop.lab import stats
from tabletop.play.bots import QUICK_LEVELS, quick_move
from tabletop.play.search import Search

KEPT = Path("build/good-games")
FRESH_SEED = 1000  # tuning uses seed 1

# The legal moves that the habit allows, of which a bot picks the best. None leaves them all.
Narrow = Callable[[Any, View[Any], Sequence[Any]], Sequence[Any]]


class Habit(NamedTuple):
    name: str
    narrow: Narrow

    def __add__(self, other: "Habit") -> "Habit":  # type: ignore[override]
        def both(rules: Any, view: View[Any], moves: Sequence[Any]) -> Sequence[Any]:
            left = self.narrow(rules, view, moves) or moves
            return other.narrow(rules, view, left) or left

        return Habit(f"{self.name} + {other.name}", both)


class Decision(NamedTuple):
    turn: int
    seat: int
    move: Any
    choices: int
    events: list[Event]


@dataclass
class Played:
    rules: AnyRules
    decisions: list[Decision]
    public: Any  # at the end
    dealt: FaceDown
    outcome: Outcome | None  # None if it reached the move cap
    challenger: int  # the side that had the habit, or the first of two levels
    thinking: float = 0  # seconds of CPU that the challenger took, if known

    @property
    def turns(self) -> int:
        return self.rules.turns(self.public)

    @cached_property
    def events(self) -> list[Event]:
        return [event for decision in self.decisions for event in decision.events]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(event.kind for event in self.events)

    def share(self, side: int) -> float:
        """Of the win."""
        sides = {self.rules.side(seat) for seat in self.outcome.winners} if self.outcome else set()
        return 1 / len(sides) if side in sides else 0

    @property
    def first_mover_share(self) -> float:
        return self.share(self.rules.side(self.rules.first_mover(self.public)))


@dataclass(frozen=True)
class Case:
    game: str
    seats: int
    rules: str = "recommended"
    expansions: tuple[str, ...] = ()
    variant: str | None = None
    values: dict[str, str] = field(default_factory=dict)  # on top of the rule set

    @property
    def setup(self) -> Setup:
        return Setup(self.seats, self.expansions)

    @cached_property
    def edition(self) -> Edition:
        folder = variant_folder(self.game, self.variant) if self.variant else None
        filed = load_edition(CATALOGUE[self.game].load(), folder)
        return with_values(under_rules(filed, self.rules, self.setup), self.values)

    def __str__(self) -> str:
        values = (f"{name}={value}" for name, value in self.values.items())
        parts = [self.variant or "original", *self.expansions, f"{self.seats} seats", self.rules]
        return ", ".join([*parts, *values])


def play(
    case: Case,
    games: int,
    level: str = "normal",
    *,
    habit: Habit | None = None,
    challenger: str | None = None,
    seed: int = FRESH_SEED,
    kept: Path = KEPT,
) -> list[Played]:
    """One side has the `habit`, or plays at the `challenger` level. It moves round the table.

    A level such as `hard*10` searches with ten times its budget.
    """
    edition = case.edition
    rules = edition.game.rules(edition.content, case.setup)
    brain = edition.game.brain(rules)
    sides = sorted({rules.side(seat) for seat in range(case.seats)})  # type: ignore[arg-type]
    file = kept / f"{case.game}-{_key(case, level, habit and habit.name, challenger, seed)}.jsonl"
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    known = {number: game for number, *game in map(json.loads, lines)}
    results = []
    for number in range(games):
        side = sides[number % len(sides)]
        # With a challenger, each deal is played once from every side, so that luck cancels.
        deal = derive_seed(seed, number // len(sides) if habit or challenger else number)
        played = _replayed(rules, deal, side, *known[number]) if number in known else None
        if played is None:
            game = _moves(rules, brain, deal, side, level, challenger or level, habit)
            kept.mkdir(parents=True, exist_ok=True)
            with file.open("a", encoding="utf-8") as out:
                out.write(json.dumps([number, *game]) + "\n")
            played = _replayed(rules, deal, side, *game)
            print(f"{case}: {number + 1}/{games}", end="\r", file=sys.stderr)
        assert played is not None
        results.append(played)
    return results


def _key(case: Case, *more: object) -> str:
    """Words and values left at their defaults change no game, so they are not in the key."""

    def plain(value: Any) -> Any:
        if isinstance(value, msgspec.Struct):
            fields = msgspec.structs.fields(value)
            set_ones = (each.name for each in fields if getattr(value, each.name) != each.default)
            return {name: plain(getattr(value, name)) for name in sorted(set_ones)}
        if isinstance(value, dict):
            return {key: plain(each) for key, each in value.items()}
        return [plain(each) for each in value] if isinstance(value, tuple) else value

    content = plain(case.edition.content) | {"game": plain(case.edition.content.game.rules)}
    return hashlib.sha1(msgspec.json.encode([content, case.setup, more])).hexdigest()[:12]


def _moves(
    rules: AnyRules, brain: Any, deal: int, side: int, level: str, its: str, habit: Habit | None
) -> tuple[list[str], float]:
    dice, rng = Rng.seeded(deal), Rng(derive_seed(deal, 1))
    public, made, thinking = rules.start(dice), [], 0.0
    while rules.outcome(public) is None and len(made) < rules.move_cap:
        seat = rules.to_act(public)
        is_challenger = rules.side(seat) == side
        bot, moves = its if is_challenger else level, rules.moves(public)
        allowed = moves
        if habit and is_challenger and len(moves) > 1:
            allowed = habit.narrow(rules.view(public, seat), moves) or moves
        began = time.process_time()
        if len(allowed) == 1 or bot in QUICK_LEVELS:
            move = quick_move(bot, brain, public, allowed, rng)
        else:
            name, _, times = bot.partition("*")
            view, budget = (
                rules.view(public, seat),
                brain.effort.budget(name) * int(times or 1),
            )
            search = Search(rules, brain, view, Rng(derive_seed(rng.next())))
            move = search.best(brain.candidates(public, allowed), budget)
        thinking += (time.process_time() - began) * is_challenger
        made.append(rules.notation(move))
        rules.apply(public, dice, move, silent)
    return made, thinking


def _replayed(
    rules: AnyRules, deal: int, side: int, moves: list[str], thinking: float = 0
) -> Played | None:
    """None if the rules have changed since, so that the moves no longer make a whole game."""
    rng = Rng.seeded(deal)
    public, decisions = rules.start(rng), []
    dealt = rules.face_down(public)
    for notation in moves:
        seat = rules.to_act(public)
        legal = () if rules.outcome(public) else rules.moves(public)
        move = next((move for move in legal if rules.notation(move) == notation), None)
        if move is None:
            return None
        decisions.append(Decision(rules.turns(public), seat, move, len(legal), []))
        rules.apply(public, rng, move, decisions[-1].events.append)
    outcome = rules.outcome(public)
    is_whole = outcome is not None or len(moves) >= rules.move_cap
    return Played(rules, decisions, public, dealt, outcome, side, thinking) if is_whole else None


class Figure(NamedTuple):
    """A measured value with its 95% interval."""

    value: float
    low: float
    high: float
    is_share: bool = False

    def __str__(self) -> str:
        form = "{:.0%}" if self.is_share else "{:.3g}" if self.high < 100 else "{:.0f}"
        return "{} ({} to {})".format(*(form.format(each) for each in self[:3]))


def share(results: Iterable[float]) -> Figure:
    """Of games, each from 0 to 1."""
    values = list(results)
    return _figure(stats.wilson(statistics.fmean(values), len(values)), is_share=True)


def ratio(pairs: Iterable[tuple[float, float]], is_share: bool = True) -> Figure:
    """A sum over a sum, from one pair for each game, such as plays among turns."""
    total = stats.Ratio()
    for pair in pairs:
        total.add(*pair)
    return _figure(total.share() if is_share else total.mean(), is_share)


def _figure(estimate: stats.Estimate, is_share: bool = False) -> Figure:
    return Figure(estimate.value, estimate.low, estimate.high, is_share)


def mean(values: Iterable[float]) -> Figure:
    return ratio(((value, 1) for value in values), is_share=False)


def quantile(values: Iterable[float], part: float = 0.5) -> Figure:
    return _figure(stats.quantile(Counter(values), part))  # type: ignore[arg-type]


def wins(games: Sequence[Played]) -> Figure:
    """Of the side with the habit, or of the challenger."""
    return share(game.share(game.challenger) for game in games)


class Target(NamedTuple):
    name: str  # with the target in words: "The first mover wins 45 to 55%"
    measure: Callable[[Sequence[Played]], Figure]
    low: float = -math.inf
    high: float = math.inf

    def verdict(self, games: Sequence[Played]) -> str:
        """The figure, marked where it misses, and where only its interval reaches the target."""
        figure = self.measure(games)
        if self.low <= figure.value <= self.high:
            return str(figure)
        reaches = figure.low <= self.high and figure.high >= self.low
        return f"{figure} *near*" if reaches else f"{figure} **missed**"


HABIT_TARGET = (Target("It wins: at most 45%", wins, high=0.45),)
Runs = dict[str, Sequence[Played]]


def print_table(targets: Sequence[Target], runs: Runs) -> None:
    """In Markdown, with a row for each run."""
    print("\n| Table | Games | " + " | ".join(target.name for target in targets) + " |")
    print("|---" * (len(targets) + 2) + "|")
    for name, games in runs.items():
        verdicts = " | ".join(target.verdict(games) for target in targets)
        print(f"| {name} | {len(games)} | {verdicts} |", flush=True)


def record_length(case: Case, games: Sequence[Played]) -> None:
    """Into the game's lengths.json, from which the app gives a length in minutes."""
    turns = statistics.median(game.turns for game in games)
    new = Length(case.variant, case.rules, case.seats, case.expansions, len(games), turns)
    known = {str(msgspec.structs.astuple(it)[:4]): it for it in (*lengths_of(case.game), new)}
    rows = b",\n ".join(msgspec.json.encode(known[key]) for key in sorted(known))
    lengths_file(case.game).write_bytes(b"[" + rows + b"]\n")


class Survey:
    """Plays the runs that the command line asks for. Each comes back under its name."""

    def __init__(self, seed: int = FRESH_SEED) -> None:
        parser = argparse.ArgumentParser(description=__doc__)
        parser.add_argument("--share", type=float, default=1, help="play this share of the games")
        parser.add_argument("--only", default="", help="only the runs whose name matches this")
        parser.add_argument("--kept", type=Path, default=KEPT, help="the folder of finished games")
        self._options, self._seed = parser.parse_args(), seed

    def tables(self, tables: Iterable[tuple[Case, int, str]]) -> Runs:
        """Each is a case, a number of games, and the level of all its bots."""
        runs: Runs = {}
        for case, games, level in tables:
            name = str(case) if level == "normal" else f"{case}, `{level}` bots"
            runs |= self._run(name, case, games, level)
            if name in runs and level == "normal" and self._options.share >= 1:
                record_length(case, runs[name])
        return runs

    def duels(self, duels: Iterable[tuple[Case, str, int]], habits: Sequence[Habit]) -> Runs:
        """Each is a case, the level that a `normal` bot with the habit meets, and its games."""
        runs: Runs = {}
        for (case, level, games), habit in product(duels, habits):
            name = f"{case}, against `{level}`: {habit.name}"
            challenger = "normal" if level == "hard" else None
            runs |= self._run(name, case, games, level, habit=habit, challenger=challenger)
        return runs

    def _run(self, name: str, case: Case, games: int, level: str, **how: Any) -> Runs:
        options = self._options
        if not re.search(options.only, name):
            return {}
        count = max(2, round(games * options.share))
        return {name: play(case, count, level, seed=self._seed, kept=options.kept, **how)}
