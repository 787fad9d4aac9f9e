"""What a hint states is true by the rules, and `easy` hands no rival a win."""

import re
from collections import Counter
from itertools import islice

import pytest

from tabletop.core.rng import Rng
from tabletop.games.folder.bot.luck import after
from tabletop.model.inventory import BOX
from tests.bots_in_yaml.playing import table_of


class Referee:
    """It tries a move out on the true state, and shares no code with the hints."""

    def __init__(self, table, state, move):
        self.course, self.parts = table.rules.course, table.parts
        self.state, self.move, self.seat = state, move, table.rules.to_act(state)
        self.falls = [after(self.course, state, move, Rng(seed)) for seed in range(12)]
        self.later = self.falls[0]

    def ends(self, state, seat=None):
        """Of each move, with the rest of its turn where that leaves no choice."""
        if seat is not None:
            state = state.copy()
            state.seat, state.taken = seat, ()
        found = []
        for move in [] if state.result else self.course.moves(state):
            end = after(self.course, state, move, Rng(0))
            is_forced = end.turn == state.turn and len(self.course.moves(end)) == 1
            found += self.ends(end) if is_forced and not end.result else [end]
        return found

    def threats(self):
        return self.ends(self.state, 1 - self.seat)

    def replies(self, move=None):
        later = after(self.course, self.state, move or self.move, Rng(0))
        while not later.result and later.turn == self.state.turn:
            if len(moves := self.course.moves(later)) > 1:
                return []
            later = after(self.course, later, moves[0], Rng(0))
        return [later] if later.result else self.ends(later) * (later.seat != self.seat)

    def otherwise(self):
        return [end for it in self.course.moves(self.state) for end in self.replies(it)]

    def loses(self, ends):
        return any(it.result and it.result.winners == (1 - self.seat,) for it in ends)

    def taken(self, ends, mine):
        """The most in one of these ends."""
        box, owners = self.parts.members(BOX)[0], self.state.owners
        gone = [{*it.places[box]} - {*self.state.places[box]} for it in ends]
        return max([sum((owners[it] == self.seat) == mine for it in own) for own in gone] or [0])

    def gains(self, counter):
        slot = self.parts.slots[counter][self.seat]
        return {it.numbers[slot] - self.state.numbers[slot] for it in self.falls}

    def is_safe(self):
        ends = self.replies()
        return ends and not self.loses(ends) and not self.taken(ends, True)

    def has_advanced(self):
        """Every piece with a goal in these games heads for the far row."""
        board, state = self.parts.board, self.state
        spaces, forward = len(state.ground), 1 if self.seat == 0 else -1
        rows = [
            [int(board.name(at)[1:]) for at in pair]
            for piece, pair in enumerate(zip(state.where, self.later.where, strict=True))
            if min(pair) >= 0 and max(pair) < spaces and state.owners[piece] == self.seat
        ]
        return any((later - before) * forward > 0 for before, later in rows)


def count(pieces):
    return sum(int(it) if it.isdigit() else it in ("a", "an") for it in pieces.split())


CLAIMS = {
    r"It is your only move": lambda r: len(r.course.moves(r.state)) == 1,
    r"It wins the game": lambda r: all(
        it.result and it.result.winners == (r.seat,) for it in r.falls
    ),
    r"It stops a rival from winning": lambda r: (
        r.loses(r.threats()) and r.replies() and not r.loses(r.replies())
    ),
    r"Unlike some other moves": lambda r: r.loses(r.otherwise()) and not r.loses(r.replies()),
    r"It stops a rival from taking (.*) next": lambda r, pieces: (
        r.taken(r.threats(), True) == count(pieces) and r.is_safe()
    ),
    r"It is safe": lambda r: r.taken(r.otherwise(), True) and r.is_safe(),
    r"It threatens to take (.*)\.": lambda r, pieces: (
        r.taken(r.ends(r.later, r.seat), False) == count(pieces)
    ),
    r"It takes (?!you|a space)(.*)\.": lambda r, pieces: all(
        r.taken([it], False) == count(pieces) for it in r.falls
    ),
    r"It adds (\d+) to your (.*)\.": lambda r, n, counter: r.gains(counter) == {int(n)},
    r"It gives you another turn": lambda r: all(
        it.seat == r.seat and it.turn > r.state.turn for it in r.falls
    ),
    r"It brings a piece nearer": lambda r: r.has_advanced(),
}


def positions(table, games, every=1):
    states = (it for seed in range(games) for it in table.states(["random"], seed))
    return islice((it for it in states if not it.result), 0, 40 * every, every)


def test_every_reason_that_a_hint_states_is_true():
    met = Counter()
    games = {"hive": 1, "checkers": 3, "four": 2, "kalah": 2, "dash": 2, "pig": 5, "trap": 9}
    for name, every in games.items():
        table, rng = table_of(name, 2), Rng(0)
        for state in positions(table, 9, every):
            for move in {table.choice("easy", state), rng.choice(table.rules.moves(state))}:
                hint = table.brain.explain(state, move)
                for claim, holds in CLAIMS.items():
                    if found := re.match(claim, hint):
                        met[claim] += 1
                        assert holds(Referee(table, state, move), *found.groups()), (name, hint)
    assert met.keys() == CLAIMS.keys()


@pytest.mark.parametrize("name", ["masquerade", "crazy-eights", "hearts", "night-market"])
def test_a_hint_promises_nothing_that_a_secret_could_spoil(name):
    table = table_of(name)
    for state in [it for it in table.states(["easy"]) if not it.result][-8:]:
        hint = table.brain.explain(state, table.choice("easy", state))
        assert not re.match("It (wins|knocks|adds|stops|threatens|is safe)", hint)


def test_a_move_stops_no_win_that_was_not_threatened():
    table = table_of("hive")
    state = table.after("Step worker 3 c3", "Step worker 6 c3")
    assert len(state.places[table.parts.members(BOX)[0]]) == 1
    for move in table.rules.moves(state):
        assert "from winning" not in table.brain.explain(state, move)


@pytest.mark.parametrize("name", ["hive", "four", "dash", "kalah"])
def test_easy_lets_no_rival_win_at_once_if_it_has_another_move(name):
    table, dangers = table_of(name), 0
    games = [list(table.states(["random"], seed)) for seed in range(12)]
    for seed, state in enumerate(it for game in games for it in game[-5:-1]):
        referee = Referee(table, state, table.choice("easy", state, seed))
        losing = [referee.loses(referee.replies(it)) for it in table.rules.moves(state)]
        if any(losing) and not all(losing):
            dangers += 1
            assert not referee.loses(referee.replies())
    assert dangers
