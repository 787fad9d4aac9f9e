"""How the race for the suitcase stands, and where a spy is likely to go next."""

from collections import defaultdict
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from tabletop.games.spyral.content import Content
from tabletop.games.spyral.grid import Edge, Grid, Space
from tabletop.games.spyral.routes import routes_to, walks_of
from tabletop.games.spyral.state import OFF_BOARD, Public, Team

_HOPELESS = 60.0  # cards; stands in for a route that the deck does not offer
_CARRIED = -1

# In cards of the race, rounded from a logistic fit to the results of `easy` bots' games.
_CARRYING = 1.0
_DANGER = 3.6  # divided by the life left
_LOST_TURN = 1.0
_WALKING_INTO_A_TRAP = 6.0  # divided by the life left


class Forecast(NamedTuple):
    """The chances, over a spy's next two cards, of landing on a space and of crossing an edge."""

    landings: dict[Space, float]
    crossings: dict[Edge, float]


_NOWHERE = Forecast({}, {})


class Outlook:
    def __init__(self, content: Content) -> None:
        self._grid = grid = Grid(content.board.rows)
        self._values = content.game.rules
        walks = walks_of(content.cards.deck, ("move",))
        # The board looks the same from every space, so routes to space 0 serve for any suitcase.
        self._fetch = routes_to(grid, [0], walks)
        self._home = routes_to(grid, grid.starts, walks)
        self._fetch_cost = [min(cost, _HOPELESS) for cost in self._fetch.cost]
        self._home_cost = [min(cost, _HOPELESS) for cost in self._home.cost]
        at_goal = self._home_cost[4 * grid.goal : 4 * grid.goal + 4]
        self._worth_of_suitcase = fmean(at_goal) + _CARRYING
        self._entrances = [(start, grid.forward_from(start)) for start in grid.starts]
        self._cached_forecast = lru_cache(maxsize=2048)(self._forecast)

    def lead(self, public: Public, team: Team) -> float:
        """By about how many cards a team is ahead."""
        return self._burden(public, 1 - team) - self._burden(public, team)

    def _burden(self, public: Public, team: Team) -> float:
        spy, suitcase = public.spies[team], public.suitcase
        if spy.at == OFF_BOARD:
            fetch = min(
                self._fetch_cost[4 * self._seen_from(suitcase, start) + facing]
                for start, facing in self._entrances
            )
            wait = _LOST_TURN * (1 + spy.loses_turn)
            return wait + fetch + _DANGER / self._values.life
        danger = _DANGER / spy.life
        if public.carrier == team:
            return self._home_cost[4 * spy.at + spy.facing] + danger - self._worth_of_suitcase
        return self._fetch_cost[4 * self._seen_from(suitcase, spy.at) + spy.facing] + danger

    def peril(self, public: Public, team: Team) -> float:
        """About how many cards the traps in its way will cost a team."""
        landings, crossings = self.forecast(public, team)
        hits = sum(landings.get(space, 0) * stack for space, stack in public.mines.items())
        hits += sum(crossings.get(edge, 0) * stack for edge, stack in public.lasers.items())
        return _WALKING_INTO_A_TRAP * hits / (public.spies[team].life or 1)

    def _seen_from(self, origin: Space, space: Space) -> Space:
        width = self._grid.width
        row = (space // width - origin // width) % self._grid.height
        return row * width + (space - origin) % width

    def forecast(self, public: Public, team: Team) -> Forecast:
        spy = public.spies[team]
        if spy.at == OFF_BOARD:
            return _NOWHERE
        aim = _CARRIED if public.carrier == team else public.suitcase
        return self._cached_forecast(spy.at, spy.facing, aim)

    def _forecast(self, space: Space, facing: int, aim: Space) -> Forecast:
        grid = self._grid
        landings: dict[Space, float] = defaultdict(float)
        crossings: dict[Edge, float] = defaultdict(float)
        stances = [(space, facing, aim, 1.0)]
        for _ in range(2):
            earlier, stances = stances, []
            for space, facing, aim, chance in earlier:
                if aim == _CARRIED:
                    choices = self._home.choices[4 * space + facing]
                else:
                    choices = self._fetch.choices[4 * self._seen_from(aim, space) + facing]
                for walk, share in choices:
                    direction, at, next_aim = (facing + walk.quarter_turns) & 3, space, aim
                    for _ in range(walk.distance):
                        crossings[grid.borders[at][direction]] += chance * share
                        at = grid.neighbours[at][direction]
                        next_aim = _CARRIED if at == aim else next_aim
                    landings[at] += chance * share
                    stances.append((at, direction, next_aim, chance * share))
        return Forecast(dict(landings), dict(crossings))


@lru_cache(maxsize=4)
def outlook_for(content: Content) -> Outlook:
    return Outlook(content)
