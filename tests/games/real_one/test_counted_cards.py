"""A card that acts as it is drawn is kept if phrases count it among a player's cards."""

import pytest

from tests.hosting.versions import match_in, version_of
from tests.support import next_move


def match_with(when):
    effects = f"effects: [{{do: win, trigger: take, when: {when}}}]"
    return match_in(version_of("real-one", card=f"count: 40, tags: [treasure], {effects}"))


@pytest.mark.parametrize(
    ("when", "is_kept"),
    [
        ("I have at least 3 treasure cards", True),
        ("I have at least 3 Tests", True),
        ("count of treasure cards in my hand is 3", True),
        ("count of treasure cards in discards is 3", False),
        ("I have at least 3 cards", False),
    ],
)
def test_it_is_kept_only_if_a_phrase_looks_for_it_there(when, is_kept):
    kinds = match_with(when).rules.cards.kinds
    assert next(it for it in kinds if it.name == "Test").is_kept == is_kept


def test_the_card_that_is_drawn_counts_and_the_log_says_that_it_is_kept():
    match, log = match_with("I have at least 2 treasure cards"), []
    while not match.outcome:
        match.play(next_move(match))
        log += match.log(match.steps[-1])
    assert any(it.endswith(" kept Test.") for it in log[-4:])
    assert "Test acted at once." not in log
