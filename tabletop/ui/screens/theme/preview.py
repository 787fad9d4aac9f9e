"""What a theme looks like: the table early in a game, the box and a card."""

from collections.abc import Iterator

from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.ids import all_seats
from tabletop.core.rng import Rng
from tabletop.core.rulebook import goal_of
from tabletop.core.rules import Setup
from tabletop.core.shapes import Picture
from tabletop.core.table import Player, Stage
from tabletop.play.match import Match
from tabletop.ui.shared.covers import cover_of
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget

_TABLE = Box(0, 0, 1280, 664)
_MOVES_MADE = 14  # so that pieces and tokens are on the board


class Preview:
    def __init__(self, edition: Edition) -> None:
        cards = edition.kit().cards
        # One that the theme has renamed shows more of it.
        card = max(cards, key=lambda each: each.title != each.name, default=None)
        self._table = _table_of(edition)
        self._things = [cover_of(edition), *((card.front, card.back) if card else ())]
        self._tagline, self._goal = edition.tagline, goal_of(edition)

    def widgets(self, column: Column) -> Iterator[Widget]:
        width = column.box.w
        if self._table:
            yield Widget(column.take(width * _TABLE.h / _TABLE.w, 14), self._table, shadow=True)
        row = column.take(width * 0.42, 12).columns(len(self._things), 12)
        for thing, box in zip(self._things, row, strict=True):
            yield Widget(box.fit(thing.w, thing.h), thing, shadow=True)
        yield column.text(self._tagline, 17, theme.ON_GROUND, "bold", 4)
        yield column.text(self._goal, 15, theme.ON_GROUND_MUTED)


def _table_of(edition: Edition) -> Picture | None:
    """None if the version cannot be dealt to its usual number of seats."""
    listing = edition.game.listing
    setup = Setup(listing.usual_seats)
    if edition.game.refusal(edition.content, setup):
        return None
    players = [
        Player(edition.terms.word(listing.bot_names[seat])) for seat in all_seats(setup.seats)
    ]
    match = Match(edition, setup, players, seed=1)
    rng = Rng(1)
    while len(match.steps) <= _MOVES_MADE and not match.outcome:
        view = match.view(match.to_act)
        match.play(match.brain.easy_move(view.public, match.moves(), rng))
    layout = match.table.layout(match.view(match.to_act), Stage(_TABLE))
    return Picture.of(
        _TABLE.w,
        _TABLE.h,
        *match.table.backdrop(_TABLE.w, _TABLE.h).shapes,
        *(it.picture.placed(it.box, it.angle, it.opacity) for it in layout.items if it.picture),
    )
