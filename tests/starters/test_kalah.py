from tests.starters.playing import Starter, counts_by_depth


def kalah(mine, theirs, values=None):
    """Each side is its six pits and then its store."""
    places = {}
    for player, (*pits, store) in enumerate((mine, theirs), 1):
        named = {**{f"pit {at}": it for at, it in enumerate(pits, 1)}, "store": store}
        places |= {f"{at} of player {player}": ["seed"] * it for at, it in named.items()}
    return Starter("kalah", values=values, places=places)


def sides(game):
    places = [*(f"my pit {it}" for it in range(1, 7)), "my store"]
    return [[game(f"count in {it}", me=player) for it in places] for player in (1, 2)]


def sow(game, pit):
    return game.play(f"Sow pit {pit} of player {game.to_act}")


def test_the_move_counts_are_those_of_openspiel():
    assert counts_by_depth(Starter("kalah"), 6) == [6, 35, 185, 942, 4690, 23233]


def test_each_pit_starts_with_four_seeds_or_as_the_house_rule_says():
    assert sides(Starter("kalah")) == [[4] * 6 + [0]] * 2
    assert sides(Starter("kalah", values={"seeds": "6"})) == [[6] * 6 + [0]] * 2


def test_only_ones_own_pits_with_seeds_can_be_sown():
    game = kalah([0, 2, 0, 0, 1, 0, 3], [1, 1, 1, 1, 1, 1, 0])
    assert game.moves == ["Sow pit 2 of player 1", "Sow pit 5 of player 1"]


def test_seeds_go_round_by_ones_own_store_but_not_the_rivals():
    game = sow(kalah([1, 0, 0, 0, 0, 8, 0], [0, 0, 0, 0, 0, 1, 0]), 6)
    assert (sides(game), game.to_act) == ([[2, 0, 0, 0, 0, 0, 1], [1, 1, 1, 1, 1, 2, 0]], 2)


def test_a_last_seed_in_the_store_gives_another_turn():
    assert sow(Starter("kalah"), 3).to_act == 1


def test_a_last_seed_in_an_empty_pit_of_ones_own_captures_the_pit_opposite():
    game = sow(kalah([1, 0, 0, 0, 0, 1, 0], [1, 0, 0, 0, 5, 0, 0]), 1)
    assert (sides(game), game.to_act) == ([[0, 0, 0, 0, 0, 1, 6], [1, 0, 0, 0, 0, 0, 0]], 2)


def test_a_full_lap_captures_in_the_pit_that_it_left():
    game = sow(kalah([13, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 2, 0]), 1)
    assert sides(game) == [[0, 1, 1, 1, 1, 1, 5], [1, 1, 1, 1, 1, 0, 0]]


def test_nothing_is_captured_from_the_rivals_side():
    game = sow(kalah([1, 0, 0, 0, 3, 2, 0], [0, 0, 0, 0, 0, 1, 0]), 6)
    assert sides(game) == [[1, 0, 0, 0, 3, 0, 1], [1, 0, 0, 0, 0, 1, 0]]


def test_with_nothing_opposite_only_the_house_rule_captures():
    position = [1, 0, 0, 0, 0, 1, 0], [1, 0, 0, 0, 0, 0, 0]
    assert sides(sow(kalah(*position), 1))[0] == [0, 1, 0, 0, 0, 1, 0]
    greedy = kalah(*position, {"capture_from_empty": "yes"})
    assert sides(sow(greedy, 1))[0] == [0, 0, 0, 0, 0, 1, 1]


def test_an_empty_side_ends_the_game_and_the_other_keeps_its_seeds():
    game = sow(kalah([0, 0, 0, 0, 0, 1, 5], [2, 0, 0, 3, 0, 0, 2]), 6)
    assert (sides(game), game.winners) == ([[0] * 6 + [6], [0] * 6 + [7]], [2])


def test_equal_stores_share_the_win():
    assert sow(kalah([0, 0, 0, 0, 0, 1, 5], [2, 0, 0, 0, 0, 0, 4]), 6).winners == [1, 2]
