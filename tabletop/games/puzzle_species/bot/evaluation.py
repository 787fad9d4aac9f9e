"""Rough forecasts for bots, measured on whatever deck is in play."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt

from tabletop.core.hidden import Hidden
from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.rules.grid import Spot
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import Pile, Public

SAMPLES = 120
CARDS_PER_CATCH = 3.5  # drawn by the whole table, for each attack that wins
CATCHES_PER_LAST_ROUND = 0.4  # for each seat


class Evaluation:
    def __init__(self, rules: PuzzleRules) -> None:
        self._rules, self._values = rules, rules.values
        self._kind_of = rules.deck.kind_of
        self._points = rules.scoring.points
        rng = Rng(0)
        self._sample = [rng.choice(self._kind_of) for _ in range(SAMPLES)]
        self._strengths = [rules.stats.totals[pair].strength for pair in pairwise(self._sample)]
        self._promise: Memo[Kind, float] = Memo(self._mean_link)
        # By defence: the chance that a new combo beats it.
        self.exposure: Memo[int, float] = Memo(self._share_stronger)
        self._shares: Memo[frozenset[Kind], float] = Memo(
            lambda kinds: sum(kind in kinds for kind in self._sample) / SAMPLES
        )
        self._sums: Memo[Pile, tuple[int, int]] = Memo(self._link_sums)
        # What one more card in a pile is worth: half a pair.
        self.catch = max(sum(self._promise[kind] for kind in self._sample) / SAMPLES / 2, 0.5)

    def chances(self, public: Public, hidden: Hidden) -> list[float]:
        to_come, catch, exposure = self.catches_to_come(public), self.catch, self.exposure
        live, useful, rules = min(to_come, 1.0), 4 * to_come, self._rules
        worths = []
        for seat, combos, pile, hand in zip(
            rules.order.seats, public.combos, public.piles, hidden.hands, strict=True
        ):
            exposed = 0.0
            for combo in combos:
                exposed += exposure[combo.defence]
            held = len(hand) if len(hand) < useful else useful
            worth = self.pile_worth(pile, to_come) + live * catch * (0.25 * held - 0.4 * exposed)
            if rules.giants:
                worth -= rules.scoring.penalty(public, seat) * (1 - 0.6 * live)
            worths.append(worth)
        if public.attacker:
            worths[public.seat] += catch
        spread, best = catch * (0.4 + 0.8 * sqrt(to_come)), max(worths)
        weights = [exp((worth - best) / spread) for worth in worths]
        total = sum(weights)
        return [weight / total for weight in weights]

    def catches_to_come(self, public: Public) -> float:
        """For each seat, before the game ends."""
        seats = len(public.piles)
        room = self._values.pile_limit - max(map(len, public.piles))
        rounds: float = self._values.last_rounds
        if public.last_turn:
            rounds = (public.last_turn - public.turn) / seats
        return min(room, public.deck / CARDS_PER_CATCH / seats + rounds * CATCHES_PER_LAST_ROUND)

    def link(self, pile: Pile, kind: Kind) -> int:
        """The points of a pair made of the pile's top card and a new one."""
        return self._points[self._kind_of[pile[-1]], kind] if pile else 0

    def gain(self, pile: Pile, kind: Kind, to_come: float) -> float:
        as_it_is, shifted = self._sums[pile]
        link = self._points[kind, self._kind_of[pile[-1]]] if pile else 0
        grown = self._worth(link + shifted, as_it_is, len(pile) + 1, kind, to_come)
        return grown - self.pile_worth(pile, to_come)

    def pile_worth(self, pile: Pile, to_come: float) -> float:
        if not pile:
            return 0
        as_it_is, shifted = self._sums[pile]
        return self._worth(as_it_is, shifted, len(pile), self._kind_of[pile[-1]], to_come)

    def _worth(self, as_it_is: int, shifted: int, size: int, top: Kind, to_come: float) -> float:
        """A pile's final score depends on whether an odd or an even number of cards will follow."""
        room, hope = self._values.pile_limit - size, self._promise[top]
        if self._values.pairs_from_bottom:
            return shifted + hope * min(to_come, room, 1) * 0.6 if size % 2 else as_it_is
        odd = 0.5 if to_come > 1 else to_come / 2
        if room <= to_come:
            odd = (0.5 + (0.3 if room % 2 else -0.3)) if room else 0
        return (1 - odd) * as_it_is + odd * (shifted + hope)

    def stays_open(self, gaps: Sequence[Spot], to_come: float) -> float:
        """The chance that the seat never draws the cards to close these openings in time."""
        draws = to_come * CARDS_PER_CATCH / 2  # the later half come too late, or have better uses
        closed = 1.0
        for gap in gaps:
            closed *= 1 - (1 - self._shares[gap.closing]) ** draws
        return 1 - closed

    def _link_sums(self, pile: Pile) -> tuple[int, int]:
        """The pairs from the top, and the pairs from under the top card."""
        if len(pile) < 2:
            return 0, 0
        as_it_was, shifted = self._sums[pile[:-1]]
        return self._points[self._kind_of[pile[-1]], self._kind_of[pile[-2]]] + shifted, as_it_was

    def _mean_link(self, kind: Kind) -> float:
        """A catch offers a choice of cards, so a fit is about twice as likely as by chance."""
        links = [self._points[kind, other] for other in self._sample]
        fitting = sum(map(bool, links))
        return sum(links) / max(fitting, SAMPLES / 2.5)

    def _share_stronger(self, defence: int) -> float:
        return sum(strength > defence for strength in self._strengths) / len(self._strengths)
