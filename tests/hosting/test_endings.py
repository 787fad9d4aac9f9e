"""The endings that shared steps bring about in a game's own terms, as far as the end screen."""

import pytest

from tabletop.core.geometry import Box
from tests.hosting.versions import match_in, version_of
from tests.support import play_on


def ended(game, rules):
    edition = version_of(game, rules)
    match = play_on(match_in(edition), 300)
    table = edition.table(match.rules, match.players)
    return match, table.summary(match.view(None), Box(0, 0, 1200, 500))


@pytest.mark.parametrize("turn", [1, 2])
@pytest.mark.parametrize("step", ["do: remove, what: leaders", "do: kill, to: leaders"])
def test_losing_both_leaders_in_one_step_is_a_draw(step, turn):
    out = "{do: put, what: it, into: first empty water space}"
    steps = f"[{{do: each, what: leaders, effects: [{out}]}}, {{{step}}}]"
    match, summary = ended(
        "real-one", f"after_turn: [{{do: if, when: turn is {turn}, effects: {steps}}}]"
    )
    assert match.outcome.winners == (0, 1)
    assert match.rules.endings[match.outcome.reason] == "both leaders were lost at once"
    assert (summary.headline, summary.reason) == ("A draw", "Both leaders were lost at once.")


def test_a_round_that_a_step_awards_is_no_delivery():
    match, summary = ended("spyral", "after_turn: [{do: add, stat: rounds won, amount: 9}]")
    assert len(match.outcome.winners) == 2
    assert match.rules.endings[match.outcome.reason] == "a team was awarded its last round"
    assert summary.reason.endswith("won on turn 1, when their team was awarded its last round.")
