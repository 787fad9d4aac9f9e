"""How often each bot beats the one below it, and how long it thinks.

Games come in pairs: one seed, with the sides swapped. With --record each pair is kept as it ends,
and a later run goes on from there. Use another file once a bot, a rule or the content has changed.
"""

import argparse
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.content.values import with_values
from tabletop.core.events import silent
from tabletop.core.hidden import Hidden, view_of
from tabletop.core.rng import derive_seed
from tabletop.core.rules import Setup
from tabletop.games.registry import CATALOGUE
from tabletop.lab.phrases import with_interval
from tabletop.lab.stats import Ratio
from tabletop.play.bots import choose

RUNGS = ("easy:random", "normal:easy", "hard:normal")


@dataclass
class Pair:
    game: str
    rung: str
    wins: list[float] = field(default_factory=list)  # the first bot's; no result counts as a loss
    seconds: float = 0  # of CPU, that the first bot spent on its choices
    choices: int = 0
    unfinished: int = 0


class Ladder:
    def __init__(self, game: str, values: dict[str, str]) -> None:
        listing = CATALOGUE[game]
        edition = with_values(load_edition(listing.load()), values)
        self.game = game
        self.rules = edition.game.rules(edition.content, Setup(listing.min_seats))
        self.brain = edition.game.brain(self.rules)
        self.effort = self.brain.effort

    def play_pair(self, rung: str, number: int) -> Pair:
        pair = Pair(self.game, rung)
        for side in (0, 1):
            pair.wins.append(self._play(pair, side, derive_seed(number)))
        return pair

    def _play(self, pair: Pair, side: int, seed: int) -> float:
        rules = self.rules
        challenger, defender = pair.rung.split(":")
        hidden = Hidden.empty(rules.setup.seats, seed)
        public = rules.start(hidden)
        for decision in range(rules.move_cap):
            if outcome := rules.outcome(public):
                sides = {rules.side(seat) for seat in outcome.winners}
                return 1 / len(sides) if side in sides else 0
            seat = rules.to_act(public)
            view, is_challenger = view_of(public, hidden, seat), rules.side(seat) == side
            level = self._prepare(challenger if is_challenger else defender)
            began = time.process_time()
            move = choose(level, rules, self.brain, view, derive_seed(seed, decision))
            if is_challenger and len(rules.moves(public, view.hand)) > 1:
                pair.seconds += time.process_time() - began
                pair.choices += 1
            rules.apply(public, hidden, move, silent)
        pair.unfinished += 1
        return 0

    def _prepare(self, bot: str) -> str:
        """A bot such as `hard*10` searches with ten times its budget."""
        level, _, times = bot.partition("*")
        effort, factor = self.effort, int(times or 1)
        self.brain.effort = replace(
            effort, normal=effort.normal * factor, hard=effort.hard * factor
        )
        return level


def summary(pairs: list[Pair]) -> str:
    wins = Ratio()
    for pair in pairs:
        wins.add(sum(pair.wins), len(pair.wins))
    seconds = sum(pair.seconds for pair in pairs) / sum(pair.choices for pair in pairs)
    return (
        f"{pairs[0].game:16} {pairs[0].rung:14} {wins.y:4.0f} games  "
        f"{with_interval(wins.share()):22} {seconds:.4f} s a choice  "
        f"{sum(pair.unfinished for pair in pairs)} unfinished"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=CATALOGUE)
    parser.add_argument("--rung", action="append", help="such as normal:easy or hard*10:normal")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--record", type=Path)
    options = parser.parse_args()

    played: defaultdict[tuple[str, str], list[Pair]] = defaultdict(list)
    if options.record and options.record.exists():
        for line in options.record.read_text().splitlines():
            pair = Pair(**json.loads(line))
            played[pair.game, pair.rung].append(pair)
    for game in options.game or CATALOGUE:
        ladder = Ladder(game, dict(each.split("=") for each in options.set))
        for rung in options.rung or RUNGS:
            pairs = played[game, rung]
            while 2 * len(pairs) < options.games:
                pairs.append(ladder.play_pair(rung, len(pairs)))
                if options.record:
                    with options.record.open("a") as record:
                        print(json.dumps(vars(pairs[-1])), file=record)
            if pairs:
                print(summary(pairs), flush=True)


if __name__ == "__main__":
    main()
