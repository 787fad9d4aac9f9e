"""The form for a card or a space of a game in the language: its keys, properties and steps."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.content.faults import Trail
from tabletop.core.colour import WHITE
from tabletop.core.declared import declared
from tabletop.core.geometry import Box
from tabletop.core.schema import Problem
from tabletop.core.shapes import Rect
from tabletop.core.wording import capitalised, say
from tabletop.language.files import Card, Content, Effect
from tabletop.language.verbs import VERBS
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, drop, dropdown
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Action, Widget, button, button_width, drawn, label, local
from tabletop.workshop.editing import steps
from tabletop.workshop.editing.forms import Input, spoken

Steps = tuple[Any, ...]

_MOST_STEPS = 100
_ROW = 38
_TITLES = {
    steps.PROPERTIES: ("Its own properties", "Add a property"),
    steps.EACH: ("One card for each", "Add a list"),
}
_LATER = ("when", "text", "flavour")  # of a card, below its steps
_INSIDE = {"effects": "Its steps", "otherwise": "Otherwise"}


class ScriptForm:
    def __init__(self, scene: DeskScene, change: Callable[[Trail, Steps, Steps], object]) -> None:
        """`change` gets the way to a list from the card, the list as shown, and the new one."""
        self._scene, self._form, self._change = scene, scene.form, change
        self._asked: dict[Trail, list[str]] = {}  # keys that are shown before they have a value
        self._routines: list[str] = []
        self._faulty: list[Trail] = []

    def note_faults(self, content: Content, problems: list[Problem]) -> None:
        """Before each build. `problems` are those of the card or the space."""
        start = len(self._scene.form_trail())
        self._routines = list(content.game.routines)
        self._faulty = [it.path[start:] for it in problems if not it.warning]

    def widgets(self, content: Any, entry: Any, column: Column) -> Iterator[Widget]:
        inputs = steps.plain_inputs(entry)
        yield from self._form.grid([it for it in inputs if it.trail[0] not in _LATER], column)
        effects = self._steps_of(entry, "effects")
        yield from self._list("What it does", effects, ("effects",), column, 21)
        yield from self._own(content, entry, steps.PROPERTIES, column)
        if isinstance(entry, Card):
            cost = self._steps_of(entry, "cost")
            yield from self._list("What it costs", cost, ("cost",), column, 21)
            yield label("More", column.take(_ROW, 4), 21, face="title")
            yield from self._form.grid([it for it in inputs if it.trail[0] in _LATER], column)
            yield from self._own(content, entry, steps.EACH, column)

    def _steps_of(self, entry: Any, key: str) -> Steps:
        listed: Steps = getattr(entry, key)
        return listed

    def _own(self, content: Content, entry: Any, table: str, column: Column) -> Iterator[Widget]:
        title, text = _TITLES[table]
        add = partial(self._ask_name, entry, table)
        yield from self._heading(title, f"add:{table}", text, add, column)
        own = steps.own_inputs(content, entry, table, self._asked.get((table,), ()))
        yield from self._form.grid(own, column)

    def _heading(
        self, title: str, key: str, text: str, add: Action | None, column: Column, size: int = 21
    ) -> Iterator[Widget]:
        place, words = column.take(_ROW, 8).cut_right(button_width(text, True), 8)
        yield label(title, words, size, face="title")
        yield button(key, text, place, add, symbol="plus")

    def _ask_name(self, entry: Any, table: str) -> None:
        def add(typed: str) -> None:
            name = steps.property_name(entry, typed)
            self._ask_for((table,), name)

        self._form.finish()
        prompt = "Type a word for it, such as price or suit. Phrases can then use that word."
        actions.ask_name(self._scene.app, "Name the property", prompt, "", "Add", add)

    def _ask_for(self, trail: Trail, name: str) -> None:
        self._asked.setdefault(trail, []).append(name)
        self._scene.focus_key = "input:" + ".".join(map(str, (*trail, name)))
        self._scene.refresh()

    def _set(self, trail: Trail, old: Steps, new: Steps) -> None:
        self._forget(trail)
        self._change(trail, old, new)

    def _forget(self, trail: Trail) -> None:
        self._asked = {at: it for at, it in self._asked.items() if at[: len(trail)] != trail}

    def _offer_to_add(self, key: str, trail: Trail, listed: Steps) -> None:
        self._form.finish()
        options = self._step_options(key, trail, listed, len(listed))
        drop(self._scene.app, key, options, "What should it do?")

    def _step_options(self, key: str, trail: Trail, listed: Steps, index: int) -> list[Option]:
        """For the step at `index`, or for a new one at the end. `key` is the menu's own."""
        step = listed[index] if listed[index:] else Effect(do="")

        def put(word: str) -> None:
            new = structs.replace(step, do=word)
            self._set(trail, listed, (*listed[:index], new, *listed[index + 1 :]))

        words = dict.fromkeys(self._routines, "one of the game’s routines")
        words |= {word: verb.about for word, verb in VERBS.items()}
        return [
            Option(word, spoken(word), partial(put, word), capitalised(about), word == step.do)
            for word, about in words.items()
        ]

    def _list(
        self, title: str, listed: Steps, trail: Trail, column: Column, size: int = 17
    ) -> Iterator[Widget]:
        key = key_for("add", trail)
        offer = (
            partial(self._offer_to_add, key, trail, listed) if len(listed) < _MOST_STEPS else None
        )
        text = "Add a cost" if trail == ("cost",) else "Add a step"
        yield from self._heading(title, key, text, offer, column, size)
        for index in range(len(listed)):
            yield from self._step(listed, index, trail, column)

    def _fields(self, step: Any, trail: Trail) -> list[tuple[Any, bool]]:
        return list(steps.step_fields(step, self._asked.get(trail, ())))

    def _input(self, step: Any, field: Any, trail: Trail) -> Input:
        return steps.key_input(step, field, trail)

    def _about(self, step: Any, trail: Trail) -> str:
        return steps.verb_of(step).about

    def _summary(self, step: Any, trail: Trail, column: Column) -> Iterator[Widget]:
        """Above its fields."""
        yield from ()

    def _step(self, listed: Steps, index: int, outer: Trail, column: Column) -> Iterator[Widget]:
        step, trail, top = listed[index], (*outer, index), column.take(0)
        inner = Column(top.inset(12, 0).moved(0, 10))
        fields = self._fields(step, trail)
        shown = [field for field, is_shown in fields if is_shown]
        others = [field for field, is_shown in fields if not is_shown]
        widgets = list(self._summary(step, trail, inner))
        widgets += self._head(listed, index, outer, others, inner.take(_ROW, 8))
        plain = [it for it in shown if it.name not in steps.STEP_LISTS]
        widgets += self._form.grid([self._input(step, it, trail) for it in plain], inner)
        for name in (it.name for it in shown if it.name in steps.STEP_LISTS):
            if name == "options":
                widgets += self._options(step.options, (*trail, name), inner)
            else:
                widgets += self._list(_INSIDE[name], getattr(step, name), (*trail, name), inner)
        frame = column.take(inner.y - top.y + 2, 10)
        is_faulty = any(path[: len(trail)] == trail for path in self._faulty)
        edge = theme.DANGER if is_faulty else theme.PAPER_SHADE
        yield drawn(frame, Rect(local(frame).inset(1), WHITE, edge, 2, 14))
        yield from widgets

    def _head(
        self, listed: Steps, index: int, outer: Trail, others: list[Any], box: Box
    ) -> Iterator[Widget]:
        step, trail, app = listed[index], (*outer, index), self._scene.app
        rest = (*listed[:index], *listed[index + 1 :])

        def put(at: int, new: Effect) -> None:
            self._set(outer, listed, (*rest[:at], new, *rest[at:]))

        def more() -> None:
            options = [
                Option(
                    it.name,
                    self._input(step, it, trail).label,
                    partial(self._ask_for, trail, it.name),
                    declared(it.type).description,
                )
                for it in others
                if it.name != "trigger" or outer == ("effects",)
            ]
            drop(app, key_for("more", trail), options)

        verb, box = box.cut_left(min(170, box.w / 3), 10)
        verbs = partial(self._step_options, key_for("do", trail), outer, listed, index)
        yield dropdown(app, key_for("do", trail), spoken(step.do), verb, verbs)
        tools: list[tuple[str, str, Action | None]] = [
            ("trash", "Remove this step.", partial(self._set, outer, listed, rest)),
            ("down", "Let it act later.", partial(put, index + 1, step) if rest[index:] else None),
            ("up", "Let it act sooner.", partial(put, index - 1, step) if index else None),
        ]
        for symbol, about, action in tools if rest else tools[:1]:
            place, box = box.cut_right(34, 4)
            self._form.about[key_for(symbol, trail)] = about
            yield button(key_for(symbol, trail), "", place, action, symbol=symbol)
        place, box = box.cut_right(button_width("More"), 8)
        yield button(key_for("more", trail), "More", place, more if others else None)
        if box.w > 180:
            yield label(self._about(step, trail), box, 15, theme.MUTED)

    def _options(self, options: Steps, trail: Trail, column: Column) -> Iterator[Widget]:
        for index, listed in enumerate(options):
            title = say("Choice {number}", number=index + 1)
            yield from self._list(title, listed, (*trail, index), column)
        row = column.take(_ROW, 8)
        for word, text, new in (
            ("plus", "Add a choice", (*options, ())),
            ("minus", "Drop the last", options[:-1]),
        ):
            place, row = row.cut_left(button_width(text, True), 8)
            action = partial(self._set, trail, options, new) if new != options else None
            yield button(key_for(word, trail), text, place, action, symbol=word)


def key_for(word: str, trail: Trail) -> str:
    return f"{word}:{'.'.join(map(str, trail))}"
