"""The part of a form for values that differ by rule set: a control for each of their lines."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tabletop.core.wording import say
from tabletop.ui.shared.form import Form
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, button, button_width, label
from tabletop.workshop.editing.forms import Group, Input


def varied_rows(
    form: Form, group: Group, column: Column, set_value: Callable[[Input, object], None]
) -> Iterator[Widget]:
    first, title = group.inputs[0], column.take(36, 4)
    if first.kind != "text":
        shown = ("off", "on")[first.value] if first.kind == "switch" else first.text or "none"
        text = say("Use {value} under both", value=shown)
        place, title = title.cut_right(button_width(text), 8)
        plain = partial(set_value, replace(first, trail=group.trail), first.value)
        yield button("plain:" + ".".join(map(str, group.trail)), text, place, plain)
    yield label(group.title, title, 21, face="title")
    yield from form.grid(group.inputs, column)
