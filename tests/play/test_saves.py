"""Save format 2: events, changes from step to step, limits and impossible states."""

import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.content.values import card_lists, replaced, with_values
from tabletop.core.errors import TabletopError
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format, save_steps, saves
from tabletop.play.match import Match
from tabletop.play.patches import difference, patched
from tests.support import every_game, new_match, play_on, shipped

CASES = Path(__file__).with_name("impossible")
JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("xyz"), inner),
)


def reopened(match, folder):
    (folder / "save").write_bytes(save_format.encode(match, "A name"))
    return save_format.read(folder / "save", CATALOGUE)


@given(JSON, JSON)
def test_a_patch_leads_from_one_value_to_the_other(old, new):
    before = json.dumps(old)
    assert patched(old, json.loads(json.dumps(list(difference(old, new))))) == new
    assert json.dumps(old) == before


@every_game
def test_new_names_and_a_stand_in_change_the_words_and_keep_the_animation(game, tmp_path):
    match = play_on(new_match(game, seed=2), 60)
    beats = [len(match.retell(step, None)) for step in range(1, len(match.steps))]
    content = match.edition.content
    for key, cards in card_lists(content).items():
        for index in range(len(cards)):
            content = replaced(content, ("cards", key, index, "name"), f"Novel {key} {index}")
    match.use(replace(match.edition, content=content))
    match.hand_over(0, "easy")
    _, match = reopened(match, tmp_path)
    assert all(beats)
    assert [len(match.retell(step, None)) for step in range(1, len(match.steps))] == beats
    assert any("Novel" in line for step in match.steps for line in match.log(step))
    assert not any(step.by.bot for step in match.steps[1:])


def test_a_finished_save_names_its_winners_also_after_resigning_or_a_draw(tmp_path):
    whole = play_on(new_match("spyral"))
    assert reopened(whole, tmp_path)[0].winners == whole.outcome.winners
    assert reopened(whole.branch(3), tmp_path)[0].winners is None
    resigned, drawn = whole.branch(3), whole.branch(3)
    resigned.resign(2)
    drawn.agree_draw(0)
    header, match = reopened(resigned, tmp_path)
    assert (header.finished, header.winners, match.moves()) == (True, (0, 1), ())
    assert match.log(match.steps[-1]) == ("Chiara resigned.",)
    assert reopened(drawn, tmp_path)[0].winners == (0, 1, 2, 3)


def big_match(copies, decisions):
    cards = shipped("puzzle-species").content.cards.base[:10]
    edition = with_values(
        shipped("puzzle-species"), {f"{it.name}.count": str(copies) for it in cards}
    )
    return play_on(Match(edition, Setup(2), new_match("real-one").players, 1), decisions)


def test_a_step_takes_the_same_room_in_a_deck_of_any_size():
    def room_for_steps(copies):
        lines = gzip.decompress(save_format.encode(big_match(copies, 20), "")).splitlines()
        return sum(map(len, lines[3:])) / len(lines[3:])

    assert room_for_steps(400) < 1.5 * room_for_steps(40)


def test_a_long_saves_states_are_unpacked_when_wanted_and_saved_again(tmp_path, monkeypatch):
    monkeypatch.setattr(save_steps, "_CARDS_CHECKED_AT_ONCE", 0)
    match = play_on(new_match("spooky-strategy"), 150)
    _, loaded = reopened(match, tmp_path)
    assert sum(callable(step.state) for step in loaded.steps) >= len(match.steps) - 2
    del loaded.steps[140:]
    _, again = reopened(play_on(loaded, 11), tmp_path)
    assert again.steps == match.steps


def test_a_save_that_could_not_be_opened_is_never_written(tmp_path, monkeypatch):
    match = play_on(new_match("spyral"), 10)
    size = len(gzip.decompress(save_format.encode(match, "A name")))
    monkeypatch.setattr(save_format, "MAX_INFLATED", size + 10)
    reopened(match, tmp_path)
    with pytest.raises(TabletopError, match="outgrown the limit"):
        save_format.encode(play_on(match, 1), "A name")


@pytest.mark.parametrize("file", sorted(CASES.iterdir()), ids=lambda file: file.stem)
def test_an_impossible_save_is_called_damaged(file):
    with pytest.raises(TabletopError, match="damaged"):
        save_format.read(file, CATALOGUE)
    assert bool(saves.entry(file).fault) == ("date" in file.name)


@pytest.mark.parametrize(
    "edit",
    [
        [["state", "seat"], 9],
        [["state", "places", 0], [0, 0]],
        [["rng"], "one"],
        [["state", "where", 0], 9999],
        [["x", 1], 2],
    ],
    ids=str,
)
def test_an_impossible_state_is_called_damaged(edit, tmp_path):
    data = save_format.encode(play_on(new_match("spyral"), 3), "")
    *lines, last = map(json.loads, gzip.decompress(data).splitlines())
    last["patch"].append(edit)
    (tmp_path / "save").write_bytes(
        gzip.compress("\n".join(map(json.dumps, [*lines, last])).encode())
    )
    with pytest.raises(TabletopError, match="damaged"):
        save_format.read(tmp_path / "save", CATALOGUE)
