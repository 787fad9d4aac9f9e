"""How the race for the suitcase stands, and where a spy is likely to go next."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp
from statistics import fmean

from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.ids import Space
from tabletop.core.memo import Memo
from tabletop.games.spyral.bot.routes import RouteMap, Routes
from tabletop.games.spyral.content import DECK
from tabletop.games.spyral.rules.board import DIRECTIONS
from tabletop.games.spyral.rules.compiled import CompiledRules
from tabletop.games.spyral.rules.options import FIRST_EDGE, FIRST_SPACE
from tabletop.games.spyral.rules.state import (
    CARRIER,
    CORAL,
    HIT_SHIELDS,
    LIFE,
    MINES,
    RIVAL,
    SEATS_OF,
    SHIELDS,
    TEAL,
    TEAM_OF,
    Mission,
    Team,
)
from tabletop.games.spyral.rules.ways import Stance, stance_of

# In cards of the race, rounded from a logistic fit to the results of `easy` bots' games.
_CARRYING = 1.0
_DANGER = 3.6  # divided by the life left
_LOST_TURN = 1.0
_WALKING_INTO_A_TRAP = 6.0  # divided by the life left
_WHOLE_TURN = 1.7  # to the team that is about to play both its cards
_ROUND = 4.0
_EVEN_SPREAD = 4.0  # a lead that wins about three games in four
# Guesses, for what only a designer's content has.
_EXTRA_CARD = 0.6
_MISSING_CARD = 0.8  # the smaller a hand, the more one card counts
_LASTING = 0.7  # times its worth, for each turn left
_HIT_SHIELD = 1.3  # counts as this much more life
_SAFE = 2  # counts as this much more life

_MOST_TARGETS_KEPT = 300
_LARGEST_LEAD = 200.0

# By the option that names a trap's place: the chance that a spy's next two cards set it off.
Forecast = Mapping[int | None, float]


def stacks_of(public: Mission) -> dict[int, int]:
    """By the option that names their place."""
    mines = {FIRST_SPACE + space: stack for space, stack in public.mine_stacks.items()}
    return mines | {FIRST_EDGE + edge: stack for edge, stack in public.laser_stacks.items()}


def _toughness(public: Mission, team: Team) -> float:
    numbers = public.numbers
    return (
        numbers[LIFE + team] + numbers[SHIELDS + team] + _HIT_SHIELD * numbers[HIT_SHIELDS + team]
    )


class Evaluation:
    def __init__(self, rules: CompiledRules) -> None:
        self._rules, self._values, self._hands = rules, rules.values, rules.hands
        board, self._map = rules.board, RouteMap(rules)
        self._fetch = Memo(self._map.to, _MOST_TARGETS_KEPT)  # by the suitcase's space
        self._home = self._map.to_any(board.starts)
        at_goal = [self._home.cost[stance_of(board.goal, facing)] for facing in DIRECTIONS]
        self._worth_of_suitcase = fmean(at_goal) + _CARRYING
        self._entrances = [stance_of(start, board.forward_from(start)) for start in board.starts]
        self._forecasts = Memo(self._forecast, 10_000)
        self._worths = [
            rules.vocabulary.worth((line.effect for line in program.lines), DECK)
            if program.holder == DECK
            else 0
            for program in rules.runner.programs
        ]
        self.hands_vary = any(
            each.do in ("draw", "discard", STEPS) for each in rules.effects_in_use()
        )

    def chance_of_coral(self, public: Mission) -> float:
        tempo = 0 if public.second_card else _WHOLE_TURN
        lead = self.lead(public, CORAL) + (-tempo if TEAM_OF[public.seat] else tempo)
        lead += self._peril(public, TEAL) - self._peril(public, CORAL)
        lead += _ROUND * (public.rounds(CORAL) - public.rounds(TEAL))
        if self.hands_vary:
            lead += self.lead_in_cards(public, CORAL)
        return 1 / (1 + exp(-max(lead, -_LARGEST_LEAD) / _EVEN_SPREAD))

    def lead(self, public: Mission, team: Team) -> float:
        """By about how many cards a team is ahead."""
        return self._burden(public, RIVAL[team]) - self._burden(public, team)

    def lead_in_cards(self, public: Mission, team: Team) -> float:
        def worth(holder: Team) -> float:
            hands = (public.places[self._hands[seat]] for seat in SEATS_OF[holder])
            extras = (len(hand) - self._values.hand_size for hand in hands)
            return sum(extra * (_EXTRA_CARD if extra > 0 else _MISSING_CARD) for extra in extras)

        return worth(team) - worth(RIVAL[team])

    def routes(self, public: Mission, team: Team) -> Routes:
        """To where the team's spy is heading."""
        return self._home if public.carrier == team else self._fetch[public.suitcase]

    def _burden(self, public: Mission, team: Team) -> float:
        """It reads the state directly, since a search calls it most of all."""
        rules, numbers, spy = self._rules, public.numbers, self._rules.spies[team]
        at, suitcase = public.where[spy], Space(public.where[rules.suitcase])
        if at >= rules.space_count:
            cost = self._fetch[suitcase].cost
            wait = _LOST_TURN * (1 + public.loses_turn(team))
            return wait + min([cost[it] for it in self._entrances]) + _DANGER / self._values.life
        life, stance = _toughness(public, team) or 1, 4 * at + numbers[rules.facings + team] // 90
        danger = self._lasting_danger(public, team, life) if public.lasting else _DANGER / life
        if numbers[CARRIER] == spy:
            return self._home.cost[stance] + danger - self._worth_of_suitcase
        return self._fetch[suitcase].cost[stance] + danger

    def _lasting_danger(self, public: Mission, team: Team, life: float) -> float:
        help_to_come = sum(
            self._worths[each.program] * each.turns
            for each in public.lasting
            if each.team == team and each.program is not None
        )
        return _DANGER / (life + _SAFE * public.is_safe(team)) - _LASTING * help_to_come

    def _peril(self, public: Mission, team: Team) -> float:
        """About how many cards the traps in its way will cost a team."""
        chance = self.forecast(public, team).get
        hits = sum(
            [
                chance(FIRST_SPACE + space, 0) * public.numbers[MINES + space]
                for space in public.mined
            ]
        )
        hits += sum([chance(FIRST_EDGE + edge, 0) for edge in public.lasers])
        return _WALKING_INTO_A_TRAP * hits / (_toughness(public, team) or 1)

    def forecast(self, public: Mission, team: Team) -> Forecast:
        at = public.at(team)
        if at is None:
            return {}
        suitcase = None if public.carrier == team else public.suitcase
        return self._forecasts[stance_of(at, public.facing(team)), suitcase]

    def _forecast(self, start: tuple[Stance, Space | None]) -> Forecast:
        """From a stance, and the space of the suitcase unless the spy has it."""
        chances: dict[int | None, float] = defaultdict(float)
        branches = [(*start, 1.0)]
        for _ in range(2):
            earlier, branches = branches, []
            for stance, suitcase, chance in earlier:
                routes = self._home if suitcase is None else self._fetch[suitcase]
                for index, share in routes.choices[stance]:
                    way = self._map.ways[stance][index]
                    for edge in way.edges:
                        chances[FIRST_EDGE + edge] += chance * share
                    chances[FIRST_SPACE + way.stop] += chance * share
                    left = None if suitcase in way.spaces else suitcase
                    branches.append((way.end, left, chance * share))
        return dict(chances)
