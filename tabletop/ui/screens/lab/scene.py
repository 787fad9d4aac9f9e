"""The Playtest screen: choices on the left; progress, and then results, on the right."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.core.files import write_whole
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect
from tabletop.core.wording import counted
from tabletop.lab.charts import Chart, charts_of, run_line
from tabletop.lab.page import report_page
from tabletop.lab.replay import match_of
from tabletop.lab.results import Results
from tabletop.lab.run import Run
from tabletop.lab.workers import usable_cores
from tabletop.ui.requests import WatchReplay
from tabletop.ui.screens.lab.choices import Choices, original_of, study_of
from tabletop.ui.screens.lab.form import Form
from tabletop.ui.screens.lab.pages import changes_page, charts_page, findings_page
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import confirm
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    choices,
    cycler,
    drawn,
    heading,
    icon,
    label,
    local,
    panel,
    primary,
)

_FORM_WIDTH = 364
_PROGRESS_EVERY = 0.1  # seconds
_CHANGES, _FINDINGS = "Changes", "Findings"


class LabScene(Scene):
    def __init__(self, app: Host, edition: Edition, expansions: Sequence[str] = ()) -> None:
        super().__init__(app)
        self.edition = edition
        original = original_of(edition)
        rival = None if edition.folder == original.folder else original
        seats = edition.game.listing.usual_seats
        self.form = Form(edition, Choices(seats, expansions=tuple(expansions), rival=rival))
        self.run: Run | None = None
        self.results: Results | None = None
        self.tab = _FINDINGS
        self._version = 0
        self._charts: list[dict[str, list[Chart]]] = []
        self._since_progress = 0.0
        self._page_scroller = self.scroller()
        self._form_scroller = self.scroller()

    def build(self, area: Box) -> Iterator[Widget]:
        top, body = heading(f"Playtest {self.edition.full_title}", area, self.on_back)
        side, desk = body.cut_left(_FORM_WIDTH, 20)
        start, viewport = side.inset(22, 18).cut_bottom(theme.CONTROL + 4, 10)
        yield from top
        yield panel(side)
        fields = self.form.widgets(viewport)
        yield from self._form_scroller.wrap("form", fields, _with_bar(viewport))
        if self.run:
            yield button(
                "start", "Stop", start, self._finish, theme.TEAL, symbol="close", default=True
            )
        else:
            yield primary("start", "Start", start, self._start, "play")
        yield panel(desk)
        if self.run:
            yield from _progress(self.run, desk)
        elif self.results:
            yield from self._report(self.results, desk.inset(24, 18))
        else:
            yield from _welcome(desk)

    def update(self, seconds: float) -> None:
        if self.run is None:
            return
        try:
            self.run.advance(timeout=0)
        except TabletopError:
            self._finish()
            raise
        self._since_progress += seconds
        if self.run.is_done:
            self._finish()
        elif self._since_progress >= _PROGRESS_EVERY:
            self._since_progress = 0
            self.refresh()

    def on_back(self) -> None:
        if self.run:
            self._finish()
        else:
            super().on_back()

    def on_closed(self) -> None:
        if self.run:
            self.run.stop()

    def _start(self) -> None:
        self.run = Run(study_of(self.edition, self.form.choices), usable_cores())

    def _finish(self) -> None:
        """A run that is stopped early still shows the games that it counted."""
        run, self.run = self.run, None
        assert run is not None
        run.stop()
        if run.games_counted:
            self.results = run.results()
            self._charts = [charts_of(figures) for figures in self.results.versions]
            self._version = 0
            self._turn_to(_CHANGES if self.results.comparisons else _FINDINGS)
        self.refresh()

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
        self._page_scroller.offset = 0

    def _report(self, results: Results, box: Box) -> Iterator[Widget]:
        tabs, rest = box.cut_top(40, 14)
        foot, viewport = rest.cut_bottom(40, 10)
        save, foot = foot.cut_right(168, theme.GAP)
        charts = self._charts[self._version]
        names = [*[_CHANGES] * bool(results.comparisons), _FINDINGS, *charts]
        tab = self.tab if self.tab in names else _FINDINGS
        yield from choices("tab", [(name, name) for name in names], tab, tabs, self._turn_to)
        if tab == _CHANGES:
            page = changes_page(results, viewport)
        elif tab == _FINDINGS:
            figures, findings = results.versions[self._version], results.findings[self._version]
            page = findings_page(figures, findings, viewport, partial(self._watch, results))
        else:
            page = charts_page(charts[tab], viewport)
        yield from self._page_scroller.wrap("page", page, _with_bar(viewport))
        if results.comparisons and tab != _CHANGES:
            labels = list(enumerate(figures.label for figures in results.versions))
            show = partial(setattr, self, "_version")
            yield from cycler("version", labels, self._version, foot.cut_left(420)[0], show)
        else:
            yield label(f"{run_line(results)}. Ranges are 95% intervals.", foot, 15, theme.MUTED)
        yield button(
            "save-report", "Save report", save, partial(self._save, results), symbol="save"
        )

    def _watch(self, results: Results, number: int) -> None:
        figures = results.versions[self._version]
        match = match_of(results.study, self._version, number, figures.moves_of(number))
        self.app.open(WatchReplay(match))

    def _save(self, results: Results) -> None:
        name = f"{self.edition.game.listing.id}-playtest-{datetime.now():%Y%m%d-%H%M%S}.html"
        path = paths.documents() / name
        write_whole(path, report_page(results).encode(errors="replace"))
        text = f"It is one web page, which you can send to anyone:\n{path}"
        confirm(self.app, "Report saved", text, "Open it", partial(show_in_system, path), "Close")


def _with_bar(viewport: Box) -> Box:
    return viewport._replace(w=viewport.w + BAR - 12)


def _welcome(desk: Box) -> Iterator[Widget]:
    symbol, rest = Box.around(desk.centre, 560, 290).cut_top(96, 16)
    title, words = rest.cut_top(44, 10)
    yield drawn(symbol, icon("chart", local(symbol), theme.TEAL))
    yield label("Let the bots find its problems", title, 30, face="title", align="centre")
    yield label(
        "Press Start, and bots play the game over and over. You will see whether a seat has an "
        "edge, which cards are too strong or never used, and whether every game ends, with a game "
        "to watch for each problem.",
        words,
        18,
        theme.MUTED,
        align="centre",
        valign="top",
    )


def _progress(run: Run, desk: Box) -> Iterator[Widget]:
    title, rest = Box.around(desk.centre, 560, 190).cut_top(44, 18)
    bar, rest = rest.cut_top(28, 14)
    count, note = rest.cut_top(30, 4)
    done, games = run.games_counted, run.study.games
    filled = local(bar)._replace(w=round(bar.h + (bar.w - bar.h) * done / games))
    words = f"{done:,} of {games:,} games"
    if done:
        words += f" · about {_duration(run.seconds * (games - done) / done)} left"
    yield label("The bots are playing…", title, 30, face="title", align="centre")
    yield drawn(
        bar, Rect(local(bar), theme.PAPER_SHADE, radius=14), Rect(filled, theme.ACCENT, radius=14)
    )
    yield label(words, count, 19, face="bold", align="centre")
    stop = "Stop at any time to see the games so far."
    yield label(stop, note, 16, theme.MUTED, align="centre", valign="top")


def _duration(seconds: float) -> str:
    if seconds > 90:
        return counted(round(seconds / 60), "minute")
    return counted(max(1, round(seconds)), "second")
