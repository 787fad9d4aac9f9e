from collections import Counter

import pytest

from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.games.spyral.grid import Grid
from tabletop.games.spyral.routes import Walk, routes_to
from tests.games.spyral.positions import Scene, content, scene


def choices(game, policy, times=20):
    moves = list(game.legal().values())
    return [
        game.rules.notation(policy(game.public, game.hand, moves, Rng(seed)))
        for seed in range(times)
    ]


def test_routes_count_the_cards_spent_waiting_for_a_useful_one():
    costs = routes_to(Grid([".G.", "...", "S.S"]), [1], [Walk(0, 1, 0.5)]).cost
    one_of_three_helps = 1 - 0.5**3
    assert costs[4 * 4] == pytest.approx(1 / one_of_three_helps)
    assert costs[4 * 7] == pytest.approx(2 / one_of_three_helps)


def test_random_picks_a_card_before_a_target():
    game = scene("..>.. ....U", hand=["laser", "left 1"], hand_size=2)
    assert 70 < Counter(choices(game, game.brain.random_move, 200))["left 1"] < 130


def test_easy_takes_a_win_and_says_so():
    game = scene(">.S.U", carrier=0, hand=["forward 1", "forward 2", "mine"], hand_size=3)
    assert set(choices(game, game.brain.easy_move)) == {"forward 2"}
    assert "home" in game.brain.explain(game.public, game.hand, game.move("forward 2"))


def test_easy_does_not_walk_the_rival_home():
    game = scene("^.RS.", carrier=1, hand=["rival forward 1", "back 1"], hand_size=2)
    assert set(choices(game, game.brain.easy_move)) == {"back 1"}


def test_a_laser_goes_in_the_carriers_way():
    game = scene("..^.. .R.S. ..... .....", carrier=1, hand=["laser"], hand_size=1)
    best = game.brain.candidates(game.public, game.hand, list(game.legal().values()))[0]
    assert game.rules.notation(best) in {"laser at B2-C2", "laser at C2-D2"}


def test_the_carrier_is_thought_to_be_ahead():
    for team in (0, 1):
        game = scene(">.S.L", carrier=team)
        assert game.brain.evaluate(game.public, game.hidden)[2 * team] > 0.6


def test_easy_beats_random():
    wins = 0
    for seed in range(40):
        game, rng, easy_team = Scene(content(), seed=seed), Rng(seed), seed % 2
        rules, brain, public = game.rules, game.brain, game.public
        while public.winner is None:
            policy = brain.easy_move if rules.side(public.seat) == easy_team else brain.random_move
            move = policy(public, game.hand, rules.moves(public, game.hand), rng)
            rules.apply(public, game.hidden, move, silent)
        wins += public.winner == easy_team
    assert wins >= 34


@pytest.mark.parametrize(("life", "words"), [(3, "loses 1 life"), (1, "Your spy is knocked out")])
def test_a_hint_owns_up_to_the_harm_that_it_does(life, words):
    game = scene(">...U", hand=["forward 1"], hand_size=1)
    game.public.mines[1], game.public.spies[0].life = 1, life
    assert words in game.brain.explain(game.public, game.hand, game.move("forward 1"))
