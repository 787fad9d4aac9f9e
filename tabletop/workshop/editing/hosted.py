"""The menus and inputs for shared steps, in a game with rules in Python."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from msgspec import inspect

from tabletop.content.faults import Trail
from tabletop.content.spelling import default_of
from tabletop.core.declared import fields_of
from tabletop.core.effects.grammar import COMMON_KEYS
from tabletop.core.wording import capitalised
from tabletop.language.hosting.equipment import Equipment
from tabletop.language.hosting.words import HostWords
from tabletop.language.verbs import VERBS
from tabletop.workshop.editing import steps
from tabletop.workshop.editing.forms import Input, spoken
from tabletop.workshop.editing.menus import action_choices, counters_of

_USUAL = {  # each with its title, an example and its icon
    "add": ("Add to a counter", "Such as gold, or points of your own", "plus"),
    "choose": ("Choose", "The player takes one of several effects", "menu"),
    "roll": ("Roll", "Later steps can use the roll as their amount", "again"),
    "mark": ("Mark", "Such as cursed, for other effects to test", "ticked"),
    "win": ("Win", "Ends the game at once", "flag"),
    "play_again": ("Play again", "Gives another turn after this one", "redo"),
    "skip_turn": ("Skip a turn", "Makes a player miss turns", "next"),
}
_OF_A_COST = {
    "subtract": ("Pay from a counter", "Such as gold", "minus"),
    "discard": ("Discard", "Cards from the player’s hand", "cards"),
    "put": ("Put", "Gives up cards or pieces to a place", "move"),
}
_LABELS = {"to": "Whom", "per": "For each", "may": "Optional", "trigger": "When"}
_FIRST = ("stat", "name", "what")  # among a step's fields. Its condition comes last
# The section of game.yaml that a step is no use without, and the step's field that names one.
_NEEDS = {
    **dict.fromkeys(("add", "subtract", "set", "multiply"), ("counters", "stat")),
    **dict.fromkeys(("mark", "unmark"), ("marks", "name")),
    "roll": ("dice", ""),
}
_BEGINNINGS: dict[str, dict[str, Any]] = {
    "choose": {"options": ((), ())},
    "skip_turn": {"to": "the next player"},
}
_PLAYERS = ("me", "rival", "rivals", "the next player", "everyone")


@dataclass(frozen=True)
class StepInput(Input):
    """Its trail leads through a card as it is shown: as published, and with no shorthand."""


class Offer(NamedTuple):
    """A step that can be added."""

    key: str
    text: str
    about: str
    icon: str
    step: Any
    lacks: str = ""  # a section of game.yaml, which must gain an entry for it
    field: str = ""  # of the step, for that entry's name


class SharedSteps:
    def __init__(self, words: HostWords, equipment: Equipment) -> None:
        """`equipment` is the original's, since a version may have faults while it is edited."""
        self._words, self._own, self._game = words, equipment, words.content.game

    def usual(self, holder: str, is_cost: bool) -> list[Offer]:
        """The game's own actions, and then the commonest of the others."""
        own = [] if is_cost else action_choices(self._words, holder)
        shared = (_OF_A_COST if is_cost else _USUAL).items()
        # With a counter or a mark named, a word that the game has too is another step.
        left_out = {*self._words.refused, *(it.key for it in own if it.key not in _NEEDS)}
        return [
            *(Offer(it.key, it.text, it.detail, it.icon, it.effect) for it in own),
            *(self._offer(word, *its) for word, its in shared if word not in left_out),
        ]

    def others(self) -> list[Offer]:
        left_out = (*_USUAL, *self._words.refused)
        words = (*self._game.routines, *(it for it in VERBS if it not in left_out))
        return [self._offer(word, spoken(word), "", "") for word in words]

    def _offer(self, word: str, text: str, about: str, icon: str) -> Offer:
        section, field = _NEEDS.get(word, ("", ""))
        names, keys = list(getattr(self._game, section, ())), dict(_BEGINNINGS.get(word, {}))
        if field and names:
            keys[field] = names[0]
        step = self._words.effect_type(do=word, **keys)
        about = about or capitalised(steps.verb_of(step).about)
        return Offer(f"shared:{word}", text, about, icon, step, "" if names else section, field)

    def is_word(self, step: Any, trail: Trail) -> bool:
        """In a cost, a word that both have is the language's."""
        words = self._words
        return words.is_word(step) and not (trail[0] == "cost" and words.is_shared_step(step.do))

    def about(self, step: Any, trail: Trail) -> str:
        if self.is_word(step, trail):
            return self._words.actions[step.do].about.replace("`", "")
        return steps.verb_of(step).about

    def fields(
        self, step: Any, trail: Trail, asked: Collection[str]
    ) -> list[tuple[inspect.Field, bool]]:
        """As `steps.step_fields` gives them."""
        found = self._fields(step, trail, asked)
        return sorted(found, key=lambda it: (it[0].name not in _FIRST, it[0].name == "when"))

    def _fields(
        self, step: Any, trail: Trail, asked: Collection[str]
    ) -> Iterator[tuple[inspect.Field, bool]]:
        if not self.is_word(step, trail):
            yield from steps.step_fields(step, asked)
            return
        action = self._words.actions[step.do]
        for field in fields_of(type(step))[1:]:
            key, is_written = field.name, getattr(step, field.name) != default_of(field)
            is_usual = key in (*action.needs, *action.keys, "when")
            if is_written or action.takes(key) or key in (*COMMON_KEYS, "otherwise"):
                yield field, is_written or is_usual or key in asked

    def input(self, step: Any, field: inspect.Field, trail: Trail, triggers: list[str]) -> Input:
        entry = steps.key_input(step, field, trail)
        hints = triggers if field.name == "trigger" else self._hints(step, field.name, trail)
        is_a_mark = field.name == "name" and step.do in ("mark", "unmark")
        is_a_place = field.name == "to" and step.do in ("put", "place", "deal", "turn")
        label = "Mark" if is_a_mark else _LABELS.get(field.name, entry.label)
        entry = (
            entry if is_a_place else replace(entry, label=label, hints=tuple(dict.fromkeys(hints)))
        )
        return StepInput(
            **vars(replace(entry, kind="condition") if field.name == "when" else entry)
        )

    def conditions(self) -> list[str]:
        """Examples, in the designer's own names."""
        counters = counters_of(self._words).values()
        marks = [name for name, it in self._game.marks.items() if it.of == "player"]
        return [
            *(f"{it} is {test}" for it in counters for test in ("over 0", "at least 3", "under 3")),
            *(f"I am {test}{name}" for name in marks for test in ("", "not ")),
            *(["the roll is over 3"] if self._game.dice else []),
        ]

    def _hints(self, step: Any, key: str, trail: Trail) -> list[str]:
        words, game, is_word = self._words, self._game, self.is_word(step, trail)
        amounts = [*counters_of(words).values(), *(["the roll"] if game.dice else [])]
        own = [*words.choices.get(key, ())] if is_word else []
        if key == "stat":
            return [*own, *game.counters, *sorted(self._own.open_counters)]
        if key == "to":
            return [*(words.actions[step.do].targets if is_word else _PLAYERS)]
        if key == "name" and step.do in ("mark", "unmark"):
            return list(game.marks)
        hints = {"amount": amounts, "per": [*amounts, *words.measures], "when": self.conditions()}
        return hints.get(key, own)
