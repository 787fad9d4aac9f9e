"""How bots judge piles, combos and attacks."""

from collections.abc import Sequence
from math import exp, sqrt

from tabletop.core.brain import Brain, Effort
from tabletop.core.hidden import Hand, Hidden
from tabletop.core.memo import Memo
from tabletop.core.rng import Rng
from tabletop.core.wording import counted, listed
from tabletop.games.puzzle_species.deck import CUTENESS, HEALTH, STRENGTH
from tabletop.games.puzzle_species.grid import Spot
from tabletop.games.puzzle_species.prospects import Prospects
from tabletop.games.puzzle_species.rules import PuzzleRules
from tabletop.games.puzzle_species.state import (
    DECLINE,
    DRAW,
    END_TURN,
    Attack,
    Combo,
    Decline,
    Discard,
    Draw,
    Kind,
    Kinds,
    Laid,
    Move,
    Place,
    Play,
    Public,
)

# Merits are in points of the final score, roughly, against 0 for drawing or for stopping.
WHIM = 2.0
PLAYING = 1.0
FINISHING = 1.5
PATIENCE = 1.6  # in a search, drawing comes before a combo that beats nothing
SHORTLIST = 4


class PuzzleBrain(Brain[Public, Move]):
    effort = Effort(normal=12, hard=600, rollout=6)

    def __init__(self, rules: PuzzleRules) -> None:
        self._rules = rules
        self._deck = rules.deck
        self._prospects = Prospects(rules)
        self._usefulness: Memo[Kind, float] = Memo(self._weigh)

    def easy_move(self, public: Public, hand: Hand, moves: Sequence[Move], rng: Rng) -> Move:
        if len(moves) == 1:
            return moves[0]
        merits = [merit + WHIM * rng.fraction() for merit in self._merits(public, hand, moves)]
        return moves[merits.index(max(merits))]

    def candidates(self, public: Public, hand: Hand, moves: Sequence[Move]) -> Sequence[Move]:
        merits = dict(zip(moves, self._merits(public, hand, moves), strict=True))
        if DRAW in merits:
            merits[DRAW] = PATIENCE
            if len(moves) > 1 and self._has_waited_enough(public, hand):
                del merits[DRAW]
        ranked = sorted(merits, key=lambda move: -merits[move])
        holding_back = [move for move in (DRAW, DECLINE, END_TURN) if move in merits]
        return list(dict.fromkeys(ranked[:SHORTLIST] + holding_back))

    def _has_waited_enough(self, public: Public, hand: Hand) -> bool:
        """Waiting for a target is the best play, so two bots would draw out the deck for 0 to 0."""
        if len(hand) < self._rules.values.hand_size + 2:
            return False
        scores = [self._rules.scoring.pile_score(pile) for pile in public.piles]
        return scores.pop(public.seat) <= max(scores)

    def evaluate(self, public: Public, hidden: Hidden) -> Sequence[float]:
        prospects = self._prospects
        to_come = prospects.catches_to_come(public)
        live = min(to_come, 1.0)
        worths = []
        for seat, hand in enumerate(hidden.hands):
            exposed = sum(prospects.exposure(combo.defence) for combo in public.combos[seat])
            worths.append(
                prospects.pile_worth(public.piles[seat], to_come)
                + live * prospects.catch * (0.25 * min(len(hand), 4 * to_come) - 0.4 * exposed)
                - self._rules.scoring.penalty(public, seat) * (1 - 0.6 * live)
            )
        if public.attacker:
            worths[public.seat] += prospects.catch
        spread = prospects.catch * (0.4 + 0.8 * sqrt(to_come))
        best = max(worths)
        weights = [exp((worth - best) / spread) for worth in worths]
        total = sum(weights)
        return [weight / total for weight in weights]

    def _merits(self, public: Public, hand: Hand, moves: Sequence[Move]) -> list[float]:
        to_come = self._prospects.catches_to_come(public)
        if public.to_discard:
            return [-self._usefulness[move.kind] for move in moves if isinstance(move, Discard)]
        if public.attacker:
            return [
                self._gain(public, move.keep, to_come) if isinstance(move, Attack) else 0
                for move in moves
            ]
        prizes = self._prizes(public, to_come)
        held = [self._deck.kind_of[card] for card in hand]
        held.sort(key=lambda kind: (-self._usefulness[kind], kind))
        merits = []
        for move in moves:
            if isinstance(move, Play):
                merits.append(self._finishing(public, move.kinds, 0, prizes))
            elif isinstance(move, Place):
                merits.append(self._placing(public, held, move, prizes, to_come))
            else:
                merits.append(0)
        return merits

    def _gain(self, public: Public, keep: Kind, to_come: float) -> float:
        return self._prospects.gain(public.piles[public.seat], keep, to_come)

    def _prizes(self, public: Public, to_come: float) -> list[tuple[int, float]]:
        """Each other seat's combo, as its defence and the worth of its best card."""
        gains: Memo[Kind, float] = Memo(lambda kind: self._gain(public, kind, to_come))
        return [
            (combo.defence, max([gains[kind] for kind in self._deck.kinds(combo)]))
            for seat, combos in enumerate(public.combos)
            if seat != public.seat
            for combo in combos
        ]

    def _finishing(
        self, public: Public, kinds: Kinds, number: int, prizes: list[tuple[int, float]]
    ) -> float:
        totals = self._deck.totals[kinds]
        power = self._rules.options.power(public, kinds, number)
        prize = max([gain for defence, gain in prizes if defence < power], default=0)
        risk = self._prospects.exposure(totals[HEALTH]) * 0.15 * totals[CUTENESS]
        return FINISHING + max(prize, 0) - risk - 0.1 * totals[STRENGTH]

    def _placing(
        self,
        public: Public,
        held: list[Kind],
        move: Place,
        prizes: list[tuple[int, float]],
        to_come: float,
    ) -> float:
        before = public.locate(move.combo)[1].cards if move.combo else ()
        cards = self._prospects.extended(before, move)
        rest = held[:]
        rest.remove(move.kind)
        kinds, gaps = self._completed(cards, rest)
        if not gaps and not public.finished_one and not self._deck.objection(kinds, True):
            # What is begun comes before any fresh start.
            begun = 2 * WHIM + self._cuteness(before) / 2 if before else 0
            return self._finishing(public, kinds, move.combo, prizes) + begun
        risk = self._cuteness(cards) * self._prospects.stays_open(gaps, to_come)
        if public.played:
            return -WHIM - risk
        if before:
            gaps = self._completed(before, held)[1]
            return (
                PLAYING - risk + self._cuteness(before) * self._prospects.stays_open(gaps, to_come)
            )
        return PLAYING - risk - sum(not combo.finished for combo in public.combos[public.seat])

    def _cuteness(self, cards: Sequence[Laid]) -> int:
        kind_of = self._deck.kind_of
        return self._deck.totals[tuple([kind_of[laid[0]] for laid in cards])][CUTENESS]

    def _completed(self, cards: tuple[Laid, ...], held: list[Kind]) -> tuple[Kinds, list[Spot]]:
        """The cards once the hand has closed what it can, and the openings that stay free."""
        kinds = [self._deck.kind_of[laid[0]] for laid in cards]
        rest, gaps = held[:], []
        for spot in self._rules.grid.spots[cards]:
            closer = next((kind for kind in rest if kind in spot.closing), None)
            if closer is None:
                gaps.append(spot)
            else:
                rest.remove(closer)
                kinds.append(closer)
        return tuple(sorted(kinds)), gaps

    def _weigh(self, kind: Kind) -> float:
        totals = self._deck.totals[kind,]
        return totals[STRENGTH] + 0.5 * totals[HEALTH]

    def explain(self, public: Public, hand: Hand, move: Move) -> str:
        rules = self._rules
        match move:
            case Play() | Place():
                combo = rules.combo_after(public, hand, move)
                return f"{self._deed(move)}. {self._explain_laying(public, combo)}"
            case Attack(_, keep):
                name = self._deck.species[keep].name
                if points := self._prospects.link(public.piles[public.seat], keep):
                    return f"Attack, and keep {name}: it pairs with your top card for {points}."
                return f"Attack, and keep {name}: your next catch can pair with it."
            case Decline():
                return "Do not attack: your pile is better off as it is."
            case Discard(kind):
                return f"Discard {self._deck.species[kind].name}: you will miss it least."
            case Draw():
                return "Draw two: you get better combos, and the others no new target."
        return "End your turn: your other cards are worth more later."

    def _deed(self, move: Play | Place) -> str:
        if isinstance(move, Play):
            return f"Play {listed(each.name for each in self._deck.creatures(move.kinds))}"
        name = self._deck.species[move.kind].name
        return f"Add {name} at the ring" if move.combo else f"Start a combo with {name}"

    def _explain_laying(self, public: Public, combo: Combo) -> str:
        if not combo.finished:
            free = len(self._rules.grid.spots[combo.cards])
            return f"That leaves {counted(free, 'opening')} to close."
        options = self._rules.options
        power = options.power(public, self._deck.kinds(combo), combo.number)
        if beaten := options.beaten(public, power):
            return f"With strength {power}, it beats {counted(len(beaten), 'combo')}."
        return f"It beats nothing now, and defends with health {combo.defence}."
