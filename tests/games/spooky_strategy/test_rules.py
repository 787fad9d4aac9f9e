import pytest

from tabletop.core.errors import TabletopError
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.spooky_strategy.rules.moves import in_grace
from tests.games.spooky_strategy.positions import BODY, GAME, PARTS, Play, content_of, seat

ALL_BUT_BRAIN = PARTS[1:]
LINE = "@=B=H=A=L=T=K"


def started(seats, seed=0, first=None, **changes):
    rules, rng = (
        GAME.rules(content_of(**changes), Setup(seats, (), first)),
        Rng.seeded(seed),
    )
    return rules, rules.start(rng), rng


def test_k1_the_sixth_different_part_wins():
    play = Play(seat((1, 0), *ALL_BUT_BRAIN)).do("walk 0,0")
    assert play.outcome.winners == (0,)
    assert play.outcome.scores == (6, 0)
    assert not play.moves


def test_k1_a_second_copy_adds_its_stats_but_does_not_count():
    play = Play(seat((1, 0), *PARTS[:5]), on_top=("brain",)).do("walk 0,0")
    assert len(play.cards(0)) == 6
    assert play.stats(0) == (8, 20, 0)
    assert play.outcome is None


def test_k1_a_stolen_part_wins_at_once_with_fights_still_to_come():
    play = Play(seat((1, 2), *ALL_BUT_BRAIN), seat((0, 1), "brain"), seat((1, 0)))
    play.do("walk 1,1", "fight seat 2", "steal brain")
    assert play.outcome.winners == (0,)
    assert play.events.count("fight") == 1


def test_the_ending_tells_whether_the_first_to_three_parts_won():
    for pacesetter, reason in ((0, "led"), (1, "comeback")):
        play = Play(seat((1, 0), *ALL_BUT_BRAIN))
        play.state.pacesetter = pacesetter
        assert play.do("walk 0,0").outcome.reason == reason
    assert Play(seat((1, 0), "arm")).do("walk 0,0").state.pacesetter is None
    assert Play(seat((1, 0), "arm", "leg")).do("walk 0,0").state.pacesetter == 0


@pytest.mark.parametrize(
    ("seats", "cards"), list(zip(range(2, 13), (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4), strict=True))
)
def test_k2_cards_of_each_part_go_by_the_number_of_seats(seats, cards):
    rules, state, _ = started(seats)
    assert rules.piles(state) == (cards,) * 6
    for part, pile, spares in zip(PARTS, rules.part_piles, rules.spares, strict=True):
        assert [rules.card_names()[card] for card in state.places[pile]] == [part] * cards
        assert len(state.places[spares]) == 7 - cards


def test_k2_the_cards_in_play_are_a_random_few():
    deals = (started(3, seed) for seed in range(60))
    assert len({state.places[rules.part_piles[2]][0] for rules, state, _ in deals}) == 7


def test_k2_a_part_with_too_few_cards_uses_them_all():
    rules, state, _ = started(12, body=[{**BODY[0], "count": 2}, *BODY[1:]])
    assert rules.piles(state) == (2, 4, 4, 4, 4, 4)


def test_k3_everyone_starts_at_the_centre_with_the_base_stats():
    rules, state, _ = started(5)
    assert rules.pawns(state) == [rules.board.centre] * 5
    assert {rules.monster(state, it).stats for it in range(5)} == {(2, 2, 0)}


def test_k3_a_random_seat_begins_unless_one_is_named():
    assert {started(3, seed)[1].seat for seed in range(30)} == {0, 1, 2}
    assert {started(3, seed, first=2)[1].seat for seed in range(9)} == {2}


@pytest.mark.parametrize("dice", [1, 2])
def test_k4_the_roll_is_of_six_sided_dice(dice):
    rolls = set()
    for seed in range(200):
        play = Play(roll=None, dice=dice)
        play.rng.state = seed
        rolls.add(sum(play.do("roll").state.dice))
    assert rolls == set(range(dice, 6 * dice + 1))


