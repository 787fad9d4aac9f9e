"""The workshop's screens, worked as a designer works them."""

import shutil
import threading
from collections import Counter

import pygame
import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.content.loading import read_edition
from tabletop.content.pictures.process import Decoder
from tabletop.core.shapes import Text
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format, saves
from tabletop.play.match import Match
from tabletop.ui.app import App
from tabletop.ui.screens.faults import FaultsScene
from tabletop.ui.screens.workshop import actions, gallery, home
from tabletop.ui.screens.workshop.figures import bars
from tabletop.ui.screens.workshop.live import Contents, LiveVersion
from tabletop.workshop import library, watching
from tests.driver import Driver
from tests.support import every_game, new_match, shipped

SPRINT = "  - {name: Sprint, count: 3, does: move, direction: forward, distance: 5}\n"


@pytest.fixture
def opened(monkeypatch):
    """What was handed to the system's file manager or editor."""
    handed = []
    for module in (actions, gallery, home):
        monkeypatch.setattr(module, "show_in_system", handed.append)
    return handed


@pytest.fixture
def driver(monkeypatch, opened):
    for wait in ("POLL_SECONDS", "SETTLE_SECONDS", "SETTLE_SECONDS_WHEN_BARE"):
        monkeypatch.setattr(watching, wait, 0)
    driver = Driver()
    driver.click("workshop")
    yield driver
    driver.app.close()


def on_screen(driver):
    pictures = [
        widget.picture
        for widget in driver.scene.widgets
        if widget.picture and (widget.clip or driver.app.canvas.area).contains(widget.box.centre)
    ]
    texts = [shape.text for each in pictures for shape in each.shapes if isinstance(shape, Text)]
    return "\n".join(texts)


def name_it(driver, name):
    driver.type(name)
    driver.key(pygame.K_RETURN)


def make(driver, name="Mine"):
    driver.click("make-version")
    name_it(driver, name)
    return driver.scene.live.folder


def save(driver, file, text):
    file.write_text(text, "utf-8")
    driver.wait(0.25)


def names():
    return [version.name for version in library.versions("spyral")]


def test_from_the_home_screen_to_a_new_card_on_the_table(driver, opened):
    cards = make(driver) / "cards.yaml"
    driver.click("files")
    driver.click("option:cards")
    assert opened == [cards]
    save(driver, cards, cards.read_text("utf-8") + SPRINT)
    assert "Sprint is new in the deck, with 3 copies." in on_screen(driver)
    assert "New" in on_screen(driver).splitlines()  # so the grid has scrolled to it
    driver.click("play")
    driver.click("start")
    assert "Sprint" in driver.scene.match.rules.card_names()


def test_a_fault_keeps_the_last_good_cards_and_shows_its_line(driver):
    cards = make(driver) / "cards.yaml"
    good, before = cards.read_text("utf-8"), driver.scene.live.shown
    save(driver, cards, good + SPRINT.replace("count", "cuont"))
    assert driver.scene.live.shown is before
    line = len(good.splitlines()) + 1
    for words in (f"cards.yaml, line {line}", "\ncuont\n", "cuont: did you mean count?"):
        assert words in on_screen(driver)
    driver.click("play")
    assert isinstance(driver.scene, FaultsScene)
    save(driver, cards, good + SPRINT)
    driver.wait(0.25)
    assert "Sprint is new" in on_screen(driver)
    assert "cuont" not in on_screen(driver)


def test_a_board_that_is_saved_comes_to_the_front_with_its_changes(driver):
    board = make(driver) / "board.yaml"
    save(driver, board, "rows: [.G., ..., S.S]")
    save(driver, board, "rows: [G.., ..., S.S]")
    assert driver.scene.tab == "board"
    assert driver.scene.live.last_save.spaces == [(0, 0), (1, 0)]


def test_a_picture_that_is_saved_again_is_a_change(driver):
    folder = make(driver)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
    (folder / "a.svg").write_text(svg.format(""))
    cards = folder / "cards.yaml"
    save(driver, cards, cards.read_text("utf-8") + SPRINT.replace("}", ", art: a.svg}"))
    driver.until(lambda: driver.scene.live.last_save)
    save(driver, folder / "a.svg", svg.format('<circle r="4"/>'))
    driver.until(lambda: "Sprint has a new picture." in on_screen(driver), 30)


def test_an_open_card_follows_saves(driver):
    cards = make(driver) / "cards.yaml"
    first = driver.scene.live.shown.kit.cards[0]
    driver.click(f"card:{first.deck}:{first.name}")
    save(driver, cards, cards.read_text("utf-8").replace(f"name: {first.name},", "name: Creep,"))
    assert driver.widget("input:name").edit.text == "Creep"
    driver.click("previous")
    assert "Creep" not in on_screen(driver)
    save(driver, cards, "")
    assert "the file is empty" in on_screen(driver)


