"""Moves rated by making each once or a few times, from what the seat to act knows."""

from collections.abc import Sequence
from math import fsum

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.cards import guessed_at
from tabletop.games.folder.bot.judge import Judge
from tabletop.games.folder.bot.luck import Dice, after, every_fall
from tabletop.language.course import Course
from tabletop.language.view import dealt_again, seen_by
from tabletop.model.state import Move, State

Rated = list[tuple[float, Move]]

_FALLS = 6  # of the dice, that are all tried
_FINALISTS = 3  # of each action
_FORCED = 3  # replies that are played out
_BRISK = 1.5  # moves in a turn
_ALIKE = 4  # of moves that pick several things, one in so many is tried of the usual number


def is_forced(course: Course, state: State) -> bool:
    """It is too soon to judge if a `must` is due, or the only move is to finish the turn."""
    moves = course.moves(state)
    if state.question:
        return len(moves) == 1
    action = course.script.actions[moves[0][0]]  # type: ignore[index]
    return bool(action.entry.must or (len(moves) == 1 and state.taken and action.entry.ends_turn))


class Glance:
    def __init__(self, course: Course, judge: Judge) -> None:
        self._course, self._judge, script = course, judge, course.script
        parts = course.parts
        hidden = [at for at, seers in enumerate(parts.seers) if seers != parts.everyone]
        in_use = any(parts.places[at].family.name in script.in_use for at in hidden)
        self.has_secrets = (in_use and parts.cards > 0) or any(it.together for it in script.phases)
        self.has_guesses = bool(guessed_at(script))
        # Phases, such as a trick, in which a move's worth shows only once each has had a turn.
        self.is_settled_late = [
            it.together or (bool(it.end) and not it.until and judge.sample.moves_in_a_turn < _BRISK)
            for it in script.phases
        ]
        self._rolls = {
            it.number
            for it in script.actions
            for step in it.steps
            for inner in step.steps()
            if inner.do == "roll"
        }
        self._picks_several = {
            it.number for it in script.actions if any(pick.variable.many for pick in it.picks)
        }

    def imagined(self, state: State, rng: Rng) -> State:
        """A state that fits what the seat to act knows, and owes nothing to the true secrets."""
        if not self.has_secrets:
            return state
        course, seat = self._course, self._course.to_act(state)
        pools = course.machine.flow.knowledge.pools(state, seat)
        return dealt_again(course, seen_by(course, state, seat), seat, pools, rng)

    def some(self, moves: Sequence[Move], most: int, rng: Rng) -> Sequence[Move]:
        """No action is crowded out by another's many moves."""
        if len(moves) <= most // _ALIKE:
            return moves
        by_action: dict[object, list[Move]] = {}
        for move in moves:
            by_action.setdefault(move[0], []).append(move)
        found = []
        for action, own in by_action.items():
            room = max(most // _ALIKE, 1) if action in self._picks_several else most
            if len(own) > room:
                own[:] = [own.pop(rng.below(len(own))) for _ in range(room)]
            found += own
        return found

    def rated(self, state: State, moves: Sequence[Move], rng: Rng, looks: int = 2) -> Rated:
        """A gamble that comes out well is tried again, since it may only have been lucky."""
        world, seed = self.imagined(state, rng), rng.next()
        tried = [(*self.tried(world, move, seed), move) for move in moves]
        gambles = sorted((it for it in tried if it[1]), key=lambda it: -it[0])
        if not gambles:
            return [(worth, move) for worth, _, move in tried]
        finalists: dict[object, list[Move]] = {}
        for _, _, move in gambles:
            finalists.setdefault(move[0], []).append(move)
        worths: dict[Move, list[float]] = {
            move: [] for own in finalists.values() for move in self._finalists(own)
        }
        for _ in range(looks):
            world, seed = self.imagined(state, rng), rng.next()
            for move, found in worths.items():
                found.append(self.tried(world, move, seed)[0])
        sure = [(worth, move) for worth, is_gamble, move in tried if not is_gamble]
        return sure + [(fsum(found) / len(found), move) for move, found in worths.items()]

    def _finalists(self, moves: list[Move]) -> list[Move]:
        return moves[: max(_FINALISTS, self._course.parts.seats - 1)]

    def tried(self, world: State, move: Move, seed: int) -> tuple[float, bool]:
        """A move's worth, and whether another try might well give another."""
        side = self._course.parts.side(self._course.to_act(world))
        states, is_gamble = self.outcomes(world, move, seed)
        return fsum([self._judge.worth(it, side) for it in states]) / len(states), is_gamble

    def outcomes(self, world: State, move: Move, seed: int) -> tuple[list[State], bool]:
        course = self._course
        state = after(course, world, move, dice := Dice(seed))
        if self.is_settled_late[world.phase]:
            return [self._settled(world, state, Rng(seed))], False
        states, is_gamble = [state], self.has_guesses
        if dice.ways and (move[0] in self._rolls or state.turn == world.turn):
            falls = every_fall(course, world, move, dice, _FALLS)
            states, is_gamble = falls or states, is_gamble or not falls
        for state in () if self.has_secrets else states:
            for _ in range(_FORCED):
                if state.result or not is_forced(course, state):
                    break
                course.apply(state, dice, course.moves(state)[0], None)
        return states, is_gamble

    def _settled(self, before: State, state: State, rng: Rng) -> State:
        """After the seats that are still waiting have moved, at random."""
        course, last = self._course, before.turn + before.waiting.bit_count()
        for _ in range(2 * course.parts.seats):
            if state.result or state.turn > last:
                break
            course.apply(state, rng, rng.choice(course.moves(state)), None)
        return state
