"""Choices a second with `random` seats, beside random play-outs of python-chess.

A choice is a decision with more than one legal move. Forced ones take time, but are not counted.
Each game is timed twice: its rules alone, and inside the lab with every figure being kept. The
contestants take short turns, and time is CPU time, so that a busy machine slows them all alike.
"""

import argparse
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations

import chess

from tabletop.content.loading import load_edition
from tabletop.core.events import silent
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE, FRONT, STARTERS
from tabletop.lab.bench import Bench, Benches
from tabletop.lab.run import play_batch
from tabletop.lab.study import Study, Version

ROUNDS = 10
BATCH = 20  # games, as in a run of 1,000


@dataclass
class Contestant:
    play: Callable[[int], object]  # the batch of games with this number
    choices_in: Callable[[int], int]  # asked afterwards, off the clock
    batches: int = 0
    seconds: float = 0

    def take_turn(self, seconds: float) -> None:
        began = time.process_time()
        while time.process_time() - began < seconds:
            self.play(self.batches)
            self.batches += 1
        self.seconds += time.process_time() - began

    def rate(self) -> float:
        return sum(map(self.choices_in, range(self.batches))) / self.seconds


@cache
def play_chess(number: int) -> int:
    rng, board = random.Random(number), chess.Board()
    choices = 0
    while not board.is_game_over():
        moves = list(board.legal_moves)
        choices += len(moves) > 1
        board.push(rng.choice(moves))
    return choices


def games_of(batch: int) -> range:
    return range(BATCH * batch + 1, BATCH * (batch + 1) + 1)


@cache
def play_bare(bench: Bench, batch: int) -> int:
    """The same games as the lab plays, move for move."""
    rules, brain = bench.rules, bench.brain
    choices = 0
    for number in games_of(batch):
        public, dice = bench.deal(number)
        rng = bench.whims(number)
        for _ in range(rules.move_cap):
            if rules.outcome(public) is not None:
                break
            moves = rules.moves(public)
            move = moves[0]
            if len(moves) > 1:
                choices += 1
                move = brain.random_move(public, moves, rng)
            rules.apply(public, dice, move, silent)
    return choices


def play_in_lab(benches: Benches, batch: int) -> None:
    play_batch(benches, games_of(batch))


def study_for(game: str, expansions: tuple[str, ...]) -> Study:
    seats = CATALOGUE[game].usual_seats
    version = Version(game, load_edition(CATALOGUE[game].load()))
    return Study((version,), Setup(seats, expansions), ("random",) * seats, 1000, 1)


def forms_of(game: str) -> list[tuple[str, ...]]:
    expansions = [each.id for each in CATALOGUE[game].load().expansions]
    return [form for size in range(len(expansions) + 1) for form in combinations(expansions, size)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=CATALOGUE)
    parser.add_argument("--seconds", type=float, default=2, help="for each contestant")
    options = parser.parse_args()

    contestants = {"python-chess": Contestant(play_chess, play_chess)}
    for game in options.game or (*FRONT, *STARTERS):
        for form in forms_of(game):
            # A bench each, or the second would find the first's results in the rules' caches.
            name, bare = " + ".join((game, *form)), partial(play_bare, Bench(study_for(game, form)))
            contestants[name] = Contestant(bare, bare)
            in_lab = partial(play_in_lab, Benches(study_for(game, form)))
            contestants[f"{name}, in the lab"] = Contestant(in_lab, bare)
    for _ in range(ROUNDS):
        for contestant in contestants.values():
            contestant.take_turn(options.seconds / ROUNDS)
    rates = {name: contestant.rate() for name, contestant in contestants.items()}
    for name, rate in rates.items():
        print(f"{name:48} {rate:9,.0f} a second {rate / rates['python-chess']:6.2f} times")


if __name__ == "__main__":
    main()
