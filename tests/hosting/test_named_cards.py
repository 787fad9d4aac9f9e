"""A card that phrases name has a use, even with no effects."""

import pytest

from tabletop.core.effects.sentences import whole_text_of
from tests.hosting.versions import added_card, version_of
from tests.support import every_game


def idle_cards(edition):
    return [
        it.message for it in edition.game.check(edition.content) if "does nothing" in it.message
    ]


@every_game
@pytest.mark.parametrize(
    ("card", "when"),
    [
        ("count: 2", "count of Tests in discards is 2"),
        ("tags: [key]", "count of key cards in discards is 1"),
    ],
)
def test_a_card_that_a_phrase_names_does_something(game, card, when):
    assert not idle_cards(version_of(game, f"after_turn: [{{do: win, when: {when}}}]", card))


def test_a_card_that_only_a_text_names_does_nothing():
    edition = version_of("spooky-strategy", "after_turn: [{do: say, text: A Test}]", "count: 2")
    assert idle_cards(edition) == ["Test does nothing: give it atk, def, sp or effects"]


def test_a_gate_names_its_key():
    gate = "spaces: {'?': {name: Gate, when: I have a Test}}"
    assert not idle_cards(version_of("spooky-strategy", card="count: 2", board=gate))


@every_game
@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("tags: [gizmo], effects: [{do: play_again}]", "Gizmo card. "),
        ("tags: [gizmo, rare], text: It hums.", "Gizmo, rare card. It hums."),
    ],
)
def test_a_cards_text_begins_with_its_tags(game, card, text):
    assert whole_text_of(*added_card(version_of(game, card=card))).startswith(text)
