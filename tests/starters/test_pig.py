from tests.starters.playing import Starter


def test_rolls_add_up_in_the_pot_while_the_turn_goes_on():
    game = Starter("pig").roll(2).roll(6)
    assert (game("pot"), game.of_each("my points"), game.to_act) == (8, [0, 0], 1)
    assert game.moves == ["Roll", "Bank"]


def test_banking_scores_the_pot_and_ends_the_turn():
    game = Starter("pig", 3).roll(5).play("Bank")
    assert (game("pot"), game.of_each("my points"), game.to_act) == (0, [5, 0, 0], 2)


def test_a_one_loses_the_pot_but_not_what_was_banked():
    game = Starter("pig").roll(5).play("Bank", "Bank").roll(6).roll(1)
    assert (game("pot"), game.of_each("my points"), game.to_act) == (0, [5, 0], 2)


def test_the_first_to_bank_a_hundred_wins():
    game = Starter("pig", counters={"points of player 1": 95}).roll(3)
    assert game.moves == ["Roll", "Bank"]
    assert (game.roll(2).moves, game.winners) == (["Bank"], None)
    assert (game.play("Bank").winners, game.state.result.scores) == ([1], (100, 0))
