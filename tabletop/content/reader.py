"""From a tree of text to the structs that a game declares, noting every fault."""

import difflib
import re
import textwrap
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec import inspect

from tabletop.content import advice, stand_ins
from tabletop.content.art_files import find_art
from tabletop.content.faults import MAX_FAULTS, ContentError, Fault, Place, Trail, shortened
from tabletop.content.nodes import MAX_DEPTH, Items, Node, Pairs, Scalar
from tabletop.content.pictures.results import Verdict
from tabletop.content.scalars import BadValueError, convert, unquoted, wanted
from tabletop.content.source import Source
from tabletop.content.stand_ins import UNREAD
from tabletop.content.syntax import HASH_IS_A_COMMENT, missing_space
from tabletop.content.tidying import ODD_SPACE, UNSEEN
from tabletop.content.varied import Varied, can_vary, tables_of
from tabletop.core.declared import Declared, declared, rest_field, type_of
from tabletop.core.schema import MAX_CARDS, PUBLISHED
from tabletop.core.wording import folded

_LIKE_A_KEY = 0.8
_NEVER_VARY = (("format",), ("seats",), ("usual_seats",))  # they are needed to choose a table
_SECTIONS = (inspect.StructType, inspect.DictType)
_LISTS = (inspect.VarTupleType, inspect.ListType, inspect.TupleType)
_TIGHT_PAIR = re.compile(r"([^\W\d][\w-]{0,40}):\S")
_STRAY_ROW = re.compile(r" *#\S+")
_CUT_SHORT = re.compile(r" *#[^\s#]")


