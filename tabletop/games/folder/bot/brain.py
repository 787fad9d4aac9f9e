"""The brain of a game in YAML.

It may be handed the true state, so it looks at one only through `Glance.imagined`.
"""

from collections.abc import Sequence
from functools import cached_property

from tabletop.core.brain import Brain, Effort
from tabletop.core.rng import Rng
from tabletop.games.folder.bot.bidding import Bidding
from tabletop.games.folder.bot.facts import Facts
from tabletop.games.folder.bot.glance import Glance
from tabletop.games.folder.bot.hints import Hints
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.lookahead import MOST_FALLS, Lookahead
from tabletop.games.folder.bot.playouts import Playouts
from tabletop.games.folder.bot.replies import Replies
from tabletop.games.folder.bot.rolling import Rolling
from tabletop.language.course import Course
from tabletop.model.state import Move, State

_TRIED = 64  # moves of each action, by `easy`
_WHIM = 0.6  # of the best move's lead over the middle one
_DICE_WHIM = 0.1  # of a usual gain
_CANDIDATES = 6
_LOOKS = 6  # at a gamble, before it is a candidate
_WIDTH = 24  # moves that are looked ahead from
_LONG_GAME = 150  # turns for each seat
_LONG_TURN = 40  # actions


class ScriptBrain(Brain[State, Move]):
    effort = Effort(normal=800, hard=12_000, rollout=0, expert_factor=4)  # in moves made

    def __init__(self, course: Course) -> None:
        self._course = course

    # A table or a variant that needs no bot pays for none.
    @cached_property
    def _judge(self) -> Judge:
        return Judge(self._course)

    @cached_property
    def _glance(self) -> Glance:
        return Glance(self._course, self._judge)

    @cached_property
    def _easy_glance(self) -> Glance:
        return Glance(self._course, self._judge.plain())

    @cached_property
    def _rolling(self) -> Rolling:
        return Rolling(self._course, self._judge, self._glance)

    @cached_property
    def _bidding(self) -> Bidding:
        return Bidding(self._course, self._glance)

    @cached_property
    def _replies(self) -> Replies:
        return Replies(self._course, self._glance.has_secrets)

    def easy_move(self, public: State, moves: Sequence[Move], rng: Rng) -> Move:
        if self._bidding.is_due(public, moves):
            return self._bidding.best(public, moves, 0, rng)
        if (rolls := self._rolling.roughly_rated(public, moves)) and len(public.taken) < _LONG_TURN:
            return max(rolls, key=lambda it: it[0] + _DICE_WHIM * rng.fraction())[1]
        glance = self._easy_glance
        rated = glance.rated(public, glance.some(moves, _TRIED, rng), rng)
        worths = sorted([worth for worth, _ in rated])
        if worths[-1] >= 1:
            return max(rated, key=lambda it: it[0])[1]
        if self._is_restless(public, rng):
            rng.shuffle(order := list(moves))
        else:
            whim = _WHIM * (worths[-1] - worths[len(worths) // 2]) + 1e-9
            order = [it[1] for it in sorted(rated, key=lambda it: -it[0] - whim * rng.fraction())]
            if len(order) < len(moves):  # the only safe move may be one that was not rated
                order = list(dict.fromkeys([*order, *moves]))
        return self._replies.first_safe(public, order) if len(order) > 1 else order[0]

    def _is_restless(self, state: State, rng: Rng) -> bool:
        """In a game or a turn that drags on, more and more moves are made at random."""
        drag = max(
            state.turn / self._course.parts.seats / _LONG_GAME, len(state.taken) / _LONG_TURN
        )
        return drag > 1 and rng.fraction() < min(drag - 1, 0.5)

    def _ranked(self, state: State, moves: Sequence[Move], most: int, rng: Rng) -> list[Move]:
        rng.shuffle(tried := list(self._glance.some(moves, most, rng)))
        rated = self._glance.rated(state, tried, rng, _LOOKS)
        return [move for _, move in sorted(rated, key=lambda it: -it[0])]

    def candidates(self, public: State, moves: Sequence[Move]) -> Sequence[Move]:
        return self._ranked(public, moves, _TRIED, Rng(0))[:_CANDIDATES]

    def own_search(self, public: State, moves: Sequence[Move], budget: int, rng: Rng) -> Move:
        course, judge, glance = self._course, self._judge, self._glance
        if self._is_restless(public, rng):
            return self.easy_move(public, moves, rng) if rng.below(2) else rng.choice(moves)
        if self._bidding.is_due(public, moves):
            return self._bidding.best(public, moves, budget, rng)
        if rolls := self._rolling.rated(public, moves, rng):
            return max(rolls, key=lambda it: it[0])[1]
        ranked = self._ranked(public, moves, max(budget // 2, _TRIED), rng)
        budget = int(budget / judge.sample.cost)
        if glance.has_secrets or judge.sample.most_falls > MOST_FALLS or not judge.terms:
            width = _CANDIDATES + budget // 2000
            return Playouts(course, judge, glance).best(public, ranked[:width], budget, rng)
        return Lookahead(course, judge, budget, rng).best(public, ranked[:_WIDTH])

    def evaluate(self, public: State) -> Sequence[float]:
        chances, parts = self._judge.chances(public), self._course.parts
        return [chances[parts.side(seat)] for seat in range(parts.seats)]

    def explain(self, public: State, move: Move) -> str:
        facts = Facts(self._course, self._judge, self._bidding)
        return Hints(self._course, self._judge, self._glance, facts).praise(public, move).worded()
