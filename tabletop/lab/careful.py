"""A few games between `normal` bots, to compare length and endings with the quick bots'."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from tabletop.content.lengths import usual_turns
from tabletop.lab.answers import FINE, Limits, Standard, Weight
from tabletop.lab.bench import Benches
from tabletop.lab.figures import Figures
from tabletop.lab.job import Progress, Round, Steps
from tabletop.lab.stats import RISK, Ratio, quantile
from tabletop.lab.stops import TROUBLES, Stop

CAREFUL = "normal"

_LOOKS = (12, 24, 48)  # games in all; it goes on only while the answer is open
_LONG = 1.5  # times the quick bots' median, and also longer than nine in ten of their games
_BEYOND = 2  # times the shipped game's careful median: quick bots end even a good game too soon
_FEW_ROUNDS = 15  # a game in the language that is over in so many does not drag
_GIVEN_UP = 2  # times the longest of those
_USUALLY_LONG = 0.1
_LONG_SHARE = Limits(0.1, 0.4)
_ENDING_SHARE = Limits(0.2, 0.45)


class CarefulGame(NamedTuple):
    number: int
    turns: int
    ending: str | None
    moves: list[Any]
    stop: Stop | None


def _play(benches: Benches, version: int, number: int, most_turns: int) -> CarefulGame:
    bots = (CAREFUL,) * benches.study.setup.seats
    record = benches.of(version).play(number, bots, most_turns)
    ending = record.outcome.reason if record.outcome else None
    return CarefulGame(number, record.turns, ending, record.moves, record.stop)


class CarefulCheck:
    def __init__(self, quick: Figures) -> None:
        self._version = quick.bench.version
        self.bots = (CAREFUL,) * quick.bench.study.setup.seats
        self.usual_median, p90 = (int(quantile(quick.tally.lengths, at).value) for at in (0.5, 0.9))
        game, setup = quick.bench.edition.game.listing.id, quick.bench.study.setup
        shipped = usual_turns(game, setup.seats, setup.expansions) or 0
        few = _FEW_ROUNDS * setup.seats if quick.bench.outline else 0
        self.long_from = max(p90, round(_LONG * self.usual_median), round(_BEYOND * shipped), few)
        self.most_turns = _GIVEN_UP * self.long_from
        endings = {ending: quick["ending", ending].x for ending in quick.bench.endings}
        self.usual_ending = max(endings, key=endings.__getitem__)
        self.usual_share = endings[self.usual_ending] / max(quick.finished, 1)
        self.games: list[CarefulGame] = []
        self.long, self.same_ending = Ratio(), Ratio()
        self.is_complete = False

    @property
    def median(self) -> int:
        return int(quantile(Counter(game.turns for game in self.games), 0.5).value)

    def steps(self, progress: Progress) -> Steps[None]:
        def take(game: CarefulGame) -> None:
            self.games.append(game)
            if not (game.stop and game.stop.cause in TROUBLES):  # that is a finding of its own
                self.long.add(game.turns > self.long_from or game.ending is None)
            if game.ending is not None:
                self.same_ending.add(game.ending == self.usual_ending)
            progress.done += 1

        play = partial(_play, version=self._version, most_turns=self.most_turns)
        for games in _LOOKS:
            progress.begin("Checking with careful bots", games, len(self.games))
            numbers = range(len(self.games) + 1, games + 1)
            yield Round((partial(play, number=number) for number in numbers), take)
            verdicts = {self.length_weight().verdict, self.ending_weight().verdict}
            if "problem" in verdicts or "unknown" not in verdicts:
                break
        self.is_complete = True

    def length_weight(self) -> Weight:
        return self._standard.weigh(self.long.share, _USUALLY_LONG, _LONG_SHARE, sign=1)

    def ending_weight(self) -> Weight:
        if self.same_ending.games and self.same_ending.value >= 1:
            return FINE
        weight = self._standard.weigh(self.same_ending.share, self.usual_share, _ENDING_SHARE, -1)
        return weight if self.same_ending.games else weight._replace(is_likely=False)

    @property
    def _standard(self) -> Standard:
        return Standard(len(self.games), 1, RISK / len(_LOOKS))
