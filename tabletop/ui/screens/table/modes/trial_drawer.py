"""Beside the trial table: whose turn it is, each seat's stats and cards, and the deck's order."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tabletop.core.colour import WHITE
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box, Point
from tabletop.core.ids import Seat, all_seats
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.core.trial import Pile, Setting
from tabletop.core.wording import capitalised, say
from tabletop.play.tryout import Tryout
from tabletop.render.lettering import text_width
from tabletop.ui.screens.table import bar
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.canvas import Stamp
from tabletop.ui.toolkit.dropdown import EDGE, Option, drop, dropdown
from tabletop.ui.toolkit.parts import Column, Flow
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Action,
    Widget,
    button,
    button_width,
    icon,
    label,
    local,
    panel,
    primary,
)

_WIDTH = 560
_SHOWN_OF_A_DECK = 5
_MID_TURN = "A turn is under way. A change here goes back to its start."


class Drawer(Scene):
    """The table stays in sight, and follows each change."""

    overlay = True

    def __init__(self, app: Host, tryout: Tryout, changed: Action, save: Action) -> None:
        super().__init__(app)
        self._tryout, self._changed, self._save = tryout, changed, save
        self._title_of = tryout.match.edition.terms.title
        self._page = self.scroller()
        self._frame = Box(0, 0, 0, 0)
        self._refusal = ""

    def stamps(self) -> list[Stamp]:
        return self.widget_stamps()

    def on_press(self, point: Point) -> None:
        if self._frame.contains(point):
            super().on_press(point)
        else:
            self.app.pop()

    def _try(self, change: Callable[..., object], *arguments: Any) -> None:
        self._refusal = ""
        try:
            change(*arguments)
        except TabletopError as error:
            self._refusal = capitalised(str(error)) + "."
        self._changed()

    def build(self, area: Box) -> Iterator[Widget]:
        frame = self._frame = area.cut_top(bar.HEIGHT)[1].inset(8).cut_right(_WIDTH)[0]
        top, viewport = frame.inset(20, 14).cut_top(theme.CONTROL, 8)
        close, top = top.cut_right(100, 8)
        save, title = top.cut_right(button_width("Save position", True), 8)
        yield panel(frame)
        yield label("Set up", title, 26, face="title")
        yield button("save", "Save position", save, self._save, symbol="save")
        yield primary("close", "Done", close, self.on_back)
        if note := self._refusal or _MID_TURN * self._tryout.is_mid_turn:
            foot, viewport = viewport.cut_bottom(44, 4)
            yield label(note, foot, 16, theme.DANGER if self._refusal else theme.MUTED, "bold")
        viewport = viewport._replace(w=viewport.w + 16)
        sections = self._sections(Column(viewport.cut_right(BAR - 12)[1]))
        yield from self._page.wrap("drawer", sections, viewport)

    def _sections(self, column: Column) -> Iterator[Widget]:
        tryout, match = self._tryout, self._tryout.match
        position, seats = tryout.position, all_seats(match.setup.seats)
        names = {seat: match.players[seat].name for seat in seats}
        actor = match.rules.to_act(match.public)
        turn = Setting(
            "turn", "Whose turn", actor, names, partial(tryout.trial.with_turn, position)
        )
        settings, piles = [turn, *tryout.trial.settings(position)], tryout.trial.piles(position)
        for seat in (None, *seats):
            if seat is not None:
                yield from self._heading(seat, column)
            own = [each for each in settings if each.seat == seat]
            width = max([118, *(min(240, text_width(it.title, "bold", 15) + 4) for it in own)])
            for setting, box in zip(own, column.grid(len(own), width, 62, 8), strict=True):
                yield from self._setting(setting, box)
            for pile in (each for each in piles if each.seat == seat):
                yield from self._pile(pile, column)

    def _heading(self, seat: Seat, column: Column) -> Iterator[Widget]:
        match = self._tryout.match
        style = match.table.seat_style(seat)
        column.take(8)
        emblem, name = column.take(34, 4).cut_left(34, 8)
        yield Widget(emblem, style.emblem)
        yield label(f"{match.players[seat].name} · {style.role}", name, 20, face="title")

    def _setting(self, setting: Setting[Any], box: Box) -> Iterator[Widget]:
        def choose(value: Any) -> None:
            self._tryout.change(setting.change(value))

        def options() -> list[Option]:
            return [
                Option(str(it), text, partial(self._try, choose, it), is_chosen=it == setting.value)
                for it, text in setting.choices.items()
            ]

        title, control = box.cut_top(22, 2)
        shown = setting.choices.get(setting.value, str(setting.value))
        yield label(setting.title, title, 15, theme.MUTED, "bold")
        yield dropdown(self.app, f"set:{setting.key}", shown, control, options)

    def _pile(self, pile: Pile[Any], column: Column) -> Iterator[Widget]:
        yield label(pile.title, column.take(22, 2), 15, theme.MUTED, "bold")
        flow, key = Flow(column.take(0), 34, 39), f"deal:{pile.key}"
        text = "Put on top" if pile.is_deck else "Add"
        place = flow.take(button_width(text, True) - 4, 5)
        yield button(key, text, place, partial(self._offer, key, pile), theme.TEAL, symbol="plus")
        shown = pile.cards[: _SHOWN_OF_A_DECK if pile.is_deck else None]
        for index, card in enumerate(map(self._title_of, shown)):
            box = flow.take(text_width(card, "bold", 15) + 40, 5)
            take = partial(self._try, self._tryout.take_away, pile.key, index)
            yield Widget(box, _chip(card, local(box)), f"take:{pile.key}:{index}", take)
        if pile.is_deck and (more := len(pile.cards) - _SHOWN_OF_A_DECK) > 0:
            text = say("and {more} more", more=more)
            yield label(text, flow.take(text_width(text, "text", 15), 0), 15, theme.MUTED)
        column.take(flow.bottom - column.y, 8)

    def _offer(self, key: str, pile: Pile[Any]) -> None:
        options = [
            Option(
                card, self._title_of(card), partial(self._try, self._tryout.deal, pile.key, card)
            )
            for card in dict.fromkeys(self._tryout.match.rules.card_names())
            if pile.takes is None or card in pile.takes
        ]
        drop(self.app, key, options)


def _chip(card: str, box: Box) -> Picture:
    cross, words = box.inset(10, 0).cut_right(14, 2)
    return Picture.of(
        box.w,
        box.h,
        Rect(box.inset(1), WHITE, EDGE, 1.5, 9),
        Text(card, words, 15, theme.INK, "bold", "left", min_size=14),
        icon("close", cross, theme.MUTED),
    )
