"""The menu at the table, and handing a seat to a bot or back."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.geometry import Box
from tabletop.play import saves
from tabletop.play.bots import LEVELS
from tabletop.play.draft import HUMAN
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.scene import Scene
from tabletop.ui.scenes.dialogs import NameDialog
from tabletop.ui.scenes.settings import SettingsScene
from tabletop.ui.widgets import Action, Widget, button, cycler, label, panel, primary

if TYPE_CHECKING:
    from tabletop.ui.table.playing import TableScene

_SEAT_KINDS = [(HUMAN, "Person"), *((level, f"{level.title()} bot") for level in LEVELS)]
_KEYS = (
    "Drag, or click one thing and then the next.\n"
    "Esc or a right click cancels.\n"
    "Arrows or Tab choose, and Enter picks.\n"
    "U undo  ·  H hint  ·  R rules  ·  I inspect anything"
)


class MenuScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        entries: Sequence[tuple[str, str, Action | None]],
        note: str = "",
    ) -> None:
        super().__init__(app)
        self._title, self._entries, self._note = title, entries, note

    def build(self, area: Box) -> Iterator[Widget]:
        note_h = 86 * bool(self._note)
        frame = Box.around(area.centre, 440, 96 + 56 * len(self._entries) + note_h)
        title, rest = frame.inset(28, 24).cut_top(40, 16)
        note, rest = rest.cut_bottom(note_h)
        yield panel(frame)
        yield label(self._title, title, 28, face="title", align="centre")
        rows = rest.rows(len(self._entries), 8)
        for (text, symbol, action), row in zip(self._entries, rows, strict=True):
            first = row is rows[0]
            yield button(
                text,
                row,
                action,
                theme.ACCENT if first else theme.PAPER_SHADE,
                symbol=symbol,
                default=first,
            )
        yield label(self._note, note, 14.5, theme.MUTED, align="centre", valign="bottom")


class PauseScene(MenuScene):
    def __init__(self, app: App, table: "TableScene") -> None:
        self._table = table
        real = table.autosave is not None
        entries: list[tuple[str, str, Action | None]] = [
            ("Play on", "play", app.pop),
            ("Rules", "rules", table.open_rules),
            (
                "People and bots",
                "bot",
                (lambda: app.replace(SeatsScene(app, table))) if real else None,
            ),
            ("Save a copy", "save", self._ask_name if real else None),
            ("Settings", "settings", lambda: app.push(SettingsScene(app))),
            ("Save and go home" if real else "Go home", "home", app.go_home),
        ]
        super().__init__(app, "Paused", entries, _KEYS)

    def _ask_name(self) -> None:
        match = self._table.match
        suggestion = f"{match.edition.title}, turn {match.rules.turns(match.public)}"
        text = "The game saves itself as you play. A named copy stays just as it is now."
        self.app.push(NameDialog(self.app, "Save a copy", text, suggestion, "Save", self._save))

    def _save(self, name: str) -> None:
        match = self._table.match
        saves.write(saves.new_path(match.edition.game.listing.id), match, name)
        self._table.save()  # so that Continue still means this game, and not the copy
        self.app.tell("Saved", f"“{name}” is under Saved games on the home screen.")


class SeatsScene(Scene):
    overlay = True

    def __init__(self, app: App, table: "TableScene") -> None:
        super().__init__(app)
        self._table = table
        self._kinds = [player.bot or HUMAN for player in table.match.players]

    def _done(self) -> None:
        for seat, kind in enumerate(self._kinds):
            bot = None if kind == HUMAN else kind
            if bot != self._table.match.players[seat].bot:
                self._table.match.hand_over(seat, bot)
        self._table.changed_hands()
        self.app.pop()

    def build(self, area: Box) -> Iterator[Widget]:
        match = self._table.match
        columns = 1 if len(self._kinds) <= 6 else 2
        rows = -(-len(self._kinds) // columns)
        frame = Box.around(area.centre, 30 + 510 * columns, 170 + 56 * rows)
        title, rest = frame.inset(28, 24).cut_top(40, 16)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 18)
        yield panel(frame)
        yield label("People and bots", title, 28, face="title")
        cells = [cell for column in rest.columns(columns, 30) for cell in column.rows(rows, 10)]
        for seat, (kind, cell) in enumerate(zip(self._kinds, cells, strict=False)):
            emblem, cell = cell.cut_left(cell.h, 12)
            control, name = cell.cut_right(220, 8)
            yield Widget(emblem, match.table.seat_style(seat).emblem)
            yield label(match.players[seat].name, name, 19, face="bold")
            yield from cycler(
                f"kind:{seat}",
                _SEAT_KINDS,
                kind,
                control.inset(0, 3),
                partial(self._kinds.__setitem__, seat),
            )
        cancel, done = bottom.cut_right(252)[0].columns(2, theme.GAP)
        yield button("Cancel", cancel, self.app.pop)
        yield primary("Done", done, self._done)
