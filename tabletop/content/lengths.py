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
    """None where these rules were never measured on this variant.

    Another table is scaled from the nearest one that was, as the original's Recommended rules grow.
    """
    own = [it for it in lengths_of(listing.id) if (it.variant, it.rules) == (variant, rules)]
    if not own:
        return None
    if (turns := _turns(own, seats, expansions)) is None:
        near = min(own, key=lambda it: (it.expansions != expansions, abs(it.seats - seats)))
        here = usual_turns(listing.id, seats, expansions)
        there = usual_turns(listing.id, near.seats, near.expansions)
        if not (here and there):
            return None
        turns = near.median_turns * here / there
    exact = turns * listing.turn_seconds / 60
    return max(1, round(exact)) if exact < 15 else 5 * round(exact / 5)


def usual_turns(game: str, seats: int, expansions: tuple[str, ...]) -> float | None:
    """Of the original, under its Recommended rules."""
    usual = [it for it in lengths_of(game) if (it.variant, it.rules) == (None, "recommended")]
    return _turns(usual, seats, expansions)


def _turns(lengths: list[Length], seats: int, expansions: tuple[str, ...]) -> float | None:
    """Between two measured seat counts it is interpolated."""
    turns = {it.seats: it.median_turns for it in lengths if it.expansions == expansions}
    below = max((it for it in turns if it <= seats), default=None)
    above = min((it for it in turns if it >= seats), default=None)
    if below is None or above is None:
        return None
    return turns[below] + (seats - below) / (above - below or 1) * (turns[above] - turns[below])
