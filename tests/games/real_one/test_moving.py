"""Setting up, moving and attacking: O1 to O12, and their house rules."""

import pytest

from tabletop.core.rules import Outcome
from tabletop.games.real_one.content import BoardFile
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.state import PASS, STALLS, Place
from tests.games.real_one.positions import Play


def test_o1_each_seat_has_a_leader_and_four_followers():
    game = Play(first=0)
    assert {name.split()[1] for name in game.legal("place")} == {"X", "X1", "X2", "X3", "X4"}


def test_o1_killing_the_leader_wins_at_once():
    game = Play(
        """
        X.......
        ...x....
        ....Y...
        y.......
        """
    )
    assert game.outcome is None
    assert game.play("X1 b4-c5").outcome == Outcome((0,), (4, 3), "kill")
    assert not game.legal()


def test_o2_walls_divide_the_board_into_alternating_lanes():
    board = Board(BoardFile(rows=tuple(team * 2 + "...|" for team in "XXYYXXYY")))
    assert [(lane.seat, len(lane.rows)) for lane in board.lanes] == [(0, 2), (1, 2)] * 2
    assert (board.peace, {board.column[block] for block in board.finish}) == (2, {5})


def test_o2_followers_keep_to_their_lanes_in_the_peace_zone():
    game = Play(
        """
        X.......
        .x......
        ........
        Y.......
        """
    )
    assert game.legal("X1") == {"X1 b2-a2", "X1 b2-a3", "X1 b2-b3"}


def test_o3_a_coin_decides_who_sets_up_first():
    openers = [Play(seed=seed).to_act for seed in range(100)]
    assert 35 < sum(openers) < 65


@pytest.mark.parametrize("first", [0, 1])
def test_o3_a_rematch_swaps_who_sets_up_first(first):
    game = Play(first=first)
    assert game.to_act == first
    assert game.rules.rematch_first(game.state) == 1 - first


def test_o4_one_seat_places_all_five_then_the_other_who_moves_first():
    game = Play(first=1).play("place Y c1", "place Y1 c2", "place Y2 c3", "place Y3 d1")
    assert game.legal() == {"place Y4 d2", "place Y4 d3", "formation"}
    assert game.play("place Y4 d3").to_act == 0
    game.play("formation")
    assert (game.state.step, game.to_act, game.rules.first_mover(game.state)) == ("move", 0, 0)


@pytest.mark.parametrize(
    ("place", "reason"),
    [((3, 0), "start in the peace zone"), ((0, 2), "opponent's"), ((0, 0), "already a piece")],
)
def test_o4_a_piece_starts_on_a_free_block_of_its_own_peace_zone(place, reason):
    game = Play(first=0).play("place X a1")
    assert reason in game.rules.why_not(game.state, Place(1, game.rules.board.block(*place)))


def test_o4_the_formation_fills_in_round_pieces_already_placed():
    game = Play(first=0).play("place X2 b2", "formation")
    blocks = [game.where(piece) for piece in ("X", "X1", "X2", "X3", "X4")]
    assert blocks == ["a2", "b3", "b2", "a3", "b1"]


def test_o4_house_rule_set_up_first_and_move_first():
    game = Play(first=1, values={"first_sets_and_moves": True}).play("formation", "formation")
    assert game.to_act == game.rules.first_mover(game.state) == 1


def test_o5_a_step_is_one_block_never_backwards_onto_an_empty_block():
    game = Play(
        """
        ....x...
        ...X....
        ........
        Y.......
        """
    )
    assert game.legal("X ") == {"X b4-b5", "X b4-c5", "X b4-a4", "X b4-c4"}
    assert "backwards" in game.why_not("X b4-b3")
    assert "one block" in game.why_not("X b4-b6")
    assert "own piece" in game.why_not("X b4-a5")


def test_o6_a_turn_is_two_moves_by_two_pieces():
    game = Play(
        """
        x.......
        ...X....
        ........
        Y.......
        """
    )
    game.play("X b4-b5")
    assert (game.to_act, game.legal("X ")) == (0, set())
    assert "already moved" in game.why_not("X b5-b6")
    assert "must move" in game.rules.why_not(game.state, PASS)
    assert game.play("X1 a1-a2").to_act == 1


def test_o6_a_first_move_may_leave_no_second():
    game = Play(
        """
        .......x
        ...X...x
        ........
        Y.......
        """
    )
    assert game.play("X b4-b5").to_act == 1
    assert game.count("one_move") == 1


def test_o6_with_no_move_a_seat_passes():
    game = Play(
        """
        Xy......
        yy......
        ........
        Y.......
        """
    )
    assert game.legal() == {"pass"}
    assert game.play("pass").to_act == 1


def test_o7_a_leader_crosses_walls_and_attacks_in_five_directions():
    game = Play(
        """
        ....yy..
        ...yX...
        ....y...
        Y.......
        """
    )
    assert {"X b5-a5", "X b5-a6", "X b5-c5", "X b5-c6"} <= game.legal()
    assert "backwards" in game.why_not("X b5-b4")
    game = Play(
        """
        ........
        ....Xy..
        .....y..
        Y.......
        """
    )
    assert {"X b5-b6", "X b5-c6", "X b5-c5"} <= game.legal()


