"""The files of a version with shared words: read, changed, compared, renamed in and sent."""

import json
import re
from functools import partial
from itertools import pairwise

import pytest
from msgspec import structs

from tabletop.content.differences import differences
from tabletop.content.json_schema import schema_files
from tabletop.content.loading import load_edition, read_edition
from tabletop.content.rule_sets import as_written, under_rules
from tabletop.content.values import tunable, with_values
from tabletop.core.errors import TabletopError
from tabletop.games.registry import CATALOGUE
from tabletop.workshop import checkpoints, library, sharing
from tabletop.workshop.cookbook import Idea, with_idea
from tabletop.workshop.editing import declaring, entries
from tabletop.workshop.editing.changes import changes_in_words
from tabletop.workshop.history import History
from tabletop.workshop.sheets.export import sheet_rows
from tabletop.workshop.sheets.importing import read_sheet
from tabletop.workshop.sheets.saving import SheetFile
from tests.content.regenerate import DOCS
from tests.support import shipped
from tests.workshop.shared_words.versions import (
    card,
    change,
    every_game,
    rewrite,
    setup_of,
    version_of,
)

LINES = "{published: 3, recommended: 5}"


def rename(edition, old, new):
    entry = entries.card_named(edition.content, old)
    return change(edition, lambda it: entries.with_value(it, entry, ("name",), new))


@every_game
def test_what_changed_names_each_addition(game):
    edition = version_of(game)
    said = changes_in_words(edition.game, as_written(shipped(game)), as_written(edition))
    assert "New under counters: gold." in said
    assert "Windfall is new in the omens deck, with 3 copies." in said
    after = with_values(edition, {"Heist.effects.1.options.1.1.amount": "7", "Windfall.count": "1"})
    told, counted = changes_in_words(edition.game, edition.content, after.content)
    assert told.startswith("Heist now reads") and "7 gold" in told
    assert counted == "Windfall, count: 3 becomes 1."
    plainly = differences(edition.content, after.content)
    assert plainly[-1] == "Heist, effects 1, options 1, amount: 3 becomes 7."
    assert "Gone from marks: lucky." in differences(edition.content, shipped(game).content)


@every_game
@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("cards", "amount: the roll", "amount: the rool", "rool"),
        ("cards", "do: skip_turn", "do: skip_tunr", "skip_turn"),
        ("cards", "heists in vault", "heists in valut", "vault"),
        ("cards", "my gold is under 50", "my glod is under 50", "gold"),
        ("cards", "do: subtract, amount: 2, stat: gold", "do: subtract, amount: 2, stat: g", " g"),
        ("game", "top card of omens", "top card of omnes", "omens"),
        ("game", "gold is over 14", "gold is ovre 14", "ovre"),
    ],
)
def test_a_fault_in_a_step_is_told_once_at_its_line(game, file, old, new, cause):
    edition = version_of(game)
    line = rewrite(edition, file, old, new)
    (fault,) = (it for it in read_edition(edition.game, edition.folder).faults if not it.warning)
    assert (fault.place.file.name, fault.place.line) == (f"{file}.yaml", line)
    assert cause in fault.message


@every_game
def test_an_amount_inside_a_choice_differs_by_rule_set_and_outlives_an_edit(game):
    edition = version_of(game)
    rewrite(edition, "cards", "amount: 3, stat: gold}]", f"amount: {LINES}, stat: gold}}]  # big")
    entry, (choose, mark) = (
        entries.card_named(edition.content, "Heist"),
        card(edition, "Heist").effects,
    )
    turned = structs.replace(choose, options=choose.options[::-1])
    for old, new in pairwise([(choose, mark), (turned, mark), (mark, turned)]):
        edition = change(edition, partial(entries.with_effects, entry=entry, old=old, new=new))
    recommended = under_rules(edition, "recommended", setup_of(edition))
    amounts = [card(it, "Heist").effects[1].options[1][0].amount for it in (edition, recommended)]
    assert amounts == [3, 5]
    assert "# big" in (edition.folder / "cards.yaml").read_text("utf-8")