def test_k4_roll_plus_sp_is_the_furthest_and_a_pawn_may_stop_sooner():
    assert Play(seat((7, 1)), roll=1).targets == {(6, 1), (7, 0)}
    quick = Play(seat((7, 1), "broom"), roll=1)
    assert {(6, 1), (4, 1)} <= quick.targets
    assert quick.why_not(4, 0) is not None


def test_k4_a_pawn_must_move():
    assert "another space" in Play(seat((1, 1))).why_not(1, 1)


def test_k4_a_pawn_with_nowhere_to_go_stays_and_neither_digs_nor_fights():
    play = Play(seat((0, 0)), seat((1, 0)), seat(), roll=None, rows="Bb.@=hHaAlLtTkK")
    play.do("roll")
    assert play.events == ["roll", "stuck"]
    assert (play.state.seat, list(play.moves)) == (1, ["roll"])


def test_k5_no_diagonal_steps():
    play = Play(seat((1, 1)), roll=1)
    assert play.targets == {(0, 1), (2, 1), (1, 0), (1, 2)}
    assert "diagonally" in play.why_not(2, 0)


def test_k5_a_white_line_is_crossed_only_by_a_bridge():
    assert "White lines" in Play(seat((3, 1)), roll=2).why_not(4, 1)
    assert (4, 1) in Play(seat((3, 1)), roll=3).targets


def test_k5_pawns_pass_through_each_other_but_share_no_space():
    play = Play(seat((3, 0)), seat((4, 0)), roll=2)
    assert (5, 0) in play.targets
    assert "share" in play.why_not(4, 0)


def test_k6_a_red_space_gives_the_top_card_of_its_own_section():
    body = [*BODY, {"name": "hat", "part": "head", "atk": 2, "def": 1, "sp": 1}]
    play = Play(seat((6, 0)), body=body, on_top=("hat", "head")).do("walk 7,0")
    assert (play.cards(0), play.stats(0)) == (["hat"], (4, 3, 1))
    assert play.piles == [1] * 6


def test_k6_an_empty_pile_gives_nothing_and_nor_does_walking_past():
    assert Play(seat((1, 0)), seat((), "brain")).do("walk 0,0").cards(0) == []
    assert Play(seat((2, 2)), roll=2).do("walk 4,2").cards(0) == []


def test_k7_nobody_fights_on_a_red_space():
    assert "fight" not in Play(seat((2, 0)), seat((0, 0))).do("walk 1,0").events
    assert "fight" not in Play(seat((2, 0)), seat((0, 1))).do("walk 0,0").events


def test_k7_from_a_red_space_no_red_space_can_end_the_turn():
    play = Play(seat((3, 2)))
    assert "red space" in play.why_not(0, 0)
    assert "red space" in play.why_not(7, 2)
    assert (6, 2) in play.targets


def test_k8_a_green_space_gives_a_stat_card():
    play = Play(seat((1, 1)), on_top=("lid",)).do("walk 2,1")
    assert (play.cards(0), play.stats(0)) == (["lid"], (2, 6, 0))


def test_k8_lost_stat_cards_come_back_when_the_deck_is_empty():
    play = Play(seat((0, 0)), seat((2, 0), "fang"), stat=[{"name": "fang", "atk": 3}])
    play.do("walk 1,0", "roll", "walk 2,4", "roll")
    play.with_roll(2)
    assert play.do("walk 2,1").cards(0) == ["fang"]
    assert "reshuffle" in play.events
    assert play.rules.lost(play.state) == ()


def test_k8_with_no_stat_card_left_nothing_is_drawn():
    play = Play(seat((1, 1)), seat((), "fang"), stat=[{"name": "fang", "atk": 3}])
    assert play.do("walk 2,1").cards(0) == []


