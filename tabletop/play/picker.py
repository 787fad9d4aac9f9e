"""Half-made input: picks on their way to being a move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from tabletop.core.hidden import View
from tabletop.core.rules import AnyRules
from tabletop.core.table import BACK, AnyTable, Pick, Picks, Several

NOT_NOW = "In a real game you could. For now, follow the blue rings."
NO_REASON = "Choose one of the things that are lit."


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
        moves, withheld = list(moves), list(withheld)
        self._withheld = [picks for move in withheld for picks in table.gestures(view, move)]
        self._moves: dict[Picks, Any] = {
            tuple(picks): move for move in moves for picks in table.gestures(view, move)
        }
        if withheld:
            self._withheld += table.shortcuts(view, withheld)
        else:
            self._moves |= table.shortcuts(view, moves)
        self._next: dict[Picks, set[Pick]] = {}
        for picks in self._moves:
            for length, pick in enumerate(picks):
                self._next.setdefault(picks[:length], set()).add(pick)
        self.picks: Picks = ()

    @property
    def offered(self) -> frozenset[Pick]:
        return frozenset(self._next.get(self.picks, ()))

    def cancel(self) -> None:
        self.picks = ()

    def step_back(self) -> None:
        self.picks = self.picks[:-1]

    def pick(self, pick: Pick, may_switch: bool = True) -> Chosen | Refused | None:
        """None while the move is not whole. A click, unlike a drop, may change its mind."""
        if pick == BACK:
            self.cancel()
            return None
        picks = (*self.picks, pick)
        if picks in self._moves:
            self.picks = ()
            return Chosen(self._moves[picks])
        if picks in self._next:
            self.picks = picks
            return None
        if may_switch and (switched := self._switched(pick)):
            self.picks = switched
            return None
        if any(whole[: len(picks)] == picks for whole in self._withheld):
            return Refused(NOT_NOW)
        meant = self._table.attempt(self._view, picks)
        if meant is not None and not isinstance(meant, str):
            meant = self._rules.why_not(self._view.public, self._view.hand, meant)
        return Refused(meant or NO_REASON)

    def takes(self, pick: Pick | None) -> bool:
        """Whether a click on it would be accepted."""
        return pick is not None and (pick in self.offered or self._switched(pick) is not None)

    def foreseen(self, pick: Pick | None) -> Any | None:
        """The move that this pick would make, or the only one that is left."""
        picks = self.picks
        if pick is not None and pick in self._next.get(picks, ()):
            picks = (*picks, pick)
        if picks in self._moves or not picks:
            return self._moves.get(picks)
        left = {move for whole, move in self._moves.items() if whole[: len(picks)] == picks}
        return left.pop() if len(left) == 1 else None

    def still_needed(self, move: Any) -> Picks:
        """The picks that lead from here to a move. Empty if what is picked leads elsewhere."""
        made = len(self.picks)
        ways = (picks for picks, result in self._moves.items() if result == move)
        return next((picks[made:] for picks in ways if picks[:made] == self.picks), ())

    def _switched(self, pick: Pick) -> Picks | None:
        # Never to a whole move: a change of mind must not commit to anything.
        shorter = ((*self.picks[:length], pick) for length in reversed(range(len(self.picks))))
        return next((picks for picks in shorter if picks in self._next), None)
