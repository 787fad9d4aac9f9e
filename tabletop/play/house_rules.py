"""Rule values that differ from those in a version's files."""

from msgspec import structs

from tabletop.core.game import Edition


def rule_values(edition: Edition) -> dict[str, int]:
    return structs.asdict(edition.content.game.rules)


def as_typed(value: int) -> str:
    return str(value).lower()


def changed_values(filed: Edition, played: Edition) -> dict[str, str]:
    """In the form that `with_values` takes."""
    usual = rule_values(filed)
    return {
        name: as_typed(value) for name, value in rule_values(played).items() if value != usual[name]
    }
