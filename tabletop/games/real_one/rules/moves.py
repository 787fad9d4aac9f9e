"""The legal moves. The tables are made once, for speed."""

from collections.abc import Sequence
from math import inf

from tabletop.core.effects.programs import CONFIRM, Choose, Question
from tabletop.core.ids import Kind
from tabletop.games.real_one.rules.card_moves import CardMoves
from tabletop.games.real_one.rules.chain import Equipped
from tabletop.games.real_one.rules.routes import Routes, Stroke, numbered_path, stroke_of
from tabletop.games.real_one.rules.state import (
    FORMATION,
    LEADER_STALLS,
    PASS,
    SEATS,
    STALLS,
    Aim,
    Block,
    Discard,
    OwnMove,
    Piece,
    Place,
    Play,
    Race,
    Swim,
)
from tabletop.games.real_one.rules.uses import TEAM_ACTIONS
from tabletop.language.hosting.reactions import ANSWERING

# What an effect's question asks for, besides `CONFIRM`.
PIECE, PATH, BLOCK, CARD = "piece", "path", "block", "card"


_Way = tuple[Block, bool, bool, Swim]  # a link, and its move
_Ways = tuple[tuple[Block, ...], list[Swim], tuple[_Way, ...]]


def _ways(ways: tuple[_Way, ...]) -> _Ways:
    return tuple(it[0] for it in ways), [it[3] for it in ways if it[1]], ways


