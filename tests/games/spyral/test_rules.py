import pytest

from tabletop.core.errors import TabletopError
from tabletop.games.spyral.rules.options import FIRST_EDGE, FIRST_SPACE
from tabletop.games.spyral.rules.position import LastingCard, Position, SpyPlace
from tabletop.games.spyral.rules.state import Play, Respawn
from tests.games.spyral.positions import DECK, Scene, content, scene

APART = "..... ..... ..>.. ..... ....U"


def test_s1_seats_form_two_teams_that_each_steer_one_spy():
    game = scene(".>... ..... ....U").play("forward 1", "forward 1")
    assert [game.rules.side(seat) for seat in range(4)] == [0, 0, 1, 1]
    assert (game.spy(0), game.spy(1)) == (("D1", "right", 3), ("E3", "up", 3))


@pytest.mark.parametrize(
    ("rows", "coral", "teal", "goal"),
    [
        (".G. ... S.S", ("A3", "up"), ("C3", "up"), "B1"),
        ("S.. .G. ..S", ("A1", "down"), ("C3", "up"), "B2"),
        ("... SGS ...", ("A2", "right"), ("C2", "left"), "B2"),
    ],
)
def test_s2_spies_begin_on_the_starts_facing_the_goal(rows, coral, teal, goal):
    game = Scene(content(rows.split()))
    assert (game.spy(0)[:2], game.spy(1)[:2], game.suitcase) == (coral, teal, goal)


def test_s3_each_seat_gets_a_hand_that_even_its_team_mate_cannot_see():
    game = Scene(content(hand_size=4))
    view = game.rules.view(game.public, 0)
    assert view.hand_sizes == (4, 4, 4, 4)
    assert set(game.hands[1]) <= set(view.unseen["deck"])


def test_s4_spies_have_full_life_and_either_team_may_begin():
    games = [Scene(content(life=7), seed=seed) for seed in range(12)]
    assert {game.public.life(team) for game in games for team in (0, 1)} == {7}
    assert {game.rules.side(game.public.seat) for game in games} == {0, 1}


def test_s5_both_seats_of_a_team_play_and_then_the_other_team():
    game = scene(APART).play(*["back 1"] * 4)
    assert [event.seat for event in game.events if event.kind == "play"] == [0, 1, 2, 3]
    assert game.rules.turns(game.public) == 3


def test_s5_with_short_opening_only_the_first_turn_has_one_card():
    game = scene(APART, short_opening=True).play("left 1", *["back 1"] * 4)
    assert [event.seat for event in game.events if event.kind == "play"] == [0, 2, 3, 1, 0]


def test_s5_with_free_trap_only_the_first_trap_of_each_turn_is_free():
    game = scene(APART, free_trap=True).play("mine at C2", "laser at A2-B2", "mine at C2")
    game.play("back 1", "mine at E5", "back 1")
    assert [event.seat for event in game.events if event.kind == "play"] == [0, 0, 1, 2, 3, 3]
    assert [len(hand) for hand in game.hands] == [5] * 4
    assert len(game.public.played) == 3


def test_s6_the_leader_goes_second_next_turn():
    game = scene(APART).play(*["back 1"] * 4, *["left 1"] * 4)
    assert [e.seat for e in game.events if e.kind == "play"] == [0, 1, 2, 3, 1, 0, 3, 2]


def test_s6_each_teams_first_leader_is_random():
    games = [Scene(content(), seed=seed) for seed in range(40)]
    assert len({(game.public.seat, game.public.leaders) for game in games}) == 8


def test_s6_a_lost_turn_does_not_change_the_leader():
    game = scene(">U... ..... .....", lives=(3, 1)).play("forward 1", *["back 1"] * 3)
    assert "lost_turn" in game.kinds
    assert game.public.seat == 2


def test_s7_a_seat_must_play_and_then_draws():
    game = scene(APART, hand=["left 1"], hand_size=1)
    assert list(game.legal()) == ["left 1"]
    top = game.cards_in("deck")[-1]
    assert game.play("left 1").hands[0] == [top]


