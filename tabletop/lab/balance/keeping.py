"""Writing changed values into a fresh copy of a version."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import structs

from tabletop.content.loading import load_edition
from tabletop.content.values import with_values
from tabletop.core.game import Edition
from tabletop.core.wording import folded
from tabletop.workshop.changing import write_content


def write_changed(copy: Path, tested: Edition, values: Mapping[str, str]) -> None:
    """The copy then plays like `tested` with these values: what the test had set goes in too.

    Its Recommended rules stop naming these values, or they would undo the change.
    """
    content = with_values(tested, values).content
    if recommended := content.game.recommended:
        names = set(map(folded, values))
        by_seats = tuple(_without(part, names) for part in recommended.by_seats)
        recommended = structs.replace(_without(recommended, names), by_seats=by_seats)
        header = structs.replace(content.game, recommended=recommended)
        content = structs.replace(content, game=header)
    write_content(copy, load_edition(tested.game, copy).content, content)


def _without(part: Any, names: set[str]) -> Any:
    kept = {name: value for name, value in part.rules.items() if folded(name) not in names}
    return structs.replace(part, rules=kept)
