import re

from tabletop.lab.changes import sections_of, verdict
from tabletop.lab.comparison import Rank
from tabletop.lab.document import document_of
from tabletop.lab.page import report_page
from tabletop.lab.phrases import amount, from_to, percent
from tabletop.lab.text import report_text
from tests.lab.toy import PLAIN, played, toy


def test_it_leads_with_new_renamed_and_altered_cards():
    before = toy((*PLAIN, ("Ace", 1), ("Deuce", 2)))
    after = toy((*PLAIN, ("Ace", 12), ("Two", 2), ("Joker", 0)), rounds=5)
    results = played(before, after, games=200)
    (comparison,) = results.comparisons
    edits, cards, *_ = sections_of(comparison)
    assert "Deuce is now called Two." in [row.title for row in edits.rows]
    assert cards.rows[0].title == "Ace"
    assert {row.title for row in cards.rows} == {"Ace", "Two (was Deuce)", "Joker (new)"}
    assert [each.key for each in comparison.real[:2]] == [("effect", "Ace"), ("game", "turns")]
    assert comparison.real[-1].rank == Rank.EVENT
    text = report_text(results)
    assert text.index("Joker is new") < text.index("Turns in a game") < text.index("of games end")
    told = document_of(results)["comparisons"][0]["cards"]
    assert {card["name"]: card["was"] for card in told} == {
        "Ace": "Ace",
        "Two": "Deuce",
        "Joker": None,
    }
    assert not re.search(r">([^<> ]+) → \1<", report_page(results))


def test_two_amounts_that_round_alike_get_more_places():
    assert from_to(1.14, 1.06, amount) == "1.14 → 1.06"
    assert from_to(1.5, 12, amount) == "1.5 → 12.0"
    assert from_to(0.501, 0.502, percent) == ""


def test_verdicts_that_differ_are_never_told_as_no_change():
    (comparison,) = played(toy(first_move_bonus=1), toy(), games=700, seed=3).comparisons
    ((before, after),) = comparison.answers
    assert before.raised
    assert not after.raised
    assert "No change shows" not in verdict(comparison)
    assert "Verdicts that differ" in [section.title for section in sections_of(comparison)]


def test_a_likely_change_says_how_many_games_would_tell():
    contents = toy(first_move_bonus=2), toy()
    (comparison,) = played(*contents, games=40).comparisons
    (likely,) = comparison.likely
    assert likely.key == ("game", "first_mover")
    assert "No change is proved yet" in verdict(comparison)
    (settled,) = played(*contents, games=40, settle="suspicions").comparisons
    assert likely.key in [each.key for each in settled.real]
