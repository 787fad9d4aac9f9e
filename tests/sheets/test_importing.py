"""What an import does to the cards, and the sheets in text that it takes."""

import pytest
from msgspec.structs import replace

from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.content.values import card_lists
from tabletop.content.varied import as_published
from tabletop.workshop.checkpoints import checkpoints
from tabletop.workshop.sheets.importing import read_sheet
from tests.conformance.generator import generated
from tests.content.stored import edited, todays, write
from tests.sheets.support import (
    CARDS,
    CHANGED,
    CLEAN,
    SAVED,
    cards_in,
    exported,
    files_in,
    lists_in,
    taken,
)
from tests.support import every_game, shipped


@every_game
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_round_trip_changes_nothing_and_a_sheet_alone_holds_every_card(game, suffix, tmp_path):
    plain, invented = (todays(game, tmp_path / name) for name in ("plain", "invented"))
    sheet, content = str(tmp_path / f"s{suffix}"), generated(game, 3)[0].content
    write(shipped(game).game, invented, lambda _: content)
    for folder in (plain, invented):
        before = files_in(folder)
        assert main(["sheet", str(folder), "-o", sheet]) == 0
        assert main(["sheet", str(folder), "--from", sheet]) == 0
        assert files_in(folder) == before
    for name in ("board.yaml", "game.yaml"):
        if (invented / name).exists():
            (plain / name).write_bytes((invented / name).read_bytes())
    assert main(["sheet", str(plain), "--from", sheet]) == 0
    assert card_lists(load_edition(shipped(game).game, plain).content) == card_lists(content)


