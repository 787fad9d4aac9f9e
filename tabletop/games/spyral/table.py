"""SPYral on the table, and how picks become its moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tabletop.core.art import ArtFolder
from tabletop.core.events import Event
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Cue,
    Item,
    Layout,
    Palette,
    Picks,
    Player,
    Preview,
    SeatStyle,
    Stage,
    Summary,
    Table,
)
from tabletop.games.spyral import cards, plan, story
from tabletop.games.spyral.board_items import BoardItems
from tabletop.games.spyral.card_items import CardItems
from tabletop.games.spyral.content import CardKind
from tabletop.games.spyral.debrief import debrief
from tabletop.games.spyral.panels import team_items
from tabletop.games.spyral.picks import BOARD, pick_of, picked
from tabletop.games.spyral.preview import Foresight
from tabletop.games.spyral.regions import Regions, share_out
from tabletop.games.spyral.rules import SpyralRules
from tabletop.games.spyral.state import NO_TARGET, OFF_BOARD, Move, Play, Public, Respawn, team_of
from tabletop.games.spyral.style import AMBER, CREAM, PANEL, TEAM_STYLES, emblem

_NEXT_PICK = {
    "move": "Drop the card on the board, or click the board, to move your spy.",
    "opponent-move": "Drop the card on the board, or click the board, to move the other spy.",
    "mine": "Put the mine on a lit space beside your spy.",
    "laser": "Put the laser on a glowing edge near your spy.",
}


class SpyralTable(Table[Public, Move]):
    palette = Palette(PANEL, CREAM, AMBER)

    def __init__(self, rules: SpyralRules, players: Sequence[Player], art: ArtFolder) -> None:
        self._rules, self._players, self._art = rules, players, art
        self._cards = CardItems(rules, players, art)
        self._furniture = lru_cache(maxsize=2)(self._furnish)

    def _furnish(self, area: Box) -> tuple[Regions, BoardItems]:
        regions = share_out(area, *plan.span(self._rules.grid))
        return regions, BoardItems(self._rules.grid, self._rules.values, regions.board)

    def _kind(self, card: Card) -> CardKind:
        return self._rules.kinds[self._rules.kind_of[card]]

    def backdrop(self, w: float, h: float) -> Picture:
        return plan.backdrop(w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        style = TEAM_STYLES[team_of(seat)]
        return SeatStyle(style.colour, emblem(seat), style.title)

    def hand_card(self, card: Card) -> Picture:
        return cards.small_face(self._kind(card), self._art)

    def layout(self, view: View[Public], stage: Stage) -> Layout:
        regions, board = self._furniture(stage.area)
        items = self._board_items(view.public, stage, board)
        for team, box in enumerate(regions.teams):
            items += team_items(view, stage, team, box, self._players, self._rules.values)
        items += self._cards.piles(view, regions.played, BOARD in stage.offered)
        items += self._cards.hand(view, regions.hand)
        return Layout(items, self._prompt(view, stage), regions.log, hand=regions.hand)

    def _board_items(self, public: Public, stage: Stage, board: BoardItems) -> list[Item]:
        ground = [board.ground, *board.blasts(public), *board.footprints(public)]
        standing = board.standing(public)
        space, card = public.spies[team_of(public.seat)].at, picked(stage.picks, "card")
        if card is None and not (space == OFF_BOARD and stage.offered):
            return [*ground, *board.landmarks, *standing]
        # While a target is being chosen, tips would only cover it.
        standing = [replace(item, tip=None) if item.tip else item for item in standing]
        if card is None:
            return [*ground, *board.space_targets, *standing]
        if self._kind(card).does == "mine":
            return [*ground, *board.space_targets, *board.wrapped_targets(space), *standing]
        if self._kind(card).does == "laser":
            return [*ground, *board.edge_targets(stage.offered), *standing]
        return [*ground, *standing]

    def _prompt(self, view: View[Public], stage: Stage) -> str:
        public = view.public
        if public.winner is not None:
            return f"{TEAM_STYLES[public.winner].title} got the suitcase home."
        team, name = team_of(public.seat), self._players[public.seat].name
        if public.spies[team].at == OFF_BOARD:
            if public.spies[team].loses_turn:
                return f"{TEAM_STYLES[team].spy} is knocked out."
            return f"{name}: choose a START for {TEAM_STYLES[team].spy} to come back on."
        if (card := picked(stage.picks, "card")) is not None:
            return _NEXT_PICK[self._kind(card).does]
        style, which = TEAM_STYLES[team], "second" if public.second_card else "first"
        if stage.offered:
            return f"{name}: drag {style.name}’s {which} card onto the board."
        return f"{style.title}, {which} card: {name} to play."

    def gestures(self, view: View[Public], move: Move) -> Sequence[Picks]:
        if isinstance(move, Respawn):
            start = pick_of("space", move.start)
            return [(start,), (pick_of("spy", team_of(view.public.seat)), start)]
        target = BOARD
        if move.target != NO_TARGET:
            is_mine = self._rules.kinds[move.kind].does == "mine"
            target = pick_of("space" if is_mine else "edge", move.target)
        copies = [card for card in view.hand if self._rules.kind_of[card] == move.kind]
        return [(pick_of("card", card), target) for card in copies]

    def attempt(self, view: View[Public], picks: Picks) -> Move | str | None:
        card, space = picked(picks, "card"), picked(picks, "space")
        team = team_of(view.public.seat)
        if picked(picks[-1:], "spy") == 1 - team:
            return "That spy is knocked out, and comes back on a later turn."
        if view.public.spies[team].at == OFF_BOARD:
            if space is not None:
                return Respawn(space)
            return "First bring your spy back: choose a START."
        if card is None:
            return "Spies only move by cards. Pick one from your hand."
        target = picked(picks, "edge") if space is None else space
        if target is None:
            return _NEXT_PICK[self._kind(card).does]
        return Play(self._rules.kind_of[card], target)

    def preview(self, view: View[Public], stage: Stage, move: Move) -> Preview:
        return Foresight(self._rules, self._furniture(stage.area)[1], view.public, move).preview()

    def opening(self, view: View[Public]) -> Cue:
        return story.opening(view.public, self._players)

    def cue(self, view: View[Public], event: Event) -> Cue:
        return story.tell(self._rules, self._players, view.public, event)

    def summary(self, view: View[Public], area: Box) -> Summary:
        return debrief(view.public, self._players, area)