def test_k9_the_centre_is_one_step_to_cross_and_no_place_to_stop():
    play = Play(seat((0, 3)), roll=2)
    assert {(2, 4), (2, 5)} <= play.targets
    assert "centre" in play.why_not(0, 4)


def test_k9_the_centre_is_safe():
    assert "fight" not in Play(seat((0, 2)), seat(), seat()).do("walk 0,3").events


def test_k10_only_pawns_one_legal_step_apart_fight():
    def fights(other):
        return "fight" in Play(seat((1, 1)), seat(other)).do("walk 3,1").events

    assert fights((3, 0))
    assert not fights((2, 0))
    assert not fights((4, 1))


def test_k10_the_card_is_taken_before_the_fight():
    play = Play(seat((1, 1)), seat((3, 1), "arm"), on_top=("fang",)).do("walk 2,1")
    assert "kill" in play.events


def test_k10_the_attacker_fights_each_neighbour_in_the_order_picked():
    def deaths(*notations):
        play = Play(seat((1, 2), "fang"), seat((0, 1), "arm"), seat((1, 0), "lid"))
        assert list(play.do("walk 1,1").moves) == ["fight seat 2", "fight seat 3"]
        play.do(*notations)
        assert (play.events.count("fight"), play.state.seat) == (2, 1)
        return play.events.count("kill")

    assert deaths("fight seat 2", "steal arm") == 2
    assert deaths("fight seat 3", "steal arm") == 1


def test_k11_both_lose_def_and_it_does_not_come_back():
    play = Play(seat((0, 2), "arm"), seat((1, 0), "lid")).do("walk 1,1")
    assert (play.stats(0), play.stats(1)) == ((3, 3, 0), (2, 3, 0))
    play.with_roll(3)
    assert play.do("walk 3,0").stats(1) == (2, 3, 0)


def test_k11_a_defender_at_zero_dies_and_still_strikes_back():
    play = Play(seat((0, 2), "lid"), seat((1, 0))).do("walk 1,1")
    assert play.at_centre(1)
    assert play.stats(0) == (2, 4, 0)


def test_k11_an_attacker_never_dies():
    play = Play(seat((0, 2)), seat((1, 0), "fang", "lid")).do("walk 1,1")
    assert play.stats(0) == (2, 0, 0)
    assert not play.at_centre(0)


def test_k12_the_killer_may_take_one_part_that_they_lack():
    play = Play(seat((0, 2), "arm"), seat((1, 0), "arm", "leg", "leg", "back", wounds=14))
    assert list(play.do("walk 1,1").moves) == ["steal leg", "steal back", "take nothing"]
    play.do("steal leg")
    assert (play.cards(0), play.cards(1)) == (["arm", "leg"], ["arm", "leg", "back"])
    assert play.stats(0) == (4, 3, 0)


def test_k12_the_killer_may_take_nothing():
    play = Play(seat((0, 2)), seat((1, 0), "leg", wounds=5)).do("walk 1,1", "take nothing")
    assert (play.cards(0), play.cards(1)) == ([], ["leg"])


def robbed_of_an_arm(*cards, **values):
    victim = seat((1, 0), "arm", "fang", "broom", *cards, wounds=99)
    return Play(seat((0, 2)), victim, **values).do("walk 1,1", "steal arm")


def test_k13_the_victim_respawns_with_exactly_the_sum_of_its_body_cards():
    play = robbed_of_an_arm("leg")
    assert play.at_centre(1)
    assert (play.cards(1), play.stats(1)) == (["leg"], (1, 3, 0))


def test_k13_with_no_part_left_the_victim_has_the_base_stats():
    assert robbed_of_an_arm().stats(1) == (2, 2, 0)


def test_k13_respawn_keeps_base_adds_the_base_stats():
    assert robbed_of_an_arm("leg", respawn_keeps_base=True).stats(1) == (3, 5, 0)


