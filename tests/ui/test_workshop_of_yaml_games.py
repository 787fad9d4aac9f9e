"""The Workshop for a starter's version and for a designer's own game."""

import pygame
import pytest

from tabletop.content.loading import load_edition
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.play.match import Match
from tabletop.ui.requests import OpenTrial, OpenWorkshop
from tabletop.ui.screens.faults import FaultsScene
from tabletop.workshop import positions, sharing
from tabletop.workshop.editing import steps
from tabletop.workshop.library import Version
from tests.workshop.in_yaml.games import GUARDS, STARTERS, edition_of, own_game, version_of


def open_gallery(driver, edition):
    driver.app.open(OpenWorkshop(edition.game.listing.id))
    driver.click(f"gallery:{edition.version or 'Your game'}")
    return edition.folder


def use(driver, *keys):
    """Scrolling, if need be."""
    for key in keys:
        driver.enter_on({key})
        driver.wait(0.25)


def fill(driver, key, text):
    driver.widget(key).edit.change(text)
    driver.scene.form.finish()
    driver.wait(0.25)


def save(driver, file, old, new, until):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    driver.until(until, 20)


def test_a_card_gets_a_property_and_steps_inside_steps(driver):
    folder = open_gallery(driver, own_game(**GUARDS))
    driver.click("card:deck:Cook")
    use(driver, "add:properties")
    driver.type("Price")
    driver.key(pygame.K_RETURN)
    fill(driver, "input:properties.price", "4")
    fill(driver, "input:tags", "kitchen, staff")
    use(driver, "add:effects", "option:add")
    assert driver.scene.live.is_broken
    fill(driver, "input:effects.0.stat", "gold")
    fill(driver, "input:effects.0.amount", "1 if my gold is 0, otherwise 2")
    use(driver, "more:effects.0", "option:when")
    fill(driver, "input:effects.0.when", "deck is not empty")
    use(driver, "more:effects.0", "option:otherwise", "add:effects.0.otherwise", "option:draw")
    assert not driver.scene.live.is_broken
    text = (folder / "cards.yaml").read_text()
    assert text.startswith(GUARDS["cards"].removesuffix("}\n"))
    assert text.endswith(
        'price: 4, tags: [kitchen, staff], effects: [{do: add, stat: gold, amount: "1 if my gold is'
        ' 0, otherwise 2", when: deck is not empty, otherwise: [{do: draw}]}]}\n'
    )
    while driver.scene.desk.history.can_undo:
        driver.click("undo")
    assert (folder / "cards.yaml").read_text() == GUARDS["cards"]


@pytest.mark.parametrize("name", STARTERS)
def test_each_field_reads_back_what_it_shows(name):
    def check(value):
        if hasattr(value, "do"):
            for field, is_shown in steps.step_fields(value, ()):
                entry = steps.key_input(value, field, ())
                if is_shown and entry.kind != "switch" and field.name not in steps.STEP_LISTS:
                    assert entry.read(entry.text) == entry.value
                    checked.append(entry)
        inner = value.values() if isinstance(value, dict) else value
        if hasattr(value, "__struct_fields__"):
            inner = [getattr(value, it) for it in value.__struct_fields__]
        for each in () if isinstance(inner, str | int | None) else inner:
            check(each)

    checked = []
    check(edition_of(name).content)
    assert checked


def test_a_name_that_the_rules_cannot_follow_is_refused_in_the_form(driver):
    folder = open_gallery(driver, own_game(**GUARDS))
    driver.click("card:deck:Cook")
    fill(driver, "input:name", "Red")
    assert "would then mean something else" in driver.scene.form.complaint
    assert (folder / "cards.yaml").read_text() == GUARDS["cards"]


def test_a_game_of_dice_gets_a_number_a_board_and_a_card(driver):
    edition = version_of("pig")
    open_gallery(driver, edition)
    use(driver, "input:game.rules.target:up", "tab:board", "paint", "kind: ")
    easel = driver.scene._easel
    driver.click_at(easel.cell_box((4, 0)).centre)
    driver.click_at(easel.cell_box((0, 1)).centre)
    use(driver, "back", "tab:cards", "add-card", "new:deck")
    content = load_edition(edition.game, edition.folder).content
    assert content.game.rules["target"] == 101
    assert content.board.rows[:3] == ("....", " ....", ".....")
    assert [it.name for it in content.cards.decks["deck"]] == ["New card"]


