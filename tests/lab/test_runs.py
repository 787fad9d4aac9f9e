import json
import multiprocessing
import pickle
import re

import pytest

from tabletop.core.errors import TabletopError
from tabletop.lab.document import document_of
from tabletop.lab.page import report_page
from tabletop.lab.run import Run, play_study
from tabletop.lab.text import report_text
from tests.lab.toy import PLAIN, ROUNDS, played, toy, toy_study


def figures(results):
    return document_of(results) | {"seconds": None}


def test_figures_agree_with_a_count_from_the_logs(tmp_path):
    document = document_of(played(games=60, log=tmp_path))
    games = [list(map(json.loads, log.read_text().splitlines())) for log in tmp_path.iterdir()]
    winners = [game[-1]["outcome"]["winners"] for game in games]
    events = [event for game in games for step in game[1:] for event in step["events"]]
    plays = [games[0][0]["cards"][event["card"]] for event in events if event["kind"] == "play"]

    assert len(games) == document["games"] == document["finished"] == 60
    assert document["decisions"] == sum(len(game) - 1 for game in games)
    for seat, row in enumerate(document["seats"]):
        won = sum(1 / len(each) for each in winners if seat in each)
        assert row["low"] < row["win_rate"] == pytest.approx(won / 60, abs=1e-6)
    assert document["endings"]["tie"] == sum(len(each) > 1 for each in winners) > 0
    assert document["events"]["six"] == pytest.approx((len(events) - len(plays)) / 60, abs=1e-6)
    assert all(card["played"] == plays.count(card["name"]) for card in document["cards"])
    assert sum(card["drawn"] for card in document["cards"]) == 60 * 2 * (2 + ROUNDS)


def test_unfinished_games_are_never_wins():
    document = document_of(played(toy(ties_stall=True, idle=True), games=5))
    assert (document["games"], document["finished"]) == (5, 0)
    assert [seat["win_rate"] for seat in document["seats"]] == [0, 0]


def test_forced_and_pointless_turns():
    forced = document_of(played(toy(hand_size=1), games=30))
    pointless = document_of(played(toy(hand_size=6), games=30))
    varied = toy(tuple((f"Card {worth}", worth) for worth in range(8)), hand_size=6)
    assert (forced["forced_turns"]["rate"], forced["pointless_turns"]["rate"]) == (1, 0)
    assert (pointless["forced_turns"]["rate"], pointless["pointless_turns"]["rate"]) == (0, 1)
    assert document_of(played(varied, games=30))["pointless_turns"]["rate"] < 0.2


def test_the_lead_changes_only_in_a_close_game():
    assert document_of(played(toy(head_start=100), games=30))["lead_changes"]["mean"] == 0
    assert document_of(played(games=30))["lead_changes"]["mean"] > 0.1


def test_workers_give_the_same_figures():
    study = toy_study(toy(), toy(head_start=2), bots=("easy",) * 3, games=120)
    assert figures(play_study(study, workers=2)) == figures(play_study(study))
    assert multiprocessing.active_children() == []


def test_another_seed_gives_other_games():
    assert figures(played(games=20))["cards"] != figures(played(games=20, seed=2))["cards"]


def test_what_is_kept_does_not_grow_with_the_games():
    few, many = (len(pickle.dumps(played(games=n).versions[0].tally)) for n in (50, 500))
    assert many < 1.1 * few


def test_a_worker_that_dies_stops_the_run_with_a_message():
    with pytest.raises(TabletopError, match="died"), Run(toy_study(), workers=1) as run:
        (worker,) = multiprocessing.active_children()
        worker.kill()
        run.advance()


def test_a_worker_that_dies_in_mid_run_stops_it_with_a_message():
    with pytest.raises(TabletopError, match="died"), Run(toy_study(games=5000), workers=1) as run:
        while not run.games_counted:
            run.advance()
        multiprocessing.active_children()[0].kill()
        while not run.is_done:
            run.advance()


def test_a_log_that_cannot_be_written_gets_a_message_from_a_worker(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TabletopError, match="cannot be written"):
        play_study(toy_study(games=1, log=tmp_path / "file"), workers=2)


def test_only_real_differences_are_called_real():
    (comparison,) = played(toy(), toy(head_start=2), games=200).comparisons
    real = {difference.key: difference for difference in comparison.real}
    assert real["seat", 0].change.low > 0 > real["seat", 1].change.high
    assert ("event", "six") not in real
    assert ("game", "first_mover") not in real


def test_a_version_that_only_deals_differently_has_no_real_differences():
    (comparison,) = played(toy(), toy((*PLAIN, ("Card 8", 1))), games=200).comparisons
    assert any(difference.change.value for difference in comparison.differences)
    assert comparison.real == []


def test_a_changed_card_shows_in_a_comparison():
    results = played(toy((*PLAIN, ("Ace", 1))), toy((*PLAIN, ("Ace", 12))), games=200)
    assert ("effect", "Ace") in [difference.key for difference in results.comparisons[0].real]
    assert re.search(r"Ace  \S+ -> \+\d+", report_text(results))


def test_the_page_keeps_names_as_text_and_fetches_nothing():
    name = "<b>x</b> & y"
    page = report_page(played(toy((*PLAIN, (name, 12)), title=name), toy(), games=100))
    assert name not in page
    assert "&lt;b&gt;x&lt;/b&gt; &amp; y is too strong" in page
    assert not re.search(r"<script|<link|https?:|url\(", page)


@pytest.mark.parametrize("content", [toy(), toy(ties_stall=True, idle=True)])
def test_one_game_is_enough_for_every_report(content):
    results = played(content, games=1)
    assert "1 bot game " in report_text(results)
    assert "1 bot game " in report_page(results)
    assert json.loads(json.dumps(document_of(results), allow_nan=False))["games"] == 1
