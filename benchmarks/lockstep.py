"""Plays five starters at random, move for move with OpenSpiel, and stops at any difference.

Before each move: whether the game is over, whose move it is, and every legal move. At the end: the
winners and the scores.
"""

import argparse
import random
from collections import Counter

from benchmarks.twins import TWINS, Findings, Twin
from tabletop.core.events import silent
from tabletop.core.rng import Rng


def findings(twin: Twin, seed: int, tally: Counter[str]) -> Findings:
    rules, dice, rng = twin.rules, Rng.seeded(seed), random.Random(seed)
    ours = rules.start(dice)
    twin.begin(ours)
    while True:
        yield "is over", ours.result is not None, twin.theirs.is_terminal()
        if ours.result:
            break
        yield "to act", rules.to_act(ours), twin.their_seat()
        moves = rules.moves(ours)
        mapped = [twin.actions(ours, move) for move in moves]
        yield "legal moves", sorted(mapped), sorted(twin.their_moves())
        chosen = rng.randrange(len(moves))
        rules.apply(ours, dice, moves[chosen], silent)
        yield from twin.follow(ours, mapped[chosen])
        tally["moves"] += 1
    yield from twin.at_the_end(ours)
    tally[f"ended by {ours.result.reason}"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=TWINS)
    parser.add_argument("--games", type=int, default=1000, help="of each")
    options = parser.parse_args()
    for name in options.game or TWINS:
        kind, tally = TWINS[name], Counter[str]()
        twins = [kind(seats, **values) for values in kind.also for seats in kind.seat_counts]
        for seed in range(options.games):
            twin = twins[seed % len(twins)]
            for what, ours, theirs in findings(twin, seed, tally):
                if ours != theirs:
                    found = f"{what}: ours {ours}, OpenSpiel's {theirs}"
                    raise SystemExit(f"{name}, game {seed}, {found}\n{twin.theirs}")
        counts = ", ".join(f"{count:,} {what}" for what, count in tally.items())
        print(f"{name}: no difference in {options.games:,} games ({counts})", flush=True)


if __name__ == "__main__":
    main()
