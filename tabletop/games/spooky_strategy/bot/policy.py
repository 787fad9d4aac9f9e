"""What each move is worth at a glance: the `easy` bot, and the order of the search."""

from collections.abc import Mapping, Sequence
from typing import cast

from tabletop.core.effects.programs import Choose, Program
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.events import silent
from tabletop.core.ids import Seat, Space
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.bot.evaluation import strengths
from tabletop.games.spooky_strategy.bot.goals import MOVE, NEW_PART, STAT, WIN, Goals
from tabletop.games.spooky_strategy.content import STAT_KEYS, SpookyEffect
from tabletop.games.spooky_strategy.rules.beasts import beasts_at, strength_of
from tabletop.games.spooky_strategy.rules.compiled import SpookyChain
from tabletop.games.spooky_strategy.rules.moves import exposed
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import (
    STAT_PILE,
    Attack,
    Move,
    SpookyState,
    Steal,
    Walk,
)
from tabletop.games.spooky_strategy.rules.stats import changed_to
from tabletop.games.spooky_strategy.rules.words import action_of
from tabletop.language.hosting.runner import Progress

_LOST_PART = 12.0
_WOUND = 3.0
_STRENGTH = 20.0  # steps, for a lead of 1 in `strengths`
_NO_DICE = Rng.seeded(0)  # conditions and amounts leave nothing to chance


