"""The shelf, set-up, saved games and records, with games in YAML."""

import shutil
import zipfile

import pygame
import pytest

from tabletop import paths
from tabletop.core.errors import TabletopError
from tabletop.games.registry import CATALOGUE, STARTERS
from tabletop.play import records
from tabletop.play.draft import Draft
from tabletop.play.lesson import Lesson, tutorials_of
from tabletop.play.settings import Settings
from tabletop.ui.requests import OpenSetup, OpenWorkshop
from tabletop.ui.screens.faults import FaultsScene
from tabletop.ui.screens.table.modes.replay import ReplayMode
from tabletop.ui.screens.table.scene import TableScene
from tabletop.ui.screens.workshop.live import Contents
from tabletop.workshop import library, sharing
from tests.driver import Driver
from tests.folders.games import ALONE, RACE, STUCK, TOGETHER, at_random, make, written
from tests.support import match_of, new_match, next_move


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()


def keys(driver):
    return {widget.key for widget in driver.scene.widgets}


def texts(driver):
    pictures = (widget.picture for widget in driver.scene.widgets if widget.picture)
    return [shape.text for it in pictures for shape in it.shapes if hasattr(shape, "text")]


def set_up(driver, folder, text=RACE):
    driver.app.open(OpenSetup(CATALOGUE.in_folder(written(folder, text))))
    return driver.scene.draft


@pytest.mark.parametrize("game", STARTERS)
def test_a_starter_is_played_from_the_shelf(driver, game):
    driver.click("more")
    driver.click(f"box:{game}")
    assert ("learn" in keys(driver)) == (game == "puddle-hop")
    driver.click("play")
    assert ("learn" in keys(driver)) == (game == "puddle-hop")
    assert "rule-set:published" not in keys(driver)
    driver.click("start")
    assert driver.scene.match.edition.game.listing.id == game


@pytest.mark.parametrize("source", ["blank", "hearts"])
def test_a_new_game_is_begun_on_the_shelf(driver, source):
    driver.click("more")
    driver.click("new")
    driver.click(next(key for key in keys(driver) if key.endswith(source)))
    driver.type("Río")
    driver.key(pygame.K_RETURN)
    assert "folder" in keys(driver)
    driver.click("play")
    assert driver.scene.draft.edition.folder == paths.own_games() / "Río"
    assert driver.scene.draft.edition.title == "Río"


def test_a_faulty_game_stands_on_the_shelf_until_it_is_mended(driver):
    driver.click("more")
    folder = written(paths.own_games() / "Race", RACE.replace("do: add", "do: ad"))
    box = f"box:{CATALOGUE.in_folder(folder).id}"
    driver.until(lambda: box in keys(driver))
    driver.click(box)
    driver.until(lambda: "faults" in keys(driver))
    driver.click("faults")
    assert "game.yaml, line 7" in texts(driver)
    written(folder, RACE.replace("Race", "Dash"))
    driver.until(lambda: "play" in keys(driver))
    assert "Dash" in texts(driver)


def test_a_dropped_folder_is_played_where_it_lies(driver, tmp_path):
    driver.send(pygame.DROPFILE, file=str(written(tmp_path / "bad", RACE + "  winner: mee")))
    assert isinstance(driver.scene, FaultsScene)
    driver.send(pygame.DROPFILE, file=str(written(tmp_path / "good") / "game.yaml"))
    assert driver.scene.draft.edition.folder == tmp_path / "good"


def test_set_up_follows_an_edit_of_the_seats_and_of_a_value(driver, tmp_path):
    draft = set_up(driver, tmp_path / "g")
    driver.click("goal:up")
    assert draft.house_rules == {"goal": "4"}
    written(tmp_path / "g", RACE.replace("2 to 3", "5 to 8").replace("goal: 3", "goal: 9"))
    driver.until(lambda: "people:8" in keys(driver))
    assert (draft.setup.seats, draft.edition.rule_values) == (5, {"goal": 9})


def test_a_wide_value_can_be_typed_and_one_out_of_range_says_so(driver):
    driver.app.open(OpenSetup(CATALOGUE["pig"]))
    driver.click("target:typed")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("250")
    assert driver.scene.draft.house_rules == {"target": "250"}
    driver.type("0")
    assert "Points to win is still 250: type 1 to 1000" in texts(driver)


def test_a_version_of_a_starter_brings_its_own_seats(driver):
    written(library.make(CATALOGUE["pig"].load(), "Solo").folder, ALONE)
    driver.app.open(OpenSetup(CATALOGUE["pig"]))
    driver.click("version:Solo")
    assert driver.scene.draft.setup.seats == 1
    driver.click("version:Original")
    assert driver.scene.draft.setup.seats == 2


