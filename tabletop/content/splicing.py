"""Changing a YAML text from one value to another, touching only the lines concerned."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct, structs

from tabletop.content.compare import is_named
from tabletop.content.faults import Trail
from tabletop.content.layout.anchors import with_true_aliases
from tabletop.content.layout.blocks import rearranged_block
from tabletop.content.layout.brackets import rearranged_brackets
from tabletop.content.layout.comments import Comments
from tabletop.content.layout.drafts import NEW, Cut, Draft
from tabletop.content.layout.keys import MERGE, Keys
from tabletop.content.layout.order import Entry, Order
from tabletop.content.layout.rows import changed_rows
from tabletop.content.layout.spans import Layout, Span
from tabletop.content.pairing import origins, written_out_at
from tabletop.content.spelling import (
    Rows,
    after_colon,
    default_of,
    field_value,
    inline,
    is_rest,
    keyed,
    list_item,
    whole_file,
)
from tabletop.core.declared import fields_of
from tabletop.core.schema import CardEntry

_GONE: Any = object()


class _Slot(NamedTuple):
    """The place after a key of a block, where a value may take lines of its own."""

    start: int
    indent: int  # of the key


def spliced(text: str, old: Struct, new: Struct) -> Draft:
    """`text` reads as `old`, and ends in a line break. A change under an anchor reaches what merges
    it, so the caller reads the result and splices again until it reads as `new`."""
    # Shorthand is written out first, so that its comments are with their effects when these change.
    longhand = _written_out(old, new)
    first = _Splicer(text).changed(old, longhand) if longhand != old else Draft.of(text)
    second = _Splicer(first.text).changed(longhand, new)
    return Draft(second.text, [NEW if at == NEW else first.origins[at] for at in second.origins])


class _Splicer:
    """A `trail` leads to a value in the new text."""

    def __init__(self, text: str) -> None:
        self._layout = Layout(text)
        self._comments = Comments(self._layout)
        self._changed: set[Span] = set()

    def changed(self, old: Struct, new: Struct) -> Draft:
        root, text = self._layout.root, self._layout.text
        if root is None or (not root.children and self._layout.column(root.start) == 0):
            start, end = (root.start, root.end) if root else (len(text), len(text))
            return Draft.of(text).cut([Cut(start, end, whole_file(new)[: -1 if root else None])])
        self._follow_cards(root, old, new)
        draft = Draft.of(text).cut(self._change(root, None, (), old, new))
        return self._comments.placed(with_true_aliases(draft, root, self._changed))

    def _follow_cards(self, root: Span, old: Struct, new: Struct) -> None:
        """A card that goes to another list takes its comments along."""
        now = {it.name: (key, at) for key, cards in _decks(new) for at, it in enumerate(cards)}
        for key, cards in _decks(old):
            index = Keys(root).index(key)
            if index is None or (span := root.pairs[index][1]).shape != "list":
                continue
            for card, item, entry in zip(
                cards, span.children, self._layout.entries(span), strict=False
            ):
                if (trail := now.get(card.name)) and trail[0] != key:
                    self._comments.carry_all(self._layout.comments_of(entry), item, trail)

    def _change(
        self, span: Span, slot: _Slot | None, trail: Trail, old: Any, new: Any
    ) -> list[Cut]:
        if old == new:
            return []
        self._changed.add(span)
        cuts, heir = None, trail
        if isinstance(new, Rows) and span.shape == "scalar":
            cuts = changed_rows(self._layout, span, old, new)
        elif span.shape == "section" and _are_alike(old, new):
            cuts = self._section(span, trail, old, new)
        elif isinstance(old, tuple) and isinstance(new, tuple) and old and new:
            if span.shape == "list":
                cuts = self._list(span, trail, old, new)
            elif span.shape != "alias" and len(new) == 1:  # one entry may stand without its dash
                cuts = self._change(span, slot, (*trail, 0), old[0], new[0])
            elif span.shape != "alias":
                heir = (*trail, *origins(old, new))
        return self._replace(span, slot, trail, heir, new) if cuts is None else cuts

    def _replace(
        self, span: Span, slot: _Slot | None, trail: Trail, heir: Trail, new: Any
    ) -> list[Cut]:
        """Writes it anew. The comments inside it go to `heir`."""
        layout, comments = self._layout, self._comments
        anchor = f" &{span.anchor}" if span.anchor and span.shape != "alias" else ""
        is_blank = span.start == span.end
        is_empty = is_blank or (span.is_flow and not span.children)
        if not (span.is_block or is_empty or isinstance(new, Rows)):
            slot = None
        start = slot.start if slot else span.start
        last = layout.comment_after(span.end)
        if span.children and _is_empty(new):
            inside = layout.comments_around_entries(span, start)
            if (
                last
                and layout.line_start(span.children[-1].end) == layout.line_start(span.end) > start
            ):
                comments.lifted.add(last)
        else:
            inside = layout.comments(start, span.end) + ([last] if last and span.is_block else [])
        comments.lifted.update(inside)
        for comment in inside:
            if comment.start < layout.line_end(start) and slot:
                comments.carry(comment, trail)
        comments.carry_all(inside, span, heir)
        if slot is None:
            # Only in braces can a key stand without its colon.
            lead = (" " if layout.text[start - 1] in ":-" else ": ") if is_blank else ""
            return [Cut(start, span.end, lead + f"{anchor} {inline(new)}".lstrip())]
        text = after_colon(new, slot.indent, span.is_block and comments.go_inside(heir))
        if last and "\n" in text and last not in comments.lifted:
            comments.lifted.add(last)
            comments.carry(last, trail)
        return [Cut(start, span.end, anchor + text)]

    def _section(self, span: Span, trail: Trail, old: Any, new: Any) -> list[Cut] | None:
        """None if it must be written anew."""
        layout, entries = self._layout, self._layout.entries(span)
        keys = Keys(span, old if isinstance(old, dict) else ())
        merges = keys.index(MERGE) is not None
        differences = _differences(old, new)
        if not entries or _is_empty(new) or (span.is_flow and not layout.has_brackets(span)):
            return None
        if merges and any(after is _GONE for _, _, after, _ in differences):
            return None
        self._follow_shorthand(span, trail, old, new)
        indent, renamed = layout.column(entries[0].start), _renamed(old, new)
        cuts: dict[int, list[Cut]] = {index: [] for index in range(len(entries))}
        added: list[Entry] = []
        for name, before, after, is_unset in differences:
            index, inner = keys.index(name), (*trail, name)
            if index is None:
                if before != after and name not in renamed.values():
                    as_block = name == "effects" and self._comments.go_inside(inner)
                    text = (
                        f" {inline(after)}"
                        if span.is_flow
                        else after_colon(after, indent, as_block)
                    )
                    added.append(f"{inline(name)}:{text}")
                continue
            key, value = span.pairs[index]
            if name in renamed:
                cuts[index] = [Cut(key.start, key.end, inline(renamed[name]))]
            elif after is _GONE or (
                is_unset and not merges and not self._has_remarks(key, value, after)
            ):
                del cuts[index]
            else:
                slot = None if span.is_flow else _Slot(layout.after_colon(key), indent)
                cuts[index] = self._change(value, slot, inner, before, after)
        return self._rearranged(span, [*cuts, *added], cuts) if cuts or added else None

    def _has_remarks(self, key: Span, value: Span, after: Any) -> bool:
        """An emptied list stays for the sake of comments that were not its entries' own."""
        is_emptied = bool(value.children) and _is_empty(after)
        return is_emptied and bool(self._layout.comments_around_entries(value, key.end))

    def _follow_shorthand(self, span: Span, trail: Trail, old: Any, new: Any) -> None:
        """The comments on a shorthand key go to the effect that it becomes."""
        if not (isinstance(new, CardEntry) and _is_written_out(old, new) and new == old.longhand()):
            return
        keys, entries = Keys(span), self._layout.entries(span)
        for field in fields_of(type(old)):
            if field.name in new.shorthand and (index := keys.index(field.encode_name)) is not None:
                for comment in self._layout.comments_of(entries[index]):
                    self._comments.carry(comment, (*trail, *written_out_at(old, field)))
                    if self._layout.begins_line(comment.start):
                        self._comments.lifted.add(comment)

    def _list(
        self, span: Span, trail: Trail, old: Sequence[Any], new: Sequence[Any]
    ) -> list[Cut] | None:
        if len(span.children) != len(old):  # a merge has changed under it
            return None
        kept, indent = origins(old, new), self._layout.column(self._layout.entries(span)[0].start)
        cuts = {
            index: self._change(span.children[index], None, (*trail, there), old[index], new[there])
            for there, index in kept.items()
        }

        def written(there: int) -> str:
            as_block = span.children[-1].is_block or self._comments.go_inside((*trail, there))
            return inline(new[there]) if span.is_flow else list_item(new[there], indent, as_block)

        entries = [kept[there] if there in kept else written(there) for there in range(len(new))]
        return self._rearranged(span, entries, cuts)

    def _rearranged(
        self, span: Span, entries: list[Entry], cuts: dict[int, list[Cut]]
    ) -> list[Cut]:
        if entries == list(range(len(self._layout.entries(span)))):
            return [cut for inner in cuts.values() for cut in inner]
        if span.is_flow:
            return [rearranged_brackets(self._layout, span, Order(entries, cuts), self._comments)]
        return [rearranged_block(self._layout, span, Order(entries, cuts))]


