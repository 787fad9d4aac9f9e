"""Whatever a game's rules are, its bots move, and owe nothing to its secrets."""

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.folder.bot.brain import ScriptBrain
from tabletop.language.reading.script import script_of
from tabletop.language.rules import ScriptRules
from tabletop.language.view import dealt_again
from tests.conformance.whole_games import content_of, whole_game


def answers(brain, state, moves, seed):
    searched = brain.own_search(state, moves, 30, Rng(seed))
    return brain.easy_move(state, moves, Rng(seed)), searched


@pytest.mark.parametrize("seed", [*range(15), 22])  # the last has a turn with no end
def test_bots_play_a_generated_game_from_what_they_know(seed):
    data, seats = whole_game(seed)
    rules = ScriptRules(script_of(content_of(data)), Setup(seats))
    course, brain, rng = rules.course, ScriptBrain(rules.course), Rng.seeded(seed)
    state = rules.start(rng)
    for step in range(6):
        if state.result:
            return
        seat, moves, before = rules.to_act(state), rules.moves(state), state.copy()
        pools = course.machine.flow.knowledge.pools(state, seat)
        other = dealt_again(course, state, seat, pools, Rng(step))
        chosen = answers(brain, state, moves, step)
        assert chosen == answers(brain, other, moves, step)
        assert set(chosen) <= set(moves)
        assert all(0 <= it <= 1 for it in brain.evaluate(state))
        assert step % 3 or brain.explain(state, chosen[0]).endswith(".")
        assert state == before
        rules.apply(state, rng, chosen[step % 2], silent)
