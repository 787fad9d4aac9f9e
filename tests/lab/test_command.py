import errno
import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format
from tests.support import every_game

FEW = ["--games", "4", "--jobs", "1"]


def playtest(capsys, *words):
    assert main(["playtest", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@every_game
def test_every_game_gives_the_promised_json_log_and_page(game, capsys, tmp_path):
    logs, page = tmp_path / "logs", tmp_path / "report.html"
    figures = playtest(capsys, game, *FEW, "--seed", 7, "--log", logs, "--report", page)
    assert (figures["game"], figures["seed"], figures["games"]) == (game, 7, 4)
    assert {"seconds", "events", "findings", "suspicions"} <= set(figures)
    assert sum(figures["endings"].values()) == figures["finished"]
    assert all(set(seat) == {"bot", "win_rate", "low", "high"} for seat in figures["seats"])
    assert set(figures["first_mover"]) == {"win_rate", "low", "high"}
    turns = figures["turns"]
    assert turns["p10"] <= turns["median"] <= turns["p90"] <= turns["max"]
    assert all(card["played"] <= card["drawn"] for card in figures["cards"])
    assert any(card["drawn"] for card in figures["cards"])

    games = [log.read_text(encoding="utf-8").splitlines() for log in logs.iterdir()]
    assert sum(len(lines) - 1 for lines in games) == figures["decisions"]
    assert set(json.loads(games[0][1])) == {"seat", "move", "events", "state"}
    assert "Who wins" in page.read_text(encoding="utf-8")


def test_a_teams_win_counts_for_both_its_seats(capsys):
    seats = playtest(capsys, "spyral", *FEW, "--seats", "easy,easy,random,random")["seats"]
    assert seats[0]["win_rate"] == seats[1]["win_rate"] == 1 - seats[2]["win_rate"]


def test_the_saved_game_is_the_one_that_was_counted(capsys, tmp_path):
    playtest(capsys, "spyral", *FEW, "--log", tmp_path)
    assert main(["playtest", "spyral", "--save", "3", str(tmp_path / "saved")]) == 0
    _, match = save_format.read(tmp_path / "saved", CATALOGUE)
    logged = (tmp_path / "game-3.jsonl").read_text(encoding="utf-8").splitlines()[1:]
    assert [step.move for step in match.steps[1:]] == [json.loads(line)["move"] for line in logged]


def test_against_a_copy_only_the_set_value_differs(capsys, tmp_path):
    copy = shutil.copytree(paths.SHIPPED_CONTENT / "spyral", tmp_path / "copy")
    (same,) = playtest(capsys, "spyral", *FEW, "--against", copy)["comparisons"]
    assert not any(each["change"] for each in same["differences"])
    words = "--games", 40, "--jobs", 1, "--against", copy, "--set", "rounds_to_win=3"
    (longer,) = playtest(capsys, "spyral", *words)["comparisons"]
    turns = next(each for each in longer["differences"] if each["figure"] == "turns")
    assert turns["real"]
    assert turns["after"] > turns["before"]


def test_an_ending_that_only_one_version_has_is_compared(capsys):
    (comparison,) = playtest(capsys, "real-one", *FEW, "--sweep", "finish_wins=off,on")[
        "comparisons"
    ]
    endings = [each for each in comparison["differences"] if each["figure"].startswith("ending:")]
    assert len(endings) > 1


def test_a_sweep_gives_what_each_value_gives_alone(capsys):
    versions = playtest(capsys, "spyral", *FEW, "--sweep", "life=1,5")["versions"]
    alone = playtest(capsys, "spyral", *FEW, "--set", "life=5")
    assert [each["version"] for each in versions] == ["life=1", "life=5"]
    assert versions[0]["events"] != versions[1]["events"] == alone["events"]


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--seats", "human,easy,easy,easy"], 2, "not a seat"),
        (["--seats", "easy"], 2, "takes 4 seats"),
        (["--sweep", "life"], 2, "two values or more"),
        (["--sweep", "lfie=1,2"], 2, "did you mean life"),
        (["--sweep", "life=1,x"], 2, "life"),
        (["--save", "first", "file"], 2, "a game's number"),
        (["--against", "no such folder"], 1, "no such folder"),
        (["--habit", "always:move:Play"], 2, "goes with --save"),
    ],
)
def test_a_wrong_call_gets_a_message(words, status, message, capsys, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    assert main(["playtest", "spyral", *FEW, *words]) == status
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("words", [["--games", "0"], ["--jobs", "-1"], ["--games", "many"]])
def test_a_wrong_number_is_refused(words):
    with pytest.raises(SystemExit, match="2"):
        main(["playtest", "spyral", *words])


@pytest.mark.parametrize("report", [".", "file/report.html"])
def test_an_unwritable_report_is_refused_before_any_game(report, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert main(["playtest", "spyral", *FEW, "--report", report, "--log", "logs"]) == 1
    assert "cannot be written" in capsys.readouterr().err
    assert not (tmp_path / "logs").exists()


@pytest.mark.parametrize("number", [errno.EPIPE, errno.ENOSPC])
def test_the_report_is_written_though_the_output_fails(number, tmp_path, monkeypatch):
    def fail(text):
        raise OSError(number, os.strerror(number))

    with (tmp_path / "output").open("wb") as file:
        output = SimpleNamespace(write=fail, flush=file.flush, fileno=file.fileno)
        monkeypatch.setattr(sys, "stdout", output)
        assert main(["playtest", "spyral", *FEW, "--report", str(tmp_path / "page.html")]) == 1
    assert "Who wins" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_sweep_reaches_a_cards_value(capsys):
    versions = playtest(capsys, "spyral", *FEW, "--sweep", "Mine.count=3,7")["versions"]
    mines = [card for each in versions for card in each["cards"] if card["name"] == "Mine"]
    assert [card["copies"] for card in mines] == [3, 7]


def test_a_game_with_a_habit_can_be_saved(tmp_path):
    words = ["--seats", "easy,easy", "--habit", "always:move:Draw", "--save", "2"]
    assert main(["playtest", "puzzle-species", *words, str(tmp_path / "saved")]) == 0
    _, match = save_format.read(tmp_path / "saved", CATALOGUE)
    assert [player.name for player in match.players] == ["Habit 1", "Bot 2"]
    assert {step.move for step in match.steps[1:] if step.seat == 0} == {"draw"}


def test_no_process_of_a_playtest_imports_pygame():
    command = [sys.executable, "-X", "importtime", "-m", "tabletop", "playtest", "spyral"]
    done = subprocess.run([*command, "--games", "2", "--jobs", "2"], capture_output=True, text=True)
    assert "2 bot games" in done.stdout
    assert done.stderr.count(" tabletop.lab.tally\n") >= 2
    assert "pygame" not in done.stderr
