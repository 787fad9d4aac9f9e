"""The worth of each move in one position, with no looking ahead.

Steps, long moves, guards and freezes are rated at a glance. Any other move is made on a copy, and
rated by what it changed.
"""

from tabletop.core.foresight import state_after
from tabletop.core.ids import Kind, Seat
from tabletop.games.real_one.bot.evaluation import Evaluation
from tabletop.games.real_one.rules.cards import OWN_PICKS, CardKind
from tabletop.games.real_one.rules.state import (
    BONUS,
    OPPONENT,
    Aim,
    Block,
    Formation,
    Move,
    Pass,
    Piece,
    Place,
    Play,
    Public,
    Swim,
)

WIN = 1000.0
LEADER = 60.0
FOLLOWER = 5.0
RESTART = -25.0
KEEP_UP = 3.0
OUTSWIM = 3.0  # for a step that can still take a leader out of the current's way
CLOSE = 2.0  # the margin in blocks within which that is so
EXTRA_MOVE = 2.5
PER_LEAD = 12.0  # from the scale of `Evaluation` to this one
_MOST_QUESTIONS, _MOST_ANSWERS = 3, 12  # that are followed up in a move that is tried


class Policy:
    """One that is not `watchful` overlooks what the enemy could attack.

    A `casual` one keeps its leader up with the pack, as a beginner does, even where the rules
    reward hanging back.
    """

    def __init__(self, evaluation: Evaluation, state: Public, watchful: bool, casual: bool) -> None:
        self.evaluation, self.rules, self.state = evaluation, evaluation.rules, state
        self.board, self.watchful, self.casual = evaluation.board, watchful, casual
        seat, leaders = state.turn, evaluation.teams.leaders
        self.leader, self.prey = leaders[seat], state.at[leaders[OPPONENT[seat]]]
        self.danger: set[Block] = set()
        if watchful and state.phase != "setup":
            self.danger = self.rules.threats.reach(state, OPPONENT[seat], state.at[self.leader])
        self._before: float | None = None
        self._near = evaluation.closeness[self.prey] if self.prey >= 0 else []
        has_effects = self.rules.landing.programs or self.rules.cards.act_while_held
        self._steps_are_plain = state.phase == "move" and not (state.pending or has_effects)
        is_racing = self.rules.current.period and state.phase != "setup"
        self._is_close = is_racing and abs(evaluation.margin(state, seat)) < CLOSE

    def worth(self, move: Move) -> float:
        if self._steps_are_plain and isinstance(move, Swim) and move.kind is None:
            return self._swim(move)
        state, teams = self.state, self.rules.teams
        if state.pending:
            return self._tried(move)
        if isinstance(move, Swim):
            if not self._is_plain_swim(move):
                return self._tried(move)
            return -self._swim(move) if state.phase == "mislead" else self._swim(move)
        if isinstance(move, Place):
            front = self.board.column[move.block] == self.board.peace - 1
            return 1.0 if front != teams.is_leader[move.piece] else 0.0
        if isinstance(move, Formation | Pass):
            return 0.9 if isinstance(move, Formation) else 0.0
        if isinstance(move, Play) and move.piece is not None and self._only(move.kind, "guard"):
            if state.phase != "guard" or state.at[move.piece] not in self.danger:
                return -FOLLOWER
            return LEADER if teams.is_leader[move.piece] else -1.0
        piece = move.piece if isinstance(move, Aim) and state.phase == "freeze" else None
        if piece is not None and not teams.is_leader[piece] and self._only(None, "freeze"):
            near = self.evaluation.closeness[state.at[self.leader]][state.at[piece]]
            return 2 + 4 * near - state.frozen[piece]
        return self._tried(move)

    def _card(self, kind: Kind | None) -> CardKind:
        """The one that a move names, or else the one that is handed over."""
        if kind is not None:
            return self.rules.cards.kinds[kind]
        card = self.rules.card_moves.handed_over(self.state)
        assert card is not None
        return self.rules.cards.of[card]

    def _only(self, kind: Kind | None, action: str) -> bool:
        """Whether the card does just this, to a piece of its holder."""
        card = self._card(kind)
        first, *rest = card.effects
        is_usual = card.is_free == (action == "guard")
        return not rest and is_usual and first.do == action and first.to in ("me", *OWN_PICKS)

    def _is_plain_swim(self, move: Swim) -> bool:
        programs, phase = self.rules.landing.programs, self.state.phase
        if self.rules.cards.act_while_held or (programs and any(map(programs.get, move.path[1:]))):
            return False
        if move.kind is None and phase == "move":
            return True
        return phase != "freeze" and self._only(move.kind, "move")

    def _swim(self, move: Swim) -> float:
        state, board, piece = self.state, self.board, move.piece
        origin, target = move.path[0], move.path[-1]
        worth = 0.0
        if move.kind is not None:
            worth = -3.5 if self.rules.cards.use_of(move.kind).strikes else -1.0
        if target in state.at:
            victim = Piece(state.at.index(target))
            if victim not in state.guarded:
                if target == self.prey:
                    return WIN
                worth += FOLLOWER + self._relief(victim, target)
        stake = LEADER if piece == self.leader else 0.7 * FOLLOWER
        if target in self.danger:
            worth -= stake
        if origin in self.danger and piece not in state.guarded:
            worth += stake
        if target in board.tags and target not in state.crossed:
            worth += 2.5 if board.tags[target] == BONUS else -1.0
        if self.prey in self.rules.threats.strikes[piece][target]:
            worth += 2.5
        progress = self.evaluation.progress[piece]
        worth += 3 * (self._near[target] - self._near[origin])
        ahead = progress[target] - progress[origin]
        if piece == self.leader:
            return worth + self._leader_progress(origin, target, ahead)
        return worth + 0.6 * ahead

    def _relief(self, victim: Piece, block: Block) -> float:
        """Killing a piece that threatens the leader is nearly as good as fleeing from it."""
        home = self.state.at[self.leader]
        is_hunter = home in self.danger and home in self.rules.threats.strikes[victim][block]
        return LEADER / 2 if is_hunter else 0

    def _leader_progress(self, origin: Block, target: Block, ahead: int) -> float:
        values, current, column = self.rules.values, self.rules.current, self.board.column
        if target in self.board.finish:
            return WIN if values.finish_wins else -WIN if values.finish_loses else RESTART
        if values.finish_wins:
            return 3.0 * ahead
        if current.period:
            return (column[target] - column[origin]) * (OUTSWIM if self._is_close else -0.3)
        if self.casual:
            return ahead * (KEEP_UP if column[target] <= self._pack_column() else 0.2)
        return -0.3 * ahead if values.finish_loses else 0

    def _pack_column(self) -> float:
        """Where the pieces are on average, but never inside the peace zone."""
        columns = [self.board.column[block] for block in self.state.at if block >= 0]
        return max(sum(columns) / len(columns), self.board.peace)

    def _tried(self, move: Move) -> float:
        state, seat = self.state, self.rules.to_act(self.state)
        if self._before is None:
            self._before = self._standing(state, seat)
        after = self.settled(state_after(self.rules, state, (), move)[0])
        return self._standing(after, seat) - self._before

    def settled(self, state: Public) -> Public:
        """After the likeliest answers to the questions that are waiting."""
        for _ in range(_MOST_QUESTIONS):
            if state.pending:
                state = self._best_answer(state)
        return state

    def _best_answer(self, state: Public) -> Public:
        rules, seat = self.rules, self.rules.to_act(state)
        *most, last = rules.moves(state, ())  # the last one declines, if any does
        results = (state_after(rules, state, (), it)[0] for it in (*most[:_MOST_ANSWERS], last))
        return max(results, key=lambda after: self._standing(after, seat))

    def _standing(self, state: Public, seat: Seat) -> float:
        if state.winner is not None:
            return 2 * WIN if state.winner == seat else -2 * WIN
        if state.phase == "setup":
            return RESTART
        worth = PER_LEAD * self.evaluation.lead(state, seat)
        if state.turns == self.state.turns:
            worth += EXTRA_MOVE * max(state.extra_moves, 0) * (1 if state.turn == seat else -1)
        if self.watchful:
            threats, teams = self.rules.threats, self.rules.teams
            danger = threats.reach(state, OPPONENT[seat])
            for piece in teams.pieces[seat]:
                if state.at[piece] in danger and not threats.is_safe(state, piece):
                    worth -= LEADER if teams.is_leader[piece] else 0.7 * FOLLOWER
        return worth
