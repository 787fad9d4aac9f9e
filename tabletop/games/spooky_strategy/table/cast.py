"""Who sits at this table, and the keys, pictures and tips that its parts share."""

from collections.abc import Sequence
from functools import cache

from tabletop.core.art import ArtFolder
from tabletop.core.colour import Colour
from tabletop.core.geometry import Box
from tabletop.core.ids import Card, Seat
from tabletop.core.shapes import Picture
from tabletop.core.table import Player, Tip
from tabletop.games.spooky_strategy.art.cards import CardArt, meaning
from tabletop.games.spooky_strategy.art.monster import HEIGHT, WIDTH, assembled
from tabletop.games.spooky_strategy.art.theme import pawn
from tabletop.games.spooky_strategy.board import Space
from tabletop.games.spooky_strategy.content import BodyCard
from tabletop.games.spooky_strategy.rules import SpookyRules
from tabletop.games.spooky_strategy.state import State

ROLL = "roll"
SPARE = "spare"
SHOWN = "shown"
FEW_BOTS = 2
CONTENDING_PARTS = 4


def pawn_key(seat: Seat) -> str:
    return f"pawn:{seat}"


def steal_key(kind: int) -> str:
    return f"steal:{kind}"


def stat_key(seat: Seat, stat: str) -> str:
    return f"{stat.lower()}:{seat}"


class Cast:
    def __init__(self, rules: SpookyRules, players: Sequence[Player], art: ArtFolder) -> None:
        self.rules, self.players, self.art = rules, players, art
        self.names = [player.name for player in players]
        self.people = [seat for seat, player in enumerate(players) if player.bot is None]
        self.themes = rules.content.board.sections
        self.cards = CardArt(self.themes, art)
        self.card_tip = cache(self._card_tip)

    def space_key(self, space: Space) -> str:
        return "space:{},{}".format(*self.rules.board.place(space))

    def in_spotlight(self, *seats: Seat) -> bool:
        """Cards and fights are shown large, but not those of a crowd of bots among themselves."""
        few_bots = len(self.players) - len(self.people) <= FEW_BOTS
        return few_bots or any(seat in self.people for seat in seats)

    def fight_in_spotlight(self, state: State) -> bool:
        """Nor may anyone miss a fight that could bring its winner near the end."""
        if state.fight is None:
            return False
        contender = self.rules.held(state, state.seat).bit_count() >= CONTENDING_PARTS
        return contender or self.in_spotlight(state.seat, state.fight.defender)

    def watcher(self, state: State) -> Seat | None:
        """The person who plays next: stars mark the parts that they lack."""
        seats = len(self.players)
        return min(self.people, key=lambda seat: (seat - state.seat) % seats, default=None)

    def wanted(self, state: State, holder: Seat) -> int:
        """The parts of `holder` that the watcher lacks, as a mask."""
        watcher, rules = self.watcher(state), self.rules
        return 0 if watcher is None else rules.held(state, holder) & ~rules.held(state, watcher)

    def body(self, card: Card) -> BodyCard:
        return self.rules.content.cards.body[self.rules.deck.kind[card]]

    def monster(self, parts: Sequence[Card], missing: Colour) -> Picture:
        return assembled(map(self.body, parts), self.art, missing)

    def figure(self, state: State, seat: Seat, missing: Colour) -> Picture:
        """A seat's monster or, while it has no parts, its pawn."""
        if parts := state.monsters[seat].parts:
            return self.monster(parts, missing)
        return Picture.of(WIDTH, HEIGHT, pawn(seat, Box(10, 28, 80, 80)))

    def _card_tip(self, kind: int) -> Tip:
        entry = self.rules.deck.kinds[kind]
        return Tip(entry.name, meaning(entry), self.cards.front(entry))
