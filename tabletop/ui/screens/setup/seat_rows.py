"""The set-up screen's list of seats."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.geometry import Box
from tabletop.core.ids import all_seats
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.core.wording import say
from tabletop.play.bots import LEVELS
from tabletop.play.draft import HUMAN, SHARED, USUAL_LEVEL, Draft, usual_players
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.widgets import Widget, choices, cycler, field, label, switch

_CONTROL = 40
_SHARING = 36
_LEVELS = [(level, level.title()) for level in LEVELS]


class SeatRows:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        edition, seats = draft.original, all_seats(draft.listing.max_seats)
        rules = draft.game.rules(edition.content, Setup(len(seats)))
        table = draft.game.table(
            rules, usual_players(draft.listing, [HUMAN] * len(seats)), edition.art
        )
        self._sides = [rules.side(seat) for seat in seats]
        self._styles = [table.seat_style(seat) for seat in seats]

    def players(self) -> list[Player]:
        return self._draft.players(self._sides)

    def row(self, seat: int, row: Box) -> Iterator[Widget]:
        choice, style = self._draft.seats[seat], self._styles[seat]
        is_bot = choice.kind in LEVELS
        emblem, line = Box(row.x, row.bottom - _CONTROL - 8, row.w, _CONTROL).cut_left(52, 10)
        toggle, line = line.cut_right(176, 18)
        side = min(52, row.h - 8)
        yield Widget(Box.around((emblem.centre[0], row.centre[1]), side, side), style.emblem)
        if row.h >= 70 and style.role != self.players()[seat].name:
            yield label(style.role, line._replace(y=line.y - 21, h=20), 15, theme.MUTED, "bold")
        yield from self._bot(seat, line) if is_bot else self._person(seat, line)

        def change(to_bot: bool) -> None:
            if to_bot != is_bot:
                choice.kind = USUAL_LEVEL if to_bot else HUMAN

        yield from choices(
            f"bot:{seat}", ((False, "Person"), (True, "Bot")), is_bot, toggle, change
        )

    def _bot(self, seat: int, line: Box) -> Iterator[Widget]:
        choice = self._draft.seats[seat]
        level, name = line.cut_right(172, 8)
        yield label(self.players()[seat].name, name, 19, face="bold")
        yield from cycler(
            f"level:{seat}", _LEVELS, choice.kind, level, partial(setattr, choice, "kind")
        )

    def _person(self, seat: int, line: Box) -> Iterator[Widget]:
        choice, partner = self._draft.seats[seat], self._draft.partner(seat, self._sides)
        shared = partner is not None and choice.kind == SHARED
        if shared:
            yield label(self.players()[seat].name, line, 19, face="bold")
        else:
            yield field(f"name:{seat}", choice.name, line, partial(setattr, choice, "name"))
        if partner is not None:

            def share(on: bool) -> None:
                choice.kind = SHARED if on else HUMAN

            under = Box(line.x, line.bottom + 4, line.w + 50, _SHARING - 4)
            text = say("{name} plays both seats", name=self.players()[partner].name)
            yield switch(f"shared:{seat}", text, under, shared, share)

    def extra_height(self, seat: int) -> float:
        """Room under a row for the offer to let one person hold both seats of a team."""
        is_person = self._draft.seats[seat].kind not in LEVELS
        return _SHARING * (is_person and self._draft.partner(seat, self._sides) is not None)
