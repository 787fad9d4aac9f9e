"""Rough forecasts for bots, measured on whatever deck is in play."""

from collections.abc import Iterable
from itertools import pairwise
from math import prod

from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.deck import STRENGTH
from tabletop.games.puzzle_species.grid import Spot
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.state import Kind, Laid, Pile, Place, Public

SAMPLES = 120
CARDS_PER_CATCH = 3.5  # drawn by the whole table, for each attack that wins


class Prospects:
    def __init__(self, rules: PuzzleRules) -> None:
        self._rules = rules
        self._kind_of = rules.deck.kind_of
        self._points = rules.scoring.points
        self._a_card_of = {kind: card for card, kind in enumerate(self._kind_of)}
        rng = Rng(0)
        self._sample = [rng.choice(self._kind_of) for _ in range(SAMPLES)]
        self._strengths = [rules.deck.totals[pair][STRENGTH] for pair in pairwise(self._sample)]
        self._promise: Memo[Kind, float] = Memo(self._mean_link)
        self._exposures: Memo[int, float] = Memo(self._share_stronger)
        self._shares: Memo[frozenset[Kind], float] = Memo(
            lambda kinds: sum(kind in kinds for kind in self._sample) / SAMPLES
        )
        self._sums: Memo[Pile, tuple[int, int]] = Memo(self._link_sums)
        # What one more card in a pile is worth: half a pair.
        self.catch = max(sum(self._promise[kind] for kind in self._sample) / SAMPLES / 2, 0.5)

    def exposure(self, defence: int) -> float:
        """The chance that a new combo beats this defence."""
        return self._exposures[defence]

    def catches_to_come(self, public: Public) -> float:
        """For each seat, before the game ends."""
        room = self._rules.values.pile_limit - max(map(len, public.piles))
        return min(room, public.deck / CARDS_PER_CATCH / len(public.piles))

    def link(self, pile: Pile, kind: Kind) -> int:
        """The points of a pair made of the pile's top card and a new one."""
        return self._points[self._kind_of[pile[-1]], kind] if pile else 0

    def gain(self, pile: Pile, kind: Kind, to_come: float) -> float:
        grown = (*pile, self._a_card_of[kind])
        return self.pile_worth(grown, to_come) - self.pile_worth(pile, to_come)

    def pile_worth(self, pile: Pile, to_come: float) -> float:
        """Its final score depends on whether an odd or an even number of cards will follow."""
        if not pile:
            return 0
        values = self._rules.values
        as_it_is, shifted = self._sums[pile]
        room = values.pile_limit - len(pile)
        hope = self._promise[self._kind_of[pile[-1]]]
        if values.pairs_from_bottom:
            return shifted + hope * min(to_come, room, 1) * 0.6 if len(pile) % 2 else as_it_is
        odd = min(to_come, 1) / 2
        if room <= to_come:
            odd = (0.5 + (0.3 if room % 2 else -0.3)) if room else 0
        return (1 - odd) * as_it_is + odd * (shifted + hope)

    def extended(self, cards: tuple[Laid, ...], move: Place) -> tuple[Laid, ...]:
        return *cards, Laid(self._a_card_of[move.kind], move.x, move.y)

    def stays_open(self, gaps: Iterable[Spot], to_come: float) -> float:
        """The chance that the seat never draws the cards to close these openings in time."""
        draws = to_come * CARDS_PER_CATCH / 2  # the later half come too late, or have better uses
        return 1 - prod(1 - (1 - self._shares[gap.closing]) ** draws for gap in gaps)

    def _link_sums(self, pile: Pile) -> tuple[int, int]:
        """The pairs from the top, and the pairs from under the top card."""
        kinds = [self._kind_of[card] for card in reversed(pile)]
        links = [self._points[pair] for pair in pairwise(kinds)]
        return sum(links[::2]), sum(links[1::2])

    def _mean_link(self, kind: Kind) -> float:
        """A catch offers a choice of cards, so a fit is about twice as likely as by chance."""
        links = [self._points[kind, other] for other in self._sample]
        fitting = sum(map(bool, links))
        return sum(links) / max(fitting, SAMPLES / 2.5)

    def _share_stronger(self, defence: int) -> float:
        return sum(strength > defence for strength in self._strengths) / len(self._strengths)
