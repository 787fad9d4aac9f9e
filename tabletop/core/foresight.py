"""What bots share for looking ahead."""

from collections.abc import Sequence
from math import exp

from tabletop.core.events import silent
from tabletop.core.hidden import Hand, Hidden, Public
from tabletop.core.rules import Move, Rules


def state_after(
    rules: Rules[Public, Move], public: Public, hand: Hand, move: Move
) -> tuple[Public, Hidden]:
    """A move tried from what its maker knows. See `Rules.stand_in` for the unseen cards."""
    after, hidden = public.copy(), rules.stand_in(public, hand)
    rules.apply(after, hidden, move, silent)
    return after, hidden


def chances_from(strengths: Sequence[float]) -> list[float]:
    """A lead of 1 is odds of about 3 to 1."""
    best = max(strengths)
    odds = [exp(strength - best) for strength in strengths]
    total = sum(odds)
    return [share / total for share in odds]
