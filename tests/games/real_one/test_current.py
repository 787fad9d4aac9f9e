"""The house rules that Recommended turns on: the current, short walls, and the limit on Guard."""

import pytest

from tests.games.real_one.positions import Play

VALUES = {"current_turns": 3, "current_blocks": 2, "finish_loses": True}


def due(calm_turns=2, guarded=(), **pieces):
    return Play(pieces=pieces, calm_turns=calm_turns, guarded=guarded, values=VALUES)


def test_it_comes_every_few_turns_after_a_warning_for_each_seat():
    game = due(0, X="a3", Y="d1").play("X a3-a4")
    assert (game.count("current_rises"), game.play("Y d1-c1").where("Y")) == (1, "c1")
    assert game.play("X a4-b4").where("Y") == "c3"
    assert game.play("Y c3-d3", "X b4-a4").count("current") == 1
    assert game.play("Y d3-c3").count("current") == 2


def test_of_two_level_leaders_it_takes_the_one_whose_turn_has_ended():
    game = due(X="a4", Y="d4").play("X a4-b4")
    assert (game.where("X"), game.where("Y")) == ("b6", "d4")


@pytest.mark.parametrize(("blocker", "end"), [("d3", "d4"), ("d4", "d3")])
def test_it_carries_over_pieces_to_the_farthest_free_block_and_ends_a_guard(blocker, end):
    game = due(X="a4", Y="d2", Y1=blocker, guarded=("Y",)).play("X a4-a5")
    assert (game.where("Y"), game.guarded) == (end, ())


def test_it_stops_short_of_the_finish_line():
    assert due(X="a6", Y="d6").play("X a6-a7").where("Y") == "d7"
    assert due(X="a7", Y="d7").play("X a7-b7").where("X") == "b7"


def test_a_limited_guard_lasts_for_that_many_turns_of_the_opponent():
    pieces = {"X": "a4", "X1": "b1", "Y": "d1"}
    game = Play(pieces=pieces, x_cards=("Guard",), values={"guard_turns": 2})
    game.play("Guard X", "X1 b1-b2", "pass", "Y d1-d2", "X1 b2-b3", "pass")
    assert game.guarded == (0,)
    assert game.play("Y d2-d3").guarded == ()


def test_beyond_the_walls_a_follower_changes_lanes():
    last = Play(pieces={"X": "a1", "Y": "d1"}).rules.board.length

    def follower_at(column, walls_end):
        pieces = {"X": "a1", "X1": f"b{column}", "Y": "d1"}
        return Play(pieces=pieces, values={"walls_end": walls_end})

    crossing = f"X1 b{last - 2}-c{last - 2}"
    assert "only by attacking" in follower_at(last - 2, 1).why_not(crossing)
    assert "only by attacking" in follower_at(last - 2, 0).why_not(crossing)
    assert follower_at(last - 2, 2).play(crossing).where("X1") == f"c{last - 2}"
    assert follower_at(last - 3, 2).legal("X1") >= {f"X1 b{last - 3}-c{last - 2}"}


def test_the_peace_zone_keeps_its_walls():
    game = Play(pieces={"X": "a1", "X1": "b2", "Y": "d1"}, values={"walls_end": 9})
    assert "only by attacking" in game.why_not("X1 b2-c2")
