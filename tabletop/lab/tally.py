"""Running sums over games. Tallies merge, and stay the same size however many games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from tabletop.lab.bench import Bench
from tabletop.lab.measures import (
    Column,
    Key,
    action_columns,
    game_columns,
    luck_columns,
    market_columns,
    turn_columns,
    use_columns,
)
from tabletop.lab.record import Record, Space
from tabletop.lab.stats import Ratio
from tabletop.lab.stops import Stop


class Stopped(NamedTuple):
    """Games that stopped in one way, and the shortest of them."""

    times: int
    decisions: int
    number: int
    stop: Stop


@dataclass
class Tally:
    decisions: int = 0
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    # Game by game, each measure less the baseline version's.
    gaps: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    lengths: Counter[int] = field(default_factory=Counter)
    visits: Counter[Space] = field(default_factory=Counter)
    highest: dict[Key, tuple[float, int]] = field(default_factory=dict)  # value, game number
    lowest: dict[Key, tuple[float, int]] = field(default_factory=dict)
    # By number, the moves of those games, if playing them again would be slow.
    kept: dict[int, list[Any]] = field(default_factory=dict)
    stopped: dict[tuple[str, int], Stopped] = field(default_factory=dict)  # by `Stop.sort`
    moved: set[str] = field(default_factory=set)  # the cards that ever left a place
    started_on: set[int] = field(default_factory=set)  # spaces
    open_spaces: set[int] = field(default_factory=set)  # that a legal move could pick

    def add_stopped(self, later: Stopped) -> None:
        known = self.stopped.get(later.stop.sort, later._replace(times=0))
        shortest = min(known, later, key=lambda it: it.decisions)
        self.stopped[later.stop.sort] = shortest._replace(times=known.times + later.times)

    @property
    def games(self) -> int:
        return self.lengths.total()

    def merge(self, later: "Tally") -> None:
        self.decisions += later.decisions
        self.lengths.update(later.lengths)
        self.visits.update(later.visits)
        for mine, theirs in ((self.ratios, later.ratios), (self.gaps, later.gaps)):
            for key, ratio in theirs.items():
                mine[key].merge(ratio)
        for key, extreme in later.highest.items():
            if key not in self.highest or extreme[0] > self.highest[key][0]:
                self.highest[key] = extreme
        for key, extreme in later.lowest.items():
            if key not in self.lowest or extreme[0] < self.lowest[key][0]:
                self.lowest[key] = extreme
        self.moved |= later.moved
        self.started_on |= later.started_on
        self.open_spaces |= later.open_spaces
        for stopped in later.stopped.values():
            self.add_stopped(stopped)
        if later.kept:
            shown = {number for _, number in (*self.highest.values(), *self.lowest.values())}
            shown |= {it.number for it in self.stopped.values()}
            self.kept = {n: moves for n, moves in (self.kept | later.kept).items() if n in shown}

    def copy(self) -> "Tally":
        twin = Tally()
        twin.merge(self)
        return twin


def tally_of(
    bench: Bench, records: Sequence[Record], baseline: tuple[Bench, list[Record]] | None = None
) -> Tally:
    """`baseline` is another version, with its games from the same seeds."""
    tally = Tally(sum(len(game.moves) for game in records))
    tally.lengths.update(game.turns for game in records)
    tally.visits.update(chain.from_iterable(game.visits for game in records))
    if not bench.study.is_quick:
        tally.kept = {game.number: game.moves for game in records}
    measures = list(game_columns(bench, records))
    others = [turn_columns(records), use_columns(bench, records), luck_columns(bench, records)]
    if bench.outline:
        measures += action_columns(bench, records)
        others.append(market_columns(bench, records))
        tally.started_on = set(chain.from_iterable(game.started_on for game in records))
        tally.open_spaces = set(chain.from_iterable(game.open_spaces for game in records))
    moved = set(chain.from_iterable(game.moved for game in records))
    tally.moved = {bench.card_names[card] for card in moved}
    for game in records:
        if game.stop:
            tally.add_stopped(Stopped(1, len(game.moves), game.number, game.stop))
    for key, numbers, xs, ys, marks in chain(measures, *others):
        tally.ratios[key] = Ratio.of(xs, ys)
        if marks:
            highest, lowest = max(marks), min(marks)
            tally.highest[key] = highest, numbers[marks.index(highest)]
            tally.lowest[key] = lowest, numbers[marks.index(lowest)]
    if baseline:
        tally.gaps |= _gaps(measures, chain(game_columns(*baseline), action_columns(*baseline)))
    return tally


def _gaps(columns: Iterable[Column], baseline: Iterable[Column]) -> dict[Key, Ratio]:
    after, before = (
        {
            each.key: dict(zip(each.numbers, each.xs, strict=True))
            for each in version
            if each.numbers and each.ys is None
        }
        for version in (columns, baseline)
    )
    gaps = {}
    for key in before | after:
        # A house rule may bring an ending or an event that the other version lacks.
        lacking = dict.fromkeys(before.get(key) or after[key], 0.0)
        if key[0] not in ("ending", "event", "action"):
            lacking.clear()
        old, new = before.get(key, lacking), after.get(key, lacking)
        if changes := [value - old[number] for number, value in new.items() if number in old]:
            gaps[key] = Ratio.of(changes)
    return gaps
