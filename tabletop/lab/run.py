"""A study under way."""

from collections.abc import Iterable
from functools import partial

from tabletop.lab.bench import Benches
from tabletop.lab.careful import CarefulCheck
from tabletop.lab.exploits.hunt import Hunt
from tabletop.lab.figures import Figures
from tabletop.lab.job import Job, Round, Steps, batches
from tabletop.lab.log import clear_logs, write_log
from tabletop.lab.results import Results, results_of
from tabletop.lab.study import Settle, Study
from tabletop.lab.tally import Tally, tally_of

_LARGEST_BATCH = 20
_FEWEST_BATCHES = 50  # so that progress shows, and no worker is left with a long tail
_TRIAL = 20  # games, after which a run is cut short if most of them ran to a limit
_WORTH_CUTTING = 50
_FIRST_GROWTH = 2  # times the games asked for
_MOST_GROWTH = {"suspicions": 8, "everything": 64}
_PLAYING = "The bots are playing"
_PLAYING_ON = "Playing on, to settle what is open"


def play_batch(benches: Benches, numbers: Iterable[int]) -> list[Tally]:
    """A tally for each version."""
    study = benches.study
    played = [(bench, list(map(bench.play, numbers))) for bench in benches.of_versions()]
    if study.log:
        for bench, records in played:
            for record in records:
                write_log(study.log, bench, record)
    baseline = played[study.baseline]
    return [tally_of(*each, None if each is baseline else baseline) for each in played]


class Run(Job):
    """Batches are cut and merged in one order whatever plays them, so sums agree exactly."""

    def __init__(self, study: Study, workers: int) -> None:
        if study.log:
            clear_logs(study.log)
        self._batch = _batch_size(study)
        has_more = study.settle or study.checks_careful or study.seeks_exploits
        super().__init__(study, workers if has_more else min(workers, study.games))
        self.games_counted = 0
        self.latest: Results | None = None  # as they stood after the last whole stage
        self._tallies = [Tally() for _ in study.versions]
        self._look = 0
        self._careful: dict[int, CarefulCheck] = {}
        self._hunts: dict[int, list[Hunt]] = {}
        self.begin(self._first_steps())

    def play_on(self) -> None:
        """Takes up a run that has ended or was stopped, until every question is settled."""
        assert self.study.settle, "a run of a fixed size has used all of its risk"
        self.begin(self._settle("everything", _MOST_GROWTH["everything"] * self.games_counted))

    def results(self) -> Results:
        """Of the games counted so far. They do not change when the run goes on."""
        versions = [
            Figures(bench, tally.copy())
            for bench, tally in zip(self.benches.of_versions(), self._tallies, strict=True)
        ]
        return results_of(versions, self._look, self._careful, self._hunts, self.seconds)

    def _first_steps(self) -> Steps[None]:
        study = self.study
        if self.benches.of(0).outline and study.games > _WORTH_CUTTING:
            trial = -(-_TRIAL // self._batch) * self._batch
            self.progress.begin(_PLAYING, study.games)
            yield self._round_to(trial)
            if self._is_hopeless():
                self.latest = self.results()
                return
        first = yield from self._play_to(study.games, _PLAYING)
        sound = [version for version in study.tested if first.versions[version].mostly_ends]
        if study.settle:  # the verdict on a changed card should not wait for the slow checks
            yield from self._settle("suspicions", _FIRST_GROWTH * study.games)
        if study.checks_careful and study.is_quick:
            for version in sound:
                self._careful[version] = CarefulCheck(first.versions[version])
                yield from self._careful[version].steps(self.progress)
            self.latest = self.results()
        if study.seeks_exploits and self.benches.of(0).has_winners:
            for version in sound:
                yield from self._hunt(version)
            self.latest = self.results()
        if study.settle:
            yield from self._settle(study.settle, _MOST_GROWTH[study.settle] * study.games)

    def _is_hopeless(self) -> bool:
        """Games that run to a limit are slow, and more of them would tell nothing new."""
        return all(
            2 * sum(it.times for it in tally.stopped.values() if it.stop.cause != "stuck")
            > tally.games
            for tally in (self._tallies[version] for version in self.study.tested)
        )

    def _hunt(self, version: int) -> Steps[None]:
        hunts = self._hunts[version] = [Hunt(self.benches, version)]
        yield from hunts[0].steps(self.progress)
        if self.study.versions[version].duel:
            hunts.append(Hunt(self.benches, version, hunts[0]))
            yield from hunts[1].steps(self.progress)

    def _settle(self, what: Settle, most: int) -> Steps[None]:
        results = self.results()
        while results.games_needed(what) and self.games_counted < most:
            results = yield from self._play_to(2 * self.games_counted, _PLAYING_ON)

    def _play_to(self, games: int, stage: str) -> Steps[Results]:
        self._look += bool(self.study.settle)
        self.progress.begin(stage, games, self.games_counted)
        yield self._round_to(games)
        self.latest = self.results()
        return self.latest

    def _round_to(self, games: int) -> Round:
        numbers = batches(self.games_counted + 1, games, self._batch)
        return Round((partial(play_batch, numbers=each) for each in numbers), self._count)

    def _count(self, tallies: list[Tally]) -> None:
        for total, tally in zip(self._tallies, tallies, strict=True):
            total.merge(tally)
        self.games_counted += tallies[0].games
        self.progress.done = self.games_counted


def play_study(study: Study, workers: int = 0) -> Results:
    with Run(study, workers) as run:
        run.finish()
        return run.results()


def _batch_size(study: Study) -> int:
    if not study.is_quick:
        return 1
    return max(1, min(_LARGEST_BATCH, study.games // _FEWEST_BATCHES))