def test_a_taken_name_is_asked_for_again(driver):
    make(driver)
    driver.click("back")
    driver.click("make-version")
    name_it(driver, "mine")
    assert "There is already a version called mine." in on_screen(driver)
    name_it(driver, "Other")
    assert names() == ["Mine", "Other"]


def test_compare_rename_delete_and_bring_back(driver):
    cards = make(driver) / "cards.yaml"
    driver.click("back")
    save(driver, cards, cards.read_text("utf-8") + SPRINT)
    assert "1 change from the original" in on_screen(driver)
    driver.click("compare:Mine")
    assert "Compared with the original\nSprint is new" in on_screen(driver)
    driver.click("back")
    driver.click("rename:Mine")
    name_it(driver, "Fast")
    driver.click("delete:Fast")
    driver.click("yes")
    assert names() == []
    driver.click("restore:0")
    assert names() == ["Fast"]


def test_an_export_dropped_on_the_window_becomes_a_version(driver):
    make(driver)
    driver.click("back")
    driver.click("export:Mine")
    driver.click("no")
    driver.click("game:real-one")
    (packed,) = paths.documents().iterdir()
    driver.send(pygame.DROPFILE, file=str(packed))
    driver.click("yes")
    assert "SPYral · Mine 2" in on_screen(driver)
    packed.write_bytes(b"PK")
    driver.send(pygame.DROPFILE, file=str(packed))
    assert "is damaged" in on_screen(driver)


def test_a_version_that_was_never_good_opens_on_its_faults(driver):
    folder = library.make(shipped("spyral").game, "Broken").folder
    save(driver, folder / "board.yaml", "rows: [.G., .?., S.S]")
    driver.click("gallery:Broken")
    assert "board.yaml, line 1" in on_screen(driver)
    driver.app.push(FaultsScene(driver.app, read_edition(shipped("spyral").game, folder).faults))
    assert "This version has 1 fault" in on_screen(driver)


@pytest.mark.parametrize(("button", "scene"), [("playtest", "LabScene"), ("print", "PrintScene")])
def test_the_gallery_leads_on(driver, button, scene):
    make(driver)
    driver.click(button)
    assert type(driver.scene).__name__ == scene


@every_game
def test_every_page_of_the_gallery_stays_in_the_window(driver, game):
    driver.click(f"game:{game}")
    driver.click("gallery:Original")
    area = driver.app.canvas.area
    for tab in [widget.key for widget in driver.scene.widgets if widget.key.startswith("tab:")]:
        driver.click(tab)
        for widget in driver.scene.widgets:
            assert area.x <= widget.box.x <= widget.box.right <= area.right
            assert widget.clip or widget.box.bottom <= area.bottom
    deck = shipped(game).kit().cards[0].deck
    total = sum(card.count for card in shipped(game).kit().cards if card.deck == deck)
    assert f"{total} cards of" in on_screen(driver)


def test_bars_count_every_copy_once():
    assert bars(Counter({1: 4, 3: 2})) == [("1", 4), ("2", 0), ("3", 2)]
    assert bars(Counter({0: 1, 4: 2, 19: 3})) == [
        ("0–4", 3),
        ("5–9", 0),
        ("10–14", 0),
        ("15–19", 3),
    ]


def test_saved_games_follow_a_renamed_version(driver):
    folder, usual = make(driver), new_match("spyral")
    match = Match(read_edition(usual.edition.game, folder).edition, usual.setup, usual.players, 1)
    saves.write(path := saves.new_path("spyral"), match, "Kept")
    driver.click("back")
    driver.click("rename:Mine")
    name_it(driver, "Fast")
    header, again = save_format.read(path, CATALOGUE)
    assert (header.name, again.edition.version, again.steps) == ("Kept", "Fast", match.steps)
    driver.click("back")
    driver.click("saved")
    driver.wait()
    assert "Fast" in on_screen(driver)


def test_a_renaming_that_saves_cannot_follow_is_told(driver):
    make(driver)
    (paths.saves() / "renamed.jsonl").mkdir(parents=True)
    driver.click("back")
    driver.click("rename:Mine")
    name_it(driver, "Fast")
    assert "It is now called Fast" in on_screen(driver) and names() == ["Fast"]


