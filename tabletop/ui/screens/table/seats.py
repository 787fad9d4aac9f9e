"""Handing a seat to a bot or back."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.geometry import Box
from tabletop.core.ids import all_seats
from tabletop.core.wording import say
from tabletop.play.bots import levels_on_offer
from tabletop.play.match import Match
from tabletop.play.settings import HUMAN
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.scene import Host, Scene
from tabletop.ui.toolkit.widgets import Action, Widget, button, cycler, label, panel, primary


class SeatsScene(Scene):
    overlay = True

    def __init__(self, app: Host, match: Match, changed: Action) -> None:
        super().__init__(app)
        self._match, self._changed = match, changed
        self._kinds = [player.bot or HUMAN for player in match.players]

    def _done(self) -> None:
        for seat, kind in zip(all_seats(len(self._kinds)), self._kinds, strict=True):
            bot = None if kind == HUMAN else kind
            if bot != self._match.players[seat].bot:
                self._match.hand_over(seat, bot)
        self._changed()
        self.app.pop()

    def build(self, area: Box) -> Iterator[Widget]:
        match, resigned = self._match, self._match.resigned
        columns = 1 if len(self._kinds) <= 6 else 2
        rows = -(-len(self._kinds) // columns)
        frame = Box.around(area.centre, 30 + 510 * columns, 170 + 56 * rows)
        title, rest = frame.inset(28, 24).cut_top(40, 16)
        bottom, rest = rest.cut_bottom(theme.CONTROL, 18)
        yield panel(frame)
        yield label("People and bots", title, 28, face="title")
        cells = [cell for column in rest.columns(columns, 30) for cell in column.rows(rows, 10)]
        for seat, kind, cell in zip(all_seats(len(self._kinds)), self._kinds, cells, strict=False):
            emblem, cell = cell.cut_left(cell.h, 12)
            control, name = cell.cut_right(220, 8)
            yield Widget(emblem, match.table.seat_style(seat).emblem)
            player = match.players[seat]
            is_out = seat in resigned and player.bot  # only Undo brings the person back
            words = say("{name} (resigned)", name=player.name) if is_out else player.name
            yield label(words, name, 19, face="bold")
            levels = levels_on_offer(match.edition.game.listing, player.bot)
            bots = [(level, say("{level!c} bot", level=level)) for level in levels]
            yield from cycler(
                f"kind:{seat}",
                bots if is_out else [(HUMAN, "Person"), *bots],
                kind,
                control.inset(0, 3),
                partial(self._kinds.__setitem__, seat),
            )
        cancel, done = bottom.cut_right(252)[0].columns(2, theme.GAP)
        yield button("cancel", "Cancel", cancel, self.app.pop)
        yield primary("done", "Done", done, self._done)
