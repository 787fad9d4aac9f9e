"""Which card a new name stands for, when several have gone."""

import pytest
from msgspec.structs import replace

from tests.content.stored import todays
from tests.sheets.support import CARDS, cards_in, exported, taken

GAME = "spooky-strategy"
WEAPONS = """\
  - {name: Sword, atk: 3, flavour: Sharp}
  - {name: Shield, def: 3}
  - {name: Axe, atk: 3, flavour: Heavy}
  - {name: Lucky, effects: [{do: heal, when: {holds: Axe}}]}
"""


@pytest.fixture
def spooky(tmp_path):
    version = todays(GAME, tmp_path / "version")
    with (version / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write(WEAPONS)
    return version


def edited_sheet(version, columns, deleted, old, new):
    rows = [it.split(",", 10) for it in exported(version).replace(old, new, 1).splitlines()]
    return "\n".join(",".join(it[:columns]) for it in rows if it[0] not in deleted)


@pytest.mark.parametrize(
    ("columns", "deleted"),
    [(11, ["Sword"]), (2, ["Sword"]), (1, ["Sword"]), (11, ["Sword", "Shield"])],
)
def test_a_card_renamed_in_its_row_keeps_the_effects_that_name_it(spooky, columns, deleted, capsys):
    assert taken(spooky, edited_sheet(spooky, columns, deleted, "\nAxe,", "\nHatchet,"))[0] == 0
    told = capsys.readouterr().out
    assert "Axe is now called Hatchet." in told and "Sword is gone" in told
    assert cards_in(spooky, GAME)["Lucky"].effects[0].when.holds == "hatchet"


def test_a_renamed_card_keeps_its_look_in_a_sheet_without_that_column(spooky):
    old = cards_in(spooky, GAME)["Bright Idea"]
    sheet = edited_sheet(spooky, 8, ["Brain in a Jar"], "Bright Idea", "Brainwave")
    assert "look" not in sheet and taken(spooky, sheet)[0] == 0
    assert cards_in(spooky, GAME)["Brainwave"] == replace(old, name="Brainwave")


@pytest.mark.parametrize(
    ("rows", "olds"),
    [
        ("Bomb,3 Dash,20 Café,5 Beam,4", {"Bomb": "Trap"}),
        ("Dash,20 Café,5 Bomb,3", {"Bomb": "Trap"}),
        ("Dash,20 Café,5 Beam,4 Bomb,2", {"Bomb": "Trap"}),
        ("Dash,20 Café,5 Bomb,4 Ray,2 Trap,3", {"Bomb": "Mine", "Ray": "Beam"}),
    ],
)
def test_equal_counts_match_a_row_only_where_its_place_does_not(version, rows, olds):
    more = "  - {name: Beam, count: 4, does: laser}\n"
    more += "  - {name: Trap, count: 3, does: mine, flavour: Snap}\n"
    (version / "cards.yaml").write_text(CARDS + more, "utf-8")
    before = cards_in(version)
    assert taken(version, "\n".join(["name,count", *rows.split()]))[0] == 0
    after = cards_in(version)
    for name, old in olds.items():
        assert after[name] == replace(before[old], name=name, count=after[name].count)


NAMING = """\
  - {name: Polish, effects: [{do: add, stat: def, amount: 1, when: {holds: Gargoyle Hide}}]}
  - {name: Nails, effects: [{do: add, stat: def, amount: 1, when: {holds: Coffin Lid}}]}
"""


def add(version, cards):
    with (version / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write(cards)


@pytest.mark.parametrize("added", ["", "Broom,1\n"])
def test_of_several_gone_from_a_place_the_row_is_the_one_with_most_cells(spooky, added, capsys):
    add(spooky, NAMING)
    sheet = edited_sheet(spooky, 11, ["Coffin Lid"], "Gargoyle Hide,2", "Stone Skin,3")
    above, name, below = sheet.partition("Stone Skin")
    assert taken(spooky, above + name + below.replace("\n", "\n" + added, 1))[0] == 0
    assert "Gargoyle Hide is now called Stone Skin." in capsys.readouterr().out
    assert cards_in(spooky, GAME)["Polish"].effects[0].when.holds == "stone skin"


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("Beam,2", "which card is “Beam”? Mine and Laser have no row"),
        ("Beam,5", "which card is “Beam”? Mine and Laser have no row"),
        ("Mine,2 Beam,2 Ray,2", "which row is Laser? It has no row of its own, and Beam and Ray"),
    ],
)
def test_a_tie_that_decides_what_a_row_inherits_is_a_fault(version, rows, told, capsys):
    cards = CARDS + "  - {name: Laser, count: 2, does: laser}\n"
    (version / "cards.yaml").write_text(cards, "utf-8")
    top = "name,count\nDash,20\nCafé,5\n"
    status, after = taken(version, top + "\n".join(rows.split()))
    assert status and after == cards
    fault = capsys.readouterr().err
    assert f"column A: {told}" in fault and "separate imports" in fault
    assert taken(version, top + "Mine,2\nBeam,2")[0] == taken(version, top + "Beam,2")[0] == 0
    assert cards_in(version)["Beam"].does == "laser"


@pytest.mark.parametrize("named", ["", "Club", "Mace"])
@pytest.mark.parametrize("is_moved", [False, True])
def test_a_tie_of_like_cards_is_a_fault_only_if_one_is_named(spooky, named, is_moved, capsys):
    add(spooky, "  - {name: Club, atk: 5}\n  - {name: Mace, atk: 5}\n")
    add(spooky, f"  - {{name: Grip, effects: [{{do: heal, when: {{holds: {named or 'Axe'}}}}}]}}\n")
    *rows, maul, grip = edited_sheet(spooky, 11, ["Club"], "\nMace,", "\nMaul,").splitlines()
    status, after = taken(spooky, "\n".join(rows + ([grip, maul] if is_moved else [maul, grip])))
    assert bool(status) == bool(named) == ("Maul" not in after)
    assert ("Club and Mace have no row" in capsys.readouterr().err) == bool(named)
