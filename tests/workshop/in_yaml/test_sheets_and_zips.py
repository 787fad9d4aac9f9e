import shutil
from pathlib import Path

import pytest

from tabletop import paths
from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.games.registry import CATALOGUE
from tabletop.workshop import library, sharing
from tabletop.workshop.library import Version
from tabletop.workshop.sheets.importing import read_sheet
from tests.workshop.in_yaml.games import GUARDS, every_starter, own_game, version_of


def texts(folder):
    return {it.name: it.read_text("utf-8") for it in folder.glob("*.yaml")}


def take(edition, tmp_path, text):
    (tmp_path / "in.csv").write_text(text, "utf-8")
    return main(["sheet", str(edition.folder), "--from", str(tmp_path / "in.csv")])


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("name", ["hearts", "puddle-hop", "masquerade", "night-market"])
def test_a_sheet_rebuilds_the_cards(name, suffix, tmp_path):
    edition, sheet = version_of(name), str(tmp_path / f"cards{suffix}")
    before = texts(edition.folder)
    assert main(["sheet", str(edition.folder), "-o", sheet]) == 0
    assert main(["sheet", str(edition.folder), "--from", sheet]) == 0
    assert texts(edition.folder) == before
    (edition.folder / "cards.yaml").unlink()
    read_sheet(edition.game, edition.folder, Path(sheet)).change.make(None)
    assert load_edition(edition.game, edition.folder).content == edition.content


def test_columns_are_properties_and_a_new_one_is_a_new_property(tmp_path):
    edition = own_game(**GUARDS)
    sheet = "name,count,colour,price,notes\nGuard,3,red,2,cheap\nRoyal Guard,3,,5,\nCook,2,,,\n"
    assert take(edition, tmp_path, sheet) == 0
    assert texts(edition.folder)["cards.yaml"] == GUARDS["cards"].replace(
        "red}", "red, price: 2}"
    ).replace("colour: blue", "price: 5")


def test_a_row_begins_a_deck_of_cards_for_each_mix(tmp_path):
    edition = version_of("pig")
    sheet = 'name,list,each suit,tags,effects\n{suit} luck,Charms,"sun, moon","a, b",do: roll\n'
    assert take(edition, tmp_path, sheet) == 0
    cards = load_edition(edition.game, edition.folder).kit().cards
    assert [(it.name, it.deck) for it in cards] == [("Sun luck", "charms"), ("Moon luck", "charms")]


def test_a_renamed_row_takes_its_phrases_along(tmp_path):
    edition = own_game(**GUARDS)
    assert take(edition, tmp_path, "name,count\nSpy,3\nRoyal Guard,3\nCook,2\n") == 0
    assert "Spies in my hand" in texts(edition.folder)["game.yaml"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("name,count\nRoyal Guard,3\nCook,2\n", "cannot do without it: Guard"),
        ("name,cost\nGuard,3\nRoyal Guard,\nCook,\n", "head a column of numbers with price"),
        (
            "name,effects\nGuard,\nRoyal Guard,\nCook,do: drw\n",
            "row 4, column B: drw: no such step",
        ),
        ("name,list\nGuard,dekc\nRoyal Guard,\nCook,\n", "did you mean deck"),
    ],
)
def test_a_faulty_sheet_changes_nothing(sheet, message, tmp_path, capsys):
    edition = own_game(**GUARDS)
    before = texts(edition.folder)
    assert take(edition, tmp_path, sheet) == 1
    assert message in capsys.readouterr().err
    assert texts(edition.folder) == before


def test_a_game_with_no_cards_gives_a_sheet_to_fill_in(tmp_path):
    assert main(["sheet", str(version_of("pig").folder), "-o", str(tmp_path / "a.csv")]) == 0
    assert (tmp_path / "a.csv").read_text("utf-8-sig").startswith("name,count,list,")


@every_starter
def test_a_starters_version_arrives_as_a_game(name):
    edition = version_of(name)
    packed = sharing.export(edition.game, Version("Mine", edition.folder))
    listing, version, _ = sharing.import_version(packed, CATALOGUE)
    assert listing.id in CATALOGUE
    assert version.name == f"{edition.title} - Mine"
    assert load_edition(listing.load()).content.cards == edition.content.cards


@pytest.mark.parametrize("is_version", [False, True])
def test_a_friend_who_lacks_the_game_can_play_it(is_version):
    edition = own_game(**GUARDS)
    (edition.folder / "rules.md").write_text("My words")
    sent = library.make(edition.game, "Mine") if is_version else Version("My game", edition.folder)
    packed = sharing.export(edition.game, sent)
    shutil.rmtree(paths.own_games())
    listing = sharing.import_version(packed, CATALOGUE).listing
    assert (listing.content / "rules.md").read_text() == "My words"
    assert load_edition(CATALOGUE[listing.id].load()).content.game.turn == edition.content.game.turn
    assert sharing.import_version(packed, CATALOGUE).listing.id != listing.id
