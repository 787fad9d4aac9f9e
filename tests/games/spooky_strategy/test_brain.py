import pytest

from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.bot.brain import SpookyBrain
from tabletop.play.bots import choose
from tests.games.spooky_strategy.positions import PARTS, ROWS, Play, seat, with_card, with_space


def easy_choices(play):
    brain, moves = SpookyBrain(play.rules), list(play.moves.values())
    return {play.rules.notation(brain.easy_move(play.state, moves, Rng(n))) for n in range(20)}


def test_easy_digs_up_a_part_that_it_lacks_and_passes_an_empty_pile():
    assert easy_choices(Play(seat((5, 0)), seat((), "brain", "arm"), roll=5)) == {"walk 7,0"}


def test_easy_kills_for_the_last_part():
    play = Play(seat((0, 2), *PARTS[1:]), seat((3, 0), "brain"), roll=4)
    assert easy_choices(play) <= {"walk 2,0", "walk 3,1"}


def test_the_first_candidate_hides_from_a_rival_who_would_win():
    play = Play(seat((1, 0), "brain"), seat((3, 1), *PARTS[1:]), roll=1)
    best = SpookyBrain(play.rules).candidates(play.state, list(play.moves.values()))[0]
    assert play.rules.notation(best) == "walk 0,0"


def test_more_parts_are_a_better_chance():
    play = Play(seat((), "arm"), seat((), "leg", "back", "head"), seat())
    one, three, none = chances = SpookyBrain(play.rules).evaluate(play.state)
    assert none < one < three
    assert sum(chances) == pytest.approx(1)


def test_a_hint_promises_no_part_from_a_fight_that_kills_nobody():
    play = Play(seat((1, 2)), seat((0, 1), "arm"), seat((1, 0), "leg")).do("walk 1,1")
    hints = {SpookyBrain(play.rules).explain(play.state, move) for move in play.moves.values()}
    assert hints == {"It wears a rival down, and you are left with 0 DEF."}


def choices(play, level):
    brain = SpookyBrain(play.rules)
    seeds = range(8 if level == "easy" else 2)
    return {play.rules.notation(choose(level, play.rules, brain, play.view, n)) for n in seeds}


both_levels = pytest.mark.parametrize("level", ["easy", "normal"])
GOOD = {"do": "add", "stat": "atk", "amount": 8}
BAD = {"do": "skip_turn", "amount": 3}


@both_levels
def test_bots_seek_a_good_space_and_avoid_a_bad_one(level):
    def chosen(effect):
        return choices(Play(seat((6, 1)), roll=1, **with_space([(7, 1)], effect)), level)

    assert chosen(GOOD) == {"walk 7,1"}
    assert "walk 7,1" not in chosen(BAD)


@both_levels
def test_bots_draw_from_a_good_deck_and_not_from_a_bad_one(level):
    def chosen(effect):
        deck = with_card(effect, count=9)["stat"][-1:]
        return choices(Play(seat((1, 1)), roll=1, stat=deck), level)

    assert chosen(GOOD) == {"walk 2,1"}
    assert "walk 2,1" not in chosen(BAD)


@both_levels
@pytest.mark.parametrize(("effect", "answer"), [(GOOD, "choose 0"), (BAD, "decline")])
def test_bots_take_a_good_offer_and_decline_a_bad_one(level, effect, answer):
    play = Play(seat((1, 1)), on_top=("new",), **with_card({**effect, "may": True}))
    assert choices(play.do("walk 2,1"), level) == {answer}


@both_levels
def test_bots_find_the_teleport_that_leads_to_their_last_part(level):
    crypts = with_space([(1, 0), (3, 5)], {"do": "teleport"}, rows=ROWS.replace("+", "b"))
    play = Play(seat((3, 1), *PARTS[:5]), roll=3, **crypts)
    assert choices(play, level) == {"walk 1,0"}


@both_levels
def test_bots_walk_away_from_their_goal_to_get_round_a_wall(level):
    rows = "Bbbbb=@=H=A=L=T=K bbbbb............ bbbbb............ bbbbb............"
    walls = with_space([(1, 0), (1, 1), (1, 2)], solid=True, rows=rows)
    play = Play(seat((2, 0), *PARTS[1:]), roll=4, **walls)
    assert choices(play, level) <= {"walk 1,3", "walk 2,3"}
