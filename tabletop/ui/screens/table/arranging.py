"""Moves that a person lays out, and may still change, before a button makes them."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.table import Arrangement
from tabletop.play.match import Match


class Arranging:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.now: Arrangement[Any, Any] | None = None
        self._history: list[Sequence[Any]] = []

    @property
    def moves(self) -> Sequence[Any]:
        return self._history[-1] if self._history else ()

    def refresh(self) -> None:
        match = self._match
        can_act = match.to_act is not None and match.viewer == match.to_act
        self.now = (
            match.table.arrangement(match.view(match.to_act), self.moves) if can_act else None
        )

    def change(self, move: Any) -> None:
        assert self.now
        self._history.append(self.now.changes[move])

    def take_back(self) -> bool:
        """Whether there was a change to take back."""
        if not self._history:
            return False
        self._history.pop()
        return True

    def clear(self) -> None:
        self.now, self._history = None, []

    def as_if_made(self) -> Match:
        if not self.moves:
            return self._match
        branch = self._match.branch(len(self._match.steps) - 1)
        for move in self.moves:
            branch.play(move)
        return branch
