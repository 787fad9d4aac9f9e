"""The inputs of a form, from the declarations that the loader reads."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, inspect

from tabletop.content.faults import ContentError, Trail
from tabletop.content.reader import Reader
from tabletop.content.scalars import BadValueError, convert
from tabletop.content.source import read_source
from tabletop.content.spelling import inline, quoted
from tabletop.content.syntax import parse
from tabletop.content.values import card_lists, is_added, replaced, value_at
from tabletop.content.varied import tables_of, title_of, varied_in
from tabletop.core.declared import Declared, class_of, declared, fields_of, type_of
from tabletop.core.effects.grammar import Condition, Effect
from tabletop.core.errors import TabletopError
from tabletop.core.game import AnyGame
from tabletop.core.schema import PUBLISHED
from tabletop.core.terms import term
from tabletop.core.wording import capitalised
from tabletop.language.hosting.files import SECTIONS, as_condition

# A "word" is one of a few, and "yaml" is any other shape of value, typed on one line.
# A "phrase" may also be a number. "phrases" are one alone, or YAML. "words" have commas between.
# A "condition" is like "phrases", for the `when` of a host's effect.
Kind = Literal[
    "number",
    "switch",
    "text",
    "word",
    "colour",
    "art",
    "yaml",
    "phrase",
    "phrases",
    "words",
    "condition",
]
_NO_TEXT = Path("form")


@dataclass(frozen=True)
class Input:
    trail: Trail  # from the struct that the form is for
    label: str
    about: str
    kind: Kind
    value: Any
    type: inspect.Type
    hints: tuple[str, ...] = ()  # some of what may be typed, or the words to choose among

    @property
    def wants(self) -> Declared:
        return declared(self.type)

    @property
    def text(self) -> str:
        if self.value is None:
            return ""
        if self.kind == "condition":
            is_a_phrase = self.value == Condition(that=self.value.that)
            return self.value.that or "" if is_a_phrase else inline(self.value)
        if self.kind == "words" or (self.kind == "phrases" and not self.value):
            return inline(tuple(self.value))[1:-1]
        if self.kind == "phrases" and len(self.value) == 1 and _is_a_phrase(self.value[0]):
            return str(self.value[0])
        return inline(self.value) if self.kind in ("yaml", "phrases") else str(self.value)

    def read(self, text: str) -> Any:
        """What is typed, as the loader would take it."""
        wants = self.wants
        if wants.optional and not text.strip():
            return None
        try:
            if self.kind == "phrase":
                return _number_or_text(text.strip(), wants)
            if self.kind == "words":
                text = f"[{text}]"
            elif self.kind in ("phrases", "condition"):
                text = quoted(text.strip()) if _is_a_phrase(text) else text
            elif self.kind != "yaml":
                return convert(text.strip(), wants.options[0], wants.role)
            root, source, _ = parse(read_source(_NO_TEXT, (text.strip() or "[]").encode()))
            reader = Reader(source, may_vary=any(varied_in(self.value)))
            value: Any = reader.read(root, self.type, ()) if root else None
            if faults := [each for each in reader.faults if not each.warning]:
                raise ContentError(faults)
        except BadValueError as error:
            raise TabletopError(f"{self.label}: {error}.") from None
        except ContentError as error:
            raise TabletopError(f"{self.label}: {error.faults[0].message}.") from None
        return as_condition(value) if self.kind == "condition" else value


def _is_a_phrase(value: object) -> bool:
    return isinstance(value, str) and value.strip()[:1] not in ("", "[", "{")


def _number_or_text(text: str, wants: Declared) -> Any:
    *others, last = sorted(wants.options, key=lambda it: isinstance(it, inspect.StrType))
    for option in others:
        with suppress(BadValueError):
            return convert(text, option)
    return convert(text, last, wants.role)


@dataclass(frozen=True)
class Group:
    title: str = ""
    trail: Trail = ()
    inputs: list[Input] = field(default_factory=list)
    # "names" is a table whose keys the designer declares, and "named" is one of its entries.
    # "varied" is one value that differs by rule set, with an input for each of its lines.
    kind: Literal["plain", "effects", "names", "named", "varied"] = "plain"


def groups_of(
    section: Struct, content: Any, hidden: Collection[str] = (), trail: Trail = (), title: str = ""
) -> list[Group]:
    """In the order declared. `hidden` are fields that another screen edits."""
    groups = [Group(title, trail)]
    for each in fields_of(type(section)):
        wants, value, inner = declared(each.type), getattr(section, each.name), (*trail, each.name)
        if each.name in hidden or wants.role == "stored":
            continue
        kind, label = wants.options[0], _label(each)
        if _lists_effects(kind):
            groups.append(Group(label, inner, kind="effects"))
        elif isinstance(value, Struct) and not wants.optional:
            groups += groups_of(value, content, (), inner, label)
        elif isinstance(kind, inspect.DictType) and isinstance(value, dict):
            groups += _table(value, kind, content, inner, label, wants.description)
        else:
            if groups[-1].trail != trail:
                groups.append(Group("More", trail))
            groups[-1].inputs.append(input_of(inner, label, each.type, value))
    return [group for group in groups if group.inputs or group.kind != "plain"]


def with_rule_sets(groups: list[Group], written: Struct, trail: Trail = ()) -> list[Group]:
    """Each value that differs by rule set leaves its group for one of its own, after the first."""
    varied = list(_varied_groups(written, trail))
    apart = {group.trail for group in varied}
    plain = [replace(it, inputs=[i for i in it.inputs if i.trail not in apart]) for it in groups]
    return [*plain[:1], *varied, *plain[1:]]


def _varied_groups(section: Struct, trail: Trail) -> Iterator[Group]:
    for way, varied in varied_in(section):
        kind, words, about = type_of(type(section)), [], ""
        for depth, step in enumerate(way):
            holder = value_at(section, way[:depth])
            options: Any = declared(kind).options
            if isinstance(holder, Struct):
                each = next(it for it in fields_of(type(holder)) if it.name == step)
                kind, about = each.type, declared(each.type).description
                words.append(_label(each))
            elif isinstance(step, int):
                kind, words[-1] = options[0].item_type, f"{words[-1].removesuffix('s')} {step + 1}"
            else:
                kind = options[-1].value_type
                words.append(step)
        inner = (*trail, *way)
        inputs = [
            input_of((*inner, key), title_of(key), kind, varied[key], about)
            for key in sorted(varied, key=lambda key: key != PUBLISHED)
        ]
        yield Group(": ".join(words), inner, inputs, "varied")


def _label(each: inspect.Field) -> str:
    wants = declared(each.type)
    label = wants.title or spoken(" ".join(map(term, each.encode_name.split("_"))))
    abbreviation = capitalised(term(label.upper()))  # such as ATK
    return abbreviation if wants.description.startswith(abbreviation) else label


def _name_in(table: Trail, name: str) -> str:
    """A stat may be one of the game's terms. Any other key is the designer's own word."""
    return spoken(term(name) if table[-1:] == ("stats",) else name)


def spoken(word: str) -> str:
    return capitalised(word.replace("_", " "))


def _lists_effects(kind: inspect.Type) -> bool:
    item = declared(kind.item_type).options[0] if isinstance(kind, inspect.VarTupleType) else None
    return isinstance(item, inspect.StructType) and issubclass(class_of(item), Effect)


def input_of(trail: Trail, label: str, kind: inspect.Type, value: Any, about: str = "") -> Input:
    wants = declared(kind)
    first = wants.options[0]
    is_a_line = isinstance(value, int) and (trail[-1] == PUBLISHED or tables_of(str(trail[-1])))
    sorts: list[tuple[Kind, bool]] = [
        ("yaml", len(wants.options) > 1 and not is_a_line),
        ("switch", isinstance(first, inspect.BoolType)),
        ("number", isinstance(first, inspect.IntType)),
        ("colour", wants.role == "colour"),
        ("art", wants.role == "art"),
        ("word", isinstance(first, inspect.LiteralType) or wants.role == "term"),
        ("text", isinstance(first, inspect.StrType)),
        ("yaml", True),
    ]
    sort = next(name for name, fits in sorts if fits)
    label = "Picture" if sort == "art" and label == "Art" else label
    return Input(trail, label, (wants.description or about).replace("`", ""), sort, value, kind)


def _table(
    table: dict[str, Any],
    kind: inspect.DictType,
    content: Any,
    trail: Trail,
    title: str,
    about: str,
) -> Iterator[Group]:
    if isinstance(declared(kind.value_type).options[0], inspect.IntType):
        # Its keys are declared elsewhere, as a card's stats are.
        names = dict.fromkeys([*_declared_like(content, _in_use(content, trail)), *table])
        inputs = [
            input_of(
                (*trail, name), _name_in(trail, name), kind.value_type, table.get(name, 0), about
            )
            for name in names
        ]
        yield Group(title, trail, inputs)
        return
    plain = [
        input_of((*trail, name), _name_in(trail, name), kind.value_type, value, about)
        for name, value in table.items()
        if not isinstance(value, Struct)
    ]
    yield Group(title, trail, plain, "names")
    for name, value in table.items():
        if isinstance(value, Struct):
            first, *rest = groups_of(value, content, (), (*trail, name), _name_in(trail, name))
            inputs = [_typed(each) for each in first.inputs]
            yield from (Group(first.title, first.trail, inputs, "named"), *rest)


def _typed(entry: Input) -> Input:
    """A word that is declared here is typed, where a card's is chosen."""
    return replace(entry, kind="text") if entry.wants.role == "term" else entry