def test_s7_an_empty_deck_is_refilled_from_the_discards():
    game = Scene(content(deck=DECK[:2], hand_size=2))
    game.play(next(iter(game.legal())))
    assert "reshuffle" in game.kinds
    assert (game.cards_in("discards"), list(map(len, game.hands))) == ([], [2, 2, 2, 2])


@pytest.mark.parametrize(
    ("card", "end"), [("forward 2", "E3"), ("left 2", "C1"), ("right 2", "C5"), ("back 2", "A3")]
)
def test_s8_a_move_is_relative_to_the_facing_and_goes_straight(card, end):
    game = scene(APART).play(card)
    assert game.spy(0)[0] == end
    assert game.kinds.count("step") == 2


def test_s9_a_spy_faces_the_way_it_last_moved_or_was_pushed():
    game = scene("..... .U<.. .....")
    assert game.play("forward 1").spy(1)[1] == "left"
    assert game.play("back 1").spy(0)[1] == "right"


def test_s9_without_push_turns_a_pushed_spy_keeps_its_facing():
    game = scene("..... .U<.. .....", push_turns=False).play("forward 1")
    assert (game.spy(0), game.spy(1)) == (("B2", "left", 3), ("A2", "up", 2))


@pytest.mark.parametrize(
    ("drawing", "end"),
    [("..> .U.", "A1"), ("<.. .U.", "C1"), ("..^ .U.", "C4"), ("... .U. ..v", "C1")],
)
def test_s10_the_board_wraps_on_all_four_sides(drawing, end):
    game = scene(drawing).play("forward 3" if "v" in drawing else "forward 1")
    assert game.spy(0)[0] == end
    assert "wrap" in game.kinds


def test_s11_each_step_into_a_spy_pushes_and_hurts_it():
    game = scene(">.U..").play("forward 3")
    assert (game.spy(0), game.spy(1)) == (("D1", "right", 3), ("E1", "right", 1))


def test_s11_a_pushed_spy_wraps_meets_traps_and_picks_up():
    game = scene("$..>U", mines=["A1"], lasers=["E1-A1"], lives=(3, 5)).play("forward 1")
    assert (game.spy(1), game.public.carrier) == (("A1", "right", 2), 1)


def test_s12_an_opponent_move_follows_their_facing_and_can_push_your_spy():
    game = scene("..^D.").play("rival right 1")
    assert (game.spy(0), game.spy(1)) == (("B1", "left", 2), ("C1", "left", 3))


def test_s12_an_opponent_move_does_nothing_while_that_spy_is_off_the_board():
    game = scene("..^..").play("rival forward 1")
    assert (game.spy(0), game.spy(1)) == (("C1", "up", 3), None)
    assert "no_effect" in game.kinds


def test_s13_a_mine_goes_on_a_neighbouring_space_and_neighbours_wrap():
    assert scene("^.... ....U").targets("mine") == {"B1", "E1", "A2", "A4"}


def test_s13_a_mine_under_a_spy_waits_for_the_next_landing():
    game = scene(">U...").play("mine at B1")
    assert game.spy(1)[2] == 3
    assert game.play("forward 1").spy(0) == ("B1", "right", 2)


def test_s14_a_laser_goes_on_any_of_24_edges_and_they_wrap():
    edges = scene("^.... ..... ....U").targets("laser")
    assert len(edges) == 24
    assert {"A1-B1", "B2-C2", "B2-B3", "D5-E5", "E4-E5", "E1-A1", "A5-A1"} <= edges
    assert not {"C1-D1", "A3-B3", "C1-C2"} & edges


def test_s15_a_mine_goes_off_on_landing_and_not_in_passing():
    game = scene(">**.U").play("forward 2")
    assert (game.spy(0)[2], list(game.public.mine_stacks)) == (2, [1])


def test_s15_mines_hit_passing():
    assert scene(">**.U", mines_hit_passing=True).play("forward 3").spy(0) == ("D1", "right", 1)


