"""What a game.yaml says for its game's listing."""

from contextlib import suppress
from dataclasses import replace

from tabletop.core.art import ArtFolder
from tabletop.core.listing import Listing
from tabletop.language.faults import RuleError
from tabletop.language.files import GameFile
from tabletop.language.reading.declarations import seat_range
from tabletop.table.art.lid import lid_of


def relisted(listing: Listing, game: GameFile) -> Listing:
    """The file may be faulty. Its faults are told when the game is loaded."""
    fewest, most = listing.min_seats, listing.max_seats
    with suppress(RuleError):
        fewest, most = seat_range(game.seats)
    usual = min(max(game.usual_seats or 2, fewest), most)
    listing = replace(listing, min_seats=fewest, max_seats=most, usual_seats=usual)
    if not listing.is_own:  # a version of a starter is told apart by the starter's own words
        return listing
    lid = lid_of(game, ArtFolder(listing.content))
    return replace(listing, title=game.title, tagline=game.about, credits=game.credits, lid=lid)