def words_for(game: AnyGame, content: Any, start: Trail, entry: Input) -> list[Any]:
    """What an input of the kind "word" may hold. `start` leads to the struct of its form."""
    kind = entry.wants.options[0]
    if isinstance(kind, inspect.LiteralType):
        return list(kind.values)
    used = _in_use(content, entry.trail)
    vocabulary = game.vocabulary(content)
    # A field that no card uses yet may take any declared word that passes the checks.
    known = _declared_like(content, used)
    tables = [*_tables(content), list(vocabulary.colours) if vocabulary else []]
    others = [word for table in tables if not used or used & {*table} for word in table]
    path = (*start, *entry.trail)

    def fits(word: str) -> bool:
        problems = game.check(replaced(content, path, word))
        return not any(each.path == path and not each.warning for each in problems)

    return [word for word in dict.fromkeys([*known, *others]) if word in known or fits(word)]


def _tables(content: Any) -> Iterator[list[str]]:
    """The words that the files declare, such as colours and shapes."""
    for file in fields_of(type(content)):
        section = getattr(content, file.name)
        for each in fields_of(type(section)) if isinstance(section, Struct) else ():
            kind = declared(each.type).options[0]
            is_shared = each.name in (*SECTIONS, "decks")
            is_of_words = (
                isinstance(kind, inspect.DictType) and declared(kind.key_type).role == "term"
            )
            if is_of_words and not is_shared:
                yield list(getattr(section, each.name))


def _declared_like(content: Any, used: set[str]) -> list[str]:
    return [word for table in _tables(content) if used & {*table} for word in table]


def _in_use(content: Any, trail: Trail) -> set[str]:
    """The words that cards have at this key."""
    words: set[str] = set()
    for key, cards in card_lists(content).items():
        for value in () if is_added(content, key) else cards:
            for step in trail:
                value = getattr(value, str(step), None)
            words |= {*value} if isinstance(value, dict) else {value} if value else set()
    return words
