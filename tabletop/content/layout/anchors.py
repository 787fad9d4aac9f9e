"""Keeping every alias true when the value that it stands for is changed, moved or deleted."""

import re
from collections.abc import Container

from tabletop.content.layout.drafts import NEW, Cut, Draft
from tabletop.content.layout.keys import MERGE, name_of
from tabletop.content.layout.spans import Layout, Span
from tabletop.content.spelling import inline


def with_true_aliases(draft: Draft, before: Span, changed: Container[Span]) -> Draft:
    """`draft` has its origins in the text of `before`. An alias that would no longer give its
    value is written out, and takes over an anchor that has gone. A merge of a changed value stays.
    """
    targets = {span.start: span.target for span in before.walk() if span.target}
    root = Layout(draft.text).root if targets else None
    spans = list(root.walk()) if root else []
    anchors = {span.anchor for span in spans if span.shape != "alias"}
    merges = {
        alias
        for span in spans
        for key, value in (span.pairs if span.shape == "section" else ())
        for alias in (value, *value.children)
        if name_of(key) == MERGE
    }
    cuts, heirs = [], set()
    for span in (span for span in spans if span.shape == "alias"):
        target = targets[draft.origins[span.start]]
        if span.target:
            is_same = draft.origins[span.target.start] in (target.start, NEW)
            if is_same and (target not in changed or span in merges):
                continue
        if span.anchor not in anchors:
            anchors.add(span.anchor)
            heirs.add(target)
            cuts.append(Cut(span.start, span.end, f"&{span.anchor} {_copied(target)}"))
        elif target not in heirs:
            cuts.append(Cut(span.start, span.end, _copied(target)))
    return draft.cut(cuts)


def _copied(span: Span) -> str:
    """On one line, with its aliases written out."""
    if span.target:
        return _copied(span.target)
    if span.shape == "scalar":
        is_bare = not span.style and re.fullmatch(r"[\w .<+~-]*", span.text)
        return span.text if is_bare else inline(span.text)
    if span.shape == "list":
        return "[" + ", ".join(map(_copied, span.children)) + "]"
    return "{" + ", ".join(f"{_copied(key)}: {_copied(it)}" for key, it in span.pairs) + "}"
