"""How near each seat is to the endings that a designer has added to a host."""

from collections.abc import Sequence
from math import exp
from typing import Any

from tabletop.core.rng import Rng
from tabletop.language.aiming.aims import Aim
from tabletop.language.aiming.algebra import constant, counters
from tabletop.language.hosting.rules import HostRules
from tabletop.language.hosting.worth import added_aims, spent_counters
from tabletop.language.runtime.helpers import TroubleError
from tabletop.language.secrets import Secrets
from tabletop.language.tree import Phrase
from tabletop.model.state import State

# These add to the logarithm of a seat's odds.
_A_WHOLE_RACE, _A_POINT_OF_RANK, _A_COIN = 4.0, 0.12, 0.04
_MOST_COINS, _MOST_PUSH = 10, 6
_A_THROW = 6  # what a gain that is not fixed may come to
_ENDS_IT = ("win", "lose", "knock_out", "end_game")


class Nearness:
    def __init__(self, rules: HostRules[Any, Any]) -> None:
        self._rules, script = rules, rules.script
        self._seats = range(rules.setup.seats)
        blank = rules.blank(0)
        # Each with how far off it is as a game begins.
        self._aims = [
            (it, max(self._read(it.amount, blank, 0), 2))
            for it in added_aims(script)
            if not it.only
        ]
        own = rules.vocabulary.equipment.declared.counters
        spent = (it for it in spent_counters(script) if it.name not in own)
        self._purses = sorted(
            rules.parts.slots[it.name] for it in spent if it.scope in ("player", "team")
        )
        self._reaches = [(it.amount, self._reach(it)) for it, _ in self._aims if it.condition]
        self.reads_secrets = any(Secrets(script, None).read_by(it) for it, _ in self._reaches)
        ways = len(script.endings) + sum(it.do in _ENDS_IT for it in script.steps())
        self._has_other_ways = ways > len(self._reaches)

    def _read(self, amount: Phrase, s: State, seat: int) -> int:
        machine = self._rules.machine
        machine.flow.work.renew()
        try:
            return int(machine.reading(amount)(s, Rng(0), seat))
        except TroubleError:  # too much to work out, so it tells nothing
            return 0

    def _reach(self, aim: Aim) -> int:
        """How far one move is likely to go."""
        read = {counter for counter, _ in counters(aim.amount)}
        adds = (it for it in self._rules.script.steps() if it.do == "add" and it.value[0] in read)
        gains = (constant(it.parts["amount"]) for it in adds)
        return max((_A_THROW if it is None else 2 * abs(it) for it in gains), default=1)

    def may_end_soon(self, s: State, seat: int) -> bool:
        """Whether the seat's next move might end the game in one of the designer's ways."""
        side = self._rules.parts.side
        return self._has_other_ways or any(
            self._read(amount, s, mate) <= reach
            for amount, reach in self._reaches
            for mate in self._seats
            if side(mate) == side(seat)
        )

    def nearer(self, before: State, after: State, seat: int) -> Aim | None:
        """A race in which the seat has come on."""
        for aim, _ in self._aims:
            if aim.is_race and self._read(aim.amount, after, seat) < self._read(
                aim.amount, before, seat
            ):
                return aim
        return None

    def _push(self, s: State, seat: int) -> float:
        total = _A_COIN * sum(min(s.numbers[it[seat]], _MOST_COINS) for it in self._purses)
        for aim, whole in self._aims:
            amount = self._read(aim.amount, s, seat)
            if aim.condition:
                total -= aim.weight * _A_WHOLE_RACE * whole / (whole + 2 * max(amount, 0))
            else:
                total += aim.weight * _A_POINT_OF_RANK * amount
        return total

    def shifted(self, chances: Sequence[float], s: State) -> Sequence[float]:
        """The game's own chances, with the odds moved by each side's progress."""
        if not (self._aims or self._purses):
            return chances
        sides = [self._rules.parts.side(it) for it in self._seats]
        pushes, odds = dict[int, float](), dict[int, float]()
        for seat, side in enumerate(sides):
            pushes[side] = max(self._push(s, seat), pushes.get(side, -1e9))
        top = max(pushes.values())
        for seat, side in enumerate(sides):
            odds[side] = max(chances[seat], 0.01) * exp(max(pushes[side] - top, -_MOST_PUSH))
        total = sum(odds.values())
        return [odds[side] / total for side in sides]
