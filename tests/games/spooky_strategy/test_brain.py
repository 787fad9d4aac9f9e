import pytest

from tabletop.core.rng import Rng
from tabletop.games.spooky_strategy.bot.brain import SpookyBrain
from tests.games.spooky_strategy.positions import PARTS, Play, seat


def easy_choices(play):
    brain, moves = SpookyBrain(play.rules), list(play.moves.values())
    return {play.rules.notation(brain.easy_move(play.state, (), moves, Rng(n))) for n in range(20)}


def test_easy_digs_up_a_part_that_it_lacks_and_passes_an_empty_pile():
    assert easy_choices(Play(seat((5, 0)), seat((), "brain", "arm"), roll=5)) == {"walk 7,0"}


def test_easy_kills_for_the_last_part():
    play = Play(seat((0, 2), *PARTS[1:]), seat((3, 0), "brain"), roll=4)
    assert easy_choices(play) <= {"walk 2,0", "walk 3,1"}


def test_the_first_candidate_hides_from_a_rival_who_would_win():
    play = Play(seat((1, 0), "brain"), seat((3, 1), *PARTS[1:]), roll=1)
    best = SpookyBrain(play.rules).candidates(play.state, (), list(play.moves.values()))[0]
    assert play.rules.notation(best) == "walk 0,0"


def test_more_parts_are_a_better_chance():
    play = Play(seat((), "arm"), seat((), "leg", "back", "head"), seat())
    one, three, none = chances = SpookyBrain(play.rules).evaluate(play.state, play.hidden)
    assert none < one < three
    assert sum(chances) == pytest.approx(1)


def test_a_hint_promises_no_part_from_a_fight_that_kills_nobody():
    play = Play(seat((1, 2)), seat((0, 1), "arm"), seat((1, 0), "leg")).do("walk 1,1")
    hints = {SpookyBrain(play.rules).explain(play.state, (), move) for move in play.moves.values()}
    assert hints == {"It wears a rival down, and you are left with 0 DEF."}
