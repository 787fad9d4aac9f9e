"""An effect that reads a roll or a name acts with the step that gave it."""

import pytest

from tabletop.core.effects.sentences import whole_text_of
from tests.hosting.versions import added_card, version_of

RULES = "dice: {die: {sides: 6}}\ncounters: {gold: {}}"
ATK = "{do: add, stat: atk, per: the die}"


def card_with(game, effects):
    return added_card(version_of(game, RULES, f"effects: [{effects}]"))


@pytest.mark.parametrize(
    ("game", "effects", "trigger"),
    [
        ("spooky-strategy", f"{{do: roll}}, {ATK}", "take"),
        ("spooky-strategy", f"{{do: roll, trigger: attack}}, {ATK}", "attack"),
        (
            "spooky-strategy",
            "{do: remember, as: luck, value: my gold}, {do: add, stat: atk, per: the luck}",
            "take",
        ),
        ("puzzle-species", "{do: roll}, {do: add, stat: health, per: the die}", "play"),
        ("real-one", "{do: roll, trigger: land}, {do: add, stat: gold, per: the die}", "land"),
        (
            "spyral",
            "{do: roll, trigger: turn_start, turns: 2}, {do: move, amount: the die}",
            "turn_start",
        ),
    ],
)
def test_it_takes_the_moment_of_that_step(game, effects, trigger):
    words, card, holder = card_with(game, effects)
    first, second = (words.completed(it, holder) for it in card.effects)
    assert (second.trigger, second.turns) == (trigger, first.turns)


def test_the_text_tells_of_one_moment():
    assert (
        whole_text_of(*card_with("spooky-strategy", f"{{do: roll}}, {ATK}"))
        == "When you take this, roll the die. Get +X ATK, where X is the number on the die."
    )


def test_a_change_that_reads_no_such_step_still_holds_all_the_time():
    words, card, holder = card_with(
        "spooky-strategy", "{do: roll}, {do: add, stat: atk, per: my gold}"
    )
    assert words.is_read(words.completed(card.effects[1], holder), holder)
