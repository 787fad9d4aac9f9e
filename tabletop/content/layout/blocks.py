"""Adding, moving and deleting the entries of a block, each with its comments."""

from tabletop.content.layout.drafts import Cut, Draft, joined
from tabletop.content.layout.order import TOP, Entry, Order
from tabletop.content.layout.spans import Layout, Span


def rearranged_block(layout: Layout, span: Span, order: Order) -> Cut:
    """The comment lines above an entry move with it, and outlast it: they may head a group."""
    source, entries = Draft.of(layout.text), layout.entries(span)
    bottoms = [layout.bottom(entry) for entry in entries]
    tops = [layout.top(it, limit) for it, limit in zip(entries, [0, *bottoms], strict=False)]
    gaps = [source.part(*gap) for gap in zip([tops[0], *bottoms], tops, strict=False)]
    indent = " " * layout.column(entries[0].start)
    follows_dash = not layout.begins_line(entries[0].start)
    is_spaced = span.shape == "list" and span.children[-1].is_block and "\n" in gaps[-1].text
    spacing = [joined("\n")] * is_spaced

    def lines_of(entry: Entry) -> Draft:
        if isinstance(entry, str):
            return joined([indent, entry, "\n"])
        lines = source.part(tops[entry], bottoms[entry], order.cuts[entry])
        return joined([indent, lines]) if follows_dash and entry == 0 else lines

    parts = [part for entry in order.after[TOP] for part in (lines_of(entry), *spacing)]
    for index, entry in enumerate(entries):
        parts.append(gaps[index])
        if index in order.staying:
            parts.append(lines_of(index))
            parts += [part for it in order.after[index] for part in (*spacing, lines_of(it))]
        elif index not in order.moved:
            parts.append(source.part(tops[index], layout.line_start(entry.start)))
    block = joined(_without_spare_gaps(parts))
    if not follows_dash:
        return Cut(tops[0], bottoms[-1], block)
    if block.text.lstrip().startswith("#"):
        return Cut(len(layout.text[: tops[0]].rstrip(" ")), bottoms[-1], joined(["\n", block]))
    return Cut(tops[0], bottoms[-1], block.part(len(indent), len(block.text)))


def _without_spare_gaps(parts: list[Draft]) -> list[Draft]:
    """Blank lines that a deletion has left at an end, or beside others."""
    kept: list[Draft] = []
    for part in parts:
        if part.text.strip() or (part.text and kept and kept[-1].text.strip()):
            kept.append(part)
    return kept if kept[-1].text.strip() else kept[:-1]
