"""Tags and cards: O13 to O19, and their house rules."""

from tabletop.core.rng import Rng
from tabletop.games.real_one.content import BonusCard, CardsFile, DisadvantageCard
from tabletop.games.real_one.rules.state import Aim
from tests.games.real_one.positions import Play

TAGGED = "...BF... ...FB... ...FB... ...BF..."


def test_o13_a_b_block_gives_one_card_and_is_crossed_out():
    game = Play(
        """
        X..xB...
        ...x....
        ........
        Y.......
        """,
        next_cards=("Hop",),
    )
    game.play("X1 a4-a5")
    assert game.cards(0) == ["Hop"]
    game.play("X a1-a2", "Y d1-d2", "X1 a5-a6", "X2 b4-a5")
    assert game.cards(0) == ["Hop"]


def test_o14_an_f_block_stays_active():
    game = Play(
        """
        X..xF...
        ...x....
        ........
        Y.......
        """,
        next_cards=("Freeze", "Freeze"),
    )
    game.play("X1 a4-a5", "X a1-a2", "pass", "Y d1-d2", "X1 a5-a6", "X2 b4-a5")
    assert game.count("take") == 2


def test_o14_house_rule_crosses_out_an_f_block():
    game = Play(
        """
        X..xF...
        ...x....
        ........
        Y.......
        """,
        next_cards=("Freeze",),
        values={"f_blocks_once": True},
    )
    game.play("X1 a4-a5", "X a1-a2", "pass", "Y d1-d2", "X1 a5-a6", "X2 b4-a5")
    assert game.count("take") == 1


def test_o14_arriving_by_an_attack_draws_too():
    game = Play(
        """
        X.......
        ...x....
        ...yF...
        Y.......
        """,
        turn=1,
        next_cards=("Freeze", "Misinformation"),
    )
    game.play("Y1 c4-c5", "Y d1-d2", "pass", "X1 b4-c5")
    assert game.cards(0) == ["Misinformation"]


def test_o14_used_cards_are_shuffled_back_and_with_none_nothing_is_drawn():
    one_card = CardsFile(disadvantage=(DisadvantageCard(name="Freeze", effect="freeze"),))
    game = Play(
        """
        X..xFF..
        ...xF...
        ........
        Y.......
        """,
        cards=one_card,
    )
    game.play("X1 a4-a5", "X2 b4-b5")
    assert (game.cards(0), game.count("no_card")) == (["Freeze"], 1)
    game.play("pass", "Y d1-d2", "X1 a5-a6")
    assert (game.cards(0), game.count("reshuffle")) == (["Freeze"], 1)


def test_o15_hop_is_two_steps_of_a_follower_through_an_empty_block():
    game = Play(
        """
        X..xx...
        ........
        ........
        Y.......
        """,
        x_cards=("Hop",),
    )
    paths = {name.removeprefix("Hop X1 a4-") for name in game.legal("Hop X1")}
    assert paths == {"b4-b5", "b5-a6", "b5-b6"}
    assert "followers only" in game.why_not("Hop X a1-a2-a3")
    assert "go back" in game.why_not("Hop X1 a4-b4-a4")
    assert "empty blocks" in game.why_not("Hop X1 a4-a5-a6")


def test_o15_hop_is_one_move_and_ignores_the_tag_between():
    game = Play(
        """
        X..xFB..
        ........
        ........
        Y.......
        """,
        x_cards=("Hop",),
        next_cards=("Overtake",),
    )
    game.play("Hop X1 a4-a5-a6")
    assert (game.cards(0), game.to_act, game.legal("X1")) == (["Overtake"], 0, set())


def test_o15_hop_cannot_attack():
    game = Play(
        """
        X.......
        ...x....
        .....y..
        Y.......
        """,
        x_cards=("Hop",),
    )
    assert "cannot attack" in game.why_not("Hop X1 b4-b5-c6")


def test_o15_not_in_the_turn_it_was_drawn():
    game = Play(
        """
        X..xB...
        ...x....
        ........
        Y.......
        """,
        next_cards=("Hop",),
    )
    game.play("X1 a4-a5")
    assert "turn it was drawn" in game.why_not("Hop X2 b4-b5-b6")
    assert "Hop X2 b4-b5-b6" in game.play("X a1-a2", "Y d1-d2").legal()


def test_o15_an_older_copy_can_be_played_while_a_new_one_waits():
    game = Play(
        """
        X..x.B..
        ...x....
        ........
        Y.......
        """,
        x_cards=("Hop",),
        next_cards=("Hop",),
    )
    game.play("Hop X1 a4-a5-a6")
    assert (game.cards(0), game.legal("Hop")) == (["Hop"], set())