POSITION = """\
game: spyral
seats: 4
set: {life: 2}
position:
  spies: [{at: D4, life: 1}, {at: E3, facing: left}]
  hands: [[Mine, Laser]]
  deck: [Forward 3]    # the top cards
"""


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.position.yaml", POSITION.encode("utf-8-sig")),
        ("a.position.yaml.txt", POSITION.encode("utf-16")),
        ("a.position.yml", POSITION.replace("game: spyral", "Game: “SPYral”").encode("cp1252")),
    ],
    ids=["mark", "wide", "as typed"],
)
def test_a_dropped_position_is_read_as_any_other_yaml(driver, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    driver.send(pygame.DROPFILE, file=str(tmp_path / name))
    assert [driver.scene.match.public.life(team) for team in (0, 1)] == [1, 2]


def edited(game, file, old, new):
    listing = CATALOGUE[game]
    path = library.make(listing.load(), "Mine").folder / file
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    return LiveVersion(Contents.shipped(listing), path.parent)


def test_a_new_stat_changes_no_card():
    luck = '\nstats:\n  luck: {paint: "#b8e986", icon: star}\n'
    changes = edited("puzzle-species", "cards.yaml", "\nstats:\n", luck).from_original
    assert (changes.sentences, changes.cards) == (["New under stats: luck."], {})


def test_a_fault_names_a_key_as_it_is_typed():
    [fault] = edited("spooky-strategy", "cards.yaml", ", def: ", ", def: 99").faults
    assert fault.message.startswith("def: ")


def with_art(folder, name, markup):
    (folder / name).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{markup}</svg>', "utf-8"
    )
    deck = (folder / "cards.yaml").read_text("utf-8")
    card = f"deck:\n  - {{name: Own, does: mine, art: {name}}}\n"
    (folder / "cards.yaml").write_text(deck.replace("deck:\n", card), "utf-8")


def test_the_window_goes_on_while_a_picture_is_decoded(driver, monkeypatch):
    def magenta():
        screen = driver.app.window.screen
        return pygame.mask.from_threshold(screen, "#ff00ff", (2, 2, 2)).count()

    gate, decode = threading.Event(), Decoder.decode
    monkeypatch.setattr(Decoder, "decode", lambda *call: gate.wait(30) and decode(*call))
    folder = library.make(shipped("spyral").game, "Mine").folder
    with_art(folder, "a.svg", '<rect width="9" height="9" fill="#ff00ff"/>')
    driver.wait(0.25)
    driver.click("gallery:Mine")
    assert not driver.app.canvas.is_complete
    assert magenta() == 0
    gate.set()
    driver.until(magenta)
    assert driver.scene.live.last_save is None


def test_a_bad_picture_spoils_only_its_version(driver):
    folder = make(driver)
    with_art(folder, "a.svg", '<g id="a"><use href="#a"/></g>')
    driver.until(lambda: driver.scene.live.is_broken)
    assert "Own" not in [card.name for card in driver.scene.live.shown.kit.cards]
    driver.key(pygame.K_ESCAPE)
    assert "1 fault" in on_screen(driver)
    driver.click("delete:Mine")
    driver.click("yes")
    assert names() == []


def test_a_version_that_trips_the_app_can_still_be_deleted(driver, monkeypatch):
    library.make(shipped("spyral").game, "Mine")
    monkeypatch.setattr(Contents, "of", lambda edition: 1 / 0)
    driver.wait(0.25)
    driver.click("gallery:Mine")
    assert "cannot be shown (ZeroDivisionError" in on_screen(driver)
    driver.key(pygame.K_ESCAPE)
    assert driver.widget("delete:Mine").action


def test_only_versions_in_sight_are_watched(driver, monkeypatch):
    first = library.make(shipped("spyral").game, "V00").folder
    for number in range(1, 30):
        shutil.copytree(first, first.with_name(f"V{number:02}"))
    driver.wait(0.25)
    watched, files = set(), watching.version_files
    monkeypatch.setattr(watching, "version_files", lambda at: watched.add(at.name) or files(at))
    driver.wait(0.25)
    assert "V00" in watched
    assert len(watched) < 7
    driver.scene.on_scroll((900, 400), 9000)
    assert "V29\nNo changes yet" in on_screen(driver)


def test_a_folder_as_the_only_argument_is_imported(driver, tmp_path, monkeypatch):
    library.copy_to(shipped("spyral").game, tmp_path / "Gift")
    monkeypatch.setattr(App, "run", lambda app: app.tick(pygame.event.get(), 0))
    assert main([str(tmp_path / "Gift")]) == 0
    assert names() == ["Gift"]


def test_renaming_a_card_that_an_effect_names_does_not_break_a_game_under_way(driver):
    game = shipped("spooky-strategy").game
    cards = library.make(game, "Mine").folder / "cards.yaml"
    lucky = "  - {name: Lucky, effects: [{do: heal, when: {holds: Charm}}]}\n"
    text = cards.read_text("utf-8") + "  - {name: Charm, atk: 1}\n" + lucky
    cards.write_text(text, "utf-8")
    usual = new_match("spooky-strategy")
    match = Match(read_edition(game, cards.parent).edition, usual.setup, usual.players, 1)
    table = driver.open(match)
    save(driver, cards, text.replace("Charm", "Amulet"))
    driver.until(lambda: driver.scene is not table)
    assert driver.widget("yes")  # a restart is offered
    assert "Charm" in match.rules.card_names()
