import pytest

from tabletop.games.registry import STARTERS
from tabletop.language.aiming.algebra import gap, is_readable
from tabletop.language.building import TRUTH
from tests.bots_in_yaml.playing import OTHERS, table_of


@pytest.mark.parametrize("name", [*STARTERS, *OTHERS])
def test_a_gap_is_0_just_when_its_condition_is_as_wanted(name):
    table = table_of(name)
    script, reading = table.rules.script, table.rules.course.machine.reading
    parts = [part for phrase in script.phrases() for part in phrase.parts()]
    conditions = [it for it in parts if it.sort is TRUTH and is_readable(it, script.me)]
    states = list(table.states(["random"]))[::-7][:12]
    for condition in conditions:
        for wanted in (True, False):
            holds, far = reading(condition), reading(gap(condition, wanted))
            for state in states:
                assert far(state, None, 0) >= 0
                assert (far(state, None, 0) == 0) == (bool(holds(state, None, 0)) == wanted)
