"""Where two traces first differ, in words."""

import json
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

_NOTHING = "(nothing)"
_MOST_SHOWN = 6  # differences within a line
_MOST_LETTERS = 600
_MOVES_BEFORE = 5


def renamed(lines: list[dict[str, Any]], pairs: list[str]) -> list[dict[str, Any]]:
    """Each pair is OLD=NEW, for a whole text or for its start up to a colon."""
    text = json.dumps(lines)
    for old, _, new in (it.partition("=") for it in pairs):
        text = re.sub(f'"{re.escape(old)}(?=[":])', f'"{new}', text)
    return json.loads(text)


def first_difference(theirs: list[dict[str, Any]], ours: list[dict[str, Any]]) -> str:
    for number, (then, now) in enumerate(zip_longest(theirs, ours, fillvalue={})):
        if then == now and "error" not in now:
            continue
        before = [it["move"] for it in theirs[:number] if "move" in it][-_MOVES_BEFORE:]
        told = [f"At line {number}, after the moves {before}", f"  other's line: {_short(then)}"]
        errors = [
            f"  {side} raised:\n{line['error']}"
            for side, line in (("other", then), ("this", now))
            if "error" in line
        ]
        return "\n".join([*told, *(errors or islice(_within(then, now, ""), _MOST_SHOWN))])
    return "The hashes differ and the lines do not: a number's type, or an earlier game, matters."


def _within(then: Any, now: Any, way: str) -> Iterator[str]:
    if then == now:
        return
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then | now:
            yield from _within(then.get(key, _NOTHING), now.get(key, _NOTHING), f"{way} {key}")
        return
    if isinstance(then, list) and isinstance(now, list):
        pairs = enumerate(zip_longest(then, now, fillvalue=_NOTHING))
        start = next(index for index, (one, other) in pairs if one != other)
        if start > 3:
            then, now, way = then[start:], now[start:], f"{way}, from index {start}"
    yield f" {way}:\n    other: {_short(then)}\n    this:  {_short(now)}"


def _short(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}…"