@pytest.mark.parametrize(("drawing", "end"), [(">...U", "D1"), ("...<U", "A1")])
def test_s15_a_laser_hits_from_either_side_and_does_not_stop_the_spy(drawing, end):
    game = scene(drawing, lasers=["B1-C1", "B1-B2"]).play("forward 3")
    assert game.spy(0)[::2] == (end, 2)
    assert len(game.public.laser_stacks) == 1


def test_s16_a_stack_goes_off_together_even_under_those_who_laid_it():
    game = scene(">.... ...U.").play("mine at B1", "mine at B1", "back 1", "back 1", "forward 1")
    assert (game.spy(0)[2], game.public.mine_stacks) == (1, {})


def test_s17_a_trap_does_not_make_a_spy_drop_the_suitcase():
    game = scene(">*..U", carrier=0, lasers=["A1-B1"]).play("forward 1")
    assert (game.spy(0)[2], game.public.carrier, game.suitcase) == (1, 0, "B1")


@pytest.mark.parametrize("card", ["forward 1", "forward 2", "back 1"])
def test_s18_carrying_the_suitcase_onto_or_over_either_start_wins(card):
    game = scene("S>S.U", carrier=0).play(card)
    outcome = game.rules.outcome(game.public)
    assert (outcome.winners, outcome.scores) == ((0, 1), (1, 1, 0, 0))


def test_s18_a_start_is_nothing_without_the_suitcase():
    assert scene("S>S.U").play("forward 1").public.winner is None


def test_s18_a_carrier_that_the_other_team_moves_or_pushes_home_wins():
    assert scene("^.RS.", carrier=1).play("rival forward 1").public.winner == 1
    assert scene(">US..", carrier=1, push_drops_suitcase=False).play("forward 1").public.winner == 1


def test_s18_a_match_may_take_several_rounds_and_the_loser_begins_the_next():
    game = scene("S>S*U", carrier=0, lives=(1, 2), rounds_to_win=2).play("forward 1")
    public = game.public
    assert (public.winner, public.seat, public.mine_stacks) == (None, 2, {})
    assert (public.rounds(0), public.rounds(1)) == (1, 0)
    assert (game.spy(0), game.suitcase, public.carrier) == (("A1", "down", 3), "A2", None)
    game.play("left 1", "forward 1", "forward 1", "back 1")
    assert game.rules.outcome(public).scores == (2, 2, 0, 0)


def test_s19_the_suitcase_is_picked_up_in_passing():
    game = scene(">$..U").play("forward 3")
    assert (game.public.carrier, game.suitcase) == (0, "D1")


def test_s20_the_pusher_takes_the_suitcase():
    game = scene(">U...", carrier=1).play("forward 1")
    assert (game.public.carrier, game.suitcase) == (0, "B1")
    assert "steal" in game.kinds


def test_s20_without_push_drops_suitcase_the_carrier_keeps_it():
    game = scene(">U...", carrier=1, push_drops_suitcase=False).play("forward 1")
    assert (game.public.carrier, game.suitcase) == (1, "C1")


def test_s21_the_pushed_spy_resolves_before_the_mover():
    game = scene(">U*..", carrier=1, lasers=["A1-B1"]).play("forward 1")
    assert game.kinds[1:-1] == ["drop", "push", "mine_hit", "step", "laser_hit", "steal"]


def test_s21_damage_comes_before_picking_up_and_winning():
    assert scene(">$..U", lives=(1, 3), mines=["B1"]).play("forward 1").public.carrier is None
    game = scene(">S..U", carrier=0, lives=(1, 3), lasers=["A1-B1"]).play("forward 1")
    assert game.public.winner is None


def test_s21_all_traps_of_a_step_go_off_even_past_the_last_life():
    game = scene(">*..U", lives=(1, 3), lasers=["A1-B1"]).play("forward 1")
    assert (game.public.mine_stacks, game.public.laser_stacks, game.public.life(0)) == ({}, {}, 0)


def test_s22_a_knock_out_ends_the_turn_costs_the_next_and_then_the_spy_returns():
    game = scene(">*..U", lives=(1, 3)).play("forward 1", *["back 1"] * 4)
    assert [event.seat for event in game.events if event.kind == "play"] == [0, 2, 3, 3, 2]
    assert list(game.legal()) == ["respawn at A2", "respawn at B2"]


