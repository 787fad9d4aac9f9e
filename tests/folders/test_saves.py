"""Saves, results and records of games in YAML."""

import gzip
import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.content.loading import load_edition, read_edition
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Box
from tabletop.games.registry import CATALOGUE, STARTERS
from tabletop.play import records, results, save_format, scores
from tabletop.workshop import library
from tests.folders.games import ALONE, RACE, STUCK, TOGETHER, at_random, make, written
from tests.support import match_of, new_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = sorted((FIXTURES / "in-yaml").glob("*.tabletop"))


def saved(match, folder):
    (folder / "save").write_bytes(save_format.encode(match, "Game"))
    return folder / "save"


def reopened(match, folder):
    return save_format.read(saved(match, folder), CATALOGUE)[1]


def plays_on_alike(one, other):
    at_random(one, decisions=15)
    at_random(other, decisions=15)
    return one.steps == other.steps


@pytest.mark.parametrize("game", STARTERS)
def test_a_starter_opens_as_it_was_saved_and_plays_on(game, tmp_path):
    match = at_random(new_match(game), decisions=25)
    again = reopened(match, tmp_path)
    assert again.steps == match.steps and again.edition.content == match.edition.content
    assert list(map(again.log, again.steps)) == list(map(match.log, match.steps))
    assert plays_on_alike(again, match)


@pytest.mark.parametrize(
    ("game", "moment"),
    [
        ("puddle-hop", lambda state: state.question),
        ("masquerade", lambda state: state.question and state.question.shown),
        ("hearts", lambda state: len(state.sealed) == 2),
    ],
)
def test_a_save_opens_in_a_question_and_among_secret_choices(game, moment, tmp_path):
    again = reopened(match := at_random(new_match(game), moment, shun="Accuse"), tmp_path)
    assert moment(again.public) and again.moves() == match.moves()
    assert again.curtained and plays_on_alike(again, match)


@pytest.mark.parametrize("fate", ["gone", "moved", "broken", "other seats"])
@pytest.mark.parametrize("is_shelved", [True, False])
def test_a_save_needs_nothing_from_its_folder(tmp_path, fate, is_shelved):
    folder = written((paths.own_games() if is_shelved else tmp_path) / "Race")
    match = make(match_of(folder, 3), "Step", "Wait")
    file = saved(match, tmp_path)
    {
        "gone": lambda: shutil.rmtree(folder),
        "moved": lambda: folder.rename(folder.with_name("Dash")),
        "broken": lambda: written(folder, "["),
        "other seats": lambda: written(folder, ALONE),
    }[fate]()
    _, again = save_format.read(file, CATALOGUE)
    listing = again.edition.game.listing
    assert (listing.id, listing.title) == (match.edition.game.listing.id, "Race")
    assert again.retell(1, None) and plays_on_alike(again, match)


def test_a_save_follows_its_renamed_game_and_keeps_to_its_version(tmp_path):
    folder = written(paths.own_games() / "Race")
    match = match_of(folder)
    version = library.make(match.edition.game, "Long").folder
    saved(match, written(tmp_path / "a"))
    match.use(load_edition(match.edition.game, version))
    saved(match, written(tmp_path / "b"))
    renamed = folder.rename(folder.with_name("Dash"))
    opened = [save_format.read(tmp_path / name / "save", CATALOGUE)[1] for name in "ab"]
    assert [it.edition.folder for it in opened] == [renamed, version]


@pytest.mark.parametrize(
    "edit",
    [
        [["state", "where", 0], 1],
        [["state", "numbers"], []],
        [["state", "stack"], [["nowhere", []]]],
        [["state", "phase"], 40],
        [["state", "seat"], 7],
    ],
)
def test_a_save_with_an_impossible_state_is_refused_and_kept(tmp_path, edit):
    file = saved(make(new_match("puddle-hop"), "Roll"), tmp_path)
    *lines, last = map(json.loads, gzip.decompress(file.read_bytes()).splitlines())
    last["patch"].append(edit)
    data = gzip.compress("".join(json.dumps(line) + "\n" for line in [*lines, last]).encode())
    file.write_bytes(data)
    with pytest.raises(TabletopError, match="damaged"):
        save_format.read(file, CATALOGUE)
    assert file.read_bytes() == data


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_a_stored_save_replays_and_plays_on(file):
    header, match = save_format.read(file, CATALOGUE)
    assert len(match.steps) == header.steps and match.retell(len(match.steps) - 1, None)
    at_random(match, decisions=20)
    assert not (match.outcome and match.outcome.stopped)


def test_what_the_example_in_python_stored_is_left_whole_with_the_reason(capsys):
    assert main(["open", str(FIXTURES / "python-example" / "puddle-hop.tabletop")]) == 1
    assert "Only the release that made it can open it" in capsys.readouterr().err
    _, [fault] = read_edition(CATALOGUE["puddle-hop"].load(), FIXTURES / "python-example" / "Pond")
    assert "make a new version, and copy your changes into it" in fault.message


@pytest.mark.parametrize(
    ("text", "move", "verdict", "headline", "wins"),
    [
        (ALONE, "Win", "won", "Ada won!", [True]),
        (ALONE, "Lose", "lost", "Ada lost", [False]),
        (ALONE, "resign", "lost", "Ada lost", [False]),
        (TOGETHER, "Win", "won", "You all won!", [True, True]),
        (TOGETHER, "Lose", "lost", "You all lost", [False, False]),
        (TOGETHER, "resign", "lost", "You all lost", [False, False]),
        (RACE + "  winner: everyone", "Step " * 5, "drawn", "It’s a draw!", [False, False]),
        (RACE + "  winner: nobody", "Step " * 5, "no winner", "Nobody won", [False, False]),
        (STUCK, "Step Step", "stopped", "The game has stopped", None),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_each_kind_of_end_is_told_and_counted(tmp_path, text, move, verdict, headline, wins):
    match = match_of(written(tmp_path / "g", text))
    match.resign(0) if move == "resign" else make(match, *move.split())
    assert reopened(match, tmp_path).outcome.verdict == verdict
    assert results.summary(match, Box(0, 0, 1100, 400)).headline == headline
    records.Recorder(match).update()
    stored = records.stored().results
    assert [[seat.won for seat in it.seats] for it in stored] == ([wins] if wins else [])
    tonight = scores.wins_in(scores.tonight(stored, datetime.now(UTC)), {})
    assert [count for _, count in tonight] == [int(won) for won in wins or ()]


def test_two_games_of_one_title_keep_their_records_apart(tmp_path):
    for name in "AB":
        records.Recorder(make(match_of(written(tmp_path / name)), *["Step"] * 5)).update()
    stored = records.stored().results
    assert {it.title for it in stored} == {"Race · A", "Race · B"}
    assert [scores.score_of(stored, "ada", it.game).played for it in stored] == [1, 1]
