"""A sentence keeps whose things a step is for, and which of them."""

import pytest

from tabletop.core.effects.sentences import whole_text_of
from tests.hosting.versions import added_card, version_of

POISON = "counters: {poison: {of: piece}}"


def text_of(game, effects):
    return whole_text_of(*added_card(version_of(game, POISON, f"effects: [{effects}]")))


def test_a_loop_over_my_pieces_says_so_and_a_condition_on_one_is_an_if():
    steps = "{do: subtract, stat: poison}, {do: kill, to: it, when: its poison is 0}"
    loop = f"{{do: each, what: my swimmers where its poison is over 0, effects: [{steps}]}}"
    assert text_of("real-one", loop) == (
        "For each swimmer of yours that has at least 1 poison: it loses 1 poison; "
        "if it has no poison, kill it."
    )


@pytest.mark.parametrize(
    ("game", "things"),
    [("real-one", "followers"), ("spyral", "spies"), ("spooky-strategy", "pawns")],
)
@pytest.mark.parametrize(
    "step",
    [
        "{do: add, stat: poison, to: THEM}",
        "{do: each, what: THEM, effects: [{do: add, stat: poison}]}",
    ],
)
def test_the_owner_of_pieces_is_said(game, things, step):
    assert (
        "your" in text_of(game, step.replace("THEM", f"my {things} where its poison is 0")).lower()
    )
