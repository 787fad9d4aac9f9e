"""The legal moves. The tables are made once, for speed."""

from collections.abc import Callable, Sequence

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.runner import CONFIRM, Choose, Question
from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.ids import Card, Kind, Seat
from tabletop.games.real_one.content import RuleValues
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.cards import PLAY, RIVAL_TURN, Cards, Use
from tabletop.games.real_one.rules.routes import Routes, numbered_path
from tabletop.games.real_one.rules.state import (
    FORMATION,
    KILLED,
    OPPONENT,
    PASS,
    UNPLACED,
    Aim,
    Block,
    Discard,
    Move,
    Piece,
    Place,
    Play,
    Public,
    Swim,
    Teams,
)

# What an effect's question asks for, besides `CONFIRM`.
PIECE, PATH, BLOCK, CARD = "piece", "path", "block", "card"


class Moves:
    def __init__(
        self,
        board: Board,
        teams: Teams,
        cards: Cards,
        routes: Routes,
        values: RuleValues,
        reading: Callable[[Public], Chain],
    ) -> None:
        """`reading` wraps a state so that an effect's targets can be found in it."""
        self.board, self.teams, self.cards, self.routes = board, teams, cards, routes
        self.values, self._reading = values, reading
        self._steps = [
            [
                tuple((*link, Swim(piece, (block, link.target))) for link in links)
                for block, links in zip(board.blocks, board.links(leader), strict=True)
            ]
            for piece, leader in zip(teams.all, teams.is_leader, strict=True)
        ]
        self._places = [
            [Place(piece, block) for block in board.homes[teams.owner[piece]]]
            for piece in teams.all
        ]

    def legal(self, state: Public) -> Sequence[Move]:
        """When no effect is waiting for an answer."""
        phase = state.phase
        if phase == "move":
            return self.of_turn(state)
        if phase == "setup":
            at = state.at
            places = [
                place
                for piece in self.teams.pieces[state.turn]
                if at[piece] == UNPLACED
                for place in self._places[piece]
                if place.block not in at
            ]
            return [*places, FORMATION]
        if phase == "guard":
            return [*self.plays(state, free=True), PASS]
        if phase == "over":
            return []
        card = self.handed_over(state)
        assert card is not None
        return [*self.offers(state, card), PASS]

    def of_turn(self, state: Public) -> list[Move]:
        steps, guarded, holds_cards = self.steps(state), state.guarded, state.held[state.turn]
        must_move = any(step.piece not in guarded for step in steps) if guarded else steps
        moves: list[Move] = steps  # type: ignore[assignment]
        if holds_cards:
            moves = moves + self.plays(state, free=False)
        if not must_move:
            moves = [*moves, PASS]
        elif not state.moved:
            moves = self._unstalled(state, moves)
        return moves + self.plays(state, free=True) if holds_cards else moves

    def steps(self, state: Public) -> list[Swim]:
        """Every step and attack of the seat whose turn it is, stalling aside."""
        at, frozen, moved, steps_of = state.at, state.frozen, state.moved, self._steps
        pieces = self.teams.pieces[state.turn]
        # A shared block holds a piece of each seat, so it is closed to both.
        own, taken = at[pieces[0] : pieces[-1] + 1], set(at)
        return [
            move
            for piece in pieces
            if at[piece] >= 0 and not frozen[piece] and piece not in moved
            for target, steps, attacks, move in steps_of[piece][at[piece]]
            if ((attacks and target not in own) if target in taken else steps)
        ]

    def can_move(self, state: Public) -> bool:
        at, pieces = state.at, self.teams.pieces[state.turn]
        for piece in pieces:
            if at[piece] >= 0 and not state.frozen[piece] and piece not in state.moved:
                for target, steps, attacks, _ in self._steps[piece][at[piece]]:
                    if target not in at:
                        if steps:
                            return True
                    elif attacks and target not in at[pieces[0] : pieces[-1] + 1]:
                        return True
        return bool(self.plays(state, free=False))

    def is_stalled(self, state: Public) -> bool:
        return not state.moved and 0 < self.values.stall_limit <= state.stalls[state.turn]

    def is_leader_stalled(self, state: Public) -> bool:
        limit = self.values.leader_stall_limit
        is_due = not state.moved and 0 < limit <= state.leader_stalls[state.turn]
        return is_due and self.teams.leaders[state.turn] not in state.guarded

    def _unstalled(self, state: Public, moves: list[Move]) -> list[Move]:
        stalled, leader_stalled = self.is_stalled(state), self.is_leader_stalled(state)
        if not (stalled or leader_stalled):
            return moves
        own = self.teams.pieces[state.turn]
        ahead = [
            move
            for move in moves
            if isinstance(move, Swim) and move.piece in own and self.board.is_ahead(move.path)
        ]
        if leading := [swim for swim in ahead if leader_stalled and swim.piece == own[0]]:
            return [*leading]
        is_forced = stalled and any(swim.piece not in state.guarded for swim in ahead)
        return [*ahead] if is_forced else moves

    def is_deadlocked(self, state: Public) -> bool:
        """Both seats are past the stall limit, and neither can be made to move ahead."""
        if not 0 < self.values.stall_limit <= min(state.stalls):
            return False
        at, owner, column = state.at, self.teams.owner, self.board.column
        return not any(
            (attacks and all(owner[it] != owner[piece] for it in state.pieces_on(target)))
            if target in at
            else steps
            for piece in self.teams.all
            if at[piece] >= 0 and piece not in state.guarded
            for target, steps, attacks, _ in self._steps[piece][at[piece]]
            if column[target] > column[at[piece]]
        )

    def is_ready(self, state: Public, card: Card) -> bool:
        """A free card can be played at once, unless it has come round again within the turn."""
        return state.fresh.count(card) <= self.cards.of[card].is_free

    def plays(self, state: Public, free: bool) -> list[Move]:
        """With the bonus cards that cost no move, or with those that cost one."""
        cards, seat = self.cards, state.turn
        kinds = {
            cards.kind_of[card]
            for card in state.held[seat]
            if cards.of[card].is_free == free
            and cards.moment[card] == PLAY
            and self.is_ready(state, card)
        }
        moves: list[Move] = []
        for kind in sorted(kinds):
            use = cards.use_of(kind)
            pieces, can_swim = self._pieces_for(state, use, seat, seat)
            if can_swim:
                moves += self._swims(state, use, pieces, kind, takes_move=not free)
            else:
                moves += [Play(kind, piece) for piece in pieces]
        return moves

    def handed_over(self, state: Public) -> Card | None:
        """The card that the opponent of its drawer is deciding on, or is about to."""
        if state.phase == "mislead":
            return state.acting
        return self.cards.first(state.waiting[OPPONENT[state.turn]], RIVAL_TURN, state.fresh)

    def offers(self, state: Public, card: Card) -> Sequence[Move]:
        """What the opponent can do with a card that is handed over."""
        use = self.cards.use_of(self.cards.kind_of[card])
        is_second_move = card == state.acting
        holder = state.turn if is_second_move else OPPONENT[state.turn]
        pieces, can_swim = self._pieces_for(state, use, holder, OPPONENT[holder])
        if can_swim:
            return self._swims(state, use, pieces, None, takes_move=is_second_move)
        return [Aim(use.first.do, piece) for piece in pieces]

    def _pieces_for(
        self, state: Public, use: Use, holder: Seat, chooser: Seat
    ) -> tuple[Sequence[Piece | None], bool]:
        """The pieces that a card can be put on, and whether its move goes on with a path."""
        chain, lines = self._reading(state), use.program.lines
        first = lines[0]
        if use.on_own_piece:
            own = [piece for piece in self.teams.pieces[holder] if state.at[piece] >= 0]
            if use.stroke and (able := [p for p in own if first.find(chain, Cause(chooser, p))]):
                return able, True
            return [p for p in own if _can_act(chain, lines, Cause(chooser, p))], False
        cause = Cause(chooser, self.teams.leaders[holder])
        if use.aims:
            found = first.find(chain, cause) if use.stroke else _targets(chain, first, cause)
            if found:
                return found, use.stroke is not None  # type: ignore[return-value]
        return [None] if _can_act(chain, lines, cause) else [], False

    def _swims(
        self,
        state: Public,
        use: Use,
        pieces: Sequence[Piece | None],
        kind: Kind | None,
        takes_move: bool,
    ) -> list[Swim]:
        assert use.stroke is not None
        swims = []
        for piece in pieces:
            if piece is not None and not (takes_move and piece in state.moved):
                swims += self.routes.open(state, use.stroke, piece, kind)
        return swims

    def answers(self, state: Public, question: Question) -> dict[Move, int | None]:
        """Each move that answers an effect's question, and the option that it stands for."""
        answers: dict[Move, int | None] = {
            self._answer(state, question, option): option for option in question.options
        }
        return {**answers, Choose(None): None} if question.may_decline else answers

    def _answer(self, state: Public, question: Question, option: int) -> Move:
        effect = question.line.effect
        if question.what == CONFIRM:
            return Choose(option)
        if question.what == PIECE or question.target is None:
            return Aim(effect.do, Piece(option))
        piece = Piece(question.target)
        seat = self.teams.owner[piece]
        if question.what == PATH:
            return Swim(piece, numbered_path(state.at[piece], effect.length, option))
        if question.what == CARD:
            return Discard(seat, Kind(option))
        lost = next(each for each in self.teams.followers[seat] if state.at[each] == KILLED)
        return Place(lost, Block(option))


def _targets(chain: Chain, line: Line, cause: Cause) -> Sequence[int]:
    """Those that an effect could act on now."""
    found, ask = line.find(chain, cause), line.ask
    if ask is None:
        return found
    return [who for who in found if ask.options(chain.rules, chain.public, (), cause, who)]


def _can_act(chain: Chain, lines: Sequence[Line], cause: Cause) -> bool:
    return any(line.amount(chain, cause) and _targets(chain, line, cause) for line in lines)
