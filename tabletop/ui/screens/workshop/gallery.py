"""Everything in one version's box, redrawn whenever the designer saves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from tabletop.content.folders import content_file
from tabletop.core.declared import fields_of
from tabletop.core.geometry import Box
from tabletop.ui.requests import OpenFaults
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.board import board, pieces
from tabletop.ui.screens.workshop.cards import CardGrid, CardScene
from tabletop.ui.screens.workshop.figures import figures
from tabletop.ui.screens.workshop.live import CardKey, Contents, LiveVersion, card_key
from tabletop.ui.shared.faults import fault_list, tally
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.parts import Column, places_in_row
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import (
    Widget,
    button,
    button_width,
    choices,
    heading,
    label,
    panel,
)

Tab = Literal["cards", "board", "pieces", "numbers", "changes"]

_TAB_TITLES: dict[Tab, str] = {
    "cards": "Cards",
    "board": "Board",
    "pieces": "Pieces",
    "numbers": "Numbers",
    "changes": "Changes",
}

_SIDE_W = 380


class GalleryScene(Scene):
    def __init__(self, app: Host, live: LiveVersion, tab: Tab = "cards") -> None:
        super().__init__(app)
        self.live = live
        self.tab: Tab = tab
        self._main, self._side = self.scroller(), self.scroller()
        self._card_to_reveal: CardKey | None = None

    def update(self, seconds: float) -> None:
        if not self.live.reloaded():
            return
        self._side.offset = 0
        saved = None if self.live.is_broken else self.live.last_save
        if saved and self.tab in ("cards", "board"):
            if saved.board and not (saved.cards and self.tab == "cards"):
                self._show("board")
            elif saved.cards:
                self.tab, self._card_to_reveal = "cards", next(iter(saved.cards))
        self.refresh()

    def build(self, area: Box) -> Iterator[Widget]:
        top, rest = heading("", area, self.on_back)
        yield top[0]
        yield from self._top_bar(top[1].box.inset(4))
        side, main = rest.cut_right(_SIDE_W, 16)
        tabs, main = main.cut_top(theme.CONTROL, 14)
        names = self._tabs()
        options = [(name, _TAB_TITLES[name]) for name in names]
        yield from choices("tab", options, self.tab, tabs._replace(w=140 * len(names)), self._show)
        yield from self._page(main)
        yield panel(side)
        yield from self._side_panel(side.inset(20, 18))

    def _tabs(self) -> list[Tab]:
        kit = self.live.original.kit
        has: dict[Tab, object] = {
            "cards": True,
            "board": kit.board,
            "pieces": kit.pieces,
            "numbers": True,
            "changes": not self.live.is_original,
        }
        return [tab for tab, present in has.items() if present]

    def _show(self, tab: Tab) -> None:
        self.tab, self._main.offset = tab, 0

    def _top_bar(self, box: Box) -> Iterator[Widget]:
        uses = (
            ("print", "Print", "print", actions.print_out, theme.PAPER_SHADE),
            ("playtest", "Playtest", "chart", actions.playtest, theme.PAPER_SHADE),
            ("play", "Play", "play", actions.play, theme.ACCENT),
        )
        widths = [button_width(text, True) for _, text, *_ in uses]
        buttons, title = box.cut_right(max(_SIDE_W, sum(widths) + 16), 16)
        widths[-1] += buttons.w - sum(widths) - 16
        name = f"{self.live.original.edition.game.listing.title} · {self.live.name}"
        yield label(name, title, 30, theme.ON_GROUND, "title")
        for use, place in zip(uses, places_in_row(buttons, widths), strict=True):
            key, text, symbol, act, colour = use
            action = partial(self._use, act)
            yield button(key, text, place, action, colour, symbol=symbol)

    def _use(self, act: Callable[[Host, LiveVersion], None]) -> None:
        if self.live.is_broken:
            self.app.open(OpenFaults(self.live.faults))
        else:
            act(self.app, self.live)

    def _page(self, box: Box) -> Iterator[Widget]:
        shown = self.live.shown
        if shown is None:
            text = "Mend the faults and save, and this version appears here."
            yield label(text, box, 22, theme.ON_GROUND_MUTED, align="centre")
        elif self.tab == "cards":
            yield from self._cards(shown, box._replace(h=box.h + 20))
        elif self.tab == "board" and shown.kit.board:
            spaces = self.live.last_save.spaces if self.live.last_save else []
            yield from board(shown.kit.board, spaces, box)
        else:
            yield panel(box)
            inner = box.inset(24, 20)._replace(w=box.w - 32)
            page = self._on_paper(shown, Column(inner.cut_right(BAR)[1]))
            yield from self._main.wrap("main", page, inner)

    def _on_paper(self, shown: Contents, column: Column) -> Iterator[Widget]:
        if self.tab == "pieces":
            return pieces(shown.kit, column)
        if self.tab == "numbers":
            return figures(shown, self.live.original, column)
        return self._changes(column)

    def _cards(self, shown: Contents, viewport: Box) -> list[Widget]:
        grid = CardGrid(shown, viewport.cut_right(BAR)[1])
        for card, box in grid.cards if self._card_to_reveal else ():
            top = box.y - self._main.offset
            is_in_sight = viewport.y <= top and top + box.h <= viewport.bottom
            if card_key(card) == self._card_to_reveal and not is_in_sight:
                self._main.offset = box.centre[1] - viewport.centre[1]
        self._card_to_reveal = None
        near = viewport.moved(0, self._main.offset).inset(0, -viewport.h)
        return self._main.wrap("main", grid.widgets(self.live, near, self._enlarge), viewport)

    def _enlarge(self, key: CardKey) -> None:
        self.app.push(CardScene(self.app, self.live, key, self))

    def _changes(self, column: Column) -> Iterator[Widget]:
        sentences = self.live.from_original.sentences
        title = "Compared with the original" if sentences else "The same as the original"
        yield column.text(title, 24, face="title", gap=14)
        yield from column.bullets(sentences, 18 * self.app.settings.text_size)

    def _side_panel(self, box: Box) -> Iterator[Widget]:
        if self.live.is_original:
            bottom, box = box.cut_bottom(theme.CONTROL, 12)
            make = partial(actions.make_version, self.app, self.live.original, self._open_instead)
            buttons = [
                button(
                    "make-version",
                    "Make my own version",
                    bottom,
                    make,
                    theme.ACCENT,
                    symbol="copy",
                )
            ]
        else:
            bottom, box = box.cut_bottom(88 if self.live.faults else 150, 12)
            buttons = list(self._file_buttons(bottom))
        viewport = box._replace(w=box.w + 16)
        news = self._news(Column(viewport.cut_right(BAR - 8)[1]))
        yield from self._side.wrap("side", news, viewport)
        yield from buttons

    def _open_instead(self, live: LiveVersion) -> None:
        self.app.replace(GalleryScene(self.app, live))

    def _file_buttons(self, box: Box) -> Iterator[Widget]:
        buttons, where = box.cut_bottom(88, 8)
        if not self.live.faults:
            yield label(str(self.live.folder), where, 14, theme.MUTED, valign="bottom")
        files, folder = buttons.rows(2, 8)
        names = [each.name for each in fields_of(self.live.original.edition.game.content_type)]
        for name, place in zip(names[::-1], files.columns(len(names), 8), strict=True):
            yield button(f"file:{name}", f"{name}.yaml", place, partial(self._open_file, name))
        open_folder = partial(show_in_system, self.live.folder)
        yield button("open-folder", "Open folder", folder, open_folder, symbol="folder")

    def _open_file(self, name: str) -> None:
        show_in_system(content_file(self.live.folder, name))

    def _news(self, column: Column) -> Iterator[Widget]:
        live, size = self.live, 17 * self.app.settings.text_size
        if live.is_broken:
            yield column.text(tally(live.faults), 23, theme.DANGER, "title", 4)
            kept = "The last good save stays on show." if live.shown else "Nothing is lost."
            yield column.text(kept, 16, theme.MUTED, gap=14)
        elif live.is_original:
            yield column.text("The original", 23, face="title")
            yield column.text(_ABOUT_ORIGINAL, size, gap=14)
            yield column.text(live.original.edition.content.game.credits, 15, theme.MUTED, gap=14)
        elif live.last_save:
            yield column.text("Your last save", 23, theme.TEAL, "title")
            yield from column.bullets(live.last_save.sentences or [_NO_NEWS], size)
            column.take(8)
        else:
            yield column.text("Edit, save, see", 23, face="title")
            yield from column.bullets(_FIRST_STEPS, size)
            column.take(8)
        yield from fault_list(live.faults, column)


_ABOUT_ORIGINAL = (
    "The game as it comes in the box. To change a card, the board or a rule, make a version of "
    "your own. The original always stays as it is."
)
_FIRST_STEPS = [
    "Open cards.yaml in Notepad, or in any text editor.",
    "Change a name or a number, and save.",
    "The change shows here at once. If a line has a slip, this panel points to it.",
]
_NO_NEWS = "All is well, and nothing in the game has changed."
