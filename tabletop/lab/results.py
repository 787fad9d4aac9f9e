"""All that a study found."""

from dataclasses import dataclass

from tabletop.lab.bench import Bench
from tabletop.lab.comparison import Comparison, compare
from tabletop.lab.figures import Figures
from tabletop.lab.findings import Finding, findings_in
from tabletop.lab.study import Study
from tabletop.lab.tally import Tally


@dataclass(frozen=True)
class Results:
    study: Study
    versions: list[Figures]
    findings: list[list[Finding]]  # for each version
    comparisons: list[Comparison]  # of each other version with the baseline
    seconds: float


def results_of(benches: list[Bench], tallies: list[Tally], seconds: float) -> Results:
    study = benches[0].study
    versions = [Figures(bench, tally) for bench, tally in zip(benches, tallies, strict=True)]
    baseline = versions[study.baseline]
    others = [figures for figures in versions if figures is not baseline]
    comparisons = [compare(baseline, figures, len(others)) for figures in others]
    return Results(study, versions, [findings_in(each) for each in versions], comparisons, seconds)
