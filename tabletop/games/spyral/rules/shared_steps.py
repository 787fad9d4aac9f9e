"""What shared steps may do to SPYral's cards, pieces and spaces, and what follows from it."""

from collections.abc import Sequence
from itertools import compress

from tabletop.core.effects.vocabulary import Cause, Chain, Who
from tabletop.core.ids import Seat, Space
from tabletop.games.spyral.content import GOAL, START
from tabletop.games.spyral.rules import turns, walking
from tabletop.games.spyral.rules.cards import hand_limit
from tabletop.games.spyral.rules.compiled import CompiledRules, SpyChain
from tabletop.games.spyral.rules.state import (
    HITS,
    LIFE,
    MINES,
    RIVAL,
    SEATS,
    SEATS_OF,
    TEAM_OF,
    TEAMS,
    Mission,
)
from tabletop.language.hosting.host import Changes


class SharedSteps(CompiledRules):
    def cause_of(self, s: Mission, seat: Seat) -> Cause:
        return self.causes[seat]

    def piece_of(self, s: Mission, cause: Cause) -> int:
        return self.spies[cause.me]

    def foe_of(self, s: Mission, cause: Cause) -> int:
        return s.seat_for(RIVAL[cause.me])

    def who_is(self, s: Mission, thing: int) -> Who | None:
        return self.who_for(s, SEATS_OF[thing - self.spies[0]][0]) if thing in self.spies else None

    def who_for(self, s: Mission, seat: Seat) -> Who | None:
        return None if s.is_off_board(TEAM_OF[seat]) else TEAM_OF[seat]

    def admits(self, s: Mission, thing: int, target: int) -> bool:
        if thing < self.parts.cards:
            return self._admits_card(s, thing, target)
        if thing == self.suitcase:
            return target < self.space_count and target not in self.board_in(s).walls
        team = TEAMS[thing - self.spies[0]]
        if s.is_off_board(team):
            return False
        if target >= self.space_count:  # off the board, it is knocked out
            return not self.parts.places[target].family.in_play
        is_taken = target in (s.at(team), s.at(RIVAL[team]))
        return not (is_taken or self.is_closed(s, team, Space(target)))

    def _admits_card(self, s: Mission, card: int, target: int) -> bool:
        """Enough cards stay in the deck, the discards and the hands for each seat to have one."""
        if target in self.hands:
            return len(s.places[target]) < hand_limit(s, self.hands.index(target))
        in_play = (self.pile, self.discards, *self.hands)
        if target in in_play:
            return True
        is_spare = sum(len(s.places[it]) for it in in_play) > len(SEATS)
        return target >= self.space_count and (is_spare or s.where[card] not in in_play)

    def may_exchange(
        self, s: Mission, lots: Sequence[Sequence[int]], targets: Sequence[int]
    ) -> bool:
        leaving = {thing for lot in lots for thing in lot}
        after = s.copy()
        after.places = [tuple([it for it in pile if it not in leaving]) for pile in s.places]
        if leaving.issuperset(self.spies) and not any(map(s.is_off_board, TEAMS)):
            return all(it < self.space_count for it in targets)
        for lot, target in zip(lots, targets, strict=True):
            for thing in lot:
                if not self.admits(after, thing, target):
                    return False
                after.places[target] += (thing,)
        in_play = (self.pile, self.discards, *self.hands)
        return sum(len(after.places[it]) for it in in_play) >= len(SEATS)

    def admits_added(self, s: Mission, piece: int, space: int) -> bool:
        """A solid piece keeps off the spies, and off the STARTs, where they come back."""
        is_needed = space in (*map(s.at, TEAMS), *self.board.starts)
        return not (piece in self.solid_pieces and is_needed)

    def may_change(self, s: Mission, space: int, kind: int) -> bool:
        marks = self.spaces[s.ground[space]].mark, self.spaces[kind].mark
        return START not in marks and GOAL not in marks

    def restate(self, chain: Chain, changes: Changes) -> None:
        assert isinstance(chain, SpyChain)
        s = chain.public
        for slot, before in changes.counted.items():
            if slot - LIFE in TEAMS and not s.is_off_board(TEAMS[slot - LIFE]):
                s.numbers[HITS + slot - LIFE] += max(before - s.numbers[slot], 0)
        self._tidy(s)
        moved = changes.moved
        if self.suitcase in moved and s.carrier is not None:
            walking.drop(chain, s.carrier)
        jumpers = []
        for team, spy in zip(TEAMS, self.spies, strict=True):
            if spy in moved and s.is_off_board(team):
                walking.knock_out(chain, team)
            elif spy in moved:
                walking.note_jump(chain, team, Space(moved[spy]))
                jumpers.append(team)
            elif not (s.is_off_board(team) or s.life(team)):
                walking.knock_out(chain, team)
        for team in TEAMS if self.suitcase in moved else ():
            if team not in jumpers and s.at(team) == s.suitcase:
                walking.pick_up(chain, team)
        walking.land_from_jumps(chain, jumpers)
        self._end_if_won(s)

    def _end_if_won(self, s: Mission) -> None:
        teams = [it for it in TEAMS if s.rounds(it) >= self.values.rounds_to_win]
        if teams and not s.result:
            self.finish(s, [seat for team in teams for seat in SEATS_OF[team]], turns.AWARDED)

    def after_set_up(self, chain: SpyChain) -> None:
        turns.open_turn(chain)

    def after_move(self, chain: SpyChain) -> None:
        s = chain.public
        while not s.result:
            self._tidy(s)
            fallen = [it for it in TEAMS if not (s.is_off_board(it) or s.life(it))]
            if s.is_round_over:
                turns.end_round(chain)
            elif s.stack:
                return
            elif fallen:  # life that was lent for some turns has run out
                walking.knock_out(chain, fallen[0])
                if TEAM_OF[s.seat] == fallen[0]:
                    turns.end_turn(chain)
            elif s.is_off_board(TEAM_OF[s.seat]) or self.hand_of(s, s.seat):
                return
            else:
                turns.find_a_card(chain)
            self.runner.settle(chain)

    def _tidy(self, s: Mission) -> None:
        """Holds the counters to the rules, after steps have changed them or have worn off."""
        self.hand_over(s)
        for team in TEAMS:
            s.numbers[self.facings + team] = s.numbers[self.facings + team] % 360 // 90 * 90
            s.numbers[LIFE + team] *= not s.is_off_board(team)
        for space in compress(self.board.spaces, s.numbers[MINES:]):
            s.add_mines(space, 0)
        walls = self.board_in(s).walls
        for space in s.mined:
            if space in walls or not s.numbers[MINES + space]:
                s.take_mines(space)
