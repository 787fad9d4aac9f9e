"""On the Rules tab of a game with rules in Python: the designer's counters, marks and dice."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from tabletop.core.wording import capitalised, say
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, button, button_width, label
from tabletop.workshop.changing import Edit
from tabletop.workshop.editing import declaring
from tabletop.workshop.editing.entries import without_key
from tabletop.workshop.editing.steps import plain_inputs


class _Section(NamedTuple):
    one: str
    example: str
    about: str
    keys: tuple[str, ...]  # that the form has


_SECTIONS = {
    "counters": _Section(
        "counter",
        "gold",
        "A number, such as gold, that cards can add to, cost and test.",
        ("start", "of", "at_least", "at_most", "resets", "shown"),
    ),
    "marks": _Section("mark", "cursed", "On or off, such as cursed.", ("of", "resets", "shown")),
    "dice": _Section("die", "die", "For a card or a space to roll.", ("sides", "count")),
}
_BY_HAND = "Pieces, places, endings and steps for each turn or round go in game.yaml."


def additions(scene: DeskScene, written: Any, column: Column) -> Iterator[Widget]:
    for key, section in _SECTIONS.items():
        place, title = column.take(38).cut_right(110)
        yield label(f"Your own {key}", title, 22, face="title")
        add = partial(ask_to_declare, scene, key, lambda _, edit: scene.desk.change(edit))
        yield button(f"add:game.{key}", "Add", place, add, symbol="plus")
        yield column.text(section.about, 15, theme.MUTED, gap=10)
        for name, entry in getattr(written.game, key).items():
            trail = ("game", key, name)
            bin_, rest = column.take(38, 2).cut_right(38, 6)
            place, title = rest.cut_right(button_width("Rename"), 8)
            yield label(capitalised(name), title, 18, face="title")
            rename = partial(_ask_to_rename, scene, key, name)
            yield button(f"rename:game.{key}.{name}", "Rename", place, rename)
            remove = partial(scene.desk.change, partial(without_key, trail=trail))
            yield button(f"remove:game.{key}.{name}", "", bin_, remove, symbol="trash")
            yield from scene.form.grid(plain_inputs(entry, trail, section.keys), column)
    yield column.text(_BY_HAND, 16, theme.MUTED)


def ask_to_declare(scene: DeskScene, key: str, use: Callable[[str, Edit], object]) -> None:
    """`use` gets the name, and the edit that declares it."""

    def add(typed: str) -> None:
        name = declaring.word_of(typed)
        use(name, lambda content: declaring.with_declared(scene.desk.game, content, key, name))

    section = _SECTIONS[key]
    title = say("Name the {what}", what=section.one)
    ask = partial(actions.ask_name, scene.app, title, section.about, section.example, "Add", add)
    scene.form.finish()
    scene.desk.with_own_version(ask)


def _ask_to_rename(scene: DeskScene, key: str, old: str) -> None:
    def rename(typed: str) -> None:
        game, new = scene.desk.game, declaring.word_of(typed)
        scene.desk.change(lambda content: declaring.with_renamed(game, content, key, old, new))

    scene.form.finish()
    title, prompt = say("Rename {name}", name=old), "Every step and phrase that names it follows."
    actions.ask_name(scene.app, title, prompt, old, "Rename", rename)
