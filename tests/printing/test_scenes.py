import shutil
import threading

import pygame
import pypdfium2
import pytest

from tabletop import paths
from tabletop.content.loading import load_edition
from tabletop.content.values import with_values
from tabletop.core.shapes import Text
from tabletop.ui.screens.print import scene as print_screen
from tabletop.ui.screens.print.scene import PrintScene
from tabletop.ui.screens.rules.scene import RulesScene
from tabletop.ui.toolkit.dialogs import Dialog
from tests.driver import Driver
from tests.sentences.samples import edition_of
from tests.support import shipped


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()


def texts(driver):
    """Those in sight."""
    return [
        shape
        for widget in driver.scene.widgets
        if widget.picture and (widget.clip is None or widget.clip.contains(widget.box.centre))
        for shape in widget.picture.shapes
        if isinstance(shape, Text)
    ]


def words(driver):
    return " ".join(" ".join(text.text for text in texts(driver)).split())


def test_the_rules_show_the_values_in_force(driver):
    driver.app.push(RulesScene(driver.app, with_values(shipped("spyral"), {"life": "7"})))
    driver.click("section:Setting up")
    assert "7 li" in words(driver)


def test_the_rules_of_a_game_with_no_cards_and_no_settings_offer_neither(driver):
    driver.app.push(RulesScene(driver.app, edition_of("hex-war")))
    keys = {widget.key for widget in driver.scene.widgets}
    assert {"section:Your turn", "section:Special spaces"} < keys
    assert not {"cards", "section:The settings of this game"} & keys


def test_the_rules_have_only_the_chosen_expansions(driver):
    driver.app.push(RulesScene(driver.app, shipped("puzzle-species"), ["giants"]))
    keys = {widget.key for widget in driver.scene.widgets}
    assert "section:Puzzle Giants" in keys
    assert "section:Puzzle Dancers" not in keys


def test_the_rules_scroll_by_keys_and_wheel_and_close_on_escape(driver):
    edition = shipped("real-one")
    driver.app.push(RulesScene(driver.app, edition))
    top = words(driver)
    driver.key(pygame.K_END)
    assert edition.content.game.credits.strip() in words(driver)
    driver.key(pygame.K_HOME)
    assert words(driver) == top
    driver.move((800, 400))
    driver.send(pygame.MOUSEWHEEL, y=-6)
    assert words(driver) != top
    driver.key(pygame.K_PAGEUP)
    assert words(driver) == top
    driver.key(pygame.K_ESCAPE)
    assert not isinstance(driver.scene, RulesScene)


def test_the_rules_lead_to_printing_the_same_game(driver):
    driver.app.push(RulesScene(driver.app, shipped("puzzle-species"), ["dancers"]))
    driver.click("print")
    assert driver.scene.options.expansions == ("dancers",)


def test_the_rules_honour_the_text_size(driver):
    def body_size(setting):
        driver.app.change_settings(text_size=setting)
        driver.app.push(RulesScene(driver.app, shipped("spyral")))
        return max(text.size for text in texts(driver) if text.face == "text")

    assert body_size(1.5) == pytest.approx(1.5 * body_size(1), abs=1)


def printing(driver, edition):
    scene = PrintScene(driver.app, edition)
    driver.app.push(scene)
    driver.until(lambda: not scene.busy)
    return scene


def test_the_preview_follows_the_choices_and_the_pdf_is_what_it_showed(driver):
    def colourfulness():
        driver.until(lambda: not scene.busy)
        red, green, blue, _ = pygame.transform.average_color(
            driver.app.window.screen, (560, 250, 200, 300)
        )
        return max(red, green, blue) - min(red, green, blue)

    scene = printing(driver, shipped("real-one"))
    driver.click("section:cards")
    assert colourfulness() > 10
    for key in ("low-ink:True", "paper:letter", "backs"):
        driver.click(key)
    assert colourfulness() == 0
    assert scene.leaves[scene.first_shown][1].kind == "cards"

    paths.documents().mkdir(parents=True)
    earlier = paths.documents() / "the-real-one-low-ink.pdf"
    earlier.write_bytes(b"an earlier one")
    driver.click("save-pdf")
    driver.until(lambda: isinstance(driver.scene, Dialog))
    saved = paths.documents() / "the-real-one-low-ink-2.pdf"
    assert str(saved) in driver.scene.text
    document = pypdfium2.PdfDocument(saved.read_bytes())
    assert (len(document), round(document[0].get_height())) == (len(scene.pages), 792)
    assert earlier.read_bytes() == b"an earlier one"


def test_the_window_answers_while_it_saves_and_tells_of_a_failure(driver, monkeypatch):
    go_on, real_save = threading.Event(), print_screen.save_pdf

    def held_back(pages, *others):
        go_on.wait(60)
        real_save(pages[:1], *others)

    monkeypatch.setattr(print_screen, "save_pdf", held_back)
    scene = printing(driver, shipped("real-one"))
    paths.documents().write_text("a file where the folder should be")
    driver.click("save-pdf")
    driver.click("page:next")
    assert "Saving…" in words(driver)
    assert scene.first_shown == 2
    go_on.set()
    driver.until(lambda: isinstance(driver.scene, Dialog))
    assert "cannot be written" in driver.scene.text


def test_with_no_changed_card_there_is_nothing_to_save(driver, tmp_path):
    original = shipped("real-one")
    copy = load_edition(original.game, shutil.copytree(original.folder, tmp_path / "copy"))
    scene = printing(driver, copy)
    driver.click("changed")
    driver.until(lambda: not scene.busy)
    assert "No card differs" in words(driver)
    assert driver.widget("save-pdf").action is None
