"""The table invites no wrong click, and things that differ look different."""

from itertools import combinations

import pytest

from tabletop.core.colour import WHITE
from tabletop.core.geometry import Box
from tabletop.core.shapes import Text
from tabletop.printing.shaping import measure
from tabletop.render.typeset import typeset
from tabletop.table.art.figures import EMBLEMS, SIGNS
from tabletop.table.art.game_art import GameArt
from tabletop.table.art.values import signs_of
from tabletop.table.chooser import overlap
from tabletop.table.places import trick_slots
from tabletop.table.plan import ways_to_seats
from tests.driver import Driver
from tests.table.games import edition_of, new_match, play_until
from tests.table.test_gestures import picker_of
from tests.table.test_telling import layout_of, match_in, texts


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()


def art_of(match):
    return GameArt(match.rules.script, match.edition.art)


def items_of(match):
    return layout_of(match, picker_of(match)).items


def may_stop(match):
    return not match.public.question and len(match.moves()) == 2


def test_dice_that_get_picked_are_never_rolled_by_a_click():
    match = new_match("climb", 2)
    dice = {f"thing:{it}" for it in match.public.places[match.rules.parts.members("tray")[0]]}
    for condition, lit in (may_stop, 0), (lambda it: it.public.question, 2):
        offered = picker_of(play_until(match, condition)).offered
        assert [it.pick in offered for it in items_of(match) if it.key in dice] == [bool(lit)] * 2


def test_buttons_keep_their_places_and_a_dimmed_one_says_why(driver):
    match = new_match("climb", 2)
    driver.open(match)
    before = [driver.widget(it).box for it in ("action:0", "action:1")]
    assert [it.waits for it in driver.scene.view.layout.buttons] == [False, True]
    assert "roll" in picker_of(match).pick("action:1").reason.lower()
    driver.open(play_until(match, may_stop))
    assert [driver.widget(it).box for it in ("action:0", "action:1")] == before


def test_a_button_that_comes_and_goes_moves_no_other(driver, tmp_path):
    game = """
title: Market
counters: {gold: {start: 0}}
end: {when: round is 9, winner: everyone}
turn:
  - {name: Work, effects: [{do: add, stat: gold}, {do: go_on}]}
  - {name: Rest}
  - {name: Sell, when: my gold is 1, pick: {cards: my hand, amount: 2}}
setup: [{do: deal, amount: 3}]
"""
    match = match_in(tmp_path / "game", game, cards="deck: [{name: Fig, count: 9}]")
    driver.open(match)
    driver.lift_curtain()
    before = driver.widget("action:1").box
    driver.click("action:0")
    driver.until(lambda: len(driver.scene.view.layout.buttons) == 3)
    assert driver.widget("action:1").box == before
    picker = picker_of(match)
    picker.pick(next(it for it in picker.offered if it.startswith("+")))
    assert picker.pick("action:1").reason.startswith("Finish the move")


def test_auto_roll_makes_the_opening_roll_and_no_other(driver):
    match = new_match("climb", 2)
    driver.open(match)
    driver.click("automatic")
    driver.until(lambda: len(match.steps) > 1)
    driver.wait(3)
    assert len(match.steps) == 2
    play_until(match, may_stop)
    assert match.table.automatic_move(match.view(match.to_act), match.moves()) is None


@pytest.mark.parametrize("game", ["pig", "puddle-hop", "hearts"])
def test_there_is_no_auto_roll_where_a_turn_may_begin_with_a_choice(game):
    assert not new_match(game).table.automatic_label


def test_a_printed_board_shows_which_piece_starts_where():
    match = new_match("hive")
    art, parts, state = art_of(match), match.rules.parts, match.public
    (board,) = edition_of("hive").kit().board.picture.shapes[0].shapes
    for piece in range(parts.things):
        picture = art.piece(parts.kind_of[piece], state.owners[piece])
        box = art.plan.boxes[state.where[piece]]
        assert picture.placed(box.scaled(0.58)) in board.shapes


def test_colour_suits_are_of_one_style_and_no_other_card_has_their_colour():
    match = new_match("lanterns")
    art, inventory = art_of(match), match.rules.script.inventory
    signs = signs_of(inventory.scales["suit"], art.colours).values()
    assert [it.is_colour for it in signs] == [True] * 4
    assert len({it.outline for it in signs} & {*SIGNS} - {*EMBLEMS.values()}) == 4
    faces = {kind.name.lower(): art.card(at, 100) for at, kind in enumerate(inventory.kinds)}
    assert faces["dragon"].shapes[0].fill == art.colours.hues["purple"]
    for suit in "red", "blue", "green":
        assert [it.colour for it in faces[f"{suit} 3"].shapes if isinstance(it, Text)][-1] == WHITE


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_tricks_cards_lie_apart(seats):
    room = Box(0, 0, 400, 270)
    _, boxes = trick_slots(room, ways_to_seats(seats, 0))
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(
        room.inset(-1).contains(at) for it in boxes for at in (it[:2], (it.right, it.bottom))
    )


def test_no_card_covers_the_text_of_another_in_a_hand_of_eight():
    for seed in range(6):
        match = new_match("lanterns", seed=seed)
        held = [it for it in items_of(match) if it.held is not None]
        if any(match.rules.parts.kind(it.held).entry.text for it in held):
            break
    assert len(held) == 8
    assert not any(overlap(one.box, other.box) for one, other in combinations(held, 2))
    written = [text for it in held for text in texts(it.picture) if len(text.text) > 20]
    assert written and not any(typeset(it, 1, measure).cut for it in written)


def test_each_hexagon_bears_its_name():
    match = new_match("hive")
    art, parts = art_of(match), match.rules.parts
    shapes = art.board(parts, match.public.ground, 600).shapes
    names = {it.text: it.box.centre for it in shapes if isinstance(it, Text)}
    assert len(names) == 19
    assert all(box.contains(names[parts.board.name(at)]) for at, box in enumerate(art.plan.boxes))


def test_a_panel_in_a_race_says_where_the_piece_stands():
    match = play_until(new_match("climb", 2), may_stop)
    state, seat = match.public, match.to_act
    space = state.where[state.owners.index(seat)] + 1
    (panel,) = [it for it in items_of(match) if it.key == f"seat:{seat}"]
    assert space > 1 and {"Space", str(space)} < {it.text for it in texts(panel.picture)}
