"""What Spooky Strategy declares of an action, besides what every game does."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.core.effects.vocabulary import SPACE, Action, Vocabulary
from tabletop.games.spooky_strategy.content import STAT_KEYS, SpookyEffect
from tabletop.games.spooky_strategy.rules.state import Monster


@dataclass(frozen=True)
class SpookyAction(Action):
    most: Callable[[Monster], int] | None = None  # the greatest amount that it can do to one
    takes_cards_away: bool = False


def action_of(vocabulary: Vocabulary, effect: SpookyEffect) -> SpookyAction | None:
    """None for a shared step."""
    action = vocabulary.actions[effect.do]
    return action if isinstance(action, SpookyAction) else None


def lingers(effect: SpookyEffect, holder: str) -> bool:
    """Whether it acts as its taker's next `turns` begin. A stat's change has its own `turns`."""
    has_own_turns = effect.stat in STAT_KEYS or effect.do == "skip_turn"
    is_timed = effect.turns and effect.trigger == "turn_start"
    return bool(is_timed and holder != SPACE and not has_own_turns)
