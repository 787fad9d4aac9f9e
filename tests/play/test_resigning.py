"""Resigning at a table of more than two sides, and whose a seat's moves and result are."""

import shutil
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest

from tabletop.core.geometry import Box
from tabletop.core.rules import Setup
from tabletop.core.shapes import Text
from tabletop.core.table import Player, Stage
from tabletop.games.registry import CATALOGUE
from tabletop.play import records, results, save_format
from tabletop.play.match import Match
from tabletop.play.rematch import returning_players
from tabletop.play.scores import score_of, wins_in
from tests.support import every_game, new_match, play_on, shipped

AREA = Box(0, 0, 1100, 440)
NOW = datetime(2030, 1, 1, tzinfo=UTC)
RELEASED = Path(__file__).parents[1] / "fixtures" / "stand-ins"  # as a release wrote them
many_sided = pytest.mark.parametrize("game", ["puzzle-species", "spooky-strategy"])


def table_of(*names, game="puzzle-species"):
    """A name in small letters is a bot's level."""
    players = [
        Player(f"Cog {seat}", name) if name.islower() else Player(name, None, name.lower())
        for seat, name in enumerate(names)
    ]
    return Match(shipped(game), Setup(len(players)), players, 1)


def reopened(match, folder):
    (folder / "save").write_bytes(save_format.encode(match, "A name"))
    return save_format.read(folder / "save", CATALOGUE)


def plaques(match):
    pictures = (item.picture for item in results.summary(match, AREA).items)
    return dict([it.text for it in each.shapes if isinstance(it, Text)] for each in pictures)


def wins(match):
    return dict(wins_in([records.result_of(match, NOW)], {}))


@cache
def won_by_a_stand_in(game):
    """The first deal in which a seat is resigned early, and its bot wins."""
    for seed in range(20):
        for seat in range(3):
            match = table_of("Ada", "Bo", "Cy", game=game)
            match = play_on(Match(match.edition, match.setup, match.players, seed), 6)
            match.resign(seat)
            if play_on(match).outcome and match.outcome.winners == (seat,):
                return match, match.players[seat].name
    raise AssertionError("no stand-in won")


@many_sided
def test_a_bot_takes_the_seat_and_the_others_play_on(game):
    match = play_on(table_of("Ada", "Bo", "hard", game=game), 4)
    public = match.public
    match.resign(0)
    assert (match.outcome, match.public) == (None, public)
    assert [player.bot for player in match.players] == ["hard", None, "hard"]
    assert match.log(match.steps[-1]) == ("Ada resigned. A bot takes the seat.",)
    assert match.moves() and match.retell(len(match.steps) - 1, None) == []


@many_sided
@pytest.mark.parametrize("is_reopened", [False, True])
def test_the_win_of_a_resigned_seat_is_its_bots(game, is_reopened, tmp_path):
    match, name = won_by_a_stand_in(game)
    header, again = reopened(match, tmp_path)
    match = again if is_reopened else match
    shown = results.summary(match, AREA)
    assert shown.headline == f"{name}’s bot won!"
    assert shown.reason.endswith(f". {name} resigned.")
    assert header.winner_names == (f"{name}’s bot",)
    assert score_of([records.result_of(match, NOW)], name.lower()) == (0, 1)
    assert wins(match) == {"Ada": 0, "Bo": 0, "Cy": 0, "Bots": 1}


def test_the_last_side_that_has_not_resigned_wins():
    match = table_of("Ada", "Bo", "Cy")
    match.resign(0)
    play_on(match, 30).resign(2)
    assert plaques(match) == {"Bo": "Won", "Ada": "Resigned", "Cy": "Resigned"}
    assert results.summary(match, AREA).reason == "Ada and Cy resigned."
    assert wins(match) == {"Bo": 1, "Ada": 0, "Cy": 0}


def test_with_only_bots_left_the_game_ends_and_nobody_wins(tmp_path):
    match = table_of("Ada", "easy", "easy")
    match.resign(0)
    header, match = reopened(match, tmp_path)
    assert (header.finished, header.winners) == (True, ())
    assert plaques(match) == {"Ada": "Resigned", "Cog 1": "Still in", "Cog 2": "Still in"}
    assert wins(match) == {"Ada": 0}


