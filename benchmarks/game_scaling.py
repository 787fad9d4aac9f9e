"""What ten times the cards, or the spaces, costs a game in YAML.

Loading is from the files to the first decision. Play is the same number of random moves at both
sizes, and a view is what the table and the bots ask for at each. Memory is Python's peak for all
three. Time is CPU time, the least of several tries.
"""

import argparse
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.core.events import silent
from tabletop.core.rng import Rng
from tabletop.core.rules import Setup
from tabletop.games.folder.listing import listing_of
from tabletop.language.compiler import source
from tabletop.language.reading import script
from tabletop.language.rules import ScriptRules

MOVES = 200
TARGET = 10

CARD_GAME = """
title: Cards
places: {deck: {refill: discards}, row: {}}
counters: {gold: {}}
setup: [{do: deal, amount: 5}, {do: draw, into: row, amount: 3}]
turn:
  - name: Play
    pick: {card: my hand}
    effects: [{do: play, what: the card}, {do: draw}]
  - name: Trade
    pick: [{given: my hand}, {taken: row}]
    effects: [{do: swap, what: the given, with: the taken}]
  - name: Mix
    pick: {card: my hand}
    effects: [{do: put, what: the card, into: deck}, {do: shuffle}, {do: draw}]
score: my gold
end: {when: turn is over 100000}
"""
BOARD_GAME = """
title: Board
pieces: {pawn: {each_player: 1}}
turn:
  - name: Walk
    pick: [{pawn: mine}, {space: empty spaces within 3 steps of the pawn}]
    effects: [{do: put, what: the pawn, into: the space}]
  - name: Slide
    pick: [{pawn: mine}, {space: empty spaces in line from the pawn through empty spaces}]
    effects: [{do: put, what: the pawn, into: the space}]
  - name: Leap
    pick: [{pawn: mine}, {space: empty spaces}]
    effects: [{do: put, what: the pawn, into: the space}]
if_stuck: [{do: end_turn}]
score: largest group of my pawns
end:
  - when: longest line of my pawns is at least 31
  - when: turn is over 100000
"""


def kinds_of_card(size: int) -> dict[str, str]:
    effects = "[{{do: add, stat: gold, amount: {}}}]".format
    rows = (f"  - {{name: Card {it}, effects: {effects(it % 7)}}}" for it in range(size))
    return {"game": CARD_GAME, "cards": "deck:\n" + "\n".join(rows)}


def copies_of_cards(size: int) -> dict[str, str]:
    effects = "[{do: add, stat: gold}]"
    rows = (f"  - {{name: Card {it}, count: {size // 50}, effects: {effects}}}" for it in range(50))
    return {"game": CARD_GAME, "cards": "deck:\n" + "\n".join(rows)}


def spaces(size: int) -> dict[str, str]:
    width = {90: 10, 900: 30}[size]
    rows = ["xx".ljust(width, "."), *["." * width] * (size // width - 2), "oo".rjust(width, ".")]
    camp = "{{name: Camp, owner: {}, starts_with: pawn}}".format
    lines = "".join(f"  {row}\n" for row in rows)
    return {"game": BOARD_GAME, "board": f"rows: |\n{lines}spaces: {{x: {camp(1)}, o: {camp(2)}}}"}


SHAPES = {
    "kinds of card": (kinds_of_card, 50),
    "copies of cards": (copies_of_cards, 450),
    "spaces": (spaces, 90),
}


def load(folder: Path) -> ScriptRules:
    script._read_once.cache_clear()
    source._compiled.cache_clear()
    edition = load_edition(listing_of(folder).load())
    rules: ScriptRules = edition.game.rules(edition.content, Setup(2))
    rules.start(Rng.seeded(1))
    return rules


def play(rules: ScriptRules, with_views: bool) -> None:
    dice, rng = Rng.seeded(1), random.Random(1)
    state = rules.start(dice)
    for _ in range(MOVES):
        rules.apply(state, dice, rng.choice(rules.moves(state)), silent)
        if with_views:
            rules.view(state, rules.to_act(state))
    assert state.result is None, state.result


def milliseconds(work: Callable[[], object], tries: int) -> float:
    times = []
    for _ in range(tries):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * min(times)


def costs(files: dict[str, str], tries: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "game").mkdir()
        for name, text in files.items():
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        rules = load(folder)
        found = {
            "loading, ms": milliseconds(partial(load, folder), tries),
            "play, ms": milliseconds(partial(play, rules, False), tries),
            "play with views, ms": milliseconds(partial(play, rules, True), tries),
        }
        tracemalloc.start()
        play(load(folder), True)
        found["memory, MB"] = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=3)
    options = parser.parse_args()
    for name, (files, size) in SHAPES.items():
        small, large = (costs(files(it), options.tries) for it in (size, 10 * size))
        print(f"{size:,} and {10 * size:,} {name}")
        for what in small:
            ratio = large[what] / small[what]
            missed = f"  over {TARGET}" if ratio > TARGET else ""
            print(f"  {what:20} {small[what]:9.1f} {large[what]:9.1f} {ratio:6.1f} times{missed}")


if __name__ == "__main__":
    main()
