"""Everything in one version's box, redrawn at each change, and the way to each editor."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, Literal

from tabletop.content.folders import content_file, files_named
from tabletop.content.rule_sets import as_written
from tabletop.content.values import replaced
from tabletop.content.varied import as_published
from tabletop.core.components.checks import ROWS
from tabletop.core.declared import fields_of
from tabletop.core.geometry import Box
from tabletop.core.wording import say
from tabletop.ui.requests import OpenTheme
from tabletop.ui.screens.workshop import actions, sheets
from tabletop.ui.screens.workshop.adding import AddScene
from tabletop.ui.screens.workshop.board import board, pieces
from tabletop.ui.screens.workshop.cards import CardGrid
from tabletop.ui.screens.workshop.checkpoints import CheckpointsScene
from tabletop.ui.screens.workshop.desk import Desk
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.screens.workshop.entry_editor import CardScene
from tabletop.ui.screens.workshop.figures import figures
from tabletop.ui.screens.workshop.live import CardKey, Contents, LiveVersion, card_key
from tabletop.ui.screens.workshop.painter import PainterScene
from tabletop.ui.screens.workshop.rules_page import (
    is_recommended_rule,
    rules_page,
    with_recommended,
)
from tabletop.ui.screens.workshop.side_panel import news
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.desktop import show_in_system
from tabletop.ui.toolkit.dropdown import Option, drop
from tabletop.ui.toolkit.menu import Entry
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Host
from tabletop.ui.toolkit.scroller import BAR
from tabletop.ui.toolkit.widgets import Widget, button, choices, label, panel
from tabletop.workshop import art
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.forms import Input
from tabletop.workshop.history import History

Tab = Literal["cards", "board", "rules", "pieces", "numbers", "changes"]

_TAB_TITLES: dict[Tab, str] = {
    "cards": "Cards",
    "board": "Board",
    "rules": "Rules",
    "pieces": "Pieces",
    "numbers": "Numbers",
    "changes": "Changes",
}

_NONE_YET: dict[Tab, str] = {"cards": "This game has no cards.", "board": "This game has no board."}
_FIRST_BOARD = (".....",) * 5
_SIDE_W = 380


class GalleryScene(DeskScene):
    def __init__(
        self,
        app: Host,
        live: LiveVersion,
        tab: Tab = "cards",
        histories: dict[Path, History] | None = None,
    ) -> None:
        super().__init__(app, Desk(app, live, {} if histories is None else histories))
        self.tab: Tab = tab
        if tab == "cards" and live.drawn and not live.drawn.kit.cards:
            self.tab = "board" if live.drawn.kit.board else "rules"
        self._main, self._side = self.scroller(), self.scroller()
        self._card_to_reveal: CardKey | None = None
        self._told = live.last_save
        self._picture: Path | None = None  # dropped, and waiting for its card

    def on_shown(self) -> None:
        if self.live.last_save is not self._told:
            self.on_reloaded()
        self.refresh()

    def on_reloaded(self) -> None:
        self._side.offset, self._told = 0, self.live.last_save
        saved = None if self.live.is_broken else self.live.last_save
        if saved and self.tab in ("cards", "board"):
            if saved.board and not (saved.cards and self.tab == "cards"):
                self._show("board")
            elif saved.cards:
                self.tab, self._card_to_reveal = "cards", next(iter(saved.cards))
        self.refresh()

    def on_back(self) -> None:
        if self._picture:
            self._picture = None
            self.refresh()
        else:
            super().on_back()

    def on_drop(self, file: Path) -> bool:
        """The window is not told where a file is dropped, so the card is asked for."""
        if art.is_picture(file) and not (self.live.drawn and self.live.drawn.kit.cards):
            self.app.tell("Which card is this for?", "Add a card first, or open a kind of space.")
        elif art.is_picture(file):
            self._picture, self.tab = file, "cards"
            self.refresh()
        elif sheets.is_sheet(file) and self.is_sound():
            sheets.take_sheet(self.app, self.desk, file)
        return art.is_picture(file) or sheets.is_sheet(file)

    def set_value(self, entry: Input, value: Any, run: object = None) -> None:
        if is_recommended_rule(entry):
            self.desk.change(partial(with_recommended, trail=entry.trail[:-1], value=value), run)
        else:
            super().set_value(entry, value, run)

    def build(self, area: Box) -> Iterator[Widget]:
        uses = [
            Entry("print", "Print", "print", partial(self._use, actions.print_out)),
            Entry("playtest", "Playtest", "chart", partial(self._use, actions.playtest)),
            Entry("play", "Play", "play", partial(self._use, actions.play)),
        ]
        if self.desk.game.listing.is_folder:  # which may have no card to try
            uses.insert(2, Entry("try", "Try it", "move", self.try_out))
        title = (self.live.drawn or self.live.original).edition.title
        title = title if self.live.is_own_game else f"{title} · {self.live.name}"
        top, rest = self.top_bar(title, area, uses)
        yield from top
        side, main = rest.cut_right(_SIDE_W, 16)
        tabs, main = main.cut_top(theme.CONTROL, 14)
        names = self._tabs()
        self.tab = self.tab if self.tab in names else "cards"
        options = [(name, _TAB_TITLES[name]) for name in names]
        row = tabs._replace(w=min(tabs.w, 140 * len(names)))
        yield from choices("tab", options, self.tab, row, self._show)
        yield from self._page(main)
        yield panel(side)
        yield from self._side_panel(side.inset(20, 18))

    def _tabs(self) -> list[Tab]:
        kit = (self.live.drawn or self.live.original).kit
        has: dict[Tab, object] = {
            "board": kit.board or self.desk.game.listing.is_folder,
            "numbers": kit.cards,
            "pieces": kit.pieces,
            "changes": not self.live.is_original,
        }
        return [tab for tab in _TAB_TITLES if has.get(tab, True)]

    def _show(self, tab: Tab) -> None:
        self.tab, self._main.offset, self.form.complaint = tab, 0, ""

    def _use(self, act: Callable[[Host, LiveVersion], None]) -> None:
        if self.is_sound():
            act(self.app, self.live)

    def _page(self, box: Box) -> Iterator[Widget]:
        shown = self.live.drawn
        if shown is None:
            text = "Mend the faults, and this version appears here."
            yield label(text, box, 22, theme.ON_GROUND_MUTED, align="centre")
        elif self.tab in _NONE_YET and not (
            shown.kit.cards if self.tab == "cards" else shown.kit.board
        ):
            yield label(_NONE_YET[self.tab], box, 22, theme.ON_GROUND_MUTED, align="centre")
        elif self.tab == "cards":
            yield from self._cards(shown, box._replace(h=box.h + 20))
        elif self.tab == "board" and shown.kit.board:
            spaces = self.live.last_save.spaces if self.live.last_save else []
            # Pits are printed as a board, but are places of game.yaml.
            paint = partial(self._edit, PainterScene) if shown.spaces else None
            yield from board(shown.kit.board, spaces, box, paint)
        else:
            yield panel(box)
            inner = box.inset(24, 20)._replace(w=box.w - 32)
            if self.form.complaint:
                foot, inner = inner.cut_bottom(40, 4)
                yield from self.help_line(foot, "")
            page = self._on_paper(shown, Column(inner.cut_right(BAR)[1]))
            yield from self._main.wrap("main", page, inner)

    def _on_paper(self, shown: Contents, column: Column) -> Iterator[Widget]:
        if self.tab == "rules":
            return rules_page(self, self.live.content or as_written(shown.edition), column)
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
        cards = grid.widgets(self.live, near, self._open_card, self.try_out)
        return self._main.wrap("main", cards, viewport)

    def _open_card(self, name: str) -> None:
        if not self.is_readable():
            return
        picture, self._picture = self._picture, None
        if entry := entries.card_named(self.desk.content, name):
            self.app.push(CardScene(self.app, self.desk, entry))
            if picture:
                self.desk.give_picture(entry, picture)
        else:
            self.is_sound()  # it is gone from a save that has faults

    def _edit(self, scene: Callable[[Host, Desk], Any]) -> None:
        if self.is_readable():
            self.desk.with_own_version(lambda: self.app.push(scene(self.app, self.desk)))

    def _changes(self, column: Column) -> Iterator[Widget]:
        sentences = self.live.from_original.sentences
        title = "Compared with the original" if sentences else "The same as the original"
        if self.live.is_own_game:
            title = "Since you opened the Workshop" if sentences else "No changes yet"
        yield column.text(title, 24, face="title", gap=14)
        yield from column.bullets(sentences, 18 * self.app.settings.text_size)

    def _side_panel(self, box: Box) -> Iterator[Widget]:
        tools = self._tools()
        bottom, box = box.cut_bottom(3 * 48 - 4, 12)
        viewport = box._replace(w=box.w + 16)
        column = Column(viewport.cut_right(BAR - 8)[1])
        yield from self._side.wrap("side", self._news(column), viewport)
        first, *rows = bottom.rows(3, 6)
        places = [first, *(place for row in rows for place in row.columns(2, 6))]
        for (key, text, symbol, action), place in zip(tools, places, strict=True):
            colour = theme.TEAL if place is first else theme.PAPER_SHADE
            yield button(key, text, place, action, colour, symbol=symbol)

    def _news(self, column: Column) -> Iterator[Widget]:
        if self._picture:
            yield column.text("Which card?", 23, theme.TEAL, "title")
            text = "Click the card that gets the picture {file}. Esc leaves them as they are."
            yield column.text(say(text, file=self._picture.name), 18)
            return
        yield from news(self.live, column, self.app.settings.text_size)
        content = self.live.content if self.live.is_broken else None
        problems = list(self.desk.game.check(as_published(content))) if content else []
        for entry in entries.all_cards(content) if content else ():
            if entry.problems(content, problems):
                text, mend = (
                    say("Open {name}", name=entry.name),
                    partial(self._open_card, entry.name),
                )
                yield button(f"mend:{entry.name}", text, column.take(40, 6), mend, symbol="pencil")
        if any(it.path[:1] == ("board",) for it in problems):
            paint = partial(self._edit, PainterScene)
            yield button("mend-board", "Open the board", column.take(40, 6), paint, symbol="brush")

    def _tools(self) -> list[Entry]:
        first = Entry("add-card", "Add a card", "plus", partial(self._edit, AddScene))
        if self.tab == "board":
            first = Entry("paint", "Paint the board", "brush", partial(self._edit, PainterScene))
        if self.tab == "board" and self.live.content and not self.live.content.board.rows:
            first = Entry("paint", "Add a board", "plus", self._add_board)
        own = self.desk.with_own_version
        second = Entry("theme", "Theme", "palette", partial(own, self._open_theme))
        if self.desk.game.listing.is_folder:  # its words and looks are in its own files
            second = Entry("game-file", "game.yaml", "pencil", partial(own, self._open_rules))
        return [
            first,
            second,
            Entry("checkpoints", "Checkpoints", "flag", partial(own, self._open_checkpoints)),
            Entry("sheet", "Sheet", "sheet", self._offer_sheets),
            Entry("files", "Files", "folder", partial(own, self._offer_files)),
        ]

    def _add_board(self) -> None:
        add = partial(replaced, trail=ROWS, value=_FIRST_BOARD)
        self.desk.change(add, then=partial(self._edit, PainterScene))

    def _open_rules(self) -> None:
        _open_file(self.live.folder, "game")

    def _open_checkpoints(self) -> None:
        self.app.push(CheckpointsScene(self.app, self.desk))

    def _open_theme(self) -> None:
        if self.is_sound() and self.live.shown:
            self.app.open(OpenTheme(self.live.shown.edition, self.desk.history))

    def _offer_sheets(self) -> None:
        if self.is_sound() and self.live.shown:
            drop(
                self.app,
                "sheet",
                sheets.sheet_options(self.app, self.desk, self.live.shown.edition),
            )

    def _offer_files(self) -> None:
        folder = self.live.folder
        files = reversed(fields_of(self.desk.game.content_type))
        names = [
            it.name
            for it in files
            if it.required or (folder.is_dir() and files_named(folder, it.name))
        ]
        if self.live.drawn and self.live.drawn.edition.theme:
            names.append("theme")
        options = [
            Option(name, f"{name}.yaml", partial(_open_file, folder, name), symbol="pencil")
            for name in names
        ]
        show = partial(show_in_system, folder)
        options.append(Option("folder", "Open the folder", show, str(folder), symbol="folder"))
        drop(self.app, "files", options, "Edit by hand")


def _open_file(folder: Path, name: str) -> None:
    show_in_system(content_file(folder, name))
