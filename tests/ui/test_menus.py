import pygame
import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.core.table import Player
from tabletop.play import saves, settings
from tabletop.ui.screens.home.scene import HomeScene
from tabletop.ui.toolkit.canvas import Canvas
from tests.support import every_game, new_match, play_on


def test_a_set_up_reaches_the_table_and_is_remembered(driver):
    driver.click("play:spyral")
    driver.click("name:0")
    driver.type("Zoëy")
    driver.key(pygame.K_BACKSPACE)
    for key in ("seat:1", "option:shared", "rule-set:published", "house-rules"):
        driver.click(key)
    driver.click("life:up")
    life = driver.scene.draft.original.content.game.rules.life
    driver.click("start")
    match = driver.scene.match
    assert match.players[:2] == (Player("Zoë", None, "zoë"),) * 2
    assert match.edition.content.game.rules.life == life + 1
    assert settings.load().setups["spyral"].seats[:2] == (("Zoë", "human"), ("Player 2", "shared"))


@every_game
def test_the_keyboard_alone_gets_from_home_to_a_table(driver, game):
    driver.enter_on({f"play:{game}"})
    driver.key(pygame.K_RETURN)
    assert driver.scene.match.edition.game.listing.id == game


def test_continue_resumes_where_play_stopped_behind_the_curtain(driver):
    match = play_on(new_match("spyral"), 5)
    match.lift_curtain()
    driver.open(match)
    driver.click("menu")
    driver.click("home")
    driver.click("continue")
    assert driver.scene.match.steps == match.steps
    assert driver.scene.match.curtained
    driver.app.go_home()
    assert len(saves.files()) == 1


def test_a_named_save_stays_as_it_was(driver):
    driver.open(new_match("spyral", ["easy"] * 4))
    driver.click("menu")
    driver.click("save-copy")
    driver.type("Before <the> heist")
    driver.key(pygame.K_RETURN)
    driver.app.go_home()
    (kept,) = (
        path for path in saves.files() if saves.entry(path).header.name == "Before <the> heist"
    )
    before = kept.read_bytes()
    driver.click("saved")
    driver.click(f"open:{kept.name}")
    driver.wait(2)
    driver.app.go_home()
    assert kept.read_bytes() == before
    assert len(saves.files()) == 3


def test_saves_are_renamed_deleted_and_brought_back_beside_a_damaged_one(driver):
    good, bad = saves.new_path("spyral"), saves.new_path("spyral")
    saves.write(good, new_match("spyral"), "Old")
    bad.write_bytes(good.read_bytes()[:-40])
    driver.click("saved")
    driver.wait()
    assert f"open:{bad.name}" not in [widget.key for widget in driver.scene.widgets]
    driver.click(f"rename:{good.name}")
    driver.type("New")
    driver.click("yes")
    driver.click(f"delete:{good.name}")
    assert saves.files() == [bad]
    driver.click("restore")
    assert saves.entry(good).header.name == "New"


def test_settings_last(driver):
    driver.click("settings")
    for key in ("animation:0.5", "text:1.3", "volume:down", "done"):
        driver.click(key)
    kept = settings.load()
    assert (kept.animation, kept.text_size, kept.volume, kept.muted) == (0.5, 1.3, 50, False)


@pytest.mark.parametrize("menu", ["saved", "workshop", "settings", "about", "play:real-one"])
def test_escape_leads_home_and_every_control_is_large_enough(driver, menu):
    driver.click(menu)
    assert min(min(each.box[2:]) for each in driver.scene.widgets if each.focusable) >= 32
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, HomeScene)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("play spyral --seats human,easy", 2, "takes 4 seats"),
        ("play spyral --seats human,clever", 2, "'clever' is not a seat"),
        ("play spyral --with giants", 2, "this game has none"),
        ("play spyral --set lfie=4", 2, "did you mean life"),
        ("play spyral --set life", 2, "NAME=VALUE"),
        ("open no-such-file", 1, "no-such-file: cannot be read"),
    ],
)
def test_a_wrong_call_says_why_and_opens_no_window(words, status, said, capsys):
    assert main(words.split()) == status
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("kept", ["whole", "cut short"])
def test_the_home_screen_looks_the_same_from_kept_covers(driver, kept):
    def drawn_afresh():
        driver.app.canvas = Canvas(driver.app.canvas.size)
        driver.scene.refresh()
        driver.wait(0.25)
        return pygame.image.tobytes(driver.app.window.screen, "RGB")

    first, file = (
        pygame.image.tobytes(driver.app.window.screen, "RGB"),
        paths.cache() / "covers" / "spyral",
    )
    whole = file.read_bytes()
    file.write_bytes(whole if kept == "whole" else whole[:999])
    written = file.stat().st_mtime_ns
    assert drawn_afresh() == first
    assert file.read_bytes() == whole
    assert kept != "whole" or file.stat().st_mtime_ns == written
