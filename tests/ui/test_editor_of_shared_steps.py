"""Shared steps, counters and added decks, made in the four games without a text editor."""

import pygame
import pytest

from tabletop.content.loading import load_edition
from tabletop.core.effects.vocabulary import SPACE
from tabletop.ui.requests import OpenWorkshop
from tabletop.ui.screens.workshop.entry_editor import CardScene, SpaceScene
from tabletop.workshop import library
from tabletop.workshop.cookbook import Idea
from tabletop.workshop.editing.entries import Entry, all_cards, card_named
from tests.support import shipped
from tests.ui.test_workshop_of_yaml_games import fill, open_gallery, use
from tests.workshop.shared_words.versions import (
    card,
    every_game,
    idea_for,
    list_of,
    rewrite,
    version_of,
    with_a_board,
)


def plain_version(game):
    return load_edition(shipped(game).game, library.make(shipped(game).game, "Plain").folder)


def saved(edition):
    return load_edition(edition.game, edition.folder)


def edit(driver, edition, name):
    open_gallery(driver, edition)
    driver.app.push(CardScene(driver.app, driver.scene.desk, card_named(edition.content, name)))


def keys(driver):
    return {it.key for it in driver.scene.widgets}


def name_it(driver, name):
    driver.type(name)
    driver.key(pygame.K_RETURN)


@every_game
def test_each_usual_shared_step_is_added_from_the_menu_and_is_sound(driver, game):
    edition = plain_version(game)
    name = next(it.name for it in all_cards(edition.content) if it.holder == list_of(game))
    edit(driver, edition, name)
    for word in ("add", "choose", "roll", "mark", "win", "play_again", "skip_turn"):
        use(driver, "add-effect")
        use(
            driver,
            next(it for it in (f"option:shared:{word}", f"option:{word}") if it in keys(driver)),
        )
        if word in ("add", "roll", "mark"):
            use(driver, "yes")  # the name that is offered
        if word == "choose":
            at = len(driver.scene.entry.value(driver.scene.live.content).effects) - 1
            for option in (0, 1):
                use(driver, f"add:effects.{at}.options.{option}", "option:shared:win")
        assert card(saved(edition), name).effects[-1].do == word
        driver.click("undo")
        for _ in range(2 * (word == "choose")):
            driver.click("undo")
        assert saved(edition).content == edition.content


def test_a_card_gets_a_cost_a_choice_and_a_condition_on_a_counter(driver):
    edition = plain_version("spyral")
    edit(driver, edition, "Forward 1")
    use(driver, "add:cost", "option:shared:subtract")
    name_it(driver, "Coins")
    fill(driver, "input:cost.0.amount", "2")
    fill(driver, "input:tags", "quick, loot")
    fill(driver, "input:text", "Pay, and go.")
    use(driver, "effect:0:when", "option:my coins", "option:over-3")
    use(driver, "add-effect", "option:shared:choose", "add:effects.1.options.0", "option:heal")
    use(driver, "effect:effects.1.options.0:0:per", "option:coins")
    use(driver, "add:effects.1.options.1", "option:shared:add")
    use(driver, "input:effects.1.options.1.0.amount:hints", "option:my coins")
    after = card(saved(edition), "Forward 1")
    choose = after.effects[1]
    assert [(it.do, it.stat, it.amount) for it in after.cost] == [("subtract", "coins", 2)]
    assert (after.tags, after.text) == (("quick", "loot"), "Pay, and go.")
    assert [(it.do, it.per, it.amount) for (it,) in choose.options] == [
        ("heal", "my coins", None),
        ("add", None, "my coins"),
    ]
    assert "when: my coins is over 3" in (edition.folder / "cards.yaml").read_text("utf-8")
    fill(driver, "input:effects.0.when", "my cions is over 3")
    assert "coins" in driver.scene.live.faults[0].message
    fill(driver, "input:effects.0.when", "")
    use(driver, "trash:effects.1")
    assert (
        card(saved(edition), "Forward 1").effects == card(edition, "Forward 1").longhand().effects
    )


@with_a_board
def test_a_counter_is_made_changed_renamed_and_removed(driver, game):
    edition = version_of(game)
    open_gallery(driver, edition)
    use(driver, "tab:rules", "add:game.counters")
    name_it(driver, "Fame")
    fill(driver, "input:game.counters.fame.start", "4")
    use(driver, "rename:game.counters.gold")
    name_it(driver, "Silver")
    counters = saved(edition).content.game.counters
    assert {name: it.start for name, it in counters.items()} == {"silver": 1, "fame": 4}
    assert card(saved(edition), "Heist").cost[0].stat == "silver"
    use(driver, "remove:game.counters.fame")
    assert list(saved(edition).content.game.counters) == ["silver"]
    assert not [
        it for it in keys(driver) if it.startswith(("input:game.setup", "input:cards.decks"))
    ]


@every_game
def test_a_card_of_an_added_deck_is_edited_from_the_gallery(driver, game):
    edition = version_of(game)
    rewrite(
        edition, "cards", "to: everyone,", "to: everyone, amount: {published: 1, recommended: 2},"
    )
    open_gallery(driver, saved(edition))
    assert "Windfall" in [it.name for it in driver.scene.live.shown.kit.cards]
    driver.app.push(CardScene(driver.app, driver.scene.desk, Entry("omens", "Windfall")))
    fill(driver, "input:effects.0.to", "rivals")
    fill(driver, "input:properties.worth", "5")
    use(driver, "input:effects.0.amount.recommended:up")
    after = saved(edition)
    assert (card(after, "Windfall").effects[0].to, card(after, "Windfall").properties) == (
        "rivals",
        {"worth": 5},
    )
    assert after.varied["cards", "decks", "omens", 0, "effects", 0, "amount"] == {
        "published": 1,
        "recommended": 3,
    }


@with_a_board
def test_a_space_gets_a_toll(driver, game):
    edition = version_of(game)
    open_gallery(driver, edition)
    use(driver, "tab:board", "paint", "new-space", "option:nothing")
    assert isinstance(driver.scene, SpaceScene) and driver.scene.entry.holder == SPACE
    use(driver, "add:cost", "option:shared:subtract", "add-effect", "option:shared:add")
    space = driver.scene.entry.value(saved(edition).content)
    assert [(it.do, it.stat) for it in (*space.cost, *space.effects)] == [
        ("subtract", "gold"),
        ("add", "gold"),
    ]


@pytest.mark.parametrize("has_cards", [True, False])
def test_an_idea_is_added_whole_in_one_change(driver, monkeypatch, has_cards):
    idea = (
        idea_for("spyral") if has_cards else Idea(title="A", about="", game="counters: {gold: {}}")
    )
    monkeypatch.setattr("tabletop.ui.screens.workshop.adding.ideas_for", lambda *_, **__: [idea])
    edition = plain_version("spyral")
    driver.app.open(OpenWorkshop("spyral"))
    use(driver, "gallery:Plain", "add-card", "idea:0", "yes")
    after = saved(edition).content
    assert (list(after.game.counters), list(after.cards.decks)) == (["gold"], ["omens"] * has_cards)
    driver.click("undo")
    assert saved(edition).content == edition.content
