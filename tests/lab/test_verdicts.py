"""Three answers to each question, playing on until they settle, and the advice that goes along."""

from pathlib import Path

import pytest

from tabletop.content.loading import load_edition
from tabletop.content.values import with_values
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.lab.advice import WEAKER, card_advice, rule_advice
from tabletop.lab.answers import Limits, Standard, summary_of
from tabletop.lab.bench import Bench
from tabletop.lab.document import document_of
from tabletop.lab.page import report_page
from tabletop.lab.run import Run
from tabletop.lab.stats import RISK, Ratio, risk_at
from tabletop.lab.study import Study, Version
from tabletop.lab.text import report_text
from tests.lab.toy import PLAIN, played, toy, toy_study
from tests.support import every_game, shipped


def verdicts(results):
    return {answer.id: answer.verdict for answer in results.answers[0]}


def test_a_short_run_clears_nothing_that_it_cannot_rule_out():
    results = played(games=40)
    assert {verdicts(results)[it] for it in ("ends", "fair_start", "card_strength")} == {"unknown"}
    for report in (report_text(results), report_page(results)):
        assert "No problem is proved, but" in report
        assert "Careful players may differ" in report


def test_a_fair_game_is_played_on_until_all_is_fine():
    results = played(games=100, settle="everything", checks_careful=True)
    assert set(verdicts(results).values()) == {"fine"}
    assert summary_of(results.answers[0]) == "Every question is answered, and all is fine."
    assert 300 < results.versions[0].games <= 3200


def test_a_suspicion_is_proved_by_the_games_that_it_asks_for():
    faulty = toy(first_move_bonus=2)
    document = document_of(played(faulty, games=120))
    (suspicion,) = document["suspicions"]
    assert document["findings"] == []
    assert suspicion["kind"] == "seat_advantage"
    (finding,) = played(faulty, games=suspicion["games_needed"]).findings[0]
    assert finding.kind == "seat_advantage"


def test_playing_on_for_suspicions_stops_at_the_proof_and_can_be_taken_up_again():
    with Run(toy_study(toy(first_move_bonus=2), games=120, settle="suspicions"), 0) as run:
        run.finish()
        first, games = run.results(), run.games_counted
        assert [finding.kind for finding in first.findings[0]] == ["seat_advantage"]
        assert games > 120
        run.play_on()
        run.finish()
    assert run.games_counted > games == first.versions[0].games
    assert run.results().games_needed("everything") is None


def test_looking_again_and_again_raises_no_more_alarms_than_one_look():
    """A coin whose bias lies on the very edge, which is the worst case."""
    assert sum(map(risk_at, range(1, 1000))) < RISK
    rng, alarms = Rng(5), 0
    for _ in range(200):
        wins, verdict = Ratio(), "unknown"
        for look in range(1, 6):
            wins.merge(Ratio.of([rng.below(10) < 6 for _ in range(wins.games or 20)]))
            standard = Standard(wins.games, 1, 4 * risk_at(look))  # a family has a quarter
            verdict = standard.weigh(wins.share, 0.5, Limits(0.1, 0.11), sign=1).verdict
            if verdict != "unknown":
                break
        alarms += verdict == "problem"
    assert alarms <= 200 * RISK / 2 + 2


def test_the_designers_own_card_is_suspected_sooner_than_one_among_many():
    many = tuple((f"Card {number}", 1) for number in range(30))
    changed = toy((*many, ("Ace", 4)))
    assert played(changed, games=150).suspicions == [[]]
    (suspicion,) = played(changed, games=150, original=toy(many)).suspicions[0]
    assert (suspicion.kind, suspicion.card) == ("dominant_card", "Ace")


@pytest.mark.parametrize(
    ("original", "mend"),
    [(toy((*PLAIN, ("Ace", 3))), "3"), (toy((*PLAIN, ("Deuce", 12))), None), (toy(), "1")],
    ids=["altered", "renamed", "new"],
)
def test_a_cards_mend_is_its_old_value_or_its_decks(original, mend):
    bench = Bench(toy_study(toy((*PLAIN, ("Ace", 12))), original=original))
    assert card_advice(bench, "Ace", WEAKER).values == {"Ace.worth": mend or "1"}


def test_a_finding_names_the_games_own_mend_and_what_the_designer_changed():
    results = played(toy(first_move_bonus=3), original=toy())
    (finding,) = document_of(results)["findings"]
    assert finding["mend"] == {"second_move_bonus": "3", "first_move_bonus": "0"}
    assert "second_move_bonus=3" in finding["message"]
    assert played(toy(first_move_bonus=3, second_move_bonus=3)).findings == [[]]


def test_a_mend_that_is_in_force_is_not_advised():
    bench = Bench(toy_study(toy(second_move_bonus=3)))
    assert rule_advice(bench, "seat_advantage").text == ""


@every_game
def test_every_games_mends_can_be_played(game):
    edition = shipped(game)
    assert edition.game.mends
    for mend in edition.game.mends:
        assert with_values(edition, mend.values).content != edition.content


def test_the_strong_legs_mend_is_to_be_like_other_legs():
    original = shipped("spooky-strategy")
    edition = load_edition(original.game, Path(__file__).parent / "strong-leg")
    bench = Bench(Study((Version("", edition, original),), Setup(2), ("easy", "easy"), 1, 1))
    values = card_advice(bench, "God Leg", WEAKER).values
    assert int(values["God Leg.atk"]) < 8
    assert int(values["God Leg.def"]) < 8


def test_careful_bots_show_a_game_that_drags():
    content = toy(loiter=8, loiter_extends=True)
    assert "careful_length" not in [each.kind for each in played(content, games=30).findings[0]]
    results = played(content, games=30, checks_careful=True)
    (finding,) = (each for each in results.findings[0] if each.kind == "careful_length")
    assert finding.watch.bots == ("normal", "normal")
    assert len(finding.watch.moves) == 52  # where it was given up


def test_careful_bots_show_another_ending():
    """They both loiter, and so draw level."""
    results = played(toy(loiter=8), games=60, checks_careful=True)
    assert [each.kind for each in results.findings[0]] == ["careful_endings"]


def test_the_further_checks_leave_the_figures_as_they_are():
    plain, checked = (document_of(played(games=30, checks_careful=it)) for it in (False, True))
    assert {key for key in plain if plain[key] != checked[key]} <= {"seconds", "questions"}
