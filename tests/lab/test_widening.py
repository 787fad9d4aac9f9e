"""Where the app proposes the numbers, the search goes beyond them toward the goal."""

import json

import pytest

from tabletop.cli import main
from tabletop.content.values import tunable
from tabletop.lab.answers import raised_in
from tabletop.lab.balance.goals import Wish
from tabletop.lab.balance.knobs import knob_of, suggested_knob
from tabletop.lab.balance.plan import plan_for
from tabletop.lab.balance.search import BalanceSearch
from tabletop.lab.balance.trials import Entry
from tests.lab.new_cards import POUNCE, with_cards
from tests.lab.toy import PLAIN, played, toy, toy_study

FAIR = Wish("first_mover", 0.44, 0.56)


def finished(study, wishes, knobs):
    with BalanceSearch(study, wishes, knobs, 0) as job:
        job.finish()
        return job.result()


def left_to_choose(content, wish, name, games=200):
    study = toy_study(content, games=games)
    edition = study.versions[0].edition
    knob = suggested_knob(edition, study.setup, tunable(edition, name))
    return knob, finished(study, [wish], [knob])


def test_pounce_is_mended_by_a_distance_of_1_or_2(capsys, tmp_path):
    words = ["balance", "spyral", "--content", str(with_cards("spyral", tmp_path / "v", POUNCE))]
    words += ["--rules", "recommended", "--games", "200", "--jobs", "1", "--json"]
    assert main([*words, "--goal", "effect:Pounce=-0.06..0.06", "--vary", "Pounce.distance"]) == 0
    (offer,) = json.loads(capsys.readouterr().out)["offers"]
    assert offer["values"]["Pounce.distance"] in (1, 2)


@pytest.mark.parametrize(
    ("content", "wish", "name", "mends"),
    [
        (toy(first_move_bonus=40), FAIR, "first_move_bonus", range(-1, 2)),
        (toy(first_move_bonus=30), FAIR, "second_move_bonus", range(29, 32)),
        (toy(), Wish("turns", 40, 42), "rounds", (20, 21)),
        (toy((*PLAIN, ("Ace", 12))), Wish("effect:Ace", -0.07, 0.07), "Ace.worth", range(4)),
    ],
)
def test_a_mend_far_from_the_proposed_numbers_is_found(content, wish, name, mends):
    knob, result = left_to_choose(content, wish, name)
    assert not set(knob.others) & set(mends)
    assert int(result.offers[0].values[name]) in mends


def test_it_ends_where_no_legal_number_helps():
    _, result = left_to_choose(toy(first_move_bonus=8), FAIR, "hand_size", games=60)
    assert (result.is_complete, result.offers, result.refusals) == (True, [], [])


def mend_it(content):
    results = played(content, original=toy())
    raised = raised_in(results.answers[0])
    return plan_for(results.versions[0], raised, raised[0])


def test_two_strong_cards_are_mended_together():
    plan = mend_it(toy((*PLAIN, ("Ace", 12), ("King", 12))))
    values = finished(plan.study, plan.wishes(), plan.knobs()).offers[0].values
    assert set(values) == {"Ace.worth", "King.worth"}


def test_a_card_that_misses_by_luck_plays_on_and_one_that_truly_misses_is_refused():
    def confirming_runs(high):
        study = toy_study(toy((*PLAIN, ("Ace", 12))), games=200)
        knob = knob_of(study.versions[0].edition, "Ace.worth", ["5"])
        with BalanceSearch(study, [Wish("effect:Ace", -1, high)], [knob], 0) as job:
            entry = Entry((5,), [(knob, 5)])
            job.begin(job._confirm(entry))
            job.finish()
            return job.result().games // 200, entry.readings[0], job.result().offers

    runs, first, offers = confirming_runs(1)
    assert (runs, len(offers)) == (1, 1)
    assert confirming_runs(first.value - first.error / 2)[0] > 1
    assert confirming_runs(first.value - 2 * first.error)[::2] == (1, [])


def test_it_keeps_to_numbers_that_the_designer_typed():
    plan = mend_it(toy((*PLAIN, ("Ace", 12))))
    plan.numbers["Ace.worth"] = "10, 11"
    result = finished(plan.study, plan.wishes(), plan.knobs())
    assert (result.offers, result.tried) == ([], 2)
