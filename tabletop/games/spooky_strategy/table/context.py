"""Who sits at this table, and the pictures and tips that its parts share."""

from collections.abc import Sequence

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour
from tabletop.core.effects.programs import Question
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Kind, Seat, Space
from tabletop.core.memo import Cache
from tabletop.core.shapes import Picture
from tabletop.core.table import Player, SeatStyle, Tip
from tabletop.core.terms import term
from tabletop.core.wording import say, with_article
from tabletop.games.spooky_strategy.art.cards import CardArt
from tabletop.games.spooky_strategy.art.monster import HEIGHT, WIDTH
from tabletop.games.spooky_strategy.art.pieces import pawn, pawn_picture
from tabletop.games.spooky_strategy.art.style import Style
from tabletop.games.spooky_strategy.content import BodyCard, SectionEntry
from tabletop.games.spooky_strategy.pawns import PAWNS
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import SpookyState
from tabletop.language.hosting.runner import Progress
from tabletop.table.tablekit.card_frame import flavoured

_FEW_BOTS = 2
_NEAR_THE_END = 2  # parts still to collect


class Context:
    def __init__(self, rules: SpookyRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.style = Style.of(art)
        self.rules, self.players, self.art = rules, players, art
        self.cache = Cache()
        self.parts = rules.deck.parts
        self.names = [player.name for player in players]
        self.people = [seat for seat in rules.order.seats if players[seat].bot is None]
        self.cards = CardArt(rules.content, rules.vocabulary, art)
        self.monsters = self.cards.monsters
        self.styles = [
            SeatStyle(colour, pawn_picture(self.style, seat), term(name))
            for seat, (name, colour) in enumerate(PAWNS)
        ]

    def section(self, part: int) -> SectionEntry:
        return self.rules.content.board.sections[self.parts[part]]

    def place_name(self, space: Space) -> str:
        board = self.rules.board
        if space == board.centre:
            return "the centre"
        if space not in board.special:
            return self.ground_name(space)
        name, part = board.special[space].name, board.section.get(space)
        if part is None:
            return with_article(name)
        return say("{name!a} in {section}", name=name, section=self.section(part).name)

    def ground_name(self, space: Space) -> str:
        if (part := self.rules.board.section.get(space)) is None:
            return say("{@a bridge}")
        return f"{self.section(part).name} ({self.parts[part]})"

    def question(self, public: SpookyState) -> Question | None:
        """None also for effects that only wait their turn, in the middle of a move."""
        question = self.rules.runner.question(public)
        return question if question and Progress.of(public.stack[-1]).options else None

    def in_spotlight(self, *seats: Seat) -> bool:
        """Cards and fights are shown large, but not those of a crowd of bots among themselves."""
        few_bots = len(self.players) - len(self.people) <= _FEW_BOTS
        return few_bots or any(seat in self.people for seat in seats)

    def fight_in_spotlight(self, public: SpookyState) -> bool:
        """Nor may anyone miss a fight that could bring its winner near the end."""
        if public.fight is None:
            return False
        lacking = len(self.parts) - self.rules.held(public, public.seat).bit_count()
        return lacking <= _NEAR_THE_END or self.in_spotlight(public.seat, public.fight.defender)

    def wanted(self, public: SpookyState, holder: Seat) -> int:
        """As a mask, the parts of `holder` that the person who plays next lacks."""
        rules = self.rules
        if not self.people:
            return 0
        watcher = min(self.people, key=lambda seat: rules.turns_until(public, seat))
        return rules.held(public, holder) & ~rules.held(public, watcher)

    def body(self, card: Card) -> BodyCard:
        return self.rules.content.cards.body[self.rules.deck.kind_of[card]]

    def monster(self, parts: Sequence[Card], missing: Colour) -> Picture:
        return self.monsters.assembled(map(self.body, parts), missing)

    def figure(self, public: SpookyState, seat: Seat, missing: Colour) -> Picture:
        """A seat's monster or, while it has no parts, its pawn."""
        if parts := self.rules.body(public, seat):
            return self.monster(parts, missing)
        return Picture.of(WIDTH, HEIGHT, pawn(self.style, seat, Box(10, 28, 80, 80)))

    def card_tip(self, card: Card) -> Tip:
        return self.kind_tip(self.rules.deck.kind_of[card])

    def kind_tip(self, kind: Kind) -> Tip:
        return self.cache(self._kind_tip, kind)

    def _kind_tip(self, kind: Kind) -> Tip:
        entry = self.rules.deck.entries[kind]
        text = flavoured(self.cards.meaning(entry), entry.flavour)
        return Tip(entry.name, text, self.cards.front(entry))
