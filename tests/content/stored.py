"""Versions for tests to change: of today's content, and as the last release stored them."""

import shutil
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import every_table, under_rules
from tabletop.content.values import replaced, tunables
from tabletop.content.varied import Varied
from tabletop.core.schema import PUBLISHED, RECOMMENDED, RULE_SETS
from tabletop.workshop.changing import planned
from tabletop.workshop.library import copy_to
from tabletop.workshop.writing import carry_out
from tests.support import shipped

RELEASED = Path(__file__).parents[1] / "fixtures" / "overrides"


def todays(game, folder, *edits):
    copy_to(shipped(game).game, folder)
    return edited(folder, *edits)


def released(game, folder, *edits):
    shutil.copytree(RELEASED / game, folder)
    return edited(folder, *edits)


def edited(folder, *edits):
    """By hand. Each edit is a file's name, some of its text, and what that becomes."""
    for name, old, new in edits:
        text = (folder / f"{name}.yaml").read_text("utf-8")
        assert old in text
        (folder / f"{name}.yaml").write_bytes(text.replace(old, new, 1).encode())
    return folder


def write(game, folder, edit):
    carry_out(planned(game, folder, edit).rewrites)


def vary_every_number(game, folder):
    """So that whatever takes one for a plain number trips over it."""

    def edit(written):
        for each in tunables(load_edition(game, folder)):
            if each.value is not None:
                both = Varied({PUBLISHED: each.value, RECOMMENDED: each.value})
                written = replaced(written, each.trail, both)
        return written

    write(game, folder, edit)
    return folder


def played(game, folder):
    """Every value, by rule set, table and name."""
    edition = load_edition(shipped(game).game, folder)
    return {
        (rule_set, setup, each.name): each.value
        for rule_set in RULE_SETS
        for setup in every_table(edition.game)
        for each in tunables(under_rules(edition, rule_set, setup))
    }


def values_of(name, game, folder, rule_set):
    """At each table."""
    edition = load_edition(shipped(game).game, folder)
    ruled = (under_rules(edition, rule_set, setup) for setup in every_table(edition.game))
    return [next(it.value for it in tunables(each) if it.name == name) for each in ruled]
