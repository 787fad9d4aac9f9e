"""Which cards and values a designer has changed."""

from collections import defaultdict
from dataclasses import dataclass

from msgspec import structs

from tabletop.content.compare import paired
from tabletop.content.values import Tunable, card_lists, tunables
from tabletop.core.game import Edition
from tabletop.lab.card_numbers import CardNumber, card_numbers


@dataclass(frozen=True)
class CardEdit:
    name: str
    was: str | None  # its name before; None for a new card
    plays_alike: bool  # only its name or its picture is new


def card_edits(old: Edition, new: Edition) -> list[CardEdit]:
    edits = []
    old_lists = card_lists(old.content)
    for key, entries in card_lists(new.content).items():
        before = old_lists.get(key, ())
        origins = {now: before[then] for then, now in paired(before, entries).items()}
        for index, entry in enumerate(entries):
            origin = origins.get(index)
            if origin is None:
                edits.append(CardEdit(entry.name, None, plays_alike=False))
            elif origin != entry:
                alike = structs.replace(origin, name=entry.name, art=entry.art) == entry
                edits.append(CardEdit(entry.name, origin.name, alike))
    return edits


def changed_rules(old: Edition, new: Edition) -> list[tuple[Tunable, int]]:
    """Each rule value of `new` that has another number in `old`, and that number."""
    before = {each.name: each.value or 0 for each in tunables(old) if each.card is None}
    rules = (each for each in tunables(new) if each.card is None)
    return [
        (each, before[each.name])
        for each in rules
        if before.get(each.name, each.value) != each.value
    ]


def changed_numbers(old: Edition, new: Edition, card: str) -> list[tuple[CardNumber, int]]:
    """The same for a card. A number of an effect that it did not have before is not among them."""
    was = next((edit.was for edit in card_edits(old, new) if edit.name == card), None)
    before = defaultdict(list)
    for number in card_numbers(old)[was] if was else ():
        before[number.likeness].append(number.now)
    pairs = [
        (number, before[number.likeness].pop(0))
        for number in card_numbers(new)[card]
        if before[number.likeness]
    ]
    return [(number, then) for number, then in pairs if then != number.now]
