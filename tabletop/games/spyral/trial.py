"""What a designer may change at SPYral's trial table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.content.faults import Trail
from tabletop.core.ids import Space, all_seats
from tabletop.core.trial import Names, Pile, Setting, numbers
from tabletop.core.wording import say
from tabletop.games.spyral.content import MOST_SHIELDS
from tabletop.games.spyral.rules.board import DIRECTION_NAMES
from tabletop.games.spyral.rules.position import Position
from tabletop.games.spyral.rules.rules import SpyralRules
from tabletop.games.spyral.rules.state import SEATS_OF, TEAMS, Team
from tabletop.games.trials.own import OwnTrial

_SUITCASE = "suitcase"
_MOST_MINES = 9


class SpyralTrial(OwnTrial[SpyralRules, Position]):
    def offering(self, position: Position, card: str) -> tuple[Position, Sequence[tuple[str, str]]]:
        """It takes the place of a card of the hand."""
        hand = position.hands[position.to_act]
        index = hand.index(card) if card in hand else 0
        rest = self.with_cards(
            ("hands", position.to_act), position, hand[:index] + hand[index + 1 :]
        )
        deck = (*position.deck, hand[index])
        return structs.replace(rest, deck=deck), [(f"hand:{position.to_act}", card)]

    def with_cards(self, trail: Trail, position: Position, cards: Names) -> Position:
        return structs.replace(self.changed(position, trail, cards), fill_hands=False)

    def piles(self, position: Position) -> Sequence[Pile[Position]]:
        seats = all_seats(len(position.hands))
        hands = [self.pile(position, ("hands", it), f"hand:{it}", "Hand", it) for it in seats]
        return self.deck_and_discards(position) + hands

    def settings(self, position: Position) -> Sequence[Setting[Position]]:
        count, change = len(position.mines), partial(self._with_mines, position)
        mines = Setting("mines", say("{@Mines}"), count, numbers(range(_MOST_MINES + 1)), change)
        return [mines, *(each for team in TEAMS for each in self._of_spy(position, team))]

    def _of_spy(self, position: Position, team: Team) -> Iterator[Setting[Position]]:
        if position.spies[team].at is None:
            return
        kinds: list[tuple[str, str, Mapping[Any, str]]] = [
            ("life", say("{@Life:many}"), numbers(range(1, self.rules.values.life + 1))),
            ("facing", "Faces", {name: name.capitalize() for name in DIRECTION_NAMES}),
            ("shields", "Shields", numbers(range(MOST_SHIELDS + 1))),
        ]
        for key, title, choices in kinds:
            yield self.setting(position, ("spies", team, key), title, choices, SEATS_OF[team][0])

    def _with_mines(self, position: Position, count: int) -> Position:
        board = self.rules.board
        taken = {position.suitcase, *position.mines, *(spy.at for spy in position.spies)}
        free = [it for it in self._open() if board.name(it) not in taken] or self._open()
        mines = (*position.mines, *map(board.name, free * _MOST_MINES))
        return structs.replace(position, mines=mines[:count])

    def _open(self) -> list[Space]:
        return [space for space in self.rules.board.spaces if space not in self.rules.board.walls]

    def pieces(self, position: Position) -> Collection[str]:
        mines = (f"mine:{self.rules.board.named(name)}" for name in position.mines)
        return {_SUITCASE, *(f"spy:{team}" for team in TEAMS), *mines}

    def moved(self, position: Position, piece: str, place: int) -> Position:
        """The suitcase is carried by a spy that it is dropped on."""
        board, (kind, _, number) = self.rules.board, piece.partition(":")
        to = board.name(Space(place))
        if kind == _SUITCASE:
            spies = tuple(structs.replace(it, carrying=it.at == to) for it in position.spies)
            return structs.replace(position, suitcase=to, spies=spies)
        if kind == "spy":
            return self.changed(position, ("spies", int(number), "at"), to)
        index = position.mines.index(board.name(Space(int(number))))
        return self.changed(position, ("mines", index), to)