def test_one_player_is_asked_nothing_about_others(driver, tmp_path):
    set_up(driver, tmp_path / "g", ALONE)
    assert not keys(driver) & {"people:1", "first", "house-rules", "seats:up"}
    driver.click("start")
    assert driver.scene.match.setup.seats == 1


def test_each_seat_names_its_team(driver, tmp_path):
    set_up(driver, tmp_path / "g", RACE.replace("2 to 3", "8\nteams: 4"))
    assert [it[-1] for it in texts(driver) if it.startswith("Team")] == list("12341234")


def test_rules_that_say_who_begins_leave_no_choice(driver, tmp_path):
    set_up(driver, tmp_path / "a", TOGETHER)
    assert "first" in keys(driver)
    set_up(driver, tmp_path / "b", RACE + "first: player 1")
    assert "first" not in keys(driver)


def test_values_that_vary_give_a_choice_of_rule_sets(driver, tmp_path):
    text = RACE.replace("goal: 3", "goal: {published: 3, recommended: 2}")
    draft = set_up(driver, tmp_path / "g", text)
    assert draft.edition.rule_values == {"goal": 2}
    driver.click("rule-set:published")
    assert draft.edition.rule_values == {"goal": 3}


def test_a_game_goes_on_to_its_end_and_a_rematch_after_its_folder_has_gone(driver):
    folder = written(paths.own_games() / "Alone", ALONE)
    driver.open(match_of(folder))
    driver.app.go_home()
    shutil.rmtree(folder)
    driver.click("continue")
    match = driver.scene.match
    driver.wait(3)
    driver.play_by_clicks(match.table.gestures(match.view(0), match.move_named("Win"))[0])
    driver.until(lambda: "rematch" in keys(driver))
    assert driver.scene.tonight.wins == [("Ada", 1)]
    driver.click("rematch")
    assert driver.scene.match.edition.title == "Alone" and not driver.scene.match.outcome
    driver.app.go_home()
    driver.click("saved")
    driver.wait(1)
    assert "Ada won" in texts(driver)


def test_records_have_a_row_for_each_game_that_was_played(driver, tmp_path):
    for name in "ABCDEF":
        records.Recorder(make(match_of(written(tmp_path / name)), *["Step"] * 5)).update()
    driver.click("records")
    driver.until(lambda: not driver.scene.is_gathering)
    assert {f"Race · {name}" for name in "ABCDEF"} < set(texts(driver))


def test_puddle_hops_lesson_ends_with_a_meal():
    game = CATALOGUE["puddle-hop"].load()
    [tutorial] = tutorials_of(game)
    lesson = Lesson(game, tutorial)
    while lesson.step:
        if (move := lesson.expected()) is not None:
            lesson.match.play(move)
        lesson.advance()
    assert lesson.match.rules.course.results.scores(lesson.match.public) == (1, 0)


def test_a_secret_choice_has_the_curtain_a_hint_and_undo(driver):
    match = new_match("hearts", ["human", "human", "easy", "easy"], seed=2)
    while match.bot_to_act:
        match.play(next_move(match))
    before, seat = len(match.steps), match.to_act
    driver.open(match)
    driver.until(lambda: "ready" in keys(driver))
    driver.lift_curtain()
    driver.wait(1)
    driver.click("hint")
    driver.until(lambda: driver.scene.mode.suggestion() is not None)
    driver.play_by_clicks(match.table.gestures(match.view(seat), next_move(match))[0])
    driver.until(lambda: len(match.steps) > before and not match.bot_to_act)
    assert match.curtained and match.to_act != seat
    match.undo()
    assert (len(match.steps), match.to_act, match.curtained) == (before, seat, True)


@pytest.mark.parametrize(
    "text",
    [RACE.replace("goal: 3", "goal: 0"), STUCK.replace("under 1", "under 0")],
    ids=["won", "stuck"],
)
def test_a_game_that_is_over_at_the_deal_shows_its_end_and_replays(driver, tmp_path, text):
    set_up(driver, tmp_path / "g", text)
    driver.click("start")
    driver.until(lambda: "replay" in keys(driver), 10)
    driver.click("replay")
    driver.wait(1)
    assert driver.scene.match.outcome


def test_a_bot_thinks_in_its_own_process_though_the_folder_has_gone(driver, tmp_path):
    match = match_of(written(tmp_path / "g"))
    shutil.rmtree(tmp_path / "g")
    thought = driver.app.worker.ask(match, "normal")
    driver.until(lambda: thought.move() is not None)
    assert thought.move() == next_move(match, "normal")


