"""The legal moves. The tables are made once, for speed."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.effects.compiler import Line
from tabletop.core.effects.runner import CONFIRM, Choose, Question
from tabletop.core.effects.vocabulary import Cause, Chain
from tabletop.core.events import silent
from tabletop.core.hidden import Hidden
from tabletop.core.ids import Card, Kind, Seat
from tabletop.core.memo import Memo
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
        rules: Any,
    ) -> None:
        """`rules` are only handed on to the effects."""
        self.board, self.teams, self.cards, self.routes = board, teams, cards, routes
        self.values, self._rules = values, rules
        self._nothing_hidden = Hidden.empty(2, 0)
        self._plays: Memo[Kind, list[Play]] = Memo(
            lambda kind: [Play(kind, it) for it in teams.all]
        )
        self._steps = [
            [
                tuple((*link, Swim(piece, (block, link.target))) for link in links)
                for block, links in zip(board.blocks, board.links(leader), strict=True)
            ]
            for piece, leader in zip(teams.all, teams.is_leader, strict=True)
        ]
        self._open = [  # by piece and block: its neighbours, and its moves while they are empty
            [(frozenset(it[0] for it in ways), [it[3] for it in ways if it[1]]) for ways in blocks]
            for blocks in self._steps
        ]
        self._playable: Memo[tuple[tuple[Card, ...], tuple[Card, ...]], tuple[list[Kind], ...]] = (
            Memo(lambda key: self._ready_kinds(*key))
        )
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
            return [*self.plays(state, free=True), PASS]
        if phase == "over":
            return []
        card = self.handed_over(state)
        assert card is not None
        return [*self.offers(state, card), PASS]

    def of_turn(self, state: Public) -> list[Move]:
        steps, guarded, held = self.steps(state), state.guarded, state.held[state.turn]
        if steps and state.moved and not (held or guarded):
            return steps  # type: ignore[return-value]
        must_move = steps and (
            steps[-1].piece not in guarded or any(step.piece not in guarded for step in steps)
        )
        moves: list[Move] = steps  # type: ignore[assignment]
        paid, free = self._playable[held, state.fresh] if held else ((), ())
        for kind in paid:
            moves += self._plays_of(state, kind, takes_move=True)
        if not must_move:
            moves.append(PASS)
        elif not state.moved and (
            state.stalls[state.turn] >= self.values.stall_limit or self.values.leader_stall_limit
        ):
            moves = self._unstalled(state, moves)
        for kind in free:
            moves += self._plays_of(state, kind, takes_move=False)
        return moves

    def steps(self, state: Public) -> list[Swim]:
        """Every step and attack of the seat whose turn it is, stalling aside."""
        at, frozen, moved = state.at, state.frozen, state.moved
        pieces = self.teams.pieces[state.turn]
        swims: list[Swim] = []
        for piece in pieces:
            if (block := at[piece]) >= 0 and not frozen[piece] and piece not in moved:
                around, in_open_water = self._open[piece][block]
                if around.isdisjoint(at):
                    swims += in_open_water
                    continue
                # A shared block holds a piece of each seat, so it is closed to both.
                own = at[pieces[0] : pieces[-1] + 1]
                for target, steps, attacks, move in self._steps[piece][block]:
                    if (attacks and target not in own) if target in at else steps:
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

    def is_ready(self, fresh: Sequence[Card], card: Card) -> bool:
        """A free card can be played at once, unless it has come round again within the turn."""
        return fresh.count(card) <= self.cards.of[card].is_free

    def _ready_kinds(self, held: Sequence[Card], fresh: Sequence[Card]) -> tuple[list[Kind], ...]:
        """Those that cost a move, and those that are free."""
        cards = self.cards
        ready = (it for it in held if cards.moment[it] == PLAY and self.is_ready(fresh, it))
        kinds = cards.deck.kinds_among(ready)
        return tuple([it for it in kinds if cards.kinds[it].is_free == free] for free in (0, 1))

    def plays(self, state: Public, free: bool) -> list[Move]:
        """With the bonus cards that cost no move, or with those that cost one."""
        moves: list[Move] = []
        for kind in self._playable[state.held[state.turn], state.fresh][free]:
            moves += self._plays_of(state, kind, takes_move=not free)
        return moves

    def _plays_of(self, state: Public, kind: Kind, takes_move: bool) -> Sequence[Move]:
        use, seat = self.cards.use_of(kind), state.turn
        if use.is_plain and use.stroke:  # these two are as below, without a search for targets
            at, frozen, moved = state.at, state.frozen, state.moved if takes_move else ()
            team = self.teams.meant[use.first.to or ""][seat]
            able = [
                piece
                for piece in team
                if at[piece] >= 0 and not frozen[piece] and piece not in moved
            ]
            return self.routes.open(state, use.stroke, able, kind)
        if use.is_plain and use.is_whole:
            rules, first, plays = self._rules, use.first, self._plays[kind]
            fits, team = (
                rules.vocabulary.actions[first.do].fits,
                self.teams.meant[first.to or ""][seat],
            )
            return [plays[piece] for piece in team if fits(rules, state, first, piece)]
        pieces, can_swim = self._pieces_for(state, use, seat, seat)
        if can_swim:
            return self._swims(state, use, pieces, kind, takes_move)
        return [Play(kind, piece) for piece in pieces]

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
        chain, lines = Chain(self._rules, state, self._nothing_hidden, silent), use.program.lines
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
        moved = state.moved if takes_move else ()
        able = [piece for piece in pieces if piece is not None and piece not in moved]
        return self.routes.open(state, use.stroke, able, kind)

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
