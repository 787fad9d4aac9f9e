"""GAME as a starter or a folder, `new`, and what `check` says of a faulty game."""

import json
import tempfile
from pathlib import Path

import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.content.documents import read_document
from tabletop.core.declared import type_of
from tabletop.games.registry import CATALOGUE, STARTERS
from tabletop.language.files import BoardFile
from tabletop.workshop import library
from tests.folders.games import RACE, at_random, written
from tests.support import match_of

FEW = ("--games", "2", "--jobs", "1", "--seats", "random,random")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def faults(capsys, text, **others):
    folder = written(Path("g"), text)
    for name, other in others.items():
        (folder / f"{name}.yaml").write_text(other)
    main(["check", "g"])
    return [line[len("g/") :] for line in capsys.readouterr().err.splitlines()]


def test_a_blank_game_is_sound_and_plays_to_its_end(capsys):
    assert main(["new", "Gold rush"]) == main(["check", "Gold rush"]) == 0
    assert not capsys.readouterr().err
    match = at_random(match_of(Path("Gold rush"), 4))
    assert match.edition.title == "Gold rush" and max(match.outcome.scores) >= 15


@pytest.mark.parametrize("starter", STARTERS)
def test_a_copy_of_a_starter_is_sound_and_has_no_idle_file(starter, capsys):
    assert main(["new", "mine", "--from", starter]) == main(["check", "mine"]) == 0
    assert not capsys.readouterr().err
    shipped = paths.SHIPPED_CONTENT / starter / "game.yaml"
    assert Path("mine/game.yaml").read_bytes() == shipped.read_bytes()


def test_new_writes_over_nothing(capsys):
    written(Path("mine"))
    assert main(["new", "mine"]) == 1
    assert "already in use" in capsys.readouterr().err
    assert Path("mine/game.yaml").read_text() == RACE


def rules_played(*arguments):
    log = Path(tempfile.mkdtemp(dir="."))
    assert main(["playtest", *arguments, *FEW, "--log", str(log)]) == 0
    return json.loads(next(log.rglob("*.jsonl")).read_text().splitlines()[0])["rules"]


def test_game_may_be_a_folder_its_file_or_the_name_of_ones_own_game():
    written(Path("g"))
    written(paths.own_games() / "Long race", RACE.replace("goal: 3", "goal: 5"))
    assert rules_played("g") == rules_played("g/game.yaml") == {"goal": 3}
    assert rules_played("long race") == {"goal": 5}
    assert rules_played("g", "--set", "goal=2") == {"goal": 2}


def test_game_may_be_the_folder_of_a_version():
    assert main(["copy", "spyral", "spies"]) == main(["copy", "spies", "again"]) == 0
    assert main(["check", "again"]) == 0


def test_a_starters_id_goes_before_a_folder_of_that_name_and_says_so(capsys):
    written(Path("pig"))
    assert rules_played("pig", "--set", "target=10") == {"target": 10}
    assert "This is the starter" in capsys.readouterr().err
    assert rules_played("./pig") == {"goal": 3}


def test_values_may_vary_by_rule_set_and_a_game_with_none_has_no_choice(capsys):
    written(Path("g"), RACE.replace("goal: 3", "goal: {published: 3, recommended: 2}"))
    assert rules_played("g") == {"goal": 3}
    assert rules_played("g", "--rules", "recommended") == {"goal": 2}
    assert main(["playtest", "pig", "--rules", "recommended"]) == 2
    assert "only one set of rules" in capsys.readouterr().err


def test_a_game_that_is_not_there_is_a_wrong_call(capsys):
    assert main(["playtest", "kalaha"]) == 2
    assert "did you mean kalah?" in capsys.readouterr().err