@every_game
def test_a_version_comes_back_from_a_zip_and_from_a_checkpoint(game):
    edition = version_of(game)
    packed = sharing.export(edition.game, library.Version("Gold", edition.folder))
    arrived = sharing.import_version(packed, CATALOGUE).version
    assert load_edition(edition.game, arrived.folder).content == edition.content
    checkpoints.keep(edition.folder, "Before")
    rename(edition, "Heist", "Big Job")
    checkpoints.go_back(edition.folder, checkpoints.checkpoints(edition.folder)[0], History())
    assert load_edition(edition.game, edition.folder).content == edition.content


@every_game
def test_phrases_follow_a_renamed_card_and_counter(game):
    edition = rename(version_of(game), "Heist", "Big Job")
    assert card(edition, "Audit").effects[0].per == "big jobs in vault"
    for section, old, new in (("counters", "gold", "coins"), ("marks", "lucky", "blessed")):
        edit = partial(declaring.with_renamed, edition.game, section=section, old=old, new=new)
        edition = change(edition, edit)
    text = "".join((edition.folder / f"{it}.yaml").read_text("utf-8") for it in ("game", "cards"))
    assert "my coins is over 14" in text and "I am blessed" in text and "as: blessed" in text
    assert "stat: gold" not in text and "my gold" not in text


@every_game
def test_a_name_that_would_change_a_phrase_is_refused(game):
    edition = version_of(game)
    with pytest.raises(TabletopError, match="cannot be called Vault"):
        rename(edition, "Heist", "Vault")
    with pytest.raises(TabletopError, match="there already"):
        declaring.with_renamed(edition.game, edition.content, "counters", "gold", "omens")


def test_a_counter_cannot_take_a_name_of_the_games_own():
    edition = shipped("spyral")
    with pytest.raises(TabletopError, match="the game has this already"):
        declaring.with_declared(edition.game, edition.content, "counters", "life")


@every_game
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheet_goes_out_and_back_whole(game, suffix, tmp_path):
    edition = version_of(game)
    rewrite(edition, "cards", "subtract, amount: 2,", f"subtract, amount: {LINES},")
    edition, file = load_edition(edition.game, edition.folder), tmp_path / f"cards.{suffix}"
    rows = sheet_rows(edition)
    SheetFile(file, rows).write()
    assert read_sheet(edition.game, edition.folder, file).change.rewrites == []
    for row in rows:
        if row[0] in ("Heist", "Windfall"):
            row[rows[0].index("tags")] = "loot, rare"
            row[0] += " II"
    rows = [
        [it.replace("heists", "loot") if isinstance(it, str) else it for it in row] for row in rows
    ]
    SheetFile(file, rows).write()
    read_sheet(edition.game, edition.folder, file).change.make(History())
    after = load_edition(edition.game, edition.folder)
    for name in ("Heist", "Windfall"):
        wanted = structs.replace(card(edition, name), name=f"{name} II", tags=("loot", "rare"))
        assert card(after, f"{name} II") == wanted
    assert after.varied == edition.varied


@every_game
def test_a_sheet_has_no_column_for_a_shared_key_that_no_card_has(game):
    assert not {"text", "when", "cost", "icon"} & {*sheet_rows(shipped(game))[0]}


@every_game
def test_a_schema_takes_phrases_routines_and_own_properties(game):
    data = schema_files(shipped(game).game)["schemas/cards.schema.json"]
    parts = json.loads(data)["definitions"]
    (step,) = (it["properties"] for it in parts.values() if "do" in it["properties"])
    (added,) = (it for name, it in parts.items() if name.startswith("AddedCard"))
    own, shared, other = step["do"]["anyOf"]
    assert own["enum"] and "choose" in shared["enum"] and "string" in other["type"]
    assert any("string" in it.get("type", ()) for it in step["when"]["anyOf"])
    assert added["additionalProperties"] and "properties" not in added["properties"]
    assert len(data) < 32_000


def test_the_example_of_the_docs_loads_and_has_the_numbers_that_they_name():
    page = (DOCS / "designing.md").read_text("utf-8")
    files = dict(re.findall(r"(?s)```yaml\n# (game|cards).yaml\n(.*?)```", page))
    original, idea = shipped("spyral"), Idea(title="Docs", about="", **files)
    folder = library.make(original.game, "Docs").folder
    edition = change(load_edition(original.game, folder), lambda it: with_idea(it, idea))
    names = re.findall(r"`(Heist\.[\w.]+)`", page)
    assert [tunable(edition, it).value for it in names] == [None, 3]
