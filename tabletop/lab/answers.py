"""A problem, fine, or not yet known; and how a figure is weighed to tell which.

A problem needs its whole interval beyond an edge. Fine needs the whole interval inside a wider
tolerance. The gap between the two is what lets every figure settle, given enough games.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tabletop.core.wording import say
from tabletop.lab.advice import Advice
from tabletop.lab.stats import Z95, Estimate, round_games, z_for
from tabletop.lab.study import Showing

Verdict = Literal["problem", "fine", "unknown"]
VERDICTS = {"problem": "Problem", "unknown": "Not yet known", "fine": "Fine"}

_FAMILIES = 4  # of tests that share the risk: balance, cards' effect, cards' use, unused parts
_SUSPICION_RISK = 0.1  # in each family
_LEAST_ROOM = 0.6
NEVER = 0.03  # unseen, and proved rarer than this share of games


@dataclass(frozen=True)
class Finding:
    """A problem that is proved; or with `games_needed`, one that is only suspected."""

    kind: str
    title: str
    evidence: str
    watch: Showing
    advice: Advice = field(default_factory=Advice)
    games_needed: int | None = None  # in all
    card: str | None = None
    is_designers: bool = False  # about something that the designer changed
    is_grave: bool = False  # it stops games, so it stands at the top

    @property
    def message(self) -> str:
        forecast = _forecast(self.games_needed)
        if forecast and self.watch.bots:
            forecast = say(
                "It would take about {games:,} such games to be sure.", games=self.games_needed
            )
        return " ".join(filter(None, [self.evidence, forecast, self.advice.text]))


@dataclass(frozen=True)
class Answer:
    id: str
    question: str
    verdict: Verdict
    note: str  # what was ruled out, or why it is not yet known
    raised: Sequence[Finding] = ()
    games_needed: int | None = None  # in all, to settle whatever is open in it
    games_for_suspicions: int | None = None  # and for the cards that the designer changed
    has_own_games: bool = False  # so that more of the study's games tell nothing about it

    @property
    def findings(self) -> list[Finding]:
        return [each for each in self.raised if each.games_needed is None]

    @property
    def suspicions(self) -> list[Finding]:
        return [each for each in self.raised if each.games_needed is not None]


class Weight(NamedTuple):
    """What one test comes to."""

    verdict: Verdict
    games_needed: int | None = None
    is_likely: bool = False

    @property
    def is_raised(self) -> bool:
        return self.verdict == "problem" or self.is_likely


FINE, PROBLEM = Weight("fine"), Weight("problem")


class Limits(NamedTuple):
    """In the figure's own unit, as distances from what a sound game shows."""

    edge: float
    tolerance: float


@dataclass(frozen=True)
class Standard:
    """The evidence asked of one of `tests` tests in a family, after `games` games.

    Intervals are widened for their number (Bonferroni), so more cards bring no more false alarms.
    Fine needs no widening, since a question is fine only if all its tests are.
    """

    games: int
    tests: int
    risk: float

    @property
    def proof(self) -> float:
        return z_for(_FAMILIES * self.tests, self.risk)

    def weigh(
        self, interval: Callable[[float], Estimate], sound: float, limits: Limits, sign: int = 0
    ) -> Weight:
        """With `sign` 1 only a high figure is a problem, with -1 a low one, with 0 either."""
        usual = interval(Z95)
        way = sign or (1 if usual.value >= sound else -1)

        def nearest_and_furthest(z: float) -> tuple[float, float]:
            bounds = interval(z)
            near, far = sorted((way * (bounds.low - sound), way * (bounds.high - sound)))
            return near, far if sign else max(far, -near)

        clearing, gap = z_for(1, self.risk), way * (usual.value - sound)
        if nearest_and_furthest(self.proof)[0] > limits.edge:
            return PROBLEM
        if nearest_and_furthest(clearing)[1] < limits.tolerance:
            return FINE
        rooms = (self.proof, gap - limits.edge), (clearing, limits.tolerance - gap)
        # A figure that stands out has usually had some luck, so less room is counted on.
        growth = min(
            (z * usual.error / max(room - usual.error, _LEAST_ROOM * room)) ** 2
            for z, room in rooms
            if room > 0
        )
        is_off = nearest_and_furthest(z_for(self.tests, _SUSPICION_RISK))[0] > 0
        return self.unknown(growth, is_likely=is_off and gap > limits.edge)

    def weigh_absence(self, chance: float, tries: int) -> Weight:
        """Of something never seen in so many tries, though it should have this chance in each."""
        if chance >= 1:
            return PROBLEM
        surprise = -tries * math.log1p(-chance)
        needed = math.log(_FAMILIES * self.tests / self.risk)
        if surprise > needed:
            return PROBLEM
        is_likely = surprise > math.log(self.tests / _SUSPICION_RISK)
        return self.unknown(needed / surprise, is_likely)

    def unknown(self, growth: float, is_likely: bool = False) -> Weight:
        return Weight("unknown", round_games(self.games * max(growth, 1.5)), is_likely)


