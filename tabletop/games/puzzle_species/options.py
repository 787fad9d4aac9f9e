"""The legal moves of a position."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from tabletop.core.hidden import Hand
from tabletop.core.memo import Memo
from tabletop.games.puzzle_species.content import RuleValues
from tabletop.games.puzzle_species.deck import STRENGTH, Deck
from tabletop.games.puzzle_species.grid import Grid, Spot
from tabletop.games.puzzle_species.state import (
    DECLINE,
    DRAW,
    END_TURN,
    Attack,
    Combo,
    Discard,
    Kind,
    Kinds,
    Move,
    Place,
    Play,
    Public,
)

LARGE_HAND = 12  # beyond this, it pays to drop spare copies before trying every pair and trio


class Options:
    def __init__(self, deck: Deck, grid: Grid, values: RuleValues, giants: bool) -> None:
        self._deck = deck
        self._grid = grid
        self._full_hand = values.full_hand
        self._giants = giants
        self._any_aid = bool(deck.kinds_with(lambda creature: creature.aid))
        self._late = deck.kinds_with(lambda creature: creature.not_first_turn)
        self._starts = [Place(kind) for kind in range(len(deck.species))]
        self._yards: Memo[Combo, tuple[Kinds, tuple[Spot, ...]]] = Memo(
            lambda combo: (deck.kinds(combo), grid.spots[combo.cards]), 500
        )
        self._plays: Memo[Kinds, Play | None] = Memo(self._play)

    def moves(self, public: Public, hand: Hand) -> list[Move]:
        kind_of = self._deck.kind_of
        held = sorted([kind_of[card] for card in hand])
        if public.to_discard:
            return self._discards(public, held)
        if public.attacker:
            return self._attacks(public)
        moves = self._placements(public, held) if self._giants else self._combos(public, held)
        if public.played:
            if not public.orders[public.seat]:
                moves.append(END_TURN)
        elif not (moves and 0 < self._full_hand <= len(held)):
            moves.append(DRAW)
        return moves

    def power(self, public: Public, kinds: Kinds, number: int = 0) -> int:
        """The strength of an attack by these cards, which are or will be the combo `number`."""
        strength = self._deck.totals[kinds][STRENGTH]
        if self._any_aid:
            others = (combo for combo in public.combos[public.seat] if combo.number != number)
            strength += sum(bonus for _, bonus in self._deck.aids(kinds, others))
        return strength

    def attack_power(self, public: Public) -> int:
        attacker = public.locate(public.attacker)[1]
        return self.power(public, self._deck.kinds(attacker), attacker.number)

    def beaten(self, public: Public, power: int) -> list[Combo]:
        return [
            combo
            for seat, combos in enumerate(public.combos)
            if seat != public.seat
            for combo in combos
            if combo.defence < power
        ]

    def _attacks(self, public: Public) -> list[Move]:
        moves: list[Move] = [
            Attack(combo.number, kind)
            for combo in self.beaten(public, self.attack_power(public))
            for kind in dict.fromkeys(self._deck.kinds(combo))
        ]
        moves.append(DECLINE)
        return moves

    def _discards(self, public: Public, held: list[Kind]) -> list[Move]:
        owed = public.orders[public.seat] - public.played
        return [
            Discard(kind)
            for kind in dict.fromkeys(held)
            if self._can_complete(public, held, kind, owed, public.to_discard - 1)
        ]

    def _playable(self, public: Public, held: list[Kind]) -> list[Kind]:
        if self._late and public.first_round:
            return [kind for kind in held if kind not in self._late]
        return held

    def _combos(self, public: Public, held: list[Kind]) -> list[Move]:
        held = self._playable(public, held)
        size = public.orders[public.seat] or 2
        if len(held) > LARGE_HAND:
            held = [kind for kind, count in Counter(held).items() for _ in range(min(count, size))]
        plays = self._plays
        groups = dict.fromkeys(combinations(held, size))
        return [play for kinds in groups if (play := plays[kinds]) is not None]

    def _play(self, kinds: Kinds) -> Play | None:
        if self._grid.arrangements[kinds] is None or self._deck.objection(kinds, finished=True):
            return None
        return Play(kinds)

    def _placements(self, public: Public, held: list[Kind]) -> list[Move]:
        kinds = list(dict.fromkeys(self._playable(public, held)))
        owed = public.orders[public.seat] - public.played - 1
        if owed > 0:
            kinds = [
                kind
                for kind in kinds
                if self._can_complete(public, held, kind, owed, self._deck.species[kind].discard)
            ]
        moves: list[Move] = [self._starts[kind] for kind in kinds]
        if kinds:
            for combo in public.combos[public.seat]:
                if not combo.finished:
                    self._add_extensions(moves, combo, kinds, public.finished_one)
        return moves

    def _add_extensions(
        self, moves: list[Move], combo: Combo, kinds: Sequence[Kind], finished_one: bool
    ) -> None:
        deck, (laid, spots) = self._deck, self._yards[combo]
        for x, y, _, fitting, closing in spots:
            for kind in kinds:
                if kind not in fitting:
                    continue
                finishes = len(spots) == 1 and kind in closing
                if finishes and finished_one:
                    continue
                if not (deck.choosy and deck.objection((*laid, kind), finishes)):
                    moves.append(Place(kind, combo.number, x, y))

    def _can_complete(
        self, public: Public, held: list[Kind], gone: Kind, owed: int, discards: int
    ) -> bool:
        """Whether `owed` more cards can be played once `gone` and `discards` more have left.

        Any playable card can start a combo, so only the cards to discard stand in the way. The
        dearest card goes last, where an empty hand pays for it.
        """
        if owed <= 0:
            return True
        rest = held[:]
        rest.remove(gone)
        costs = sorted(self._deck.species[kind].discard for kind in self._playable(public, rest))
        return len(costs) >= owed and discards + sum(costs[: owed - 1]) <= len(rest) - owed
