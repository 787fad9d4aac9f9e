"""How well each seat stands."""

from math import log1p

from tabletop.games.spooky_strategy.bot.goals import Goals
from tabletop.games.spooky_strategy.rules.components import Components
from tabletop.games.spooky_strategy.rules.state import Public

# A logistic fit to who won in bot games at two to six seats.
_PARTS, _ATK, _DEF, _SP, _NEARNESS, _WAITING = 0.26, 1.6, 1.9, 0.6, 1.35, -0.17
_NEAR = 12  # steps, beyond which a pile counts for nothing
# Guesses, for what only effects bring.
_POWER, _TURN, _TIMED = 0.06, 0.45, 0.5


def strengths(rules: Components, goals: Goals, public: Public) -> list[float]:
    """On the scale of `chances_from`."""
    monsters, count, mask = public.monsters, len(public.pawns), rules.deck.mask
    usual_atk = max(1, sum([monster.atk for monster in monsters]) / count)
    stocked, found = goals.stocked[tuple(public.piles)], []
    scale = 6 / len(rules.deck.parts)
    for seat, monster in enumerate(monsters):
        held = mask[monster.parts]
        parts = held.bit_count() * scale
        steps = goals.to_reds[stocked & ~held][public.pawns[seat]]
        found.append(
            _PARTS * (parts * parts)
            + _ATK * log1p(monster.atk / usual_atk)
            + _DEF * log1p(monster.defence / usual_atk)
            + _SP * (log1p(monster.sp) if monster.sp >= 0 else -log1p(-monster.sp))
            + _NEARNESS * (1 - steps / _NEAR if steps < _NEAR else 0)
            + _WAITING * ((seat - public.seat) % count / count * parts)
        )
    if public.sheets:
        among = goals.power_among
        for seat, monster in enumerate(monsters):
            turns = public.extra_rolls.count(seat) - public.skips.count(seat)
            found[seat] += _POWER * (among[monster.parts] + among[monster.boosts]) + _TURN * turns
        for change in public.changes:  # counted in full above, though it will wear off
            found[change.seat] -= _TIMED * max(-1, min(change.amount / (2 * usual_atk), 1))
    return found
