"""How well each seat stands."""

from collections.abc import Sequence
from math import exp, log1p

from tabletop.games.spooky_strategy.bot.goals import Goals
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules
from tabletop.games.spooky_strategy.rules.state import SpookyState

# A logistic fit to who won in bot games at two to six seats.
_PARTS, _ATK, _DEF, _SP, _NEARNESS, _WAITING = 0.26, 1.6, 1.9, 0.6, 1.35, -0.17
_NEAR = 12  # steps, beyond which a pile counts for nothing
# Guesses, for what only effects bring.
_POWER, _TURN, _TIMED, _OUT = 0.06, 0.45, 0.5, -20.0


def strengths(rules: CompiledRules, goals: Goals, public: SpookyState) -> list[float]:
    """On the scale of `chances_from`."""
    numbers, count, mask = public.numbers, rules.setup.seats, rules.deck.mask
    usual_atk = max(1, sum([numbers[slot] for slot in rules.atk[:count]]) / count)
    stocked, found = goals.stocked[rules.piles(public)], []
    scale = 6 / len(rules.deck.parts)
    for seat, pawn in enumerate(rules.pawns(public)):
        held, sp = mask[rules.body(public, seat)], numbers[rules.sp[seat]]
        parts = held.bit_count() * scale
        steps = goals.to_reds[stocked & ~held][pawn]
        found.append(
            _PARTS * (parts * parts)
            + _ATK * log1p(numbers[rules.atk[seat]] / usual_atk)
            + _DEF * log1p(numbers[rules.defence[seat]] / usual_atk)
            + _SP * (log1p(sp) if sp >= 0 else -log1p(-sp))
            + _NEARNESS * (1 - steps / _NEAR if steps < _NEAR else 0)
            + _WAITING * ((seat - public.seat) * public.direction % count / count * parts)
        )
    if public.sheets:
        among = goals.power_among
        for seat in rules.order.seats:
            turns = numbers[rules.extra_rolls[seat]] - public.skips.count(seat)
            power = among[rules.body(public, seat)] + among[rules.boosts(public, seat)]
            found[seat] += _POWER * power + _TURN * turns
        for change in public.changes:  # counted in full above, though it will wear off
            found[change.seat] -= _TIMED * max(-1, min(change.amount / (2 * usual_atk), 1))
        found[public.seat] += _TURN * public.again
        for seat in public.out:
            found[seat] = _OUT
    return found


def chances_from(strengths: Sequence[float]) -> list[float]:
    """A lead of 1 is odds of about 3 to 1."""
    best = max(strengths)
    odds = [exp(strength - best) for strength in strengths]
    total = sum(odds)
    return [share / total for share in odds]
