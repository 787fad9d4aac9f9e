"""All that a study found."""

from collections.abc import Mapping
from dataclasses import dataclass

from tabletop.lab.answers import Answer, Finding
from tabletop.lab.careful import CarefulCheck
from tabletop.lab.comparison import Comparison, compare
from tabletop.lab.exploits.hunt import Hunt
from tabletop.lab.figures import Figures
from tabletop.lab.questions import actions, cards, course, parts, players
from tabletop.lab.stats import risk_at
from tabletop.lab.study import Settle, Study


@dataclass(frozen=True)
class Results:
    study: Study
    versions: list[Figures]
    answers: list[list[Answer]]  # for each version
    comparisons: list[Comparison]  # of each other version with the baseline
    seconds: float

    @property
    def findings(self) -> list[list[Finding]]:
        return [[each for one in answers for each in one.findings] for answers in self.answers]

    @property
    def suspicions(self) -> list[list[Finding]]:
        return [[each for one in answers for each in one.suspicions] for answers in self.answers]

    @property
    def grave(self) -> list[tuple[str, Finding]]:
        """The findings about games that stopped, each with its version's label."""
        pairs = zip(self.versions, self.findings, strict=True)
        return [(it.label, each) for it, found in pairs for each in found if each.is_grave]

    def games_needed(self, what: Settle) -> int | None:
        """In all, for the versions under test. None if more games would settle nothing."""
        tested = [version for version in self.study.tested if self.versions[version].mostly_ends]
        answers = [answer for version in tested for answer in self.answers[version]]
        needs = [
            each.games_for_suspicions if what == "suspicions" else each.games_needed
            for each in answers
        ]
        needs += [each.games_needed for one in self.comparisons for each in one.differences]
        return max(filter(None, needs), default=None)


def results_of(
    versions: list[Figures],
    look: int,
    careful: Mapping[int, CarefulCheck],
    hunts: Mapping[int, list[Hunt]],
    seconds: float,
) -> Results:
    study, risk = versions[0].bench.study, risk_at(look)
    answers = [
        _answers(figures, risk, careful.get(index), hunts.get(index, []))
        for index, figures in enumerate(versions)
    ]
    base = study.baseline
    comparisons = [
        compare(versions[base], figures, answers[base], answers[index], risk / (len(versions) - 1))
        for index, figures in enumerate(versions)
        if index != base
    ]
    return Results(study, versions, answers, comparisons, seconds)


def _answers(
    figures: Figures, risk: float, check: CarefulCheck | None, hunts: list[Hunt]
) -> list[Answer]:
    with figures.version.edition.terms.in_use():
        return [
            *course.answers(figures, risk, check, hunts),
            *actions.answers(figures, risk),
            *cards.answers(figures, risk),
            *parts.answers(figures, risk),
            *players.answers(figures, check, hunts),
        ]
