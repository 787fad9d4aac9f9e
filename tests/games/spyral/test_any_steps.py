"""No mix of shared steps crashes SPYral, leaves a seat with no move, or shows a secret."""

from dataclasses import replace

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.spyral.content import MOST_IN_HAND
from tabletop.games.spyral.rules.state import TEAMS
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.conformance.shared_steps import with_shared_steps
from tests.conformance.soak import play_laid_out
from tests.support import shipped


def check_the_table(rules, s):
    assert rules.fits(s)
    spies = [s.spy(team) for team in TEAMS]
    assert all((spy.at is None) == (spy.life == 0) for spy in spies)
    assert spies[0].at is None or spies[0].at != spies[1].at
    assert not {s.suitcase, *s.mined, *(spy.at for spy in spies)} & rules.board_in(s).walls
    assert s.carrier is None or s.at(s.carrier) == s.suitcase
    assert all(s.mine_stacks.values())
    assert all(len(s.places[hand]) <= MOST_IN_HAND for hand in rules.hands)
    assert not s.is_round_over


def play_at_random(edition, setup, seed, decisions=250):
    rules, dice, rng = edition.rules(setup), Rng.seeded(seed), Rng(seed)
    s = rules.start(dice)
    for _ in range(decisions):
        if s.result:
            break
        check_the_table(rules, s)
        moves = rules.moves(s)
        assert moves
        rules.apply(s, dice, rng.choice(moves), silent)


@pytest.mark.parametrize("seed", range(12))
def test_generated_steps_keep_the_table_sound(seed):
    play_at_random(*with_shared_steps("spyral", seed), seed)


def test_all_the_ideas_play_together(tmp_path):
    edition = shipped("spyral")
    for idea in ideas_for("spyral"):
        edition = replace(edition, content=with_idea(edition.content, idea))
    assert all(problem.warning for problem in edition.game.check(edition.content))
    for seed in range(4):
        play_at_random(edition, Setup(4), seed)
    play_laid_out(edition, Setup(4), 1, tmp_path, decisions=50, thinning=3)
