"""How long a game takes, from the turns that `benchmarks/good_games` measured in bot games."""

from pathlib import Path

import msgspec
from msgspec import Struct

from tabletop import paths
from tabletop.core.listing import Listing


class Length(Struct, frozen=True):
    variant: str | None
    rules: str
    seats: int
    expansions: tuple[str, ...]
    games: int
    median_turns: float


def lengths_file(game: str) -> Path:
    return paths.SHIPPED_CONTENT / game / "lengths.json"


def lengths_of(game: str) -> list[Length]:
    file = lengths_file(game)
    return msgspec.json.decode(file.read_bytes(), type=list[Length]) if file.exists() else []


def minutes(
    listing: Listing,
    rules: str,
    seats: int,
    expansions: tuple[str, ...] = (),
    variant: str | None = None,
) -> int | None:
    """None where nothing was measured. Between two measured seat counts it is interpolated."""
    turns = {
        each.seats: each.median_turns
        for each in lengths_of(listing.id)
        if (each.variant, each.rules, each.expansions) == (variant, rules, expansions)
    }
    below = max((it for it in turns if it <= seats), default=None)
    above = min((it for it in turns if it >= seats), default=None)
    if below is None or above is None:
        return None
    share = (seats - below) / (above - below or 1)
    exact = (turns[below] + share * (turns[above] - turns[below])) * listing.turn_seconds / 60
    return max(1, round(exact)) if exact < 15 else 5 * round(exact / 5)
