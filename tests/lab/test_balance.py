"""The search for a mend, on faults that are planted with a known one."""

import json
import multiprocessing
from dataclasses import replace

import pytest

from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.lab.balance.goals import Wish
from tabletop.lab.balance.knobs import knob_of
from tabletop.lab.balance.offers import document_of, text_of
from tabletop.lab.balance.search import BalanceSearch
from tests.lab.toy import PLAIN, toy, toy_study
from tests.support import shipped

FAIR = ("first_mover", 0.44, 0.56)


def search(content, wishes, vary, games=300, workers=0):
    study = toy_study(content, games=games)
    edition = study.versions[0].edition
    knobs = [knob_of(edition, name, list(map(str, numbers))) for name, numbers in vary.items()]
    return BalanceSearch(study, [Wish(*wish) for wish in wishes], knobs, workers)


def searched(*arguments, **options):
    with search(*arguments, **options) as job:
        job.finish()
        return job.result()


def test_each_offer_is_another_way():
    vary = {"second_move_bonus": [3, 6, 12], "first_move_bonus": [0, 3], "hand_size": [1, 3]}
    result = searched(toy(first_move_bonus=6), [FAIR], vary)
    values = [offer.values for offer in result.offers]
    assert {"second_move_bonus": "6"} in values[:2]
    assert {"first_move_bonus": "0"} in values[:2]
    assert all(offer.is_confirmed and "hand_size" not in offer.values for offer in result.offers)
    assert result.before[0].low > 0.56 >= result.offers[0].readings[0].value


def test_the_smallest_change_is_preferred():
    result = searched(toy(), [("turns", 3, 9)], {"rounds": [2, 3, 4, 5]}, games=40)
    assert [offer.values for offer in result.offers] == [{"rounds": "4"}]


def test_a_mend_at_the_very_edge_gives_way_to_a_safe_one(monkeypatch):
    def is_near_edge(job, entry, errors):
        return entry.terms == [("rounds", 4)]

    monkeypatch.setattr(BalanceSearch, "_is_near_edge", is_near_edge)
    safe = searched(toy(), [("turns", 3, 9)], {"rounds": [3, 4]}, games=40)
    assert [(it.values, it.is_narrow) for it in safe.offers] == [({"rounds": "3"}, False)]
    only = searched(toy(), [("turns", 3, 9)], {"rounds": [4]}, games=40)
    assert "but only just" in text_of(only)


def test_a_strong_card_is_brought_into_line():
    vary = {"Ace.worth": [9, 6, 1, -4], "hand_size": [1, 3]}
    result = searched(toy((*PLAIN, ("Ace", 12))), [("card_effect", -0.07, 0.07)], vary)
    assert [offer.values for offer in result.offers] == [{"Ace.worth": "1"}]
    assert "Ace, worth: 12 -> 1" in text_of(result)


def test_the_one_mend_among_500_takes_under_a_tenth_of_the_games():
    vary = {
        "second_move_bonus": [2, 4, 8, 12],
        "head_start": [-3, 0, 3, 6],
        "rounds": [2, 4, 8, 10],
        "hand_size": [1, 3, 4],
    }
    wishes = [FAIR, ("seats", 0.44, 0.56), ("turns", 7, 9)]
    result = searched(toy(first_move_bonus=8, head_start=-6), wishes, vary)
    assert result.offers[0].values == {"second_move_bonus": "8", "head_start": "0", "rounds": "4"}
    assert replace(result, offers=result.offers[:1]).headline == "One mend meets your goals."
    assert result.candidates == 500
    assert result.games < 500 * 300 / 10


def test_a_space_too_large_to_list():
    vary = {f"Card {n}.worth": [0, 2, 3] for n in range(8)} | {"rounds": [2, 3, 4, 9]}
    result = searched(toy(), [("turns", 6, 6)], vary, games=30)
    assert result.candidates > 300_000
    assert result.offers[0].values == {"rounds": "3"}
    assert result.effort.startswith(f"{result.tried} possible mends tried, in ")


def test_it_says_so_when_nothing_meets_the_goals():
    result = searched(toy(first_move_bonus=8), [FAIR], {"hand_size": [1, 3, 9]}, games=100)
    document = document_of(result)
    assert (document["met"], document["offers"], document["refused"]) == (False, [], 1)
    assert not document["closest"]["confirmed"]
    assert text_of(result).startswith("No mend was found")
    assert "nine cards are too many" in text_of(result)


def test_a_game_that_meets_the_goals_is_left_alone():
    result = searched(toy(), [("turns", 10, 14)], {"rounds": [5, 7]}, games=20)
    assert (result.is_already_met, result.offers, result.tried) == (True, [], 0)


def test_a_change_that_keeps_games_from_ending_is_no_mend():
    result = searched(
        toy(ties_stall=True, rounds=2),
        [("shared_wins", 0, 0), ("lead_changes", 0, 0)],
        {"idle": ["true"]},
        games=60,
    )
    assert result.tried == 1
    assert result.offers == []


def test_stopping_keeps_the_best_so_far():
    with search(toy(first_move_bonus=6), [FAIR], {"second_move_bonus": [1, 6, 20]}) as job:
        while not job.result().tried:
            job.advance()
    result = job.result()
    assert not result.is_complete
    assert result.closest.values == {"second_move_bonus": "6"}
    assert "Not confirmed" in text_of(result)


def test_workers_find_the_same():
    arguments = toy(), [("turns", 7, 9)], {"rounds": [3, 4, 5]}
    alone, together = (document_of(searched(*arguments, games=40, workers=n)) for n in (0, 2))
    assert alone | {"seconds": 0} == together | {"seconds": 0}
    assert multiprocessing.active_children() == []


def test_the_command_writes_the_best_as_a_version(capsys, tmp_path):
    words = ["balance", "spyral", "--games", "16", "--jobs", "1", "--set", "rounds_to_win=5"]
    words += ["--goal", "turns=3..40", "--vary", "rounds_to_win=1", "--set", "Mine.count=3"]
    assert main([*words, "--json", "-o", str(tmp_path / "best")]) == 0
    (offer,) = json.loads(capsys.readouterr().out)["offers"]
    assert offer["values"] == {"rounds_to_win": 1}
    best = load_edition(shipped("spyral").game, tmp_path / "best").content
    assert best.game.rules.rounds_to_win == 1
    assert next(card.count for card in best.cards.deck if card.name == "Mine") == 3


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("--goal turns=10 --vary life=2", 2, "FIGURE=LOW..HIGH"),
        ("--goal turns=nan..9 --vary life=2", 2, "FIGURE=LOW..HIGH"),
        ("--goal turns=20..10 --vary life=2", 2, "lower number first"),
        ("--goal trns=10..20 --vary life=2", 2, "did you mean turns"),
        ("--goal first_mover=45..55 --vary life=2", 2, "0.55 for 55%"),
        ("--goal turns=10..20 --vary lfie=2", 2, "did you mean life"),
        ("--goal turns=10..20 --vary life=2,x", 2, "life"),
        ("--goal turns=10..20 --vary life=2 --vary Life=4", 2, "twice"),
        ("--goal turns=10..20 --vary life=2 -o ..", 1, "already in use"),
    ],
)
def test_a_wrong_call_gets_a_message(words, status, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["balance", "spyral", "--jobs", "1", *words.split()]) == status
    assert message in capsys.readouterr().err