def test_a_game_that_is_faulty_from_the_start_can_be_mended(driver):
    edition = own_game(**GUARDS)
    file = edition.folder / "game.yaml"
    file.write_text(GUARDS["game"].replace("highest gold", "highest glod"))
    open_gallery(driver, edition)
    live = driver.scene.live
    assert [(it.place.file.name, it.place.line) for it in live.faults] == [("game.yaml", 12)]
    save(driver, file, "glod", "gold", lambda: not live.is_broken)
    driver.click("card:deck:Cook")


def test_a_game_under_way_takes_names_and_offers_a_restart_for_rules(driver):
    edition = own_game(**GUARDS)
    match = Match(edition, Setup(2), [Player("Ada", person="a"), Player("Bo", person="a")], 1)
    table, cards = driver.open(match), edition.folder / "cards.yaml"
    save(driver, cards, "Cook", "Chef", lambda: "Chef" in match.rules.card_names())
    assert driver.scene is table
    save(driver, cards, "count: 2", "count: two", lambda: isinstance(driver.scene, FaultsScene))
    save(
        driver,
        cards,
        "count: two",
        "count: 9",
        lambda: any(it.key == "yes" for it in driver.scene.widgets),
    )
    assert match.rules.parts.cards == 8
    driver.click("yes")
    assert driver.scene.match.rules.parts.cards == 15


def test_a_board_that_comes_and_goes_reaches_the_trial_table(driver):
    edition = own_game(**GUARDS)
    driver.app.open(OpenTrial(edition, "Cook"))
    match, board = driver.scene.match, edition.folder / "board.yaml"
    board.write_text("rows: [..., ...]")
    driver.until(lambda: match.rules.parts.board, 20)
    board.unlink()
    driver.until(lambda: not match.rules.parts.board, 20)
    assert any("Cook" in match.rules.notation(it) for it in match.moves())


def test_a_piece_is_dragged_anywhere_after_a_move(driver):
    driver.app.open(OpenTrial(edition_of("checkers"), None))
    scene = driver.scene
    driver.wait()
    scene.mode.make(scene.match.moves()[0])
    driver.wait()
    driver.click("move")
    names = scene.match.rules.position_names
    (man,) = scene.match.public.places[names.place("a1")]
    assert driver.play_by_drag([f"thing:{man}", f"to:{names.place('h4')}"]) == 1
    places = scene.mode.tryout.position.places
    assert (places.get("a1"), places["h4"]) == (None, ("man of player 1",))


def test_a_checkpoint_of_ones_own_game_brings_a_deleted_card_back(driver):
    folder = open_gallery(driver, own_game(**GUARDS))
    use(driver, "checkpoints", "keep")
    driver.key(pygame.K_RETURN)
    use(driver, "back", "card:deck:Guard", "delete")
    assert "guard" in driver.scene.live.faults[0].message
    use(driver, "checkpoints", "go-back", "yes")
    assert (folder / "cards.yaml").read_text() == GUARDS["cards"]


def test_a_zip_of_a_game_is_dropped_on_the_workshop(driver):
    edition = version_of("pig")
    packed = sharing.export(edition.game, Version("Mine", edition.folder))
    driver.app.open(OpenWorkshop())
    driver.send(pygame.DROPFILE, file=str(packed))
    driver.wait()
    use(driver, "yes", "try")
    assert driver.scene.match.edition.game.listing.is_own


def test_a_board_of_pits_is_not_painted_and_a_first_board_can_be_undone(driver):
    edition = version_of("kalah")
    open_gallery(driver, edition)
    assert driver.widget("board").action is None
    use(driver, "paint", "undo")
    assert not (edition.folder / "board.yaml").exists()


def test_a_card_with_no_copies_is_tried_and_its_position_dropped_again(driver):
    files = {**GUARDS, "cards": GUARDS["cards"].replace("count: 2", "count: 0")}
    open_gallery(driver, own_game(**files))
    use(driver, "try:Cook")
    tryout = driver.scene.mode.tryout
    driver.send(pygame.DROPFILE, file=str(positions.save(tryout.prepared, "Here")))
    driver.wait()
    assert driver.scene.mode.tryout is not tryout
    assert "Play Cook" in map(driver.scene.match.rules.notation, driver.scene.match.moves())
