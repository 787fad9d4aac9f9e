"""What a designer may change at Spooky Strategy's trial table."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec import structs

from tabletop.core.ids import Seat, Space
from tabletop.core.trial import Names, Pile, Setting, numbers
from tabletop.core.wording import say
from tabletop.games.spooky_strategy.content import Stats
from tabletop.games.spooky_strategy.rules.position import Position
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.table.picks import pawn_key
from tabletop.games.trials.own import OwnTrial

_STATS = (
    ("atk", "{@ATK!c}", range(30)),
    ("defence", "{@DEF!c}", range(1, 31)),
    ("sp", "{@SP!c}", range(-4, 16)),
    ("wounds", "{@DEF!c} lost", range(20)),
)


class SpookyTrial(OwnTrial[SpookyRules, Position]):
    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """If it acts when it is taken, the pawn stands beside a space that gives it."""
        deck, board, seat = self.rules.deck, self.rules.board, position.to_act
        copy = deck.cards[deck.names().index(card)]
        holder = deck.list_of[deck.kind_of[copy]]
        effects = (
            self.rules.vocabulary.completed(it, holder) for it in deck.entry_of[copy].effects
        )
        if all(effect.trigger != "take" for effect in effects):
            return position, [(f"cards:{seat}", card)]
        givers = sorted(board.greens)
        if deck.is_body(copy):
            givers = [red for red, part in board.reds.items() if part == deck.part_of[copy]]
        special = {*board.greens, *board.reds, *board.own, board.centre}
        beside = [near for giver in givers for near in board.steps[giver] if near not in special]
        if beside:
            position = self._rolled(self.moved(position, pawn_key(seat), beside[0]), 1)
        return position, [("on_top", card)]

    def with_turn(self, position: Position, seat: Seat) -> Position:
        return structs.replace(position, to_act=seat, dice=())

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        deck = self.rules.deck
        stat_cards = {deck.entry_of[card].name for card in deck.cards if not deck.is_body(card)}
        return [
            self.pile(position, ("on_top",), "on_top", "Top of the piles", is_deck=True),
            self.pile(position, ("lost",), "lost", "Lost stat cards", takes=stat_cards),
            *(
                Pile(f"cards:{seat}", "Cards", it.cards, partial(self._with_cards, seat), seat)
                for seat, it in zip(self.rules.order.seats, position.seats, strict=True)
            ),
        ]

    def _with_cards(self, seat: Seat, position: Position, cards: Names) -> Position:
        """Its stats go up and down with its cards."""
        deck, standing = self.rules.deck, position.seats[seat]
        stats = Stats(standing.atk or 0, standing.defence or 0, standing.sp or 0)
        of = {entry.name: its for entry, its in zip(deck.entries, deck.stats, strict=True)}
        for names, sign in ((standing.cards, -1), (cards, 1)):
            for name in names:
                stats = stats.plus(of[name], sign)
        standing = structs.replace(standing, cards=cards, **stats._asdict())
        return self.changed(position, ("seats", seat), standing)

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        values = self.rules.values
        rolls = {0: "Not rolled", **numbers(range(values.dice, values.dice * values.die_sides + 1))}
        roll = Setting(
            "roll", "The roll", sum(position.dice), rolls, partial(self._rolled, position)
        )
        return [
            roll,
            *(it for seat in self.rules.order.seats for it in self._stats(position, seat)),
        ]

    def _stats(self, position: Position, seat: Seat) -> Iterator[Setting[Position]]:
        for key, title, values in _STATS:
            yield self.setting(position, ("seats", seat, key), say(title), numbers(values), seat)

    def _rolled(self, position: Position, total: int) -> Position:
        count = self.rules.values.dice
        dice = tuple((max(total, count) + die) // count for die in range(count))
        return structs.replace(position, dice=dice if total else ())

    def pieces(self, position: Position) -> Collection[str]:
        return {pawn_key(seat) for seat in self.rules.order.seats}

    def moved(self, position: Position, piece: str, place: int) -> Position:
        board = self.rules.board
        seat = next(seat for seat in self.rules.order.seats if pawn_key(seat) == piece)
        at = () if place == board.centre else board.places[Space(place)]
        return structs.replace(self.changed(position, ("seats", seat, "at"), at), last_walk=None)