def test_check_takes_in_the_starters_and_the_designers_own(capsys):
    folder = written(paths.own_games() / "Race", RACE.replace("my points\n", "my pionts\n"))
    assert main(["check"]) == 1
    out, err = capsys.readouterr()
    assert f"{paths.SHIPPED_CONTENT / 'kalah'}: ok" in out and f"{folder}: 1 fault" in out
    assert err.startswith(f"{folder / 'game.yaml'}:9:8: “pionts” is not a word")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{points: {}}", "{points: {of: playa}}", "game.yaml:4:25: of: playa"),
        ("goal: 3", "goal: []", "game.yaml:3:15: goal:"),
        ("seats: 2 to 3", "seats: 2 to 9", "game.yaml:2:8: seats:"),
        ("do: add", "do: ad", "game.yaml:7:20: ad: no such step"),
        ("name: Wait", "nmae: Wait", "game.yaml:8:5: nmae: did you mean name?"),
        ("score: my points", "score: my luck\nwords: {luck: its sise}", "game.yaml:10:9: “sise”"),
    ],
)
def test_one_cause_gives_one_fault_on_its_line(capsys, old, new, fault):
    [told] = faults(capsys, RACE.replace(old, new))
    assert told.startswith(fault)


def test_a_word_that_is_missing_everywhere_is_told_once(capsys):
    text = RACE.replace("rules: {goal: 3}", "").replace("score: my points", "score: goal")
    [told] = faults(capsys, text)
    assert told.startswith("game.yaml:9:8: “goal”") and told.endswith("(also on line 11)")


def test_two_causes_give_two_faults(capsys):
    text = RACE.replace("name: Wait", "nmae: Wait").replace("least goal", "least gaol")
    assert [told.split(":")[1] for told in faults(capsys, text)] == ["8", "11"]


def test_a_slip_in_a_cards_key_is_not_quietly_a_property(capsys):
    [told] = faults(capsys, RACE, cards="deck:\n- name: A\n  efects: [{do: draw}]")
    assert told == "cards.yaml:3:3: efects: did you mean effects?"
    told = faults(capsys, RACE, cards="deck:\n- name: A\n  cuont: 3")
    assert [it for it in told if "cuont" in it] == told[:1] and told[0].startswith("cards.yaml:3:")


def test_a_starters_cards_can_be_written_as_a_sheet_but_not_taken_from_one():
    assert main(["sheet", "night-market", "-o", "cards.csv"]) == 0
    assert "Fireworks" in Path("cards.csv").read_text("utf-8")
    assert main(["sheet", "night-market", "--from", "cards.csv"]) == 1


def test_another_game_is_refused_as_content_in_one_line(capsys):
    own, loose = written(paths.own_games() / "Race"), written(Path("loose"))
    version = library.make(CATALOGUE["spyral"].load(), "Long").folder
    assert main(["copy", "spyral", "copied"]) == 0
    hearts = CATALOGUE["hearts"].content
    pairs = [("spyral", loose), ("pig", hearts), ("pig", own), (own, version), (own, "copied")]
    for game, content in pairs:
        capsys.readouterr()
        assert main(["playtest", str(game), "--content", str(content), *FEW]) == 1
        [line] = capsys.readouterr().err.splitlines()
        assert "is no version of" in line


def test_a_version_named_as_a_starter_goes_before_it(capsys):
    version = library.make(CATALOGUE["spyral"].load(), "hearts").folder
    assert main(["check", "hearts"]) == 0
    assert str(version) in capsys.readouterr().out
    assert main(["sheet", "hearts", "-o", "cards.csv"]) == 0
    assert "Mine" in Path("cards.csv").read_text("utf-8")


def test_a_board_that_begins_with_a_gap_is_told_what_to_write(tmp_path):
    board = tmp_path / "board.yaml"
    board.write_text("shape: hex\nrows: |\n   ..\n  ...\n   ..\n")
    document = read_document(board, type_of(BoardFile))
    [fault] = document.faults
    assert (fault.place.line, fault.message[-8:]) == (2, "rows: |2")
    assert document.value.rows == (" ..", "...", " ..")
