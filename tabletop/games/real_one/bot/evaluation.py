"""How well each seat stands."""

from collections.abc import Iterator
from math import exp

from tabletop.core.components.grid import FAR
from tabletop.core.effects.grammar import ALWAYS
from tabletop.core.ids import Seat
from tabletop.core.memo import Memo
from tabletop.games.real_one.rules.board import DIRECTIONS
from tabletop.games.real_one.rules.cards import CardKind
from tabletop.games.real_one.rules.rules import RealOneRules
from tabletop.games.real_one.rules.state import OPPONENT, Block, Play, Race, Swim
from tabletop.games.real_one.rules.uses import LAND

# A lead of 1 is odds of about 3 to 1.
FOLLOWER = 0.45
HUNT = 0.2  # for a follower just behind the enemy leader
LEADER_HUNT = 0.25
PROGRESS = 0.1  # for each block that a follower has swum toward the enemy leader
NET = 0.15  # for each block beside a leader that the enemy covers
ROOM = 0.2  # for each block between a leader and a finish line that loses
RACE = 0.45  # for each block toward one that wins
CAUGHT = 1.8  # for the leader that the current is going to take
HELPLESS = 2.0  # times that, if it comes as the leader's own turn ends
SURE = 1.5  # how fast a margin in blocks turns into certainty
CORNERED = 2.0  # for a leader that its stall limit is about to drive over the line
SETBACK = 0.15
GUARDED = 0.1
LASTING = 0.05  # for each turn that an effect has left, times its rough worth
DEAD_END = 3  # the blocks that a piece is taken to lose where it cannot go on