@dataclass
class Question:
    """Gathers the tests of one question."""

    id: str
    text: str
    has_own_games: bool = False
    _weights: list[Weight] = field(default_factory=list)
    _raised: list[Finding] = field(default_factory=list)
    _pressing: int = 0  # games

    def count(self, weight: Weight, is_pressing: bool = False) -> bool:
        """True if it calls for a finding."""
        self._weights.append(weight)
        if is_pressing or weight.is_likely:
            self._pressing = max(self._pressing, weight.games_needed or 0)
        return weight.is_raised

    def report(self, weight: Weight, finding: Finding, if_suspected: str) -> None:
        if weight.verdict != "problem":
            finding = replace(finding, title=if_suspected, games_needed=weight.games_needed)
        self._raised.append(finding)

    def answer(self, if_fine: str, if_unknown: str) -> Answer:
        verdicts = {each.verdict for each in self._weights}
        needed = max((each.games_needed or 0 for each in self._weights), default=0) or None
        pressing = self._pressing or None
        if self.has_own_games:
            needed = pressing = None
        verdict: Verdict = "fine"
        note = if_fine
        if "problem" in verdicts:
            proved = (each.title for each in self._raised if each.games_needed is None)
            verdict, note = "problem", _sentences(proved)
        elif "unknown" in verdicts:
            verdict, note = "unknown", f"{if_unknown} {_forecast(needed)}".strip()
        raised = tuple(self._raised)
        return Answer(
            self.id, self.text, verdict, note, raised, needed, pressing, self.has_own_games
        )

    def unasked(self, why: str) -> Answer:
        return Answer(self.id, self.text, "unknown", why, has_own_games=self.has_own_games)


def in_order(answers: Sequence[Answer]) -> list[Answer]:
    return sorted(answers, key=lambda answer: list(VERDICTS).index(answer.verdict))


def raised_in(answers: Sequence[Answer]) -> list[Finding]:
    """What stops games comes first, then what the designer changed, then what is proved."""
    raised = [each for answer in answers for each in answer.raised]
    return sorted(
        raised,
        key=lambda each: (not each.is_grave, not each.is_designers, each.games_needed is not None),
    )


def summary_of(answers: Sequence[Answer]) -> str:
    """It says that there is no problem only if every question is answered."""
    problems = sum(len(each.findings) for each in answers)
    likely = sum(len(each.suspicions) for each in answers)
    unknown = sum(each.verdict == "unknown" for each in answers)
    if problems and likely:
        template = "{problems:# problem is|# problems are} proved, and {likely} more likely."
    elif problems:
        template = "{problems:# problem is|# problems are} proved."
    elif likely:
        template = "{likely:# problem is|# problems are} likely, but not yet proved."
    elif unknown:
        template = "No problem is proved, but {unknown:# question is|# questions are} still open."
    else:
        template = "Every question is answered, and all is fine."
    return say(template, problems=problems, likely=likely, unknown=unknown)


def _forecast(games: int | None) -> str:
    return say("About {games:,} games in all should settle it.", games=games) if games else ""


def _sentences(titles: Iterable[str]) -> str:
    return " ".join(f"{title}." for title in dict.fromkeys(titles))
