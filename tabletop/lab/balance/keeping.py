"""Writing the values that a test was played with into a copy of its version."""

from collections.abc import Mapping
from typing import Any

from tabletop.content.loading import load_edition
from tabletop.content.rule_sets import edition_of, every_table
from tabletop.content.scalars import convert
from tabletop.content.values import Tunable, replaced, tunable, tunables
from tabletop.content.varied import Tables, Varied
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED
from tabletop.workshop.changing import Change, planned


def change_for(tested: Edition, setup: Setup, values: Mapping[str, str]) -> Change:
    """It plays like `tested` with these values. What `--set` or the form had set goes in too."""
    game, table = tested.game, Setup(setup.seats, setup.expansions)
    shipped = {each.name: each.value for each in tunables(load_edition(game))}

    def stated(filed: Edition, found: Tunable, number: int) -> Any:
        lines = filed.varied.get(found.trail)
        if tested.rule_set == PUBLISHED:
            return Varied({**lines, PUBLISHED: number}).simplest() if lines else number
        # A number of the designer's own stays one number. The authors' stays as published.
        if lines is None and (found.value is None or shipped.get(found.name) != found.value):
            return number
        varied = Varied(lines or {PUBLISHED: found.value})
        if not varied.differs_by_table:
            return varied.with_line(Tables(), number).simplest()
        now = {each: varied.under(RECOMMENDED, each) for each in every_table(game)}
        return varied.recommending(now | {table: number})

    def edit(written: Any) -> Any:
        filed = edition_of(game, written, tested.folder)
        for name, text in (*tested.values.items(), *values.items()):
            found = tunable(filed, name)
            written = replaced(
                written, found.trail, stated(filed, found, convert(text, found.kind))
            )
        return written

    return planned(game, tested.folder, edit)
