import shutil
from pathlib import Path
from types import SimpleNamespace

from tabletop import paths
from tabletop.content.rule_sets import under_rules
from tabletop.core.rules import Setup
from tabletop.core.shapes import Text
from tabletop.core.table import Player
from tabletop.games.registry import CATALOGUE
from tabletop.play import records, saves
from tabletop.play.match import Match
from tabletop.ui.requests import OpenDropped, OpenSetup, WatchReplay
from tabletop.ui.screens.workshop.actions import print_out
from tests.support import new_match, play_on, shipped

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "saves"


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def words(driver):
    pictures = (widget.picture for widget in driver.scene.widgets if widget.picture)
    return [it.text for picture in pictures for it in picture.shapes if isinstance(it, Text)]


def test_two_games_add_up_to_tonights_score_and_to_records_that_follow_a_new_name(driver):
    click(driver, "play:real-one", "people:2")
    for seat, name in enumerate(("Ada", "Bo")):
        driver.click(f"name:{seat}")
        driver.type(name)
    driver.click("start")
    for then in ("rematch", "home"):
        click(driver, "menu", "resign", "seat:1", "yes")
        driver.until(lambda: hasattr(driver.scene, "tonight"))
        wins = driver.scene.tonight.wins
        driver.click(then)
    assert wins == [("Ada", 2), ("Bo", 0)]
    driver.click("records")
    driver.until(lambda: not driver.scene.is_gathering)
    driver.click("rename")
    driver.type("Adele")
    driver.click("yes")
    assert {"Adele", "Won 2 of 2 games."} <= set(words(driver))
    click(driver, "back", "play:spyral")
    seated = [player.name for player in driver.scene.draft.seating.players()]
    assert seated == ["Adele", "Adele", "Bo", "Bo"]


def test_saved_games_name_their_winners_and_variants_and_can_be_filtered(driver):
    driver.app.open(OpenSetup(CATALOGUE["real-one"], "Rapids"))
    click(driver, "people:2", "start")
    driver.app.go_home()
    shutil.copy(FORMAT_1 / "spyral-finished.tabletop", paths.saves())
    won = new_match("real-one")
    won.resign(0)
    saves.write(saves.new_path("real-one"), won, "Short")

    def listed():
        return sum(widget.key.startswith("open:") for widget in driver.scene.widgets)

    driver.click("saved")
    driver.wait(1)
    assert {"The Real One · Rapids", "Bartholomew won"} <= set(words(driver))
    assert sum(text.endswith(" won") for text in words(driver)) == 2
    driver.click("state:finished")
    assert listed() == 2
    click(driver, "state:all", "game", "option:real-one")
    assert listed() == 2
    driver.click("find")
    driver.type("rapids player")
    assert listed() == 1
    assert not records.stored().results


def test_a_replay_says_when_a_bot_stood_in(driver):
    match = play_on(new_match("real-one"), 1)
    seat = match.to_act
    match.hand_over(seat, "easy")
    play_on(match, 1).hand_over(seat, None)
    driver.app.open(WatchReplay(match))
    said = []
    for step in (1, 2):
        driver.scene.mode.go_to(step)
        said.append(driver.scene.mode.maker())
    assert ["bot" in line for line in said] == [False, True]


def test_a_replays_table_shows_who_sat_there_at_each_move(driver):
    players = [Player("Ada", None, "ada"), Player("Bo", None, "bo")]
    match = play_on(Match(shipped("puzzle-species"), Setup(2), players, 1), 6)
    match.hand_over(0, "easy")
    driver.app.open(WatchReplay(play_on(match, 6)))
    shown = []
    for step in (0, 6, 12):
        driver.scene.mode.go_to(step)
        pictures = [item.picture for item in driver.scene.view.layout.items if item.picture]
        texts = [it.text for each in pictures for it in each.shapes if isinstance(it, Text)]
        shown.append(any("bot" in text for text in texts))
    assert shown == [False, False, True]


def test_one_of_three_resigns_from_the_menu_and_only_undo_brings_them_back(driver):
    driver.app.change_settings(automatic_moves=True)
    match = driver.open(new_match("spooky-strategy", 3)).match
    seat = (match.to_act + 2) % 3
    click(driver, "menu", "resign", f"seat:{seat}")
    assert "the others play on" in driver.scene.text
    click(driver, "yes", "menu", "seats", f"kind:{seat}:down", f"kind:{seat}:down", "done")
    assert (match.outcome, match.players[seat].bot) == (None, "hard")
    assert not records.stored().results
    while match.resigned:
        driver.click("undo")
        assert driver.scene.title == "Does everyone agree to undo?"
        driver.click("yes")
    assert not match.players[seat].bot


def test_a_win_from_a_saved_copy_counts_or_the_end_screen_says_why_not(driver):
    copy = saves.new_path("real-one")
    saves.write(copy, new_match("real-one"), "Copy")
    shown = []
    for loser in (0, 1):
        driver.app.open(OpenDropped(copy))
        click(driver, "menu", "resign", f"seat:{loser}", "yes")
        driver.until(lambda: hasattr(driver.scene, "tonight"))
        assert driver.scene.tonight.wins == [("Bartholomew", 1), ("Ada", 0)]
        shown.append(any("does not count" in text for text in words(driver)))
    assert shown == [False, True]


def test_the_rules_the_lessons_and_the_workshops_print_follow_the_rule_set(driver, monkeypatch):
    click(driver, "play:spyral", "rule-set:published", "start")
    driver.app.go_home()
    driver.click("play:spyral")
    draft, asked = driver.scene.draft, []
    monkeypatch.setattr(driver.app, "open", asked.append)
    live = SimpleNamespace(shown=SimpleNamespace(edition=draft.original))
    for chosen, next_one in (("published", "recommended"), ("recommended", "published")):
        click(driver, "start", "rules", "learn")
        print_out(driver.app, live)
        game, rules, lessons, printing = asked[-4:]
        expected = under_rules(draft.original, chosen, draft.setup)
        assert game.edition == rules.edition == printing.edition == expected
        assert lessons.rule_set == chosen
        driver.click(f"rule-set:{next_one}")
