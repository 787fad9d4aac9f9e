"""A version made from an offer differs from its source by that offer alone."""

import pytest

from tabletop.cli import main
from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import under_rules
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED, RULE_SETS
from tabletop.lab.balance.keeping import change_for
from tabletop.workshop import library
from tests.content.stored import played, released, todays
from tests.support import shipped

either_form = pytest.mark.parametrize("made", [todays, released])
OWN_CARD = (
    "cards",
    "  - {name: Mine",
    "  - {name: Pounce, effects: [{do: teleport, distance: 5}]}\n  - {name: Mine",
)


def changed(game, source, copy):
    before, after = played(game, source), played(game, copy)
    return {key: after[key] for key in before if after[key] != before[key]}


def kept(game, source, rule_set, setup, values):
    edition = under_rules(load_edition(shipped(game).game, source), rule_set, setup)
    copy = source.with_name("copy")
    library.copy_to(edition.game, copy, source, change_for(edition, setup, values).files)
    return changed(game, source, copy)


@either_form
@pytest.mark.parametrize(("name", "value"), [("pile_limit", 12), ("hand_size", 6)])
def test_one_tables_value_goes_to_that_table(made, name, value, tmp_path):
    source, setup = made("puzzle-species", tmp_path / "source"), Setup(4)
    changes = kept("puzzle-species", source, RECOMMENDED, setup, {name: str(value)})
    assert changes == {(RECOMMENDED, setup, name): value}


@either_form
@pytest.mark.parametrize(
    ("tested", "name", "reached"),
    [
        (RECOMMENDED, "life", [RECOMMENDED]),
        (RECOMMENDED, "Left 2.count", [RECOMMENDED]),
        (RECOMMENDED, "Pounce.distance", RULE_SETS),
        (PUBLISHED, "Left 2.count", [PUBLISHED]),
        (PUBLISHED, "life", RULE_SETS),
    ],
)
def test_an_offer_goes_where_its_value_stands(made, tested, name, reached, tmp_path):
    source = made("spyral", tmp_path / "source", OWN_CARD)
    changes = kept("spyral", source, tested, Setup(4), {name: "2"})
    assert changes == {(each, Setup(4), name): 2 for each in reached}


def test_the_command_writes_its_offer_and_leaves_the_published_rules_alone(tmp_path):
    words = ["balance", "spyral", "--rules", "recommended", "--games", "40", "--jobs", "1"]
    words += ["--set", "life=4", "--goal", "event:mine_laid=0..0.5", "--vary", "Mine.count=0"]
    assert main([*words, "-o", str(tmp_path / "best")]) == 0
    assert changed("spyral", None, tmp_path / "best") == {
        (RECOMMENDED, Setup(4), "life"): 4,
        (RECOMMENDED, Setup(4), "Mine.count"): 0,
    }
