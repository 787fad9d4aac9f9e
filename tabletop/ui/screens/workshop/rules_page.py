"""The gallery's Rules tab: the rule values of both rule sets, and what else the files declare."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from tabletop.content.values import card_lists, replaced
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.schema import Recommended
from tabletop.core.shapes import Rect
from tabletop.core.wording import capitalised, folded, say
from tabletop.render.lettering import text_height
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.shared.form import HEIGHT
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, button, drawn, label, local
from tabletop.workshop.editing.entries import value_at
from tabletop.workshop.editing.forms import Group, Input, groups_of

RECOMMENDED = ("game", "recommended", "rules")
_RULES = ("game", "rules")
_CONTROL_W = 148
_TWO_SETS = "A table is set up under one of two sets of rules. Recommended is the usual one."


def with_recommended(content: Any, name: str, value: Any) -> Any:
    """It lists only what differs from the published rules."""
    recommended = content.game.recommended or Recommended()
    key = _key(recommended, name)
    rules = {**recommended.rules, key: value}
    if value == getattr(content.game.rules, name):
        del rules[key]
    return replaced(content, RECOMMENDED[:2], structs.replace(recommended, rules=rules))


def _key(recommended: Recommended, name: str) -> str:
    return next((key for key in recommended.rules if folded(key) == folded(name)), name)


def rules_page(scene: DeskScene, content: Any, column: Column) -> Iterator[Widget]:
    yield from _rule_values(scene, content, column)
    hidden = {
        "game": ("format", "game", "rules", "recommended"),
        "cards": tuple(card_lists(content)),
        "board": ("rows", "spaces"),
    }
    for file in filter(partial(hasattr, content), hidden):
        for group in groups_of(getattr(content, file), content, hidden[file], (file,), "The box"):
            yield from _heading(scene, group, column)
            yield from scene.form.grid(group.inputs, column)


def _rule_values(scene: DeskScene, content: Any, column: Column) -> Iterator[Widget]:
    recommended = content.game.recommended
    titles = ("As published", "Recommended") if recommended else ("",)
    places, title = _cells(column.take(34, 2), len(titles))
    yield label("Numbers and switches", title, 22, face="title")
    for text, place in zip(titles, places, strict=True):
        yield label(text, place, 16, theme.MUTED, "bold", "centre")
    for entry in (
        it for group in groups_of(content.game.rules, content, (), _RULES) for it in group.inputs
    ):
        inputs, about = [entry], entry.about
        if recommended:
            name = str(entry.trail[-1])
            value = recommended.rules.get(_key(recommended, name), entry.value)
            inputs.append(replace(entry, trail=(*RECOMMENDED, name), value=value))
            if any(folded(name) in map(folded, it.rules) for it in recommended.by_seats):
                about = say(
                    "{about} game.yaml recommends other values for some tables.", about=about
                )
        yield from _rule(scene, inputs, scene.worded(about), title.w, column)
    if recommended:
        yield column.text(_TWO_SETS, 15, theme.MUTED, gap=0)
    column.take(18)


def _cells(box: Box, count: int) -> tuple[list[Box], Box]:
    controls, words = box.cut_right(count * (_CONTROL_W + 16) - 16, 16)
    return controls.columns(count, 16), words


def _rule(
    scene: DeskScene, inputs: list[Input], about: str, width: float, column: Column
) -> Iterator[Widget]:
    line = column.take(2, 8)
    yield drawn(line, Rect(local(line), theme.PAPER_SHADE))
    places, words = _cells(column.take(26 + text_height(about, "text", 15, width), 8), len(inputs))
    name, text = words.cut_top(24)
    yield label(scene.worded(inputs[0].label), name, 17, face="bold")
    yield label(about, text, 15, theme.MUTED, valign="top")
    for entry, place in zip(inputs, places, strict=True):
        box = Box.around(place.centre, 76 if entry.kind == "switch" else place.w, HEIGHT)
        yield from scene.form.control(entry, box)


def _heading(scene: DeskScene, group: Group, column: Column) -> Iterator[Widget]:
    key = ".".join(map(str, group.trail))
    place, title = column.take(38, 2).cut_right(110)
    yield label(group.title, title, 18 if group.kind == "named" else 22, face="title")
    if group.kind == "names":
        yield button(f"add:{key}", "Add", place, partial(_add, scene, group), symbol="plus")
    elif group.kind == "named":
        remove = partial(scene.desk.change, partial(_without, group))
        yield button(f"remove:{key}", "", place.cut_right(38)[0], remove, symbol="trash")


def _without(group: Group, content: Any) -> Any:
    table = value_at(content, group.trail[:-1])
    rest = {name: value for name, value in table.items() if name != group.trail[-1]}
    return replaced(content, group.trail[:-1], rest)


def _add(scene: DeskScene, group: Group) -> None:
    def add(typed: str) -> None:
        def edit(content: Any) -> Any:
            table, name = value_at(content, group.trail), folded(typed)
            if name in table:
                raise TabletopError(say("{name!c} is there already.", name=name))
            models = value_at(scene.live.original.edition.content, group.trail)
            new = [*models.values()][-1]
            if hasattr(new, "name"):
                new = structs.replace(new, name=capitalised(name))
            return replaced(content, (*group.trail, name), new)

        scene.desk.change(edit)

    title = say("Add to {list}", list=group.title)
    prompt = "Type one word for it. It starts as a copy, for you to change."
    scene.desk.with_own_version(
        partial(actions.ask_name, scene.app, title, prompt, "new", "Add", add)
    )
