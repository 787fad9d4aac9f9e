"""Puddle Hop put together, with its checks and its bots."""

from collections.abc import Iterator, Mapping, Sequence

from examples.puddle_hop import LISTING, events
from examples.puddle_hop.content import BUILT_IN, FLY, START, Content
from examples.puddle_hop.rules import PuddleRules
from examples.puddle_hop.state import Move, Position, Public
from examples.puddle_hop.table import FLY as FLY_PICTURE
from examples.puddle_hop.table import LOOK, PuddleTable
from examples.puddle_hop.vocabulary import VOCABULARY
from tabletop.core.art import ArtFolder
from tabletop.core.components.checks import ROWS, check_cards, check_marks, check_shape, check_total
from tabletop.core.components.deck import Deck
from tabletop.core.components.grid import Grid
from tabletop.core.default_brain import DefaultBrain
from tabletop.core.effects.checks import check_effects, check_spaces
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.events import events_in
from tabletop.core.game import Game
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Seat
from tabletop.core.kit import Kit, Piece
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem
from tabletop.core.table import Player
from tabletop.core.tablekit.default_art import DefaultArt, token


class PuddleBrain(DefaultBrain[Public, Move]):
    def __init__(self, rules: PuddleRules) -> None:
        super().__init__(rules)
        self._steps = rules.steps

    def strength(self, public: Public, hidden: Hidden, seat: Seat) -> float:
        to_fly = min([9, *(self._steps[public.frogs[seat]][fly] for fly in public.flies)])
        return public.eaten[seat] - 0.08 * to_fly + 0.1 * len(hidden.hands[seat])


class PuddleHop(Game[Content, PuddleRules]):
    listing = LISTING
    content_type, public_type, position_type = Content, Public, Position
    event_types = events_in(events)

    def vocabulary(self, content: Content) -> Vocabulary:
        return VOCABULARY

    def built_in_spaces(self, content: Content) -> Mapping[str, str]:
        return BUILT_IN

    def check(self, content: Content) -> Iterator[Problem]:
        lists, board = {"deck": content.cards.deck}, content.board
        yield from (*check_cards(lists, name_room=24), *check_total(lists))
        yield from check_shape(board.rows, 3, 9, 9)
        yield from check_marks(board.rows, BUILT_IN, board.spaces)
        yield from check_spaces(VOCABULARY, board.spaces)
        for index, card in enumerate(content.cards.deck):
            yield from check_effects(VOCABULARY, card.effects, "deck", ("cards", "deck", index))
        marks = "".join(board.rows)
        if marks.count(START) < LISTING.max_seats or FLY not in marks:
            yield Problem(ROWS, f"the pond needs four {START} and at least one {FLY}; add them")

    def rules(self, content: Content, setup: Setup) -> PuddleRules:
        return PuddleRules(content, setup, VOCABULARY)

    def brain(self, rules: PuddleRules) -> PuddleBrain:
        return PuddleBrain(rules)

    def table(self, rules: PuddleRules, players: Sequence[Player], art: ArtFolder) -> PuddleTable:
        return PuddleTable(rules, players, _art(rules.content, art))

    def kit(self, content: Content, expansions: Sequence[str], art: ArtFolder) -> Kit:
        flies = "".join(content.board.rows).count(FLY) + 4 * content.game.rules.flies_to_win
        return _art(content, art).kit(
            [Piece("Fly", flies, token(FLY_PICTURE))], ["a four-sided die"]
        )


def _art(content: Content, folder: ArtFolder) -> DefaultArt:
    deck, board = Deck({"deck": content.cards.deck}), content.board
    return DefaultArt(LOOK, VOCABULARY, deck, Grid(board.rows), board.spaces, folder)
