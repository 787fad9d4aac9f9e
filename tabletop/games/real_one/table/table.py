"""The Real One on the table."""

from collections.abc import Iterator, Mapping, Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture
from tabletop.core.table import (
    Arrangement,
    Browsed,
    Button,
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
from tabletop.core.wording import say
from tabletop.games.real_one.art.style import Style, team_title
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import SEATS, TEAMS, Block, Move, Race
from tabletop.games.real_one.table.arranging import arrangement
from tabletop.games.real_one.table.board_items import BoardItems
from tabletop.games.real_one.table.layout import Seating, seat_table
from tabletop.games.real_one.table.panels import Panels
from tabletop.games.real_one.table.picks import (
    CONFIRM_PICK,
    FORMATION_PICK,
    PASS_PICK,
    PLAY_PICK,
    Gestures,
    card_pick,
    piece_pick,
)
from tabletop.games.real_one.table.previews import preview
from tabletop.games.real_one.table.prompts import prompt
from tabletop.games.real_one.table.strip import strip_items
from tabletop.games.real_one.table.summary import summary
from tabletop.games.real_one.table.telling import RealOneTeller
from tabletop.table.hosting.own_table import OwnTable
from tabletop.table.tablekit.card_frame import flavoured
from tabletop.table.tablekit.choice import CHOICE_BUTTONS


class RealOneTable(OwnTable[Race, Move]):
    def __init__(self, rules: RealOneRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.style = Style.of(art)
        self.rules, self.art = rules, art
        self.palette = self.style.palette
        self.names = [player.name for player in players]
        self._gestures, self.teller = Gestures(rules), RealOneTeller(rules, players, self.style)
        self._pictures, self._by_size = Cache(), Cache(limit=6)
        self.panels = Panels(rules, players, art, self._pictures)

    def _fit(self, area: Box, ground: Board) -> tuple[Seating, BoardItems]:
        seating = seat_table(ground, area)
        board = BoardItems(self._gestures, seating.slide, self.names, self.art, self._pictures)
        return seating, board

    def backdrop(self, w: float, h: float) -> Picture:
        return self._by_size(self.style.backdrop, w, h)

    def seat_style(self, seat: Seat) -> SeatStyle:
        role = team_title(seat)
        return SeatStyle(self.style.teams[seat], self.style.team_icon("leader", seat), role)

    def layout(self, view: View[Race], stage: Stage) -> Layout:
        state = view.public
        seating, board = self._by_size(self._fit, stage.area, self.rules.ground.now(state))
        items = [
            *(it for seat in SEATS for it in self.panels.items(state, seat, seating.panels[seat])),
            *board.items(state, stage),
            *strip_items(self.style, self.rules, view, seating, self.names, stage),
            *self._signs(state, seating, stage),
            *self.panels.shown_card(state, seating.stage, stage.area),
        ]
        intent = self._gestures.intent(stage.picks)
        words = prompt(self.rules, self.names, state, intent, CONFIRM_PICK in stage.offered)
        asks = bool(state.stack) or state.is_handed_over
        return Layout(items, words, seating.log, self._buttons(state), asks=asks)

    def _buttons(self, state: Race) -> list[Button]:
        confirm = "Yes, lose" if self.rules.values.finish_loses else "Yes, restart"
        buttons = [Button(confirm, CONFIRM_PICK)]
        if state.step == "setup" and not state.stack:
            return [Button("Set up for me", FORMATION_PICK)]
        if state.stack:
            return [*buttons, *CHOICE_BUTTONS]
        if not state.is_handed_over:
            stop = "End turn" if state.moved or state.step == "free cards" else "Pass"
            return [*buttons, Button(stop, PASS_PICK)]
        card = self.rules.card_moves.handed_over(state)
        use = None if card is None else self.rules.cards.of[card].use
        action = self.rules.vocabulary.actions.get(use.first.do) if use else None
        decline = (action and action.declining) or "Do not use it"
        return [*buttons, CHOICE_BUTTONS[0], Button(decline, PASS_PICK)]

    def _signs(self, state: Race, seating: Seating, stage: Stage) -> Iterator[Item]:
        """On the slide: whose choice a card or a block has made it, and where to drop a card."""
        rules, slide = self.rules, seating.slide.box
        seat, source = rules.to_act(state), None
        if question := rules.runner.question(state):
            source = question.program.name
        elif state.is_handed_over:
            card = rules.card_moves.handed_over(state)
            source = None if card is None else rules.cards.of[card].name
        if source:
            words = say("{source}: a choice for {name}", source=source, name=self.names[seat])
            box = Box(slide.centre[0] - 200, slide.y - 5, 400, 30)
            yield Item("handover", box, self.style.sign(seat, words, box.w, box.h), shadow=True)
        if PLAY_PICK in stage.offered:
            box = Box.around(slide.centre, 340, 72)
            picture = self.style.sign(seat, "Play the card", box.w, box.h)
            yield Item("play", box, picture, PLAY_PICK, shadow=True)

    def places(self, stage: Stage, items: Sequence[Item]) -> Mapping[int, Box]:
        board = self.rules.board
        return {it: self.space_box(stage, it) for it in board.blocks if it not in board.solid}

    def card_tip(self, card: Card) -> Tip:
        kind, face = self.rules.cards.of[card], self.panels.front(self.rules.cards.kind_of[card])
        return Tip(kind.name, flavoured("", kind.entry.flavour), face)

    def hand_card(self, card: Card) -> Picture:
        return self.panels.small(self.rules.cards.kind_of[card])

    def seat_key(self, seat: Seat) -> str:
        return f"panel:{TEAMS[seat]}"

    def space_box(self, stage: Stage, space: int) -> Box:
        return self._by_size(seat_table, self.rules.board, stage.area).slide.block(Block(space))

    def thing_keys(self, view: View[Race]) -> Mapping[int, str]:
        state, teams, cards = view.public, self.rules.teams, self.rules.cards
        shown = (it for it in teams.all if teams.block(state, it) != teams.box)
        keys = {teams.first + piece: piece_pick(teams, piece) for piece in shown}
        for seat in SEATS:
            kept = cards.held(state, seat) + cards.waiting(state, seat)
            keys |= {card: card_pick(seat, cards.kind_of[card]) for card in kept}
        return keys

    def gestures(self, view: View[Race], move: Move) -> Sequence[Picks]:
        return [self._gestures.of_move(view.public, move)]

    def attempt(self, view: View[Race], picks: Picks) -> Move | str | None:
        return self._gestures.attempt(view.public, picks)

    def preview(self, view: View[Race], stage: Stage, move: Move) -> Preview:
        _, board = self._by_size(self._fit, stage.area, self.rules.ground.now(view.public))
        shown = preview(board, view, move)
        # With no text of its own, a preview leaves the prompt's question in sight.
        return Preview(shown.items, "", shown.events) if CONFIRM_PICK in stage.offered else shown

    def arrangement(
        self, view: View[Race], moves: Sequence[Move]
    ) -> Arrangement[Race, Move] | None:
        return arrangement(self.rules, view, moves)

    def browse(self, view: View[Race], name: str) -> Browsed:
        faces = [self.card_tip(card) for card in self.rules.cards.used(view.public, name)]
        return Browsed(say("Used {deck} cards", deck=name), faces)

    def summary(self, view: View[Race], area: Box) -> Summary:
        return summary(self.style, self.rules, view.public, self.names, area)
