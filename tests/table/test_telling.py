"""The table tells what can be done, what cannot and why, and nothing that misleads."""

import pygame
import pytest

from tabletop.core.geometry import Box
from tabletop.core.rules import Setup
from tabletop.core.shapes import Group
from tabletop.core.table import MIN_TARGET, Player, Stage
from tabletop.play.match import Match
from tabletop.play.picker import Refused
from tabletop.printing.shaping import measure
from tabletop.render.flatten import Placed, flatten
from tabletop.render.typeset import typeset
from tabletop.table.art.plan import BoardPlan
from tabletop.table.gestures import DONE
from tabletop.table.plan import Needs, plan_for
from tests.conformance.test_tables import AREAS
from tests.conformance.yaml_soak import check_table
from tests.driver import Driver
from tests.lab.written import DICE, written
from tests.table.art.samples import edition_in
from tests.table.games import NAMES, new_match, play_until, some_move
from tests.table.test_gestures import AREA, picker_of


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()


def match_in(folder, game, **files):
    edition = edition_in(written(folder, game, **files))
    return Match(edition, Setup(2), [Player(it, None) for it in NAMES[:2]], 1)


def layout_of(match, picker):
    return match.table.layout(match.view(match.to_act), Stage(AREA, picker.picks, picker.offered))


def texts(picture):
    return [it.shape for it in flatten(picture) if isinstance(it, Placed)]


@pytest.mark.parametrize(
    ("game", "seed"),
    [("masquerade", 1), ("night-market", 1), ("night-market", 6), ("puddle-hop", 1)],
)
def test_cards_in_a_hand_and_on_the_cloth_say_all_that_they_do(game, seed):
    match, read = new_match(game, seed=seed), set()
    while not match.outcome and len(match.steps) < 120:
        for item in layout_of(match, picker_of(match)).items:
            if item.key.startswith("thing:") and (item.held is not None or item.box.w >= 84):
                read |= {(it.text, typeset(it, 1, measure).cut) for it in texts(item.picture)}
        match.play(some_move(match))
    assert max(len(text) for text, _ in read) > 40
    assert [text for text, is_cut in read if is_cut] == []


def test_the_button_for_several_things_shows_before_any_is_picked(driver):
    match = new_match("dice-sheet", 2)
    picker = picker_of(match)
    assert [(it.label, it.waits) for it in layout_of(match, picker).buttons] == [
        ("Roll again", True)
    ]
    assert picker.pick(DONE).reason.startswith("Now pick ")
    picker.pick("+thing:0")
    assert [(it.label, it.waits) for it in layout_of(match, picker).buttons] == [
        ("Roll again", False)
    ]
    driver.open(match)
    driver.wait(3)
    driver.click(DONE)
    assert match.steps[1:] == [] and not driver.widget(DONE).default


WHERE = "where: {that: it is not 2, refusal: Never two.}"


@pytest.mark.parametrize(
    ("action", "first"),
    [
        (f"pick: {{bid: 0 to 3, {WHERE}}}", None),
        (f"pick: [{{top: 3 to 4}}, {{bid: 0 to the top, {WHERE}}}]", "number:3"),
        (f"effects: [{{do: pick, as: bid, from: 0 to 3, {WHERE}}}]", "action:0"),
    ],
)
def test_a_forbidden_number_is_shown_and_refused_with_its_reason(action, first, tmp_path):
    match = match_in(tmp_path, DICE.partition("turn:")[0] + f"turn: [{{name: Bid, {action}}}]")
    if first == "action:0":
        match.play(match.moves()[0])
    picker = picker_of(match)
    if first == "number:3":
        picker.pick(first)
    shown = [it.pick for it in layout_of(match, picker).items if it.key.startswith("choice:")]
    assert shown == [f"number:{it}" for it in range(4)]
    assert picker.pick("number:2") == Refused("Never two.")


def test_the_emblem_in_the_bar_is_that_of_the_player_whom_the_prompt_names():
    driver, match, others = Driver(animation=1), new_match("bids", 4), 0
    play_until(match, lambda it: it.public.phase == 2)
    table = driver.open(match)
    while not others:
        match.lift_curtain()
        table.mode.make(some_move(match))
        while table.view.telling:
            named = next(at for at, it in enumerate(NAMES) if it in table.view.layout.prompt)
            emblem, _ = table.mode.bar_middle(Box(0, 0, 600, 40))
            assert emblem.picture == match.table.seat_style(named).emblem
            others += named != match.steps[-1].seat
            driver.wait(0.1)
    driver.app.close()


def test_enter_leads_to_the_curtain_after_a_pile_was_looked_at(driver):
    match = play_until(new_match("crazy-eights"), lambda it: len(it.steps) > 6)
    match.drop_curtain()
    table = driver.open(match)
    driver.wait(3)
    driver.enter_on({f"item:{it.key}" for it in table.view.layout.items if it.browse})
    assert driver.scene is not table
    driver.key(pygame.K_ESCAPE)
    assert table.focused.key == "ready"


def test_the_end_screen_lists_no_marks(tmp_path):
    game = DICE.replace("turn:", "marks: {tired: {}}\nafter_turn: [{do: mark, as: tired}]\nturn:")
    match = play_until(match_in(tmp_path, game), lambda it: it.outcome)
    plaque = match.table.summary(match.view(0), AREA).items[0].picture
    assert [it.text for it in texts(plaque)][2:] == ["gold"]


def test_a_mancala_panel_counts_no_seeds():
    match = new_match("kalah")
    panel = next(it for it in layout_of(match, picker_of(match)).items if it.key == "seat:0")
    assert [it.text for it in texts(panel.picture)] == ["Ada"]


@pytest.mark.parametrize("area", AREAS)
def test_eight_panels_can_be_picked_beside_any_board(area):
    for w in range(300, 3000, 37):
        for has_tray, letters in ((False, 0), (True, 0), (True, 300)):
            sizes = lambda w: 96, lambda w: 0, lambda w, places: 70
            board = BoardPlan(w, 884, ())
            plan = plan_for(Needs(8, 0, board, False, has_tray, letters, 2, False, *sizes), area)
            assert min(it.h for it in plan.panels) >= MIN_TARGET - 0.01
            assert plan.log.h >= 110 - 0.01


def test_several_identical_pieces_in_one_place_are_one_choice():
    assert check_table(138).steps


def test_a_board_that_wraps_has_an_arrow_at_each_end_of_each_line(tmp_path):
    def arrows(wraps):
        edition = edition_in(
            written(tmp_path, DICE, board=f"wraps: {wraps}\nrows: |\n  ...\n  ...\n")
        )
        return groups(edition.kit().board.picture)

    def groups(shape):
        return sum(1 + groups(it) for it in shape.shapes if isinstance(it, Group))

    assert arrows("yes") - arrows("no") == 2 * (3 + 2)
