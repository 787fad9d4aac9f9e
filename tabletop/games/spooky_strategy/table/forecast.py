"""What a move leads to, and who could then kill the mover. Both come from trying the rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from tabletop.core.components.grid import FAR
from tabletop.core.events import Event, silent
from tabletop.core.hidden import View
from tabletop.core.ids import Card, Seat, Space
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.rules import events
from tabletop.games.spooky_strategy.rules.compiled import SpookyChain
from tabletop.games.spooky_strategy.rules.moves import exposed, spoils
from tabletop.games.spooky_strategy.rules.rules import SpookyRules
from tabletop.games.spooky_strategy.rules.state import Attack, Move, SpookyState, Steal, Walk
from tabletop.games.spooky_strategy.rules.stats import after_moving
from tabletop.games.spooky_strategy.rules.terrain import Terrain
from tabletop.table.tablekit.previews import try_move

_MOST_ANSWERS = 20  # to the questions of effects, in a fight that is only being tried


class Threat(NamedTuple):
    seat: Seat
    chance: float  # of a roll that gets it there


@dataclass(frozen=True)
class Forecast:
    certain: Sequence[Event]  # of the move itself, as far as its first reveal
    events: Sequence[Event]  # to the end of the turn, leaving out any stat card drawn
    after: SpookyState
    spoils: dict[Seat, list[Card]]  # on offer from each victim


def forecast(rules: SpookyRules, view: View[SpookyState], move: Move) -> Forecast:
    """Neighbours are fought in seat order, and the part with the most DEF is taken."""
    before = view.public
    tried = try_move(rules, view, move)
    certain, found, offers, after = tried.events, [], {}, before
    if (
        not tried.is_whole
        and isinstance(move, Walk)
        and move.to in rules.terrain(before).board.greens
    ):
        bare = before.copy()
        rules.handling.lay(
            bare, rules.spotlight, (*bare.places[rules.stat_pile], *rules.lost(bare))
        )
        tried = try_move(rules, rules.view(bare, view.seat), move)
    while True:
        for event, state in zip(tried.events, tried.states, strict=True):
            if state.turn == before.turn:
                found.append(event)
                after = state
        now = tried.after
        if not tried.is_whole:
            break
        if now.turn != before.turn:  # the next turn's start is left out, but for what it did
            skips, after = after.skips, now.copy()
            after.turn, after.seat, after.task = before.turn, before.seat, "fight"
            after.skips, after.stack, after.question = skips, (), None
            break
        if now.stack or now.result:
            after = now
            break
        if now.task == "loot" and now.fight:
            cards = offers[now.fight.defender] = spoils(rules, now, now.seat, now.fight.defender)
            best = max(cards, key=lambda card: rules.deck.stats_of[card].defence)
            move = Steal(rules.deck.kind_of[best])
        elif now.task == "fight":
            move = Attack(now.foes[0])
        else:
            after = now
            break
        tried = try_move(rules, rules.view(now, view.seat), move)
    return Forecast(certain, found, after, offers)


class Dangers:
    def __init__(self, rules: SpookyRules, terrain: Terrain) -> None:
        self._rules, self.terrain, self._shortcuts = rules, terrain, terrain.board.shortcuts()
        self._steps_from = Memo(self._steps_with_teleports)
        self._results: dict[object, bool] = {}
        sides = range(1, rules.values.die_sides + 1)
        rolls = Counter(map(sum, product(sides, repeat=rules.values.dice)))
        self._chance_of_at_least = [
            sum(ways for roll, ways in rolls.items() if roll >= least) / rolls.total()
            for least in range(rules.best_roll + 1)
        ]

    def on_each(
        self, view: View[SpookyState], moves: Mapping[Space, Move]
    ) -> dict[Space, list[Threat]]:
        """`moves` are those that take the mover to each space."""
        rules, public, found = self._rules, view.public, {}
        self._results.clear()
        pawns = {pawn for seat, pawn in enumerate(rules.pawns(public)) if seat != public.seat}
        for space, move in moves.items():
            if self._may_act(public, space) or pawns.intersection(self.terrain.touching[space]):
                after = forecast(rules, view, move).after
            else:  # nothing happens there that can be foreseen
                after = public.copy()
                rules.move_pawn(after, public.seat, space)
                after.task = "fight"
            found[space] = self.to(public.seat, after)
        return found

    def _may_act(self, public: SpookyState, space: Space) -> bool:
        rules = self._rules
        on_any_walk = "pass" in rules.triggers or rules.stats_follow_pawns or public.changes
        is_own = space in self.terrain.board.special or rules.card_programs(
            public, public.seat, "land"
        )
        return bool(on_any_walk or is_own or public.stack or not rules.is_plain)

    def to(self, victim: Seat, public: SpookyState) -> list[Threat]:
        """Those who could, on their next turn and with the cards that they hold now."""
        rules, board, found = self._rules, self.terrain.board, []
        beside = self.terrain.touching[rules.pawn(public, victim)]
        spots = [it for it in beside if it not in board.safe and it not in rules.pawns(public)]
        moves_first = (
            public.stack or public.numbers[rules.extra_rolls[victim]] or public.task != "fight"
        )
        if not spots or moves_first or public.result or rules.pawn(public, victim) in board.safe:
            return []
        for rival in rules.order.others[victim]:
            steps = self._steps_from[rules.pawn(public, rival)]
            for spot in (
                sorted(spots, key=steps.__getitem__)
                if rival not in public.skips + public.out
                else ()
            ):
                roll = steps[spot] - rules.monster(public, rival).sp if steps[spot] > 1 else 1
                if roll > rules.best_roll or steps[spot] == FAR:
                    break
                if self._kills(public, rival, spot, victim):
                    found.append(Threat(rival, self._chance_of_at_least[max(roll, 0)]))
                    break
        return sorted(found, key=lambda threat: -threat.chance)

    def _steps_with_teleports(self, start: Space) -> list[int]:
        walked = self.terrain.board.steps_to[start]
        steps = walked[:]
        for entrance, exits in self._shortcuts.items():
            for end in exits if entrance != start else ():
                steps[end] = min(steps[end], walked[entrance])
        return steps

    def _kills(self, public: SpookyState, rival: Seat, spot: Space, victim: Seat) -> bool:
        rules, marks = self._rules, self.terrain.board.marks
        places = (marks[spot], marks[rules.pawn(public, victim)]) if rules.triggers else ()
        key = (
            rival,
            public.turn,
            rules.monster(public, rival),
            rules.monster(public, victim),
            public.changes,
            places,
        )
        if key not in self._results:
            trial = public.copy()
            trial.turn += rules.turns_until(public, rival)
            trial.seat, trial.task, trial.cut = rival, "fight", ""
            rules.move_pawn(trial, rival, spot)
            trial.foes, trial.fight, trial.stack = (victim,), None, ()
            after_moving(SpookyChain(rules, trial, Rng.seeded(0), silent), rival)
            self._results[key] = exposed(rules, trial, victim) and self._dies(trial, victim)
        return self._results[key]

    def _dies(self, trial: SpookyState, victim: Seat) -> bool:
        rules, seen = self._rules, list[Event]()
        trial, rng = rules.blinded(trial)
        rules.apply(trial, rng, Attack(victim), seen.append)
        for _ in range(_MOST_ANSWERS):
            if trial.fight and trial.stack:
                rules.apply(trial, rng, rules.moves(trial)[0], seen.append)
        return any(isinstance(event, events.Kill) for event in seen)
