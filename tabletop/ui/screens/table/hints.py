"""A bot's advice to the person whose turn it is."""

from typing import Any

from tabletop.play.match import Match
from tabletop.play.worker import Thought, Worker

_LEVEL = "hard"


class Hint:
    def __init__(self, worker: Worker, match: Match) -> None:
        self._match = match
        self._thought: Thought | None = worker.ask(match, _LEVEL)
        self.move: Any = None
        self.text = "Thinking…"

    def has_just_come(self) -> bool:
        if self._thought is None or (move := self._thought.move()) is None:
            return False
        view = self._match.view(self._match.to_act)
        self._thought, self.move = None, move
        self.text = self._match.hint(view, move)
        return True

    def cancel(self) -> None:
        if self._thought:
            self._thought.cancel()
