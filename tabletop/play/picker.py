"""Half-made input: picks on their way to being a move."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from tabletop.core.hidden import View
from tabletop.core.memo import Memo
from tabletop.core.rules import AnyRules
from tabletop.core.table import BACK, TOGGLE, AnyTable, Pick, Picks, Several

NOT_NOW = "In a real game you could. For now, follow the blue rings."
NO_REASON = "Choose one of the things that are lit."

# Picks, with each run of toggles as one sorted lot, in which copies have the name of their first.
Route = tuple[Pick | Picks, ...]


@dataclass(frozen=True)
class Chosen:
    move: Any

    @property
    def moves(self) -> tuple[Any, ...]:
        return self.move.moves if isinstance(self.move, Several) else (self.move,)


@dataclass(frozen=True)
class Refused:
    reason: str


class Picker:
    def __init__(
        self,
        rules: AnyRules,
        table: AnyTable,
        view: View[Any],
        moves: Iterable[Any],
        withheld: Iterable[Any] = (),
    ) -> None:
        """`withheld` moves are legal, but a tutorial is waiting for another."""
        self._rules, self._table, self._view = rules, table, view
        self._firsts = table.copies(view)
        moves, withheld = list(moves), list(withheld)
        self._withheld = [picks for move in withheld for picks in table.gestures(view, move)]
        ways = {tuple(picks): move for move in moves for picks in table.gestures(view, move)}
        if withheld:
            self._withheld += table.shortcuts(view, withheld)
        else:
            ways |= table.shortcuts(view, moves)
        self._moves: dict[Route, Any] = {self._route(picks): move for picks, move in ways.items()}
        self._next: dict[Route, set[Pick | Picks]] = {}
        for route in self._moves:
            for length, part in enumerate(route):
                self._next.setdefault(route[:length], set()).add(part)
        self._after = Memo(self._offered_after)
        self.picks: Picks = ()

    def _route(self, picks: Picks) -> Route:
        route: list[Pick | Picks] = []
        for are_toggles, run in groupby(picks, lambda pick: pick.startswith(TOGGLE)):
            firsts = [self._firsts.get(it, it) for it in run]
            route += [tuple(sorted(firsts))] if are_toggles else firsts
        return tuple(route)

    def _offered_after(self, picks: Picks) -> frozenset[Pick]:
        route, lot = self._route(picks), _open_lot(picks)
        found = {part for part in self._next.get(route, ()) if isinstance(part, str)}
        before, so_far = (route[:-1], Counter(route[-1])) if lot else (route, Counter[Pick]())
        wanted: set[Pick] = set()
        for part in self._next.get(before, ()):
            if not isinstance(part, str) and so_far <= (whole := Counter(part)):
                wanted.update(whole - so_far)
        copies = (pick for pick, first in self._firsts.items() if first in wanted)
        return frozenset({*found, *wanted, *copies, *lot})

    @property
    def offered(self) -> frozenset[Pick]:
        return self._after[self.picks]

    def cancel(self) -> None:
        self.picks = ()

    def step_back(self) -> None:
        self.picks = self.picks[:-1]

    def pick(self, pick: Pick, may_switch: bool = True) -> Chosen | Refused | None:
        """None while the move is not whole. A click, unlike a drop, may change its mind."""
        if pick == BACK:
            self.cancel()
            return None
        if pick in (lot := _open_lot(self.picks)):
            self.picks = (*self.picks[: -len(lot)], *(it for it in lot if it != pick))
            return None
        picks = (*self.picks, pick)
        if (route := self._route(picks)) in self._moves:
            self.picks = ()
            return Chosen(self._moves[route])
        if pick in self.offered:
            self.picks = picks
            return None
        if may_switch and (switched := self._switched(pick)):
            self.picks = switched
            return None
        if any(whole[: len(picks)] == picks for whole in self._withheld):
            return Refused(NOT_NOW)
        meant = self._table.attempt(self._view, picks)
        if meant is not None and not isinstance(meant, str):
            meant = self._rules.why_not(self._view.public, meant)
        return Refused(meant or NO_REASON)

    def takes(self, pick: Pick | None) -> bool:
        """Whether a click on it would be accepted."""
        return pick is not None and (pick in self.offered or self._switched(pick) is not None)

    def foreseen(self, pick: Pick | None) -> Any | None:
        """The move that this pick would make, or the only one that is left."""
        picks = self.picks
        if pick is not None and pick in self.offered and pick not in _open_lot(picks):
            picks = (*picks, pick)
        route = self._route(picks)
        if route in self._moves or not route:
            return self._moves.get(route)
        left = {move for whole, move in self._moves.items() if whole[: len(route)] == route}
        return left.pop() if len(left) == 1 else None

    def still_needed(self, move: Any) -> Picks:
        """The picks that lead from here to a move. Empty if what is picked leads elsewhere."""
        ways = (self._rest_of(route) for route, result in self._moves.items() if result == move)
        return next(filter(None, ways), ())

    def _rest_of(self, whole: Route) -> Picks:
        route, lot = self._route(self.picks), _open_lot(self.picks)
        made = len(route) - bool(lot)
        if whole[:made] != route[:made] or len(whole) <= made:
            return ()
        rest = list(whole[made:])
        if lot:
            if isinstance(rest[0], str) or not Counter(route[-1]) <= Counter(rest[0]):
                return ()
            rest[0] = tuple((Counter(rest[0]) - Counter(route[-1])).elements())
        needed: list[Pick] = []
        for part in rest:
            for first in (part,) if isinstance(part, str) else part:
                copies = (it for it, of in self._firsts.items() if of == first)
                needed.append(next((it for it in copies if it not in (*lot, *needed)), first))
        return tuple(needed)

    def _switched(self, pick: Pick) -> Picks | None:
        # Never to a whole move: a change of mind must not commit to anything. Nor to a toggle,
        # which would drop the others that are picked.
        if pick.startswith(TOGGLE):
            return None
        shorter = ((*self.picks[:length], pick) for length in reversed(range(len(self.picks))))
        return next((picks for picks in shorter if self._route(picks) in self._next), None)


def _open_lot(picks: Picks) -> Picks:
    """The toggles at the end."""
    start = len(picks)
    while start and picks[start - 1].startswith(TOGGLE):
        start -= 1
    return picks[start:]
