"""What each move is worth at a glance: the `easy` bot, and the order of the search."""

from collections.abc import Mapping, Sequence
from typing import cast

from tabletop.core.effects.runner import Choose, Program
from tabletop.core.events import silent
from tabletop.core.foresight import state_after
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Seat, Space
from tabletop.core.memo import Memo
from tabletop.games.spooky_strategy.bot.evaluation import strengths
from tabletop.games.spooky_strategy.bot.goals import MOVE, NEW_PART, WIN, Goals
from tabletop.games.spooky_strategy.content import STAT_KEYS, SpookyEffect
from tabletop.games.spooky_strategy.rules.components import Play
from tabletop.games.spooky_strategy.rules.moves import exposed, held
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import Attack, Move, Public, Steal, Walk
from tabletop.games.spooky_strategy.rules.stats import changed_to

_LOST_PART = 12.0
_WOUND = 3.0
_STRENGTH = 20.0  # steps, for a lead of 1 in `strengths`
_NO_CARDS = Hidden.empty(0, 0)  # conditions and amounts read only what all can see


class Policy:
    def __init__(self, rules: SpookyRules, goals: Goals) -> None:
        self._rules, self._goals = rules, goals
        self._last_part = len(rules.deck.parts) - 1
        # Both are by the parts held and the parts in stock, and then by space.
        self._gifts: Mapping[tuple[int, int], list[float]] = Memo(self._gifts_of)
        self._without_pawns: Mapping[tuple[int, int], list[float]] = Memo(self._gifts_less_steps)
        self._fight_spots = {
            space: [it for it in near if it not in rules.board.safe]
            for space, near in rules.touching.items()
        }

    def worths(self, public: Public, moves: Sequence[Move]) -> list[float]:
        if public.pending:
            return self._answer_worths(public, cast(Sequence[Choose], moves))
        if public.phase != "walk":
            return [self._choice_worth(public, move) for move in moves]
        ends = [walk.to for walk in cast(Sequence[Walk], moves)]
        worths = self._space_worths(public, public.seat, ends)
        if self._rules.space_programs:
            self._add_own_spaces(public, ends, worths)
        return worths

    def _choice_worth(self, public: Public, move: Move) -> float:
        if isinstance(move, Attack):
            return self._fight_worth(public, move.seat, held(self._rules, public, public.seat))
        if isinstance(move, Steal):
            return NEW_PART + sum(self._rules.deck.stats[move.kind]) + self._goals.power[move.kind]
        return 0

    def _gifts_of(self, key: tuple[int, int]) -> list[float]:
        (mine, stocked), board, goals = key, self._rules.board, self._goals
        prize = WIN if mine.bit_count() == self._last_part else NEW_PART
        gifts = [goals.stat_card if space in board.greens else 0 for space in board.spaces]
        for red, part in board.reds.items():
            if stocked >> part & 1:
                gifts[red] = goals.spare_part[part] if mine >> part & 1 else prize
        return gifts

    def _gifts_less_steps(self, key: tuple[int, int]) -> list[float]:
        to_pile = self._goals.to_reds[key[1] & ~key[0]]
        return [gift - steps for gift, steps in zip(self._gifts[key], to_pile, strict=True)]

    def _space_worths(self, public: Public, seat: Seat, spaces: Sequence[Space]) -> list[float]:
        rules, goals, pawns = self._rules, self._goals, public.pawns
        mask, monsters = rules.deck.mask, public.monsters
        mine, stocked = mask[monsters[seat].parts], goals.stocked[tuple(public.piles)]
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
            for pawn, monster in zip(pawns, monsters, strict=True)
            if mask[monster.parts] & ~mine
        ]
        rows = [map(its.__getitem__, spaces) for its in prey]
        nearest = map(min, *rows) if len(rows) > 1 else rows[0]
        return [
            (with_fights[it] if it in with_fights else gifts[it]) - far
            for it, far in zip(spaces, nearest, strict=True)
        ]

    def _fight_worth(self, public: Public, seat: Seat, mine: int) -> float:
        atk, theirs = public.monsters[public.seat].atk, public.monsters[seat]
        wanted = self._rules.deck.mask[theirs.parts] & ~mine
        if atk < theirs.defence:
            return (4 * atk / theirs.defence if wanted else 0) - 3
        if wanted:
            return WIN if mine.bit_count() == self._last_part else NEW_PART
        return len(theirs.boosts) - 2

    def _add_own_spaces(self, public: Public, ends: list[Space], worths: list[float]) -> None:
        rules, start, known = self._rules, public.pawns[public.seat], dict[int, float]()

        def worth_of(program: Program) -> float:
            if program.number not in known:
                known[program.number] = self._program_worth(public, program)
            return known[program.number]

        goals, spots = self._goals, self._goals.teleport_spots
        by_spot: dict[Space, float] = {}
        for index, end in enumerate(ends):
            if programs := rules.space_programs.get(end):
                worths[index] += sum(
                    [worth_of(programs[it]) for it in ("land", "turn_start") if it in programs]
                )
                if exits := [it for it in goals.shortcuts.get(end, ()) if it not in public.pawns]:
                    by_spot = by_spot or dict(
                        zip(spots, self._space_worths(public, public.seat, spots), strict=True)
                    )
                    worths[index] += max([by_spot[it] for it in exits]) - by_spot[end]
            worths[index] += goals.standing_on.get(end, 0)
            for program in goals.passed[start, end] if rules.passing_worth else ():
                worths[index] += worth_of(program)

    def _program_worth(self, public: Public, program: Program) -> float:
        """Teleports are left out: they are judged by where they lead."""
        rules, total = self._rules, 0.0
        play, cause = Play(rules, public, _NO_CARDS, silent), rules.causes[public.seat]
        for line in program.lines:
            amount, targets = line.amount(play, cause), line.find(play, cause)
            sign = -1 if line.target.hostile else 1
            each = [sign * self._deed_worth(public, line.effect, it, amount) for it in targets]
            worth = max(each, default=0) if line.target.picked else sum(each) / (len(each) or 1)
            total += max(worth, 0) if line.effect.may else worth
        return total

    def _deed_worth(self, public: Public, effect: SpookyEffect, who: int, amount: int) -> float:
        """To its target."""
        monster, actions = public.monsters[who], self._rules.vocabulary.actions
        unit = MOVE * actions[effect.do].worth
        is_about_parts = effect.card not in (None, "stat")
        match effect.do:
            case "add" | "set" | "multiply":
                now = monster.stats[STAT_KEYS.index(effect.stat or "")]
                return MOVE * actions["add"].worth * (changed_to(effect.do, now, amount) - now)
            case "heal":
                return unit * min(amount, public.sheets[who].wounds)
            case "hurt":
                return unit * min(amount, monster.defence + 1)
            case "draw":
                return NEW_PART * any(public.piles) if is_about_parts else unit * amount
            case "steal" | "discard" if is_about_parts:
                return -NEW_PART * min(amount, len(monster.parts))
            case "steal" | "discard":
                return unit * min(amount, len(monster.boosts))
            case "teleport":
                return 0 if effect.to == "me" else -unit
        return unit * amount

    def _answer_worths(self, public: Public, moves: Sequence[Choose]) -> list[float]:
        rules = self._rules
        question = rules.runner.question(public)
        assert question is not None
        if question.what == "space" and question.target is not None:  # too many to try each
            who = Seat(question.target)
            ends = [public.pawns[who] if it.option is None else Space(it.option) for it in moves]
            sign = 1 if who == question.seat else -1
            return [sign * worth for worth in self._space_worths(public, who, ends)]
        return [self._worth_when_tried(public, question.seat, move) for move in moves]

    def _worth_when_tried(self, public: Public, seat: Seat, move: Choose) -> float:
        rules = self._rules
        after = state_after(rules, public, (), move)[0]
        question = rules.runner.question(after)
        if question and question.seat == seat and after.pending[0].line == public.pending[0].line:
            # The same effect asks on, such as for the card after the rival.
            after = state_after(rules, after, (), Choose(question.options[0]))[0]
        if outcome := rules.outcome(after):
            return WIN if seat in outcome.winners else -WIN
        others = strengths(rules, self._goals, after)
        mine = others.pop(seat)
        return _STRENGTH * (mine - (max(others) + sum(others) / len(others)) / 2)

    def risks(self, public: Public, spaces: Sequence[Space]) -> list[float]:
        """What a rival's next turn may cost on each space. The easy bot never looks."""
        rules, mine = self._rules, public.monsters[public.seat]
        risks, safe, furthest = [0.0] * len(spaces), rules.board.safe, rules.best_roll
        for seat in rules.order.seats:
            if not held(rules, public, public.seat) & ~held(rules, public, seat):
                continue
            rival, steps_to = public.monsters[seat], rules.board.steps_to[public.pawns[seat]]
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
