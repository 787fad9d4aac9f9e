import pytest

from tabletop.core.geometry import Box
from tabletop.core.hidden import view_of
from tabletop.core.table import Stage
from tabletop.play.picker import Chosen, Picker
from tests.conformance.test_tables import AREAS, check_layout
from tests.games.spyral.positions import Scene, content, scene

AREA = Box(0, 56, 1280, 664)


def holding(game, name):
    """The picker and the layout once this card is picked up."""
    card = game.give(name)
    picker = Picker(game.rules, game.table, game.view, game.legal().values())
    picker.pick(f"card:{card}")
    return picker, game.table.layout(game.view, Stage(AREA, picker.picks, picker.offered))


def test_the_arrow_on_a_spy_turns_with_it():
    game = scene(">...D")
    angles = {item.key: item.angle for item in game.table.layout(game.view, Stage(AREA)).items}
    assert (angles["arrow:0"], angles["arrow:1"]) == (90, 180)


@pytest.mark.parametrize(
    ("card", "pick", "notation"),
    [("mine", "space:4", "mine at E1"), ("laser", "edge:8", "laser at E1-A1")],
)
def test_a_wrapped_target_can_be_picked_on_both_sides_of_the_board(card, pick, notation):
    game = scene("^.... ..... ..U..")
    picker, layout = holding(game, card)
    board = next(item.box for item in layout.items if item.key == "board")
    sides = [item.box.centre[0] < board.centre[0] for item in layout.items if item.pick == pick]
    assert sorted(sides) == [False, True]
    assert picker.pick(pick) == Chosen(game.move(notation))


def test_a_trap_out_of_reach_is_refused_with_its_rule():
    picker, _ = holding(scene("^.... ..... ..U.."), "mine")
    assert "never diagonally" in picker.pick("space:6").reason


def test_the_preview_shows_the_path_the_push_and_the_damage_and_changes_nothing():
    game = scene(">.U*.", carrier=1)
    move, before = game.move("forward 2"), game.public.copy()
    preview = game.table.preview(game.view, Stage(AREA), move)
    keys = [item.key for item in preview.items]
    assert {"ghost:0", "ghost:1", "tag:2:0", "tag:3:0"} <= set(keys)
    assert sum(key.startswith("stride") for key in keys) == 2
    assert preview.text == (
        "Coral goes to C1 and takes the suitcase. Teal is pushed to D1 and loses 2 life."
    )
    assert game.public == before


def test_a_played_card_looks_as_it_did_in_the_hand_though_the_spy_has_turned():
    game = scene("..>.. ....U")
    key = f"card:{game.give('left 1')}"

    def face():
        items = game.table.layout(game.view, Stage(AREA)).items
        return next(item.picture for item in items if item.key == key)

    in_hand = face()
    game.play("left 1")
    assert face() == in_hand


def test_a_move_card_can_be_dropped_on_the_board_or_on_its_slot():
    _, layout = holding(scene("..>.. ....U"), "left 1")
    assert [item.key for item in layout.items if item.pick == "board"] == ["board", "slot"]


def test_an_onlooker_sees_only_the_backs_of_a_hand():
    game = scene(">...D")
    items = game.table.layout(view_of(game.public, game.hidden, None), Stage(AREA)).items
    keys = [item.key.partition(":")[0] for item in items]
    assert (keys.count("back"), keys.count("card")) == (5, 0)


def test_a_wrapping_spy_does_not_slide_across_the_board():
    game = scene("..U.>", carrier=0).play("forward 1")
    wrap = next(event for event in game.events if event.kind == "wrap")
    assert {"spy:0", "suitcase"} <= set(game.table.cue(game.view, wrap).jumps)


@pytest.mark.parametrize(("columns", "rows"), [(3, 3), (30, 3), (3, 30), (12, 6), (30, 30)])
def test_any_board_and_the_largest_values_lay_out(columns, rows):
    board = ["SGS".ljust(columns, "."), *["." * columns] * (rows - 1)]
    game = Scene(content(board, hand_size=12, life=20, rounds_to_win=5))
    for area in AREAS:
        check_layout(game.table.layout(game.view, Stage(area)), area)
    for trap in ("mine", "laser"):
        check_layout(holding(game, trap)[1], AREA)