def test_the_game_goes_on_for_someone_who_has_only_lent_their_seat_to_a_bot():
    match = table_of("Ada", "Bo", "easy")
    match.hand_over(1, "easy")
    match.resign(0)
    assert match.outcome is None


def test_a_draw_after_a_resignation_is_no_win_and_no_draw_for_who_resigned():
    match = table_of("Ada", "Bo", "Cy")
    match.resign(0)
    match.agree_draw(1)
    assert plaques(match) == {"Ada": "Resigned", "Bo": "Drawn", "Cy": "Drawn"}
    assert wins(match) == {"Ada": 0, "Bo": 0, "Cy": 0}


@pytest.mark.parametrize("has_ids", [True, False])
def test_undo_a_branch_a_restart_and_a_rematch_each_give_the_seat_back(has_ids, tmp_path):
    match = play_on(table_of("Ada", "Bo", "Cy") if has_ids else new_match("puzzle-species", 3), 4)
    people, seat = match.players, match.to_act
    match.resign(seat)
    assert not match.undo_is_free()
    while match.bot_to_act:
        play_on(match, 1)
    _, match = reopened(match, tmp_path)
    assert match.branch(4).players == match.players_anew == people
    assert list(match.branch(5).resigned) == [seat] and match.branch(5).bot_to_act
    assert not any(player.bot for player in returning_players(match))
    match.undo()
    assert (match.players, match.resigned, len(match.steps)) == (people, {}, 5)
    assert match.curtained


def test_a_released_save_keeps_the_winner_that_its_resignation_named():
    _, match = save_format.read(RELEASED / "saves" / "resigned.tabletop", CATALOGUE)
    assert plaques(match) == {"Cy": "Won", "Ada": "Resigned", "Bo": "Lost"}
    match.undo()
    match.resign(0)
    assert match.outcome is None


def test_a_released_save_tells_a_persons_moves_from_the_stand_ins():
    _, match = save_format.read(RELEASED / "saves" / "handed-over.tabletop", CATALOGUE)
    told = [" ".join(match.log(step)) for step in match.steps if step.seat == 0]
    assert ["Ada’s bot" in line for line in told[:6]] == [False] * 3 + [True] * 3


def test_released_records_are_read_and_their_saves_count_no_second_time(home):
    shutil.copytree(RELEASED, home)
    assert not any(records.gather(CATALOGUE))
    found, damaged = records.stored()
    assert (dict(wins_in(found, {})), damaged) == ({"Cy": 2, "Ada": 0, "Bo": 0}, [])


def test_a_stand_in_with_a_long_name_is_still_marked_as_a_bot():
    match = table_of("Bartholomew Higgins", "Bo", "Cy", game="spooky-strategy")
    match.resign(0)
    items = match.table.layout(match.view(None), Stage(Box(0, 56, 1280, 664))).items
    shapes = [shape for item in items if item.picture for shape in item.picture.shapes]
    assert {"Bartholomew Higgins", "bot"} <= {it.text for it in shapes if isinstance(it, Text)}


def test_a_replays_mats_stay_in_place_when_a_bot_takes_a_seat():
    match, stage = table_of("Ada", "Bo", "Cy"), Stage(Box(0, 56, 1280, 664), replay=True)
    before = match.table.layout(match.view(None), stage).items
    match.resign(0)
    after = match.table.layout(match.view(None), stage).items
    assert {it.key: it.box for it in after} == {it.key: it.box for it in before}


@every_game
def test_the_log_tells_each_move_as_by_whoever_made_it(game, tmp_path):
    names = ("Ada", "Bo", "Cy", "Di")[: CATALOGUE[game].min_seats]
    match = play_on(table_of(*names, game=game), 16)
    before = list(map(match.log, match.steps))
    match.hand_over(0, "easy")
    play_on(match, 16)
    for each in (match, reopened(match, tmp_path)[1]):
        assert list(map(each.log, each.steps[:17])) == before
        later = " ".join(
            line for step in each.steps[17:] if step.seat == 0 for line in each.log(step)
        )
        assert later.count("Ada") == later.count("Ada’s bot") > 0
