import json

import pytest
from msgspec import structs

from tabletop.content.differences import differences
from tabletop.content.json_schema import schema_files
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.rule_sets import under_rules
from tabletop.content.spelling import whole_file
from tabletop.content.values import replaced, with_values
from tabletop.core.errors import TabletopError
from tabletop.core.rules import Setup
from tabletop.lab.balance.keeping import change_for
from tabletop.language.files import Effect
from tabletop.language.likeness import plays_alike
from tabletop.workshop.changing import planned
from tabletop.workshop.editing import entries
from tabletop.workshop.editing.entries import Entry
from tabletop.workshop.history import History
from tabletop.workshop.restyling import restyled
from tests.workshop.in_yaml.games import GUARDS, edition_of, every_starter, own_game, version_of


def change(edition, edit, history=None):
    planned(edition.game, edition.folder, edit).make(history or History())
    return load_edition(edition.game, edition.folder)


def rename(edition, old, new):
    return change(edition, lambda it: entries.with_value(it, Entry("deck", old), ("name",), new))


@every_starter
def test_a_game_that_is_written_anew_reads_the_same(name, tmp_path):
    edition = edition_of(name)
    for file, section in structs.asdict(edition.content).items():
        (tmp_path / f"{file}.yaml").write_text(whole_file(section), "utf-8")
    assert load_edition(edition.game, tmp_path).content == edition.content


def test_own_properties_are_spliced_among_the_other_keys():
    edition = own_game(**GUARDS)
    edit = lambda it: replaced(it, ("cards", "decks", "deck", 0, "properties"), {"price": 2})  # noqa: E731
    after = change(
        edition,
        lambda it: replaced(edit(it), ("cards", "decks", "deck", 2, "properties", "colour"), "red"),
    )
    assert (edition.folder / "cards.yaml").read_text() == GUARDS["cards"].replace(
        "colour: red", "price: 2"
    ).replace("count: 2", "count: 2, colour: red")
    assert differences(edition.content, after.content) == [
        "Guard, colour: red becomes none.",
        "Guard, price: none becomes 2.",
        "Cook, colour: none becomes red.",
    ]


def test_a_rule_value_changes_one_line():
    edition = version_of("pig")
    before = (edition.folder / "game.yaml").read_text()
    after = change(edition, lambda it: replaced(it, ("game", "rules", "target"), 50))
    lines = zip(
        before.splitlines(), (edition.folder / "game.yaml").read_text().splitlines(), strict=True
    )
    assert [new.strip() for old, new in lines if old != new] == ["target: 50"]
    assert differences(edition.content, after.content) == ["Target: 100 becomes 50."]


def test_a_first_card_makes_the_file_and_undo_takes_it_away():
    edition, history = version_of("pig"), History()
    add = lambda it: entries.with_new_card(edition.game, it, it, "deck", "Luck")  # noqa: E731
    assert entries.all_cards(change(edition, add, history).content) == [Entry("deck", "Luck")]
    history.undo()
    assert not (edition.folder / "cards.yaml").exists()


def test_a_file_with_nothing_in_it_yet_is_no_fault():
    edition = version_of("pig")
    (edition.folder / "board.yaml").write_text("# to come\n")
    assert read_edition(edition.game, edition.folder).faults == ()
    change(edition, lambda it: replaced(it, ("board", "rows"), ("..", " .")))
    assert (edition.folder / "board.yaml").read_text() == "# to come\nrows: |\n  ..\n   .\n"


def test_a_new_step_is_written_as_a_designer_would():
    edition, step = own_game(**GUARDS), Effect(do="discard", what=("a card in my hand",))
    change(edition, lambda it: replaced(it, ("cards", "decks", "deck", 1, "effects"), (step,)))
    assert "- {do: discard, what: a card in my hand}" in (edition.folder / "cards.yaml").read_text()


def test_phrases_follow_a_renamed_card():
    edition = own_game(**GUARDS)
    assert plays_alike(edition.content, rename(edition, "Guard", "Spy").content)
    wanted = GUARDS["game"].replace("a guard", "a Spy").replace("Guards in", "Spies in")
    assert (edition.folder / "game.yaml").read_text() == wanted


def test_phrases_follow_the_cards_of_a_renamed_mix():
    edition = version_of("hearts")
    rename(edition, "{rank} of {suit}", "{suit} {rank}")
    assert "it is the Spades Queen" in (edition.folder / "game.yaml").read_text()


@pytest.mark.parametrize(("old", "new"), [("Cook", "Red"), ("Guard", "My"), ("Cook", "Guards")])
def test_a_name_that_would_change_the_game_is_refused(old, new):
    edition = own_game(**GUARDS)
    with pytest.raises(TabletopError, match="would then mean something else"):
        rename(edition, old, new)
    assert load_edition(edition.game, edition.folder).content == edition.content


def test_a_game_under_way_takes_new_names_and_looks_but_no_rule():
    edition = own_game(**GUARDS)
    renamed = rename(edition, "Guard", "Spy").content
    assert restyled(edition.game, edition.content, renamed) == renamed
    cook = ("cards", "decks", "deck", 2)
    edited = replaced(replaced(renamed, (*cook, "count"), 9), (*cook, "text"), "Stirs.")
    assert restyled(edition.game, edition.content, edited) == replaced(edited, (*cook, "count"), 2)


@pytest.mark.parametrize(
    ("trail", "value"),
    [
        (("game", "turn", 0, "effects", 1, "when"), ("the card is a cook",)),
        (("game", "turn", 0, "ends_turn"), False),
        (("game", "seats"), "2 to 3"),
        (("cards", "decks", "deck", 2, "name"), "Red"),
        (("cards", "decks", "deck", 0, "properties", "colour"), "blue"),
    ],
)
def test_a_change_of_play_stays_out_of_a_game_under_way(trail, value):
    edition = own_game(**GUARDS)
    edited = replaced(edition.content, trail, value)
    assert not plays_alike(edition.content, edited)
    assert restyled(edition.game, edition.content, edited) == edition.content


def test_a_schema_takes_own_keys_and_steps_inside_steps():
    schema = json.loads(schema_files(edition_of("pig").game)["schemas/cards.schema.json"])
    card, step = (schema["definitions"][it] for it in ("Card", "Effect"))
    assert schema["properties"] == {}
    assert {"$ref": "#/definitions/Card"} in schema["additionalProperties"]["anyOf"]
    assert "properties" not in card["properties"]
    assert card["additionalProperties"]
    assert step["additionalProperties"] is False
    assert {"$ref": "#/definitions/Effect"} in step["properties"]["otherwise"]["anyOf"]


def test_the_lab_keeps_a_cards_numbers_in_their_own_lines():
    edition = version_of("night-market")
    values = {"Dumplings.price": "2", "Fireworks.amount": "4", "target": "20"}
    change_for(edition, Setup(3), values).make(History())
    assert (
        load_edition(edition.game, edition.folder).content == with_values(edition, values).content
    )
    assert "properties" not in (edition.folder / "cards.yaml").read_text()


def test_a_property_and_an_amount_can_differ_by_rule_set():
    edition, values = version_of("night-market"), {"Dumplings.price": "2", "Fireworks.amount": "4"}
    change_for(under_rules(edition, "recommended", Setup(3)), Setup(3), values).make(History())
    after = load_edition(edition.game, edition.folder)
    assert after.content == edition.content
    wanted = with_values(edition, values).content
    assert under_rules(after, "recommended", Setup(3)).content == wanted
