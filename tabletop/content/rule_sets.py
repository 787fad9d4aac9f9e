"""The two rule sets of a game: as published, and as its game.yaml recommends."""

from collections.abc import Iterator

from tabletop.content.values import as_typed, unchecked, with_values
from tabletop.core.errors import UsageError
from tabletop.core.game import Edition
from tabletop.core.rules import Setup
from tabletop.core.schema import Problem, Recommended, SeatRules
from tabletop.core.wording import advice_on

PUBLISHED, RECOMMENDED = RULE_SETS = ("published", "recommended")
TITLES = {PUBLISHED: "As published", RECOMMENDED: "Recommended"}


def under_rules(edition: Edition, rule_set: str, setup: Setup) -> Edition:
    """`edition` is as its files have it. Content that recommends nothing stays as it is."""
    return with_values(edition, changes_of(edition, rule_set, setup))


def usable(edition: Edition, rule_set: str, setup: Setup) -> str:
    """The published rules, if the others do not fit this version. The workshop warns of that."""
    try:
        under_rules(edition, rule_set, setup)
    except UsageError:
        return PUBLISHED
    return rule_set


def changes_of(edition: Edition, rule_set: str, setup: Setup) -> dict[str, str]:
    """In the form that `with_values` takes."""
    parts = _parts(edition, setup) if rule_set == RECOMMENDED else []
    return {name: as_typed(value) for part in parts for name, value in part.rules.items()}


def rule_set_of(filed: Edition, played: Edition, setup: Setup) -> str | None:
    """None if other values or content are in force than those of either set."""
    matching = (it for it in RULE_SETS if under_rules(filed, it, setup).content == played.content)
    return next(matching, None)


def what_differs(edition: Edition, setup: Setup) -> str:
    """The line that goes with the Recommended rules."""
    return next((part.about for part in reversed(_parts(edition, setup)) if part.about), "")


def _parts(edition: Edition, setup: Setup) -> list[Recommended | SeatRules]:
    recommended: Recommended | None = edition.content.game.recommended
    if recommended is None:
        return []
    tables = (
        part
        for part in recommended.by_seats
        if setup.seats in (part.seats or (setup.seats,))
        and set(part.expansions) <= set(setup.expansions)
    )
    return [recommended, *tables]


def check_rule_sets(edition: Edition) -> Iterator[Problem]:
    """For content that is otherwise sound.

    These are warnings: the published rules still play, and a change to a card that `recommended`
    names must not lock a designer out of their version.
    """
    recommended: Recommended | None = edition.content.game.recommended
    if recommended is None:
        return
    top, expansions = ("game", "recommended"), [each.id for each in edition.game.expansions]
    parts: list[tuple[tuple[str | int, ...], Recommended | SeatRules]] = [(top, recommended)]
    parts += [((*top, "by_seats", at), part) for at, part in enumerate(recommended.by_seats)]
    for path, part in parts:
        for name in getattr(part, "expansions", ()):
            if name not in expansions:
                advice = advice_on(name, expansions) if expansions else "this game has none"
                yield Problem((*path, "expansions"), f"{name}: no such expansion; {advice}", True)
        is_readable = True
        for name, value in part.rules.items():
            try:
                unchecked(edition, {name: as_typed(value)})
            except UsageError as error:
                is_readable = False
                yield Problem((*path, "rules", name), str(error), warning=True)
        try:
            values = recommended.rules | part.rules if is_readable else {}
            with_values(edition, {name: as_typed(value) for name, value in values.items()})
        except UsageError as error:
            yield Problem((*path, "rules"), str(error).partition("\n")[0], warning=True)
