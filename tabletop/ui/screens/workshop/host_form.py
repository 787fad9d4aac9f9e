"""The steps of a card or a space, in a game with rules in Python.

One that is all in the game's own words is a sentence with menus. Any other is a box of fields.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.content.faults import Trail
from tabletop.content.values import value_at
from tabletop.core.effects.checks import faults_of
from tabletop.core.effects.grammar import MAX_EFFECTS
from tabletop.core.effects.sentences import text_of
from tabletop.core.effects.vocabulary import SPACE
from tabletop.core.schema import Problem
from tabletop.language.files import Card
from tabletop.language.hosting.vocabulary import HostVocabulary
from tabletop.language.reading.script import TRIGGERS
from tabletop.ui.screens.workshop.additions import ask_to_declare
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.screens.workshop.effect_rows import EffectRows
from tabletop.ui.screens.workshop.script_form import ScriptForm, Steps, key_for
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, drop
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, button, button_width, label
from tabletop.workshop.changing import Edit
from tabletop.workshop.editing import steps
from tabletop.workshop.editing.forms import Input
from tabletop.workshop.editing.hosted import Offer, SharedSteps

SHARED_KEYS = ("tags", "text", "when", "cost", "starts_with")  # of a card or a space
_EFFECTS: Trail = ("effects",)


class HostForm(ScriptForm):
    def __init__(self, scene: DeskScene, holder: str, change: Callable[..., object]) -> None:
        """`change` may get a fourth argument: an edit to make first."""
        super().__init__(scene, change)
        self._change_with, self._list_key = change, holder
        self._rows: dict[tuple[Trail, str | None], EffectRows] = {}
        self._opened: set[Trail] = set()  # sentences that are shown as fields

    def take(self, words: HostVocabulary, shown: Any, problems: list[Problem]) -> None:
        """Before each build. `problems` are all those of the version."""
        original = self._scene.live.original.vocabulary
        assert isinstance(original, HostVocabulary)
        self._words, self._shared = words, SharedSteps(words, original.equipment)
        self._shown, self._is_added = shown, isinstance(shown, Card)
        self._holder = original.equipment.usual[0] if self._is_added else self._list_key
        start, faults = self._scene.form_trail(), [it.path for it in problems if not it.warning]
        self._faulty = [it[len(start) :] for it in faults if it[: len(start)] == start]
        self._can_be_read = all({"effects", "cost", "when"}.intersection(it) for it in faults)

    def effects(self, column: Column) -> Iterator[Widget]:
        effects = self._shown.effects
        for index in range(len(effects)):
            yield from self._step(effects, index, _EFFECTS, column)
        add = partial(self._offer_to_add, "add-effect", _EFFECTS, effects)
        text = "Add another effect" if effects else "Add an effect"
        place = column.take(40, 16).cut_left(button_width(text, True) + 8)[0]
        action = add if len(effects) < MAX_EFFECTS else None
        yield button("add-effect", text, place, action, theme.TEAL, symbol="plus")

    def shared_keys(self, written: Any, column: Column) -> Iterator[Widget]:
        yield from self._list("What it costs", self._shown.cost, ("cost",), column, 21)
        keys = ["tags", "text", "when"]
        if self._words.content.game.pieces or getattr(written, "starts_with", None):
            keys.append("starts_with")
        inputs = {it.trail[0]: it for it in steps.plain_inputs(written, (), keys)}
        only = "It can be entered only if" if self._holder == SPACE else "It can be used only if"
        when = replace(inputs.pop("when"), label=only, hints=tuple(self._shared.conditions()))
        yield from self._form.grid([when], column)
        yield label("Tags and your own words", column.take(34, 4), 21, face="title")
        yield from self._form.grid(list(inputs.values()), column)

    def _steps_of(self, entry: Any, key: str) -> Steps:
        listed: Steps = getattr(self._shown, key)
        return listed

    def _set(self, trail: Trail, old: Steps, new: Steps, first: Edit | None = None) -> None:
        self._opened = {it for it in self._opened if it[: len(trail)] != trail}
        self._forget(trail)
        self._change_with(trail, old, new, first)

    # Sentences

    def _step(self, listed: Steps, index: int, outer: Trail, column: Column) -> Iterator[Widget]:
        step, trail = listed[index], (*outer, index)
        if trail in self._opened or not self._is_a_sentence(step, outer):
            self._opened.add(trail)  # so that it stays while a field is typed in
            yield from super()._step(listed, index, outer, column)
            return
        trigger = self._trigger_at(outer)
        if (outer, trigger) not in self._rows:
            name = "effect" if outer == _EFFECTS else key_for("effect", outer)
            change, unfold = partial(self._set, outer), partial(self._unfold, outer)
            rows = EffectRows(self._scene, self._holder, change, unfold, name, trigger)
            self._rows[outer, trigger] = rows
        yield from self._rows[outer, trigger].row(self._words, listed, index, column)

    def _unfold(self, outer: Trail, index: int) -> None:
        self._opened.add((*outer, index))
        self._scene.refresh()

    def _trigger_at(self, outer: Trail) -> str | None:
        """With which the steps of a list act. None where each can have its own."""
        words, holder = self._words, self._holder
        if self._is_added:
            return words.usual_trigger(holder)
        if outer == _EFFECTS:
            return None
        first = value_at(self._shown, outer[:2])
        is_sound = outer[0] == "effects" and not faults_of(words, first, holder)
        return words.completed(first, holder).trigger if is_sound else words.usual_trigger(holder)

    def _is_a_sentence(self, step: Any, outer: Trail) -> bool:
        if outer[0] == "cost" or not self._words.is_plain(step):
            return False
        if (trigger := self._trigger_at(outer)) is None:
            return True
        placed = structs.replace(step, trigger=trigger)
        return step.trigger is None and not faults_of(self._words, placed, self._holder)

    def _summary(self, step: Any, trail: Trail, column: Column) -> Iterator[Widget]:
        words, holder = self._words, self._holder
        is_sound = self._can_be_read and not any(it[:2] == trail for it in self._faulty)
        if trail[:-1] != _EFFECTS or not is_sound or (self._is_added and step.trigger):
            return
        if faults_of(words, step, holder):
            return
        if words.passages.of_effects([words.completed(step, holder)], holder):
            yield column.text(text_of(words, [step], holder), 19, theme.INK, gap=8)

    # Fields

    def _fields(self, step: Any, trail: Trail) -> list[tuple[Any, bool]]:
        return self._shared.fields(step, trail, self._asked.get(trail, ()))

    def _input(self, step: Any, field: Any, trail: Trail) -> Input:
        words, triggers = self._words, list(TRIGGERS["card"])
        if not self._is_added and self._shared.is_word(step, trail):
            triggers = words.triggers_for(words.actions[step.do], self._holder)
        elif not self._is_added:
            triggers = list(words.holders[self._holder].triggers)
            triggers = [it for it in triggers if not words.triggers[it].standing]
        return self._shared.input(step, field, trail, triggers)

    def _about(self, step: Any, trail: Trail) -> str:
        return self._shared.about(step, trail)

    # The menu of actions

    def _step_options(self, key: str, trail: Trail, listed: Steps, index: int) -> list[Option]:
        def options(offers: list[Offer]) -> list[Option]:
            put = partial(self._put, trail, listed, index)
            return [
                Option(it.key, it.text, partial(put, it), it.about, symbol=it.icon) for it in offers
            ]

        with self._scene.live.terms.in_use():
            usual = options(self._shared.usual(self._holder, trail[0] == "cost"))
        more = partial(drop, self._scene.app, key, options(self._shared.others()), "Other steps")
        others = Option("others", "Other steps…", more, "All that the language has")
        return usual if trail[0] == "cost" else [*usual, others]

    def _put(self, trail: Trail, listed: Steps, index: int, offer: Offer) -> None:
        def put(name: str = "", declare: Edit | None = None) -> None:
            keys: dict[str, Any] = {offer.field: name} if offer.field and name else {}
            keys |= {"when": listed[index].when} if listed[index:] else {}
            keys |= {"trigger": None} if self._trigger_at(trail) else {}
            step = structs.replace(offer.step, **keys)
            self._set(trail, listed, (*listed[:index], step, *listed[index + 1 :]), declare)

        if offer.lacks:
            ask_to_declare(self._scene, offer.lacks, put)
        else:
            put()
