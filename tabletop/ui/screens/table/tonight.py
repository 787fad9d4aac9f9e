"""The end screen's score across tonight's games."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from tabletop.core.colour import ink_on, mix
from tabletop.core.geometry import Box
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import Palette
from tabletop.core.wording import say
from tabletop.play import records, scores
from tabletop.play.match import Match
from tabletop.render.lettering import text_width
from tabletop.ui.toolkit.widgets import Widget, drawn, label, local

_LINE = 34
_MOST_IN_A_LINE = 7
_CAPTION = 210


class Tonight:
    def __init__(self, match: Match, names: Mapping[str, str]) -> None:
        seats = records.result_of(match, datetime.now(UTC)).seats
        self._stood_for = {
            it.person: it.name
            for it, seat in zip(match.players, seats, strict=True)
            if it.person and seat.bot
        }
        self.games = scores.tonight(records.stored().results, datetime.now(UTC))
        self.wins = scores.wins_in(self.games, names)[: 2 * _MOST_IN_A_LINE]
        self._lines = -(-len(self.wins) // _MOST_IN_A_LINE)
        self.height = self._lines * (_LINE + 4)

    def widgets(self, box: Box, palette: Palette) -> Iterator[Widget]:
        if not self.wins:
            return
        across = -(-len(self.wins) // self._lines)
        widest = max(text_width(name, "bold", 17) for name, _ in self.wins) + 58
        row = Box.around(box.centre, min(box.w, _CAPTION + 12 + across * (widest + 6)), box.h)
        caption, rest = row.cut_left(_CAPTION, 12)
        text = say("Wins tonight, in {n:# game|# games}", n=len(self.games))
        if stood_for := list(self._stood_for.values()):
            caption, note = Box.around(caption.centre, caption.w, 42).rows(2)
            template = (
                "A bot played for {names}" if len(stood_for) == 1 else "Bots played for {n} people"
            )
            words = say(template, names=stood_for, n=len(stood_for))
            yield label(words, note, 14, palette.ink, align="right")
        yield label(text, caption, 16, palette.ink, "bold", "right")
        most = max(count for _, count in self.wins)
        for (name, count), place in zip(self.wins, rest.grid(across, self._lines, 5), strict=False):
            leads = count == most > 0
            ground = palette.accent if leads else mix(palette.panel, palette.ink, 0.1)
            ink = ink_on(ground) if leads else palette.ink
            number, left = local(place).inset(12, 0).cut_right(24, 2)
            yield drawn(
                place,
                Rect(local(place), ground, radius=place.h / 2),
                Text(name, left, 17, ink, "bold", "left", min_size=14),
                Text(str(count), number, 20, ink, "title", "right", min_size=14),
            )
