"""The arguments that several commands share."""

import argparse
import os
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tabletop.core.errors import TabletopError, UsageError
from tabletop.core.wording import listed
from tabletop.games.registry import CATALOGUE, FRONT, STARTERS

if TYPE_CHECKING:
    from tabletop.core.game import Edition
    from tabletop.core.listing import Listing
    from tabletop.core.rules import Setup

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_game(parser: argparse.ArgumentParser) -> None:
    about = listed([*FRONT, *STARTERS, "a game's folder"], "or")
    parser.add_argument("game", metavar="GAME", help=about)


def chosen_listing(options: argparse.Namespace) -> "Listing":
    if options.game in CATALOGUE:
        return CATALOGUE[options.game]
    if os.path.isdir(options.game):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return CATALOGUE.in_folder(Path(options.game))
    raise UsageError(f"{options.game}: no such game or folder")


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


def version_folder(given: Path, game_id: str | None = None) -> Path:
    """Where there is no such folder, that of the Workshop version with this name."""
    if os.path.exists(given):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return given
    from tabletop.workshop.library import versions

    name = unicodedata.normalize("NFC", str(given)).casefold()
    found = [
        version.folder
        for each in ([game_id] if game_id else CATALOGUE)
        for version in versions(each)
        if unicodedata.normalize("NFC", version.name).casefold() == name
    ]
    if len(found) > 1:
        folders = "".join(f"\n  {folder}" for folder in found)
        raise UsageError(f"{given}: several versions have this name; give its folder:{folders}")
    if not found:
        kind = f"version of {CATALOGUE[game_id].title}" if game_id else "version"
        raise TabletopError(f"{given}: no such folder, and no {kind} in the Workshop has this name")
    return found[0]


def chosen_edition(options: argparse.Namespace) -> "Edition":
    from tabletop.content.loading import load_edition
    from tabletop.content.rule_sets import under_rules
    from tabletop.content.values import with_values
    from tabletop.content.variants import variant_folder
    from tabletop.core.rules import Setup
    from tabletop.core.schema import PUBLISHED

    values = {}
    for setting in options.values:
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set {setting}: write it as NAME=VALUE")
        values[name.strip()] = value.strip()
    listing = chosen_listing(options)
    own = options.content and version_folder(options.content, listing.id)
    folder = variant_folder(listing.id, options.variant) if options.variant else own
    filed = load_edition(listing.load(), folder)
    listing = filed.game.listing
    # The recommended rules may depend on the number of seats.
    seats = getattr(options, "seats", None)
    count = len(seats.split(",")) if isinstance(seats, str) else seats
    if isinstance(seats, int) and not listing.min_seats <= seats <= listing.max_seats:
        raise UsageError(f"--seats: {listing.title} takes {listing.seat_range} seats, not {seats}")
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
