"""The workshop's menus, in a version that has counters."""

import pytest

from tabletop.content.values import replaced
from tabletop.workshop.editing.menus import menus_of
from tests.hosting.versions import added_card, version_of


@pytest.mark.parametrize(
    ("game", "keys", "kept"),
    [
        ("spooky-strategy", "stat: atk, trigger: attack, may: yes", ("attack", True, None)),
        ("spooky-strategy", "stat: atk, trigger: kill, per: kills", ("kill", False, "kills")),
        ("spooky-strategy", "stat: atk", (None, False, None)),
        ("puzzle-species", "stat: health, trigger: defend", ("defend", False, None)),
    ],
)
def test_a_counter_in_place_of_a_stat_changes_at_the_same_moment(game, keys, kept):
    edition = version_of(game, "counters: {gold: {}}", f"effects: [{{do: add, amount: 2, {keys}}}]")
    words, card, holder = added_card(edition)
    menu = next(it for it in menus_of(words, card.effects[0], holder) if it.key == "stat")
    new = next(it.effect for it in menu.choices() if it.key == "gold")
    assert (new.stat, new.amount, new.trigger, new.may, new.per) == ("gold", 2, *kept)
    trail = ("cards", holder, getattr(edition.content.cards, holder).index(card), "effects")
    assert all(it.warning for it in edition.game.check(replaced(edition.content, trail, (new,))))