class Policy:
    def __init__(self, rules: SpookyRules, goals: Goals) -> None:
        self._rules, self.goals, self._terrain = rules, goals, goals.terrain
        self._last_part = len(rules.deck.parts) - 1
        # Both are by the parts held and the parts in stock, and then by space.
        self._gifts: Mapping[tuple[int, int], list[float]] = Memo(self._gifts_of)
        self._without_pawns: Mapping[tuple[int, int], list[float]] = Memo(self._gifts_less_steps)
        self._fight_spots = {
            space: [it for it in near if it not in goals.terrain.board.safe]
            for space, near in goals.terrain.touching.items()
        }

    def worths(self, public: SpookyState, moves: Sequence[Move]) -> list[float]:
        if public.stack:
            return self._answer_worths(public, cast(Sequence[Choose], moves))
        if public.task != "walk" or not isinstance(moves[0], Walk):
            return [self._choice_worth(public, move) for move in moves]
        ends = [walk.to for walk in cast(Sequence[Walk], moves)]
        worths = self._space_worths(public, public.seat, ends)
        if self._terrain.powers:
            self._add_own_spaces(public, ends, worths)
        for index, end in enumerate(ends) if self._rules.beasts else ():
            met = beasts_at(self._rules, public, end)
            worths[index] += sum([self._beast_worth(public, it) for it in met])
        return worths

    def _choice_worth(self, public: SpookyState, move: Move) -> float:
        if isinstance(move, Attack):
            return self._fight_worth(public, move.seat, self._rules.held(public, public.seat))
        if isinstance(move, Steal):
            return NEW_PART + sum(self._rules.deck.stats[move.kind]) + self.goals.power[move.kind]
        return 0

    def _gifts_of(self, key: tuple[int, int]) -> list[float]:
        (mine, stocked), board, goals = key, self._terrain.board, self.goals
        prize = WIN if mine.bit_count() == self._last_part else NEW_PART
        gifts = [goals.stat_card if space in board.greens else 0 for space in board.spaces]
        for red, part in board.reds.items():
            if stocked >> part & 1:
                gifts[red] = goals.spare_part[part] if mine >> part & 1 else prize
        return gifts

    def _gifts_less_steps(self, key: tuple[int, int]) -> list[float]:
        to_pile = self.goals.to_reds[key[1] & ~key[0]]
        return [gift - steps for gift, steps in zip(self._gifts[key], to_pile, strict=True)]

    def _space_worths(
        self, public: SpookyState, seat: Seat, spaces: Sequence[Space]
    ) -> list[float]:
        rules, goals, pawns = self._rules, self.goals, self._rules.pawns(public)
        mine, stocked = rules.held(public, seat), goals.stocked[rules.piles(public)]
        gifts = self._gifts[mine, stocked]
        with_fights: dict[Space, float] = {}
        for other in rules.order.seats if seat == public.seat else ():
            if other != seat and exposed(rules, public, other):
                worth = self._fight_worth(public, other, mine)
                for space in self._fight_spots[pawns[other]]:
                    with_fights[space] = with_fights.get(space, gifts[space]) + worth
        if lacking := stocked & ~mine:
            steps, usual = goals.to_reds[lacking], self._without_pawns[mine, stocked]
            return [
                with_fights[it] - steps[it] if it in with_fights else usual[it] for it in spaces
            ]
        prey = [
            goals.steps_to[pawn]
            for other, pawn in enumerate(pawns)
            if rules.held(public, other) & ~mine
        ] or [goals.steps_to[pawns[seat]]]  # steps have put what it lacks out of everyone's reach
        rows = [map(its.__getitem__, spaces) for its in prey]
        nearest = map(min, *rows) if len(rows) > 1 else rows[0]
        return [
            (with_fights[it] if it in with_fights else gifts[it]) - far
            for it, far in zip(spaces, nearest, strict=True)
        ]

    def _fight_worth(self, public: SpookyState, seat: Seat, mine: int) -> float:
        rules, numbers = self._rules, public.numbers
        atk, defence = numbers[rules.atk[public.seat]], numbers[rules.defence[seat]]
        wanted = rules.held(public, seat) & ~mine
        if atk < defence:
            return (4 * atk / defence if wanted else 0) - 3
        if wanted:
            return WIN if mine.bit_count() == self._last_part else NEW_PART
        return len(rules.boosts(public, seat)) - 2

    def _beast_worth(self, public: SpookyState, beast: int) -> float:
        mine = self._rules.monster(public, public.seat)
        atk, defence = strength_of(self._rules, public, beast)
        share = 1 if mine.atk >= defence else mine.atk / defence / 2
        return share * self.goals.loot[beast] - MOVE * STAT * min(atk, mine.defence) / 2

    def _add_own_spaces(self, public: SpookyState, ends: list[Space], worths: list[float]) -> None:
        rules, start, known = self._rules, self._rules.pawn(public, public.seat), dict[int, float]()

        def worth_of(program: Program) -> float:
            if program.number not in known:
                known[program.number] = self._program_worth(public, program)
            return known[program.number]

        goals, spots = self.goals, self.goals.teleport_spots
        powers = self._terrain.powers
        by_spot: dict[Space, float] = {}
        for index, end in enumerate(ends):
            if end in powers and (programs := powers[end].programs):
                worths[index] += sum(
                    [worth_of(programs[it]) for it in ("land", "turn_start") if it in programs]
                )
                if exits := [
                    it for it in goals.shortcuts.get(end, ()) if it not in rules.pawns(public)
                ]:
                    by_spot = by_spot or dict(
                        zip(spots, self._space_worths(public, public.seat, spots), strict=True)
                    )
                    worths[index] += max([by_spot[it] for it in exits]) - by_spot[end]
            worths[index] += goals.standing_on.get(end, 0)
            for space in self._terrain.route[start, end][1:] if goals.tolls else ():
                worths[index] += goals.tolls.get(space, 0)
            for program in goals.passed[start, end] if self._terrain.passing_worth else ():
                worths[index] += worth_of(program)

    def _program_worth(self, public: SpookyState, program: Program) -> float:
        """Teleports are left out: they are judged by where they lead."""
        rules, total = self._rules, 0.0
        chain, cause = SpookyChain(rules, public, _NO_DICE, silent), rules.causes[public.seat]
        for line in program.lines:
            amount, targets = line.amount(chain, cause), line.find(chain, cause)
            sign = -1 if line.target.hostile else 1
            each = [sign * self._deed_worth(public, line.effect, it, amount) for it in targets]
            worth = max(each, default=0) if line.target.picked else sum(each) / (len(each) or 1)
            total += max(worth, 0) if line.effect.may else worth
        return total

    def _deed_worth(
        self, public: SpookyState, effect: SpookyEffect, who: int, amount: int
    ) -> float:
        """To its target."""
        rules = self._rules
        monster, action = rules.monster(public, who), action_of(rules.vocabulary, effect)
        if action is None:
            return MOVE * rules.vocabulary.worth([effect], SPACE)
        unit = MOVE * action.worth
        if effect.stat:
            now = monster.stats[STAT_KEYS.index(effect.stat)]
            return MOVE * STAT * (changed_to(effect.do, now, amount) - now)
        if effect.place:
            return 0 if effect.to == "me" else -unit
        if effect.card in (None, STAT_PILE):
            return unit * (min(amount, action.most(monster)) if action.most else amount)
        if action.takes_cards_away:
            return -NEW_PART * min(amount, len(monster.parts))
        return NEW_PART * any(rules.piles(public))

    def _answer_worths(self, public: SpookyState, moves: Sequence[Choose]) -> list[float]:
        rules = self._rules
        question = rules.runner.question(public)
        assert question is not None
        if question.what == "space" and question.target is not None:  # too many to try each
            who = Seat(question.target)
            ends = [
                rules.pawn(public, who) if it.option is None else Space(it.option) for it in moves
            ]
            sign = 1 if who == question.seat else -1
            return [sign * worth for worth in self._space_worths(public, who, ends)]
        return [self._worth_when_tried(public, question.seat, move) for move in moves]

    def _worth_when_tried(self, public: SpookyState, seat: Seat, move: Choose) -> float:
        rules = self._rules
        after = rules.tried(public, move)
        question = rules.runner.question(after)
        if question and question.seat == seat and _line(after) == _line(public):
            # The same effect asks on, such as for the card after the rival.
            after = rules.tried(after, Choose(question.options[0]))
        if outcome := rules.outcome(after):
            return WIN if seat in outcome.winners else -WIN
        others = strengths(rules, self.goals, after)
        mine = others.pop(seat)
        return _STRENGTH * (mine - (max(others) + sum(others) / len(others)) / 2)

    def risks(self, public: SpookyState, spaces: Sequence[Space]) -> list[float]:
        """What a rival's next turn may cost on each space. The easy bot never looks."""
        rules, mine = self._rules, self._rules.monster(public, public.seat)
        risks, safe, furthest = [0.0] * len(spaces), self._terrain.board.safe, rules.best_roll
        for seat in rules.order.seats:
            if not rules.held(public, public.seat) & ~rules.held(public, seat):
                continue
            rival, steps_to = (
                rules.monster(public, seat),
                self._terrain.board.steps_to[rules.pawn(public, seat)],
            )
            loss, spare = (
                _LOST_PART if rival.atk >= mine.defence else _WOUND,
                furthest + 2 + rival.sp,
            )
            for index, space in enumerate(spaces):
                rolls = spare - steps_to[space]  # that would bring the rival next to it
                if rolls > 0 and space not in safe:
                    risk = loss if rolls >= furthest else loss * (rolls / furthest)
                    if risk > risks[index]:
                        risks[index] = risk
        return risks


def _line(public: SpookyState) -> int:
    """Of the effect that is asking."""
    return Progress.of(public.stack[-1]).line
