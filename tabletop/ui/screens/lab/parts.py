"""What the Playtest and Balance screens share: the frame, a column of controls, and progress."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect
from tabletop.core.wording import say
from tabletop.lab.job import Job, Progress
from tabletop.render.lettering import text_height
from tabletop.ui.toolkit import theme, widgets
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, drawn, icon, label, local, panel, primary

SomeJob = TypeVar("SomeJob", bound=Job)

CARD = "#ffffff"
WARNING = "#b97800"
_FORM_WIDTH = 364
_ROW = 38
_GAP = 6
_CONTROL_WIDTH = 168
_NUMBER_WIDTH = 124
_PROGRESS_EVERY = 0.5  # seconds


class JobScene(Scene, Generic[SomeJob]):
    """Choices and a Start button on the left; progress, and then results, on the right."""

    def __init__(self, app: Host, title: str) -> None:
        super().__init__(app)
        self.job: SomeJob | None = None
        self.page_scroller = self.scroller()
        self._form_scroller = self.scroller()
        self._title = title
        self._since_progress = 0.0

    @abstractmethod
    def form_widgets(self, box: Box) -> Iterator[Widget]:
        """From the top of `box` down, and maybe past its bottom."""

    @abstractmethod
    def desk_widgets(self, box: Box) -> Iterator[Widget]: ...

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def take_results(self, job: SomeJob) -> None:
        """Called now and then while it runs, and when it has ended or was stopped."""

    @property
    def running(self) -> SomeJob | None:
        return self.job if self.job and not self.job.is_done else None

    def build(self, area: Box) -> Iterator[Widget]:
        top, body = widgets.heading(self._title, area, self.on_back)
        side, desk = body.cut_left(_FORM_WIDTH, 20)
        start, viewport = side.inset(22, 18).cut_bottom(theme.CONTROL + 4, 10)
        yield from top
        yield panel(side)
        yield from self._form_scroller.wrap("form", self.form_widgets(viewport), with_bar(viewport))
        if self.running:
            yield button(
                "start", "Stop", start, self.stop, theme.TEAL, symbol="close", default=True
            )
        else:
            yield primary("start", "Start", start, self.start, "play")
        yield panel(desk)
        yield from self.desk_widgets(desk.inset(24, 18))

    def update(self, seconds: float) -> None:
        if not (job := self.running):
            return
        try:
            job.advance(timeout=0)
        except TabletopError:
            self.stop()
            raise
        self._since_progress += seconds
        if job.is_done or self._since_progress >= _PROGRESS_EVERY:
            self._since_progress = 0
            self.take_results(job)
            self.refresh()

    def stop(self) -> None:
        """A job that is stopped early still shows what it found."""
        if job := self.running:
            job.stop()
            self.take_results(job)
            self.refresh()

    def on_back(self) -> None:
        if self.running:
            self.stop()
        else:
            super().on_back()

    def on_closed(self) -> None:
        if self.job:
            self.job.stop()


class Column:
    """Hands out rows from the top of a box down."""

    def __init__(self, box: Box) -> None:
        self.free = box

    def row(self, height: float = _ROW, gap: float = _GAP) -> Box:
        row = self.free._replace(h=height)
        self.free = self.free._replace(y=row.bottom + gap)
        return row

    def heading(self, text: str) -> Widget:
        return label(text, self.row(32), 19, theme.TEAL, "title", valign="bottom")

    def title(self, text: str) -> Widget:
        return label(
            text, self.row(text_height(text, "title", 21, self.free.w) + 4), 21, face="title"
        )

    def note(self, text: str) -> Widget:
        box = self.row(text_height(text, "text", 15, self.free.w))
        return label(text, box, 15, theme.MUTED, valign="top")

    def switch(self, key: str, text: str, on: bool, change: Callable[[bool], object]) -> Widget:
        return widgets.switch(key, text, self.row(), on, change)

    def one_of(
        self,
        key: str,
        title: str,
        options: Sequence[tuple[Any, str]],
        chosen: Any,
        change: Callable[[Any], object],
    ) -> list[Widget]:
        control, words = self.row().cut_right(_CONTROL_WIDTH, 8)
        return [
            label(title, words, face="bold"),
            *widgets.cycler(key, options, chosen, control, change),
        ]

    def number(
        self,
        key: str,
        title: str,
        value: int,
        limits: tuple[int, int],
        change: Callable[[int], object],
        step: int = 1,
    ) -> list[Widget]:
        control, words = self.row().cut_right(_NUMBER_WIDTH, 8)
        down, up = (
            partial(change, to) if limits[0] <= to <= limits[1] else None
            for to in (value - step, value + step)
        )
        return [
            label(title, words, face="bold"),
            *widgets.stepper(key, str(value), control, down, up),
        ]


def with_bar(viewport: Box) -> Box:
    return viewport._replace(w=viewport.w + BAR - 12)


def welcome(desk: Box, symbol: str, title: str, text: str) -> Iterator[Widget]:
    picture, rest = Box.around(desk.centre, 560, 290).cut_top(96, 16)
    heading, words = rest.cut_top(44, 10)
    yield drawn(picture, icon(symbol, local(picture), theme.TEAL))
    yield label(title, heading, 30, face="title", align="centre")
    yield label(text, words, 18, theme.MUTED, align="centre", valign="top")


def progress_page(progress: Progress, desk: Box, note: str) -> Iterator[Widget]:
    title, rest = Box.around(desk.centre, 560, 190).cut_top(44, 18)
    bar, rest = rest.cut_top(28, 14)
    count, under = rest.cut_top(30, 4)
    yield label(f"{progress.stage}…", title, 30, face="title", align="centre")
    yield _bar(progress, bar)
    yield label(_count(progress), count, 19, face="bold", align="centre")
    yield label(note, under, 16, theme.MUTED, align="centre", valign="top")


def progress_strip(progress: Progress, box: Box) -> Iterator[Widget]:
    """For work that goes on under results that are already shown."""
    words, bar = box.cut_top(box.h - 12, 2)
    text = say("{stage}: {count}", stage=progress.stage, count=_count(progress))
    yield label(text, words, 16, face="bold")
    yield _bar(progress, bar)


def _bar(progress: Progress, box: Box) -> Widget:
    share = min(1, progress.done / max(progress.total, 1))
    filled = local(box)._replace(w=round(box.h + (box.w - box.h) * share))
    track = Rect(local(box), theme.PAPER_SHADE, radius=box.h / 2)
    return drawn(box, track, Rect(filled, theme.ACCENT, radius=box.h / 2))


def _count(progress: Progress) -> str:
    if (seconds := progress.seconds_left) is None:
        return progress.count
    if seconds > 90:
        return say("{count} · about {n} minutes left", count=progress.count, n=round(seconds / 60))
    template = "{count} · about {n:# second|# seconds} left"
    return say(template, count=progress.count, n=max(1, round(seconds)))