class Moves:
    def __init__(self, rules: Equipped, routes: Routes) -> None:
        self.board, self.teams = board, teams = rules.board, rules.teams
        self.cards, self.ground, self.values = rules.cards, rules.ground, rules.values
        self.routes, self.card_moves = routes, CardMoves(rules, routes)
        self._stall_limits = (self.values.stall_limit or inf, self.values.leader_stall_limit or inf)
        self._steps = [
            [
                tuple((*link, Swim(piece, (block, link.target))) for link in links)
                for block, links in zip(board.blocks, board.links(leader), strict=True)
            ]
            for piece, leader in zip(teams.all, teams.is_leader, strict=True)
        ]
        # By seat, each piece with its slot for ice, and by place: its neighbours, its moves while
        # those are empty, and its ways. Off the board it has none.
        nowhere: list[_Ways] = [((), [], ())] * (
            max(teams.box, *teams.supplies) + 1 - teams.off_board
        )
        self._movers = [
            [(it, teams.ice + it, [*map(_ways, self._steps[it]), *nowhere]) for it in pieces]
            for pieces in teams.pieces
        ]
        self._places = [
            [Place(piece, block) for block in board.homes[teams.owner[piece]]]
            for piece in teams.all
        ]

    def of_other_step(self, state: Race) -> Sequence[OwnMove]:
        """When no effect is waiting for an answer, and in any step but `move`."""
        if state.step == "setup":
            at, supply = self.teams.at(state), self.teams.supplies[state.seat]
            taken = set(at)
            places = [
                place
                for piece in self.teams.pieces[state.seat]
                if at[piece] == supply
                for place in self._places[piece]
                if place.block not in taken
            ]
            return [*places, FORMATION]
        if state.step == "free cards":
            return [*self.card_moves.plays(state, free=True), PASS]
        card = self.card_moves.handed_over(state)
        assert card is not None
        return [*self.card_moves.offers(state, card), PASS]

    def of_turn(self, state: Race) -> list[OwnMove]:
        steps, held = self.steps(state), state.places[self.cards.hands[state.seat]]
        numbers, shield = state.numbers, self.teams.shield
        must_move = steps and (
            not numbers[shield + steps[-1].piece]
            or any(not numbers[shield + step.piece] for step in steps)
        )
        if must_move and state.moved and not held:
            return steps  # type: ignore[return-value]
        moves: list[OwnMove] = steps  # type: ignore[assignment]
        paid, free = self.card_moves.playable[held, state.fresh] if held else ((), ())  # type: ignore[index]
        for kind in paid:
            moves += self.card_moves.of_kind(state, kind, takes_move=True)
        if not must_move:
            moves.append(PASS)
        elif not state.moved and self.has_waited(state):
            moves = self._unstalled(state, moves)
        for kind in free:
            moves += self.card_moves.of_kind(state, kind, takes_move=False)
        return moves

    def steps(self, state: Race) -> list[Swim]:
        """Every step and attack of the seat whose turn it is, stalling aside."""
        teams, numbers, moved = self.teams, state.numbers, state.moved
        at = state.where[teams.things]
        swims: list[Swim] = []
        taken = set(at)
        for piece, ice, by_place in self._movers[state.seat]:
            if not numbers[ice] and piece not in moved:
                around, in_open_water, ways = by_place[at[piece]]
                if taken.isdisjoint(around):
                    swims += in_open_water
                    continue
                for target, steps, attacks, move in ways:
                    if target not in taken:
                        if steps:
                            swims.append(move)
                    # A shared block holds a piece of each seat, so it is closed to both.
                    elif attacks and target not in at[teams.spans[state.seat]]:
                        swims.append(move)
        return swims if self.ground.is_fixed else self.ground.allowed(state, swims)

    def can_move(self, state: Race) -> bool:
        teams, numbers = self.teams, state.numbers
        # Nearly always a piece has an empty block to step to, which is quick to see.
        for piece, ice, by_place in self._movers[state.seat] if self.ground.is_fixed else ():
            if not numbers[ice] and piece not in state.moved:
                for target, steps, _, _ in by_place[state.where[teams.first + piece]][2]:
                    if steps and not state.places[target]:
                        return True
        return bool(self.steps(state) or self.card_moves.plays(state, free=False))

    def has_waited(self, state: Race) -> bool:
        """Whether the seat has reached either stall limit."""
        numbers, seat, (limit, leader_limit) = state.numbers, state.seat, self._stall_limits
        return numbers[STALLS + seat] >= limit or numbers[LEADER_STALLS + seat] >= leader_limit

    def is_stalled(self, state: Race) -> bool:
        return not state.moved and 0 < self.values.stall_limit <= state.numbers[STALLS + state.seat]

    def is_leader_stalled(self, state: Race) -> bool:
        limit = self.values.leader_stall_limit
        is_due = not state.moved and 0 < limit <= state.numbers[LEADER_STALLS + state.seat]
        return is_due and not self.teams.is_guarded(state, self.teams.leaders[state.seat])

    def _unstalled(self, state: Race, moves: list[OwnMove]) -> list[OwnMove]:
        stalled, leader_stalled = self.is_stalled(state), self.is_leader_stalled(state)
        if not (stalled or leader_stalled):
            return moves
        own = self.teams.pieces[state.seat]
        ahead = [
            move
            for move in moves
            if isinstance(move, Swim) and move.piece in own and self.board.is_ahead(move.path)
        ]
        if leading := [swim for swim in ahead if leader_stalled and swim.piece == own[0]]:
            return [*leading]
        is_forced = stalled and not all(self.teams.is_guarded(state, it.piece) for it in ahead)
        return [*ahead] if is_forced else moves

    def is_deadlocked(self, state: Race) -> bool:
        """Both seats are past the stall limit, and neither can be made to move ahead."""
        if not 0 < self.values.stall_limit <= min(map(state.stalls, SEATS)):
            return False
        teams, at = self.teams, self.teams.at(state)
        ahead = [
            move
            for piece in teams.on_board(state, teams.all)
            if not teams.is_guarded(state, piece)
            for target, steps, attacks, move in self._steps[piece][at[piece]]
            if self.board.is_ahead(move.path)
            and (
                (attacks and target not in at[teams.spans[teams.owner[piece]]])
                if target in at
                else steps
            )
        ]
        return not self.ground.allowed(state, ahead)

    def stroke_asked(self, question: Question) -> Stroke | None:
        return stroke_of(question.line.effect, self.values, question.amount)

    def answers(self, state: Race, question: Question) -> dict[OwnMove, int | None]:
        """Each move that answers an effect's question, and the option that it stands for."""
        stroke, options = self.stroke_asked(question), question.options
        answers: dict[OwnMove, int | None]
        if stroke and question.target is not None:
            piece = Piece(question.target)
            start = self.teams.block(state, piece)
            answers = {Swim(piece, numbered_path(start, stroke.length, it)): it for it in options}
        else:
            answers = {self._answer(state, question, option): option for option in options}
        return {**answers, Choose(None): None} if question.may_decline else answers

    def _answer(self, state: Race, question: Question, option: int) -> OwnMove:
        effect = question.line.effect
        if is_yes_or_no(question):
            return Choose(option)
        if question.what == ANSWERING:
            return Play(Kind(option))
        if question.what == PIECE or question.target is None:
            return Aim(effect.do, Piece(option))
        seat = self.teams.owner[question.target]
        if question.what == CARD:
            return Discard(seat, Kind(option))
        return Place(self.teams.lost(state, seat)[0], Block(option))


def is_yes_or_no(question: Question) -> bool:
    is_team = question.target is None and question.line.effect.do in TEAM_ACTIONS
    return question.what == CONFIRM or (is_team and len(question.options) == 1)
