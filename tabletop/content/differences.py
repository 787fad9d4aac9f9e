"""How one content differs from another, in plain sentences."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tabletop.content.compare import is_named, paired
from tabletop.content.faults import shortened
from tabletop.content.spelling import keyed
from tabletop.content.varied import Varied, as_varied, title_of
from tabletop.core.declared import declared, fields_of
from tabletop.core.schema import PUBLISHED, RECOMMENDED
from tabletop.core.terms import term, terms_in_use
from tabletop.core.wording import counted, say
from tabletop.language.files import Action, Phase

_LONGEST_VALUE = 140
_ON_BOARD = {  # what is said of one that is new, and of one that is gone
    "spaces": ("{name} is a new kind of space.", "The space {name} is gone."),
    "sections": ("{name} is a new section.", "The section {name} is gone."),
}


def differences(old: Any, new: Any) -> list[str]:
    return [
        sentence
        for file in fields_of(type(old))
        for sentence in _in_section(getattr(old, file.name), getattr(new, file.name), "")
    ]


def _in_section(old: Struct, new: Struct, owner: str) -> Iterator[str]:
    for field in fields_of(type(old)):
        before, after = getattr(old, field.name), getattr(new, field.name)
        about = declared(field.type)
        if before == after:
            continue
        if about.role == "rows" and before and after:
            yield _in_rows(before, after, owner)
        elif about.role == "rows":
            yield "The board is new." if after else "The board is gone."
        elif about.role == "rest" or (field.name in ("rules", "decks") and isinstance(after, dict)):
            for key in before | after:
                none = () if isinstance((before | after)[key], tuple) else None
                if (was := before.get(key, none)) != (now := after.get(key, none)):
                    yield from _in_value(was, now, owner, key.replace("_", " "))
        elif field.encode_name == "name":
            yield f"{before} is now called {after}."
        else:
            label = about.title or field.encode_name.replace("_", " ")
            yield from _in_value(before, after, owner, label)


def _in_value(old: Any, new: Any, owner: str, label: str) -> Iterator[str]:
    if isinstance(old, Varied) or isinstance(new, Varied):
        yield from _in_varied(old, new, _subject(owner, label))
    elif isinstance(old, Struct) and type(old) is type(new):
        is_plain = not owner and label == "rules"
        yield from _in_section(old, new, "" if is_plain else _subject(owner, label))
    elif is_named(old) and is_named(new) and (old or new):
        are_cards = not any(isinstance(each, Action | Phase) for each in (*old, *new))
        where = f"{label.removesuffix('deck')} deck".strip() if are_cards else label
        yield from _in_entries(old, new, where)
    elif _are_sections(old) and _are_sections(new) and len(old) == len(new):
        for number, (before, after) in enumerate(zip(old, new, strict=True), 1):
            yield from _in_value(before, after, owner, f"{label} {number}" if old[1:] else label)
    elif (templates := _ON_BOARD.get(label.split()[0])) and None in (old, new) and not owner:
        yield say(templates[new is None], name=(new or old).name)
    elif old is None and isinstance(new, Struct) and not owner:
        yield f"New under {label.replace(' ', ': ', 1)}."
    elif new is None and isinstance(old, Struct) and not owner:
        yield f"Gone from {label.replace(' ', ': ', 1)}."
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if old.get(key) != new.get(key):
                yield from _in_value(old.get(key), new.get(key), owner, f"{label} {term(str(key))}")
    else:
        sentence = f"{_subject(owner, label)}: {_shown(old)} becomes {_shown(new)}"
        yield sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."


def _in_varied(old: Any, new: Any, subject: str) -> Iterator[str]:
    if not isinstance(new, Varied):
        yield f"{subject}: {_shown(old)} becomes {_shown(new)} under both rule sets."
        return
    before = as_varied(old)
    for key in {**before, **new}:
        was, now = (it.get(key, it.get(RECOMMENDED, it.published)) for it in (before, new))
        where = "as published" if key == PUBLISHED else f"under {title_of(key)}"
        if key not in new and key != RECOMMENDED:
            yield f"{subject} has no value of its own {where} now."
        elif was != now or key not in before:
            yield f"{subject}, {where}: {_shown(was)} becomes {_shown(now)}."


def _are_sections(value: Any) -> bool:
    """Or lists of them, as the options of a choice are."""
    return isinstance(value, tuple) and all(
        isinstance(each, Struct) or _are_sections(each) for each in value
    )


def _in_entries(old: tuple[Any, ...], new: tuple[Any, ...], deck: str) -> Iterator[str]:
    pairs, title = paired(old, new), terms_in_use().title
    for index, entry in enumerate(old):
        if index in pairs:
            yield from _in_section(entry, new[pairs[index]], title(new[pairs[index]].name))
        else:
            yield f"{title(entry.name)} is gone from the {deck}."
    for index in sorted(set(range(len(new))) - set(pairs.values())):
        entry = new[index]
        copies = f", with {_copies(entry.count)}" if hasattr(entry, "count") else ""
        yield f"{title(entry.name)} is new in the {deck}{copies}."


def _copies(count: int | Varied) -> str:
    if isinstance(count, Varied):
        return f"a count of {_spelled(count)}"
    return counted(count, "copy", "copies")


def _in_rows(old: tuple[str, ...], new: tuple[str, ...], owner: str) -> str:
    subject = owner or "The board"
    if [len(row) for row in old] != [len(row) for row in new]:
        before, after = (
            f"{counted(len(rows), 'row')} of {max(map(len, rows))}" for rows in (old, new)
        )
        return f"{subject}: {before} places become {after}."
    changed = sum(a != b for a, b in zip("".join(old), "".join(new), strict=True))
    return f"{subject} differs in {counted(changed, 'place')}."


def _subject(owner: str, label: str) -> str:
    return f"{owner}, {label}" if owner else label[:1].upper() + label[1:]


def _shown(value: Any) -> str:
    return shortened(_spelled(value), _LONGEST_VALUE)


def _spelled(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Varied) and value.differs_by_table:
        return f"{_spelled(value.published)} (and others by table)"
    if isinstance(value, Varied):
        recommended = _spelled(value.get(RECOMMENDED, value.published))
        return f"{_spelled(value.published)} ({recommended} under Recommended)"
    if isinstance(value, Struct):
        value = keyed(value)
    if value in (None, "", (), {}):
        return "none"
    if isinstance(value, dict):
        return f"({', '.join(f'{key}: {_spelled(each)}' for key, each in value.items())})"
    return ", ".join(map(_spelled, value)) if isinstance(value, tuple) else str(value)
