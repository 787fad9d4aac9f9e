"""Playing a candidate's games, and sparing those that its change cannot reach."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from tabletop.core.errors import TabletopError
from tabletop.lab.balance.goals import Goal
from tabletop.lab.balance.knobs import Candidate, Knob, Space
from tabletop.lab.bench import Bench, Benches, Values
from tabletop.lab.job import Progress, Round
from tabletop.lab.measures import FINISHED, Key, game_columns, luck_columns
from tabletop.lab.stats import Estimate
from tabletop.lab.tally import Tally, tally_of

_BATCH = 25


class Sample(NamedTuple):
    """One game of the version as it is."""

    turns: int
    cards: frozenset[str]  # those being varied that came into it
    pairs: dict[Key, tuple[float, float]]  # what it adds to each figure's ratio


class Played(NamedTuple):
    tally: Tally
    samples: dict[int, Sample]
    refusal: str = ""  # why these values cannot be played


@dataclass(eq=False)
class Entry:
    """A candidate, and all that is known of it."""

    candidate: Candidate
    changes: list[tuple[Knob, int]]
    tally: Tally = field(default_factory=Tally)
    readings: list[Estimate] = field(default_factory=list)  # for each goal, once it has played
    refusal: str = ""
    is_out: bool = False

    def __post_init__(self) -> None:
        self.size = sum(knob.size(number) for knob, number in self.changes)
        self.names = frozenset(knob.value.name for knob, _ in self.changes)
        self.terms = [(knob.value.name, number) for knob, number in self.changes]


def _play(
    benches: Benches,
    values: Values,
    numbers: Sequence[int],
    keys: Collection[Key] = (),
    cards: Collection[str] = (),
) -> Played:
    """With `cards`, it also gives a sample of `keys` for each game."""
    try:
        bench = benches.with_values(values)
    except TabletopError as error:
        return Played(Tally(), {}, str(error))
    records = list(map(bench.play, numbers))
    samples = {}
    if cards:
        for game in records:
            drawn = frozenset(bench.card_names[card] for card in game.drawn).intersection(cards)
            samples[game.number] = Sample(game.turns, drawn, {})
        for key, games, xs, ys, _ in (*game_columns(bench, records), *luck_columns(bench, records)):
            if key in keys:
                for at, number in enumerate(games):
                    samples[number].pairs[key] = xs[at], ys[at] if ys else 1
    tally = tally_of(bench, records)
    tally.kept.clear()
    return Played(tally, samples)


class Trials:
    def __init__(self, bench: Bench, space: Space, goals: list[Goal], progress: Progress) -> None:
        """`goals` is the search's own list, which may grow."""
        self._space, self._goals, self._progress = space, goals, progress
        self._batch = _BATCH if bench.study.is_quick else 1
        in_decks = {name for deck in bench.decks.values() for name in deck}
        self.varied = in_decks.intersection(knob.strength_of for knob in space.knobs)
        # In the language a card can matter without being drawn, as by its price in a market.
        self._sampled = set() if bench.outline else self.varied
        self._keys = {FINISHED, *(goal.figure.key for goal in goals)}
        self._keys |= {("effect", card) for card in self.varied}
        self._samples: dict[int, Sample] = {}
        self.games = 0  # that were really played

    def round(self, work: Sequence[tuple[Entry, Sequence[int]]]) -> Round:
        """Plays each entry's games of these numbers."""
        pieces = [
            (entry, numbers[at : at + self._batch])
            for entry, numbers in work
            for at in range(0, len(numbers), self._batch)
        ]
        owners = iter(pieces)

        def take(played: Played) -> None:
            entry = next(owners)[0]
            entry.tally.merge(played.tally)
            entry.refusal = played.refusal
            self._samples |= played.samples
            self.games += played.tally.games
            self._progress.done += played.tally.games

        return Round([self._task(*piece) for piece in pieces], take)

    def spare(self, entry: Entry, numbers: list[int]) -> list[int]:
        """Counts the present version's game where no changed card came in. Gives the others."""
        cards = {knob.strength_of for knob, _ in entry.changes}
        if not cards <= self._sampled or any(it.figure.key not in self._keys for it in self._goals):
            return numbers
        reached = []
        for number in numbers:
            sample = self._samples[number]
            if sample.cards & cards:
                reached.append(number)
                continue
            entry.tally.lengths[sample.turns] += 1
            for key, pair in sample.pairs.items():
                entry.tally.ratios[key].add(*pair)
        return reached

    def _task(self, entry: Entry, numbers: Sequence[int]) -> "partial[Played]":
        values = self._space.values(entry.candidate)
        cards = set() if values else self._sampled
        return partial(_play, values=values, numbers=numbers, keys=self._keys, cards=cards)
