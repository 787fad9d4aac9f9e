"""Seeded bot games of variants, cookbook ideas and generated versions, under both rule sets.

Each game's file holds the versions' YAML too, so nothing that is shipped can change a case.

After a deliberate change of rules:  python -m tests.golden.versions GAME
For a new kind of event, add a version in which it occurs:  ... GAME --add FOLDER
"""

import argparse
import sys
import tempfile
from functools import cache
from pathlib import Path

from benchmarks.against_release.forms import Seating, edition_at
from benchmarks.against_release.playing import Tracer
from tabletop.games.registry import CATALOGUE, FRONT
from tests.golden import recordings

MOST_DECISIONS = 300
_SEEDS_TRIED = 200


def path_of(game):
    return Path(__file__).with_name("recorded") / f"{game}-versions.json.xz"


@cache
def frozen(game):
    """`files` has each version's YAML. Each of `cases` has a seating, a seed and its lines."""
    return recordings.read(path_of(game))


def played(case, root):
    seating = Seating(*case["seating"])
    if not (folder := root / seating.folder).exists():
        folder.mkdir()
        for name, text in frozen(seating.game)["files"][seating.folder].items():
            (folder / name).write_text(text, encoding="utf-8")
    tracer = Tracer(edition_at(root, seating), seating.setup)
    return recordings.compact(tracer.game(case["seed"], MOST_DECISIONS))


def kinds_in(lines):
    return {event["kind"] for line in lines for event in line.get("events", ())}


def recorded_kinds(game):
    return kinds_in(line for case in frozen(game)["cases"] for line in case["lines"])


def _add(game, folder, root):
    rules, known = CATALOGUE[game].load(), recorded_kinds(game)
    if folder.name in frozen(game)["files"]:
        sys.exit(f"There is already a version called {folder.name}.")
    files = [folder / f"{name}.yaml" for name in rules.content_type.__struct_fields__]
    frozen(game)["files"][folder.name] = {it.name: it.read_text(encoding="utf-8") for it in files}
    expansions = [it.id for it in rules.expansions]
    seating = Seating(game, folder.name, "published", rules.listing.usual_seats, expansions)
    cases = ({"seating": seating, "seed": seed} for seed in range(_SEEDS_TRIED))
    if not (case := next((it for it in cases if kinds_in(played(it, root)) - known), None)):
        sys.exit(f"No new kind of event occurs in {_SEEDS_TRIED} games of {folder}.")
    frozen(game)["cases"].append({**case, "lines": played(case, root)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=FRONT)
    parser.add_argument("--add", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as root:
        if options.add:
            _add(options.game, options.add.resolve(), Path(root))
        else:
            for case in frozen(options.game)["cases"]:
                case["lines"] = played(case, Path(root))
    recordings.write(path_of(options.game), frozen(options.game))


if __name__ == "__main__":
    main()
