"""The legal moves of a position."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from math import inf

from tabletop.core.hidden import Hand
from tabletop.core.ids import Kind
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.rules.compiled import CompiledRules
from tabletop.games.puzzle_species.rules.conditions import is_a_price
from tabletop.games.puzzle_species.rules.layouts import KindBits, kinds_in
from tabletop.games.puzzle_species.rules.programs import Programs
from tabletop.games.puzzle_species.rules.state import (
    DECK,
    DECLINE,
    DRAW,
    END_TURN,
    HANDS,
    Attack,
    Discard,
    Kinds,
    Move,
    Place,
    Play,
    PuzzleState,
)
from tabletop.games.puzzle_species.rules.stats import KEPT

PAIRS_KEPT = 200  # kinds


class Moves:
    def __init__(self, rules: CompiledRules, programs: Programs) -> None:
        self._deck = deck = rules.deck
        self._grid, self._fights, self._runner = rules.grid, rules.fights, rules.runner
        self._kind_of = deck.kind_of.__getitem__
        self._full_hand, self._must_attack = rules.values.full_hand, rules.values.must_attack
        self._late = deck.kinds_with(lambda creature: creature.not_first_turn)
        # After this turn no card is too early. Extra turns can make a first round any length.
        self._early = 0 if not self._late else rules.setup.seats if rules.is_plain else inf
        self._hubs = frozenset(kind for kind in deck.kinds if rules.grid.openings(kind) > 1)
        self._prices = [sum(it.amount or 1 for it in its if is_a_price(it)) for its in deck.effects]
        self._starts = [Place(kind) for kind in deck.kind_of]  # by card
        self._play_of = Memo(self._play, KEPT).__getitem__
        self._pairings = Memo(self._pairing, PAIRS_KEPT)
        self._kinds_in: Memo[KindBits, list[Kind]] = Memo(kinds_in)
        self._layout_of, self._bit_of = rules.layouts.of, [1 << kind for kind in deck.kind_of]
        self._laying = self._placements if rules.giants else self._combos
        self._can_play = programs.can_play if programs.prices else None

    def moves(self, public: PuzzleState) -> Sequence[Move]:
        """While no question of the language waits."""
        if public.result:
            return ()
        if public.to_discard or public.owed:
            return self._discards(
                public, self._held(public.hands[public.owed[0][0] if public.owed else public.seat])
            )
        if public.stack:
            return self._runner.moves(public)
        if public.attacker:
            return self._attacks(public)
        hand: Hand = public.places[HANDS + public.seat]  # type: ignore[assignment]
        moves = self._laying(public, hand) if hand else []
        if self._can_play:
            moves = self._affordable(public, moves, self._can_play)
        if public.played:
            # An effect may have taken the cards that an order called for.
            if not (moves and public.numbers[public.seat]):
                moves.append(END_TURN)
        elif not (moves and 0 < self._full_hand <= len(hand)):
            moves.append(DRAW if public.places[DECK] else END_TURN)
        return moves

    @staticmethod
    def _affordable(
        public: PuzzleState, moves: list[Move], can_play: Callable[[PuzzleState, Kinds], bool]
    ) -> list[Move]:
        known = Memo[Kinds, bool](partial(can_play, public))
        plays = (it for it in moves if isinstance(it, Play | Place))
        return [it for it in plays if known[it.kinds if isinstance(it, Play) else (it.kind,)]]

    def _held(self, hand: Hand) -> list[Kind]:
        return sorted(map(self._kind_of, hand))

    def _attacks(self, public: PuzzleState) -> list[Move]:
        number, fights, kind_of = public.attacker, self._fights, self._deck.kind_of
        kinds = self._deck.kinds_of(public.own(number))
        moves: list[Move] = []
        for combo in fights.beaten(public, kinds, number, fights.power(public, kinds, number)):
            seen = []
            for laid in combo.cards:
                if (kind := kind_of[laid.card]) not in seen:
                    seen.append(kind)
                    moves.append(Attack(combo.number, kind))
        if not (self._must_attack and moves):
            moves.append(DECLINE)
        return moves

    def _discards(self, public: PuzzleState, held: list[Kind]) -> list[Move]:
        kinds = list(dict.fromkeys(held))
        owed = 0 if public.owed else public.numbers[public.seat] - public.played
        more = public.to_discard - 1
        allowed = [kind for kind in kinds if self._can_complete(public, held, kind, owed, more)]
        return [Discard(kind) for kind in allowed or kinds]

    def _playable(self, public: PuzzleState, held: list[Kind]) -> list[Kind]:
        if self._late and public.first_round:
            return [kind for kind in held if kind not in self._late]
        return held

    def _combos(self, public: PuzzleState, hand: Hand) -> list[Move]:
        held = [*map(self._kind_of, hand)]
        if public.turn <= self._early and public.first_round:
            held = self._playable(public, held)
        held.sort()
        if (size := public.numbers[public.seat]) == 3:
            return self._trios(held)
        if size == 1:
            return [*filter(None, map(self._play_of, zip(dict.fromkeys(held))))]
        plays: list[Move] = []
        last, pairings = None, self._pairings
        while len(held) > 1:
            kind = held.pop(0)
            if kind != last:
                pairs, last, last_other = pairings[kind], kind, None
                for other in held:
                    if other in pairs and other != last_other:
                        last_other = other
                        plays.append(pairs[other])
        return plays

    def _pairing(self, kind: Kind) -> dict[Kind, Play]:
        """By each kind that makes a combo with it, and does not come before it."""
        pairs = ((kind, other) for other in self._grid.partners[kind] if other >= kind)
        return {it[1]: Play(it) for it in pairs if self._deck.agree(it, finished=True)}

    def _trios(self, held: list[Kind]) -> list[Move]:
        """One card of a trio fits both the others."""
        trios: set[Kinds] = set()
        for hub in self._hubs.intersection(held):
            partners = self._grid.partners[hub]
            near = [kind for kind in held if kind in partners]
            if hub in partners:
                near.remove(hub)
            for pair in {*combinations(near, 2)}:
                trios.add(tuple(sorted((hub, *pair))))
        return [*filter(None, map(self._play_of, sorted(trios)))]

    def _play(self, kinds: Kinds) -> Play | None:
        if self._grid.arrangements[kinds] is None or not self._deck.agree(kinds, finished=True):
            return None
        return Play(kinds)

    def _placements(self, public: PuzzleState, hand: Hand) -> list[Move]:
        starts, bit_of = self._starts, self._bit_of
        if public.turn <= self._early and public.first_round:
            hand = self._not_too_early(hand)
        if (owed := public.numbers[public.seat] - public.played - 1) > 0:
            hand = self._leaving_enough(public, hand, owed)
        moves: list[Move] = []
        bits = 0
        for card in sorted(hand):  # and so by kind
            if not bits & (bit := bit_of[card]):
                bits |= bit
                moves.append(starts[card])
        layout_of, kinds_of, may_finish = self._layout_of, self._kinds_in, not public.finished_one
        for combo in public.combos[public.seat]:
            if combo.finished or not bits & (layout := layout_of[combo]).takes:
                continue
            for x, y, growing, allowed in layout.openings:
                if found := bits & (allowed if may_finish else growing):
                    for kind in kinds_of[found]:
                        moves.append(Place(kind, combo.number, x, y))
        return moves

    def _not_too_early(self, hand: Hand) -> Hand:
        return [card for card in hand if self._kind_of(card) not in self._late]

    def _leaving_enough(self, public: PuzzleState, cards: Hand, owed: int) -> Hand:
        """Those after which `owed` more can be played."""
        held, prices = self._held(public.hands[public.seat]), self._prices
        kinds = {*map(self._kind_of, cards)}
        kinds = {it for it in kinds if self._can_complete(public, held, it, owed, prices[it])}
        return [card for card in cards if self._kind_of(card) in kinds]

    def _can_complete(
        self, public: PuzzleState, held: list[Kind], gone: Kind, owed: int, discards: int
    ) -> bool:
        """Whether `owed` more cards can be played once `gone` and `discards` more have left.

        Any playable card can start a combo, so only the cards to discard stand in the way. The
        dearest card goes last, where an empty hand pays for it.
        """
        if owed <= 0:
            return True
        rest = held[:]
        rest.remove(gone)
        prices = self._prices
        costs = sorted([prices[kind] for kind in self._playable(public, rest)])
        return len(costs) >= owed and discards + sum(costs[: owed - 1]) <= len(rest) - owed
