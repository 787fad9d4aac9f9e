"""How often each bot beats the one below it, and how long it thinks.

    python -m benchmarks.bot_strength [--game GAME] [--rung expert:hard] [--seats 4] [--games N]

Each deal is played once from every side. Finished games are kept, and a later run goes on from
there. Use another folder once a bot has changed.
"""

import argparse
from pathlib import Path

from benchmarks.good_games.harness import KEPT, Case, play, wins
from tabletop.core.schema import RECOMMENDED, RULE_SETS
from tabletop.games.registry import CATALOGUE, FRONT

RUNGS = ("easy:random", "normal:easy", "hard:normal", "expert:hard")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=FRONT)
    parser.add_argument("--rung", action="append", help="such as normal:easy or hard*10:normal")
    parser.add_argument("--seats", type=int, help="by default, the fewest")
    parser.add_argument("--rules", choices=RULE_SETS, default=RECOMMENDED)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kept", type=Path, default=KEPT)
    options = parser.parse_args()

    values = dict(each.split("=") for each in options.set)
    for game in options.game or FRONT:
        listing = CATALOGUE[game]
        seats = min(max(options.seats or 0, listing.min_seats), listing.max_seats)
        case = Case(game, seats, options.rules, values=values)
        for rung in options.rung or RUNGS:
            challenger, level = rung.split(":")
            games = play(case, options.games, level, challenger=challenger, kept=options.kept)
            choices = sum(
                decision.choices > 1 and each.rules.side(decision.seat) == each.challenger
                for each in games
                for decision in each.decisions
            )
            print(
                f"{game:16} {seats} seats {rung:14} {len(games):4} games  {wins(games)!s:20} "
                f"{sum(each.thinking for each in games) / choices:.4f} s a choice  "
                f"{sum(each.outcome is None for each in games)} unfinished",
                flush=True,
            )


if __name__ == "__main__":
    main()