AS_SAVED = {
    "clean": CLEAN,
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(";7;", ";7,00;"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Excel's CSV": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "Excel's CSV UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "a title and empty rows": "sep=,\nMy cards, by name,,\nCard\n\n"
    + CLEAN.replace("\nMine", "\n,,,,\n\nMine"),
    "other headers, sorted, with notes": 'Notes,COUNT, Name \n"a, b",7,Café\n,2,Mine\nx,20,Dash\n',
    "spaces before quotes": CLEAN.replace("Café,7", ' "Café", "7"'),
    "a script's arithmetic": CLEAN.replace(",7,", ",6.999999999999999,"),
    "row numbers in the margin": ",name,count\n0,Dash,20\n1,Café,7\n2,Mine,2\n",
    "an error among the notes": "name,count,share\nDash,20,#DIV/0!\nCafé,7,\nMine,2,\n",
    "headings": CLEAN.replace("Dash", "Moves\nDash").replace("Mine", "Traps,,,,\nMine"),
    "a remark below": CLEAN + "\nTried on Tuesday\n",
    "one table below another": "name,count\nDash,20\nCafé,7\n\ndoes,Qty,name\nmine,2,Mine\n",
    "formulas and tick boxes below": CLEAN + ",0,,,\n,0,FALSE,,\n",
    "a serial number beside the count": "#,name,count\n1,Dash,20\n2,Café,7\n3,Mine,2\n",
    "Qty as a note beside the count": "name,Qty,count\nDash,1,20\nCafé,1,7\nMine,1,2\n",
    **{
        header: CLEAN.replace("name,count", header)
        for header in ("Card,Qty.", "Card Name,Quantity", "Title,Copies", "Name,No. of copies")
    },
    **{total: CLEAN + total for total in ("Total cards:,29", "Summe,29,,,1", ",29", ",31,TOTAL")},
    "subtotals": CLEAN.replace("Mine", "Subtotal,27\nMine") + "Grand total,29\n",
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_sheet_as_people_save_it_changes_only_its_line(version, form, capsys):
    assert taken(version, AS_SAVED[form]) == (0, CHANGED)
    assert capsys.readouterr().out == "Café, count: 5 becomes 7.\n"


def test_qty_is_the_count(spyral):
    assert taken(spyral, SAVED / "qty-header.csv")[0] == 0
    assert [cards_in(spyral)[name].count for name in ("Mine", "Dash")] == [9, 6]


def test_a_total_is_no_card_and_is_named(tmp_path, capsys):
    version = todays("spooky-strategy", tmp_path / "version")
    assert taken(version, SAVED / "total-row.csv")[0] == 0
    assert len(cards := cards_in(version, "spooky-strategy")) == 48 and "Total" not in cards
    assert "Row 50, “Total”, was taken for a total" in capsys.readouterr().err


def test_a_card_may_have_the_name_or_the_count_of_a_total(version):
    assert taken(version, CLEAN + "Total,29,laser\nTotal Recall,1,mine\n")[0] == 0
    assert list(cards_in(version))[3:] == ["Total", "Total Recall"]
    sheet = "name,count,flavour\nDash,20\nCafé,7\nMine,2\nTotal,29\nTotal Eclipse,3,Dark"
    assert taken(version, sheet)[0] == 0
    assert list(cards_in(version))[3:] == ["Total", "Total Eclipse"]


def test_a_card_is_not_dropped_for_looking_like_a_total(spooky):
    assert taken(spooky, exported(spooky) + "The Count,2,stat,,1\n")[0] == 0
    assert cards_in(spooky, "spooky-strategy")["The Count"].atk == 1


@pytest.mark.parametrize("name", ["Sidestep", "Total Eclipse"])
def test_a_renaming_that_looks_like_a_total_is_asked_about(spyral, name, capsys):
    before = cards_in(spyral)
    counts = {name: as_published(card.count) for name, card in before.items()}
    assert list(counts)[3] == "Left 1" and sum(list(counts.values())[:3]) == 13
    rows = "\n".join(f"{name},13" if it == "Left 1" else f"{it},{n}" for it, n in counts.items())
    assert taken(spyral, "name,count\n" + rows)[0] == 1
    assert f"is “{name}” a total or a card?" in capsys.readouterr().err
    assert cards_in(spyral) == before
    assert taken(spyral, "name,count,flavour\n" + rows.replace(",13", ",13,Hop"))[0] == 0
    assert cards_in(spyral)[name] == replace(before["Left 1"], name=name, count=13, flavour="Hop")


def test_cards_are_added_and_renamed(version):
    sheet = "name,count,does\nSprint,20,move\nCafé,5,move\nBeam,3,laser\nMine,2,mine\n"
    added = CARDS.replace("Dash", "Sprint").replace(
        "  # traps", "  - {name: Beam, count: 3, does: laser}\n  # traps"
    )
    assert taken(version, sheet) == (0, added)


def test_a_removal_is_told_first_and_every_import_keeps_a_checkpoint(version, capsys):
    sheet = CLEAN.replace("Mine,2,mine,,\n", "")
    assert taken(version, sheet, "--dry-run") == (0, CARDS)
    assert capsys.readouterr().out.startswith("This sheet removes a card that has no row: Mine.\n")
    assert checkpoints(version) == []
    taken(version, CLEAN)
    (first,) = checkpoints(version)
    assert str(first.folder) in capsys.readouterr().err
    assert "Mine" not in taken(version, sheet)[1]
    taken(version, sheet)
    kept = [(each.folder / "cards.yaml").read_text("utf-8") for each in checkpoints(version)]
    assert sorted(kept) == sorted([CARDS, CHANGED])


def test_a_sheet_of_one_list_leaves_the_others(real_one, capsys):
    before = lists_in(real_one, "real-one")
    assert (
        taken(real_one, "name,count,effect\nOuch,1,freeze\nMisinformation,4,misinformation")[0] == 0
    )
    after = lists_in(real_one, "real-one")
    assert after["bonus"] == before["bonus"]
    assert [card.name for card in after["disadvantage"]] == ["Ouch", "Misinformation"]
    assert "no row for the list “bonus”, so its cards stay" in capsys.readouterr().err


def test_a_card_that_changes_its_list_keeps_what_has_no_column(real_one):
    card = "  - {name: Gift, flavour: Hello, effects: [{do: draw}]}\n"
    edited(real_one, ("cards", "disadvantage:\n", "disadvantage:\n" + card))
    before = cards_in(real_one, "real-one")["Gift"]
    assert taken(real_one, "name,deck\nHop,\nOvertake,\nGuard,\nGift,Bonus\n")[0] == 0
    lists = lists_in(real_one, "real-one")
    assert (lists["bonus"][-1].flavour, lists["bonus"][-1].effects) == ("Hello", before.effects)
    assert [card.name for card in lists["disadvantage"]] == ["Misinformation", "Freeze"]


@pytest.fixture
def spooky(tmp_path):
    version = todays("spooky-strategy", tmp_path / "version")
    with (version / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write("  - {name: Cloak, count: 3, atk: 4}\n")
        file.write("  - {name: Charm, count: 2, atk: 1, flavour: Old}\n")
        file.write("  - {name: Lucky, effects: [{do: heal, when: {holds: Charm}}]}\n")
    return version


@pytest.mark.parametrize(
    ("rows", "told", "is_renamed"),
    [
        ("Cloak,3,4 Amulet,3,2 Lucky,1,", [], True),
        ("Cloak,3,4 Lucky,1, Amulet,2,1", [], True),
        ("Cloak,3,4 Wand,1,3 Amulet,2,1 Lucky,1,", [], True),
        ("Amulet,2,1 Lucky,1,", ["Cloak"], True),
        ("Cloak,3,4 Lucky,1, Amulet,3,1", ["Charm"], False),
    ],
)
def test_all_that_an_import_says_and_does_agrees_on_a_renaming(spooky, rows, told, is_renamed):
    game, sheet = shipped("spooky-strategy").game, spooky.parent / "sheet.csv"
    above = list(cards_in(spooky, "spooky-strategy").values())[:-3]
    lines = [f"{it.name},{as_published(it.count)},{it.atk}" for it in above] + rows.split()
    sheet.write_text("\n".join(["name,count,atk", *lines]), "utf-8")
    read = read_sheet(game, spooky, sheet)
    read.change.make(None, "sheet")
    cards = cards_in(spooky, "spooky-strategy")
    assert read.change.removed_cards == told
    assert [it.split()[0] for it in read.changes if " is gone " in it] == told
    assert ("Charm is now called Amulet." in read.changes) == is_renamed
    assert any(it.startswith("Amulet is new") for it in read.changes) != is_renamed
    assert cards["Amulet"].flavour == "Old" * is_renamed
    assert [it.when.holds for it in cards["Lucky"].effects] == ["amulet"] * is_renamed


def test_what_a_row_says_of_a_renamed_card_follows_it(spooky):
    assert taken(spooky, exported(spooky).replace("\nCharm,2", "\nAmulet,3"))[0] == 0
    assert cards_in(spooky, "spooky-strategy")["Lucky"].effects[0].when.holds == "amulet"


SECOND_WIND = (
    "  - {name: Second Wind, count: 2, effects: [{do: heal, amount: 2, when: "
    "{stat: life, under: 2}}, {do: move, to: rival, direction: back, may: yes}]}\n"
)


def test_an_effect_with_no_column_stays(spyral, capsys):
    before = (spyral / "cards.yaml").read_text("utf-8") + SECOND_WIND
    (spyral / "cards.yaml").write_text(before, "utf-8")
    sheet = (SAVED / "effect-column.csv").read_text("utf-8")
    assert taken(spyral, sheet) == (0, before)
    for _ in range(2):
        assert taken(spyral, sheet.replace("amount: 2", "amount: 1"))[0] == 0
        heal, move = cards_in(spyral)["Second Wind"].effects
        assert (heal.amount, move.do) == (1, "move")
    assert taken(spyral, sheet[: sheet.rindex('"do')])[0] == 1
    assert "add a column headed effect 2" in capsys.readouterr().err
    assert taken(spyral, sheet.replace("effect 1", "effects"))[0] == 0
    assert len(cards_in(spyral)["Second Wind"].effects) == 1


@pytest.mark.parametrize(
    ("separator", "cell", "typed"),
    [
        ("\t", '"Go!"', '"Go!"'),
        ("\t", '"Go', '"Go'),
        ("\t", '"""Go,"" she said."', '"Go," she said.'),
        ("\t", '"Tick\r\ntock"', "Tick\ntock"),
        ("\t", 'A 12" ruler', 'A 12" ruler'),
        (";", '"""Go,"" she said."', '"Go," she said.'),
        (",", 'A 12" ruler', 'A 12" ruler'),
        (",", '"Tick\rtock"', "Tick\ntock"),
    ],
)
def test_text_is_as_it_was_typed(version, separator, cell, typed):
    sheet = "name|flavour|count\nDash|{}|20\nCafé||5\nMine||2\n".replace("|", separator)
    assert taken(version, sheet.format(cell))[0] == 0
    assert [card.flavour for card in cards_in(version).values()] == [typed, "", ""]


def test_tab_separated_text_keeps_its_quotation_marks(spyral, capsys):
    assert taken(spyral, SAVED / "tsv-quotes.tsv")[0] == 0
    assert capsys.readouterr().out.endswith('becomes "Go," she said.\n')
    assert cards_in(spyral)["Forward 1"].flavour == '"Go," she said.'


def test_an_open_quote_is_a_fault_at_its_line(spyral, capsys):
    before = files_in(spyral)
    assert taken(spyral, SAVED / "open-quote.csv")[0] == 1
    assert "sheet.csv:15:1: line 15: a quotation mark opens" in capsys.readouterr().err
    assert files_in(spyral) == before


FAULTS = [
    (CLEAN.replace(",7,", ",lots,"), ":3:2: row 3, column B: count: a whole number is needed"),
    (CLEAN.replace(",7,", ',"2,5",'), ":3:2: row 3, column B: count: a whole number is needed"),
    (CLEAN.replace(",7,", ",1.000,"), ":3:2: row 3, column B: 1.000 could be read in two ways"),
    (CLEAN.replace("Mine,", "Dash,"), ":4:1: row 4, column A: two cards are called Dash"),
    (CLEAN.replace("Café", ""), ":3:1: row 3, column A: this card has no name"),
    (CLEAN.replace("count", "cont"), ":1:2: row 1, column B: cont: did you mean count?"),
    (CLEAN.replace("count", "No."), ":1:2: row 1, column B: No.: call it count if"),
    ("name,Qty,Copies\nDash,1,2\n", ":1:3: row 1, column C: count heads two columns"),
    ("name,effect 1\nDash,do: flyy\n", ":2:2: row 2, column B: there is no action named flyy"),
    (CLEAN + "Total cards,31", ":5:1: row 5, column A: is “Total cards” a total or a card?"),
    (CLEAN + "Yhteensä,29", ":5:1: row 5, column A: is “Yhteensä” a total or a card?"),
    (CLEAN.replace("Mine", "Beam,1,laser\n,28\nMine"), ":5:1: row 5, column A: this card has no"),
    ("a,b\n1,2\n", ":1:1: no row has the header name"),
    ("name,count\n", ":1:1: there is no card below the header"),
    (CLEAN.replace("Café", "#BEZUG!"), ":3:1: row 3, column A: this cell shows the error #BEZUG!"),
    (CLEAN.replace("Café", "=PROPER(C3)"), ":3:1: row 3, column A: the formula =PROPER(C3) has no"),
    (CLEAN.replace("Café", "Caf?"), ":3:1: row 3, column A: Café became Caf? when it was saved"),
    (CLEAN.replace("left,", "left,,x"), ":3:6: row 3, column F: this cell has no header"),
    ("Dash,20\nname,count\nCafé,7\nMine,2\n", ":1:1: row 1, column A: this card stands above"),
    ('name,notes\nDash,"see\nCafé,\nMine,"a, b"\n', ":2:1: line 2: a quotation mark opens"),
    ('name;flavour\nDash;"Go," she said.\n', ":2:1: line 2: a quotation mark opens"),
    ('"My deck\n' + CLEAN, ":1:1: line 1: a quotation mark opens"),
    ('"a","b; c"\n"1","2"\n', ":1:1: no row has the header name"),
    (CLEAN + "x" * 200_000, ":5:1: line 5: a cell is too long"),
    (CLEAN + "\n" * 20_000 + "Beam,1,laser", "line 20005: the sheet is over the limit of 20,000"),
]


@pytest.mark.parametrize(("sheet", "fault"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_names_the_row_and_the_column_and_changes_nothing(version, sheet, fault, capsys):
    assert taken(version, sheet) == (1, CARDS)
    assert fault in capsys.readouterr().err
