"""What a designer may change at Puzzle Species' trial table."""

from collections.abc import Collection, Sequence
from itertools import product

from msgspec import structs

from tabletop.content.faults import Trail
from tabletop.core.ids import Seat
from tabletop.core.trial import Names, Pile, Setting, numbers
from tabletop.core.wording import say
from tabletop.games.puzzle_species.rules.grid import LEFT, RIGHT, joining_sides, sides_of
from tabletop.games.puzzle_species.rules.position import Position
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.trials.own import OwnTrial


class PuzzleTrial(OwnTrial[PuzzleRules, Position]):
    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """With a buddy that fits it, and a combo to attack. Some cards sit out a first turn."""
        entries, hand = self.rules.deck.entries, f"hand:{position.to_act}"
        creature = next(each for each in entries if each.name == card)
        buddies = (
            each.name
            for each in entries
            if each.name in position.deck and each.name != card and joining_sides(creature, each)
            if creature.needs_buddy in (None, each.colour) and creature.refuses_buddy != each.colour
        )
        deals = [(hand, name) for name in (card, next(buddies, None)) if name]
        spared = [name for _, name in deals]
        position = self._with_combo(position, self.rules.order.next[position.to_act], spared)
        return structs.replace(position, turn=len(position.seats) + 1), deals

    def _with_combo(self, position: Position, seat: Seat, spared: Collection[str]) -> Position:
        """The first two cards of the deck that close each other, side by side."""
        sides = {entry.name: sides_of(entry) for entry in self.rules.deck.entries}
        ends = [it for it in position.deck if it not in spared and sum(map(bool, sides[it])) == 1]
        for left, right in product(ends, repeat=2):
            if sides[left][RIGHT] and sides[left][RIGHT] == sides[right][LEFT]:
                deck = list(position.deck)
                deck.remove(left)
                deck.remove(right)
                combos = (*position.seats[seat].combos, f"{left} + {right}")
                position = self.changed(position, ("seats", seat, "combos"), combos)
                return self.with_cards(("deck",), position, tuple(deck))
        return position

    def with_cards(self, trail: Trail, position: Position, cards: Names) -> Position:
        return structs.replace(self.changed(position, trail, cards), deck_size=None)

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        return self.deck_and_discards(position) + [
            self.pile(position, ("seats", seat, key), f"{key}:{seat}", title, seat)
            for seat in self.rules.order.seats
            for key, title in (("hand", "Hand"), ("pile", say("{@Puzzle Pile}, top first")))
        ]

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        return [
            self.setting(position, ("seats", seat, "order"), "Must play", numbers(range(4)), seat)
            for seat in self.rules.order.seats
        ]
