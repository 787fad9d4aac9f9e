"""The `recommended` section of a stored game.yaml, which overrides values that stand elsewhere.

Loading puts each override beside its value. In the files it moves there once that value changes.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import structs

from tabletop.content.faults import Trail
from tabletop.content.rule_sets import edition_of, every_table, unknown_expansions
from tabletop.content.scalars import BadValueError, convert
from tabletop.content.shipped_overrides import Line, still_holding
from tabletop.content.values import Tunable, as_typed, replaced, tunable, value_at
from tabletop.content.varied import Tables, Varied
from tabletop.core.errors import UsageError
from tabletop.core.game import AnyGame, Edition
from tabletop.core.rules import Setup
from tabletop.core.schema import PUBLISHED, RECOMMENDED, Problem, Recommended, RuleSet, SeatRules

_SECTION: Trail = ("game", "recommended")
_ABOUT: Trail = ("game", "about_rules")


def migrated(game: AnyGame, filed: Any) -> Any:
    """The content as written, without the section."""
    section: Recommended | None = filed.game.recommended
    if section is None:
        return filed
    plain, written = edition_of(game, filed, Path()), replaced(filed, _SECTION, None)
    named: dict[Trail, tuple[Tunable, list[Line]]] = {}
    for _, tables, part in _parts(section):
        for name, value in part.rules.items():
            if not _objection(plain, name, value):
                found = tunable(plain, name)
                line = Line(tables, convert(as_typed(value), found.kind))
                named.setdefault(found.trail, (found, []))[1].append(line)
    for trail, (found, lines) in named.items():
        if lines := still_holding(plain.content, found, lines):
            published = Varied({PUBLISHED: _published(plain.content, trail)})
            written = replaced(written, trail, _varied(game, published, lines))
    abouts = [Line(tables, part.about) for _, tables, part in _parts(section) if part.about]
    if abouts and not value_at(filed, _ABOUT):
        written = replaced(written, _ABOUT, _varied(game, Varied(), abouts))
    return written


def as_filed(game: AnyGame, filed: Any, old: Any, new: Any) -> Any:
    """`new` as the files should have it: the section keeps all that the change has left alone.

    `old` is `filed`, migrated.
    """
    section: Recommended | None = filed.game.recommended
    if section is None:
        return new
    result, kept = new, set()
    editions = [edition_of(game, each, Path()) for each in (old, new)]
    for name in {name for _, _, part in _parts(section) for name in part.rules}:
        before, after = (_owner(each, name) for each in editions)
        if before and after and value_at(old, before) == value_at(new, after):
            result = replaced(result, after, value_at(filed, before))
        elif before or after:
            continue
        kept.add(name)
    keeps_about = value_at(old, _ABOUT) == value_at(new, _ABOUT)
    if keeps_about:
        result = replaced(result, _ABOUT, value_at(filed, _ABOUT))

    def thinned(part: Any) -> Any:
        rules = {name: value for name, value in part.rules.items() if name in kept}
        return structs.replace(part, rules=rules, about=part.about if keeps_about else "")

    tables = (
        thin
        for part in section.by_seats
        if (thin := thinned(part)) == part or thin.rules or thin.about
    )
    left = structs.replace(thinned(section), by_seats=tuple(tables))
    result = replaced(result, _SECTION, left if left != Recommended() or left == section else None)
    # What is left of the section may read otherwise alone. Then all of it moves.
    return result if migrated(game, result) == new else new


def check_overrides(game: AnyGame, filed: Any) -> Iterator[Problem]:
    """Warnings, each of an override that is passed over."""
    if filed.game.recommended is None:
        return
    plain = edition_of(game, filed, Path())
    for path, tables, part in _parts(filed.game.recommended):
        for _, message in unknown_expansions(game, tables.expansions if tables else ()):
            yield Problem((*path, "expansions"), message, warning=True)
        for name, value in part.rules.items():
            if objection := _objection(plain, name, value):
                yield Problem((*path, "rules", name), objection, warning=True)


def rule_set_of(game: AnyGame, played: Any, setup: Setup) -> RuleSet:
    """For a save that does not name its rule set: whether most of its overrides are in force."""
    edition = Edition(game, played, Path())
    suited = {
        name: value
        for _, tables, part in _parts(played.game.recommended or Recommended())
        if tables is None or tables.suits(setup)
        for name, value in part.rules.items()
        if not _objection(edition, name, value)
    }
    in_force = sum(tunable(edition, name).value == value for name, value in suited.items())
    return RECOMMENDED if 2 * in_force > len(suited) else PUBLISHED


def _parts(section: Recommended) -> Iterator[tuple[Trail, Tables | None, Recommended | SeatRules]]:
    yield _SECTION, None, section
    for index, part in enumerate(section.by_seats):
        yield (*_SECTION, "by_seats", index), Tables(part.seats, part.expansions), part


def _objection(plain: Edition, name: str, value: int) -> str:
    try:
        found = tunable(plain, name)
        convert(as_typed(value), found.kind)
    except UsageError as error:
        return f"{error} (or delete this line)"
    except BadValueError as error:
        return f"{name}: {error}"
    if found.trail in plain.varied:
        return f"{name} has its rule sets beside it, and those hold; delete this line"
    return ""


def _owner(edition: Edition, name: str) -> Trail | None:
    """The way to the rule value that it names, or to the card."""
    try:
        return tunable(edition, name).trail[:3]
    except UsageError:
        return None


def _published(content: Any, trail: Trail) -> Any:
    """A table of stats leaves out those that are 0."""
    section = value_at(content, trail[:-1])
    return section.get(trail[-1], 0) if isinstance(section, dict) else value_at(content, trail)


def _varied(game: AnyGame, varied: Varied, lines: list[Line]) -> Any:
    """Of the lines that suit a table, the last one holds there."""
    wanted = dict.fromkeys(every_table(game), varied.published)
    for tables, value in lines:
        wanted |= {setup: value for setup in wanted if tables is None or tables.suits(setup)}
        if tables is None:
            varied = varied.with_line(Tables(), value)
    return varied.recommending(wanted).simplest()
