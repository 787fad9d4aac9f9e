"""What happens in one match: the log's lines, and why it ended."""

from collections.abc import Sequence

from tabletop.core.events import Event
from tabletop.core.messages import NOTHING, Message, message, verbatim
from tabletop.language.notation import Notation
from tabletop.language.tree import Script, Variable
from tabletop.model import events
from tabletop.model.inventory import NONE, Sort
from tabletop.model.parts import Parts
from tabletop.model.state import State, Value


class Story:
    def __init__(self, script: Script, parts: Parts, names: Sequence[str]) -> None:
        self._script, self._parts, self._names = script, parts, names

    def place(self, place: int) -> Message:
        """Such as `Ann’s hand`, `the deck` or `c4`."""
        return verbatim(Notation(self._script, self._parts).place(place))

    def value(self, variable: Variable, value: Value) -> Message:
        """The label of what can be picked as this variable. It names a card, hidden or not."""
        if isinstance(value, tuple):
            return message("{all}", all=tuple(self.value(variable, it) for it in value))
        if variable.sort is Sort.NUMBER:
            return verbatim(variable.scale.word(value) if variable.scale else str(value))
        if value == NONE:
            return message("none")
        if variable.sort is Sort.PLACE:
            return self.place(value)
        is_seat = variable.sort is Sort.SEAT
        return verbatim(self._names[value] if is_seat else self._parts.kind(value).name)

    def line(self, event: Event) -> Message:
        """False for an event that another one speaks for."""
        if not isinstance(event, events.Acted):
            return NOTHING
        action = self._script.actions[event.action]
        return message("{who}: {what}.", who=self._names[event.seat], what=action.name)

    def ending(self, state: State) -> Message:
        """Why a game that is over has ended, in whole sentences."""
        assert state.result is not None
        text = getattr(self._script.reasons.get(state.result.reason), "text", "")
        return verbatim(text) or message("The game is over.")
