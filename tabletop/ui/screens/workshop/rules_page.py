"""The gallery's Rules tab: the rule values of both rule sets, and what else the files declare."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import inspect, structs

from tabletop.content.faults import Trail
from tabletop.content.rule_sets import TITLES, every_table
from tabletop.content.values import card_lists, replaced, rule_fields, value_at
from tabletop.content.varied import Tables, Varied, as_published, as_varied, varied_in
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED
from tabletop.core.shapes import Rect
from tabletop.core.wording import capitalised, folded, say
from tabletop.language.files import Content
from tabletop.language.hosting.files import SECTIONS, HostFile
from tabletop.render.lettering import text_height
from tabletop.ui.screens.workshop import actions
from tabletop.ui.screens.workshop.additions import additions
from tabletop.ui.screens.workshop.desk_scene import DeskScene
from tabletop.ui.screens.workshop.varied_rows import varied_rows
from tabletop.ui.shared.form import HEIGHT
from tabletop.ui.toolkit import theme
from tabletop.ui.toolkit.parts import Column
from tabletop.ui.toolkit.widgets import Widget, button, button_width, drawn, label, local
from tabletop.workshop.editing.entries import without_key
from tabletop.workshop.editing.forms import Group, Input, groups_of, input_of, with_rule_sets
from tabletop.workshop.editing.steps import plain_inputs

_RULES = ("game", "rules")
_OF_THE_BOX = ("title", "credits", "about", "seats", "usual_seats")
_OF_THE_LOOK = ("cloth", "accent", "ground")
_OF_THE_BOARD = ("shape", "diagonals", "wraps")
_BY_HAND = "Places, turns and endings are in game.yaml. Each save of it shows here."
_CONTROL_W = 148
_TWO_SETS = "A table is set up under one of two sets of rules. Recommended is the usual one."


def is_recommended_rule(entry: Input) -> bool:
    return entry.trail[:2] == _RULES and entry.trail[3:] == (RECOMMENDED,)


def with_recommended(content: Any, trail: Trail, value: Any) -> Any:
    """A rule that is the same in both sets is written as one value."""
    varied = as_varied(value_at(content, trail)).with_line(Tables(), value)
    return replaced(content, trail, varied if varied.differs_by_table else varied.simplest())


def rules_page(scene: DeskScene, written: Any, column: Column) -> Iterator[Widget]:
    content = as_published(written)
    yield from _rule_values(scene, written, content, column)
    if isinstance(written, Content):
        yield from _in_the_language(scene, written, column)
        return
    hidden = {
        "game": ("format", "game", "rules", *SECTIONS),
        "cards": (*card_lists(content), "decks"),
        "board": ("rows", "spaces"),
    }
    for file in filter(partial(hasattr, content), hidden):
        groups = groups_of(getattr(content, file), content, hidden[file], (file,), "The box")
        for group in with_rule_sets(groups, getattr(written, file), (file,)):
            if group.kind != "varied":
                yield from _heading(scene, group, column)
                yield from scene.form.grid(group.inputs, column)
            elif group.trail[1] not in hidden[file]:
                yield from varied_rows(scene.form, group, column, scene.set_value)
    if isinstance(written.game, HostFile):
        yield from additions(scene, written, column)


def _in_the_language(scene: DeskScene, written: Content, column: Column) -> Iterator[Widget]:
    sections = [
        ("The box", plain_inputs(written.game, ("game",), _OF_THE_BOX)),
        ("The look", plain_inputs(written.game.look, ("game", "look"), _OF_THE_LOOK)),
    ]
    if written.board.rows:
        sections.append(("The board", plain_inputs(written.board, ("board",), _OF_THE_BOARD)))
    for title, inputs in sections:
        yield label(title, column.take(38, 2), 22, face="title")
        yield from scene.form.grid(inputs, column)
    yield column.text(_BY_HAND, 16, theme.MUTED)


def _rule_inputs(scene: DeskScene, content: Any) -> list[Input]:
    if not isinstance(content, Content):
        groups = groups_of(content.game.rules, content, (), _RULES)
        return [it for group in groups for it in group.inputs]
    return [
        input_of(
            (*_RULES, rule.name),
            rule.title,
            inspect.BoolType() if rule.is_switch else inspect.IntType(ge=rule.low, le=rule.high),
            content.game.rules[rule.name],
            rule.description,
        )
        for rule in rule_fields(
            replace((scene.live.drawn or scene.live.original).edition, content=content)
        )
    ]


def _rule_values(scene: DeskScene, written: Any, content: Any, column: Column) -> Iterator[Widget]:
    if not (rules := _rule_inputs(scene, content)):
        return
    has_two_sets = any(varied_in(written))
    titles = tuple(TITLES.values()) if has_two_sets else ("",)
    places, title = _cells(column.take(34, 2), len(titles))
    yield label("Numbers and switches", title, 22, face="title")
    for text, place in zip(titles, places, strict=True):
        yield label(text, place, 16, theme.MUTED, "bold", "centre")
    for entry in rules:
        value = value_at(written, entry.trail)
        varied = as_varied(value)
        inputs: list[Input | None] = [_line(entry, varied, PUBLISHED) if varied is value else entry]
        if has_two_sets:
            inputs.append(None if varied.differs_by_table else _line(entry, varied, RECOMMENDED))
        yield from _rule(scene, entry, inputs, title.w, column)
        if varied.differs_by_table:
            yield from _by_table(scene, entry, varied, column)
    if has_two_sets:
        yield column.text(_TWO_SETS, 15, theme.MUTED, gap=0)
    column.take(18)


def _line(entry: Input, varied: Varied, key: str, title: str = "") -> Input:
    value = varied.get(key, varied.published)
    return replace(entry, trail=(*entry.trail, key), value=value, label=title)


def _by_table(scene: DeskScene, entry: Input, varied: Varied, column: Column) -> Iterator[Widget]:
    """Every table's Recommended value, so that none is played that the page does not show."""
    game = scene.desk.game
    inputs = [
        _line(entry, varied, key, _short(tables, len(game.expansions)))
        for key, tables in varied.lines.items()
        if tables.where
    ]
    if any(varied.keys_at(each) in ([], [RECOMMENDED]) for each in every_table(game)):
        inputs.append(_line(entry, varied, RECOMMENDED, "Other tables"))
    usual = varied.under(RECOMMENDED, Setup(game.listing.usual_seats))
    same = Varied({PUBLISHED: varied.published, RECOMMENDED: usual}).simplest()
    place, title = column.take(36, 2).cut_right(button_width("Same at every table"), 8)
    yield label("Recommended, by table", title, 16, theme.TEAL, "bold")
    one_value = partial(scene.set_value, entry, same)
    yield button(f"same:{entry.trail[-1]}", "Same at every table", place, one_value)
    yield from scene.form.grid(inputs, column)


