from pathlib import Path

import pytest
from msgspec import structs

from tabletop.core.art import ArtFolder
from tabletop.core.game import Edition
from tabletop.core.geometry import Box
from tabletop.core.rules import Setup
from tabletop.core.shapes import Group, Image, Text
from tabletop.core.table import Player, Stage
from tabletop.games.spyral.content import CardKind
from tabletop.games.spyral.game import Spyral
from tabletop.games.spyral.listing import LISTING
from tabletop.games.spyral.rules.position import Position, SpyPlace
from tabletop.play import results
from tabletop.play.match import Match
from tabletop.play.picker import Chosen, Picker
from tests.conformance.test_tables import AREAS, check_layout
from tests.games.spyral.positions import DECK, PLAYERS, Scene, card, content, scene, space
from tests.support import new_match

AREA = Box(0, 56, 1280, 664)


def holding(game, name):
    """The picker and the layout once this card is picked up."""
    held = game.give(name)
    picker = Picker(game.rules, game.table, game.view, game.legal().values())
    picker.pick(f"card:{held}")
    return picker, game.table.layout(game.view, Stage(AREA, picker.picks, picker.offered))


def test_the_arrow_on_a_spy_turns_with_it():
    game = scene(">...D")
    angles = {item.key: item.angle for item in game.table.layout(game.view, Stage(AREA)).items}
    assert (angles["arrow:0"], angles["arrow:1"]) == (90, 180)


@pytest.mark.parametrize(
    ("name", "pick", "notation"),
    [("mine", "space:4", "mine at E1"), ("laser", "edge:8", "laser at E1-A1")],
)
def test_a_wrapped_target_can_be_picked_on_both_sides_of_the_board(name, pick, notation):
    game = scene("^.... ..... ..U..")
    picker, layout = holding(game, name)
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
    items = game.table.layout(game.rules.view(game.public, None), Stage(AREA)).items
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


def parts_of(shapes, kind):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from parts_of(shape.shapes, kind)
        elif isinstance(shape, kind):
            yield shape


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (CardKind(name="x", does="move", direction="forward", distance=5), {"Ahead 5"}),
        (CardKind(name="x", does="move", direction="forward", distance=9), {"Ahead 9"}),
        (CardKind(name="x", does="opponent-move", direction="left"), {"Left 1", "rival"}),
        (card("{do: lay, amount: 2}"), {"Mine ×2"}),
        (card("{do: heal}, {do: draw}, {do: hurt, to: rival}"), {"Heal 1", "Draw 1", "Hurt 1"}),
    ],
)
def test_what_a_card_does_can_be_read_whatever_its_art(kind, words, tmp_path):
    (tmp_path / "cat.png").touch()
    made_of, art = content(deck=(structs.replace(kind, art="cat.png"), *DECK)), ArtFolder(tmp_path)
    table = Spyral(LISTING).table(Scene(made_of).rules, [Player("Ada")] * 4, art)
    for face in (table.hand_card(0), Spyral(LISTING).kit(made_of, (), art).cards[0].front):
        assert words <= {text.text for text in parts_of(face.shapes, Text)}
        assert len(list(parts_of(face.shapes, Image))) == 1


@pytest.mark.parametrize(
    ("passing", "words"), [(False, "lands on it loses"), (True, "passes over")]
)
def test_the_mines_text_follows_the_rule(passing, words, tmp_path):
    kit = Spyral(LISTING).kit(content(mines_hit_passing=passing), (), ArtFolder(tmp_path))
    mine = next(face for face in kit.cards if face.name == "mine")
    assert words in mine.meaning
    assert mine.meaning in {text.text for text in parts_of(mine.front.shapes, Text)}


def test_someone_who_holds_both_seats_sees_both_hands():
    game = scene(">...D", hand_size=12)
    for held in ({1: game.hands[1]}, {}):
        stage = Stage(AREA, also_held=held)
        layout = game.table.layout(game.view, stage)
        check_layout(layout, AREA)
        shown = {item.key for item in layout.items if item.key.startswith("partner:")}
        assert shown == {f"partner:{number}" for number in held.get(1, ())}


@pytest.mark.parametrize(
    ("text", "move", "words"),
    [
        ("{do: swap}", "new", "Coral jumps to E1. Teal jumps to A1."),
        ("{do: turn}", "new to face up", "Coral turns to face up."),
        ("{do: heal}, {do: shield}", "new", "Coral gains 1 life and gains a shield."),
        ("{do: clear}", "new at C1", "It removes the mine."),
        ("{do: move, distance: 3}", "new", "Coral goes to C1, is stopped and loses 1 life."),
        ("{do: hurt, when: {holds: suitcase}}", "new", "As things stand, this card does nothing."),
    ],
)
def test_a_new_card_has_its_targets_on_the_table_and_a_true_preview(text, move, words):
    game = scene(">.*#U", new=text, lives=(2, 3))
    picker, layout = holding(game, "new")
    check_layout(layout, AREA)
    assert picker.offered <= {item.pick for item in layout.items}
    assert game.table.preview(game.view, Stage(AREA), game.move(move)).text == words


def test_the_kit_has_the_markers_and_the_key_that_its_effects_need(tmp_path):
    new = card("{do: shield}, {do: heal, trigger: turn_start, turns: 2}")
    plain, rich = (
        Spyral(LISTING).kit(made_of, (), ArtFolder(tmp_path))
        for made_of in (content(), content(["#.G", "...", "S.S"], (*DECK, new)))
    )
    added = {piece.name for piece in rich.pieces} - {piece.name for piece in plain.pieces}
    assert added == {"Shield", "Turn-left marker"}
    assert [face.name for face in rich.board.key] == ["Wall"]
    assert (0, 0) not in rich.board.spaces
    starts = [(start.box, start.angle) for piece in rich.pieces for start in piece.starts]
    places = rich.board.spaces
    assert starts == [(places[0, 2], 270), (places[2, 2], 270), (places[2, 0], 0)]


def test_a_ride_on_belts_takes_one_line_of_the_log():
    belts = content(
        [".eee.", "..G..", ".S.S."], spaces={"e": space("{do: move, direction: east}", "Belt")}
    )
    position = Position(spies=(SpyPlace(at="A1", facing="right"),), hands=(("forward 1",),))
    match = Match(Edition(Spyral(LISTING), belts, Path()), Setup(4), PLAYERS, 1, position=position)
    match.play(match.move_named("forward 1"))
    assert match.log(match.steps[-1]) == (
        "Ada played forward 1.",
        "Coral’s spy set off a Belt. (×3)",
    )


@pytest.mark.parametrize(
    ("names", "caption"), [(["Ada"] * 4, "Your hand"), (["Ada", "Bo", "Cy", "Di"], "Hand: Ada")]
)
def test_the_hand_is_named_only_when_people_share_the_screen(names, caption):
    match = new_match("spyral", names=names)
    tray = next(
        it for it in match.table.layout(match.view(0), Stage(AREA)).items if it.key == "hand"
    )
    assert [it.text for it in tray.picture.shapes if isinstance(it, Text)] == [caption]


def test_a_person_with_two_seats_has_one_plaque_after_a_resignation():
    match = new_match("spyral", names=["Ada", "Bo", "Cy", "Cy"])
    match.resign(1)
    plaques = [
        [it.text for it in item.picture.shapes if isinstance(it, Text)]
        for item in results.summary(match, AREA).items
    ]
    assert plaques == [["Cy", "Won"], ["Ada", "Lost"], ["Bo", "Lost"]]
