from tabletop.games.registry import CATALOGUE
from tabletop.play.draft import Draft
from tabletop.play.settings import LastSetup
from tabletop.play.standings import turning_points

TEAMS = [0, 0, 1, 1]


def test_only_shared_seats_get_one_name():
    seats = (("Ada", "human"), ("x", "shared"), ("Ada", "human"), (" ", "human"))
    players = Draft(CATALOGUE["spyral"], LastSetup(seats)).players(TEAMS)
    assert [player.name for player in players] == ["Ada", "Ada", "Ada 3", "Player 4"]


def test_a_set_up_is_remembered_with_only_the_values_that_were_changed():
    draft = Draft(CATALOGUE["puzzle-species"], LastSetup())
    draft.resize(5)
    draft.set_expansion("dancers", True)
    draft.set_value("shared_stats_only", True)
    again = Draft(CATALOGUE["puzzle-species"], draft.remembered())
    assert again.house_rules == {"shared_stats_only": "true"}
    assert (again.setup, again.edition.content) == (draft.setup, draft.edition.content)


def test_what_no_longer_makes_sense_is_forgotten():
    last = LastSetup((("Ada", "genius"),) * 9, ("pirates",), {"luck": "7"}, "Gone", 8)
    draft = Draft(CATALOGUE["spyral"], last)
    assert draft.remembered() == LastSetup((("Ada", "easy"),) * 4, (), {}, "Original", None)


def test_turning_points_are_the_large_swings_before_the_end():
    history = [(chance, 1 - chance) for chance in (0.5, 0.52, 0.8, 0.78, 0.3, 0.31, 1)]
    assert turning_points(history) == [2, 4]
    assert turning_points([(0.5, 0.5)] * 4) == turning_points([(0.5, 0.5)]) == []


def test_of_two_switches_that_exclude_each_other_the_newer_wins():
    draft = Draft(CATALOGUE["real-one"], LastSetup())
    for name in ("f_blocks_once", "finish_wins", "finish_loses"):
        draft.set_value(name, True)
    assert draft.house_rules == {"f_blocks_once": "true", "finish_loses": "true"}
