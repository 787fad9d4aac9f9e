"""The cards' effects and prices, compiled."""

from collections import Counter
from collections.abc import Iterable

from tabletop.core.effects.programs import Program
from tabletop.core.effects.vocabulary import Cause
from tabletop.core.ids import Card, Seat
from tabletop.games.puzzle_species.rules.compiled import CompiledRules, PuzzleChain
from tabletop.games.puzzle_species.rules.conditions import LASTING, is_read
from tabletop.games.puzzle_species.rules.state import Kinds, PuzzleState
from tabletop.language.hosting.bridge import Price
from tabletop.language.hosting.reactions import REACT, Reaction
from tabletop.model.inventory import BOX, NONE

COST = "cost"  # acts like a trigger, before `play`
IN_A_FIGHT = ("attack", "defend", "win", "beaten")


class Programs:
    def __init__(self, rules: CompiledRules) -> None:
        self._rules, deck, words = rules, rules.deck, rules.vocabulary
        by_kind, compile_ = [], rules.runner.compile
        for entry, holder, effects in zip(deck.entries, deck.list_of, deck.effects, strict=True):
            run = [it for it in effects if not (is_read(it) or words.is_read(it, holder))]
            now = [it for it in run if it.trigger != LASTING]
            by_kind.append(compile_(entry.name, holder, now, ("play", REACT)))
            rules.lasting.compile(entry.name, holder, [it for it in run if it.trigger == LASTING])
        prices = map(rules.bridge.price, deck.entries, deck.list_of)
        self.prices = {kind: it for kind, it in zip(deck.kinds, prices, strict=True) if it}
        for kind, price in self.prices.items():
            by_kind[kind] |= {COST: price.program} if price.program else {}
        # By trigger, and then by card.
        self.at: dict[str, dict[Card, Program]] = {
            trigger: {
                card: by_kind[kind][trigger]
                for card, kind in zip(deck.cards, deck.kind_of, strict=True)
                if trigger in by_kind[kind]
            }
            for trigger in (COST, *words.triggers)
        }

    def run(
        self,
        chain: PuzzleChain,
        trigger: str,
        cards: Iterable[Card],
        seat: Seat,
        other: Seat | None = None,
    ) -> None:
        rules, programs = self._rules, self.at[trigger]
        for card in cards:
            if card in programs:
                this = NONE if rules.is_plain else card
                rules.runner.run(chain, programs[card], Cause(seat, card, other, this))

    def reactions(self) -> dict[int, Reaction]:
        """By the model's number for a kind, which counts those that are not in this game too."""
        kind_of, in_model = self._rules.deck.kind_of, self._rules.parts.kind_of
        return {
            in_model[card]: Reaction(program, self.prices.get(kind_of[card]))
            for card, program in self.at[REACT].items()
        }

    def can_play(self, s: PuzzleState, kinds: Kinds) -> bool:
        """Whether the seat meets the price of these cards of its hand, and can pay for them all."""
        if self.prices.keys().isdisjoint(kinds):
            return True
        priced, cards = self._priced(s, kinds)
        if not all(price.is_met(s, cause) for price, cause in priced):
            return False
        if len(kinds) == 1 or not any(price.program for price, _ in priced):
            return True
        rules, left = self._rules, s.copy()
        rules.handling.lay(left, rules.parts.members(BOX)[0], cards)  # none can pay for another
        for price, cause in priced:
            if (paid := rules.after_paying(rules.bridge.cost_alone(price), left, cause)) is None:
                return False
            left = paid
        return True

    def refusal(self, s: PuzzleState, kinds: Kinds) -> str | None:
        """None too if the hand lacks one of them, as when a card is dropped on itself."""
        if Counter(kinds) - Counter(self._rules.deck.kind_of[it] for it in s.held_by(s.seat)):
            return None
        for price, cause in self._priced(s, kinds)[0]:
            if not price.is_met(s, cause):
                return price.refusal(s, cause)
        return None if self.can_play(s, kinds) else "Once these cards are laid, you cannot pay."

    def _priced(self, s: PuzzleState, kinds: Kinds) -> tuple[list[tuple[Price, Cause]], list[Card]]:
        hand = s.held_by(s.seat)
        cards = [self._rules.deck.pull(kind, hand) for kind in kinds]
        return [
            (self.prices[kind], Cause(s.seat, card, None, card))
            for kind, card in zip(kinds, cards, strict=True)
            if kind in self.prices
        ], cards
