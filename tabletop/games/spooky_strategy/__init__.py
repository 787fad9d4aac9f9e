"""Spooky Strategy."""

from typing import TYPE_CHECKING

from tabletop.core.listing import Listing

if TYPE_CHECKING:
    from tabletop.core.game import AnyGame

PAWNS = (
    ("Pumpkin", "#ff9a2e"),
    ("Ghost", "#f4f1ff"),
    ("Bat", "#b78bff"),
    ("Frog", "#8fdc4f"),
    ("Cat", "#62b8ff"),
    ("Candle", "#ffe066"),
    ("Spider", "#ff8fc7"),
    ("Owl", "#cf9a68"),
    ("Toadstool", "#ff6b6b"),
    ("Cauldron", "#45dbc4"),
    ("Witch", "#8792ff"),
    ("Skull", "#b9c2cc"),
)


def _load() -> "AnyGame":
    from tabletop.games.spooky_strategy.game import SpookyStrategy

    return SpookyStrategy()


LISTING = Listing(
    id="spooky-strategy",
    title="Spooky Strategy",
    tagline="Roam the graveyard and be first to build a whole monster.",
    credits="The author of “Spooky Strategy”.",
    min_seats=2,
    max_seats=12,
    usual_seats=4,
    turn_seconds=20,
    title_colour="#ffa53a",
    load=_load,
    bot_names=tuple(name for name, _ in PAWNS),
)
