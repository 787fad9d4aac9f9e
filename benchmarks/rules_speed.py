"""Decisions a second with `random` seats, beside random play-outs of python-chess.

Each game is timed twice: its rules alone, and inside the lab with every figure being kept. The
contestants take short turns, and time is CPU time, so that a busy machine slows them all alike.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

import chess

from tabletop.content.loading import load_edition
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup, silent
from tabletop.games.registry import CATALOGUE
from tabletop.lab.bench import Bench
from tabletop.lab.study import Study, Version
from tabletop.lab.workers import play_batch

ROUNDS = 10
BATCH = 20  # games, as in a run of 1,000
Contestant = Callable[[int], int]  # plays its next game or batch, and counts the decisions


def play_chess(number: int) -> int:
    rng, board = random.Random(number), chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def play_bare(bench: Bench, number: int) -> int:
    rules, brain, rng = bench.rules, bench.brain, Rng(number)
    public, hidden = bench.deal(number)
    decisions = 0
    while decisions < rules.move_cap and rules.outcome(public) is None:
        hand = hidden.hands[rules.to_act(public)]
        move = brain.random_move(public, hand, rules.moves(public, hand), rng)
        rules.apply(public, hidden, move, silent)
        decisions += 1
    return decisions


def play_in_lab(bench: Bench, number: int) -> int:
    return play_batch([bench], range(BATCH * number, BATCH * (number + 1)))[0].decisions


def bench_for(game: str, expansions: tuple[str, ...]) -> Bench:
    seats = CATALOGUE[game].usual_seats
    version = Version(game, load_edition(CATALOGUE[game].load()))
    return Bench(Study((version,), Setup(seats, expansions), ("random",) * seats, 1, 1))


def rates(contestants: dict[str, Contestant], seconds: float) -> dict[str, float]:
    games: Counter[str] = Counter()
    decisions: Counter[str] = Counter()
    spent = dict.fromkeys(contestants, 0.0)
    for _ in range(ROUNDS):
        for name, play in contestants.items():
            began = time.process_time()
            while time.process_time() - began < seconds / ROUNDS:
                games[name] += 1
                decisions[name] += play(games[name])
            spent[name] += time.process_time() - began
    return {name: decisions[name] / spent[name] for name in contestants}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=CATALOGUE)
    parser.add_argument("--seconds", type=float, default=2, help="for each contestant")
    options = parser.parse_args()

    contestants: dict[str, Contestant] = {"python-chess": play_chess}
    for game in options.game or CATALOGUE:
        all_expansions = tuple(each.id for each in CATALOGUE[game].load().expansions)
        for expansions in dict.fromkeys([(), all_expansions]):
            name, bench = " + ".join((game, *expansions)), bench_for(game, expansions)
            contestants[name] = partial(play_bare, bench)
            contestants[f"{name}, in the lab"] = partial(play_in_lab, bench)
    measured = rates(contestants, options.seconds)
    for name, rate in measured.items():
        print(f"{name:48} {rate:9,.0f} a second {rate / measured['python-chess']:6.1f} times")


if __name__ == "__main__":
    main()
