"""Rough forecasts for bots, measured on whatever deck is in play."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt

from tabletop.core.ids import Kind, Seat
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.games.puzzle_species.rules.grid import Spot
from tabletop.games.puzzle_species.rules.rules import PuzzleRules
from tabletop.games.puzzle_species.rules.state import DECK, HANDS, Pile, PuzzleState
from tabletop.games.puzzle_species.rules.stats import MAX_STAT

SAMPLES = 120
_OUT = 10_000  # points that a seat is taken to be behind once it is knocked out
CARDS_PER_CATCH = 3.5  # drawn by the whole table, for each attack that wins
CATCHES_PER_LAST_ROUND = 0.4  # for each seat

# Of a pile: the points of its pairs from the top, those from under the top card, its size, and what
# the top card may earn with the next one.
Outlook = tuple[int, int, int, float]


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
        self.exposure = self._shares_stronger()
        self._shares: Memo[frozenset[Kind], float] = Memo(
            lambda kinds: sum(kind in kinds for kind in self._sample) / SAMPLES
        )
        self._outlooks: Memo[Pile, Outlook] = Memo(self._outlook)
        # What one more card in a pile is worth: half a pair.
        self.catch = max(sum(self._promise[kind] for kind in self._sample) / SAMPLES / 2, 0.5)

    def chances(self, public: PuzzleState) -> list[float]:
        # The lab asks once a round, so this compares where `min` would be slower.
        to_come, catch, exposure = self.catches_to_come(public), self.catch, self.exposure
        live, useful, rules = to_come if to_come < 1 else 1.0, 4 * to_come, self._rules
        worths, stake, places, piles = [], live * catch, public.places, public.piles
        for seat in rules.order.seats:
            exposed = 0.0
            for combo in public.combos[seat]:
                exposed += exposure[combo.defence]
            held: float = len(places[HANDS + seat])
            worth = stake * (0.25 * (held if held < useful else useful) - 0.4 * exposed)
            if pile := piles[seat]:
                worth += self._worth(self._outlooks[pile], to_come)
            if rules.giants:
                worth -= rules.scoring.penalty(public, seat) * (1 - 0.6 * live)
            if not rules.is_plain:
                worth += self._from_steps(public, seat)
            worths.append(worth)
        if public.attacker:
            worths[public.seat] += catch
        spread, best = catch * (0.4 + 0.8 * sqrt(to_come)), max(worths)
        weights = [exp((worth - best) / spread) for worth in worths]
        total = sum(weights)
        return [weight / total for weight in weights]

    def _from_steps(self, public: PuzzleState, seat: Seat) -> float:
        scoring = self._rules.scoring
        by_phrase = scoring.pile_score(public, seat) - scoring.without_phrases(public.piles[seat])
        missed = public.skips.count(seat) - public.again * (seat == public.seat)
        lost = _OUT if seat in public.out else missed * self.catch * CATCHES_PER_LAST_ROUND
        return public.bonus(seat) + by_phrase - lost

    def catches_to_come(self, public: PuzzleState) -> float:
        """For each seat, before the game ends."""
        seats = len(public.combos)
        rounds: float = self._values.last_rounds
        if public.last_turn:
            rounds = max(public.last_turn - public.turn, 0) / seats
        to_come = (
            len(public.places[DECK]) / CARDS_PER_CATCH / seats + rounds * CATCHES_PER_LAST_ROUND
        )
        limit = self._values.pile_limit
        for pile in public.places[HANDS + seats : HANDS + 2 * seats]:
            if limit - len(pile) < to_come:
                to_come = limit - len(pile)
        return to_come

    def link(self, pile: Pile, kind: Kind) -> int:
        """The points of a pair made of the pile's top card and a new one."""
        return self._points[self._kind_of[pile[-1]], kind] if pile else 0

    def gain(self, pile: Pile, kind: Kind, to_come: float) -> float:
        if not pile:
            return self._worth((0, 0, 1, self._promise[kind]), to_come)
        outlook = as_it_is, shifted, size, _ = self._outlooks[pile]
        link = self._points[kind, self._kind_of[pile[-1]]]
        grown = link + shifted, as_it_is, size + 1, self._promise[kind]
        return self._worth(grown, to_come) - self._worth(outlook, to_come)

    def _worth(self, outlook: Outlook, to_come: float) -> float:
        """A pile's final score depends on whether an odd or an even number of cards will follow."""
        as_it_is, shifted, size, hope = outlook
        room = self._values.pile_limit - size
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

    def _outlook(self, pile: Pile) -> Outlook:
        top = self._kind_of[pile[-1]]
        if len(pile) == 1:
            return 0, 0, 1, self._promise[top]
        as_it_was, shifted, _, _ = self._outlooks[pile[:-1]]
        link = self._points[top, self._kind_of[pile[-2]]]
        return link + shifted, as_it_was, len(pile), self._promise[top]

    def _mean_link(self, kind: Kind) -> float:
        """A catch offers a choice of cards, so a fit is about twice as likely as by chance."""
        links = [self._points[kind, other] for other in self._sample]
        fitting = sum(map(bool, links))
        return sum(links) / max(fitting, SAMPLES / 2.5)

    def _shares_stronger(self) -> list[float]:
        strengths = sorted(self._strengths)
        defences = range(MAX_STAT + self._values.unfinished_health_bonus + 1)
        return [(len(strengths) - bisect(strengths, it)) / len(strengths) for it in defences]
