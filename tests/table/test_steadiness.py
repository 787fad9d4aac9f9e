"""Places stay put, the chooser keeps out of the way, and a plain move takes one click."""

from itertools import pairwise

import pytest

from tabletop.core.table import OPEN_CHOICES, Stage
from tabletop.table.chooser import overlap
from tests.driver import Driver
from tests.table.games import new_match, play_until, some_move
from tests.table.test_gestures import AREA, gestures, moves_named, picker_of
from tests.table.test_telling import layout_of, match_in, texts


def moments(match):
    while not match.outcome:
        yield {it.key: it for it in layout_of(match, picker_of(match)).items}
        match.play(some_move(match))


def test_the_chooser_covers_no_dice_or_cards_while_there_is_room():
    for items in list(moments(new_match("stalls", 3)))[:8]:
        under = [key for key, it in items.items() if overlap(it.box, items["chooser"].box)]
        assert [it for it in under if it.startswith(("thing:", "back:"))] == []


def test_a_click_on_the_table_brings_hidden_choices_back():
    driver, match = Driver(), new_match("stalls", 3)
    driver.open(match)
    driver.lift_curtain()

    def items():
        return {it.key: it for it in driver.scene.view.layout.items}

    driver.click_at(items()["chooser:hide"].box.centre)
    assert OPEN_CHOICES in items() and "chooser" not in items()
    die = match.public.places[match.rules.parts.members("cup", match.to_act)[0]][0]
    driver.click_at(items()[f"thing:{die}"].box.centre)
    assert "chooser" in items() and len(match.steps) == 1
    driver.app.close()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_numbered_places_stay_put_as_dice_arrive(seats):
    match = new_match("stalls", seats)
    stalls = match.rules.parts.members("stall")
    assert len({tuple(items[f"label:{it}"].box for it in stalls) for items in moments(match)}) == 1


def test_only_the_usual_action_takes_one_click_and_only_where_it_is_alone(tmp_path):
    game = """
title: Shed
end: {when: round is 2, winner: everyone}
setup: [{do: deal, amount: 3}]
turn:
  - {name: Play, pick: {card: my hand, where: its value is under 3}}
  - {name: Boast, when: round is 1, pick: {card: my hand, where: its value is over 1}}
"""
    cards = 'deck: [{name: "Fig {value}", count: 2, each: {value: 1 to 3}}]'
    match = match_in(tmp_path / "game", game, cards=cards)
    clicks = {}
    for _ in range(2):
        for name in "Play", "Boast":
            for move in moves_named(match, name):
                card = match.rules.parts.kind(move[1]).name.lower()
                clicks[name, card] = len(gestures(match, move)[0])
        match.play(some_move(match))
    assert clicks == {
        ("Play", "fig 1"): 1,
        ("Play", "fig 2"): 2,
        ("Boast", "fig 2"): 2,
        ("Boast", "fig 3"): 2,
    }


def test_a_panel_says_how_many_lie_in_a_place():
    match = play_until(new_match("stalls", 3), lambda it: it.outcome)
    items = match.table.layout(match.view(0), Stage(AREA)).items
    (panel,) = [it for it in items if it.key == "seat:1"]
    assert ("5", "in cup") in pairwise(it.text for it in texts(panel.picture))
