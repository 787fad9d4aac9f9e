"""What the language's steps may do to the game's cards, pieces and blocks, and what follows."""

from collections.abc import Sequence

from tabletop.core.ids import Card
from tabletop.games.real_one.rules.board import FINISH
from tabletop.games.real_one.rules.chain import Equipped, RaceChain
from tabletop.games.real_one.rules.landing import Landing
from tabletop.games.real_one.rules.state import SEATS, TEAMS, Block, Piece, Race
from tabletop.language.hosting.guarding import Ownership
from tabletop.language.hosting.host import Changes
from tabletop.model.parts import Parts


class SharedSteps:
    def __init__(self, rules: Equipped, landing: Landing, parts: Parts, own: Ownership) -> None:
        self._board, self._ground, self._teams = rules.board, rules.ground, rules.teams
        self._cards, self._landing, self._rules = rules.cards, landing, rules
        cards = self._cards
        self._keepers = {kept[seat]: seat for kept in cards.kept_in.values() for seat in SEATS}
        self._card_places = {  # besides each card's own deck
            *self._keepers,
            cards.discards,
            self._teams.box,
            *(at for at, it in enumerate(parts.places) if it.family.entry and not own.places[at]),
        }

    def admits(self, state: Race, thing: int, target: int) -> bool:
        if (piece := self._teams.piece_of(thing)) is None:
            cards = self._cards
            is_home = target == cards.piles[cards.of[thing].deck]
            is_busy = state.where[thing] == cards.acting_place
            return not is_busy and (is_home or target in self._card_places)
        if target == self._teams.box:
            return self._can_be_lost(state, piece)
        return self._may_stand(state, piece, target) and not self._teams.lying(state, target)

    def _can_be_lost(self, state: Race, piece: Piece) -> bool:
        """As by `kill`, or before it is placed."""
        teams = self._teams
        if not teams.is_on_board(state, piece):
            return not teams.is_leader[piece]
        return not (
            teams.is_guarded(state, piece) or self._board.in_peace(teams.block(state, piece))
        )

    def _may_stand(self, state: Race, piece: Piece, place: int) -> bool:
        if place >= self._teams.off_board:
            return False
        block, board = Block(place), self._board
        if state.step == "setup":  # each team needs its own peace zone, and nobody finishes yet
            is_in_the_way = board.in_peace(block) and board.seat(block) != self._teams.owner[piece]
            if is_in_the_way or block in board.finish:
                return False
        return self._ground.is_free_for(state, piece, block)

    def admits_added(self, state: Race, thing: int, space: int) -> bool:
        block = Block(space)
        is_needed = state.step == "setup" and self._board.in_peace(block)
        is_taken = is_needed or bool(self._teams.lying(state, block))
        return not (is_taken and thing in self._ground.solid_pieces)

    def may_exchange(
        self, state: Race, lots: Sequence[Sequence[int]], targets: Sequence[int]
    ) -> bool:
        teams, leaving = self._teams, {thing for lot in lots for thing in lot}

        def may_go(thing: int, target: int, company: int) -> bool:
            if (piece := teams.piece_of(thing)) is None or target >= teams.off_board:
                return self.admits(state, thing, target)
            stays = any(teams.first + it not in leaving for it in teams.lying(state, target))
            return company == 1 and not stays and self._may_stand(state, piece, target)

        pairs = zip(lots, targets, strict=True)
        return all(may_go(thing, target, len(lot)) for lot, target in pairs for thing in lot)

    def may_change(self, state: Race, space: int, kind: int) -> bool:
        """The peace zone and the finish line stay as they are."""
        marks = (self._ground.marks[it] for it in (state.ground[space], kind))
        return not any(mark in (*TEAMS, FINISH) for mark in marks)

    def restate(self, chain: RaceChain, changes: Changes) -> None:
        state, teams, moved = chain.public, self._teams, changes.moved
        pieces = {
            piece: at for thing, at in moved.items() if (piece := teams.piece_of(thing)) is not None
        }
        for piece in teams.all:
            if not (teams.is_guarded(state, piece) and teams.is_on_board(state, piece)):
                teams.unguard(state, piece)
            if not teams.is_on_board(state, piece):
                teams.freeze(state, piece, 0)
            if piece in pieces and teams.block(state, piece) == teams.box:
                self._landing.remove(state, piece, "effect")
        taken = [Card(it) for it in moved if self._is_with_a_seat(state, it)]
        takers = [self._keepers[state.where[card]] for card in taken]
        for seat, card in zip(takers, taken, strict=True):
            self._landing.keep(chain, seat, card)
        for seat, card in zip(takers, taken, strict=True):
            if moved[card] not in self._keepers:
                self._landing.take(chain, teams.leaders[seat], card)
        ways = {(source, teams.block(state, piece)) for piece, source in pieces.items()}
        for piece, source in pieces.items():
            if source < teams.off_board and (teams.block(state, piece), source) not in ways:
                self._landing.arrive(chain, piece)
            else:  # it was swapped, or brought back
                self._landing.check_finish(chain, piece)

    def _is_with_a_seat(self, state: Race, thing: int) -> bool:
        return thing < len(self._cards.of) and state.where[thing] in self._keepers
