"""Where the monkey is let loose. Between them, these open every scene."""

from dataclasses import replace

import pygame

from tabletop.content.loading import load_edition, read_edition
from tabletop.games.registry import CATALOGUE
from tabletop.play.match import Match
from tabletop.ui import requests
from tabletop.ui.screens.faults import FaultsScene
from tabletop.ui.screens.lab.scene import LabScene
from tabletop.ui.screens.print.scene import PrintScene
from tabletop.ui.screens.rules.scene import RulesScene
from tabletop.ui.screens.workshop.gallery import GalleryScene
from tabletop.ui.screens.workshop.home import WorkshopScene
from tabletop.ui.screens.workshop.live import Contents, LiveVersion
from tabletop.workshop import library, new_games
from tests.content.stored import vary_every_number
from tests.support import forms, new_match, play_on, shipped


def any_match(game, chance, people=2):
    """At least `people` seats are people's, so that there is someone to keep a hand from."""
    listing = CATALOGUE[game]
    seats = ["human"] * people
    while len(seats) < listing.min_seats or (
        len(seats) < listing.max_seats and chance.random() < 0.6
    ):
        seats.append(chance.choice(("human", "easy", "random")))
    chance.shuffle(seats)
    return new_match(game, seats, chance.randrange(10**6), chance.choice(forms(game)))


def _own_version(game):
    return library.make(shipped(game).game, library.free_name(game)).folder


def new_table(driver, game, chance):
    driver.open(any_match(game, chance, chance.choice((1, 2, 2))))


def mid_game(driver, game, chance):
    driver.open(play_on(any_match(game, chance), chance.randrange(8, 40)))


def last_moves(driver, game, chance):
    match = play_on(any_match(game, chance))
    driver.open(match.branch(max(0, len(match.steps) - 4)))


def own_table(driver, game, chance):
    like, edition = any_match(game, chance), load_edition(shipped(game).game, _own_version(game))
    driver.open(Match(edition, like.setup, like.players, like.seed))


def paused(driver, game, chance):
    driver.open(any_match(game, chance))
    driver.click("menu")
    if chance.random() < 0.5:
        driver.click("seats")


def resigned(driver, game, chance):
    match = play_on(any_match(game, chance), chance.randrange(8))
    match.resign(chance.choice([seat for seat, it in enumerate(match.players) if not it.bot]))
    driver.open(match)


def ending(driver, game, chance):
    match = play_on(any_match(game, chance))
    driver.app.open(requests.PlayMatch(match))
    if match.outcome:
        driver.scene.mode.show_end()


def replay(driver, game, chance):
    match = play_on(any_match(game, chance), chance.choice((None, None, 12)))
    driver.app.open(requests.WatchReplay(match))


def tutorial(driver, game, chance):
    driver.app.open(requests.OpenLessons(CATALOGUE[game]))


def set_up(driver, game, chance):
    driver.app.open(requests.OpenSetup(CATALOGUE[game]))


def menu(driver, game, chance):
    driver.click(chance.choice(("saved", "saved", "settings", "about", "more")))


def rules(driver, game, chance):
    driver.app.push(RulesScene(driver.app, shipped(game), chance.choice(forms(game))))


def workshop(driver, game, chance):
    driver.app.push(WorkshopScene(driver.app, game))


def gallery(driver, game, chance):
    folder = _own_version(game)
    if chance.random() < 0.5:
        vary_every_number(shipped(game).game, folder)
    app, live = driver.app, LiveVersion(Contents.of(shipped(game)), folder)
    app.push(GalleryScene(app, live))
    cards = [each for each in app.scene.widgets if each.key.startswith("card:")]
    if chance.random() < 0.5 and cards:
        chance.choice(cards).action()


def own_gallery(driver, game, chance):
    """Of a designer's own game, at any tab, or in the editor that the tab leads to."""
    name = new_games.free_name(game)
    listing = new_games.shelve(CATALOGUE, name, CATALOGUE[game])
    app = driver.app
    app.push(GalleryScene(app, LiveVersion(Contents.shipped(listing), listing.content)))
    for wanted in ("tab:", ("card:", "paint", "add-card")):
        driver.wait(0.25)
        chance.choice([it for it in app.scene.widgets if it.key.startswith(wanted)]).action()


def trial(driver, game, chance):
    card = chance.choice([None, *(it.name for it in shipped(game).kit().cards)])
    driver.app.open(requests.OpenTrial(shipped(game), card))
    driver.key(chance.choice((pygame.K_e, pygame.K_m)))


def faults(driver, game, chance):
    folder = _own_version(game)
    with (folder / "cards.yaml").open("a") as file:
        file.write("strenght: 3\n")
    driver.app.push(FaultsScene(driver.app, read_edition(shipped(game).game, folder).faults))


def lab(driver, game, chance):
    driver.app.push(scene := LabScene(driver.app, shipped(game)))
    usual = scene.form.choices
    scene.form.choices = replace(usual, games=4)
    scene.start()
    scene.form.choices = usual
    driver.until(lambda: scene.results)


def printing(driver, game, chance):
    driver.app.push(scene := PrintScene(driver.app, shipped(game)))
    driver.until(lambda: not scene.busy)


TABLES = (new_table, mid_game, last_moves, own_table, paused, resigned, ending, replay, tutorial)
OTHERS = (set_up, menu, rules, workshop, gallery, faults, lab, printing)
IN_YAML = (workshop, gallery, own_gallery, trial, set_up)  # for the starters
