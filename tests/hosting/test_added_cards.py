"""A step that sends a card of an added deck into one of the game's own places gets a warning."""

import pytest

from tests.hosting.versions import version_of

TREATS = "treats: [{name: Cake, count: 9, text: Yum.}]"
with_hands = pytest.mark.parametrize("game", ["spyral", "puzzle-species"])


def warnings(game, step):
    rules = f"places: {{bag: {{each_player: 1}}}}\nbefore_turn: [{step}]"
    edition = version_of(game, rules, decks=TREATS)
    found = edition.game.check(edition.content)
    return [(it.path, it.message) for it in found if "does nothing" in it.message]


@with_hands
@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("{do: draw, from: treats}", "a card of treats cannot go into hand"),
        ("{do: deal, from: treats, amount: 1}", "a card of treats cannot go into hand"),
        ("{do: put, what: top card of treats, into: deck}", "treats cannot go into deck"),
        ("{do: put, what: random Cake, into: my hand}", "treats cannot go into hand"),
        ("{do: swap, what: my hand, with: treats}", "treats cannot go into hand"),
    ],
)
def test_a_step_that_can_never_act_is_told(game, step, why):
    ((path, message),) = warnings(game, step)
    assert path[:3] == ("game", "before_turn", 0) and why in message


@with_hands
@pytest.mark.parametrize(
    "step",
    [
        "{do: draw, from: treats, into: my bag}",
        "{do: play, what: top card of treats}",
        "{do: put, what: top card of treats, into: discards}",
        "{do: draw, from: discards}",
    ],
)
def test_one_that_acts_is_not(game, step):
    assert warnings(game, step) == []
