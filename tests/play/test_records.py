import json
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tabletop import paths
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.registry import CATALOGUE
from tabletop.play import records, save_format, saves
from tabletop.play.autosave import Autosave
from tabletop.play.match import Match
from tabletop.play.records import Entrant, Recorder, Result
from tabletop.play.rematch import returning_players
from tabletop.play.scores import score_of, tonight, wins_in
from tests.support import new_match, play_on, shipped

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
NOW = datetime(2030, 1, 1, 1, tzinfo=UTC)


def given_up(seat=1, seed=1):
    match = new_match("real-one", seed=seed)
    match.resign(seat)
    return match


def saved(match):
    autosave = Autosave(match)
    autosave.save()
    autosave.finish()
    return autosave.path


def faults_of_gathering():
    return list(filter(None, records.gather(CATALOGUE)))


def winners():
    return [[it.person for it in each.seats if it.won] for each in records.stored().results]


def test_undo_after_the_end_takes_the_result_back():
    match = given_up()
    recorder = Recorder(match)
    recorder.update()
    assert winners() == [["ada"]]
    match.undo()
    recorder.update()
    assert winners() == []
    match.resign(0)
    recorder.update()
    assert winners() == [["bartholomew"]]


def test_a_second_window_or_a_branch_neither_adds_nor_takes_a_result():
    Recorder(given_up()).update()
    other = given_up(0)
    recorder = Recorder(other)
    recorder.update()
    saved(other)
    other.undo()
    recorder.update()
    assert not faults_of_gathering()
    assert winners() == [["ada"]]


def test_a_named_copy_counts_once_and_only_until_the_game_itself_ends():
    for name in ("One", "Two"):
        saves.write(saves.new_path("real-one"), given_up(), name)
    assert not faults_of_gathering()
    assert winners() == [["ada"]]
    Recorder(given_up(0)).update()
    assert not faults_of_gathering()
    assert winners() == [["bartholomew"]]


def test_saves_of_format_1_count_even_if_deleted_and_outlive_their_files():
    paths.saves().mkdir(parents=True)
    for name in ("spyral-finished", "real-one-finished", "real-one-mid-game"):
        shutil.copy(FORMAT_1 / "saves" / f"{name}.tabletop", paths.saves())
    expected = {}
    for path in paths.saves().glob("*-finished.*"):
        header, match = save_format.read(path, CATALOGUE)
        expected[header.game] = match.outcome.winners
    saves.delete(paths.saves() / "spyral-finished.tabletop")
    assert not faults_of_gathering()
    shutil.rmtree(paths.saves())
    assert expected == {
        each.game: tuple(seat for seat, it in enumerate(each.seats) if it.won)
        for each in records.stored().results
    }


def test_a_bad_save_or_result_spoils_only_itself_and_is_kept():
    bad, _, _ = (saved(given_up(seed=seed)) for seed in range(3))
    bad.write_bytes(bad.read_bytes()[:-30])
    [fault] = faults_of_gathering()
    assert bad.name in fault
    file = next(paths.records().iterdir())
    whole = file.read_text()
    file.write_text("{broken")
    assert (len(winners()), records.stored().damaged) == (1, [file])
    faults_of_gathering()
    assert json.loads(file.read_text()) == json.loads(whole)
    assert [each.read_text() for each in paths.records().glob("*.damaged")] == ["{broken"]


def test_a_seat_counts_for_whoever_played_most_of_it_and_a_rematch_brings_people_back():
    players = [Player("Ada", None, "a"), Player("Cog", None, "c"), Player("Dot", "easy")]
    match = Match(shipped("spooky-strategy"), Setup(3), players, 1)
    match.hand_over(1, "hard")
    play_on(match, 20).hand_over(0, "easy")
    match.agree_draw(0)
    seats = records.result_of(match, NOW).seats
    assert [(it.person, it.bot) for it in seats] == [("a", None), (None, "hard"), (None, "easy")]
    assert not any(it.won for it in seats)
    assert returning_players(match) == players


def result(hours_ago, winner, *seats):
    entrants = (
        Entrant(
            who,
            who if who.istitle() else None,
            who if who.islower() else None,
            side,
            side == winner,
        )
        for side, team in enumerate(seats)
        for who in team.split()
    )
    return Result("spyral", NOW - timedelta(hours=hours_ago), tuple(entrants))


def test_a_game_counts_once_for_a_person_and_against_rivals_only():
    results = [result(2, 0, "Ada Ada", "easy hard"), result(1, 1, "Ada expert", "Bo hard")]
    scores = [
        score_of(results, "Ada", None, it) for it in (None, "easy", "hard", "expert", "human")
    ]
    assert scores == [(1, 2), (1, 1), (1, 2), (0, 0), (0, 1)]
    assert score_of(results, "Ada", "real-one") == (0, 0)


def test_tonight_runs_past_midnight_and_back_to_the_last_long_break():
    hours = ((20, 0), (8, 1), (4, 1), (0, 2))
    results = [result(ago, winner, "Ada", "Bo", "easy") for ago, winner in hours]
    assert wins_in(tonight(results, NOW), {"Bo": "Bob"}) == [("Bob", 2), ("Ada", 0), ("Bots", 1)]
    assert tonight(results, NOW + timedelta(hours=7)) == []
