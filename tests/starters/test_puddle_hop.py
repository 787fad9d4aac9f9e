from tests.starters.playing import Starter, hands

REEDS = ["d7", "c5", "e5", "a4", "g4", "c3", "e3", "d1"]


def pond(mine="a7", theirs="g7", hand=(), flies=REEDS, meals=(0, 0), **more):
    places = {it: [] for it in ("a7", "g7", *REEDS)} | {it: ["fly"] for it in flies}
    places |= {mine: ["frog of player 1"], theirs: ["frog of player 2"]} | hands(list(hand), [])
    counters = {f"meals of player {at}": it for at, it in enumerate(meals, 1)}
    return Starter("puddle-hop", places=places | more, counters=counters)


def pads(game):
    return {move.split()[-1] for move in game.moves}


def hop(game, pad):
    return game.play(next(it for it in game.moves if it.endswith(pad)))


def test_frogs_start_in_the_corners_with_three_cards_and_a_fly_on_each_reed():
    game = Starter("puddle-hop", 3)
    assert game.of_each("the space of my frog") == ["a7", "g7", "a1"]
    assert (game.of_each("count in my hand"), game("spaces of flies")) == ([3] * 3, REEDS)


def test_a_frog_hops_up_to_the_roll_round_rocks_and_past_frogs():
    game = pond(theirs="b7").roll(2)
    assert pads(game) == {"c7", "a6", "a5"}
    assert hop(game, "c7").to_act == 2


def test_a_frog_with_nowhere_to_hop_loses_the_turn():
    game = Starter("puddle-hop", 3, places={"b7": ["frog of player 2"], "a6": ["frog of player 3"]})
    assert game.roll(1).to_act == 2


def test_one_card_may_be_played_and_only_before_the_roll():
    hand = ["Long Tongue", "Croak"]
    assert pond(hand=hand).play("Play Long Tongue").moves == ["Roll"]
    assert all(move.startswith("Hop") for move in pond(hand=hand).roll(2).moves)


def test_a_one_a_lotus_and_a_croak_draw_up_to_a_hand_of_five():
    for size, drawn in ((1, 2), (5, 5)):
        hand = ["Big Leap"] * size
        assert pond(hand=hand).roll(1)("count in my hand") == drawn
        assert hop(pond("d6", hand=hand).roll(2), "d5")("count in my hand") == drawn
        assert pond(hand=[*hand[1:], "Croak"]).play("Play Croak")("count in my hand") == drawn


def test_the_discards_are_shuffled_into_an_empty_deck():
    game = pond(deck=[], discards=["Splash"]).roll(1)
    assert (game("cards in my hand"), game("count in discards")) == (["Splash"], 0)


def test_landing_on_a_fly_eats_it_and_the_last_one_hatches_them_all():
    game = hop(pond().roll(3), "d7")
    assert (game.of_each("my meals"), game("count of flies")) == ([1, 0], 7)
    game = hop(pond(flies=["d7"], box=["7 flies"]).roll(3), "d7")
    assert sorted(game("spaces of flies")) == sorted(REEDS)


def test_the_sixth_fly_wins():
    assert hop(pond(meals=(4, 5)).roll(3), "d7").winners is None
    assert hop(pond(meals=(5, 5)).roll(3), "d7").winners == [1]


def test_big_leap_hops_three_and_the_turn_goes_on():
    game = pond(hand=["Big Leap"]).play("Play Big Leap")
    assert pads(game) == {"b7", "c7", "d7", "c6", "a6", "a5", "b5", "a4"}
    assert (game.play("a4")("my meals"), game.moves) == (1, ["Roll"])


def test_long_tongue_feeds_only_a_frog_with_under_four():
    fed = [pond(hand=["Long Tongue"], meals=(it, 0)).play("Play Long Tongue") for it in (3, 4)]
    assert [game("my meals") for game in fed] == [4, 4]


def test_splash_moves_a_rival_who_eats_what_it_lands_on():
    game = pond(theirs="f7", hand=["Splash"]).play("Play Splash")
    assert (game.to_act, pads(game)) == (1, {"d7", "e7", "e6", "g7", "g6"})
    assert game.play("d7").of_each("my meals") == [0, 1]


def test_hiccup_takes_a_meal_if_there_is_one_and_offers_a_step():
    for meals, left in ((2, 1), (0, 0)):
        game = pond(hand=["Hiccup"], meals=(0, meals)).play("Play Hiccup")
        assert (game.of_each("my meals"), len(game.moves)) == ([0, left], 2)
    assert pads(game.play(game.moves[0])) == {"b7", "a6"}
