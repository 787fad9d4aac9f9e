"""How many cards a lone spy expects to need, from any space and facing.

A stance is `4 * space + facing`. At each play the spy takes the best of a few cards drawn from
the deck, and stays put if none helps. Settling stances from the nearest outward, as Dijkstra
does, gives that expectation exactly in one pass.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from tabletop.games.spyral.content import CardKind
from tabletop.games.spyral.grid import DIRECTIONS, QUARTER_TURNS, Grid, Space

# Fewer than a hand holds, because the cards nobody wants stay in it.
_CARDS_TO_CHOOSE_FROM = 3


class Walk(NamedTuple):
    quarter_turns: int
    distance: int
    share: float  # of the deck


class Routes(NamedTuple):
    cost: list[float]  # per stance; infinite if no cards lead there
    choices: list[list[tuple[Walk, float]]]  # per stance, each helpful walk and its chance


def walks_of(deck: Iterable[CardKind], actions: Collection[str]) -> list[Walk]:
    copies: Counter[tuple[int, int]] = Counter()
    total = 0
    for card in deck:
        total += card.count
        if card.count and card.does in actions:
            copies[QUARTER_TURNS[card.direction], card.distance] += card.count
    return [Walk(turns, distance, count / total) for (turns, distance), count in copies.items()]


def routes_to(grid: Grid, targets: Collection[Space], walks: Iterable[Walk]) -> Routes:
    """Passing over a target is enough."""
    arrived = 4 * len(grid.spaces)
    leads_to = _ways_into_stances(grid, targets, walks)
    cost = [inf] * arrived + [0.0]
    choices: list[list[tuple[Walk, float]]] = [[] for _ in range(arrived)]
    helpful_share = [0.0] * arrived
    expected = [1.0] * arrived
    settled = set()
    queue = [(0.0, arrived)]
    while queue:
        then, reached = heappop(queue)
        if reached in settled:
            continue
        settled.add(reached)
        for stance, walk in leads_to[reached]:
            if cost[stance] <= then:
                continue
            none_better = (1 - helpful_share[stance]) ** _CARDS_TO_CHOOSE_FROM
            helpful_share[stance] += walk.share
            none_helps = (1 - helpful_share[stance]) ** _CARDS_TO_CHOOSE_FROM
            choices[stance].append((walk, none_better - none_helps))
            expected[stance] += (none_better - none_helps) * then
            cost[stance] = expected[stance] / (1 - none_helps)
            heappush(queue, (cost[stance], stance))
    return Routes(cost[:arrived], choices)


def _ways_into_stances(
    grid: Grid, targets: Collection[Space], walks: Iterable[Walk]
) -> list[list[tuple[int, Walk]]]:
    """For each stance, and last for having arrived, the stances and walks that lead to it."""
    ways: list[list[tuple[int, Walk]]] = [[] for _ in range(4 * len(grid.spaces) + 1)]
    for walk in walks:
        for space in grid.spaces:
            for direction in DIRECTIONS:
                path = grid.path(space, direction, walk.distance)
                arrives = any(target in path for target in targets)
                stance = 4 * space + (direction - walk.quarter_turns) % 4
                ways[-1 if arrives else 4 * path[-1] + direction].append((stance, walk))
    return ways