class Evaluation:
    def __init__(self, rules: RealOneRules) -> None:
        self.rules, self.board, self.teams = rules, rules.board, rules.teams
        by_role = {leader: self._progress(leader) for leader in (False, True)}
        self.progress = [by_role[leader] for leader in rules.teams.is_leader]  # by piece and block
        self.closeness: Memo[Block, list[float]] = Memo(  # by the prey's block, then the hunter's
            lambda prey: [self._closeness(hunter, prey) for hunter in rules.board.blocks]
        )
        self._ways_out = [{link.target for link in it} for it in rules.board.leader_links]
        self._holding = [self._held_worth(kind) for kind in rules.cards.of]
        self._lasting = {  # by program
            it.number: LASTING * rules.vocabulary.worth([ln.effect for ln in it.lines], it.holder)
            for kind in rules.cards.kinds
            for it, _ in kind.lasting
        }

    def _progress(self, leader: bool) -> list[int]:
        """By block: its column, less the moves lost to rocks, plus those saved by being carried."""
        board = self.board
        sources: list[list[Block]] = [[] for _ in board.blocks]
        for block in board.blocks:
            for link in board.links(leader)[block]:
                if link.steps and link.target not in board.solid:
                    for end in self._carried_to(link.target, leader):
                        sources[end].append(block)
        steps = board.grid.steps_from(board.finish, sources.__getitem__)
        return [
            board.column[block] - DEAD_END if count == FAR else board.length - 1 - count
            for block, count in zip(board.blocks, steps, strict=True)
        ]

    def _carried_to(self, block: Block, leader: bool) -> Iterator[Block]:
        """Where a piece that lands here ends up, if nothing is in its way and it lives."""
        seen = set()
        while block not in seen:
            seen.add(block)
            program = self.rules.landing.programs.get(block, {}).get(LAND)
            for effect in (line.effect for line in program.lines) if program else ():
                is_sure = effect.to == "me" and not effect.may and effect.when == ALWAYS
                if is_sure and effect.do == "kill":
                    return
                if is_sure and effect.direction:
                    way = DIRECTIONS[effect.direction]
                    block = (block, *self.board.drift(block, way, effect.length, leader))[-1]
        yield block

    def _held_worth(self, kind: CardKind) -> float:
        """Less than playing it brings, so that a card is not hoarded."""
        if kind.use and kind.use.stroke and len(kind.effects) == 1:
            return 0.2 if kind.use.strikes else 0.08
        if kind.is_free and [effect.do for effect in kind.effects] == ["guard"]:
            return 0.2
        return min(max(0.03 * self.rules.vocabulary.worth(kind.effects, kind.deck), 0), 0.2)

    def _closeness(self, hunter: Block, prey: Block) -> float:
        """1 just behind the prey, falling to 0 far from it, or past it."""
        column, row = self.board.column, self.board.row
        behind = column[prey] - column[hunter]
        if behind < 0:
            return 0
        return 3 / (3 + abs(behind - 1) + 0.7 * abs(row[prey] - row[hunter]))

    def chance(self, state: Race) -> float:
        """Of the seat whose turn it is."""
        seat, reach, leaders = state.seat, self.rules.threats.reach_round, self.teams.leaders
        enemy, at = OPPONENT[seat], self.teams.at(state)
        danger = reach(state, enemy, at[leaders[seat]])
        covered = reach(state, seat, at[leaders[enemy]])
        lead = self._strength(state, seat, danger) - self._strength(state, enemy, covered)
        return 1 / (1 + exp(-lead - self._tactics(state, danger, covered)))

    def lead(self, state: Race, seat: Seat) -> float:
        reach, at, leaders = self.rules.threats.reach, self.teams.at(state), self.teams.leaders
        mine, theirs = (
            self._strength(state, each, reach(state, OPPONENT[each], at[leaders[each]]))
            for each in (seat, OPPONENT[seat])
        )
        return mine - theirs

    def _strength(self, state: Race, seat: Seat, danger: set[Block]) -> float:
        board, teams, numbers, ice = self.board, self.teams, state.numbers, self.teams.ice
        at = teams.at(state)
        leader = teams.leaders[seat]
        home, prey = at[leader], at[teams.leaders[OPPONENT[seat]]]
        cards = self.rules.cards
        setbacks, hand = state.places[cards.setbacks[seat]], state.places[cards.hands[seat]]
        strength = LEADER_HUNT * self.closeness[prey][home] - SETBACK * len(setbacks)
        strength -= SETBACK * numbers[ice + leader]
        behind_prey, near = max(board.column[prey] - 1, 0), self.closeness[prey]
        for piece in teams.followers[seat]:
            if (block := at[piece]) < teams.off_board:
                strength += FOLLOWER + HUNT * near[block] - 0.04 * numbers[ice + piece]
                progress = self.progress[piece][block]
                strength += PROGRESS * (progress if progress < behind_prey else behind_prey)
        for card in hand[:4]:
            strength += self._holding[card]
        for piece in teams.pieces[seat]:
            if numbers[teams.shield + piece]:
                strength += GUARDED / (1 if piece == leader else 3)
        for each in state.lasting:
            for program, turns in self.rules.lasting.of(each.card) if each.seat == seat else ():
                strength += self._lasting[program.number] * max(turns - each.turns_ago, 0)
        strength -= NET * len(danger & self._ways_out[home])
        return strength + self._of_column(state, seat, home)

    def _of_column(self, state: Race, seat: Seat, home: Block) -> float:
        values, current, column = self.rules.values, self.rules.current, self.board.column
        if values.finish_wins:
            return RACE * self.progress[self.teams.leaders[seat]][home]
        room, limit, worth = self.board.length - 2 - column[home], values.leader_stall_limit, 0.0
        if values.finish_loses:
            worth = ROOM * room - (
                CORNERED * state.leader_stalls(seat) / limit if limit and not room else 0
            )
        if current.period:
            cost = CAUGHT * (HELPLESS if current.last_mover(state) == seat else 1)
            cost *= min(room, current.length) / current.length
            worth -= cost / (1 + exp(SURE * self.margin(state, seat)))
        return worth

    def margin(self, state: Race, seat: Seat) -> float:
        """How far a leader is from being caught: halfway between now, and if both race."""
        current, column, last = self.rules.current, self.board.column, self.board.length - 2
        left, total = current.turns_left(state), 0.0
        for each, sign in ((seat, 0.5), (OPPONENT[seat], -0.5)):
            leader = self.teams.leaders[each]
            steps = left // 2
            if each == state.seat:
                steps = (left - 1) // 2 + (
                    state.step in ("move", "offer") and leader not in state.moved
                )
            now = column[self.teams.block(state, leader)]
            total += sign * (now + min(now + steps, last))
        return total + (-0.5 if current.last_mover(state) == seat else 0.5)

    def _tactics(self, state: Race, danger: set[Block], covered: set[Block]) -> float:
        """What the next move or two is sure to bring the seat whose turn it is."""
        seat, rules = state.seat, self.rules
        leader, prey = self.teams.leaders[seat], self.teams.leaders[OPPONENT[seat]]
        at = self.teams.at(state)
        is_exposed = at[leader] in danger and not rules.threats.is_safe(state, leader)
        if not is_exposed and at[prey] not in covered:
            return 0
        is_moving = state.step in ("move", "offer")
        moves = rules.movement.of_turn(state) if is_moving else rules.card_moves.plays(state, True)
        swims = [move for move in moves if isinstance(move, Swim)]
        if not self.teams.is_guarded(state, prey) and any(it.path[-1] == at[prey] for it in swims):
            return 6
        if not is_exposed:
            return 0
        if any(
            isinstance(move, Play) and self.guards(move) and move.piece == leader for move in moves
        ):
            return -0.3
        finish = () if rules.values.finish_wins else self.board.finish
        ends = (swim.path[-1] for swim in swims if swim.piece == leader)
        if any(end not in danger and end not in finish for end in ends):
            return -0.2
        return -1 if any(swim.path[-1] in at for swim in swims) else -4

    def guards(self, move: Play) -> bool:
        return self.rules.cards.use_of(move.kind).first.do == "guard"
