"""What each number on a card stands for, so that it is set only beside its like."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct, structs

from tabletop.content.faults import Trail
from tabletop.content.values import Tunable, card_lists, replaced, tunables
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.game import Edition


@dataclass(frozen=True)
class CardNumber:
    value: Tunable
    now: int  # as it acts: written, or the default for a key that is left out
    likeness: Hashable  # the same for the same key of like effects, in one list of cards
    gain: int  # 1 if more makes the card stronger, -1 if weaker, and 0 if there is no telling

    @property
    def is_written(self) -> bool:
        return bool(self.value.value)


def is_count(value: Tunable) -> bool:
    return value.card is not None and value.trail[3:] == ("count",)


def keeps_sense(value: Tunable, number: int) -> bool:
    """An effect's amount of 0 does nothing, and one of the other sign is another effect."""
    is_amount = value.trail[3:4] == ("effects",) and value.trail[-1] == "amount"
    return not (is_amount and value.value) or number * (value.value or 0) > 0


def card_numbers(edition: Edition) -> dict[str, list[CardNumber]]:
    """By card: its numbers and switches that mean something on it, besides its count."""
    vocabulary, lists = edition.game.vocabulary(edition.content), card_lists(edition.content)
    found: dict[str, dict[str, CardNumber]] = {
        entry.name: {} for entries in lists.values() for entry in entries
    }
    # Where two share a name, `--set` takes it for the one that is written, or else the first.
    for value in sorted(tunables(edition), key=lambda each: each.value is None):
        if value.card is not None and not is_count(value):
            holder = str(value.trail[1])
            entry = lists[holder][int(value.trail[2])]
            if number := _number(value, entry, holder, vocabulary):
                found[value.card].setdefault(value.name, number)
    return {card: list(numbers.values()) for card, numbers in found.items()}


def as_it_acts(edition: Edition, value: Tunable) -> Tunable:
    """With the default in place of a key that is left out, if it has one."""
    own = card_numbers(edition)[value.card] if value.card and value.value is None else []
    return next((replace(value, value=it.now) for it in own if it.value == value), value)


def _number(
    value: Tunable, entry: Any, holder: str, vocabulary: Vocabulary | None
) -> CardNumber | None:
    trail, now = value.trail[3:], value.value
    found = next(_effects_with(value, entry), None)
    if vocabulary is None or found is None:
        if now is None and isinstance(getattr(entry, str(trail[0])), dict):
            now = 0  # a table of stats
        gain = 0 if value.is_switch else 1
        return None if now is None else CardNumber(value, now, (holder, trail), gain)
    effect, key = found
    if now is None and trail[0] == "effects":
        now = vocabulary.actions[effect.do].keys.get(str(key[0]))
    if now is None:
        return None
    likeness = holder, key, _without_numbers(vocabulary.completed(_plain(effect), holder))
    gain = 0 if value.is_switch else _gain(vocabulary, effect, holder, str(key[0]))
    return CardNumber(value, now, likeness, gain)


def _effects_with(value: Tunable, entry: Any) -> Iterator[tuple[Effect, Trail]]:
    """The effect that holds the value, or that it is short for, and the way to it in there."""
    trail = value.trail[3:]
    if trail[0] == "effects":
        yield entry.effects[trail[1]], trail[2:]
    elif not value.is_switch:
        one, other = (getattr(replaced(entry, trail, n).longhand(), "effects", ()) for n in (2, 3))
        for effect, changed in zip(one, other, strict=True):
            for key in effect.__struct_fields__:
                if getattr(effect, key) != getattr(changed, key):
                    yield effect, (key,)


def _plain(effect: Effect) -> Effect:
    return structs.replace(effect, amount=1)


def _without_numbers(section: Struct) -> Hashable:
    return tuple(
        (key, _without_numbers(part) if isinstance(part, Struct) else part)
        for key, part in structs.asdict(section).items()
        if part is not None and not isinstance(part, int)
    )


def _gain(vocabulary: Vocabulary, effect: Effect, holder: str, key: str) -> int:
    worth = vocabulary.worth([_plain(effect) if key == "amount" else effect], holder)
    if key in ("amount", "turns"):
        return (worth > 0) - (worth < 0)
    # A game's own key, such as a distance: to move a rival further may be good or bad.
    return int(key != "when" and worth > 0)
