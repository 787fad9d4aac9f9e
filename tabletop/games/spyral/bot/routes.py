"""How many cards a lone spy expects to need, from any space and facing.

At each play the spy takes the best of a few cards drawn from the deck, and stays put if none
helps. Settling stances from the nearest outward, as Dijkstra does, gives that expectation exactly
in one pass.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from tabletop.core.ids import Kind, Space
from tabletop.games.spyral.rules.board import DIRECTIONS
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.ways import LoneSpy, Stance, Way, stance_of

HOPELESS = 60.0  # cards; stands in for a route that the deck does not offer

# Fewer than a hand holds, because the cards nobody wants stay in it.
_CARDS_TO_CHOOSE_FROM = 3
_CARDS_FOR_A_LIFE = 1.2
_ANSWERS_TRIED = (6, 2, 1)


class Routes(NamedTuple):
    cost: Sequence[float]  # by stance
    choices: Sequence[Sequence[tuple[int, float]]]  # by stance: each helpful way, and its chance


class _Link(NamedTuple):
    card: int  # cards that do the same share a number
    stance: Stance
    way: int  # among `RouteMap.ways[stance]`


class RouteMap:
    def __init__(self, rules: CompiledRules) -> None:
        self._board = board = rules.board
        spy = LoneSpy(rules, _ANSWERS_TRIED)
        copies: Counter[Kind] = Counter()
        first_alike: dict[object, Kind] = {}
        for kind in spy.moving_kinds():
            alike = first_alike.setdefault(rules.cards[kind].effects, kind)
            copies[alike] += rules.deck.entries[kind].count
        self._shares = [count / len(rules.deck.cards) for count in copies.values()]
        self._arrived = len(DIRECTIONS) * len(board.spaces)  # the stance after the last
        self.ways: list[list[Way]] = [[] for _ in range(self._arrived)]
        # Links by where they end, or by a space that they enter, and then by their damage.
        self._into: list[dict[int, list[_Link]]] = [defaultdict(list) for _ in self.ways]
        self._through: list[list[tuple[_Link, int]]] = [[] for _ in board.spaces]
        stances = [
            stance_of(space, facing)
            for space in board.spaces
            if space not in board.walls
            for facing in DIRECTIONS
        ]
        for card, kind in enumerate(copies):
            for stance in stances:
                for way in spy.ways(kind, stance):
                    link = _Link(card, stance, len(self.ways[stance]))
                    self.ways[stance].append(way)
                    self._into[way.end][way.damage].append(link)
                    for space in way.spaces:
                        self._through[space].append((link, way.damage))
        is_uniform = (
            rules.is_plain
            and not any(board.kinds)
            and not any(
                each.do == "teleport" or each.when.place or "suitcase" in (each.when.stat, each.per)
                for each in rules.effects_in_use()
            )
        )
        self._to_first_space = self.to_any([board.spaces[0]]) if is_uniform else None

    def to(self, target: Space) -> Routes:
        """A board that looks the same from every space needs its routes worked out only once."""
        if self._to_first_space is None:
            return self.to_any([target])
        board, (column, row) = self._board, self._board.places[target]
        seen_from_target = [
            stance_of(board.wrapped(x - column, y - row), facing)
            for x, y in board.places
            for facing in DIRECTIONS
        ]
        cost, choices = self._to_first_space
        return Routes(
            [cost[it] for it in seen_from_target], [choices[it] for it in seen_from_target]
        )

    def to_any(self, targets: Iterable[Space]) -> Routes:
        """Passing over a target is enough."""
        arrived = self._arrived
        arriving: dict[int, list[_Link]] = defaultdict(list)
        for link, damage in sorted(each for target in targets for each in self._through[target]):
            arriving[damage].append(link)
        into = [*self._into, arriving]
        cost = [float("inf")] * arrived
        choices: list[list[tuple[int, float]]] = [[] for _ in range(arrived)]
        helpful_share, expected, counted = [0.0] * arrived, [1.0] * arrived, [0] * arrived
        settled = set()
        queue = [(0.0, arrived, 0)]
        while queue:
            then, reached, damage = heappop(queue)
            if not damage:
                if reached in settled:
                    continue
                settled.add(reached)
                for more in filter(None, into[reached]):
                    heappush(queue, (then + _CARDS_FOR_A_LIFE * more, reached, more))
            for card, stance, way in into[reached].get(damage, ()):
                if cost[stance] <= then or counted[stance] >> card & 1:
                    continue
                counted[stance] |= 1 << card
                none_better = (1 - helpful_share[stance]) ** _CARDS_TO_CHOOSE_FROM
                helpful_share[stance] += self._shares[card]
                none_helps = (1 - helpful_share[stance]) ** _CARDS_TO_CHOOSE_FROM
                choices[stance].append((way, none_better - none_helps))
                expected[stance] += (none_better - none_helps) * then
                cost[stance] = expected[stance] / (1 - none_helps)
                heappush(queue, (cost[stance], stance, 0))
        return Routes([min(each, HOPELESS) for each in cost], choices)
