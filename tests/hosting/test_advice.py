"""The advice on an unknown step offers each step once, and only those that work."""

import re

import pytest

from tests.hosting.versions import version_of
from tests.support import every_game

REFUSED = {"spyral": "reverse", "puzzle-species": "change", "spooky-strategy": "sow"}


@every_game
@pytest.mark.parametrize(
    "written", [{"card": "effects: [{do: xyzzy}]"}, {"rules": "after_turn: [{do: xyzzy}]"}]
)
def test_the_steps_on_offer(game, written):
    with pytest.raises(AssertionError, match=r"xyzzy; choose|no such step; choose") as fault:
        version_of(game, **written)
    offered = re.split(", | or ", re.search(r"; choose ([\w, ]+)", str(fault.value))[1])
    assert {"draw", "roll", "win"} <= set(offered)
    assert len(offered) == len(set(offered))
    assert not {"if", "end_phase", "end_round", REFUSED.get(game)} & set(offered)
