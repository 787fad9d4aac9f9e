"""The games, in the order of the home screen. Only entry points import this."""

from tabletop.core.listing import Listing
from tabletop.games import puzzle_species, real_one, spooky_strategy, spyral

CATALOGUE: dict[str, Listing] = {
    package.LISTING.id: package.LISTING
    for package in (spyral, real_one, puzzle_species, spooky_strategy)
}
