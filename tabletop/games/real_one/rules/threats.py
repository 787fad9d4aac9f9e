"""Which blocks a seat could attack in its next turn."""

from itertools import product

from tabletop.core.ids import Seat
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import Cards
from tabletop.games.real_one.rules.routes import Routes
from tabletop.games.real_one.rules.state import OPPONENT, Block, Piece, Race
from tabletop.games.real_one.rules.teams import Teams
from tabletop.games.real_one.rules.uses import PLAY


class Threats:
    def __init__(self, board: Board, teams: Teams, cards: Cards, routes: Routes) -> None:
        self._board, self._teams, self._routes = board, teams, routes
        self._hands = cards.hands
        strikes = {
            leader: [
                frozenset(link.target for link in links if link.attacks)
                for links in board.links(leader)
            ]
            for leader in (False, True)
        }
        self.strikes = [strikes[leader] for leader in teams.is_leader]  # by piece and block
        # By card: the stroke that it attacks with, and whether a leader may make it.
        self._long_attack = [
            (kind.use.strikes, kind.use.pieces != "my_follower")
            if kind.use and kind.use.strikes and kind.moment == PLAY
            else None
            for kind in cards.of
        ]
        far = max((attack[0].length for attack in self._long_attack if attack), default=1)
        strokes = [(it.use.stroke, it.use.pieces) for it in cards.of if it.use and it.use.stroke]
        flight = max((it.length for it, pieces in strokes if pieces != "my_follower"), default=1)

        def around(behind: int, ahead: int, aside: int) -> list[frozenset[Block]]:
            offsets = [*product(range(-behind, ahead + 1), range(-aside, aside + 1))]
            return [frozenset(board.grid.around(block, offsets)) for block in board.blocks]

        # By block, all from which an attack might reach it: without cards, and with them.
        self._near = around(1, 0, 1), around(far, 0, far)
        self._near_a_leader = around(far, flight, far + flight)  # or any block that it can swim to
        self._anywhere = frozenset(board.blocks)

    def reach_round(self, state: Race, seat: Seat, home: Block) -> set[Block]:
        """Like `reach`, and right only for an enemy leader's block and those it can swim to."""
        return self.reach(state, seat, home, self._near_a_leader[home])

    def reach(
        self,
        state: Race,
        seat: Seat,
        vacated: Block | None = None,
        starts: frozenset[Block] | None = None,
    ) -> set[Block]:
        """The blocks that a seat could attack, were an enemy standing there.

        `vacated` is a block to take as empty, as its piece is about to leave. Only pieces
        on `starts` count.
        """
        teams, strikes, numbers = self._teams, self.strikes, state.numbers
        at, ice, starts = teams.at(state), teams.ice, starts or self._anywhere
        # A freeze wears off at the end of its owner's turn.
        thaw = 1 if seat == state.seat else 0
        able: list[Piece] = []
        blocks: set[Block] = set()
        for piece in teams.pieces[seat]:
            if at[piece] in starts and numbers[ice + piece] <= thaw:
                able.append(piece)
                blocks |= strikes[piece][at[piece]]
        if able and (held := state.places[self._hands[seat]]):
            for attack in {self._long_attack[card] for card in held}:
                if attack:
                    stroke, leader_too = attack
                    taken, leader = set(at) - {vacated}, self._teams.leaders[seat]
                    for piece in able:
                        if leader_too or piece != leader:
                            routes = self._routes.all[stroke, None, piece, at[piece]]
                            for between, target, _, attacks, _ in routes:
                                if attacks and taken.isdisjoint(between):
                                    blocks.add(target)
        return blocks

    def is_safe(self, state: Race, piece: Piece) -> bool:
        """Whether it is guarded, or on a shared block, which nobody else may enter."""
        return self._teams.is_guarded(state, piece) or self._teams.is_sharing(state, piece)

    def is_exposed(self, state: Race, piece: Piece) -> bool:
        teams = self._teams
        enemy, at = OPPONENT[teams.owner[piece]], state.where[teams.things]
        block: Block = at[piece]  # type: ignore[assignment]
        # Most often no enemy is near, which is quick to see.
        near = self._near[bool(state.places[self._hands[enemy]])]
        if block >= teams.off_board or near[block].isdisjoint(at[teams.spans[enemy]]):
            return False
        return block in self.reach(state, enemy, None, near[block]) and not self.is_safe(
            state, piece
        )

    def is_threatened(self, state: Race, seat: Seat) -> bool:
        return self.is_exposed(state, self._teams.leaders[seat])
