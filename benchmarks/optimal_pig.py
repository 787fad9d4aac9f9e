"""The best play of Pig for two, by value iteration."""

from functools import cache


class OptimalPig:
    def __init__(self, target: int) -> None:
        self._target = target
        self._fresh = [[0.5] * target for _ in range(target)]  # the mover's chance, with no pot
        # Points never fall, so each pair of scores needs only itself and pairs with a higher sum.
        for total in range(2 * target - 2, -1, -1):
            for mine in range(max(0, total - target + 1), total // 2 + 1):
                self._solve(mine, total - mine)
        self._turn = cache(self._by_pot)

    def _solve(self, one: int, other: int) -> None:
        change = 1.0
        while change > 1e-10:
            before = self._fresh[one][other]
            for mine, theirs in ((one, other), (other, one)):
                self._fresh[mine][theirs] = max(self._by_pot(mine, theirs)[0])
            change = abs(self._fresh[one][other] - before)

    def _by_pot(self, mine: int, theirs: int) -> list[tuple[float, float]]:
        needed, their = self._target - mine, self._fresh[theirs]
        best, found = [1.0] * (needed + 6), []
        for pot in range(needed - 1, -1, -1):
            roll, bank = (1 - their[mine] + sum(best[pot + 2 : pot + 7])) / 6, 1 - their[mine + pot]
            best[pot] = max(roll, bank)
            found.append((roll, bank))
        return found[::-1]

    def chances(self, mine: int, theirs: int, pot: int) -> tuple[float, float]:
        """To win, by rolling and by banking."""
        return self._turn(mine, theirs)[pot] if mine + pot < self._target else (0, 1)
