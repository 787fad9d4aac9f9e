import multiprocessing
from dataclasses import replace
from unittest import mock

import pygame
import pytest

from tabletop import paths
from tabletop.content.loading import load_edition
from tabletop.content.values import rule_fields, with_values
from tabletop.core.errors import UsageError
from tabletop.core.schema import RECOMMENDED
from tabletop.lab.balance.plan import plan_for
from tabletop.lab.bench import Bench
from tabletop.lab.figures import Figures
from tabletop.lab.tally import Tally
from tabletop.ui.screens.lab.choices import Choices, study_of
from tabletop.ui.screens.lab.scene import LabScene
from tabletop.workshop import library
from tests.content.stored import write
from tests.driver import Driver
from tests.lab.new_cards import POUNCE, SWIPE, with_cards
from tests.support import every_game, shipped


@pytest.fixture
def driver(monkeypatch):
    for screen in ("scene", "balance"):  # with no workers, the window plays the games itself
        monkeypatch.setattr(f"tabletop.ui.screens.lab.{screen}.usable_cores", lambda: 0)
    driver = Driver()
    yield driver
    driver.app.close()


def open_lab(driver, edition, **choices):
    scene = LabScene(driver.app, edition)
    scene.form.choices = replace(scene.form.choices, checks_careful=False, **choices)
    driver.app.push(scene)
    return scene


def edition_with(game, name, values):
    folder = library.make(game, name).folder
    write(game, folder, lambda _: with_values(load_edition(game, folder), values).content)
    return load_edition(game, folder)


def test_a_version_is_compared_with_the_original_watched_and_saved(driver):
    game = shipped("spyral").game
    scene = open_lab(driver, load_edition(game, library.make(game, "Mine").folder), games=30)
    driver.click("games:down")
    driver.click("start")
    driver.until(lambda: not scene.running)
    (comparison,) = scene.results.comparisons
    assert (comparison.before.label, comparison.after.label) == ("Original", "Mine")
    assert comparison.after.games == 10

    for tab in ("changes", "balance", "rules", "cards", "board", "findings"):
        driver.click(f"tab:{tab}")
        assert scene.tab == tab
    scene.page_scroller.move(9999)
    scene.refresh()
    driver.click("watch:0")
    assert driver.scene.mode.is_replay
    assert driver.scene.match.outcome
    driver.app.pop()
    driver.click("save-report")
    (page,) = paths.documents().iterdir()
    assert "From Original to Mine" in page.read_text(encoding="utf-8")


def test_stopping_shows_the_games_so_far_and_leaves_no_process(driver, monkeypatch):
    monkeypatch.setattr("tabletop.ui.screens.lab.scene.usable_cores", lambda: 1)
    scene = open_lab(driver, shipped("spyral"), games=10_000)
    driver.click("start")
    driver.until(lambda: scene.job.games_counted)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is scene
    assert 0 < scene.results.versions[0].games < 10_000
    assert multiprocessing.active_children() == []

    driver.click("start")
    driver.app.pop()
    assert multiprocessing.active_children() == []


def test_a_fault_is_told_and_mended_and_the_mend_becomes_a_version(driver):
    broken = edition_with(shipped("spyral").game, "Long", {"rounds_to_win": "3"})
    lab = open_lab(driver, broken, games=10, settles=False, rival=None)
    driver.click("start")
    driver.until(lambda: not lab.running)
    driver.click("find-mend")
    plan = driver.scene.plan
    assert {"life", "rounds_to_win"} <= plan.ticked
    for goal in ("fair", "cards", "length"):
        driver.click(f"goal:{goal}")
    plan.study, plan.ticked = replace(plan.study, games=16), {"rounds_to_win"}
    plan.fewest_turns, plan.most_turns, plan.numbers["rounds_to_win"] = 1, 28, "1"
    driver.click("start")
    driver.until(lambda: not driver.scene.running)
    driver.click("keep:0")
    driver.click("yes")
    assert driver.scene.edition.version == "Long mended"
    assert driver.scene.edition.content.game.rules.rounds_to_win == 1
    assert load_edition(broken.game, broken.folder) == broken


def test_mend_it_starts_on_two_new_cards(driver, tmp_path):
    folder = with_cards("spyral", tmp_path / "mine", POUNCE, SWIPE)
    edition = load_edition(shipped("spyral").game, folder)
    lab = open_lab(driver, edition, games=300, settles=False, rival=None, rule_set=RECOMMENDED)
    driver.click("start")
    driver.until(lambda: not lab.running)
    driver.click("mend:0")
    assert driver.scene.running
    assert driver.scene.plan.numbers["Pounce.distance"] == "1, 2, 3, 4"


def finished_lab(driver):
    lab = open_lab(driver, shipped("spyral"), games=10, settles=False)
    driver.click("start")
    driver.until(lambda: not lab.running)
    return lab


def guarded_click(driver, key):
    with mock.patch.object(driver, "send") as send:
        driver.click(key)
    events = [pygame.Event(*call.args, **call.kwargs) for call in send.call_args_list]
    driver.app.guarded_tick(events, 0)


@pytest.mark.parametrize("error", [UsageError("planted"), ZeroDivisionError("planted")])
@pytest.mark.parametrize(
    "place",
    [
        "ui.screens.lab.scene.plan_for",
        "ui.screens.lab.balance.BalanceScene.form_widgets",
        "lab.balance.plan.Plan.knobs",
        "lab.balance.trials._play",
    ],
)
def test_a_failure_in_the_search_for_a_mend_keeps_the_run(driver, place, error):
    lab = finished_lab(driver)
    results = lab.results
    with mock.patch(f"tabletop.{place}", side_effect=error):
        guarded_click(driver, "find-mend")
        if not driver.scene.overlay:
            guarded_click(driver, "start")
    assert driver.scene.title in ("Something went wrong", "That did not work")
    while driver.scene is not lab:
        assert lab in driver.app.scenes
        driver.key(pygame.K_ESCAPE)
    assert lab.results is results
    assert driver.widget("save-report")


def test_results_that_cannot_be_drawn_are_closed_and_the_app_goes_on(driver):
    lab = finished_lab(driver)
    lab.refresh()
    with mock.patch.object(lab, "stamps", side_effect=ZeroDivisionError):
        for _ in range(3):
            driver.app.guarded_tick([], 0)
    assert lab not in driver.app.scenes
    assert [scene.overlay for scene in driver.app.scenes] == [False, True]


@every_game
def test_every_game_offers_values_to_vary(game):
    edition = shipped(game)
    study = study_of(edition, Choices(edition.game.listing.usual_seats, games=1))
    plan = plan_for(Figures(Bench(study), Tally()), [])
    plan.list_card(plan.cards[0])
    assert any(knob.value.card for knob in plan.knobs())
    assert all(knob.others for knob in plan.knobs() if knob.value.name in plan.listed)


@every_game
def test_every_rule_can_be_swept(game):
    edition = shipped(game)
    for rule in rule_fields(edition):
        study = study_of(edition, Choices(edition.game.listing.usual_seats, rival=rule))
        values = [getattr(each.edition.content.game.rules, rule.name) for each in study.versions]
        assert study.versions[0].edition.content == edition.content
        assert len(set(values)) == len(values) > 1