def _short(tables: Tables, expansions: int) -> str:
    if len(tables.expansions) == expansions == 2:
        tables = tables._replace(expansions=("both",))
    return capitalised(tables.where.removeprefix("at "))


def _cells(box: Box, count: int) -> tuple[list[Box], Box]:
    controls, words = box.cut_right(count * (_CONTROL_W + 16) - 16, 16)
    return controls.columns(count, 16), words


def _rule(
    scene: DeskScene, rule: Input, inputs: list[Input | None], width: float, column: Column
) -> Iterator[Widget]:
    line, about = column.take(2, 8), rule.about
    yield drawn(line, Rect(local(line), theme.PAPER_SHADE))
    places, words = _cells(
        column.take(max(HEIGHT, 26 + text_height(about, "text", 15, width)), 8), len(inputs)
    )
    name, text = words.cut_top(24)
    yield label(rule.label, name, 17, face="bold")
    yield label(about, text, 15, theme.MUTED, valign="top")
    for entry, place in zip(inputs, places, strict=True):
        if entry is None:
            yield label("By table, below", place, 16, theme.MUTED, align="centre")
            continue
        box = Box.around(place.centre, 76 if entry.kind == "switch" else place.w, HEIGHT)
        yield from scene.form.control(entry, box)


def _heading(scene: DeskScene, group: Group, column: Column) -> Iterator[Widget]:
    key = ".".join(map(str, group.trail))
    place, title = column.take(38, 2).cut_right(110)
    yield label(group.title, title, 18 if group.kind == "named" else 22, face="title")
    if group.kind == "names":
        yield button(f"add:{key}", "Add", place, partial(_add, scene, group), symbol="plus")
    elif group.kind == "named":
        remove = partial(scene.desk.change, partial(without_key, trail=group.trail))
        yield button(f"remove:{key}", "", place.cut_right(38)[0], remove, symbol="trash")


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
