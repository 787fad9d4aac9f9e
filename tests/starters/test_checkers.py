from tests.starters.playing import Starter, counts_by_depth

SPACES = [f"{column}{row}" for column in "abcdefgh" for row in range(1, 9)]


def checkers(mine, theirs, values=None, **position):
    """A capital, as in `C3`, is a king."""
    places = {space: [] for space in SPACES}
    for owner, spaces in enumerate((mine, theirs), 1):
        for space in spaces.split():
            marks = ["king"] * space[0].isupper()
            places[space.lower()] = [{"name": "man", "owner": owner, "marks": marks}]
    return Starter("checkers", values=values, places=places, **position)


def moves(game):
    name, state = game.rules.names.place, game.state
    legal = game.rules.moves(state)
    return {f"{name(state.where[it[1]])}-{name(it[2])}": game.rules.notation(it) for it in legal}


def play(game, *names):
    for name in names:
        game.play(moves(game)[name])
    return game


def test_the_counts_of_whole_turns_are_the_published_ones():
    counts = counts_by_depth(Starter("checkers"), 7, "Jump")
    assert counts == [7, 49, 302, 1469, 7361, 36768, 179740]


def test_a_man_steps_diagonally_forward_to_an_empty_space():
    game = checkers("c3 b4", "f6")
    assert set(moves(game)) == {"c3-d4", "b4-a5", "b4-c5"}
    assert set(moves(play(game, "b4-a5"))) == {"f6-e5", "f6-g5"}


def test_a_king_steps_and_jumps_backwards_too():
    assert set(moves(checkers("D4", "h8"))) == {"d4-c5", "d4-e5", "d4-c3", "d4-e3"}
    assert set(moves(checkers("D4", "c3"))) == {"d4-b2"}
    assert set(moves(checkers("d4", "c3"))) == {"d4-c5", "d4-e5"}


def test_a_jump_must_be_taken_but_any_will_do():
    assert set(moves(checkers("a1 c3 g3", "d4 f4 f6"))) == {"c3-e5", "g3-e5"}


def test_a_jump_needs_a_rival_and_an_empty_space_beyond():
    assert set(moves(checkers("a1 b2", "c3 d4"))) == {"b2-a3"}


def test_the_piece_that_has_jumped_goes_on_jumping_and_no_other():
    game = play(checkers("a1 h2", "b2 d4 g3 b8"), "a1-c3")
    assert (game.to_act, set(moves(game))) == (1, {"c3-e5"})
    assert (play(game, "c3-e5").to_act, game("count of rival's men")) == (2, 2)


def test_a_man_is_crowned_on_the_far_row():
    game = play(checkers("a7", "h2"), "a7-b8")
    assert game.of_each("count of my kings") == [1, 0]
    assert play(game, "h2-g1").of_each("count of my kings") == [1, 1]


def test_being_crowned_ends_a_turn_of_jumps_but_a_king_goes_on():
    assert play(checkers("b6", "c7 e7"), "b6-d8").to_act == 2
    assert set(moves(play(checkers("B6", "c7 e7"), "b6-d8"))) == {"d8-f6"}


def test_a_player_with_no_piece_or_no_move_loses():
    assert play(checkers("c3", "d4"), "c3-e5").winners == [1]
    assert play(checkers("b2 c1 g1", "a3"), "g1-h2").winners == [1]


def test_forty_turns_each_with_no_jump_and_no_mans_step_are_a_draw():
    def after(move, values=None):
        return play(checkers("A1 g1", "B8", values, counters={"quiet": 79}), move).winners

    assert (after("a1-b2"), after("g1-h2")) == ([1, 2], None)
    assert after("g1-h2", {"men_reset_the_count": "no"}) == [1, 2]
    assert play(checkers("A1", "b2 b8", counters={"quiet": 79}), "a1-c3")("quiet") == 0
