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
