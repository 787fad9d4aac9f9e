"""A designer's card does what its text says, and asks each question once."""

import pytest
from msgspec import structs

from tabletop.games.real_one.art.cards import meaning
from tabletop.games.real_one.game import RealOne
from tabletop.games.real_one.listing import LISTING
from tests.games.real_one.positions import CARDS, Play, bonus, disadvantage
from tests.support import counting_actions

PIECES = {"X": "a1", "X1": "a4", "X2": "b5", "Y": "d1", "Y1": "d6"}
LOSSES = {"followers": 4}  # so X has lost two
CARRY = {"do": "move", "to": "my_piece", "direction": "forward"}


def holding(*effects, free=None, x_cards=(), **more):
    more = {"pieces": PIECES, "values": LOSSES} | more
    return Play(cards=bonus(*effects, free=free), x_cards=("New", *x_cards), **more)


def text(game, name="New"):
    card = next(kind for kind in game.rules.cards.kinds if kind.name == name)
    return meaning(game.rules.vocabulary, card)


@pytest.mark.parametrize(
    ("more", "end"),
    [
        ({"per": "losses"}, "a6"),
        ({"per": "lead"}, "a7"),
        ({"when": {"stat": "losses", "over": 1, "whose": "me"}}, "a5"),
        ({"when": {"stat": "column", "over": 3, "whose": "me"}}, "a5"),
    ],
)
def test_a_move_that_counts_or_tests_something_asks_for_its_piece_once(more, end):
    game = holding(CARRY | more).play("New X1")
    assert (game.state.stack, game.where("X1"), game.where("X2")) == ((), end, "b5")


def test_a_count_for_the_whole_team_asks_for_no_piece_of_yours():
    game = holding(CARRY | {"to": "enemy_follower", "direction": "back", "per": "losses"})
    assert game.legal("New") == {"New Y1"}
    assert not text(game).startswith("Pick")
    assert game.play("New Y1").where("Y1") == "d4"
    assert holding({"do": "draw", "per": "losses"}).legal("play") == {"play New"}


def test_a_card_that_needs_two_pieces_says_which_is_counted():
    game = holding(CARRY | {"to": "enemy_follower", "direction": "back", "per": "lead"})
    assert text(game) == (
        "Pick one of your pieces. Carry an enemy follower 1 block back for each block by which "
        "the piece that was picked first is ahead of the enemy leader. This takes one move."
    )
    assert game.play("New X1").where("Y1") == "d3"


@pytest.mark.parametrize("action", counting_actions("real-one"))
def test_per_multiplies_the_amount_of_every_action(action):
    def after(**keys):
        effect = (CARRY if action == "move" else {"do": action}) | keys
        game = holding(effect, x_cards=("Hop", "Overtake", "Overtake"))
        game.play("New X1" if action == "move" else "play New")
        while game.state.stack:
            game.play(min(game.legal()))
        return game.state

    assert after(amount=1, per="losses") == after(amount=2) != after(amount=1)


def test_a_card_whose_count_is_none_cannot_be_played():
    game = holding(CARRY | {"per": "losses"}, values={"followers": 2})
    assert not game.legal("New") | game.legal("play")


def test_the_card_that_is_played_is_not_among_those_that_you_hold():
    effect = CARRY | {"per": "cards"}
    assert holding(effect, x_cards=("Hop",)).play("New X1").where("X1") == "a5"
    assert not holding(effect).legal("New") | holding(effect).legal("play")
    last_resort = {"do": "draw", "when": {"stat": "cards", "under": 1}}
    assert holding(last_resort, next_cards=("Hop",)).play("play New").cards(0) == ["Hop"]


def test_a_first_effect_that_is_declined_leaves_the_others():
    game = holding({"do": "kill", "to": "enemy_follower", "may": True}, {"do": "draw"})
    game.play("play New", "no")
    assert (game.where("Y1"), len(game.cards(0))) == ("d6", 1)


def test_each_copy_of_a_held_card_acts_but_not_on_the_landing_that_drew_it():
    card = bonus({"do": "extra_move", "trigger": "land"}).bonus[0]
    cards = structs.replace(CARDS, bonus=(structs.replace(card, count=3),))
    picture = "X..xB... ........ ........ Y......."
    game = Play(picture, cards=cards, x_cards=("New", "New")).play("X1 a4-a5")
    assert (game.cards(0), game.state.extra_moves) == (["New"] * 3, 2)


def test_a_guard_on_an_enemy_lasts_through_your_next_turn():
    game = holding({"do": "guard", "to": "enemy_follower", "turns": 1}).play("New Y1", "X a1-a2")
    assert game.guarded == (game.piece("Y1"),)


@pytest.mark.parametrize("answer", ["pass", "X2 b5-b6"])
def test_a_card_that_takes_the_second_move_leaves_an_extra_one(answer):
    game = holding({"do": "extra_move"}, free=True, x_cards=("Misinformation",))
    game.play("play New", "X a1-a2")
    assert game.to_act == 1
    assert game.play(answer).to_act == 0
    assert game.play("X1 a4-a5").to_act == 1


def test_a_card_that_is_handed_over_is_taken_or_declined_whole():
    effects = [{"do": do, "trigger": "rival_turn"} for do in ("discard", "draw")]
    assert text(Play(cards=disadvantage(*effects))) == (
        "Your opponent may discard one of your bonus cards. "
        "If so, they also make you draw a bonus card."
    )


def test_a_key_that_changes_nothing_gets_a_warning():
    content = holding({"do": "move", "to": "my_piece", "gather": True}).content
    [problem] = (it for it in RealOne(LISTING).check(content) if "effects" in it.path)
    assert (problem.warning, problem.path[-1]) == (True, "gather")
