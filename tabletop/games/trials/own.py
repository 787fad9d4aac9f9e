"""The trial of a host's own parts, whose piles and settings are keys of its position."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from tabletop.content.faults import Trail
from tabletop.content.values import replaced
from tabletop.core.ids import Seat
from tabletop.core.trial import GameRules, Names, Pile, Position, Setting, Trial


class OwnTrial(Trial[GameRules, Position]):
    def with_turn(self, position: Position, seat: Seat) -> Position:
        return self.changed(position, ("to_act",), seat)

    def changed(self, position: Position, trail: Trail, value: object) -> Position:
        changed: Position = replaced(position, trail, value)
        return changed

    def with_cards(self, trail: Trail, position: Position, cards: Names) -> Position:
        """A game overrides it where other keys must follow."""
        return self.changed(position, trail, cards)

    def pile(
        self,
        position: Position,
        trail: Trail,
        key: str,
        title: str,
        seat: Seat | None = None,
        is_deck: bool = False,
        takes: Collection[str] | None = None,
    ) -> Pile[Position]:
        change = partial(self.with_cards, trail)
        return Pile(key, title, _at(position, trail), change, seat, is_deck, takes)

    def deck_and_discards(self, position: Position) -> list[Pile[Position]]:
        return [
            self.pile(position, ("deck",), "deck", "Top of the deck", is_deck=True),
            self.pile(position, ("discards",), "discards", "Discards"),
        ]

    def setting(
        self, position: Position, trail: Trail, title: str, choices: Mapping[Any, str], seat: Seat
    ) -> Setting[Position]:
        """`trail` leads through a list to one of its entries' keys."""
        _, index, key = trail
        change = partial(self.changed, position, trail)
        return Setting(f"{key}:{index}", title, _at(position, trail), choices, change, seat)


def _at(whole: Any, trail: Trail) -> Any:
    for step in trail:
        whole = whole[step] if isinstance(step, int) else getattr(whole, step)
    return whole
