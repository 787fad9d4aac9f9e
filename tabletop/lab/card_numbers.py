"""What each number on a card stands for, so that it is set only beside its like."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct, structs

from tabletop.content.faults import Trail
from tabletop.content.values import Tunable, card_lists, replaced, tunables, value_at
from tabletop.core.effects.grammar import Effect
from tabletop.core.effects.vocabulary import Vocabulary
from tabletop.core.game import Edition
from tabletop.language.files import Card, Content
from tabletop.language.hosting.words import HostWords

_LOSSES = ("subtract", "pay", "spend", "discard", "skip_turn", "skip")
_ONE_UNLESS_SAID = (*_LOSSES, "add", "gain", "score", "draw", "steal", "advance")


@dataclass(frozen=True)
class CardNumber:
    value: Tunable
    now: int  # as it acts: written, or the default for a key that is left out
    likeness: Hashable  # the same for the same key of like effects, in one list of cards
    gain: int  # 1 if more makes the card stronger, -1 if weaker, and 0 if there is no telling

    @property
    def is_written(self) -> bool:
        return bool(self.value.value)


def _within(value: Tunable) -> Trail:
    """The way to it from its card. In the language, the decks lie one step deeper."""
    return value.trail[3 if isinstance(value.trail[2], int) else 4 :] if value.card else ()


def is_count(value: Tunable) -> bool:
    return value.card is not None and _within(value) == ("count",)


def keeps_sense(value: Tunable, number: int) -> bool:
    """An effect's amount of 0 does nothing, and one of the other sign is another effect."""
    is_amount = _within(value)[:1] in (("effects",), ("cost",)) and value.trail[-1] == "amount"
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
            holder = str(value.keys[1])
            entry = lists[holder][int(value.keys[2])]
            if isinstance(vocabulary, HostWords) and _is_in_steps(value, entry, vocabulary):
                number = _among_steps(value, entry, vocabulary)
            elif isinstance(entry, Card):
                number = _in_the_language(value, entry, edition.content)
            else:
                number = _number(value, entry, holder, vocabulary)
            if number:
                found[value.card].setdefault(value.name, number)
    return {card: list(numbers.values()) for card, numbers in found.items()}


def as_it_acts(edition: Edition, value: Tunable) -> Tunable:
    """With the default in place of a key that is left out, if it has one."""
    own = card_numbers(edition)[value.card] if value.card and value.value is None else []
    return next((replace(value, value=it.now) for it in own if it.value == value), value)


def _is_in_steps(value: Tunable, entry: Any, words: HostWords) -> bool:
    """Whether the language reads the part of the card that holds it."""
    trail = _within(value)
    if isinstance(entry, Card) or trail[0] in ("cost", "when"):
        return True
    return trail[0] == "effects" and not words.is_plain(entry.effects[trail[1]])


def _among_steps(value: Tunable, entry: Any, words: HostWords) -> CardNumber | None:
    """One of the game's own words is like its plain fellows, wherever it stands."""
    trail, holder = _within(value), str(value.keys[1])
    ends = (at for at in range(len(trail)) if isinstance(value_at(entry, trail[:at]), Effect))
    end = max(ends, default=0)
    if trail[0] != "effects" or not words.is_word(step := value_at(entry, trail[:end])):
        return _in_the_language(value, entry, words.content)
    holder = holder if holder in words.holders else words.equipment.usual[0]
    word = structs.replace(words.own_part(step), trigger=None)
    found = _of_a_word(value, word, trail[end:], holder, words)
    return found and (found if words.is_target(step.to) else replace(found, gain=0))


def _in_the_language(value: Tunable, entry: Any, content: Any) -> CardNumber | None:
    trail, now = _within(value), value.value
    if value.is_switch:
        return None
    if trail[0] == "properties":
        game = content.game
        turns = [game, *game.phases] if isinstance(content, Content) else []
        actions = [action for it in turns for action in it.turn]
        costs = [*entry.cost, *(step for action in actions for step in action.cost)]
        is_price = any(str(trail[1]) in str(step.amount) for step in costs)
        return CardNumber(value, now or 0, (value.keys[1], trail), -1 if is_price else 0)
    if trail[-1] != "amount":
        return None if now is None else CardNumber(value, now, (value.keys[1], trail), 0)
    step = value_at(entry, trail[:-1])
    if now is None and step.do not in _ONE_UNLESS_SAID:
        return None
    now = 1 if now is None else now
    is_loss = (step.do in _LOSSES) == (now > 0)
    is_bad = trail[0] == "cost" or (is_loss and step.to in (None, "me"))
    likeness = trail[0], step.do, step.stat, step.to, step.per
    return CardNumber(value, now, likeness, (-1 if is_bad else 1) * (1 if now > 0 else -1))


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
    return _of_a_word(value, *found, holder, vocabulary)


def _of_a_word(
    value: Tunable, effect: Effect, key: Trail, holder: str, vocabulary: Vocabulary
) -> CardNumber | None:
    now = value.value
    if now is None and _within(value)[0] == "effects":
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
