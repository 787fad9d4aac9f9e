"""Rule values that differ from those in a version's files."""

from tabletop.content.values import as_typed
from tabletop.core.game import Edition


def changed_values(filed: Edition, played: Edition) -> dict[str, str]:
    """In the form that `with_values` takes."""
    usual = filed.rule_values
    return {
        name: as_typed(value)
        for name, value in played.rule_values.items()
        if value != usual.get(name)
    }
