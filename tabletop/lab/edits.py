"""Which cards and values a designer has changed."""

from dataclasses import dataclass

from msgspec import structs

from tabletop.content.compare import paired
from tabletop.content.values import Tunable, card_lists, tunables
from tabletop.core.game import Edition


@dataclass(frozen=True)
class CardEdit:
    name: str
    was: str | None  # its name before; None for a new card
    plays_alike: bool  # only its name or its picture is new


def card_edits(old: Edition, new: Edition) -> list[CardEdit]:
    edits = []
    old_lists = card_lists(old.content)
    for key, entries in card_lists(new.content).items():
        before = old_lists[key]
        origins = {now: before[then] for then, now in paired(before, entries).items()}
        for index, entry in enumerate(entries):
            origin = origins.get(index)
            if origin is None:
                edits.append(CardEdit(entry.name, None, plays_alike=False))
            elif origin != entry:
                alike = structs.replace(origin, name=entry.name, art=entry.art) == entry
                edits.append(CardEdit(entry.name, origin.name, alike))
    return edits


def changed_values(old: Edition, new: Edition) -> list[tuple[Tunable, int]]:
    """Each value of `new` that `old` has too but with another number, and that number."""
    old_names = {edit.name: edit.was for edit in card_edits(old, new)}
    before = {_place(each, each.card): each.value or 0 for each in tunables(old)}
    return [
        (each, before[place])
        for each in tunables(new)
        if (place := _place(each, old_names.get(each.card or "", each.card))) in before
        and before[place] != (each.value or 0)
    ]


def key_on_card(value: Tunable) -> tuple[str | int, ...]:
    """The same for one key of all the cards in a list."""
    return value.trail[1], *value.trail[3:]


def _place(value: Tunable, card: str | None) -> tuple[object, ...]:
    return (card, *key_on_card(value)) if value.card else value.trail
