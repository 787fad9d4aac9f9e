"""The arguments that several commands share."""

import argparse
import os
import sys
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tabletop import paths
from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.wording import advice_on, listed
from tabletop.games.registry import CATALOGUE, FRONT, STARTERS

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.core.listing import Listing
    from tabletop.core.rules import Setup

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_game(parser: argparse.ArgumentParser) -> None:
    about = listed([*FRONT, *STARTERS, "a game's folder"], "or")
    parser.add_argument("game", metavar="GAME", help=about)


def chosen_game(options: argparse.Namespace) -> "tuple[Listing, Path | None]":
    """The game, and the folder of its version if GAME is that."""
    from tabletop.content.folders import game_folder
    from tabletop.content.header import game_in

    given = Path(options.game)
    if options.game in CATALOGUE:
        listing = CATALOGUE[options.game]
        is_other = game_folder(given) and not given.samefile(listing.content)
        if is_other and listing.is_folder and not getattr(options, "content", None):
            print(f"This is the starter. For the folder, write .{os.sep}{given}", file=sys.stderr)
        return listing, None
    folder = game_folder(given) or _only(given, _own_games_named(given))
    if folder is None:
        if os.path.exists(given):  # noqa: PTH110 - Path.exists raises on a name that is too long
            raise TabletopError(f"{given}: holds no game.yaml; give a game's folder")
        advice = advice_on(options.game, [*FRONT, *STARTERS])
        raise UsageError(f"{given}: no such game or folder; {advice}")
    listing = game_in(folder, CATALOGUE)
    return listing, None if folder.resolve() == listing.content.resolve() else folder


def _is_named(folder: Path, given: Path) -> bool:
    one, other = (unicodedata.normalize("NFC", it).casefold() for it in (folder.name, str(given)))
    return one == other


def _own_games_named(given: Path) -> list[Path]:
    return [it.content for it in CATALOGUE.more() if it.is_own and _is_named(it.content, given)]


def _only(given: Path, found: list[Path]) -> Path | None:
    if len(found) > 1:
        folders = "".join(f"\n  {folder}" for folder in found)
        raise UsageError(f"{given}: several versions have this name; give its folder:{folders}")
    return found[0] if found else None


def add_edition(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--content",
        metavar="DIR",
        type=Path,
        help="use this folder's content, or the Workshop version of this name",
    )
    source.add_argument("--variant", metavar="NAME", help="use a shipped variant")
    parser.add_argument(
        "--rules",
        choices=("published", "recommended"),
        help="the rule set, which --set changes further (default: published)",
    )
    parser.add_argument(
        "--with",
        dest="expansions",
        metavar="NAME",
        action="append",
        default=[],
        help="add an expansion; repeatable",
    )
    parser.add_argument(
        "--set",
        dest="values",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="change a rule's value or a card's, such as life=4 or Mine.count=3; repeatable",
    )


def _versions_named(given: Path, listing: "Listing | None" = None) -> list[Path]:
    from tabletop.workshop.library import versions

    return [
        version.folder
        for each in ([listing.id] if listing else CATALOGUE)
        for version in versions(each)
        if _is_named(version.folder, given)
    ]


def means_a_game(given: Path) -> bool:
    """Where a folder is asked for. A folder or a version of that name goes first."""
    return str(given) in CATALOGUE and not given.exists() and not _versions_named(given)


def _check_is_a_version(folder: Path, listing: "Listing") -> None:
    """Another game would give a flood of faults, or be played under this one's name."""
    from tabletop.content.header import game_named_in, has_rules

    place = Path(os.path.realpath(folder))
    owners = {it.content.resolve(): it for it in CATALOGUE.more()}
    shelf = place.parent.name if place.parent.parent == paths.user_content().resolve() else ""
    owner = owners.get(place) or CATALOGUE.get(shelf)
    if not owner and listing.is_own:  # for any other game, loading says so at the line
        owner = FRONT.get(game_named_in(folder) or "")
    if owner.id != listing.id if owner else (has_rules(folder) and not listing.is_folder):
        what = f"belongs to {owner.full_title}" if owner else "is a game of its own"
        raise TabletopError(
            f"--content {folder}: this {what}, and is no version of {listing.title}; "
            "give the folder as GAME, and leave out --content"
        )


def version_folder(given: Path, listing: "Listing | None" = None) -> Path:
    """Where there is no such folder, that of the designer's version or game with this name."""
    if os.path.exists(given):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return given
    found = _versions_named(given, listing)
    folder = _only(given, found if listing else found + _own_games_named(given))
    if folder is None:
        kind = f"version of {listing.title}" if listing else "version"
        raise TabletopError(f"{given}: no such folder, and no {kind} in the Workshop has this name")
    return folder


def chosen_edition(options: argparse.Namespace) -> "Edition":
    from tabletop.content.loading import load_edition
    from tabletop.content.rule_sets import under_rules
    from tabletop.content.values import with_values
    from tabletop.content.variants import variant_folder
    from tabletop.core.rules import Setup
    from tabletop.core.schema import PUBLISHED, RECOMMENDED

    values = {}
    for setting in options.values:
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set {setting}: write it as NAME=VALUE")
        values[name.strip()] = value.strip()
    listing, given = chosen_game(options)
    if given and (options.content or options.variant):
        raise UsageError(f"{given}: is a version already, so leave out --content and --variant")
    own = version_folder(options.content, listing) if options.content else given
    if own and options.content:
        _check_is_a_version(own, listing)
    folder = variant_folder(listing.id, options.variant) if options.variant else own
    filed = load_edition(listing.load(), folder)
    listing = filed.game.listing
    # The recommended rules may depend on the number of seats.
    seats = getattr(options, "seats", None)
    count = len(seats.split(",")) if isinstance(seats, str) else seats
    if isinstance(seats, int) and not listing.min_seats <= seats <= listing.max_seats:
        raise UsageError(f"--seats: {listing.title} takes {listing.seat_range} seats, not {seats}")
    if options.rules == RECOMMENDED and listing.is_folder and not filed.varied:
        raise UsageError(f"--rules: {listing.title} has only one set of rules")
    setup = Setup(count or listing.usual_seats, chosen_expansions(options, filed))
    return with_values(under_rules(filed, options.rules or PUBLISHED, setup), values)


def chosen_expansions(options: argparse.Namespace, edition: "Edition") -> tuple[str, ...]:
    known = [expansion.id for expansion in edition.game.expansions]
    for name in options.expansions:
        if name not in known:
            offer = f"choose {listed(known, 'or')}" if known else "this game has none"
            raise UsageError(f"--with {name}: no such expansion; {offer}")
    return tuple(name for name in known if name in options.expansions)


def chosen_seats(text: str, kinds: tuple[str, ...]) -> list[str]:
    seats = [word.strip().lower() for word in text.split(",")]
    for seat in seats:
        if seat not in kinds:
            raise UsageError(f"--seats: {seat!r} is not a seat; choose {listed(kinds, 'or')}")
    return seats


def chosen_setup(options: argparse.Namespace, edition: "Edition", seats: int) -> "Setup":
    from tabletop.core.rules import Setup

    listing = edition.game.listing
    if not listing.min_seats <= seats <= listing.max_seats:
        raise UsageError(f"--seats: {listing.title} takes {listing.seat_range} seats, not {seats}")
    setup = Setup(seats, chosen_expansions(options, edition))
    if refusal := edition.game.refusal(edition.content, setup):
        raise TabletopError(refusal)
    return setup
