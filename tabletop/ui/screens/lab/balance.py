"""The screen that searches for a mend: goals and what may vary, and then the offers."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect, Shape, Text
from tabletop.core.wording import say
from tabletop.lab.balance.offers import GoalRow, Offer, SearchResult
from tabletop.lab.balance.plan import LENGTH, Plan
from tabletop.lab.balance.search import BalanceSearch
from tabletop.lab.workers import usable_cores
from tabletop.render.lettering import text_height
from tabletop.ui.screens.lab import parts
from tabletop.ui.screens.lab.keeping import make_version
from tabletop.ui.screens.lab.parts import CARD, WARNING, Column
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.widgets import Widget, button, cycler, drawn, field, icon, label, local

_MOST_TURNS = 9999
_GOAL_ROW = 26
_BUTTON = 190
_FIGURES = (("Wanted", 116), ("Before", 158), ("After", 158))
_WELCOME = (
    "Say what you want of the game, and tick what may change. Bots then look for the smallest "
    "change that gets there, and check it on deals that they have not seen."
)


class BalanceScene(parts.JobScene[BalanceSearch]):
    def __init__(self, app: Host, plan: Plan) -> None:
        super().__init__(app, say("Find a mend for {title}", title=plan.edition.full_title))
        self.plan = plan
        self.result: SearchResult | None = None
        self._card = next(iter(plan.cards), "")

    def start(self) -> None:
        plan = self.plan
        self.job = BalanceSearch(plan.study, plan.wishes(), plan.knobs(), usable_cores())
        self.result = None
        self.page_scroller.offset = 0

    def take_results(self, job: BalanceSearch) -> None:
        result = job.result()
        self.result = result if result.offers or (job.is_done and result.before) else None

    def outlasts_mishap(self) -> bool:
        self.stop()
        return bool(self.result and self.result.offers)

    def form_widgets(self, box: Box) -> Iterator[Widget]:
        column, plan = Column(box), self.plan
        yield column.heading("Goals")
        for goal, title in plan.titles.items():
            yield column.switch(f"goal:{goal}", title, goal in plan.goals, partial(plan.want, goal))
            if goal == LENGTH and goal in plan.goals:
                step = plan.turns_step
                for name, words, limits in (
                    ("fewest_turns", "Turns, from", (1, plan.most_turns)),
                    ("most_turns", "Turns, up to", (plan.fewest_turns, _MOST_TURNS)),
                ):
                    change = partial(setattr, plan, name)
                    yield from column.number(name, words, getattr(plan, name), limits, change, step)
        yield column.heading("What may change")
        for name in plan.listed:
            yield from self._knob(name, column)
        if plan.lacking:
            may_add = partial(setattr, plan, "may_add")
            yield column.switch("may-add", "Numbers that a card lacks", plan.may_add, may_add)
        yield column.note("The search may go beyond these numbers, unless you type your own.")
        if plan.cards:
            yield column.heading("A card's values")
            cards = [(card, plan.edition.terms.title(card)) for card in plan.cards]
            yield from cycler(
                "card", cards, self._card, column.row(), partial(setattr, self, "_card")
            )
            add = partial(plan.list_card, self._card)
            yield button("add-card", "Let this card change", column.row(), add, symbol="plus")

    def _knob(self, name: str, column: Column) -> Iterator[Widget]:
        plan = self.plan
        knob, is_ticked = plan.listed[name], name in plan.ticked
        yield column.switch(f"vary:{name}", knob.title, is_ticked, partial(plan.tick, name))
        if is_ticked and not knob.value.is_switch:
            words, numbers = column.row(36).cut_left(104, 6)
            yield label(say("Now {n}. Try", n=knob.now), words, 15, theme.MUTED)
            typed = partial(plan.numbers.__setitem__, name)
            yield field(f"numbers:{name}", plan.numbers[name], numbers, typed)

    def desk_widgets(self, box: Box) -> Iterator[Widget]:
        search, result = self.running, self.result
        if result is None:
            if search:
                yield from parts.progress_page(search.progress, box, "Stop keeps the best so far.")
            else:
                yield from parts.welcome(box, "hint", "Let the bots find a mend", _WELCOME)
            return
        status, viewport = box.cut_bottom(38 if search else 22, 8)
        page = self._offers(result, Column(viewport))
        yield from self.page_scroller.wrap("page", page, parts.with_bar(viewport))
        if search:
            yield from parts.progress_strip(search.progress, status)
        else:
            line = say("{effort} Ranges are 95% intervals.", effort=result.effort)
            yield label(line, status, 15, theme.MUTED)

    def _offers(self, result: SearchResult, column: Column) -> Iterator[Widget]:
        yield column.title(result.headline)
        if result.closest and result.is_complete:
            yield column.note(
                "This came closest. Let more change, or widen a goal, and start again."
            )
        if result.refusals:
            yield column.note(result.refused)
        shown: list[Offer | None] = [*result.shown] or [None]
        for index, offer in enumerate(shown):
            yield from self._offer(result, offer, index, column)

    def _offer(
        self, result: SearchResult, offer: Offer | None, index: int, column: Column
    ) -> Iterator[Widget]:
        rows = list(result.rows(offer))
        lines = "\n".join(offer.lines) if offer else "As it is"
        width = column.free.w - _BUTTON - 44
        height = text_height(lines, "bold", 19, width)
        card = column.row(height + 54 + _GOAL_ROW * (len(rows) + 1), 10)
        inside = Column(local(card).inset(16, 12))
        standing = offer.standing if offer else ""
        shapes: list[Shape] = [
            Rect(local(card), CARD, radius=12),
            Text(lines, inside.row(height, 2)._replace(w=width), 19, theme.INK, "bold", "left"),
            Text(standing, inside.row(22)._replace(w=width), 15, theme.MUTED, align="left"),
            *_goal_row(None, inside.row(_GOAL_ROW, 0)),
        ]
        for row in rows:
            shapes += _goal_row(row, inside.row(_GOAL_ROW, 0))
        yield drawn(card, *shapes)
        if offer:
            place = Box(card.right - _BUTTON - 16, card.y + 12, _BUTTON, 40)
            colour = theme.ACCENT if offer.is_confirmed else theme.PAPER_SHADE
            keep = partial(self._keep, offer)
            yield button(f"keep:{index}", "Make a version", place, keep, colour, symbol="save")

    def _keep(self, offer: Offer) -> None:
        self.stop()
        make_version(self.app, self.plan.edition, self.plan.study.setup, offer.values)


def _goal_row(row: GoalRow | None, box: Box) -> Iterator[Shape]:
    """Without a row, the table's headings."""
    texts = (row.wanted, row.before, row.after) if row else [title for title, _ in _FIGURES]
    for text, (title, width) in reversed(list(zip(texts, _FIGURES, strict=True))):
        cell, box = box.cut_right(width)
        colour = theme.INK if row else theme.MUTED
        is_bold = row is None or title == "After"
        yield Text(text, cell, 15, colour, "bold" if is_bold else "text", "right", min_size=14)
    if row:
        mark, words = box.cut_left(18, 6)
        yield icon("check", mark, theme.TEAL) if row.is_met else icon("warning", mark, WARNING)
        yield Text(row.title, words, 15, theme.INK, align="left", min_size=14)
