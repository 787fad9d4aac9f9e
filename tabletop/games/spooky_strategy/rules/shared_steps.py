"""What shared steps may do to the game's own cards, pawns and spaces, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.effects.vocabulary import Cause, Who
from tabletop.core.ids import Card, Seat, Space
from tabletop.games.spooky_strategy.rules import events, gains, stats
from tabletop.games.spooky_strategy.rules.board import CENTRE, GREEN
from tabletop.games.spooky_strategy.rules.compiled import CompiledRules, SpookyChain
from tabletop.games.spooky_strategy.rules.obstacles import spaces_under
from tabletop.games.spooky_strategy.rules.state import DEF, SpookyState
from tabletop.language.hosting.host import Changes
from tabletop.model.inventory import BOX, NONE


class SharedSteps(CompiledRules):
    def piece_of(self, s: SpookyState, cause: Cause) -> int:
        return self.first_pawn + cause.me

    def who_is(self, s: SpookyState, thing: int) -> Who | None:
        seat = thing - self.first_pawn
        return seat if 0 <= seat < self.setup.seats else None

    def destination(self, s: SpookyState, thing: int, target: int) -> tuple[int, bool]:
        """A seat keeps each card face up with its like, and the centre is one space."""
        if thing >= self.first_pawn:
            return self.board.centre if target in self.board.centre_cells else target, False
        card, owner = Card(thing), self.parts.place_owners[target]
        if owner != NONE and target in (self.hands[owner], self.bodies[owner], self.stashes[owner]):
            return self.place_for(owner, card), False
        if target == self.discards and self.deck.is_body(card):
            return self.pile_of(card), True
        return target, False

    def admits(self, s: SpookyState, thing: int, target: int) -> bool:
        if thing >= self.first_pawn:
            return target == self.board.centre or self._is_free(s, target)
        if self.spotlight in (s.where[thing], target) or target < len(s.ground):
            return False
        if self.bridge.ownership.places[target]:
            kept = self.place_for(self.parts.place_owners[target], Card(thing))
            is_lost = target == self.discards and not self.deck.is_body(Card(thing))
            return is_lost or target in (kept, self.pile_of(Card(thing)))
        family = self.parts.places[target].family
        return family.name == BOX or (family.in_play and target not in self.hands)

    def _is_free(self, s: SpookyState, space: int) -> bool:
        is_taken = space in self.pawns(s) or space in spaces_under(s, self.large_pieces)
        return space in self.terrain(s).walk_to and not is_taken

    def admits_added(self, s: SpookyState, piece: int, space: int) -> bool:
        if piece in self.large_pieces:
            return space != self.board.centre and self._is_free(s, space)
        return space in self.terrain(s).walk_to

    def may_exchange(
        self, s: SpookyState, lots: Sequence[Sequence[int]], targets: Sequence[int]
    ) -> bool:
        """Two pawns may change places, as may a pawn and a piece."""
        pairs = [(it, target) for lot, target in zip(lots, targets, strict=True) for it in lot]
        leaving = {s.where[it] for it, _ in pairs if it >= self.first_pawn}
        return all(
            (it >= self.first_pawn and target in leaving) or self.admits(s, it, target)
            for it, target in pairs
        )

    def may_change(self, s: SpookyState, space: int, kind: int) -> bool:
        """The centre stays as it is, and only a section has red and green spaces."""
        board, mark = self.board, self.parts.inventory.space_kinds[kind].mark
        gives_cards = mark == GREEN or mark in [it.upper() for it in board.file.letters]
        is_in_a_section = Space(space) in board.section
        return CENTRE not in (mark, board.marks[space]) and (is_in_a_section or not gives_cards)

    def restate(self, chain: Any, changes: Changes) -> None:
        self._restate_stats(chain, changes.counted)
        taken = self._restate_cards(chain, changes.moved)
        stats.read_phrases_again(chain)
        for seat, card in taken:
            if chain.public.result is None:
                # Or a card that swaps stashes would swap them back for its new holder.
                is_handed_over = self._was_held(card, changes.moved[card])
                gains.welcome(chain, seat, card, is_taken=not is_handed_over)
        for pawn in (it for it in changes.moved if self.who_is(chain.public, it) is not None):
            self.runner.then(chain, "put_down", self.causes[pawn - self.first_pawn])

    def _was_held(self, card: Card, source: int) -> bool:
        return source == self.place_for(self.parts.place_owners[source], card)

    def _restate_stats(self, chain: SpookyChain, before: dict[int, int]) -> None:
        """Into the sheets. DEF that a step takes is lost DEF, and DEF that it gives heals first."""
        numbers, changed = chain.public.numbers, []
        for stat, slots in enumerate(self.stat_slots):
            for seat in (it for it in self.order.seats if slots[it] in before):
                slot = slots[seat]
                changed.append((seat, stat, numbers[slot] - before[slot]))
                numbers[slot] = before[slot]
        for seat, stat, gain in changed:
            if stat == DEF and gain < 0:
                stats.wound(chain, seat, -gain)
            else:
                healed = stats.heal(chain, seat, gain) if stat == DEF else 0
                stats.add_to_stat(chain, seat, stat, gain - healed)

    def _restate_cards(self, chain: SpookyChain, moved: dict[int, int]) -> list[tuple[Seat, Card]]:
        """Gives each card that a seat has taken."""
        taken, owners = [], self.parts.place_owners
        for card in sorted(Card(it) for it in moved if it < len(self.deck.cards)):
            source, target = moved[card], chain.public.where[card]
            if self._was_held(card, source):
                gains.count_out(chain, Seat(owners[source]), card)
            if target == self.place_for(owners[target], card):
                taken.append((Seat(owners[target]), card))
                gains.count_in(chain, *taken[-1])
                chain.emit(events.Take(*taken[-1]))
        return taken
