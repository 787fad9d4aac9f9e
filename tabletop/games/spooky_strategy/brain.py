"""What the bots know about Spooky Strategy."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, log1p
from operator import mul

from tabletop.core.brain import Brain, Effort
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.ids import Seat
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.board import FAR, Space
from tabletop.games.spooky_strategy.content import PARTS
from tabletop.games.spooky_strategy.rules import SpookyRules
from tabletop.games.spooky_strategy.state import Attack, Move, Spare, State, Steal, Walk
from tabletop.games.spooky_strategy.turn import DIE_SIDES

# What things are worth, in steps saved on the way to the next goal.
WIN = 1000.0
NEW_PART = 14.0
SPARE_PART = 6.0
STAT_CARD = 3.0
LOST_PART = 12.0
WOUND = 3.0
WHIM = 1.5
CANDIDATES = 8
LONGEST_ROLLOUT = 22
DECISIONS_FORESEEN = 3000
# Of `_traits`: a logistic fit to who won in bot games at two to six seats.
WEIGHTS = (0.26, 1.6, 1.9, 0.6, 1.35, -0.17)


class SpookyBrain(Brain[State, Move]):
    def __init__(self, rules: SpookyRules) -> None:
        self.rules = rules
        # Far enough to see the rivals' replies, and as much work in all at any size of table.
        rollout = min(2 * rules.setup.seats + 4, LONGEST_ROLLOUT)
        trials = DECISIONS_FORESEEN // (rollout * (rules.setup.seats + 4))
        self.effort = Effort(normal=trials, hard=16 * trials, rollout=rollout)
        self._to_red = cache(self._steps_to_red)

    def _steps_to_red(self, *parts: int) -> list[int]:
        board = self.rules.board
        reds = [red for red, part in board.reds.items() if part in parts]
        return [min(steps) for steps in zip(*map(board.distances, reds), strict=True)]

    def easy_move(self, public: State, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        if len(moves) == 1:
            return moves[0]
        worths = self._worths(public, moves)
        good_enough = max(worths) - WHIM * rng.fraction()
        return rng.choice([move for move, w in zip(moves, worths, strict=True) if w >= good_enough])

    def candidates(self, public: State, hand: Hand, moves: Sequence[Move]) -> Sequence[Move]:
        worths = self._worths(public, moves)
        if public.phase == "walk":
            walks = [move for move in moves if isinstance(move, Walk)]
            risks = self._risks(public, [walk.to for walk in walks])
            worths = [worth - risk for worth, risk in zip(worths, risks, strict=True)]
        ranked = sorted(range(len(moves)), key=lambda index: -worths[index])
        return [moves[index] for index in ranked[:CANDIDATES]]

    def _risks(self, state: State, spaces: list[Space]) -> list[float]:
        """What a rival's next turn may cost on each space. The easy bot never looks."""
        rules, mine = self.rules, state.monsters[state.seat]
        risks = [0.0] * len(spaces)
        for seat, (rival, pawn) in enumerate(zip(state.monsters, state.pawns, strict=True)):
            if not rules.spoils(state, seat, state.seat):
                continue
            loss = LOST_PART if rival.atk >= mine.defence else WOUND
            steps_to, furthest = rules.board.distances(pawn), rules.values.dice * DIE_SIDES
            for index, space in enumerate(spaces):
                if space not in rules.board.safe:
                    roll_needed = steps_to[space] - 1 - rival.sp
                    chance = min(1, (furthest + 1 - roll_needed) / furthest)
                    risks[index] = max(risks[index], loss * chance)
        return risks

    def _worths(self, state: State, moves: Sequence[Move]) -> list[float]:
        if state.phase == "walk":
            return self._space_worths(state, [move.to for move in moves if type(move) is Walk])
        return [self._choice_worth(state, move) for move in moves]

    def _choice_worth(self, state: State, move: Move) -> float:
        rules = self.rules
        if isinstance(move, Attack):
            return self._fight_worth(state, move.seat, rules.held(state, state.seat))
        if isinstance(move, Steal):
            return NEW_PART + sum(rules.deck.kinds[move.kind].stats.values())
        return 0

    def _space_worths(self, state: State, spaces: list[Space]) -> list[float]:
        rules, board = self.rules, self.rules.board
        held = rules.held(state, state.seat)
        prize = WIN if held.bit_count() == len(PARTS) - 1 else NEW_PART
        bonus = dict.fromkeys(board.greens, STAT_CARD)
        for red, part in board.reds.items():
            if state.piles[part]:
                bonus[red] = SPARE_PART if held >> part & 1 else prize
        prey = []
        for seat, pawn in enumerate(state.pawns):
            if seat == state.seat:
                continue
            if rules.held(state, seat) & ~held:
                prey.append(pawn)
            if rules.exposed(state, seat):
                worth = self._fight_worth(state, seat, held)
                for space in board.steps[pawn]:
                    if space not in board.safe:
                        bonus[space] = bonus.get(space, 0) + worth
        if to_pile := self._to_nearest_pile(state, held):
            return [bonus.get(space, 0) - to_pile[space] for space in spaces]
        goals = [board.distances(pawn) for pawn in prey]
        return [bonus.get(space, 0) - min([goal[space] for goal in goals]) for space in spaces]

    def _fight_worth(self, state: State, seat: Seat, held: int) -> float:
        mine, theirs = state.monsters[state.seat], state.monsters[seat]
        wanted = self.rules.held(state, seat) & ~held
        if mine.atk < theirs.defence:
            return (4 * mine.atk / theirs.defence if wanted else 0) - 3
        if wanted:
            return WIN if held.bit_count() == len(PARTS) - 1 else NEW_PART
        return len(theirs.boosts) - 2

    def evaluate(self, public: State, hidden: Hidden) -> Sequence[float]:
        strengths = [sum(map(mul, WEIGHTS, traits)) for traits in self._traits(public)]
        best = max(strengths)
        odds = [exp(strength - best) for strength in strengths]
        total = sum(odds)
        return [share / total for share in odds]

    def _traits(self, state: State) -> Iterator[tuple[float, ...]]:
        """For each seat, what `WEIGHTS` weighs."""
        rules, monsters, seats = self.rules, state.monsters, len(state.pawns)
        usual_atk = max(1, sum(monster.atk for monster in monsters) / seats)
        for seat, (monster, pawn) in enumerate(zip(monsters, state.pawns, strict=True)):
            held = rules.held(state, seat)
            parts = held.bit_count()
            to_pile = self._to_nearest_pile(state, held)
            nearness = 1 - min(1, (to_pile[pawn] if to_pile else FAR) / (2 * DIE_SIDES))
            waiting = (seat - state.seat) % seats / seats
            yield (
                parts * parts,
                log1p(monster.atk / usual_atk),
                log1p(monster.defence / usual_atk),
                log1p(monster.sp),
                nearness,
                waiting * parts,
            )

    def _to_nearest_pile(self, state: State, held: int) -> list[int]:
        """From each space, to a part that is lacking and still to be found. Empty if none is."""
        parts = [part for part, left in enumerate(state.piles) if left and not held >> part & 1]
        return self._to_red(*parts)

    def explain(self, public: State, hand: Hand, move: Move) -> str:
        match move:
            case Walk(to):
                return self._explain_walk(public, to)
            case Attack(seat):
                return self._explain_fights(public, (seat,))
            case Steal():
                return "It brings you one part nearer to a whole monster."
            case Spare():
                return "Your victim keeps a part that a rival would have to fight for."
        return "Every turn begins with a roll."

    def _explain_walk(self, state: State, to: Space) -> str:
        rules, board = self.rules, self.rules.board
        held = rules.held(state, state.seat)
        if to in board.reds:
            part = board.reds[to]
            if not state.piles[part]:
                return "Nobody can attack you on a red space."
            if held >> part & 1:
                return f"A spare {PARTS[part]} adds its stats, and keeps it from your rivals."
            return f"It gives you the {PARTS[part]} that you lack, and you are safe there."
        if foes := rules.foes_at(state, to):
            return self._explain_fights(state, foes)
        if to in board.greens:
            return "A stat card makes you stronger on the way."
        return "It leaves you well placed for the next part that you need."

    def _explain_fights(self, state: State, foes: Sequence[Seat]) -> str:
        mine = state.monsters[state.seat]
        victims = [seat for seat in foes if state.monsters[seat].defence <= mine.atk]
        gain = "It sends a rival back to the centre" if victims else "It wears a rival down"
        if any(self.rules.spoils(state, state.seat, seat) for seat in victims):
            gain = "You win the fight and take a part that you lack"
        left = max(0, mine.defence - sum(state.monsters[seat].atk for seat in foes))
        return f"{gain}, and you are left with {left} DEF."
