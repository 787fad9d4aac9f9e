"""The two rule sets of a version: as published, and Recommended."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

from tabletop.content.faults import Trail, shortened
from tabletop.content.values import replaced
from tabletop.content.varied import Tables, Varied, as_published, title_of, varied_in
from tabletop.core.errors import UsageError
from tabletop.core.game import AnyGame, Edition
from tabletop.core.listing import is_own_id
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED, RULE_SETS, Problem, RuleSet
from tabletop.core.theme.file import Theme
from tabletop.core.wording import advice_on, say

TITLES: dict[RuleSet, str] = {each: title_of(each) for each in RULE_SETS}


def edition_of(game: AnyGame, written: Any, folder: Path, theme: Theme | None = None) -> Edition:
    """Under the published rules."""
    content = as_published(written)
    return Edition(game.as_in(content), content, folder, theme, dict(varied_in(written)))


def as_written(edition: Edition) -> Any:
    content = edition.content
    for trail, lines in edition.varied.items():
        content = replaced(content, trail, lines)
    return content


def every_table(game: AnyGame) -> list[Setup]:
    names = [each.id for each in game.expansions]
    return [
        Setup(seats, expansions)
        for size in range(len(names) + 1)
        for expansions in combinations(names, size)
        for seats in range(game.listing.min_seats, game.listing.max_seats + 1)
    ]


def under_rules(edition: Edition, rule_set: RuleSet, setup: Setup) -> Edition:
    """`edition` is as its files have it. Raises if those rules cannot be played."""
    content = _content_under(edition, rule_set, setup)
    if content is not edition.content and (faults := _faults(edition.game, content)):
        lines = (f"{_under_recommended(edition, setup)}: {each.message}" for each in faults)
        raise UsageError("\n".join(lines))
    return replace(edition, content=content, rule_set=rule_set)


def under_usable_rules(edition: Edition, rule_set: RuleSet, setup: Setup) -> Edition:
    """The published rules, if the version has no others that play. The workshop warns of that."""
    if edition.varied:
        with suppress(UsageError):
            return under_rules(edition, rule_set, setup)
    return under_rules(edition, PUBLISHED, setup)


def rules_name(edition: Edition, seats: int | None = None) -> str:
    """For a report or a printout. It names the seats where the values depend on them."""
    name = "Rules as published" if edition.rule_set == PUBLISHED else "Recommended rules"
    if is_own_id(edition.game.listing.id) and not edition.varied:
        name = "The designer’s rules"
    if seats and edition.rule_set == RECOMMENDED and _differs_by_table(edition):
        name = f"{name} for {seats} players"
    if own := edition.version or edition.variant:
        name = f"{name}, in “{shortened(own)}”"
    return f"{name}, with changes" if edition.values else name


def _differs_by_table(edition: Edition) -> bool:
    return any(Varied(lines).differs_by_table for lines in edition.varied.values())


def _content_under(edition: Edition, rule_set: RuleSet, setup: Setup) -> Any:
    content = edition.content
    for trail, lines in edition.varied.items() if rule_set != edition.rule_set else ():
        content = replaced(content, trail, Varied(lines).under(rule_set, setup))
    return content


def _faults(game: AnyGame, content: Any) -> list[Problem]:
    return [problem for problem in game.check(content) if not problem.warning]


def _under_recommended(edition: Edition, setup: Setup) -> str:
    where = Tables((setup.seats,), setup.expansions).where if _differs_by_table(edition) else ""
    return f"under the Recommended rules {where}".strip()


def check_recommended(edition: Edition) -> Iterator[Problem]:
    """For content that is otherwise sound. Warnings, as the published rules still play."""
    checked = [[Varied(lines).published for lines in edition.varied.values()]]
    told = set()
    for setup in every_table(edition.game):
        values = [Varied(lines).under(RECOMMENDED, setup) for lines in edition.varied.values()]
        if values in checked:
            continue
        checked.append(values)
        for fault in _faults(edition.game, _content_under(edition, RECOMMENDED, setup)):
            if fault.path not in told:
                told.add(fault.path)
                message = f"{_under_recommended(edition, setup)}: {fault.message}"
                yield Problem(fault.path, message, warning=True)


def check_lines(game: AnyGame, written: Any) -> Iterator[Problem]:
    """Each Recommended line must be for tables that the game has, and hold at one of them."""
    tables = every_table(game := game.as_in(as_published(written)))
    for trail, varied in varied_in(written):
        unknown = list(_unknown_tables(game, trail, varied))
        yield from unknown or _unclear_lines(tables, trail, varied)


def unknown_expansions(game: AnyGame, names: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The index of each, and what to say of it."""
    known = [each.id for each in game.expansions]
    for index, name in enumerate(names):
        if name not in known:
            advice = advice_on(name, known) if known else "this game has none"
            yield index, f"{name}: no such expansion; {advice}"


def _unknown_tables(game: AnyGame, trail: Trail, varied: Varied) -> Iterator[Problem]:
    listing = game.listing
    for key, tables in varied.lines.items():
        for _, message in unknown_expansions(game, tables.expansions):
            yield Problem((*trail, key), message)
        if not all(listing.min_seats <= seats <= listing.max_seats for seats in tables.seats):
            yield Problem((*trail, key), f"{key}: this game takes {listing.seat_range} seats")


def _unclear_lines(tables: list[Setup], trail: Trail, varied: Varied) -> Iterator[Problem]:
    holding = {setup: varied.keys_at(setup) for setup in tables}
    for setup, keys in holding.items():
        if len({varied[key] for key in keys}) > 1:
            template = "“{one}” and “{other}” both suit one table; add a line “{key}”"
            key = Tables((setup.seats,), setup.expansions).key
            yield Problem((*trail, keys[-1]), say(template, one=keys[0], other=keys[-1], key=key))
            return
    for key in varied.lines:
        if not any(key in keys for keys in holding.values()):
            message = f"“{key}” holds at no table, as narrower lines cover all; change those"
            yield Problem((*trail, key), message)
