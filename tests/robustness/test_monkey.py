import pytest

from tabletop.play.match import Match
from tabletop.ui.screens.table.animator import Animator
from tabletop.ui.screens.table.scene import TableScene
from tests.robustness import starts
from tests.robustness.monkey import Monkey
from tests.support import every_game


@every_game
@pytest.mark.parametrize("start", starts.TABLES + starts.OTHERS)
def test_a_monkey_breaks_nothing(game, start, tmp_path):
    seen = Monkey(game, start, 0, tmp_path).run(events=60)
    assert set(seen) - {"HomeScene", "moves, bots' too"}


@pytest.mark.parametrize("game", ["pig", "checkers", "hearts", "puddle-hop"])
@pytest.mark.parametrize("start", starts.IN_YAML)
def test_a_monkey_breaks_nothing_in_the_workshop_of_a_game_in_yaml(game, start, tmp_path):
    seen = Monkey(game, start, 0, tmp_path).run(events=80)
    assert set(seen) - {"HomeScene", "moves, bots' too"}


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (Match, "viewer", property(lambda match: match.to_act), "ready|bot's hand|turn has passed"),
        (TableScene, "on_covered", lambda scene: None, "can be read under"),
        (Match, "may_show", lambda match, seat: True, "turn has passed"),
        (Animator, "cut_to", lambda animator, layout: None, "turn has passed"),
        (TableScene, "on_release", lambda scene, point: None, "stuck"),
    ],
    ids=["no curtain", "under a dialog", "during its move", "fading out", "no release"],
)
def test_the_monkey_finds_a_planted_fault(owner, name, fault, complaint, monkeypatch, tmp_path):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        Monkey("spyral", starts.new_table, 2, tmp_path).run(events=2000)
