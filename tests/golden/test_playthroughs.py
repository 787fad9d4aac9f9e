"""A seed gives the moves, events and states that it gave in the last release."""

import json

import pytest

from tests.golden.playthroughs import CASES, played, recorded
from tests.support import keeps


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name.replace("-", "_"))
def test_a_recorded_game_is_played_again(case):
    now, then = [json.loads(line) for line in played(case)], recorded(case)
    for number, (entry, golden) in enumerate(zip(now, then, strict=False)):
        if not keeps(entry, golden):
            assert entry == golden, f"line {number}"
    assert len(now) == len(then)
