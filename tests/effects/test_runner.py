"""Order, conditions, amounts, choices and chains."""

from tabletop.core.effects.runner import CHAIN_LIMIT
from tests.conformance.invariants import check_save
from tests.effects.pond import make, options, pond


def test_effects_act_in_the_order_written_and_each_reads_the_state_as_it_then_is():
    few = {"do": "eat", "amount": 2, "when": {"stat": "flies", "under": 2}}
    assert make(pond([few, few, {"do": "eat"}]), "Trick").eaten == [3, 0, 0]


def test_a_condition_reads_the_target_unless_it_says_me():
    spit = {"do": "spit", "to": "others", "when": {"stat": "flies", "over": 1}}
    assert make(pond([spit], (0, 1, 3)), "Trick").eaten == [0, 1, 2]
    spit["when"]["whose"] = "me"
    assert make(pond([spit], (0, 1, 3)), "Trick").eaten == [0, 1, 3]
    assert make(pond([spit], (2, 1, 3)), "Trick").eaten == [2, 0, 2]


def test_per_multiplies_and_a_negative_amount_does_the_opposite():
    assert make(pond([{"do": "eat", "per": "flies"}], (2, 0, 0)), "Trick").eaten[0] == 4
    assert make(pond([{"do": "eat", "per": "flies"}]), "Trick").eaten[0] == 0
    assert make(pond([{"do": "eat", "amount": -2}], (3, 0, 0)), "Trick").eaten[0] == 1


def test_a_picked_target_waits_and_holds_back_what_follows(tmp_path):
    match = pond([{"do": "spit", "to": "rival"}, {"do": "eat"}], (0, 2, 2))
    assert make(match, "Trick").eaten == [0, 2, 2]
    assert options(match) == ["choose 1", "choose 2"]
    check_save(match, tmp_path / "save")
    assert make(match, "choose 2").eaten == [1, 2, 1]
    assert options(match) == ["roll"]


def test_a_lone_target_is_not_asked_about_and_none_is_skipped():
    spit = {"do": "spit", "to": "rival", "when": {"stat": "flies", "over": 0}}
    assert make(pond([spit], (0, 0, 2)), "Trick").eaten == [0, 0, 1]
    assert make(pond([spit, {"do": "eat"}]), "Trick").eaten == [1, 0, 0]


def test_declining_skips_only_that_effect():
    effects = [{"do": "eat", "amount": 2, "may": True}, {"do": "eat"}]
    assert make(pond(effects), "Trick", "decline").eaten[0] == 1
    assert make(pond(effects), "Trick", "choose 0").eaten[0] == 3


def test_an_actions_own_question_is_asked_for_each_target():
    match = pond([{"do": "leap", "to": "others"}])
    assert make(match, "Trick", "choose 5", "choose 3").frogs == [0, 5, 3]


def test_what_an_effect_sets_off_acts_before_the_next_effect():
    spaces = {"?": {"name": "Thorn", "effects": [{"do": "spit", "amount": 5, "may": True}]}}
    match = pond(
        [{"do": "leap"}, {"do": "eat"}], (3, 0, 0), rows=("S?S", "...", "S*S"), spaces=spaces
    )
    assert make(match, "Trick", "choose 1", "choose 0").eaten[0] == 1
    assert match.log(match.steps[2]) == ("Ada set off a Thorn.",)


def test_a_ring_stops_at_the_limit_even_through_choices():
    spaces = {"?": {"name": "Spring", "effects": [{"do": "leap"}]}}
    match = pond([{"do": "leap"}], rows=("S?S", "???", "S*S"), spaces=spaces)
    make(match, "Trick")
    while match.public.pending:
        make(match, next(it for it in options(match) if it[-1] in "1345"))
        assert len(match.steps) <= CHAIN_LIMIT + 3
    assert match.log(match.steps[-1])[-1] == "The chain of effects stopped after 30 links."


def test_nothing_acts_once_the_game_is_won():
    match = pond([{"do": "eat", "amount": 6}, {"do": "spit", "to": "rival"}], (0, 1, 1))
    assert make(match, "Trick").eaten == [6, 1, 1]
    assert match.outcome.winners == (0,) and not match.public.pending
