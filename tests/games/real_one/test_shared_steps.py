"""What the language's steps do to the game's own cards, pieces, blocks and turns."""

import pytest
from msgspec import convert, structs

from tabletop.games.real_one.content import BonusCard
from tabletop.games.real_one.rules import state as slots
from tests.games.real_one.positions import CARDS, Play, bonus, disadvantage, space
from tests.hosting.versions import version_of

PICTURE = "X..x.... ...x.... ...y.... Y...y..."


def with_card(*effects, picture=PICTURE, **more):
    return Play(picture, cards=bonus(*effects, free=True), x_cards=("New",), **more)


def test_the_state_reads_the_slots_that_the_model_gives():
    found = Play(PICTURE).rules.parts.slots
    assert found["sideways turns"][:2] == (slots.STALLS, slots.STALLS + 1)
    assert found["leader waits"][:2] == (slots.LEADER_STALLS, slots.LEADER_STALLS + 1)
    of_the_table = [found[it][0] for it in ("calm turns", "restarts", "extra moves")]
    assert of_the_table == [slots.CALM_TURNS, slots.RESTARTS, slots.EXTRA_MOVES]


def test_a_piece_that_is_put_lands_and_one_that_is_swapped_does_not():
    put = {"do": "put", "what": ["this piece"], "into": "the space ahead of this piece"}
    game = with_card(put, picture="X..xB... ...x.... ...y.... Y...y...", next_cards=("Hop",))
    assert (game.play("New X1").where("X1"), game.cards(0)) == ("a5", ["Hop"])
    swap = {"do": "swap", "what": ["this piece"], "with": "rival's leader"}
    game = with_card(swap, picture="X...B... ........ ........ Y.......", pieces={"X1": "a5"})
    assert (game.play("New X1").where("Y"), game.where("X1"), game.cards(1)) == ("a5", "d1", [])


def test_a_pieces_mark_with_no_target_goes_on_the_piece_that_the_card_is_put_on():
    game = with_card({"do": "mark", "as": "guarded"}).play("New X1")
    assert game.guarded == (game.piece("X1"),)


def test_nothing_is_put_on_another_piece():
    game = with_card({"do": "put", "what": ["this piece"], "into": "the space of rival's leader"})
    assert game.play("New X1").where("X1") == "a4"


@pytest.mark.parametrize(("guarded", "winners"), [((), (0,)), (("Y",), None)])
def test_removing_the_leader_is_a_kill(guarded, winners):
    remove = {"do": "remove", "what": ["rival's leader"]}
    game = with_card(remove, picture="X....... ........ ........ ....Y...", guarded=guarded)
    outcome = game.play("play New").outcome
    assert (outcome and outcome.winners) == winners


def test_a_disadvantage_card_that_a_step_hands_out_waits_or_acts_as_if_drawn():
    take = {"do": "draw", "from": "disadvantage deck", "amount": 2}
    cards = structs.replace(bonus(take), disadvantage=disadvantage({"do": "draw"}).disadvantage)
    cards = structs.replace(
        cards, bonus=(structs.replace(cards.bonus[0], name="Dare"), *CARDS.bonus)
    )
    game = Play(PICTURE, cards=cards, x_cards=("Dare",), next_cards=("Freeze", "New", "Hop"))
    held = game.play("play Dare").rules.cards.held(game.state, 0)
    assert (game.cards(0), len(held)) == (["Hop", "Freeze"], 1)


def test_water_can_turn_to_rock_but_not_under_a_piece_and_the_finish_line_stays():
    harden = {"do": "change", "what": ["spaces"], "into": "spot"}
    game = with_card(harden, spaces={"#": space(solid=True)})
    assert "X1 a4-a5" in game.legal()
    assert "Spot" in game.play("play New").why_not("X1 a4-a5")
    assert "".join(game.rules.ground.now(game.state).marks[:8]) == "XXX.###|"


def test_end_turn_and_go_on():
    assert with_card({"do": "end_turn"}).play("play New").state.seat == 1
    game = with_card({"do": "go_on"}).play("play New", "X1 a4-a5", "X2 b4-b5")
    assert game.state.seat == 0
    assert game.play("X a1-a2").state.seat == 1


