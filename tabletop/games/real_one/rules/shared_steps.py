"""What the language's steps may do to the game's cards, pieces and blocks, and what follows."""

from collections.abc import Sequence
from functools import cached_property

from tabletop.core.effects.vocabulary import Cause, Chain, Who
from tabletop.core.ids import Card, Seat
from tabletop.games.real_one.rules.board import FINISH, Board
from tabletop.games.real_one.rules.cards import Cards
from tabletop.games.real_one.rules.chain import RaceChain
from tabletop.games.real_one.rules.ground import Ground
from tabletop.games.real_one.rules.landing import Landing
from tabletop.games.real_one.rules.state import OPPONENT, SEATS, TEAMS, Block, OwnMove, Piece, Race
from tabletop.games.real_one.rules.teams import Teams
from tabletop.language.hosting.host import Changes
from tabletop.language.hosting.rules import HostRules


class SharedSteps(HostRules[Race, OwnMove]):
    board: Board
    ground: Ground
    teams: Teams
    cards: Cards
    landing: Landing

    @cached_property
    def _keepers(self) -> dict[int, Seat]:
        """By each place in which a seat keeps cards."""
        return {kept[seat]: seat for kept in self.cards.kept_in.values() for seat in SEATS}

    @cached_property
    def _card_places(self) -> set[int]:
        """Besides each card's own deck."""
        places, is_own = enumerate(self.parts.places), self.bridge.ownership.places
        added = (at for at, it in places if it.family.entry and not is_own[at])
        return {*self._keepers, self.cards.discards, self.teams.box, *added}

    def cause_of(self, s: Race, seat: Seat) -> Cause:
        return Cause(seat, self.teams.leaders[seat])

    def seat_of(self, s: Race, cause: Cause) -> Seat:
        return self.teams.owner[cause.me]

    def piece_of(self, s: Race, cause: Cause) -> int:
        return self.teams.first + cause.me

    def foe_of(self, s: Race, cause: Cause) -> int:
        return OPPONENT[self.teams.owner[cause.me]]

    def who_is(self, s: Race, thing: int) -> Who | None:
        return self.teams.piece_of(thing)

    def admits(self, s: Race, thing: int, target: int) -> bool:
        if (piece := self.teams.piece_of(thing)) is None:
            cards = self.cards
            is_home = target == cards.piles[cards.of[thing].deck]
            is_busy = s.where[thing] == cards.acting_place
            return not is_busy and (is_home or target in self._card_places)
        if target == self.teams.box:
            return self._can_be_lost(s, piece)
        return self._may_stand(s, piece, target) and not self.teams.lying(s, target)

    def _can_be_lost(self, s: Race, piece: Piece) -> bool:
        """As by `kill`, or before it is placed."""
        teams = self.teams
        if not teams.is_on_board(s, piece):
            return not teams.is_leader[piece]
        return not (teams.is_guarded(s, piece) or self.board.in_peace(teams.block(s, piece)))

    def _may_stand(self, s: Race, piece: Piece, place: int) -> bool:
        if place >= self.teams.off_board:
            return False
        block, board = Block(place), self.board
        if s.step == "setup":  # each team needs its own peace zone, and nobody finishes yet
            is_in_the_way = board.in_peace(block) and board.seat(block) != self.teams.owner[piece]
            if is_in_the_way or block in board.finish:
                return False
        return self.ground.is_free_for(s, piece, block)

    def admits_added(self, s: Race, piece: int, space: int) -> bool:
        block = Block(space)
        is_needed = s.step == "setup" and self.board.in_peace(block)
        is_taken = is_needed or bool(self.teams.lying(s, block))
        return not (is_taken and piece in self.solid_pieces)

    def may_exchange(self, s: Race, lots: Sequence[Sequence[int]], targets: Sequence[int]) -> bool:
        teams, leaving = self.teams, {thing for lot in lots for thing in lot}

        def may_go(thing: int, target: int, company: int) -> bool:
            if (piece := teams.piece_of(thing)) is None or target >= teams.off_board:
                return self.admits(s, thing, target)
            stays = any(teams.first + it not in leaving for it in teams.lying(s, target))
            return company == 1 and not stays and self._may_stand(s, piece, target)

        pairs = zip(lots, targets, strict=True)
        return all(may_go(thing, target, len(lot)) for lot, target in pairs for thing in lot)

    def may_change(self, s: Race, space: int, kind: int) -> bool:
        """The peace zone and the finish line stay as they are."""
        marks = (self.ground.marks[it] for it in (s.ground[space], kind))
        return not any(mark in (*TEAMS, FINISH) for mark in marks)

    def restate(self, chain: Chain, changes: Changes) -> None:
        assert isinstance(chain, RaceChain)
        s, teams, moved = chain.public, self.teams, changes.moved
        pieces = {
            piece: at for thing, at in moved.items() if (piece := teams.piece_of(thing)) is not None
        }
        if all(teams.block(s, it) == teams.box for it in teams.leaders):
            self.landing.end_in_a_draw(s)
        for piece in teams.all:
            if not (teams.is_guarded(s, piece) and teams.is_on_board(s, piece)):
                teams.unguard(s, piece)
            if not teams.is_on_board(s, piece):
                teams.freeze(s, piece, 0)
            if piece in pieces and teams.block(s, piece) == teams.box:
                self.landing.remove(s, piece, "effect")
        taken = [Card(it) for it in moved if self._is_with_a_seat(s, it)]
        takers = [self._keepers[s.where[card]] for card in taken]
        for seat, card in zip(takers, taken, strict=True):
            self.landing.keep(chain, seat, card)
        for seat, card in zip(takers, taken, strict=True):
            if moved[card] not in self._keepers:
                self.landing.take(chain, teams.leaders[seat], card)
        ways = {(source, teams.block(s, piece)) for piece, source in pieces.items()}
        for piece, source in pieces.items():
            if source < teams.off_board and (teams.block(s, piece), source) not in ways:
                self.landing.arrive(chain, piece)
            else:  # it was swapped, or brought back
                self.landing.check_finish(chain, piece)

    def _is_with_a_seat(self, s: Race, thing: int) -> bool:
        return thing < len(self.cards.of) and s.where[thing] in self._keepers
