"""What a combo's effects are worth to a bot, besides what its totals and its attack show."""

from typing import NamedTuple

from tabletop.core.effects.vocabulary import STEPS
from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import STRENGTH, Effect
from tabletop.games.puzzle_species.rules.conditions import (
    LASTING,
    OWN_COMBO,
    STANDING,
    is_a_price,
    leaves_a_mark,
)
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import Kinds, PuzzleState
from tabletop.games.puzzle_species.rules.stats import KEPT
from tabletop.language.hosting.reactions import CANCEL, REACT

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
        deck = rules.deck
        self._costs = [*map(rules.vocabulary.worth_of_cost, deck.entries, deck.list_of)]
        self.matters = bool(self._effects) or any(self._costs)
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
        if effect.do == STEPS:
            return words.worth_of_steps(effect, "base")
        if amount is None and not words.actions[effect.do].takes("amount"):
            amount = 1
        elif amount is None:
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

    def in_answer(self, kind: Kind, public: PuzzleState) -> float:
        """To cancel is worth little unless the new combo can beat something."""
        rules, number = self._rules, public.attacker
        kinds = rules.deck.kinds_of(public.own(number)) if number else ()
        power = rules.fights.power(public, kinds, number) if number else 0
        is_a_threat = number and rules.fights.can_win(public, kinds, number, power)
        answers = (it for it in self._effects.get(kind, ()) if it.trigger == REACT)
        return self._costs[kind] + sum(
            self.of(it) for it in answers if is_a_threat or it.do != CANCEL
        )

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
                times = (effect.turns or 1) if effect.trigger == LASTING else 1
                worth = times * self.of(effect, amount)
                by_trigger[effect.trigger or ""] += max(worth, 0) if effect.may else worth
        by_trigger["play"] += self._costs[kinds[place]] + by_trigger[LASTING]
        pairs = ("play", STANDING), ("attack", "win"), ("defend", "beaten")
        return Worth(*(by_trigger[one] + by_trigger[other] for one, other in pairs))


def _typical(count: str) -> int:
    return TYPICAL_COUNT
