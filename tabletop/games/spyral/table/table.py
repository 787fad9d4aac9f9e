"""SPYral on the table, put together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Browsed,
    HandSort,
    Item,
    Layout,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Tip,
)
from tabletop.games.spyral.art.board import backdrop, span
from tabletop.games.spyral.art.style import Style
from tabletop.games.spyral.rules.board import Board
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import SEATS_OF, TEAM_OF, TEAMS, Mission, Move
from tabletop.games.spyral.table.board_items import BoardItems
from tabletop.games.spyral.table.card_items import CardItems
from tabletop.games.spyral.table.layout import Regions, share_out
from tabletop.games.spyral.table.panels import Panels
from tabletop.games.spyral.table.picks import BOARD, Targets, asked_of, attempt_of, gestures_of
from tabletop.games.spyral.table.previews import MovePreview
from tabletop.games.spyral.table.prompts import prompt_for
from tabletop.games.spyral.table.summary import summary_of
from tabletop.games.spyral.table.telling import SpyralTeller
from tabletop.table.hosting.own_table import OwnTable
from tabletop.table.tablekit.choice import CHOICE_BUTTONS
from tabletop.table.tablekit.picks import picked


class _Fixtures(NamedTuple):
    """What stays put for as long as the window keeps its size."""

    regions: Regions
    board: BoardItems
    targets: Targets


class SpyralTable(OwnTable[Mission, Move]):
    def __init__(self, rules: SpyralRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.style = Style.of(art)
        self._rules, self._players, self._art = rules, players, art
        self._cards = CardItems(rules, players, art)
        self._panels = Panels(self.style, rules, players)
        self.teller = SpyralTeller(rules, players, self.style)
        self._cache, self.palette = Cache(4), self.style.palette
        self.hand_sorts = (HandSort("Kind", rules.deck.kind_of.__getitem__),)
        # The room is kept in every turn, so that the table does not shift from one to the next.
        self._has_shared_team = any(
            players[first].identity == players[second].identity
            and not (players[first].bot or players[second].bot)
            for first, second in SEATS_OF
        )

    def _fixtures(self, stage: Stage, public: Mission | None = None) -> _Fixtures:
        board = self._rules.board_in(public) if public else self._rules.board
        return self._cache(self._fitted, stage.area, self._shows_two_hands(stage), board)

    def _shows_two_hands(self, stage: Stage) -> bool:
        return self._has_shared_team or bool(stage.also_held)

    def _fitted(self, area: Box, two_hands: bool, grid: Board) -> _Fixtures:
        regions = share_out(area, *span(self._rules.board), two_hands)
        board = BoardItems(self._rules, grid, self._art, regions.board)
        return _Fixtures(regions, board, Targets(self.style, board.plan))

    def backdrop(self, w: float, h: float) -> Picture:
        return backdrop(self.style, w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        return self.style.seat_style(seat)

    def hand_card(self, card: Card) -> Picture:
        return self._cards.art.small_face(self._rules.deck.entry_of[card])

    def browse(self, view: View[Mission], name: str) -> Browsed:
        return Browsed(
            "The discards",
            [self._cards.tip(Card(it)) for it in view.public.places[self._rules.discards]],
        )

    def layout(self, view: View[Mission], stage: Stage) -> Layout:
        regions = self._fixtures(stage).regions
        items = self._board_items(view.public, stage)
        for team, box in zip(TEAMS, regions.teams, strict=True):
            items += self._panels.items(view, stage, team, box)
        items += self._cards.piles(view, regions.played, BOARD in stage.offered)
        items += self._cards.hand(view, stage, regions.hand, self._shows_two_hands(stage))
        prompt = prompt_for(self._rules, self._players, view.public, stage)
        sort = Box(regions.hand.right - 104, regions.hand.y + 3, 96, 32)
        asks = bool(view.public.stack)
        return Layout(items, prompt, regions.log, CHOICE_BUTTONS, regions.hand, sort, asks)

    def _board_items(self, public: Mission, stage: Stage) -> list[Item]:
        _, board, targets = self._fixtures(stage, public)
        ground = [board.ground, *board.blasts(public.sprung), *board.footprints(public)]
        standing = board.standing(public)
        asked = asked_of(self._rules, public, stage.picks) if stage.offered else None
        is_out = public.is_off_board(TEAM_OF[public.seat])
        respawns = is_out and stage.offered and not public.stack
        if not (asked or respawns) and picked(stage.picks, "card") is None:
            return [*ground, *board.landmarks, *standing]
        # While a target is being chosen, tips would only cover it.
        standing = [replace(item, tip=None) if item.tip else item for item in standing]
        if asked:
            under = targets.under_pieces(public, asked, stage.offered)
            return [*ground, *under, *standing, *targets.over_pieces(public, asked)]
        return [*ground, *(targets.spaces if respawns else ()), *standing]

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        board = self._rules.board
        return {it: self.space_box(stage, it) for it in board.spaces if it not in board.walls}

    def space_box(self, stage: Stage, space: int) -> Box:
        return self._fixtures(stage).board.plan.space_box(Space(space))

    def card_tip(self, card: Card) -> Tip:
        return self._cards.tip(card)

    def thing_keys(self, view: View[Mission]) -> Mapping[int, str]:
        keys = (*(f"spy:{team}" for team in TEAMS), "suitcase")
        return dict(enumerate(keys, view.public.first_piece))

    def gestures(self, view: View[Mission], move: Move) -> Sequence[Picks]:
        return gestures_of(self._rules, view, move)

    def attempt(self, view: View[Mission], picks: Picks) -> Move | str:
        return attempt_of(self._rules, view, picks)

    def preview(self, view: View[Mission], stage: Stage, move: Move) -> Preview:
        return MovePreview(self._rules, self._fixtures(stage).board, view, move).preview()

    def summary(self, view: View[Mission], area: Box) -> Summary:
        return summary_of(self.style, view.public, self._players, area)
