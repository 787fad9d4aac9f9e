import re

import pygame

from tabletop.core.shapes import Text
from tabletop.ui.requests import OpenSetup, OpenWorkshop
from tabletop.workshop import library
from tests.support import shipped
from tests.theme.test_everywhere import games, left_in, renamed, texts_in
from tests.theme.versions import SVG, edit, leaves, themed


def words_on(driver):
    shapes = [it for each in driver.scene.widgets if each.picture for it in each.picture.shapes]
    return " ".join(shape.text for shape in leaves(shapes) if isinstance(shape, Text))


def open_gallery(driver):
    driver.app.open(OpenWorkshop("spyral"))
    driver.click("gallery:Own")


def test_the_set_up_screen_shows_the_versions_theme(driver):
    edition = themed("spyral", "words: {coral: Ginger, suitcase: fish}", "Purrsuit")
    driver.app.open(OpenSetup(edition.game.listing, edition.version))
    words = words_on(driver)
    assert all(word in words for word in ("Purrsuit", "Team Ginger", "one fish"))
    assert not any(word in words for word in ("SPYral", "Coral"))


def test_a_theme_is_made_in_the_form_and_undone(driver, tmp_path):
    folder = library.make(shipped("spyral").game, "Cats").folder
    file = folder / "theme.yaml"
    driver.app.open(OpenWorkshop("spyral"))
    for key in ("gallery:Cats", "theme", "tab:words", "input:words.spy.0"):
        driver.click(key)
    driver.type("cow")
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("kine")
    driver.key(pygame.K_RETURN)
    assert driver.scene.edition.terms.word("spies") == "kine"
    assert file.read_text("utf-8").endswith("words:\n  spy: [cow, kine]\n")
    file.write_text(file.read_text("utf-8") + "# typed meanwhile\n", "utf-8")
    (tmp_path / "lid.svg").write_text(SVG)
    assert driver.scene.on_drop(tmp_path / "lid.svg")
    driver.until(lambda: driver.scene.edition.theme.file.pictures == {"cover": "art/lid.svg"})
    assert "# typed meanwhile" in file.read_text("utf-8")
    driver.click("undo")
    assert not (folder / "art/lid.svg").exists()
    assert driver.scene.edition.theme.file.pictures == {}


def test_the_workshop_tells_changes_and_ideas_in_the_themes_words(driver):
    folder = themed("spyral", "words: {spy: cat, mine: hairball}", "Purrsuit").folder
    edit(
        folder / "cards.yaml", r"name: Mine, count: \d+", "name: Mine, count: 1, flavour: All mine"
    )
    edit(folder / "board.yaml", r"\Z", "spaces:\n  O: {name: Flap, effects: [{do: teleport}]}\n")
    open_gallery(driver)
    assert "Purrsuit · Own" in words_on(driver)
    assert {
        "Title: SPYral becomes Purrsuit.",
        "Hairball, flavour: none becomes All mine.",
        "Flap is a new kind of space.",
        "Changed words: spy and mine.",
    } <= set(driver.scene.live.from_original.sentences)
    driver.click("add-card")
    assert "your cat" in words_on(driver)
    assert "spy" not in words_on(driver)


def test_a_dropped_picture_goes_to_the_place_whose_menu_asked_for_it(driver):
    folder = themed("spyral", "words: {spy: cat}").folder
    open_gallery(driver)
    for key in ("theme", "tab:pictures", "input:pictures.board"):
        driver.click(key)
    assert driver.scene.on_drop(folder / "own.svg")  # with the menu still open
    driver.until(lambda: driver.scene.edition.theme.file.pictures)
    assert driver.scene.edition.theme.file.pictures == {"board": "own.svg"}


def test_either_rule_set_can_be_printed(driver):
    filed = themed("spyral", "words: {spy: cat}")
    open_gallery(driver)
    driver.click("print")
    assert driver.scene.edition.content != filed.content
    driver.click("rule-set:published")
    assert driver.scene.edition.content == filed.content


def test_a_lesson_is_in_the_words_of_the_version_that_is_set_up(driver):
    edition = themed("spyral", "words: {spy: cat, suitcase: fish, mission: prowl}", "Purrsuit")
    driver.app.open(OpenSetup(edition.game.listing, edition.version))
    driver.click("learn")
    assert "Your first prowl" in words_on(driver)
    driver.click("lesson:0")
    assert "Two teams race for one fish." in words_on(driver)


def test_an_amount_has_a_plural_in_the_form(driver):
    themed("spyral", "words: {life: whisker}")
    open_gallery(driver)
    for key in ("theme", "tab:words", "input:words.life.1"):
        driver.click(key)
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("whiskerz")
    driver.key(pygame.K_RETURN)
    assert driver.scene.edition.terms.fill("{@life:many}") == "whiskerz"


@games
def test_no_word_of_the_game_is_left_in_the_workshop(driver, game):
    edition = renamed(game)
    driver.app.open(OpenWorkshop(game))
    driver.click("gallery:Own")
    gallery, texts = driver.scene, []
    for key in ("tab:cards", "add-card", "tab:board", "paint", "tab:rules", "tab:pieces"):
        if any(it.key == key for it in gallery.widgets):
            driver.click(key)
            texts += [text for it in driver.scene.widgets for text in texts_in(it.picture)]
            if driver.scene is not gallery:
                driver.app.pop()
    driver.click("tab:cards")
    driver.click(next(it.key for it in gallery.widgets if it.key.startswith("card:")))
    assert driver.scene is not gallery
    texts += [text for it in driver.scene.widgets for text in texts_in(it.picture)]
    texts += driver.scene.form.about.values()
    # A table of the recommended rules is named as it is typed in the YAML.
    assert left_in(edition, [re.sub("(?i)with (giants|dancers)", "", it) for it in texts]) == []
