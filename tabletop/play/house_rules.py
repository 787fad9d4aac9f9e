"""Rule values that differ from those in a version's files."""

from msgspec import structs

from tabletop.content.values import as_typed
from tabletop.core.game import Edition


def rule_values(edition: Edition) -> dict[str, int]:
    return structs.asdict(edition.content.game.rules)


def changed_values(filed: Edition, played: Edition) -> dict[str, str]:
    """In the form that `with_values` takes."""
    usual = rule_values(filed)
    return {
        name: as_typed(value) for name, value in rule_values(played).items() if value != usual[name]
    }
