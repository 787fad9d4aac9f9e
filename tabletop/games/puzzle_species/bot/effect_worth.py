"""What a combo's effects are worth to a bot, besides what its totals and its attack show."""

from typing import NamedTuple

from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import STRENGTH, Effect
from tabletop.games.puzzle_species.rules.conditions import OWN_COMBO, STANDING, leaves_a_mark
from tabletop.games.puzzle_species.rules.moves import is_a_price
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import Kinds
from tabletop.games.puzzle_species.rules.stats import KEPT

PILE_CARD = 4  # cards in hand
TYPICAL_STAT = 4
TYPICAL_COUNT = 3  # of a hand, a pile or a seat's combos
COMBOS_REACHED = 2  # by an effect on all of a seat's combos


class Worth(NamedTuple):
    played: float
    winning: float
    beaten: float


class EffectWorth:
    def __init__(self, rules: PuzzleRules) -> None:
        self._rules = rules
        self._effects = rules.deck.effects_that(
            lambda it: (
                not (it.to in (*OWN_COMBO, "target") and it.stat and not leaves_a_mark(it))
                and self.of(it)
            )
        )
        self.matters = bool(self._effects)
        self.cards: Memo[tuple[Kinds, int], Worth] = Memo(lambda key: self._card(*key), KEPT)
        self.combos: Memo[Kinds, Worth] = Memo(
            lambda kinds: Worth(
                *map(sum, zip(*(self.cards[kinds, at] for at in range(len(kinds))), strict=True))
            ),
            KEPT,
        )

    def of(self, effect: Effect, amount: int | None = None) -> float:
        """To its player, when it acts."""
        words = self._rules.vocabulary
        if amount is None:
            amount = TYPICAL_STAT if effect.amount is None else effect.amount
        if effect.stat:
            gain = {"add": amount, "set": amount - TYPICAL_STAT}.get(effect.do)
            gain = (amount - 1) * TYPICAL_STAT if gain is None else gain
            worth = words.actions["add"].worth * max(-TYPICAL_STAT, min(gain, 2 * TYPICAL_STAT))
            if (effect.to, effect.stat, effect.trigger) == ("allies", STRENGTH, STANDING):
                worth = min(worth, 0)  # help is counted in the attacks that it makes possible
            worth *= COMBOS_REACHED if effect.to in ("next", "others", "allies") else 1
        else:
            # A hand nearly always holds one card that will not be missed.
            worth = words.actions[effect.do].worth * (amount - is_a_price(effect))
            worth *= PILE_CARD if effect.source == "pile" else 1
        return -worth if words.targets[effect.to or ""].hostile else worth

    def _card(self, kinds: Kinds, place: int) -> Worth:
        deck, by_trigger = self._rules.deck, dict.fromkeys(self._rules.vocabulary.triggers, 0.0)
        cards = deck.creatures(kinds)
        for effect in self._effects.get(kinds[place], ()):
            heeded = deck.conditions.heeded(effect, cards, place, _typical)
            if heeded is None:
                continue
            buddies = [cards[at] for at in heeded]
            if (
                amount := deck.conditions.amount(effect, cards[place], buddies, _typical)
            ) is not None:
                worth = self.of(effect, amount)
                by_trigger[effect.trigger or ""] += max(worth, 0) if effect.may else worth
        pairs = ("play", STANDING), ("attack", "win"), ("defend", "beaten")
        return Worth(*(by_trigger[one] + by_trigger[other] for one, other in pairs))


def _typical(count: str) -> int:
    return TYPICAL_COUNT