def test_an_edit_in_mid_game_offers_a_restart_that_other_seats_refuse(driver, tmp_path):
    driver.open(match_of(written(tmp_path / "g")))
    written(tmp_path / "g", RACE.replace("goal: 3", "goal: 4"))
    driver.until(lambda: "yes" in keys(driver), 10)
    driver.click("yes")
    assert driver.scene.match.edition.rule_values == {"goal": 4}
    written(tmp_path / "g", RACE.replace("2 to 3", "3"))
    driver.until(lambda: "yes" in keys(driver), 10)
    driver.click("yes")
    assert driver.scene.text.startswith("Race is now for 3 players, and not for 2.")


def test_the_workshop_follows_a_renamed_game_and_packs_it_whole(driver):
    folder = written(paths.own_games() / "Frogs")
    driver.app.open(OpenWorkshop(CATALOGUE.in_folder(folder).id))
    driver.wait(0.1)
    folder.rename(folder.with_name("Toads"))
    driver.wait(0.1)
    driver.click("export:")
    with zipfile.ZipFile(paths.documents() / "Toads.zip") as packed:
        assert packed.read("Toads/game.yaml").decode().splitlines() == RACE.splitlines()


def test_a_folder_that_has_gone_is_not_packed():
    folder = written(paths.own_games() / "Frogs")
    game = CATALOGUE.in_folder(folder).load()
    folder.rename(folder.with_name("Toads"))
    with pytest.raises(TabletopError, match=r"no game\.yaml"):
        sharing.export(game, library.Version("Frogs", folder))
    assert not list(paths.documents().glob("*.zip"))


LESSON = """
tutorials:
  - title: First steps
    players: [You, Ada]
    position: {player: 1}
    steps:
      - {say: "Ask {friend}.", moves: [Step]}
"""


def learn(driver, tutorials):
    folder = written(paths.own_games() / "Frogs")
    (folder / "tutorials.yaml").write_text(tutorials)
    driver.app.open(OpenSetup(CATALOGUE.in_folder(folder)))
    driver.click("learn")
    driver.wait(0.1)


def test_a_designers_lesson_opens_from_its_button(driver):
    learn(driver, LESSON)
    assert driver.scene.mode.lesson.words == "Ask {friend}."


@pytest.mark.parametrize(
    ("tutorials", "told"),
    [
        (LESSON.replace("[Step]", "[Stop]"), "Stop is no legal move"),
        (LESSON.replace("[You, Ada]", "[You]"), "for 2 to 3 players"),
        (LESSON.replace("players:", "learner: [2]\n    players:"), "learner"),
        (LESSON.replace("players:", "rule_sets: []\n    players:"), "no lesson"),
        ("tutorials: []", "no lesson"),
    ],
)
def test_a_faulty_lesson_says_what_is_wrong(driver, tutorials, told):
    learn(driver, tutorials)
    assert told in " ".join(texts(driver))


def test_the_replay_of_a_stopped_game_says_why(driver, tmp_path):
    match = at_random(match_of(written(tmp_path / "stuck", STUCK)))
    assert match.outcome.stopped
    driver.app.push(TableScene(driver.app, ReplayMode(driver.app, match)))
    assert "why" not in keys(driver)
    driver.key(pygame.K_END)
    driver.wait(1)
    reason = match.table.summary(match.view(0), driver.scene.view.area).reason
    driver.click("why")
    assert reason and reason in texts(driver)


def test_set_up_rereads_the_game_while_a_version_is_chosen():
    folder = written(paths.own_games() / "Race")
    listing = CATALOGUE.in_folder(folder)
    library.make(listing.load(), "Long")
    draft = Draft(listing, Settings())
    draft.choose_version("Long")
    written(folder, RACE.replace("goal: 3", "goal: 9"))
    draft.reread()
    assert (draft.original.rule_values["goal"], draft.filed.rule_values["goal"]) == (9, 3)


def test_the_gallery_counts_one_of_the_decks_that_each_player_has(tmp_path):
    folder = written(tmp_path / "decks", RACE + "places: {deck: {each_player: 1}}\n")
    (folder / "cards.yaml").write_text("deck: [{name: Copper, count: 7}]")
    contents = Contents.shipped(CATALOGUE.in_folder(folder))
    assert [it.count for it in contents.kit.cards] == [21]
    assert [it.count for it in contents.decks["deck"]] == [7]


def test_a_save_names_its_folder_only_beside_another_game_of_its_title(driver, tmp_path):
    for name, titles in ("A", {"Race"}), ("B", {"Race · A", "Race · B"}):
        driver.open(match_of(written(tmp_path / name)))
        driver.scene.mode.make(driver.scene.match.move_named("Step"))
        driver.app.go_home()
        driver.click("saved")
        assert {it for it in texts(driver) if it.startswith("Race")} == titles