@dataclass
class Reader:
    source: Source
    may_vary: bool = False  # whether a number or a switch may differ by rule set
    faults: list[Fault] = field(default_factory=list)
    places: dict[Trail, Place] = field(default_factory=dict)
    guessed: list[Trail] = field(default_factory=list)  # faulty values that another stands in for
    _keys: dict[str, str] = field(default_factory=dict)  # as they are typed, by their field's name
    _sections: list[inspect.StructType] = field(default_factory=list)  # those being read
    _pictures: dict[str, tuple[str, Verdict]] = field(default_factory=dict)

    def read(self, node: Node, kind: inspect.Type, trail: Trail) -> Any:
        self.places.setdefault(trail, node.place)
        wants = declared(kind)
        if isinstance(node, Scalar) and not node.style:
            if node.is_blank and _CUT_SHORT.match(node.after):
                return self._fail(node, trail, HASH_IS_A_COMMENT)
            if wants.optional and node.text.lower() in ("", "~", "null"):
                return None
        if wants.role == "rows" and isinstance(node, Scalar):
            return self._rows(node, trail)
        if (
            self.may_vary
            and isinstance(node, Pairs)
            and can_vary(wants)
            and trail not in _NEVER_VARY
        ):
            return self._varied(node, kind, trail)
        option = self._option(node, wants)
        if isinstance(option, _SECTIONS):
            return self._section(node, option, trail)
        if isinstance(option, _LISTS):
            values = self._list(node, option, trail)
            is_rows = wants.role == "rows" and values is not UNREAD
            return tuple(map(_plain_row, values)) if is_rows else values
        if isinstance(node, Scalar):
            return self._scalar(node, wants, trail)
        section = self._sections[-1] if self._sections else None
        return self._fail(node, trail, advice.wrong_shape(node, wants, section))

    def _fail(self, node: Node, trail: Trail, message: str) -> Any:
        self.faults.append(Fault(node.place, self._under_key(trail, message)))
        if len(self.faults) > MAX_FAULTS:
            raise ContentError(self.faults)
        return UNREAD

    def _under_key(self, trail: Trail, message: str) -> str:
        key = next((step for step in reversed(trail) if isinstance(step, str)), "")
        return f"{shortened(self._keys.get(key, key))}: {message}" if key else message

    @staticmethod
    def _option(node: Node, wants: Declared) -> inspect.Type:
        for option in wants.options:
            shape = Pairs if isinstance(option, _SECTIONS) else Scalar
            if isinstance(node, Items if isinstance(option, _LISTS) else shape):
                return option
        return wants.options[0]

    def _scalar(self, node: Scalar, wants: Declared, trail: Trail) -> Any:
        text = node.text if node.style else unquoted(node.text)
        if not node.style and node.lines > 1 and (tight := _TIGHT_PAIR.search(text)):
            return self._fail(node, (), missing_space(tight[1]))
        complaints = []
        for option in sorted(wants.options, key=lambda each: isinstance(each, inspect.StrType)):
            try:
                value = convert(text, option, wants.role)
            except BadValueError as error:
                complaints.append(str(error))
                continue
            if isinstance(option, inspect.StrType) and not node.style:
                self._warn_if_cut(node, trail)
            return self._art(node, value, trail) if wants.role == "art" and value else value
        return self._fail(node, trail, "; or ".join(complaints))

    def _art(self, node: Scalar, typed: str, trail: Trail) -> str:
        if typed not in self._pictures:
            self._pictures[typed] = find_art(self.source.file.parent, typed)
        name, verdict = self._pictures[typed]
        if verdict.fault:
            self._fail(node, trail, f"{shortened(name, 80)} {verdict.fault}")
        for remark in verdict.warnings:
            message = self._under_key(trail, f"{shortened(name, 80)} {remark}")
            self.faults.append(Fault(node.place, message, warning=True))
        return name

    def _warn_if_cut(self, node: Scalar, trail: Trail) -> None:
        if _CUT_SHORT.match(node.after):
            message = (
                f"the text stops at #, which starts a comment, so it reads {shortened(node.text)}; "
                "put it in quotes to keep the rest"
            )
            self.faults.append(Fault(node.place, self._under_key(trail, message), warning=True))

    def _rows(self, node: Scalar, trail: Trail) -> Any:
        is_folded = node.lines > 1 and (node.style in ("", ">") or " " in node.text.strip())
        if node.style != "|" and (is_folded or not node.text):
            return self._fail(node, trail, "write | after the colon, and the rows below, indented")
        if node.style == "|" and _STRAY_ROW.fullmatch(node.after.rstrip()):
            stray = Scalar(self.source.place(node.place.line + node.lines - 2, 0), "")
            return self._fail(stray, trail, "# starts a comment here; indent the row like the rest")
        plain = "\n".join(map(_plain_row, node.text.split("\n")))
        rows = (textwrap.dedent(plain) if node.style == "|" else plain).rstrip().split("\n")
        skipped = next((number for number, row in enumerate(rows) if row), 0)
        rows = rows[skipped:]
        first = node.place.line + skipped if node.style == "|" else node.place.line - 1
        for number, row in enumerate(rows):
            line = self.source.place(first + number * (node.style == "|"), 0)
            self.places[*trail, number] = line._replace(column=max(line.text.rfind(row), 0) + 1)
        return tuple(rows)

    def _list(self, node: Node, kind: Any, trail: Trail) -> Any:
        is_fixed = isinstance(kind, inspect.TupleType)
        if isinstance(node, Items):
            items = node.items
        elif isinstance(node, Scalar) and node.is_blank:
            items = []
        elif is_fixed or (isinstance(node, Pairs) and self._repeats_a_key(node)):
            return self._fail(node, trail, f"{wanted(kind)} is needed")
        else:
            items = [node]
        if is_fixed and len(items) != len(kind.item_types):
            return self._fail(node, trail, f"{wanted(kind)} is needed, not of {len(items)}")
        kinds = kind.item_types if is_fixed else [kind.item_type] * len(items)
        if not is_fixed and not self._has_right_length(node, len(items), kind, trail):
            return UNREAD
        values = [
            self._entry(item, each, (*trail, number))
            for number, (item, each) in enumerate(zip(items, kinds, strict=True))
        ]
        if any(value is UNREAD for value in values):
            return UNREAD
        return values if isinstance(kind, inspect.ListType) else tuple(values)

    def _entry(self, node: Node, kind: inspect.Type, trail: Trail) -> Any:
        """One of many, whose fault must not hide those of the others."""
        value = self.read(node, kind, trail)
        if value is UNREAD and not isinstance(declared(kind).options[0], inspect.StrType):
            self.guessed.append((*trail, ""))
            return stand_ins.for_type(kind)
        return value

    @staticmethod
    def _repeats_a_key(node: Pairs) -> bool:
        keys = [key.text for key, _ in node.pairs if isinstance(key, Scalar)]
        return len(set(keys)) < len(keys)

    def _has_right_length(self, node: Node, length: int, kind: Any, trail: Trail) -> bool:
        if length < (kind.min_length or 0):
            self._fail(node, trail, f"there are {length} entries; list {kind.min_length} or more")
        elif length > (limit := kind.max_length or MAX_CARDS):
            self._fail(node, trail, f"{length:,} entries are over the limit of {limit:,}")
        else:
            return True
        return False

    def _section(self, node: Node, kind: Any, trail: Trail) -> Any:
        if isinstance(node, Scalar) and node.is_blank:
            node = Pairs(node.place, [])
        if not isinstance(node, Pairs):
            if isinstance(node, Scalar) and (tight := _TIGHT_PAIR.match(node.text)):
                return self._fail(node, (), missing_space(tight[1]))
            return self._fail(node, trail, f"{wanted(kind)} is needed")
        if isinstance(kind, inspect.StructType):
            return self._struct(node, kind, trail)
        return self._dict(node, kind, trail)

    def _entries(self, node: Pairs, fold: bool, depth: int = 0) -> dict[str, tuple[Scalar, Node]]:
        """By key, with what `<<` merges in, and with slips in the keys noted."""
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in node.pairs:
            if not isinstance(key, Scalar):
                self._fail(key, (), "a key must be a word; put text with { or [ in quotes")
                continue
            if key.text == "<<" and not key.style:
                for other in value.items if isinstance(value, Items) else [value]:
                    if isinstance(other, Pairs) and depth < MAX_DEPTH:
                        merged = self._entries(other, fold, depth + 1) | merged
                    else:
                        self._fail(key, (), f"<< merges only sections, at most {MAX_DEPTH} deep")
                continue
            if not key.style and (tight := _TIGHT_PAIR.match(key.text)):
                self._fail(key, (), missing_space(tight[1]))
                value = Scalar(key.place, key.text[tight.end() - 1 :])
                key = Scalar(key.place, tight[1])
            word = unquoted(UNSEEN.sub("", key.text))
            word = folded(word) if fold else unicodedata.normalize("NFC", word)
            if word in own:
                lines = f"lines {own[word][0].place.line} and {key.place.line}"
                self._fail(key, (), f"{shortened(key.text)} is given twice, on {lines}; keep one")
            own.setdefault(word, (key, value))
        return merged | own

    def _struct(self, node: Pairs, kind: inspect.StructType, trail: Trail) -> Any:
        rest, fields = _keys_of(kind.cls)
        entries = self._entries(node, fold=True)
        values = {}
        if rest:
            free = {word: each for word, each in fields.items() if word not in entries}
            named = {
                word: pair
                for word, pair in entries.items()
                if word not in fields and not self._is_slip(*pair, free)
            }
            entries = {word: pair for word, pair in entries.items() if word not in named}
            own = Pairs(node.place, list(named.values()))
            values[rest.name] = self.read(own, rest.type, (*trail, rest.name))
        self._sections.append(kind)
        for word, (key, value) in entries.items():
            known = fields.get(word) or self._meant(key, set(entries))
            if known is None:
                self.guessed.append((*trail, word))
                continue
            inner, self._keys[known.name] = (*trail, known.name), known.encode_name
            self.places[inner] = (value if isinstance(value, Scalar) else key).place
            values[known.name] = self.read(value, known.type, inner)
            if values[known.name] is UNREAD:
                values[known.name] = stand_ins.for_field(known)
                self.guessed.append(inner)
        self._sections.pop()
        for each in kind.fields:
            if each.required and each.name not in values:
                needed = wanted(declared(each.type).options[0]).rstrip(",")
                message = f"{each.encode_name} is missing; add this key, followed by {needed}"
                self._fail(node, (), message)
                values[each.name] = stand_ins.for_field(each)
                self.guessed.append((*trail, each.name))
        if any(value is UNREAD for value in values.values()):
            return UNREAD
        return kind.cls(**values)

    @staticmethod
    def _is_slip(key: Scalar, value: Node, free: dict[str, inspect.Field]) -> bool:
        """Of a key that may be the designer's own. `free` are the fields that are not given."""
        close = difflib.get_close_matches(folded(key.text)[:100], free, 1, _LIKE_A_KEY)
        return bool(close) and (free[close[0]].required or not isinstance(value, Scalar))

    def _varied(self, node: Pairs, kind: inspect.Type, trail: Trail) -> Any:
        entries, varied, faults = self._entries(node, fold=True), Varied(), len(self.faults)
        for word, (key, value) in entries.items():
            self.places[*trail, word] = key.place
            self._keys[word] = f"{self._under_key(trail, '')}{word}".replace(": ", ", ")
            if word != PUBLISHED and tables_of(word) is None:
                self._fail(key, trail, advice.unknown_rule_set(key.text))
            elif not isinstance(value, Scalar):
                self._fail(value, (*trail, word), advice.ONE_VALUE_A_LINE)
            else:
                varied[word] = self.read(value, kind, (*trail, word))
        if not all(fault.warning for fault in self.faults[faults:]):
            return UNREAD
        if PUBLISHED not in varied and declared(kind).role != "varied":
            message = "published is missing; add it, or write one value for both rule sets"
            return self._fail(node, trail, message)
        return varied

    def _meant(self, key: Scalar, given: set[str]) -> inspect.Field | None:
        """Notes an unknown key, and returns the field that it is surely a slip for."""
        message, meant = advice.unknown_key(key.text, self._sections, given)
        self._fail(key, (), message)
        return meant

    def _dict(self, node: Pairs, kind: inspect.DictType, trail: Trail) -> Any:
        keys = declared(kind.key_type)
        fold = keys.role == "term" or isinstance(keys.options[0], inspect.LiteralType)
        entries = self._entries(node, fold)
        if not self._has_right_length(node, len(entries), kind, trail):
            return UNREAD
        values = {}
        for key, value in entries.values():
            word = self._scalar(key, keys, trail)
            inner = (*trail, key.text if word is UNREAD else word)
            self.places[inner] = key.place
            values[word] = self._entry(value, kind.value_type, inner)
        is_unread = UNREAD in values or any(value is UNREAD for value in values.values())
        return UNREAD if is_unread else values


@cache
def _keys_of(struct: type) -> tuple[inspect.Field | None, dict[str, inspect.Field]]:
    """The field for the designer's own keys, and the others by their folded keys."""
    kind = type_of(struct)
    assert isinstance(kind, inspect.StructType)
    rest = rest_field(kind)
    return rest, {folded(each.encode_name): each for each in kind.fields if each is not rest}


def _plain_row(row: str) -> str:
    return unicodedata.normalize("NFC", ODD_SPACE.sub(" ", UNSEEN.sub("", row))).rstrip()
