import pytest

from tabletop.core.art import ArtFolder
from tabletop.core.geometry import Box
from tabletop.core.table import MIN_TARGET, Player, Stage
from tabletop.games.spooky_strategy.art.cards import look_of
from tabletop.games.spooky_strategy.content import StatCard
from tabletop.games.spooky_strategy.rules.state import Roll
from tabletop.games.spooky_strategy.table.table import SpookyTable
from tabletop.paths import SHIPPED_CONTENT
from tabletop.table.tablekit.board import space_tip
from tests.games.spooky_strategy.positions import (
    BODY,
    GAME,
    PARTS,
    ROWS,
    Play,
    content_of,
    seat,
    with_card,
    with_space,
)

STAGE = Stage(Box(0, 56, 1280, 664))


def table_of(play, people=1):
    seats = range(play.rules.setup.seats)
    players = [Player(f"P{n}", None if n < people else "easy") for n in seats]
    return SpookyTable(play.rules, players, ArtFolder(SHIPPED_CONTENT))


def items_of(play):
    return {item.key: item for item in table_of(play).layout(play.view, STAGE).items}


def preview_text(play, column, row):
    return table_of(play).preview(play.view, STAGE, play.walk_to(column, row)).text


def cues_of(play, notation, people=1):
    table, cues = table_of(play, people), []

    def emit(event):
        cues.append(table.cue(play.rules.view(play.state, None), event))

    play.rules.apply(play.state, play.rng, play.moves[notation], emit)
    return cues


def test_a_preview_tells_each_fight_and_what_it_costs():
    play = Play(seat((1, 2), "fang", "lid"), seat((0, 1), "arm"), seat((1, 0), "lid", "leg"))
    assert preview_text(play, 1, 1) == (
        "1 step. You kill P1 for the arm and leave P2 with 3 DEF. Your DEF goes from 6 to 3. "
        "P2 (83%) could kill you there."
    )


def test_a_preview_tells_what_a_red_space_gives_but_not_which_card():
    assert "brain makes 1 part" in preview_text(Play(seat((1, 0))), 0, 0)
    assert "no brain is left" in preview_text(Play(seat((1, 0)), seat((), "brain")), 0, 0)


def test_a_walk_is_one_cue_that_passes_over_the_bridge():
    walk = cues_of(Play(seat((3, 0))), "walk 6,0")[0]
    assert walk.routes == {"pawn:0": ["space:4,0", "space:5,0"]}


def test_a_crowd_of_bots_is_told_faster_than_a_person():
    def seconds(people):
        play = Play(seat((0, 2)), seat((1, 0)), *[seat()] * 10)
        return sum(cue.seconds for cue in cues_of(play, "walk 1,1", people))

    assert seconds(people=0) < seconds(people=1) / 3


def test_each_part_appears_on_the_monster_of_its_holder():
    items = items_of(Play(seat(), seat((), "arm", "arm", "leg")))
    parts = [item for key, item in items.items() if key.startswith("part:")]
    assert len(parts) == 2
    assert all(items["seat:1"].box.contains(part.box.centre) for part in parts)


def test_only_a_part_that_the_person_lacks_is_starred():
    items = items_of(Play(seat((), "arm"), seat((), "arm", "leg")))
    assert "Starred" in items["slot:1:leg"].tip.text
    assert "Starred" not in items["slot:1:arm"].tip.text


def test_twelve_seats_have_twelve_pawns_that_all_show_at_the_centre():
    items = items_of(Play(*[seat()] * 12))
    pawns = [items[f"pawn:{n}"] for n in range(12)]
    assert len({pawn.picture.shapes[0].name for pawn in pawns}) == 12
    assert len({pawn.box.centre for pawn in pawns}) == 12


def padded(width, height):
    rows = [row.ljust(width, ".") for row in ROWS.split()]
    return " ".join(rows + ["." * width] * (height - len(rows)))


@pytest.mark.parametrize("size", [(8, 6), (30, 6), (8, 30), (30, 30)])
@pytest.mark.parametrize("seats", [2, 7, 12])
def test_a_board_of_any_size_stays_in_the_window_and_can_be_picked(size, seats):
    play, room = Play(seat((0, 0)), *[seat()] * (seats - 1), rows=padded(*size)), STAGE.area
    for item in items_of(play).values():
        assert item.box.kept_inside(room) == pytest.approx(item.box), item.key
        assert not item.pick or min(item.box[2:]) >= MIN_TARGET


def killers(play):
    """By space, the pawns that its tag shows."""
    table = table_of(play)
    offered = frozenset(f"space:{column},{row}" for column, row in play.targets)
    return {
        item.key.removeprefix("space:"): [
            shape.name.rpartition("/")[2]
            for shape in item.picture.shapes
            if "pawn/" in getattr(shape, "name", "")
        ]
        for item in table.layout(play.view, Stage(STAGE.area, offered=offered)).items
        if item.key in offered
    }


