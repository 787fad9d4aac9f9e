"""Random games a second of five starters, beside OpenSpiel's of the same rules, driven from Python.

Both loops list the legal moves, pick one with Python's generator, and make it. Whole games are
counted, since the two engines cut some turns into moves differently. A game of Hearts is one deal.
"""

import argparse
import random
from functools import partial
from typing import Any

from benchmarks.rules_speed import ROUNDS, Contestant
from benchmarks.twins import TWINS, Twin
from tabletop.core.events import silent
from tabletop.core.rng import Rng

TARGET = 0.2
ONE_DEAL = {"hearts": {"limit": 1}}
PASS_LEFT = 1  # as our first deal does


def play_ours(twin: Twin, rng: random.Random, number: int) -> None:
    rules, dice = twin.rules, Rng.seeded(number)
    state = rules.start(dice)
    while rules.outcome(state) is None:
        rules.apply(state, dice, rng.choice(rules.moves(state)), silent)


def play_theirs(twin: Twin, rng: random.Random, number: int) -> None:
    """Every chance in these games is even, so the cheaper `legal_actions` serves for it too."""
    state: Any = twin.game.new_initial_state()
    if twin.starter == "hearts":
        state.apply_action(PASS_LEFT)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    state.returns()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=TWINS)
    parser.add_argument("--seconds", type=float, default=1, help="for each contestant")
    options = parser.parse_args()
    print(f"{'games a second':14} {'ours':>8} {'OpenSpiel':>10} {'ratio':>6}")
    for name in options.game or TWINS:
        twin = TWINS[name](**ONE_DEAL.get(name, {}))
        pair = [
            Contestant(partial(play, twin, random.Random(1)), lambda _: 1)
            for play in (play_ours, play_theirs)
        ]
        for _ in range(ROUNDS):
            for contestant in pair:
                contestant.take_turn(options.seconds / ROUNDS)
        ours, theirs = (contestant.rate() for contestant in pair)
        missed = "" if ours / theirs >= TARGET else f"  under {TARGET}"
        print(f"{name:14} {ours:8,.0f} {theirs:10,.0f} {ours / theirs:6.2f}{missed}", flush=True)


if __name__ == "__main__":
    main()