def test_o16_overtake_attacks_with_its_second_step_only():
    game = Play(
        """
        X...y...
        ...x....
        .....y..
        Y.......
        """,
        x_cards=("Overtake",),
    )
    assert "last step" in game.why_not("Overtake X1 b4-a5-a6")
    game.play("Overtake X1 b4-b5-c6")
    assert (game.where("X1"), game.where("Y2")) == ("c6", None)


def test_o16_overtake_draws_for_the_tag_between_and_that_card_waits():
    game = Play(
        """
        X..xBF..
        ...x....
        ........
        Y.......
        """,
        x_cards=("Overtake",),
        next_cards=("Overtake", "Freeze"),
    )
    game.play("Overtake X1 a4-a5-a6")
    assert (game.cards(0), game.legal("Overtake")) == (["Overtake", "Freeze"], set())


def test_o17_guard_costs_no_move_and_an_attacker_shares_the_block():
    game = Play(
        """
        x.x.....
        ....X...
        ...y....
        Y.......
        """,
        x_cards=("Guard",),
    )
    game.play("Guard X", "X1 a1-a2", "X2 a3-a4", "Y1 c4-b5")
    assert (game.where("X"), game.where("Y1"), game.outcome) == ("b5", "b5", None)


def test_o17_a_shared_block_is_closed_to_all_others():
    game = Play(
        """
        ...x....
        ...YX...
        ...y....
        ........
        """,
        turn=1,
        guarded=("X",),
    )
    game.play("Y1 c4-b5")
    assert "closed" in game.why_not("Y b4-b5")
    game.play("Y b4-c4")
    assert "closed" in game.why_not("X1 a4-b5")


def test_o17_the_guard_ends_when_its_owner_chooses_to_move_the_piece():
    game = Play(
        """
        ........
        ....X...
        ...Y....
        ........
        """,
        guarded=("X",),
    )
    assert game.legal() == game.legal("X ") | {"pass"}
    assert game.play("X b5-c5", "Y c4-c5").outcome.winners == (1,)


def test_o17_a_guarded_piece_need_not_make_the_second_move():
    game = Play(pieces={"X": "b5", "X1": "a1", "Y": "d1"}, guarded=("X",))
    assert "pass" not in game.legal()
    game.play("X1 a1-a2", "pass")
    assert (game.to_act, game.guarded) == (1, (0,))


def test_o17_no_stall_limit_drives_a_guarded_piece_ahead():
    pieces = {"X": "b5", "X1": "a8", "Y": "d1"}
    values = {"leader_stall_limit": 3}
    game = Play(pieces=pieces, guarded=("X",), stalls=(3, 0), leader_stalls=(3, 0), values=values)
    assert {"X1 a8-b8", "X b5-b6"} <= game.legal()
    game = Play(pieces=pieces | {"X1": "a4"}, guarded=("X",), stalls=(3, 0))
    assert game.legal("X1") == {"X1 a4-a5"}


def test_o12_the_game_restarts_when_neither_seat_can_be_made_to_move_ahead():
    pieces = {"X": "b5", "X1": "a8", "Y": "d4"}
    game = Play(pieces=pieces, guarded=("X", "Y"), stalls=(2, 2)).play("X1 a8-b8", "pass")
    assert game.state.restarts == 0
    assert (game.play("pass").state.restarts, game.state.step) == (1, "setup")
    game = Play(pieces=pieces, guarded=("X",), stalls=(3, 3)).play("X1 a8-b8", "pass")
    assert (game.state.restarts, game.legal()) == (0, {"Y d4-d5", "Y d4-c5"})


def test_o17_a_guard_can_be_played_at_once_and_is_offered_before_the_turn_passes():
    game = Play(
        """
        X..xB...
        ........
        ........
        Y.......
        """,
        next_cards=("Guard",),
    )
    game.play("X a1-a2", "X1 a4-a5")
    assert (game.to_act, game.legal()) == (0, {"Guard X", "Guard X1", "pass"})
    assert (game.play("pass").to_act, game.cards(0)) == (1, ["Guard"])
    game.play("Y d1-d2", "X a2-a3", "X1 a5-a6", "Guard X1")
    assert (game.to_act, game.cards(0)) == (1, [])


