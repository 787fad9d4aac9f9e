"""How far the lab can be trusted, measured on the toy game. It takes a few minutes.

`alarms` counts false alarms on fair content. `search` sets the search for balance against trying
every candidate, on planted faults.
"""

import argparse
from collections import Counter

from tabletop.lab.balance.goals import Wish, goals_of
from tabletop.lab.balance.knobs import Space, knob_of
from tabletop.lab.balance.search import BalanceSearch
from tabletop.lab.bench import Benches
from tabletop.lab.tally import tally_of
from tests.lab.toy import PLAIN, played, toy, toy_study

GAMES = 200
WISHES = [Wish("first_mover", 0.42, 0.58), Wish("seats", 0.42, 0.58), Wish("turns", 5, 9)]
VARY = {
    "second_move_bonus": "2,4,8,12",
    "head_start": "-3,0,3,6",
    "rounds": "2,3,4,5",
    "hand_size": "1,3,4",
}
FAULTS = {
    "three faults": toy(first_move_bonus=8, head_start=-6),
    "one fault": toy(first_move_bonus=4, head_start=1, rounds=3),
}


def alarms(runs):
    content = toy(PLAIN + tuple((f"Other {number}", 1) for number in range(12)), rounds=4)
    for title, settle in (("fixed at 300 games", None), ("played on", "suspicions")):
        counts = Counter()
        for seed in range(runs):
            results = played(content, games=300, seed=seed, settle=settle)
            counts.update(finding=bool(results.findings[0]), suspicion=bool(results.suspicions[0]))
        print(f"{title}: of {runs} runs, {counts['finding']} had a finding", end=" ")
        print(f"and {counts['suspicion']} a suspicion", flush=True)


def meets(benches, values, numbers):
    bench = benches.with_values(values)
    tally = tally_of(bench, list(map(bench.play, numbers)))
    goals = [goal for wish in WISHES for goal in goals_of(wish, bench)]
    return all(goal.is_met(goal.figure.read(tally).value) for goal in goals)


def search(runs):
    for title, content in FAULTS.items():
        study = toy_study(content, games=GAMES)
        edition, benches = study.versions[0].edition, Benches(study)
        knobs = [knob_of(edition, name, texts.split(",")) for name, texts in VARY.items()]
        space = Space(knobs)
        sizes = {
            space.values(each): sum(knob.size(number) for knob, number in space.changes(each))
            for each in space.everything()
        }
        good = [values for values in sizes if meets(benches, values, range(1, GAMES + 1))]
        best = min(good, key=sizes.get)
        holds = meets(benches, best, range(10**6, 10**6 + 2000))
        print(f"{title}: all {space.count} in {space.count * GAMES:,} games give {dict(best)}")
        print(f"  size {sizes[best]:.2f}; holds in 2,000 further games: {holds}")
        for seed in range(runs):
            with BalanceSearch(toy_study(content, games=GAMES, seed=seed), WISHES, knobs, 0) as job:
                job.finish()
            result = job.result()
            found = result.offers[0] if result.offers else None
            values = found and tuple(found.values.items())
            holds = found and meets(benches, values, range(10**6, 10**6 + 2000))
            size = found and round(found.size, 2)
            print(f"  seed {seed}: {result.games:,} games, {values}, size {size}, holds: {holds}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("alarms", "search"))
    parser.add_argument("--runs", type=int, default=10)
    options = parser.parse_args()
    {"alarms": alarms, "search": search}[options.what](options.runs)