def test_a_swim_goes_as_it_was_picked_after_a_cost_that_asks():
    swim = {"do": "move", "to": "my_follower", "distance": 2}
    card = convert({"name": "New", "cost": [{"do": "discard"}], "effects": [swim]}, BonusCard)
    cards = structs.replace(CARDS, bonus=(card, *CARDS.bonus))
    assert not Play(PICTURE, cards=cards, x_cards=("New",)).legal("New")
    game = Play(PICTURE, cards=cards, x_cards=("New", "Hop", "Guard")).play("New X1 a4-a5-a6")
    assert game.where("X1") == "a4"
    game.pick("Guard")
    assert (game.where("X1"), game.cards(0), game.state.moves_left) == ("a6", ["Hop"], 1)


def test_a_count_gives_the_length_of_a_swim():
    game = with_card({"do": "move", "to": "my_follower", "per": "kills"}).play("New X1")
    assert {name.count("-") for name in game.legal()} == {2}


def test_a_restart_sets_up_again():
    game = Play(game={"setup": [{"do": "draw", "to": "player 1"}]}, first=0)
    assert len(game.cards(0)) == 1
    game.play("formation", "formation")
    game.rules.teams.put(game.state, game.piece("Y"), game.rules.board.block(6, 3))
    game.play("Y d7-d8")
    assert (game.state.restarts, game.state.step, len(game.cards(0))) == (1, "setup", 1)
    assert game.play("formation", "formation").state.round == 1


def test_a_played_card_and_a_block_act_as_turns_begin():
    draws = {"do": "draw", "from": "deck", "trigger": "turn_start", "turns": 2}
    spring = {"S": space({"do": "extra_move", "trigger": "turn_start"})}
    picture = "X..xS... ........ ........ Y......."
    game = with_card(draws, picture=picture, spaces=spring, next_cards=("Hop", "Hop"))
    game.play("play New", "X1 a4-a5", "X a1-a2", "Y d1-d2")
    assert (game.cards(0), game.state.moves_left) == (["Hop"], 3)
    game.play("X1 a5-a6", "X a2-a3", "Y d2-d3")
    assert (game.cards(0), game.state.moves_left, game.state.lasting) == (["Hop"] * 2, 2, ())


def test_a_freeze_as_a_round_begins_costs_each_team_one_turn():
    chill = {"do": "freeze", "to": "followers", "turns": 1, "when": "round is 2"}
    game = Play(PICTURE, game={"before_round": [chill]})
    game.play("X a1-a2", "X1 a4-a5", "Y d1-d2", "Y2 d5-d6")
    assert not game.legal("X1")
    assert not game.play("X a2-a3").legal("Y1")
    assert game.play("Y d2-d3").legal("X1")
    assert game.play("X a3-a4", "X1 a5-a6").legal("Y1")


def test_a_printed_tile_bears_the_boards_own_sign():
    card = "effects: [{do: change, what: [first water space], into: B}]"
    kit = version_of("real-one", card=card).kit()
    assert "tag-b" in repr(next(it.picture for it in kit.pieces if it.name == "B tile"))


@pytest.mark.parametrize(
    "words", [{"runner": "this piece"}, {"runner": "the hero", "hero": "this piece"}]
)
def test_a_designers_word_for_this_piece_has_the_card_put_on_a_piece(words):
    put = {"do": "put", "what": ["the runner"], "into": "the space ahead of the runner"}
    assert with_card(put, game={"words": words}).play("New X1").where("X1") == "a5"


def test_what_a_card_says_does_not_have_it_put_on_a_piece():
    game = with_card({"do": "say", "text": "Look at this piece of luck."})
    assert (game.legal("play New"), game.legal("New")) == ({"play New"}, set())


def test_a_mark_in_a_routine_goes_on_the_piece_that_the_card_is_put_on():
    routines = {"shelter": [{"do": "mark", "as": "guarded"}]}
    game = with_card({"do": "shelter"}, game={"routines": routines}).play("New X1")
    assert game.guarded == (game.piece("X1"),)
