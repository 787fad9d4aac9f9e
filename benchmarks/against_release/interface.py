"""Where the rules' interface differs between checkouts.

In a release whose saves are of format 2, a `Hidden` holds the hands beside the generator, and
rules and bots are given the hand of the seat to act. `dice` is that, or else the generator.
"""

from typing import Any

from tabletop.core import hidden
from tabletop.core.rng import Rng

_Hidden = getattr(hidden, "Hidden", None)


def new_dice(rules: Any, seed: int) -> Any:
    return _Hidden.empty(rules.setup.seats, seed) if _Hidden else Rng.seeded(seed)


def dice_of(step: Any) -> Any:
    return step.hidden if _Hidden else step.rng


def known(rules: Any, public: Any, dice: Any) -> tuple[Any, ...]:
    """The arguments from which moves are listed and chosen."""
    return (public, dice.hands[rules.to_act(public)]) if _Hidden else (public,)
