"""Random games of versions with generated shared steps."""

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.games.real_one.rules.state import SEATS
from tests.conformance.shared_steps import with_shared_steps
from tests.conformance.soak import play_laid_out


def check_board(rules, state):
    teams, board = rules.teams, rules.ground.now(state)
    for seat in SEATS:
        blocks = [teams.block(state, it) for it in teams.on_board(state, teams.pieces[seat])]
        assert len(set(blocks)) == len(blocks)
        assert not any(it in board.solid or rules.ground.solid_piece_on(state, it) for it in blocks)
    if state.is_swimming:
        assert teams.have_leaders(state)
        assert not any(teams.unplaced(state, seat) for seat in SEATS)


@pytest.mark.parametrize("seed", range(6))
def test_a_seat_always_has_a_move_and_the_board_stays_sound(seed):
    edition, setup = with_shared_steps("real-one", seed)
    rules, rng = edition.rules(setup), Rng(seed)
    for deal in range(3):
        state = rules.start(dice := Rng.seeded(deal))
        for _ in range(200):
            assert rules.fits(state)
            if rules.outcome(state):
                break
            check_board(rules, state)
            moves = rules.moves(state)
            assert moves
            rules.apply(state, dice, rng.choice(moves), silent)


@pytest.mark.parametrize("seed", range(2))
def test_the_table_and_the_bots_cope_and_no_secret_shows(seed, tmp_path):
    match = play_laid_out(*with_shared_steps("real-one", seed), seed, tmp_path, thinning=4)
    assert len(match.steps) > 10
