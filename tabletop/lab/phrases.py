"""Figures as a designer reads them."""

from collections.abc import Callable

from tabletop.core.wording import say
from tabletop.lab.stats import Estimate

Unit = Callable[[float], str]


def percent(share: float) -> str:
    """Never 0% or 100% for what is only close to them."""
    is_near_end = 0 < share < 0.01 or 0.99 < share < 1
    return f"{min(max(share, 0.001), 0.999):.1%}" if is_near_end else f"{share:.0%}"


def points(gap: float) -> str:
    rounded = round(100 * gap)
    return f"{rounded:+}".replace("-", "−") if rounded else "0"


def amount(value: float) -> str:
    if 0 < value < 0.01:
        return "0.01"
    places = 2 if abs(value) < 1 else 1 if abs(value) < 100 else 0
    return f"{value:,.{places}f}".replace("-", "−")


def signed(gap: float) -> str:
    return "0" if abs(gap) < 0.005 else "+" * (gap > 0) + amount(gap)


def whole(value: float) -> str:
    return f"{value:,.0f}"


def interval(estimate: Estimate, unit: Unit = percent) -> str:
    return say("{low} to {high}", low=unit(estimate.low), high=unit(estimate.high))


def with_interval(estimate: Estimate, unit: Unit = percent) -> str:
    return f"{unit(estimate.value)} ({interval(estimate, unit)})"


def from_to(before: float, after: float, unit: Unit) -> str:
    """With as many places as it takes to tell two amounts apart. Empty if nothing does."""
    texts = [(unit(before), unit(after))]
    if unit is amount:
        texts += [(f"{before:,.{places}f}", f"{after:,.{places}f}") for places in (2, 3)]
    return next((f"{old} → {new}" for old, new in texts if old != new), "")
