"""The end screen's score across tonight's games."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from tabletop.core.colour import ink_on, mix
from tabletop.core.geometry import Box
from tabletop.core.ids import all_seats
from tabletop.core.shapes import Rect, Text
from tabletop.core.table import Palette
from tabletop.core.wording import say
from tabletop.play import records, scores
from tabletop.play.match import Match
from tabletop.play.results import counts_for
from tabletop.render.lettering import text_width
from tabletop.ui.toolkit.widgets import Widget, drawn, label, local

_LINE = 34
_MOST_IN_A_LINE = 7
_CAPTION = 210
_NOT_COUNTED = "This game does not count: its deal has ended before"


class Tonight:
    def __init__(self, match: Match, names: Mapping[str, str], has_ended_before: bool) -> None:
        self.games = scores.tonight(records.stored().results, datetime.now(UTC))
        self.wins = scores.wins_in(self.games, names)[: 2 * _MOST_IN_A_LINE]
        self.note = _NOT_COUNTED if has_ended_before else _stood_for(match)
        self._lines = -(-len(self.wins) // _MOST_IN_A_LINE)
        self.height = max(self._lines, has_ended_before) * (_LINE + 4)

    def widgets(self, box: Box, palette: Palette) -> Iterator[Widget]:
        if not self.wins:
            if self.height:
                yield label(self.note, box, 16, palette.ink, align="centre")
            return
        across = -(-len(self.wins) // self._lines)
        widest = max(text_width(name, "bold", 17) for name, _ in self.wins) + 58
        words_w = max(_CAPTION, text_width(self.note, "text", 14) + 2)
        row = Box.around(box.centre, min(box.w, words_w + 12 + across * (widest + 6)), box.h)
        caption, rest = row.cut_left(words_w, 12)
        text = say("Wins tonight, in {n:# game|# games}", n=len(self.games))
        if self.note:
            caption, note = Box.around(caption.centre, caption.w, 42).rows(2)
            yield label(self.note, note, 14, palette.ink, align="right")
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


def _stood_for(match: Match) -> str:
    """Of the people whose seats count for a bot."""
    players = (counts_for(match, seat) for seat in all_seats(match.setup.seats))
    names = list({it.person: it.name for it in players if it.person and it.bot}.values())
    template = "A bot played for {names}" if len(names) == 1 else "Bots played for {n} people"
    return say(template, names=names, n=len(names)) if names else ""