def test_o8_a_follower_attacks_only_diagonally_ahead():
    game = Play(
        """
        X..yy...
        ...xy...
        ........
        Y.......
        """
    )
    assert game.legal("X1") == {"X1 b4-a5"}
    assert (
        game.why_not("X1 b4-b5") == game.why_not("X1 b4-a4") == "Followers only attack diagonally."
    )
    assert "crosses a wall only by attacking" in game.why_not("X1 b4-c5")


def test_o8_a_follower_stays_over_the_wall_until_it_attacks_again():
    game = Play(
        """
        X.......
        ...x....
        ....y...
        Y.......
        """
    )
    game.play("X1 b4-c5", "X a1-a2", "Y d1-d2")
    assert game.legal("X1") == {"X1 c5-c6", "X1 c5-d6", "X1 c5-d5"}
    assert game.count("cross") == 1
    game = Play(
        """
        X.......
        .....y..
        ....x...
        Y.......
        """
    )
    assert "X1 c5-b6" in game.legal()


def test_o9_the_attacker_takes_the_block_and_the_victim_leaves():
    game = Play(
        """
        X...y...
        ...x....
        ........
        Y.......
        """
    )
    game.play("X1 b4-a5")
    assert (game.where("X1"), game.where("Y1"), game.outcome) == ("a5", None, None)


def test_o10_neither_attacker_nor_victim_may_be_in_the_peace_zone():
    game = Play(
        """
        ........
        ..X.....
        ..Yy....
        ........
        """
    )
    assert game.why_not("X b3-c3") == "There is no attacking in the peace zone."
    assert "cannot attack" in game.why_not("X b3-c4")


def test_o11_a_leader_on_the_finish_line_restarts_everything():
    game = Play(
        """
        ......X.
        ...xB...
        ........
        Y...y...
        """,
        x_cards=("Hop",),
        next_cards=("Overtake",),
    )
    opener = game.rules.landing.opener(game.state)
    game.play("X1 b4-b5", "X a7-a8")
    state = game.state
    assert (game.outcome, state.step, state.restarts, game.to_act) == (
        None,
        "setup",
        1,
        1 - opener,
    )
    assert set(game.rules.teams.at(state)) == set(game.rules.teams.supplies)
    assert (game.rules.ground.crossed(state), game.cards(0)) == ([], [])
    assert sum(map(len, game.rules.face_down(state).piles.values())) == len(game.rules.card_names())


def test_o11_a_kill_of_the_leader_on_the_finish_line_wins():
    game = Play(
        """
        ......X.
        .......Y
        ........
        ........
        """
    )
    assert game.play("X a7-b8").outcome.winners == (0,)


def test_o11_a_follower_on_the_finish_line_moves_sideways_and_can_be_attacked():
    game = Play(
        """
        X......x
        ........
        ......y.
        Y.......
        """
    )
    assert game.legal("X1") == {"X1 a8-b8"}
    game.play("X1 a8-b8", "X a1-a2", "Y1 c7-b8")
    assert (game.where("X1"), game.state.restarts) == (None, 0)


@pytest.mark.parametrize(("rule", "winner"), [("finish_wins", 0), ("finish_loses", 1)])
def test_o11_house_rules_end_the_game_on_the_finish_line(rule, winner):
    game = Play(
        """
        ......X.
        ........
        ........
        Y.......
        """,
        values={rule: True},
    )
    assert game.play("X a7-a8").outcome == Outcome((winner,), (4, 4), "finish")


def shuffled_sideways(**values):
    game = Play(
        """
        X.x.....
        ........
        ........
        Y.......
        """,
        values=values,
    )
    game.play("X a1-b1", "X1 a3-b3", "Y d1-d2", "X b1-a1", "X1 b3-a3", "Y d2-d3")
    return game.play("X a1-b1", "X1 a3-b3", "Y d3-d4")


def test_o12_after_three_stalled_turns_the_first_move_goes_ahead():
    game = shuffled_sideways()
    assert game.legal() == {"X b1-a2", "X b1-b2", "X b1-c2", "X1 b3-a4", "X1 b3-b4"}
    assert "must go ahead" in game.why_not("X b1-a1")
    game.play("X1 b3-b4", "X b1-a1", "Y d4-d5")
    assert "X a1-b1" in game.legal()


@pytest.mark.parametrize("limit", [0, 4])
def test_o12_the_limit_is_a_value_and_0_turns_it_off(limit):
    assert "X b1-a1" in shuffled_sideways(stall_limit=limit).legal()


def test_o12_it_binds_only_if_a_piece_can_move_ahead():
    game = Play(
        """
        Xy......
        .y......
        ........
        Y.......
        """
    )
    game.state.numbers[STALLS] = 3
    assert game.legal() == {"X a1-b1"}


def test_o12_house_rule_drives_the_leader_itself_ahead():
    game = shuffled_sideways(stall_limit=0, leader_stall_limit=3)
    assert game.legal() == {"X b1-a2", "X b1-b2", "X b1-c2"}
    assert "leader has hung back" in game.why_not("X1 b3-b4")
