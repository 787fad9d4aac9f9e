"""A team's counters at SPYral's table, where partners sit side by side."""

import pytest

from tabletop.core.ids import Seat
from tabletop.model.events import Counted
from tests.hosting.versions import match_in, version_of


@pytest.mark.parametrize("seat", range(4))
def test_a_change_pops_up_at_the_team_whose_counter_it_is(seat):
    match = match_in(version_of("spyral", "counters: {gold: {of: team}}"))
    event = Counted(Seat(0), match.rules.parts.slots["gold"][seat], 0, 2)
    (pop,) = match.table.cue(match.view(None), event).pops
    assert pop.key == match.table._own.seat_key(Seat(seat // 2 * 2))


def test_a_position_names_a_teams_counter_by_the_teams_number():
    match = match_in(version_of("spyral", "counters: {gold: {of: team}}"))
    state = match.public.copy()
    state.numbers[match.rules.parts.slots["gold"][3]] = 4
    assert match.rules.position_of(state).added.counters == {"gold of team 2": 4}
