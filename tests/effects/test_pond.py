"""Order, conditions, amounts, choices and chains, on a card of Puddle Hop."""

from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format
from tests.effects.pond import make, options, pond

PLAY = "Play Trick"
EAT, SPIT = {"do": "add", "stat": "meals"}, {"do": "subtract", "stat": "meals"}
LEAP = {"do": "put", "what": ["my frog"], "into": "a free pad next to my frog"}


def test_effects_act_in_the_order_written_and_each_reads_the_state_as_it_then_is():
    few = EAT | {"amount": 2, "when": [{"stat": "meals", "under": 2}]}
    assert make(pond([few, few, EAT]), PLAY) == [3, 0, 0]


def test_a_condition_reads_the_target_unless_it_says_me():
    when = {"stat": "meals", "over": 1}
    spit = SPIT | {"to": "others", "when": [when]}
    assert make(pond([spit], (0, 1, 3)), PLAY) == [0, 1, 2]
    when["whose"] = "me"
    assert make(pond([spit], (0, 1, 3)), PLAY) == [0, 1, 3]
    assert make(pond([spit], (2, 1, 3)), PLAY) == [2, 0, 2]


def test_per_multiplies_and_a_negative_amount_does_the_opposite():
    assert make(pond([EAT | {"per": "my meals"}], (2, 0, 0)), PLAY)[0] == 4
    assert make(pond([EAT | {"per": "my meals"}]), PLAY)[0] == 0
    assert make(pond([EAT | {"amount": -2}], (3, 0, 0)), PLAY)[0] == 1


def test_a_picked_target_waits_and_holds_back_what_follows(tmp_path):
    match = pond([SPIT | {"to": "rival"}, EAT], (0, 2, 2))
    assert make(match, PLAY) == [0, 2, 2]
    (tmp_path / "save").write_bytes(save_format.encode(match, "Pond"))
    _, match = save_format.read(tmp_path / "save", CATALOGUE)
    assert options(match) == ["choose 1", "choose 2"]
    assert make(match, "choose 2") == [1, 2, 1]
    assert options(match) == ["Roll"]


def test_a_lone_target_is_not_asked_about_and_none_is_skipped():
    spit = SPIT | {"to": "rival", "when": [{"stat": "meals", "over": 0}]}
    assert make(pond([spit], (0, 0, 2)), PLAY) == [0, 0, 1]
    assert make(pond([spit, EAT]), PLAY) == [1, 0, 0]


def test_declining_skips_only_that_effect():
    effects = [EAT | {"amount": 2, "may": True}, EAT]
    assert make(pond(effects), PLAY, "decline")[0] == 1
    assert make(pond(effects), PLAY, "choose 0")[0] == 3


def test_what_an_effect_sets_off_acts_before_the_next_effect():
    spaces = {"?": {"name": "Thorn", "effects": [SPIT | {"amount": 5, "may": True}]}}
    match = pond([LEAP, EAT], (3, 0, 0), rows=("S?S", "...", "S*S"), spaces=spaces)
    assert make(match, PLAY, "choose 1", "choose 0")[0] == 1


def test_the_game_is_won_once_the_card_has_acted():
    match = pond([EAT | {"amount": 6}], (0, 1, 1))
    assert make(match, PLAY) == [6, 1, 1]
    assert match.outcome.winners == (0,) and not match.moves()
