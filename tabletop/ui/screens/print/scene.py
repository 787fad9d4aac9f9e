"""Print and play: the choices, the pages as they will print, and saving them."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import pygame

from tabletop import paths
from tabletop.content.rule_sets import TITLES
from tabletop.core.errors import TabletopError
from tabletop.core.game import Edition
from tabletop.core.geometry import Box, Point
from tabletop.core.schema import RuleSet
from tabletop.core.shapes import Rect
from tabletop.core.wording import say
from tabletop.printing.booklet import is_two_sided, pages_of, save_pdf
from tabletop.printing.export import export_kit, file_name
from tabletop.printing.page import Options, Page
from tabletop.ui.screens.print.form import form
from tabletop.ui.screens.print.preview import page_surface
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dialogs import Answer, Dialog
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    choices,
    drawn,
    heading,
    label,
    local,
    panel,
    primary,
)

T = TypeVar("T")
_FORM_WIDTH = 400
_ARROW = 44
_ONE_SIDED = "Print its {pages:# page|# pages} at 100% (“actual size”), on one side."
_TWO_SIDED = (
    "Print its {pages:# page|# pages} at 100% (“actual size”), on both sides, "
    "turning on the long edge."
)


class PrintScene(Scene):
    """All that is slow runs on one other thread, in the order it was asked for."""

    def __init__(
        self,
        app: Host,
        edition: Edition,
        expansions: Sequence[str] = (),
        rule_sets: dict[RuleSet, Edition] | None = None,
    ) -> None:
        super().__init__(app)
        self.edition, self._rule_sets = edition, rule_sets or {}
        self.options = Options(expansions=tuple(expansions))
        self.pages: list[Page] = []
        self.leaves: list[tuple[int, Page]] = []  # the pages that are not blank, by number
        self.first_shown = 0
        self._form = self.scroller()
        self._thread = ThreadPoolExecutor(1, "print")
        self._jobs: dict[str, tuple[Future[Any], Callable[[Any], object]]] = {}
        self._places: list[Box] = []
        self._previews: list[pygame.Surface] = []
        self._notice = ""
        self._has_cards = True  # until whole pages show that there are none
        self._pages_saved = self._pages_told = 0
        self._choose(self.options)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def build(self, area: Box) -> Iterator[Widget]:
        top, body = heading(say("Print {game}", game=self.edition.full_title), area, self.on_back)
        side, desk = body.cut_left(_FORM_WIDTH, 24)
        actions, viewport = side.inset(22, 18).cut_bottom(theme.CONTROL + 4, 10)
        yield from top
        yield panel(side)
        if self._rule_sets:
            row, viewport = viewport.cut_top(38, 5)
            names = [(name, TITLES[name]) for name in self._rule_sets]
            yield from choices("rule-set", names, self.edition.rule_set, row, self._choose_rules)
        fields = form(self.edition, self.options, self._has_cards, viewport, self._choose)
        yield from self._form.wrap("form", fields, viewport._replace(w=viewport.w + BAR - 12))
        yield from self._actions(actions)
        yield from self._desk(desk)

    def stamps(self) -> list[Stamp]:
        shown = zip(self._previews, self._places, strict=False)
        return [*super().stamps(), *(self.app.canvas.centred(*pair) for pair in shown)]

    def update(self, seconds: float) -> None:
        if self._pages_told != self._pages_saved:
            self._pages_told = self._pages_saved
            self.refresh()
        for name, (future, then) in list(self._jobs.items()):
            if future.done():
                del self._jobs[name]
                self.refresh()
                then(future.result())
                return

    def on_resized(self) -> None:
        self._previews = []
        self._turn_to(self.first_shown)

    def on_closed(self) -> None:
        """A file that is being written is finished."""
        self._thread.shutdown(wait=False, cancel_futures=True)

    def on_scroll(self, point: Point, distance: float) -> None:
        if self._form.viewport.contains(point) and not self.app.keyboard:
            super().on_scroll(point, distance)
        elif distance:
            self._turn_to(self.first_shown + (2 if distance > 0 else -2))

    def _start(self, name: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """It takes the place of an unfinished job of that name."""
        if name in self._jobs:
            self._jobs[name][0].cancel()
        self._jobs[name] = self._thread.submit(work), then

    def _choose_rules(self, name: RuleSet) -> None:
        self.edition = self._rule_sets[name]
        self._choose(self.options)

    def _choose(self, options: Options) -> None:
        edition = self.edition

        def lay_out() -> tuple[list[Page], str]:
            try:
                return pages_of(edition, options), ""
            except TabletopError as error:
                return [], str(error)

        self.options = options
        self._start("pages", lay_out, self._show)

    def _show(self, result: tuple[list[Page], str]) -> None:
        """Stays with the same kind of page, so that a choice can be seen to take effect."""
        kind = self.leaves[self.first_shown][1].kind if self.pages else "cover"
        self.pages, self._notice = result
        if self.pages and not self.options.changed:
            self._has_cards = any(page.kind == "cards" for page in self.pages)
        self.leaves = [leaf for leaf in enumerate(self.pages, 1) if leaf[1].kind != "blank"]
        same = [index for index, (_, page) in enumerate(self.leaves) if page.kind == kind]
        self._previews = self._previews if self.pages else []
        self._turn_to(self.first_shown if self.first_shown in same or not same else same[0])

    def _turn_to(self, index: int) -> None:
        self.first_shown = max(0, min(index, len(self.leaves) - 1))
        self.refresh()
        if self.widgets and self.pages:  # building them places the pages
            size = self.app.canvas.pixels(self._places[0])[2:]
            spread = self._spread()
            self._start(
                "preview",
                lambda: [page_surface(page, *size) for _, page in spread],
                partial(setattr, self, "_previews"),
            )

    def _spread(self) -> list[tuple[int, Page]]:
        return self.leaves[self.first_shown : self.first_shown + 2]

    def _desk(self, box: Box) -> Iterator[Widget]:
        tabs, rest = box.cut_top(40, 14)
        captions, table = rest.cut_bottom(26, 6)
        self._places = []
        if not self.pages:
            words = self._notice or "Laying out the pages…"
            yield label(words, rest.inset(60), 22, theme.ON_GROUND, align="centre")
            return
        starts = {page.kind: index for index, (_, page) in reversed(list(enumerate(self.leaves)))}
        sections = sorted((at, kind) for kind, at in starts.items() if kind != "backs")
        _, current = max(each for each in sections if each[0] <= self.first_shown)
        named = [(kind, kind.title()) for _, kind in sections]
        yield from choices(
            "section",
            named,
            current,
            tabs.inset(_ARROW + 12, 0),
            lambda kind: self._turn_to(starts[kind]),
        )
        yield from self._arrows(tabs)
        sheet = self.pages[0].sheet
        places = table.fit(2 * sheet.w + 8, sheet.h)
        pair = places.columns(2, places.w * 8 / (2 * sheet.w + 8))
        for (number, page), place in zip(self._spread(), pair, strict=False):
            self._places.append(place)
            yield drawn(place, Rect(local(place), "#ffffff"), shadow=True)
            caption = say(
                "{page} of {pages} · {title}", page=number, pages=len(self.pages), title=page.title
            )
            below = Box(place.x, place.bottom + 6, place.w, captions.h)
            yield label(caption, below, 16, theme.ON_GROUND_MUTED, align="centre")

    def _arrows(self, row: Box) -> Iterator[Widget]:
        for symbol, place, by, able in (
            ("back", row.cut_left(_ARROW)[0], -2, self.first_shown > 0),
            ("next", row.cut_right(_ARROW)[0], 2, self.first_shown + 2 < len(self.leaves)),
        ):
            turn = partial(self._turn_to, self.first_shown + by) if able else None
            yield button(f"page:{symbol}", "", place, turn, theme.GROUND_LIGHT, symbol=symbol)

    def _actions(self, box: Box) -> Iterator[Widget]:
        if "save" in self._jobs:
            share = self._pages_saved / max(len(self.pages), self._pages_saved, 1)
            bar = local(box)
            done = Rect(bar._replace(w=max(24, bar.w * share)), theme.ACCENT, radius=12)
            yield drawn(box, Rect(bar, theme.PAPER_SHADE, radius=12), done)
            yield label("Saving…", box, 18, face="title", align="centre")
            return
        export, save = box.cut_left(150, theme.GAP)
        yield button("save-images", "Save images", export, self._export)
        ready = self.pages and "pages" not in self._jobs
        yield primary("save-pdf", "Save PDF", save, self._save if ready else None, "print")

    def _save(self) -> None:
        kind = "-low-ink" * self.options.low_ink + "-changed" * self.options.changed
        path = _unused(file_name(self.edition.full_title) + kind, ".pdf")
        advice = say(_TWO_SIDED if is_two_sided(self.pages) else _ONE_SIDED, pages=len(self.pages))
        progress = partial(setattr, self, "_pages_saved")
        progress(0)
        self._start(
            "save",
            partial(save_pdf, self.pages, self.edition, path, progress),
            lambda _: self._offer("Your PDF is ready", advice, path),
        )

    def _export(self) -> None:
        folder = _unused(f"{file_name(self.edition.title)}-images", "")
        advice = "Each part is a PNG, and the game is set out for Tabletop Simulator."
        self._pages_saved = 0
        self._start(
            "save",
            partial(
                export_kit, self.edition.kit(self.options.expansions), self.edition.title, folder
            ),
            lambda _: self._offer("Your images are ready", advice, folder),
        )

    def _offer(self, title: str, advice: str, path: Path) -> None:
        answers = (
            Answer("close", "Close"),
            Answer("show-folder", "Show folder", partial(show_in_system, path.parent)),
            Answer("open", "Open", partial(show_in_system, path), theme.ACCENT),
        )
        self.app.push(Dialog(self.app, title, f"{advice}\n\n{path}", answers))


def _unused(stem: str, suffix: str) -> Path:
    """What was saved before is never written over."""
    names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for name in names if not os.path.lexists(path := paths.documents() / name))
