"""The words on cards, buttons and prompts. A message with nothing to say is false."""

from tabletop.core.messages import NOTHING, Message, message, verbatim
from tabletop.language.tree import Action, Script


class Texts:
    def __init__(self, script: Script) -> None:
        self._script = script

    def thing(self, kind: int) -> Message:
        """What a kind of card or piece does. It may have several lines."""
        return verbatim(getattr(self._script.inventory.kinds[kind].entry, "text", ""))

    def space(self, kind: int) -> Message:
        is_solid = self._script.inventory.space_kinds[kind].solid
        return message("Nothing can enter it.") if is_solid else NOTHING

    def action_label(self, action: Action) -> Message:
        return verbatim(action.name)

    def action_tip(self, action: Action) -> Message:
        return verbatim(action.entry.text)

    def turn_prompt(self, name: str, actions: list[Action]) -> Message:
        """Before anything is picked. `actions` are those that the player can take."""
        return message("{name}: {names:or}", name=name, names=tuple(it.name for it in actions))

    def pick_prompt(self, name: str, action: Action, index: int) -> Message:
        return message("{name}: pick {it!a}", name=name, it=action.picks[index].variable.name)

    def question_prompt(self, name: str, key: str) -> Message:
        """`key` is the question's `frame.at`."""
        return message("{name}: {text}", name=name, text=self._script.asking[key].text or "choose")

    def choice_labels(self, key: str) -> list[Message]:
        """By option, of a `choose`, a `may` or a `show`. `Story.value` names those of a pick."""
        step = self._script.asking[key]
        if step.do != "choose":
            return [message("Yes" if step.do == "may" else "Done")]
        numbered = [message("Option {n}", n=at + 1) for at in range(len(step.options))]
        return [*map(verbatim, step.value)] or numbered

    def decline_label(self, key: str) -> Message:
        return message("No" if self._script.asking[key].do == "may" else "Skip")
