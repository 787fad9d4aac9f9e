from tabletop.games.puzzle_species.rules.state import DRAW, Place
from tests.games.puzzle_species.positions import Game, card, seat


def giants(*seats, **more):
    return Game(*seats, giants=True, **more)


def test_z12_a_turn_plays_any_number_of_cards_but_at_least_one_or_else_draws():
    game = giants(seat("R LR T B"))
    assert set(game.moves) == {"start R", "start LR", "start T", "start B", "draw"}
    game.play("start R", "add LR to combo 1 at 1,0", "start T")
    assert "cannot draw" in game.why_not(DRAW)
    game.play("end turn")
    assert [len(combo.cards) for combo in game.public.combos[0]] == [2, 1]
    assert game.public.seat == 1


def test_z12_cards_join_only_ones_own_unfinished_combos():
    game = giants(seat("L", "R+L"), seat("", "R"))
    assert set(game.moves) == {"start L", "draw"}
    assert "finished" in game.why_not(Place(game.kind("L"), 1, 2, 0))
    assert "your own" in game.why_not(Place(game.kind("L"), 2, 1, 0))


def test_z13_a_card_must_join_a_free_opening():
    game = giants(seat("L T", "R"))
    assert [move for move in game.moves if "add" in move] == ["add L to combo 1 at 1,0"]
    assert "free opening" in game.why_not(Place(game.kind("T"), 1, 0, 1))
    assert "round socket on its left" in game.why_not(Place(game.kind("T"), 1, 1, 0))


def test_z13_wherever_cards_touch_two_openings_fit_or_both_sides_are_closed():
    hook = giants(seat("R RT", "R+LB/.+LT"))
    assert [move for move in hook.moves if "add" in move] == ["add R to combo 1 at 0,1"]
    ring = giants(seat("R T RT", "RB+LB/.+LT"))
    assert [move for move in ring.moves if "add" in move] == ["add RT to combo 1 at 0,1"]
    assert ring.play("add RT to combo 1 at 0,1").public.combos[0][0].finished


def test_z13_a_combo_is_finished_when_no_opening_is_free():
    game = giants(seat("L R T", "LR")).play("add L to combo 1 at 1,0")
    assert not game.public.combos[0][0].finished
    assert game.play("add R to combo 1 at -1,0").public.combos[0][0].finished


def test_z14_the_one_finished_combo_attacks_at_once_and_the_turn_goes_on():
    game = giants(seat("L L LR", "R+LR", "R"), seat("", "R+L"))
    game.play("add L to combo 1 at 2,0")
    assert set(game.moves) == {"attack combo 3, keep R", "attack combo 3, keep L", "decline"}
    game.play("attack combo 3, keep R")
    assert "only one combo" in game.why_not(Place(game.kind("L"), 2, 1, 0))
    assert "add LR to combo 2 at 1,0" in game.moves
    assert "add L to combo 2 at 1,0" in game.play("end turn", "draw").moves


def test_z15_an_unfinished_combo_can_be_attacked_and_has_extra_health():
    def can_attack(**values):
        game = giants(seat("L T", "R"), seat("", "B"), **values)
        return "attack combo 2, keep B" in game.play("add L to combo 1 at 1,0").moves

    assert can_attack(unfinished_health_bonus=0)
    assert not can_attack(unfinished_health_bonus=1)


def test_z16_unfinished_combos_cost_their_cuteness():
    cards = [card("Cute", "<>", 0, 0, 5)]
    game = giants(seat("", "R+Cute", "B", "R+L", pile="L R"), cards=cards, deck_size=1)
    outcome = game.play("draw").outcome
    assert (outcome.scores, outcome.winners) == ((2 - 6 - 1, 0), (1,))


def test_house_rule_an_unfinished_combo_costs_at_most_the_cap():
    cards = [card("Cute", "<>", 0, 0, 5)]
    assert giants(seat("", "R+Cute", "B"), cards=cards, penalty_cap=2).score() == -2 - 1
