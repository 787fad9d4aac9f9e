import multiprocessing
from dataclasses import replace

import pygame
import pytest

from tabletop import paths
from tabletop.content.loading import load_edition
from tabletop.content.values import rule_fields
from tabletop.ui.screens.lab.choices import Choices, study_of
from tabletop.ui.screens.lab.scene import LabScene
from tabletop.workshop import library
from tests.driver import Driver
from tests.support import every_game, shipped


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr("tabletop.ui.screens.lab.scene.usable_cores", lambda: 1)
    driver = Driver()
    yield driver
    driver.app.close()


def open_lab(driver, edition, **choices):
    scene = LabScene(driver.app, edition)
    scene.form.choices = replace(scene.form.choices, checks_careful=False, **choices)
    driver.app.push(scene)
    return scene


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


def test_stopping_shows_the_games_so_far_and_leaves_no_process(driver):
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


@every_game
def test_every_rule_can_be_swept(game):
    edition = shipped(game)
    for rule in rule_fields(edition.game):
        study = study_of(edition, Choices(edition.game.listing.usual_seats, rival=rule))
        values = [getattr(each.edition.content.game.rules, rule.name) for each in study.versions]
        assert study.versions[0].edition == edition
        assert len(set(values)) == len(values) > 1