@pytest.mark.parametrize(("grace", "hunted"), [(0, True), (1, False)])
def test_grace_shields_a_victim_who_has_just_left_the_centre(grace, hunted):
    play = robbed_of_an_arm(respawn_grace=grace).do("roll", "walk 0,3", "roll")
    play.with_roll(2)
    assert ("hunted" in play.do("walk 0,2").events) == hunted


def test_grace_ends_with_the_next_turn_of_the_victim():
    play = robbed_of_an_arm(respawn_grace=1).do("roll", "walk 2,4", "roll")
    assert in_grace(play.rules, play.state, 1)
    assert not in_grace(play.rules, play.do("walk 1,0").state, 1)


def test_at_the_round_limit_the_most_parts_win():
    play = Play(seat((1, 1), "arm", "arm"), seat((), "leg", "back"), round_limit=1).do("walk 1,0")
    assert play.outcome is None
    outcome = play.do("roll", "walk 2,4").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "dawn")


def test_a_position_that_does_not_fit_the_content_is_refused():
    with pytest.raises(TabletopError, match="no space"):
        Play(seat((1, 3)))
    with pytest.raises(TabletopError, match="more cards named broom"):
        Play(seat((), "broom", "broom"))


def test_die_sides_sets_the_faces_of_every_die():
    faces = set()
    for seed in range(60):
        play = Play(roll=None, dice=2, die_sides=8)
        play.rng.state = seed
        faces.update(play.do("roll").state.dice)
    assert faces == set(range(1, 9))


def test_k10_diagonal_fights_adds_the_corners_but_crosses_no_white_line():
    def fights(other):
        play = Play(seat((1, 1)), seat(other), diagonal_fights=True)
        return "fight" in play.do("walk 3,1").events

    assert fights((2, 0))
    assert fights((3, 0))
    assert not fights((4, 1))
    assert not fights((1, 0))


def test_a_short_opening_halves_only_the_first_roll_of_the_game():
    play = Play(seat((7, 1)), seat((0, 1)), roll=3, short_opening=True)
    assert (5, 1) in play.targets
    assert (4, 1) not in play.targets
    assert (3, 1) in play.do("walk 5,1").roll(3).targets


@pytest.mark.parametrize("seats", [2, 5, 11, 12])
def test_a_game_on_a_board_too_cramped_to_move_or_fight_on_still_ends(seats):
    assert all(it.warning for it in GAME.check(content_of(LINE)))
    for seed in range(3):
        (rules, state, dice), rng = started(seats, seed, rows=LINE), Rng(seed)
        while not (outcome := rules.outcome(state)):
            assert state.turn < 100 * seats
            rules.apply(state, dice, rng.choice(rules.moves(state)), silent)
        assert outcome.reason in rules.endings


def test_a_table_on_which_no_pawn_can_move_ends_and_the_most_parts_win():
    play = Play(*[seat((x, 0), *["arm"][: x == 3]) for x in range(1, 13)], roll=None, rows=LINE)
    outcome = play.do("roll").outcome
    assert (outcome.reason, outcome.winners) == ("gridlock", (2,))
    assert "gridlock" in play.rules.endings


@pytest.mark.parametrize("parts", [PARTS[:4], (*PARTS, "tail")])
def test_k1_the_parts_to_collect_are_the_sections_of_the_board(parts):
    rows = "@=Bb=Hh=Aa=Ll" + "=Tt=Kk=Ii" * (len(parts) > 4)
    body = [{"name": part, "part": part, "atk": 1, "def": 1} for part in parts]
    content = {"rows": rows, "parts": parts, "body": body, "stat": []}
    assert not list(GAME.check(content_of(**content)))
    last = len(rows) - 2
    play = Play(seat((last - 1, 0), *parts[:-1]), **content)
    assert play.piles == [0] * (len(parts) - 1) + [1]
    assert play.do(f"walk {last},0").outcome.scores == (len(parts), 0)