def test_o18_the_opponent_makes_the_second_move_of_the_next_turn():
    game = Play(
        """
        X..xF...
        .x......
        ........
        Y.......
        """,
        next_cards=("Misinformation",),
    )
    assert game.play("X1 a4-a5").to_act == 0
    game.play("X a1-a2", "Y d1-d2", "X1 a5-a6")
    assert (game.to_act, game.legal()) == (1, {"X2 b2-a3", "X2 b2-b3", "pass"})
    game.play("X2 b2-b3")
    assert (game.to_act, game.state.seat, game.where("X2")) == (1, 1, "b3")


def test_o18_it_is_a_plain_step_of_an_unguarded_follower_and_draws_for_the_owner():
    game = Play(
        """
        X...B...
        ...x..x.
        ....y...
        Y.......
        """,
        x_cards=("Misinformation", "Hop"),
        guarded=("X2",),
        next_cards=("Overtake",),
    )
    game.play("X a1-a2")
    assert game.legal() == {"X1 b4-a4", "X1 b4-a5", "X1 b4-b5", "pass"}
    assert "only its owner" in game.why_not("X2 b7-a7")
    game.play("X1 b4-a5")
    assert (game.cards(0), game.cards(1)) == (["Hop", "Overtake"], [])


def test_o18_several_cards_take_successive_turns_and_may_be_declined():
    game = Play(
        """
        X..x....
        ........
        ........
        Y.......
        """,
        x_cards=("Misinformation", "Misinformation"),
    )
    game.play("X a1-a2", "pass", "Y d1-d2", "X a2-b2", "pass", "Y d2-d3", "X b2-a2")
    assert (game.where("X1"), game.to_act, game.count("decline")) == ("a4", 0, 2)


def test_o18_with_no_follower_free_the_second_move_is_simply_lost():
    game = Play(
        """
        X..x....
        ...x....
        ........
        Y.......
        """,
        turn=1,
        x_cards=("Freeze", "Misinformation"),
    )
    game.play("freeze X2", "Y d1-d2", "X1 a4-a5")
    assert (game.state.seat, game.state.step, game.cards(0)) == (1, "move", [])


def test_o19_the_opponent_freezes_a_follower_for_the_drawers_next_two_turns():
    game = Play(
        """
        X..xF...
        ........
        ........
        Y.......
        """,
        next_cards=("Freeze",),
    )
    game.play("X1 a4-a5", "X a1-a2")
    assert (game.to_act, game.legal()) == (1, {"freeze X1", "pass"})
    assert "leader" in game.rules.why_not(game.state, Aim("freeze", 0))
    game.play("freeze X1", "Y d1-d2")
    assert "frozen for 2 more turns" in game.why_not("X1 a5-a6")
    assert not game.play("X a2-a3", "Y d2-d3").legal("X1")
    assert game.play("X a3-b3", "Y d3-c3").legal("X1")


def test_o19_a_frozen_follower_can_be_killed():
    game = Play(
        """
        X.......
        ....x...
        ...y....
        Y.......
        """,
        turn=1,
        x_cards=("Freeze",),
    )
    assert game.play("freeze X1", "Y1 c4-b5").where("X1") is None


def test_o19_with_no_follower_left_the_card_is_spent():
    game = Play(
        """
        X.......
        ........
        ........
        Y.......
        """,
        turn=1,
        x_cards=("Freeze",),
    )
    assert (game.state.step, game.cards(0)) == ("move", [])


def test_a_designers_card_can_go_three_blocks_and_carry_a_leader():
    dash = BonusCard(name="Dash", effect="overtake", blocks=3, leader_too=True)
    game = Play(
        """
        ...X....
        ........
        ......Y.
        ........
        """,
        cards=CardsFile(bonus=(dash,)),
        x_cards=("Dash",),
    )
    assert game.play("Dash X a4-b5-c6-c7").outcome.winners == (0,)


def test_a_leader_cannot_use_a_card_to_swim_through_the_finish_line():
    dash = BonusCard(name="Dash", effect="hop", leader_too=True)
    game = Play(
        """
        ......X.
        ........
        ........
        Y.......
        """,
        cards=CardsFile(bonus=(dash,)),
        x_cards=("Dash",),
    )
    assert "past the finish line" in game.why_not("Dash X a7-a8-b8")


def test_every_event_of_random_play_is_one_that_the_rules_declare():
    rng, heard = Rng(1), set()
    for seed in range(50):
        game = Play(seed=seed, tags=TAGGED)
        while not game.outcome:
            game.play(rng.choice(sorted(game.legal())))
        heard |= {event.kind for event in game.events}
    assert {"share", "mislead", "thaw", "restart"} <= heard <= set(game.rules.event_kinds)
