"""No mix of shared steps crashes a game, leaves a seat without a move or shows a secret."""

from dataclasses import replace

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.puzzle_species.content import DANCERS, GIANTS
from tabletop.workshop.cookbook import ideas_for, with_idea
from tests.conformance.shared_steps import with_shared_steps
from tests.conformance.soak import play_laid_out
from tests.support import shipped

GAME = "puzzle-species"


def with_every_idea():
    edition = shipped(GAME)
    for idea in ideas_for(GAME):
        edition = replace(edition, content=with_idea(edition.content, idea))
    return edition


@pytest.mark.parametrize("expansions", [(), (GIANTS, DANCERS)])
def test_all_the_ideas_play_together(expansions, tmp_path):
    match = play_laid_out(with_every_idea(), Setup(3, expansions), 1, tmp_path, 80, thinning=4)
    assert any(step.public.stack for step in match.steps)


def check_combos(rules, state):
    for mat, combos in zip(rules.mats, state.combos, strict=True):
        assert sorted(state.places[mat]) == sorted(it.card for its in combos for it in its.cards)
    afresh = state.copy()
    rules.recount(afresh)
    rules.fights.restate(afresh)
    assert afresh == state


@pytest.mark.parametrize("seed", range(4))
def test_combos_health_and_scores_stay_true_under_generated_steps(seed):
    edition, setup = with_shared_steps(GAME, seed)
    rules, dice, rng = edition.rules(setup), Rng.seeded(seed), Rng(seed)
    state = rules.start(dice)
    for _ in range(300):
        if not state.result:
            check_combos(rules, state)
            rules.apply(state, dice, rng.choice(rules.moves(state)), silent)
    assert rules.fits(state)
