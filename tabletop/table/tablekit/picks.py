"""Picks that name a numbered thing, such as `card:12`."""

from tabletop.core.table import Pick, Picks


def pick_of(what: str, number: int) -> Pick:
    return f"{what}:{number}"


def picked(picks: Picks, what: str) -> int | None:
    """The number of the first such thing among the picks."""
    for pick in picks:
        name, _, number = pick.partition(":")
        if name == what:
            return int(number)
    return None