def test_s22_two_knock_outs_at_once_cost_each_team_one_turn():
    game = scene(">U...", lives=(1, 1), lasers=["A1-B1"]).play("forward 1")
    assert [e.team for e in game.events if e.kind == "lost_turn"] == [1, 0]
    assert game.public.seat == 2


def test_s23_a_knocked_out_spy_stops_and_drops_the_suitcase_where_it_fell():
    game = scene(">...U", carrier=0, lives=(1, 3), lasers=["B1-C1"]).play("forward 3")
    assert (game.spy(0), game.public.carrier, game.suitcase) == (None, None, "C1")


def test_s23_a_suitcase_dropped_on_a_start_goes_back_to_the_goal():
    game = scene(">S.GU", carrier=0, lives=(1, 3), mines=["B1"]).play("forward 1")
    assert game.suitcase == "D1"


def test_s24_the_leader_picks_a_free_start_and_the_team_plays_two_cards():
    game = scene("..G.. ..... S.SL.", mines=["A3"])
    game.rules.place_spy(game.public, 1, game.rules.board.starts[1])
    assert list(game.legal()) == ["respawn at A3"]
    game.play("respawn at A3")
    assert (game.spy(0), len(game.public.mine_stacks)) == (("A3", "up", 3), 1)
    game.play("forward 1", "forward 1")
    assert [event.seat for event in game.events if event.kind == "play"] == [0, 1]


def test_refusals_name_the_rule():
    game = scene(APART, hand=["mine", "laser"], hand_size=2)
    mine, laser = len(DECK) - 2, len(DECK) - 1
    for move, words in (
        (Play(mine, FIRST_SPACE), "four spaces beside"),
        (Play(laser, FIRST_EDGE), "3×3"),
        (Play(0), "do not hold"),
        (Respawn(0), "already on the board"),
    ):
        assert words in game.rules.why_not(game.public, move)
    out = scene("....U")
    assert "only come back on a START" in out.rules.why_not(out.public, Respawn(0))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (Position(suitcase="Z9"), "Z9, which is no space"),
        (Position(mines=("A1",)), "A1, which is solid"),
        (Position(lasers=("B1-D1",)), "no edge"),
        (Position(lasers=("B1",)), "no edge"),
        (Position(spies=(SpyPlace(at="D4"),)), "both spies on one space"),
        (Position(spies=(SpyPlace(at="B1", rounds=1),)), "already won"),
        (Position(spies=(SpyPlace(at="B1", lasting=(LastingCard(card="mine"),)),)), "lasting"),
        (Position(spies=tuple(SpyPlace(at=at, carrying=True) for at in ("B1", "C1"))), "carrying"),
        (Position(hands=(("mien",),)), "did you mean mine"),
        (Position(deck=("mine",) * 5), "more cards named mine"),
        (Position(fill_hands=False), "each seat 1 to 12 cards"),
    ],
)
def test_a_position_that_cannot_be_is_refused(position, words):
    with pytest.raises(TabletopError, match=words):
        Scene(content(["#....", "..G..", ".....", ".S.S."]), position)


def test_a_position_holds_all_that_effects_leave_behind():
    lasting = "{do: shield}, {do: heal, trigger: land}, {do: draw, trigger: turn_start, turns: 3}"
    game = scene(
        APART, new=lasting + ", {do: shield, to: rival, turns: 2}, {do: discard, to: rival}"
    )
    game.play("new", "laser at A2-B2")
    again = Scene(game.rules.content, game.rules.position_of(game.public))
    for key in ("numbers", "lasers", "skips", "leaders", "seat", "turn", "first"):
        assert getattr(again.public, key) == getattr(game.public, key)
    assert [again.public.spy(it) for it in (0, 1)] == [game.public.spy(it) for it in (0, 1)]
    assert set(again.public.lasting) == set(game.public.lasting)
    assert len(again.public.lasting) == 3
    assert [len(hand) for hand in again.hands] == [5, 5, 4, 5]
