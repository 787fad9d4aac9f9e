"""The Playtest screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from tabletop import paths
from tabletop.content.rule_sets import under_usable_rules
from tabletop.content.scalars import convert
from tabletop.content.values import rule_fields, tunable
from tabletop.core.files import write_whole
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.wording import say
from tabletop.lab.answers import Finding, raised_in
from tabletop.lab.balance.plan import GOAL_FOR, plan_for
from tabletop.lab.charts import GROUPS, charts_of, run_line
from tabletop.lab.page import report_page
from tabletop.lab.plots import Chart
from tabletop.lab.replay import match_of
from tabletop.lab.results import Results
from tabletop.lab.run import Run
from tabletop.lab.study import Showing
from tabletop.lab.workers import usable_cores
from tabletop.ui.requests import WatchReplay
from tabletop.ui.screens.lab import parts
from tabletop.ui.screens.lab.balance import BalanceScene
from tabletop.ui.screens.lab.choices import Choices, original_of, study_of
from tabletop.ui.screens.lab.form import Form
from tabletop.ui.screens.lab.keeping import make_version
from tabletop.ui.screens.lab.pages import Remedy, changes_page, charts_page, findings_page
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Action, Widget, button, button_width, choices, cycler, label
from tabletop.workshop.library import Version

_CHANGES, _FINDINGS = "changes", "findings"
_TABS = {_CHANGES: "Changes", _FINDINGS: "Findings", **GROUPS}
_WELCOME = (
    "Press Start, and bots play the game over and over. You will see whether a seat has an edge, "
    "which cards are too strong or never used, and whether every game ends, with a game to watch "
    "and a likely mend for each problem."
)


class LabScene(parts.JobScene[Run]):
    def __init__(
        self,
        app: Host,
        edition: Edition,
        expansions: Sequence[str] = (),
        rival: Version | None = None,
    ) -> None:
        super().__init__(app, say("Playtest {title}", title=edition.full_title))
        self.edition = edition
        rival = rival or (original_of(edition) if edition.version else None)
        seats = edition.game.listing.usual_seats
        chosen = Choices(seats, expansions=tuple(expansions), rival=rival)
        played = app.settings.rule_set(edition.game.listing.id)
        ruled = under_usable_rules(edition, played, chosen.setup)
        chosen = replace(chosen, rule_set=ruled.rule_set)
        self.form = Form(edition, chosen, self._keep_rules)
        self.results: Results | None = None
        self.tab = _FINDINGS
        self._version = 0
        self._charts: list[dict[str, list[Chart]]] = []

    def form_widgets(self, box: Box) -> Iterator[Widget]:
        return self.form.widgets(box)

    def desk_widgets(self, box: Box) -> Iterator[Widget]:
        if self.results:
            return self._report(self.results, box)
        if run := self.running:
            return parts.progress_page(
                run.progress, box, "Stop at any time to see the games so far."
            )
        return parts.welcome(box, "chart", "Let the bots find its problems", _WELCOME)

    def start(self) -> None:
        self.job = Run(study_of(self.edition, self.form.choices), usable_cores())
        self.results = None

    def take_results(self, job: Run) -> None:
        results = job.results() if job.is_done and job.games_counted else job.latest
        if results is None or results is self.results:
            return
        if self.results is None:
            self._version = 0
            has_news = any(new.raised for it in results.comparisons for _, new in it.answers)
            is_sweep = not results.study.baseline
            is_compared = results.comparisons and (is_sweep or not has_news) and not results.grave
            self._turn_to(_CHANGES if is_compared else _FINDINGS)
        self.results = results
        self._charts = [charts_of(figures) for figures in results.versions]

    def outlasts_mishap(self) -> bool:
        self.stop()
        return self.results is not None

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
        self.page_scroller.offset = 0

    def _report(self, results: Results, box: Box) -> Iterator[Widget]:
        tabs, rest = box.cut_top(40, 14)
        foot, viewport = rest.cut_bottom(40, 6)
        status, viewport = viewport.cut_bottom(38 if self.running else 22, 6)
        charts = self._charts[self._version]
        names = [*[_CHANGES] * bool(results.comparisons), _FINDINGS, *charts]
        tab = self.tab if self.tab in names else _FINDINGS
        yield from choices("tab", [(name, _TABS[name]) for name in names], tab, tabs, self._turn_to)
        if tab == _CHANGES:
            page = changes_page(results, viewport)
        elif tab == _FINDINGS:
            figures, answers = results.versions[self._version], results.answers[self._version]
            watch, remedy = partial(self._watch, results), partial(self._remedy, results)
            page = findings_page(figures, answers, viewport, watch, remedy)
        else:
            page = charts_page(charts[tab], viewport)
        yield from self.page_scroller.wrap("page", page, parts.with_bar(viewport))
        if run := self.running:
            yield from parts.progress_strip(run.progress, status)
        else:
            line = say("{run}. Ranges are 95% intervals.", run=run_line(results))
            yield label(line, status, 15, theme.MUTED)
        yield from self._foot(
            results, foot, has_versions=bool(results.comparisons) and tab != _CHANGES
        )

    def _foot(self, results: Results, box: Box, has_versions: bool) -> Iterator[Widget]:
        actions: list[tuple[str, str, Action, str]] = [
            ("save-report", "Save report", partial(self._save, results), "save"),
            ("find-mend", "Find a mend", partial(self._mend, results, None), "hint"),
        ]
        run = self.job
        if run and run.is_done and run.study.settle and results.games_needed("everything"):
            actions.append(("play-on", "Play on", run.play_on, "play"))
        for key, text, action, symbol in actions:
            place, box = box.cut_right(button_width(text, with_icon=True), 8)
            yield button(key, text, place, action, symbol=symbol)
        if has_versions:
            labels = list(enumerate(figures.label for figures in results.versions))
            show = partial(setattr, self, "_version")
            yield from cycler(
                "version", labels, self._version, box.cut_left(min(box.w - 8, 420))[0], show
            )

    def _remedy(self, results: Results, finding: Finding) -> Remedy | None:
        can_vary = finding.card or rule_fields(self.edition)
        if finding.kind in GOAL_FOR and can_vary:
            return Remedy("Mend it", partial(self._mend, results, finding))
        rules = {rule.name for rule in rule_fields(self.edition)}
        if finding.advice.values and rules >= set(finding.advice.values) and self._version == 0:
            return Remedy("Try mend", partial(self._try, finding.advice.values))
        return None

    def _mend(self, results: Results, finding: Finding | None) -> None:
        figures, answers = results.versions[self._version], results.answers[self._version]
        scene = BalanceScene(self.app, plan_for(figures, raised_in(answers), finding))
        self.stop()
        self.app.push(scene)
        if finding:
            scene.start()

    def _try(self, values: Mapping[str, str]) -> None:
        """For what only another playtest can judge, such as a winning habit."""
        self.stop()
        kinds = {name: tunable(self.edition, name).kind for name in values}
        self.form.alter({name: int(convert(text, kinds[name])) for name, text in values.items()})
        self.start()

    def _keep_rules(self) -> None:
        chosen = self.form.choices
        make_version(self.app, chosen.tested(self.edition), chosen.setup, {})

    def _watch(self, results: Results, showing: Showing) -> None:
        assert self.job is not None
        is_duel = 0 < len(showing.bots) < results.study.setup.seats
        self.app.open(WatchReplay(match_of(self.job.benches.of(self._version, is_duel), showing)))

    def _save(self, results: Results) -> None:
        name = f"{self.edition.game.listing.id}-playtest-{datetime.now():%Y%m%d-%H%M%S}.html"
        path = paths.documents() / name
        write_whole(path, report_page(results).encode(errors="replace"))
        text = say("It is one web page, which you can send to anyone:\n{path}", path=str(path))
        confirm(self.app, "Report saved", text, "Open it", partial(show_in_system, path), "Close")
