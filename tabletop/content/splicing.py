"""Changing a YAML text from one value to another, touching only the lines concerned."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct

from tabletop.content.compare import is_named, paired
from tabletop.content.scalars import unquoted
from tabletop.content.spans import Span, spans_of
from tabletop.content.spelling import (
    Rows,
    after_colon,
    copied,
    default_of,
    field_value,
    inline,
    list_item,
    whole_file,
)
from tabletop.content.varied import as_published
from tabletop.core.declared import fields_of
from tabletop.core.schema import CardEntry
from tabletop.core.wording import folded

_GONE: Any = object()


def spliced(text: str, old: Struct, new: Struct) -> str:
    """`text` reads as `old`. A change under an anchor reaches its aliases too, so the caller
    reads the result and splices again until it reads as `new`."""
    root = spans_of(text)
    if root is None:
        return text + whole_file(new)
    splicer = _Splicer(text)
    splicer.change(root, None, old, new)
    return splicer.result(root)


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._cuts: list[tuple[int, int, str]] = []
        self._dropped: list[Span] = []

    def result(self, root: Span) -> str:
        self._keep_anchors(root)
        pieces, at = [], 0
        for start, end, text in sorted(self._cuts, key=lambda cut: cut[:2]):
            pieces += [self._text[at:start], text]
            at = max(at, end)
        return "".join([*pieces, self._text[at:]])

    def _keep_anchors(self, root: Span) -> None:
        """An anchor that goes with its value moves to the first alias that stays."""
        gone = {span for dropped in self._dropped for span in dropped.walk()}
        anchors = {it.anchor: it for it in root.walk() if it.anchor and it.shape != "alias"}
        lost = {name for name, span in anchors.items() if span in gone}
        for span in root.walk():
            if span.shape == "alias" and span.anchor in lost and span not in gone:
                lost.remove(span.anchor)
                self._cuts.append((span.start, span.end, f"&{span.anchor} {copied(span, anchors)}"))

    def change(self, span: Span, key: Span | None, old: Any, new: Any) -> None:
        """`key` is given where the value stands after a key of a block."""
        if old == new:
            return
        is_section = span.shape == "section" and isinstance(new, Struct | dict)
        is_list = span.shape == "list" and isinstance(new, tuple) and len(span.children) == len(old)
        if is_section and type(old) is type(new) and self._section(span, old, new):
            return
        if not (is_list and self._list(span, old, new)):
            self._replace(span, key, new)

    def _replace(self, span: Span, key: Span | None, new: Any) -> None:
        self._dropped += span.children if span.shape != "alias" else [span]
        anchor = f"&{span.anchor} " if span.anchor and span.shape != "alias" else ""
        is_blank = span.start == span.end
        wants_lines = isinstance(new, Rows) or (span.shape == "list" and not span.children)
        if key is not None and (span.is_block or is_blank or wants_lines):
            written = after_colon(new, self._column(key.start))
            if isinstance(new, Rows) and span.style == "|":  # its first line may hold a comment
                first = self._line_end(span.start)
                indent = self._text[first + 1 : span.end].lstrip("\n")
                below = "\n" + " " * (len(indent) - len(indent.lstrip(" ")))
                self._cuts.append((first, span.end, "".join(below + row for row in new)))
            else:
                self._cuts.append((key.end, span.end, f": {anchor}".rstrip() + written))
        else:
            self._cuts.append((span.start, span.end, anchor + inline(new)))

    def _section(self, span: Span, old: Any, new: Any) -> bool:
        """False if it must be written anew."""
        pairs = span.pairs
        by_text = {unquoted(key.text): index for index, (key, _) in enumerate(pairs)}
        by_fold = {folded(text): index for text, index in by_text.items()}
        merges = "<<" in by_text
        changes, removed, added = [], set(), []
        for name, before, after, is_unset in _differences(old, new):
            # The characters of a board's legend differ by their case.
            index = by_text.get(name, by_fold.get(folded(name)) if len(name) > 1 else None)
            if after is _GONE and merges:
                return False
            if index is None:
                added += [(name, after)] if before != after else []
            elif after is _GONE or (is_unset and not merges):
                removed.add(index)
            else:
                changes.append((*pairs[index], before, after))
        if len(removed) == len(pairs):
            return False
        for key, value, before, after in changes:
            self.change(value, None if span.is_flow else key, before, after)
        self._dropped += [part for index in removed for part in pairs[index]]
        indent = self._column(pairs[0][0].start)
        texts = [
            inline(name) + ":" + (" " + inline(it) if span.is_flow else after_colon(it, indent))
            for name, it in added
        ]
        places = [(key.start, max(value.end, key.end)) for key, value in pairs]
        self._rearrange(span, places, removed, {len(pairs): texts})
        return True

    def _list(self, span: Span, old: Sequence[Any], new: Sequence[Any]) -> bool:
        kept = _kept(old, new)
        if not kept:
            return False
        for index, there in kept.items():
            self.change(span.children[index], None, old[index], new[there])
        removed = set(range(len(old))) - set(kept)
        self._dropped += [span.children[index] for index in removed]
        places = [(self._item_start(span, child), child.end) for child in span.children]
        indent, as_block = self._column(places[0][0]), span.children[-1].is_block
        origins = {there: index for index, there in kept.items()}
        added: dict[int, list[str]] = {}
        before = 0
        for there, item in enumerate(new):
            if there in origins:
                before = origins[there] + 1
            else:
                text = inline(item) if span.is_flow else list_item(item, indent, as_block)
                added.setdefault(before, []).append(text)
        self._rearrange(span, places, removed, added)
        return True

    def _rearrange(
        self,
        span: Span,
        places: list[tuple[int, int]],
        removed: set[int],
        added: dict[int, list[str]],
    ) -> None:
        """`added` is by the index of the entry that they go before. At least one entry stays."""
        staying = [index for index in range(len(places)) if index not in removed]
        first = places[staying[0]][0]
        is_spaced = len(places) > 1 and "\n\n" in self._text[places[-2][1] : places[-1][0]]
        gap = "\n" * (1 + (is_spaced and span.shape == "list" and span.children[-1].is_block))
        between = ", " if span.is_flow else gap + " " * self._column(places[0][0])
        for before, texts in added.items():
            if earlier := [index for index in staying if index < before]:
                end = places[earlier[-1]][1]
                end = end if span.is_flow else self._line_end(end)
                self._cuts.append((end, end, "".join(between + text for text in texts)))
            else:
                self._cuts.append((first, first, "".join(text + between for text in texts)))
        for index in removed:
            start, end = places[index]
            line_start = start - self._column(start)
            follows_dash = self._text[
                places[0][0] - self._column(places[0][0]) : places[0][0]
            ].strip()
            if index < staying[0] and (span.is_flow or follows_dash):
                self._cuts.append((start, places[index + 1][0], ""))
            elif span.is_flow:
                self._cuts.append((places[index - 1][1], end, ""))
            else:
                blank = gap == "\n\n" and self._text[line_start - 2 : line_start] == gap
                lead = min(line_start, 1 + blank)
                self._cuts.append((line_start - lead, self._line_end(end) + (not lead), ""))

    def _item_start(self, span: Span, item: Span) -> int:
        return item.start if span.is_flow else self._text.rindex("-", 0, item.start)

    def _column(self, index: int) -> int:
        return index - self._text.rfind("\n", 0, index) - 1

    def _line_end(self, index: int) -> int:
        end = self._text.find("\n", index)
        return len(self._text) if end < 0 else end


def _differences(old: Any, new: Any) -> list[tuple[str, Any, Any, bool]]:
    """Each key with both its values, and whether the new one is best left unwritten."""
    if isinstance(new, dict):
        names = dict.fromkeys([*old, *new])
        values = [(name, old.get(name, _GONE), new.get(name, _GONE), False) for name in names]
        return [each for each in values if each[1] != each[2]]
    # Shorthand that is written out goes whole, even a key that held its default.
    is_written_out = isinstance(new, CardEntry) and _has_shorthand(old) and not _has_shorthand(new)
    short = new.shorthand if is_written_out else ()
    return [
        (
            field.encode_name,
            before,
            field_value(field, after),
            after == default_of(field) and (field.name in short or not isinstance(after, int)),
        )
        for field in fields_of(type(new))
        for before, after in [(getattr(old, field.name), getattr(new, field.name))]
        if before != after or field.name in short
    ]


def _has_shorthand(card: CardEntry) -> bool:
    plain: CardEntry = as_published(card)
    return plain.longhand() != plain


def _kept(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each entry that stays in its place among the others, its index in `new`."""
    if is_named(old) and is_named(new):
        pairs = paired(old, new)
        before: Sequence[object] = [pairs.get(index, -1) for index in range(len(old))]
        after: Sequence[object] = range(len(new))
    else:
        before, after = list(map(repr, old)), list(map(repr, new))
    kept: dict[int, int] = {}
    for change, i, i_end, j, j_end in SequenceMatcher(None, before, after, False).get_opcodes():
        if change in ("equal", "replace"):
            kept.update(zip(range(i, i_end), range(j, j_end), strict=False))
    return kept
