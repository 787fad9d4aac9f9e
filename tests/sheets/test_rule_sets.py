"""Values that differ by rule set, in a sheet."""

import csv
import io

import pytest

from tests.content.stored import edited, released, todays, values_of
from tests.sheets.support import SAVED, cards_in, exported, files_in, taken

OLD = "count: {published: 3, recommended: 5}"


def lines(published, recommended):
    return {"published": published, "recommended": recommended}


def with_cells(sheet, name, cells):
    """A cell that is None takes its column out."""
    rows = list(csv.DictReader(io.StringIO(sheet)))
    next(row for row in rows if row["name"] == name).update(cells)
    headers = [it for it in rows[0] | cells if cells.get(it, "") is not None]
    writer = csv.DictWriter(text := io.StringIO(), headers, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@pytest.fixture(params=[todays, released])
def spyral(request, tmp_path):
    return request.param("spyral", tmp_path / "spyral")


def test_the_number_is_the_published_one_and_the_rest_has_a_column(spyral, version):
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(exported(spyral)))}
    assert (rows["Left 2"]["count"], rows["Left 2"]["rule sets"]) == ("3", OLD)
    assert rows["Mine"]["rule sets"] == ""
    assert "rule sets" not in exported(version)


@pytest.mark.parametrize(
    ("count", "stated", "value"),
    [
        (3, OLD, lines(3, 5)),
        (0, OLD, 0),
        (5, OLD, 5),
        (3, "count: {published: 3, recommended: 6}", lines(3, 6)),
        (4, "Count:\n  published: 4\n  recommended: 6", lines(4, 6)),
        (3, "", 3),
        (3, None, lines(3, 5)),
        (4, None, 4),
        (None, "count: {published: 4, recommended: 6}", lines(4, 6)),
        (None, "", 3),
        (None, None, lines(3, 5)),
    ],
)
def test_what_the_designer_changed_holds_and_a_second_import_changes_nothing(
    spyral, count, stated, value
):
    sheet = with_cells(exported(spyral), "Left 2", {"count": count, "rule sets": stated})
    assert taken(spyral, sheet)[0] == 0
    cards, once = cards_in(spyral), files_in(spyral)
    assert (cards["Left 2"].count, cards["Right 2"].count) == (value, lines(3, 5))
    assert taken(spyral, sheet)[0] == 0
    assert files_in(spyral) == once


def test_a_number_is_changed_again_beside_the_old_statement(spyral, capsys):
    sheet = exported(spyral)
    taken(spyral, with_cells(sheet, "Left 2", {"count": 0}))
    assert "(5 under Recommended) becomes 0 under both rule sets" in capsys.readouterr().out
    assert taken(spyral, with_cells(sheet, "Left 2", {"count": 1}))[0] == 0
    assert "Left 2: its count holds under both rule sets" in capsys.readouterr().err
    assert cards_in(spyral)["Left 2"].count == 1


@pytest.mark.parametrize(
    ("name", "count", "stated", "fault"),
    [
        ("Left 2", 3, "count: {published: 4, recommended: 5}", "count is 4 as published here"),
        ("Left 2", 2, "count: {published: 4, recommended: 5}", "and 2 in its own column"),
        ("Left 2", 2, "count: {published: 3, recommended: 6}", "make them agree"),
        ("Left 2", 3, "count: {published: 3, recommended: lots}", "a whole number is needed"),
        ("Left 2", 3, "count: {published: 3, recommended at 9 seats: 1}", "this game takes"),
        ("Left 2", 3, "count: {recommended: 5}", "published is missing"),
        ("Left 2", 3, "count: 5", "write it as count: {"),
        ("Left 2", 3, "five", "write it as count: {"),
        ("Left 2", 3, "count: {published: 3", "write it as count: {"),
        ("Left 2", 3, "name: {published: A, recommended: B}", "name: "),
    ],
)
def test_a_statement_that_disagrees_or_is_unclear_is_a_fault(
    spyral, name, count, stated, fault, capsys
):
    sheet = with_cells(exported(spyral), name, {"count": count, "rule sets": stated})
    before = files_in(spyral)
    assert taken(spyral, sheet)[0] == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "column I: " in line and fault in line
    assert files_in(spyral) == before


def test_an_empty_published_value_is_an_empty_cell(real_one):
    card = "  - {name: Gift, effect: guard, free: {published: null, recommended: true}}\n"
    edited(real_one, ("cards", "bonus:\n", "bonus:\n" + card))
    sheet, before = exported(real_one), files_in(real_one)
    assert next(csv.DictReader(io.StringIO(sheet)))["free"] == ""
    assert taken(real_one, sheet)[0] == 0
    assert files_in(real_one) == before


@pytest.mark.parametrize("stated", ["stats.health: %s", "stats: {health: %s}", "health: %s"])
def test_a_key_inside_another_and_an_effect_differ_by_rule_set(tmp_path, stated):
    game = "puzzle-species"
    version = todays(game, tmp_path / "version")
    name = next(iter(cards_in(version, game)))
    effect = "do: draw, amount: {published: 1, recommended: 2}"
    cells = {"stats.health": 2, "rule sets": stated % "{published: 2, recommended: 4}"}
    sheet = with_cells(exported(version), name, cells | {"effect 1": effect})
    assert taken(version, sheet)[0] == 0
    card, once = cards_in(version, game)[name], files_in(version)
    assert (card.stats["health"], card.effects[0].amount) == (lines(2, 4), lines(1, 2))
    assert effect in (sheet := exported(version))
    assert taken(version, sheet)[0] == 0
    assert files_in(version) == once


@pytest.mark.parametrize(
    ("file", "name", "counts"), [("count", "Left 2", (0, 0)), ("rename", "Sidestep", (3, 5))]
)
def test_what_a_sheet_says_is_played_under_both_rule_sets(spyral, file, name, counts):
    assert taken(spyral, SAVED / f"recommended-{file}.csv")[0] == 0
    for rule_set, count in zip(("published", "recommended"), counts, strict=True):
        assert set(values_of(f"{name}.count", "spyral", spyral, rule_set)) == {count}