def test_a_lit_space_shows_who_could_reach_it_and_kill():
    tags = killers(Play(seat((1, 1), "lid"), seat((7, 1), "fang", "fang"), seat((0, 3)), roll=2))
    assert tags["2,0"] == ["ghost"]
    assert tags["0,1"] == []  # out of the strong rival's reach; the near one is too weak
    assert tags["0,0"] == []  # red


def test_the_danger_counts_the_fight_on_the_way_and_the_powers_of_rivals():
    tags = killers(Play(seat((1, 1), "lid"), seat((3, 0), "fang", "lid"), roll=2))
    assert (tags["2,0"], tags["1,0"]) == (["ghost"], [])
    power = with_card({"do": "add", "stat": "atk", "amount": 4, "trigger": "attack"})
    assert killers(Play(seat((1, 1), "lid"), seat((3, 0), "new"), **power))["1,0"] == ["ghost"]


def test_a_rival_who_will_miss_their_turn_is_no_danger():
    trap = with_space([(1, 0)], {"do": "skip_turn", "to": "others"})
    tags = killers(Play(seat((1, 1)), seat((3, 0)), roll=1, **trap))
    assert (tags["1,0"], tags["1,2"]) == ([], ["ghost"])


def test_a_preview_tells_what_a_designers_space_does():
    trap = with_space([(1, 0)], {"do": "hurt"}, {"do": "teleport"})
    assert preview_text(Play(seat((1, 1)), **trap), 1, 0) == (
        "1 step. You lose 1 DEF. Then: teleport to any free space."
    )


@pytest.mark.parametrize("seats", [4, 12])
def test_empty_piles_give_their_room_to_the_log(seats):
    def log(*held):
        play = Play(seat((), *held), *[seat()] * (seats - 1), seats_per_card=12)
        layout = table_of(play).layout(play.view, STAGE)
        assert ("pile:arm" in {item.key for item in layout.items}) == ("arm" not in held)
        return layout.log.w * layout.log.h

    assert log("arm", "leg", "head") > 1.2 * log()


def test_only_the_roll_is_automatic():
    for play, move in ((Play(roll=None), Roll()), (Play(seat((7, 4)), roll=1), None)):
        assert table_of(play).automatic_move(play.view, list(play.moves.values())) == move


@pytest.mark.parametrize(
    ("name", "look"),
    [("Sugar Rush", "sweet"), ("Witch's Broom", "broom"), ("Two Bats", "bat"), ("Zap", "potion")],
)
def test_a_stat_cards_picture_follows_its_name(name, look):
    assert look_of(StatCard(name=name, sp=1)) == look


def test_the_kit_has_a_key_to_own_spaces_and_the_markers_that_effects_need():
    content = content_of(die_sides=8, **with_space([(1, 0)], {"do": "skip_turn"}))
    kit = GAME.kit(content, (), ArtFolder(SHIPPED_CONTENT))
    assert [(it.name, it.meaning) for it in kit.board.key] == [
        ("Spot", "When you stop here, miss a turn.")
    ]
    assert "Miss a turn marker" in {piece.name for piece in kit.pieces}
    assert kit.bring == ["1 die with 8 sides"]


def test_a_seventh_part_leaves_the_other_cards_as_they_were():
    tail = {"name": "tail", "part": "tail", "atk": 1}
    rows = ROWS.replace("kK...", "kK=iI")
    longer = content_of(rows=rows, body=[*BODY, tail], parts=(*PARTS, "tail"))
    before, after = (GAME.kit(it, (), ArtFolder(SHIPPED_CONTENT)) for it in (content_of(), longer))
    assert [card.name for card in after.cards if card not in before.cards] == ["tail"]


@pytest.mark.parametrize(("name", "icon"), [("Big Rocks", "rock"), ("Rocket Pad", "wall")])
def test_a_solid_spaces_icon_follows_its_name_and_is_small_in_its_tip(name, icon):
    play = Play(seat(), seat(), **with_space([(1, 0)], name=name, solid=True))
    tip = space_tip(
        play.rules.vocabulary, play.rules.board.file.spaces["?"], ArtFolder(SHIPPED_CONTENT)
    )
    assert f"effects/{icon}" in repr(tip.picture.shapes)
    assert tip.is_icon


@pytest.mark.parametrize(
    ("price", "proviso"),
    [({}, ""), ({"cost": [{"do": "hurt", "amount": 20}]}, ", if you can meet its price")],
)
def test_a_preview_promises_no_part_that_may_have_a_price(price, proviso):
    body = [it | price if it["part"] == "brain" else it for it in BODY]
    play = Play(seat((1, 0), *(it for it in PARTS if it != "brain")), body=body)
    assert f"your last part and wins the game{proviso}." in preview_text(play, 0, 0)
    assert f"of {len(PARTS)}{proviso}." in preview_text(Play(seat((1, 0)), body=body), 0, 0)