def _are_alike(old: Any, new: Any) -> bool:
    are_dicts = isinstance(old, dict) and isinstance(new, dict)
    return are_dicts or (isinstance(new, Struct) and type(old) is type(new))


def _is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, tuple | dict) and not value)


def _renamed(old: Any, new: Any) -> dict[str, str]:
    """One key that takes the place of another, with the same value."""
    if not isinstance(new, dict):
        return {}
    gone, come = [key for key in old if key not in new], [key for key in new if key not in old]
    is_renamed = len(gone) == len(come) == 1 and old[gone[0]] == new[come[0]]
    return {gone[0]: come[0]} if is_renamed else {}


def _decks(file: Struct) -> list[tuple[str, Sequence[Any]]]:
    return [(key, value) for key, value in keyed(file).items() if is_named(value)]


def _written_out(old: Struct, new: Struct) -> Struct:
    """`old`, with the shorthand written out on each card that has effects in its place in `new`."""
    decks = {}
    for name, cards in structs.asdict(old).items():
        if is_named(cards) and is_named(after := getattr(new, name)) and cards != after:
            written = {
                index: cards[index].longhand()
                for there, index in origins(cards, after).items()
                if _is_written_out(cards[index], after[there])
                and cards[index].effects != after[there].effects
            }
            decks[name] = tuple(written.get(index, card) for index, card in enumerate(cards))
    return structs.replace(old, **decks)


def _is_written_out(old: Any, new: Any) -> bool:
    return isinstance(new, CardEntry) and old.longhand() != old and new.longhand() == new


def _differences(old: Any, new: Any) -> list[tuple[str, Any, Any, bool]]:
    """Each key with both its values, and whether the new one is best left unwritten."""
    if isinstance(new, dict):
        names = dict.fromkeys([*old, *new])
        values = [(name, old.get(name, _GONE), new.get(name, _GONE), False) for name in names]
        return [each for each in values if each[1] != each[2]]
    # Shorthand that is written out goes whole, even a key that held its default.
    short = new.shorthand if _is_written_out(old, new) else ()
    fields = fields_of(type(new))
    own = [
        difference
        for field in filter(is_rest, fields)
        for difference in _differences(getattr(old, field.name), getattr(new, field.name))
    ]
    return own + [
        (
            field.encode_name,
            before,
            field_value(field, after),
            after == default_of(field) and (field.name in short or not isinstance(after, int)),
        )
        for field in fields
        if not is_rest(field)
        for before, after in [(getattr(old, field.name), getattr(new, field.name))]
        if before != after or field.name in short
    ]
