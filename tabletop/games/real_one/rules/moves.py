"""The legal moves. The tables are made once, for speed."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.effects.runner import CONFIRM, Choose, Question
from tabletop.core.ids import Kind
from tabletop.games.real_one.content import RuleValues
from tabletop.games.real_one.rules.board import Board
from tabletop.games.real_one.rules.card_moves import CardMoves
from tabletop.games.real_one.rules.cards import TEAM_ACTIONS, Cards
from tabletop.games.real_one.rules.routes import Routes, numbered_path
from tabletop.games.real_one.rules.state import (
    FORMATION,
    KILLED,
    PASS,
    UNPLACED,
    Aim,
    Block,
    Discard,
    Move,
    Piece,
    Place,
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
        rules: Any,
    ) -> None:
        """`rules` are only handed on to the effects."""
        self.board, self.teams, self.cards, self.routes = board, teams, cards, routes
        self.values = values
        self.card_moves = CardMoves(teams, cards, routes, rules)
        self._steps = [
            [
                tuple((*link, Swim(piece, (block, link.target))) for link in links)
                for block, links in zip(board.blocks, board.links(leader), strict=True)
            ]
            for piece, leader in zip(teams.all, teams.is_leader, strict=True)
        ]
        self._open = [  # by piece and block: its neighbours, and its moves while they are empty
            [(tuple(it[0] for it in ways), [it[3] for it in ways if it[1]]) for ways in blocks]
            for blocks in self._steps
        ]
        self._places = [
            [Place(piece, block) for block in board.homes[teams.owner[piece]]]
            for piece in teams.all
        ]

    def of_other_phase(self, state: Public) -> Sequence[Move]:
        """When no effect is waiting for an answer, and in any phase but `move`."""
        phase = state.phase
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
            return [*self.card_moves.plays(state, free=True), PASS]
        if phase == "over":
            return []
        card = self.card_moves.handed_over(state)
        assert card is not None
        return [*self.card_moves.offers(state, card), PASS]

    def of_turn(self, state: Public) -> list[Move]:
        steps, guarded, held = self.steps(state), state.guarded, state.held[state.turn]
        if steps and state.moved and not (held or guarded):
            return steps  # type: ignore[return-value]
        must_move = steps and (
            steps[-1].piece not in guarded or any(step.piece not in guarded for step in steps)
        )
        moves: list[Move] = steps  # type: ignore[assignment]
        paid, free = self.card_moves.playable[held, state.fresh] if held else ((), ())
        for kind in paid:
            moves += self.card_moves.of_kind(state, kind, takes_move=True)
        if not must_move:
            moves.append(PASS)
        elif not state.moved and (
            state.stalls[state.turn] >= self.values.stall_limit or self.values.leader_stall_limit
        ):
            moves = self._unstalled(state, moves)
        for kind in free:
            moves += self.card_moves.of_kind(state, kind, takes_move=False)
        return moves

    def steps(self, state: Public) -> list[Swim]:
        """Every step and attack of the seat whose turn it is, stalling aside."""
        at, frozen, moved = state.at, state.frozen, state.moved
        pieces = self.teams.pieces[state.turn]
        swims: list[Swim] = []
        taken = set(at)
        for piece in pieces:
            if (block := at[piece]) >= 0 and not frozen[piece] and piece not in moved:
                around, in_open_water = self._open[piece][block]
                if taken.isdisjoint(around):
                    swims += in_open_water
                    continue
                for target, steps, attacks, move in self._steps[piece][block]:
                    if target not in taken:
                        if steps:
                            swims.append(move)
                    # A shared block holds a piece of each seat, so it is closed to both.
                    elif attacks and target not in at[pieces[0] : pieces[-1] + 1]:
                        swims.append(move)
        return swims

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
        return bool(self.card_moves.plays(state, free=False))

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

    def answers(self, state: Public, question: Question) -> dict[Move, int | None]:
        """Each move that answers an effect's question, and the option that it stands for."""
        answers: dict[Move, int | None] = {
            self._answer(state, question, option): option for option in question.options
        }
        return {**answers, Choose(None): None} if question.may_decline else answers

    def _answer(self, state: Public, question: Question, option: int) -> Move:
        effect = question.line.effect
        if is_yes_or_no(question):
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


def is_yes_or_no(question: Question) -> bool:
    is_team = question.target is None and question.line.effect.do in TEAM_ACTIONS
    return question.what == CONFIRM or (is_team and len(question.options) == 1)
