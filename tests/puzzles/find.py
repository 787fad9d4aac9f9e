"""Finds puzzles in bot games, and writes them: python -m tests.puzzles.find GAME [GAMES] [BOT]

The start of each of the winner's last turns is searched for a forced win. A puzzle's level follows
from its turns, and from how rarely a first turn played at random keeps the win. The games are
played under the recommended rules, which end sooner, and the proof is under the published ones.
"""

import hashlib
import sys
from dataclasses import dataclass
from itertools import cycle

from msgspec import structs

from tabletop.content.rule_sets import under_rules
from tabletop.content.spelling import inline, whole_file
from tabletop.core.errors import TabletopError
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.core.schema import RECOMMENDED
from tabletop.core.table import Player
from tabletop.play.match import Match
from tabletop.play.proof import Prover, TooLongError
from tabletop.play.puzzles import Puzzle, Puzzles
from tests.support import NAMES, forms, next_move, shipped

HEAD = "# Found in bot games and proved by search, with tests/puzzles/find.py\n"
PER_LEVEL = 4
BUDGET = 20_000  # moves tried, so that the tests can prove every puzzle again
RANDOM_TRIES = {1: 400, 2: 12}
EASIEST = 0.3  # a puzzle that random play solves more often is none


@dataclass
class Find:
    puzzle: Puzzle
    odds: float

    @property
    def hardness(self):
        return self.puzzle.turns, len(self.puzzle.solution) > 1, -self.odds


def prover_for(match, turns, budget=BUDGET):
    prover = Prover(match.rules, match.brain, (match.public, match.steps[0].rng), turns, budget)
    prover.is_thorough = turns == 1
    return prover


def examined(match):
    """`match` is at its first step."""
    start = match.public, match.steps[0].rng
    for turns in RANDOM_TRIES:
        prover = prover_for(match, turns)
        if prover.wins(start):
            solution = _solution(match.rules, prover, start)
            return (
                turns,
                solution,
                _odds(match, prover_for(match, turns, 30 * BUDGET), start, turns),
            )
    return None


def _solution(rules, prover, state):
    moves, used = [], ()
    while not rules.outcome(state[0]) and prover.is_own(state[0]):
        move = prover.winning_move(state, used)
        used = tuple(dict.fromkeys((*used, rules.turns(state[0]))))
        moves.append(rules.notation(move))
        state, *others = prover.results(state, move)
        if others:
            break
    return tuple(moves)


def _odds(match, prover, start, turns):
    rules, rng, kept, turn = match.rules, Rng(1), 0, match.rules.turns(match.public)
    for _ in range(RANDOM_TRIES[turns]):
        public, dice = start[0].copy(), start[1].copy()
        while not rules.outcome(public) and rules.turns(public) == turn and prover.is_own(public):
            move = rng.choice(rules.moves(public))
            rules.apply(public, dice, move, lambda event: None)
        kept += prover.wins((public, dice), (turn,))
    return kept / RANDOM_TRIES[turns]


def finds_in(game, seed, setup, bot):
    """At most one for each game: the earliest forced win."""
    players = [Player(name, bot) for name in NAMES[: setup.seats]]
    whole = Match(under_rules(shipped(game), RECOMMENDED, setup), setup, players, seed)
    while not whole.outcome and len(whole.steps) < whole.rules.move_cap:
        whole.play(next_move(whole, bot))
    if not whole.outcome:
        return None
    rules, best, tried = whole.rules, None, set()
    for step in reversed(whole.steps[:-1]):
        turn, seat = rules.turns(step.public), rules.to_act(step.public)
        if turn < rules.turns(whole.public) - 2 * setup.seats:
            break
        position = rules.position_of(step.public)
        if position is None or turn in tried or seat not in whole.outcome.winners:
            continue
        try:
            match = Match(shipped(game), setup, players, 0, position=position)
        except TabletopError:  # it needs something that only the recommended rules have
            continue
        if len(match.moves()) < 3:
            continue
        tried.add(turn)
        try:
            found = examined(match)
        except TooLongError:
            found = None
        if found is None and len(tried) > 1:  # earlier still, nothing is likely to be forced
            break
        if found and found[2] <= EASIEST:
            turns, solution, odds = found
            name = hashlib.sha1(inline(position).encode()).hexdigest()[:8]
            facts = {"seats": setup.seats, "expansions": setup.expansions, "solution": solution}
            find = Find(
                Puzzle(id=name, level="easy", turns=turns, position=position, **facts), odds
            )
            best = find if best is None or find.hardness > best.hardness else best
    return best


def chosen(finds):
    """Evenly from the easiest to the hardest, with the hardest few for the top level."""
    ordered = sorted(finds, key=lambda find: find.hardness)
    rest, hardest = ordered[:-PER_LEVEL], ordered[-PER_LEVEL:]
    longer = [find for find in rest if find.hardness[:2] > (1, False)][-6 * PER_LEVEL :]
    if not PER_LEVEL <= len(longer) <= len(rest) - PER_LEVEL:
        longer = rest[len(rest) // 2 :]
    shorter = [find for find in rest if find not in longer]
    groups = {"easy": _spread(shorter), "medium": _spread(longer), "hard": hardest}
    return [(level, find) for level, group in groups.items() for find in group]


def _spread(finds):
    return [finds[index * (len(finds) - 1) // (PER_LEVEL - 1)] for index in range(PER_LEVEL)]


def main(game, games="150", bot="easy"):
    listing = shipped(game).game.listing
    seats = sorted({listing.min_seats, listing.usual_seats})
    setups = cycle([Setup(count, form) for form in forms(game) for count in seats])
    finds = list(
        filter(None, (finds_in(game, seed, next(setups), bot) for seed in range(int(games))))
    )
    puzzles = []
    for level, find in chosen(finds):
        print(level, find.puzzle.turns, f"{find.odds:.1%}", find.puzzle.solution)
        puzzles.append(structs.replace(find.puzzle, level=level))
    text = HEAD + whole_file(Puzzles(puzzles=tuple(puzzles)))
    (listing.content / "puzzles.yaml").write_text(text, "utf-8", newline="\n")
    print(f"{len(puzzles)} chosen of {len(finds)} found in {games} games")


if __name__ == "__main__":
    main(*sys.argv[1:])
