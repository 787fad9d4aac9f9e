"""The worth of each move in one position, with no looking ahead.

Steps, long moves, guards and freezes are rated at a glance. Any other move is made on a copy, and
rated by what it changed.
"""

from tabletop.core.ids import Kind, Seat
from tabletop.games.real_one.bot.evaluation import Evaluation
from tabletop.games.real_one.rules.cards import CardKind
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
    Race,
    Swim,
)
from tabletop.games.real_one.rules.uses import OWN_PICKS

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

    def __init__(self, evaluation: Evaluation, state: Race, watchful: bool, casual: bool) -> None:
        self.evaluation, self.rules, self.state = evaluation, evaluation.rules, state
        self.board, self.watchful, self.casual = self.rules.ground.now(state), watchful, casual
        self.teams, self.at = evaluation.teams, evaluation.teams.at(state)
        seat, leaders = state.seat, evaluation.teams.leaders
        self.leader, self.prey = leaders[seat], self.at[leaders[OPPONENT[seat]]]
        self.danger: set[Block] = set()
        if watchful and state.step != "setup":
            self.danger = self.rules.threats.reach(state, OPPONENT[seat], self.at[self.leader])
        self._before: float | None = None
        self._near = evaluation.closeness[self.prey] if self.prey < self.teams.off_board else []
        has_effects = self.board.spaces or self.rules.cards.act_while_held
        self._steps_are_plain = state.step == "move" and not (state.stack or has_effects)
        is_racing = self.rules.current.period and state.step != "setup"
        self._is_close = is_racing and abs(evaluation.margin(state, seat)) < CLOSE

    def worth(self, move: Move) -> float:
        if self._steps_are_plain and isinstance(move, Swim) and move.kind is None:
            return self._swim(move)
        state, teams = self.state, self.rules.teams
        if state.stack:
            return self._tried(move)
        if isinstance(move, Swim):
            if not self._is_plain_swim(move):
                return self._tried(move)
            return -self._swim(move) if state.step == "second move" else self._swim(move)
        if isinstance(move, Place):
            front = self.board.column[move.block] == self.board.peace - 1
            return 1.0 if front != teams.is_leader[move.piece] else 0.0
        if isinstance(move, Formation | Pass):
            return 0.9 if isinstance(move, Formation) else 0.0
        if isinstance(move, Play) and move.piece is not None and self._only(move.kind, "guard"):
            if state.step != "free cards" or self.at[move.piece] not in self.danger:
                return -FOLLOWER
            return LEADER if teams.is_leader[move.piece] else -1.0
        piece = move.piece if isinstance(move, Aim) and state.step == "offer" else None
        if piece is not None and not teams.is_leader[piece] and self._only(None, "freeze"):
            near = self.evaluation.closeness[self.at[self.leader]][self.at[piece]]
            return 2 + 4 * near - self.teams.frozen(state, piece)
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
        return (
            not (rest or card.price or card.lasting)
            and is_usual
            and first.do == action
            and first.to in ("me", *OWN_PICKS)
        )

    def _is_plain_swim(self, move: Swim) -> bool:
        rules, state, step = self.rules, self.state, self.state.step
        if rules.cards.act_while_held or any(
            rules.landing.programs_on(state, it) or rules.ground.has_cost(state, it)
            for it in move.path[1:]
        ):
            return False
        if move.kind is None and step == "move":
            return True
        return step != "offer" and self._only(move.kind, "move")

    def _swim(self, move: Swim) -> float:
        state, board, piece = self.state, self.board, move.piece
        origin, target = move.path[0], move.path[-1]
        worth = 0.0
        if move.kind is not None:
            worth = -3.5 if self.rules.cards.use_of(move.kind).strikes else -1.0
        if target in self.at:
            victim = Piece(self.at.index(target))
            if not self.teams.is_guarded(state, victim):
                if target == self.prey:
                    return WIN
                worth += FOLLOWER + self._relief(victim, target)
        stake = LEADER if piece == self.leader else 0.7 * FOLLOWER
        if target in self.danger:
            worth -= stake
        if origin in self.danger and not self.teams.is_guarded(state, piece):
            worth += stake
        if target in board.tags and not self.rules.ground.is_crossed(state, target):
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
        home = self.at[self.leader]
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
        columns = [self.board.column[block] for block in self.at if block < self.teams.off_board]
        return max(sum(columns) / len(columns), self.board.peace)

    def _tried(self, move: Move) -> float:
        state, seat = self.state, self.rules.to_act(self.state)
        if self._before is None:
            self._before = self._standing(state, seat)
        after = self.settled(self.rules.tried(state, move))
        return self._standing(after, seat) - self._before

    def settled(self, state: Race) -> Race:
        """After the likeliest answers to the questions that are waiting."""
        for _ in range(_MOST_QUESTIONS):
            if state.stack:
                state = self._best_answer(state)
        return state

    def _best_answer(self, state: Race) -> Race:
        rules, seat = self.rules, self.rules.to_act(state)
        *most, last = rules.moves(state)  # the last one declines, if any does
        results = (self.rules.tried(state, it) for it in (*most[:_MOST_ANSWERS], last))
        return max(results, key=lambda after: self._standing(after, seat))

    def _standing(self, state: Race, seat: Seat) -> float:
        if state.result and state.winner is None:
            return 0
        if state.result:
            return 2 * WIN if state.winner == seat else -2 * WIN
        if state.step == "setup":
            return RESTART
        worth = PER_LEAD * self.evaluation.lead(state, seat)
        if state.turn == self.state.turn:
            worth += EXTRA_MOVE * max(state.extra_moves, 0) * (1 if state.seat == seat else -1)
        if self.watchful:
            threats, teams = self.rules.threats, self.rules.teams
            danger = threats.reach(state, OPPONENT[seat])
            for piece in teams.pieces[seat]:
                if teams.block(state, piece) in danger and not threats.is_safe(state, piece):
                    worth -= LEADER if teams.is_leader[piece] else 0.7 * FOLLOWER
        return worth
