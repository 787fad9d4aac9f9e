"""What the table shows is about the player, the card or the question that it seems to be about."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from tabletop.core.geometry import Box
from tabletop.core.rules import Outcome
from tabletop.core.shapes import Sprite, Text
from tabletop.games.puzzle_species.table.picks import DECK
from tabletop.play.match import Match
from tabletop.table.tablekit.picks import pick_of
from tabletop.ui.requests import WatchReplay
from tests.games.spyral import positions as spyral
from tests.support import new_match, next_move, play_on, shipped

AREA = Box(0, 56, 1280, 664)


def words(picture):
    return [shape.text for shape in picture.shapes if isinstance(shape, Text)]


def item(table, key):
    return next(each for each in table.view.layout.items if each.key == key)


def replay_after_draws(driver, game, seats, moves):
    match = new_match(game, seats)
    for _ in range(moves):
        view = match.view(match.to_act)
        draws = (it for it in match.moves() if (DECK,) in match.table.gestures(view, it))
        match.play(next(draws, None) or next_move(match))
    match.agree_draw(match.to_act)
    driver.app.open(WatchReplay(match))
    driver.key(pygame.K_HOME)
    return driver.scene


def test_a_replay_names_the_hand_that_it_shows(driver):
    table, named = replay_after_draws(driver, "puzzle-species", 3, 3), set()
    for step in range(4):
        held = {it.held for it in table.view.layout.items if it.held is not None}
        (seat,) = (it for it in range(3) if set(table.match.view(it, step).hand) == held)
        assert words(item(table, "hand:owner").picture) == [
            f"{table.match.players[seat].name}’s hand"
        ]
        named.add(seat)
        driver.key(pygame.K_RIGHT)
    assert len(named) == 3


@pytest.mark.parametrize(
    ("game", "seats"), [("puzzle-species", 2), ("puzzle-species", 4), ("spyral", 4)]
)
def test_no_card_covers_another_among_every_hand(driver, game, seats):
    table = replay_after_draws(driver, game, seats, 2 * seats)
    driver.key(pygame.K_END)
    driver.click("hands")
    _, *cards = (it.box for it in driver.scene.widgets if it.shadow and not it.key)
    assert len(cards) == sum(table.mode.seen().hand_sizes)
    for a, b in combinations(cards, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_a_cards_question_stays_in_the_bar_over_a_preview(driver):
    burn = spyral.card("{do: discard, amount: 2}, {do: move}", "Burn", 40)
    usual = new_match("spyral")
    edition = replace(shipped("spyral"), content=spyral.content(deck=(burn,)))
    match = Match(edition, usual.setup, usual.players, 1)
    match.play(match.moves()[0])
    match.lift_curtain()
    table = driver.open(match)
    driver.key(pygame.K_TAB)
    for _ in range(2):
        while not (table.controls.pointed and table.controls.pointed.held is not None):
            driver.key(pygame.K_TAB)
        question, preview = table.mode.prompt().text.split("\n")
        assert "discard" in question and preview == f"Preview: {table.controls.preview.text}"
        driver.key(pygame.K_RETURN)
        driver.wait(0.25)
    assert not (match.public.stack or table.view.layout.asks)


def test_a_pop_stays_over_its_player_when_the_mats_turn(driver):
    driver.app.change_settings(animation=1)
    match = new_match("puzzle-species", 3)
    match.lift_curtain()
    table, key = driver.open(match), pick_of("seat", match.to_act)
    driver.wait(2)
    driver.click(DECK)
    places = set()
    for _ in range(30):
        driver.wait(0.05)
        for pop in table.view.effects._effects:
            assert item(table, key).box.contains(pop.box.centre)
            places.add(item(table, key).box)
    assert len(places) == 2


@pytest.mark.parametrize("game", ["puzzle-species", "spooky-strategy"])
@pytest.mark.parametrize(("winners", "crowns"), [((1,), 1), ((0, 1, 2), 0)])
def test_a_winner_is_crowned_and_in_a_draw_nobody(game, winners, crowns, monkeypatch):
    match = play_on(new_match(game, 3))
    scores = tuple(int(seat in winners) for seat in range(3))
    outcome = Outcome(winners, scores, match.outcome.reason)
    monkeypatch.setattr(match.rules, "outcome", lambda _: outcome)
    items = match.table.summary(match.view(None), AREA).items
    sprites = (it for each in items for it in each.picture.shapes if isinstance(it, Sprite))
    assert sum("crown" in it.name for it in sprites) == crowns
