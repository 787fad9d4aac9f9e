import pygame

from tabletop.core.shapes import Text
from tabletop.ui.requests import OpenSetup, OpenWorkshop
from tabletop.workshop import library
from tests.support import shipped
from tests.theme.versions import SVG, leaves, themed


def test_the_set_up_screen_shows_the_versions_theme(driver):
    edition = themed("spyral", "words: {coral: Ginger, suitcase: fish}", "Purrsuit")
    driver.app.open(OpenSetup(edition.game.listing, edition.version))
    shapes = leaves(
        [it for each in driver.scene.widgets if each.picture for it in each.picture.shapes]
    )
    words = " ".join(shape.text for shape in shapes if isinstance(shape, Text))
    assert all(word in words for word in ("Purrsuit", "Team Ginger", "one fish"))
    assert not any(word in words for word in ("SPYral", "Coral"))


def test_a_theme_is_made_in_the_form_and_undone(driver, tmp_path):
    folder = library.make(shipped("spyral").game, "Cats").folder
    file = folder / "theme.yaml"
    driver.app.open(OpenWorkshop("spyral"))
    for key in ("gallery:Cats", "theme", "tab:words", "input:words.spy.0"):
        driver.click(key)
    driver.type("mouse")
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("mice")
    driver.key(pygame.K_RETURN)
    assert driver.scene.edition.worded("spies") == "mice"
    assert file.read_text("utf-8").endswith("words:\n  spy: [mouse, mice]\n")
    file.write_text(file.read_text("utf-8") + "# typed meanwhile\n", "utf-8")
    (tmp_path / "lid.svg").write_text(SVG)
    assert driver.scene.on_drop(tmp_path / "lid.svg")
    driver.until(lambda: driver.scene.edition.theme.file.pictures == {"cover": "art/lid.svg"})
    assert "# typed meanwhile" in file.read_text("utf-8")
    driver.click("undo")
    assert not (folder / "art/lid.svg").exists()
    assert driver.scene.edition.theme.file.pictures == {}
