"""The controls for the inputs of `workshop/editing/forms.py`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from msgspec import inspect

from tabletop.core.declared import bounds
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.dropdown import Option, drop, dropdown
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.scene import Scene
from tabletop.ui.toolkit.widgets import Widget, button, field, label, local, switch
from tabletop.workshop.editing.forms import Input, spoken

HEIGHT = 40
_LEAST_WIDTH = 176
_TYPING_PAUSE = 0.6  # seconds, after which what is typed is written
_LONGEST_TEXT = 600
_COLOURS = {
    "Red": "#d9534f",
    "Coral": "#ff8f85",
    "Orange": "#ef8a2f",
    "Yellow": "#ffd966",
    "Lime": "#93d98b",
    "Green": "#2e8b62",
    "Teal": "#23727a",
    "Sky": "#8ec5f7",
    "Blue": "#3f66c4",
    "Violet": "#6a58c9",
    "Lilac": "#dcb8ff",
    "Pink": "#e86fae",
    "Brown": "#8a5a3c",
    "Grey": "#77728c",
}


class Filled(Protocol):
    """What a form edits."""

    def may_type(self) -> bool: ...

    def set_value(self, entry: Input, value: Any, run: object = None) -> None:
        """Changes with one `run` are one spell of typing."""

    def words_for(self, entry: Input) -> Sequence[Any]:
        """For an input of the kind "word" or "art"."""


@dataclass(eq=False)
class _Typing:
    key: str
    entry: Input
    text: str
    quiet_for: float = 0
    is_tried: bool = False


def key_of(entry: Input) -> str:
    return "input:" + ".".join(map(str, entry.trail))


class Form:
    """Its scene calls `update` every frame, and `finish` before it does anything else."""

    def __init__(self, scene: Scene, filled: Filled) -> None:
        self._scene, self._filled = scene, filled
        self._typing: _Typing | None = None
        self.complaint = ""  # why what was typed last is not written
        self.about: dict[str, str] = {}  # by the key of a widget

    def update(self, seconds: float) -> None:
        typing = self._typing
        if typing is None:
            return
        typing.quiet_for += seconds
        focused = self._scene.focused
        if not focused or focused.key != typing.key:
            self.finish()
        elif typing.quiet_for > _TYPING_PAUSE:
            self._write(typing)

    def finish(self) -> None:
        typing, self._typing = self._typing, None
        if typing:
            self._write(typing)
            self._scene.refresh()

    def _write(self, typing: _Typing) -> None:
        if typing.is_tried:
            return
        typing.is_tried, self.complaint = True, ""
        try:
            self._filled.set_value(typing.entry, typing.entry.read(typing.text), typing)
        except TabletopError as error:
            self.complaint = str(error)
        self._scene.refresh()

    def _type(self, entry: Input, text: str) -> None:
        if not self._filled.may_type():
            return
        if self._typing is None or self._typing.key != key_of(entry):
            self.finish()
            self._typing = _Typing(key_of(entry), entry, text)
        self._typing.text, self._typing.quiet_for, self._typing.is_tried = text, 0, False

    def _set(self, entry: Input, value: Any) -> None:
        self.finish()
        self.complaint = ""
        self._filled.set_value(entry, value)

    def grid(self, inputs: Sequence[Input], column: Column) -> Iterator[Widget]:
        """Each control under its label. Text takes the room of two, or a whole row."""
        across = max(1, int((column.box.w + 16) // (_LEAST_WIDTH + 16)))
        cells: list[Box] = []
        for entry in inputs:
            span = min(across, _span(entry))
            if len(cells) < span:
                cells = column.take(24 + HEIGHT, 12).columns(across, 16)
            taken, cells = cells[:span], cells[span:]
            name, box = taken[0]._replace(w=taken[-1].right - taken[0].x).cut_top(22, 2)
            yield label(entry.label, name, 15, theme.MUTED, "bold")
            yield from self.control(entry, box._replace(w=62) if entry.kind == "switch" else box)

    def control(self, entry: Input, box: Box) -> list[Widget]:
        key, app = key_of(entry), self._scene.app
        if entry.kind == "switch":
            widgets = [switch(key, "", box, bool(entry.value), partial(self._set, entry))]
        elif entry.kind == "number":
            widgets = self._number(entry, box)
        elif entry.kind in ("word", "art"):
            widgets = [dropdown(app, key, _shown(entry, entry.value), box, self._options(entry))]
        elif entry.kind == "colour":
            well, rest = box.cut_left(box.h, 6)
            widgets = [self._well(entry, well), self._field(entry, rest)]
        elif entry.hints:
            place, rest = box.cut_right(box.h - 6, 4)
            widgets = [self._field(entry, rest), self._hints(entry, place)]
        else:
            widgets = [self._field(entry, box)]
        self.about |= {widget.key: entry.about for widget in widgets}
        return widgets

    def _field(self, entry: Input, box: Box) -> Widget:
        key, typing = key_of(entry), self._typing
        text = typing.text if typing and typing.key == key else entry.text
        most = getattr(entry.wants.options[0], "max_length", None) if entry.kind == "text" else 0
        most = most or len(entry.text) + _LONGEST_TEXT
        return field(key, text, box, partial(self._type, entry), most_letters=most)

    def _hints(self, entry: Input, box: Box) -> Widget:
        def choose(hint: str) -> None:
            self._set(entry, entry.read(hint))

        key = f"{key_of(entry)}:hints"
        options = [Option(it, it, partial(choose, it), "", it == entry.text) for it in entry.hints]
        title = "Choose one, or type your own"
        return button(
            key, "", box, partial(drop, self._scene.app, key, options, title), symbol="down"
        )

    def _number(self, entry: Input, box: Box) -> list[Widget]:
        kind = entry.wants.options[0]
        assert isinstance(kind, inspect.IntType)
        low, high = bounds(kind)

        def step(by: int) -> Callable[[], None] | None:
            value = (low or 0) if entry.value is None else entry.value + by
            fits = (low is None or low <= value) and (high is None or value <= high)
            return partial(self._set, entry, value) if fits else None

        left, rest = box.cut_left(box.h, 4)
        right, middle = rest.cut_right(box.h, 4)
        return [
            button(f"{key_of(entry)}:down", "", left, step(-1), symbol="minus"),
            self._field(entry, middle),
            button(f"{key_of(entry)}:up", "", right, step(1), symbol="plus"),
        ]

    def _option(self, entry: Input, value: Any, text: str, swatch: str | None = None) -> Option:
        choose = partial(self._set, entry, value)
        return Option(str(value), text, choose, is_chosen=value == entry.value, swatch=swatch)

    def _options(self, entry: Input) -> Callable[[], list[Option]]:
        def options() -> list[Option]:
            values = [None] * entry.wants.optional + [
                *(entry.hints or self._filled.words_for(entry))
            ]
            found = [self._option(entry, value, _shown(entry, value)) for value in values]
            if entry.kind == "art":
                advice = "Drop its file on this window, or put it in the version’s folder."
                found.append(Option("drop", "A picture of your own", None, advice))
            return found

        return options

    def _well(self, entry: Input, box: Box) -> Widget:
        key = f"{key_of(entry)}:colours"
        options = [self._option(entry, None, "Automatic")] * entry.wants.optional
        options += [self._option(entry, value, name, value) for name, value in _COLOURS.items()]
        choose = partial(drop, self._scene.app, key, options)
        if entry.value is None:
            return button(key, "", box, choose, symbol="palette")
        paint = Rect(local(box).inset(1), entry.value, theme.MUTED, 1.5, 10)
        return Widget(box, Picture.of(box.w, box.h, paint), key, choose)


def _span(entry: Input) -> int:
    if entry.kind in ("phrase", "phrases", "words", "condition"):
        letters = len(entry.text) + 4 * bool(entry.hints)
        return min(4, max(1 + (entry.kind != "phrase"), letters // 16 + 1))
    if entry.kind not in ("text", "yaml"):
        return 1
    return {"term": 1, "name": 2}.get(entry.wants.role, 4)


def _shown(entry: Input, value: Any) -> str:
    if entry.kind == "art":
        return str(value).removeprefix("art/") if value else "Built in"
    if value is None and entry.trail[-1] in ("icon", "trigger"):
        return "Automatic"
    if value is None:
        return "None" if entry.wants.role == "term" else "Not set"
    return spoken(str(value))
