"""Moving a piece across the board, and all that its landing sets off."""

from collections.abc import Sequence

from tabletop.core.components.deck import refill
from tabletop.core.effects.runner import Runner
from tabletop.core.effects.vocabulary import SPACE, Cause, Chain
from tabletop.core.events import silent
from tabletop.core.ids import Card, Seat
from tabletop.games.real_one.content import RuleValues
from tabletop.games.real_one.rules import events
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import LAND, PASS_OVER, TAKE, Cards
from tabletop.games.real_one.rules.state import (
    BONUS,
    KILLED,
    OPPONENT,
    Block,
    Ending,
    Piece,
    Public,
    Teams,
)

_LONGEST_TRAIL = 8


class Landing:
    def __init__(
        self, board: Board, teams: Teams, cards: Cards, values: RuleValues, runner: Runner
    ) -> None:
        self.board, self.teams, self.cards, self.values = board, teams, cards, values
        self.runner = runner
        by_mark = {
            mark: runner.compile(space.name, SPACE, space.effects)
            for mark, space in board.kinds_of_space.items()
        }
        self.programs = {block: by_mark[board.grid.marks[block]] for block in board.spaces}
        active = {*board.tags, *board.finish, *board.spaces}
        self._has_effects = bool(board.spaces) or cards.act_while_held
        self.is_active = [block in active or cards.act_while_held for block in board.blocks]

    def swim(
        self, chain: Chain, mover: Seat, piece: Piece, path: tuple[Block, ...], gathers: bool
    ) -> None:
        """`mover` picked the path, and may be the piece's opponent."""
        state: Public = chain.public
        seat, column = self.teams.owner[piece], self.board.column
        if piece in state.guarded:
            self.unguard(chain, piece)
        if mover == seat == state.turn and column[path[-1]] > column[path[0]]:
            state.advanced += (piece,)
        state.trails[seat] = (*state.trails[seat][-_LONGEST_TRAIL:], path)
        drawn = []
        for block in path[1:-1]:
            self._enter(chain, mover, piece, block, True)
            if gathers:
                drawn.append(self._draw_on(chain, seat, block))
        self._enter(chain, mover, piece, path[-1], False)
        self.arrive(chain, piece, path[1:-1], drawn)

    def carry(
        self, chain: Chain, piece: Piece, blocks: Sequence[Block], by_current: bool = False
    ) -> None:
        """To the last of these blocks, with no attack."""
        state: Public = chain.public
        seat, path = self.teams.owner[piece], (state.at[piece], *blocks)
        state.trails[seat] = (*state.trails[seat][-_LONGEST_TRAIL:], path)
        state.at[piece] = blocks[-1]
        chain.emit(events.Carry(seat, piece, self.board.places[blocks[-1]], by_current))
        self.arrive(chain, piece, blocks[:-1])

    def _enter(self, chain: Chain, mover: Seat, piece: Piece, block: Block, goes_on: bool) -> None:
        state: Public = chain.public
        at, emit, seat = state.at, chain.emit, self.teams.owner[piece]
        if block not in at:
            at[piece] = block
            if emit is not silent:
                step = events.Step if mover == seat else events.Mislead
                emit(step(mover, piece, self.board.places[block], goes_on))
            return
        origin, victim, spot = at[piece], Piece(at.index(block)), self.board.places[block]
        at[piece] = block
        if victim in state.guarded:
            emit(events.Share(seat, piece, victim, spot))
        else:
            self.remove(state, victim, "kill")
            emit(events.Kill(seat, piece, victim, spot))
        if not self.teams.is_leader[piece] and self.board.is_walled(origin, block):
            emit(events.Cross(seat, piece))

    def arrive(
        self,
        chain: Chain,
        piece: Piece,
        passed: Sequence[Block] = (),
        drawn: Sequence[Card | None] = (),
    ) -> None:
        """What the piece met on its way acts only now, so that nothing breaks off a move."""
        state: Public = chain.public
        seat, block = self.teams.owner[piece], state.at[piece]
        if state.winner is not None:
            return
        if block in self.board.finish and self.teams.is_leader[piece]:
            self._finish(chain, seat)
            return
        for card in drawn:
            self.take(chain, piece, card)
        for between in passed if self._has_effects else ():
            self._set_off(chain, PASS_OVER, piece, between)
        if self._has_effects or drawn:
            self.runner.then(chain, LAND, Cause(seat, piece, block))
        elif block not in state.crossed and (card := self._draw_on(chain, seat, block)) is not None:
            self.take(chain, piece, card)

    def land(self, chain: Chain, cause: Cause) -> None:
        """`cause.other` is the block, which an effect may have taken the piece from since."""
        piece = Piece(cause.me)
        block = chain.public.at[piece]
        if block == cause.other:
            drawn = self._draw_on(chain, cause.seat, block)
            self.take(chain, piece, drawn)
            if self._has_effects:
                self._set_off(chain, LAND, piece, block, drawn)

    def _set_off(
        self, chain: Chain, trigger: str, piece: Piece, block: Block, drawn: Card | None = None
    ) -> None:
        """Each copy of a card acts, but not the one that this very landing has `drawn`."""
        state: Public = chain.public
        seat = self.teams.owner[piece]
        holders = [self.programs[block]] if block in self.programs else []
        if self.cards.act_while_held:
            held = (*state.held[seat], *state.waiting[seat])
            holders += [self.cards.of[card].programs for card in held if card != drawn]  # type: ignore[misc]
        for programs in holders:
            if trigger in programs:
                self.runner.run(chain, programs[trigger], Cause(seat, piece))

    def _draw_on(self, chain: Chain, seat: Seat, block: Block) -> Card | None:
        state: Public = chain.public
        deck = self.board.tags.get(block)
        if deck is None or block in state.crossed:
            return None
        card = self.draw(chain, seat, deck)
        if deck == BONUS or self.values.f_blocks_once:
            state.crossed += (block,)
            chain.emit(events.CrossOut(seat, block))
        return card

    def draw(self, chain: Chain, seat: Seat, deck: str) -> Card | None:
        """`take` must follow."""
        state: Public = chain.public
        pile, kinds, emit = chain.hidden.piles[deck], self.cards.of, chain.emit
        if not pile:
            refill(
                pile, (card for card in state.used if kinds[card].deck == deck), chain.hidden.rng
            )
            state.used = tuple(card for card in state.used if kinds[card].deck != deck)
            emit(events.Reshuffle(seat, deck) if pile else events.NoCard(seat, deck))
            if not pile:
                return None
        card = pile.pop()
        state.shown, state.shown_by = card, seat
        if emit is not silent:
            emit(events.Take(seat, card))
            emit(events.Show(seat))
        state.shown = state.shown_by = None
        state.fresh += (card,)
        if kinds[card].is_kept:
            state.cards_of(deck)[seat] += (card,)
        else:
            state.used += (card,)
        return card

    def take(self, chain: Chain, piece: Piece, card: Card | None) -> None:
        if card is None:
            return
        kind, seat = self.cards.of[card], self.teams.owner[piece]
        if TAKE in kind.programs and not is_halted(chain.public):
            if not kind.use:
                chain.emit(events.Play(seat, card, TAKE))
            self.runner.run(chain, kind.programs[TAKE], Cause(seat, piece))

    def unguard(self, chain: Chain, piece: Piece) -> None:
        chain.public.unguard(piece)
        chain.emit(events.Unguard(self.teams.owner[piece], piece, chain.public.at[piece]))

    def remove(self, state: Public, piece: Piece, ending: Ending) -> None:
        state.at[piece] = KILLED
        state.frozen[piece] = 0
        if self.teams.is_leader[piece]:
            _win(state, OPPONENT[self.teams.owner[piece]], ending)

    def _finish(self, chain: Chain, seat: Seat) -> None:
        if self.values.finishing != "restarts":
            _win(chain.public, seat if self.values.finish_wins else OPPONENT[seat], "finish")
        chain.emit(events.Finish(seat))
        if self.values.finishing == "restarts":
            self.restart(chain, seat)

    def restart(self, chain: Chain, seat: Seat) -> None:
        state: Public = chain.public
        blank = Public.before_setup(OPPONENT[state.opener], self.teams)
        blank.first_opener, blank.turns = state.first_opener, state.turns
        blank.restarts = state.restarts + 1
        x, y = state.earlier_kills
        blank.earlier_kills = (x + state.kills(Seat(0)), y + state.kills(Seat(1)))
        blank.earlier_blocks = state.earlier_blocks + len(state.crossed)
        for field in Public.__struct_fields__:
            setattr(state, field, getattr(blank, field))
        self.cards.shuffle_all(chain.hidden)
        chain.emit(events.Restart(seat, state.turn))


def is_halted(state: Public) -> bool:
    """Effects stop at the end of the game, and at a restart."""
    return state.phase == "over" or state.phase == "setup"


def _win(state: Public, seat: Seat, ending: Ending) -> None:
    state.phase, state.winner, state.ending = "over", seat, ending
