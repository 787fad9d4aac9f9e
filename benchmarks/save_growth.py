"""A Puzzle Species save with ten times the cards: python -m benchmarks.save_growth

The same number of moves on each deck comes first, then a whole game that drains it.
"""

import tempfile
import time
from pathlib import Path

from tabletop.content.loading import load_edition
from tabletop.content.values import with_values
from tabletop.core.rules import Setup
from tabletop.core.table import Player
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format
from tabletop.play.match import Match

MOVES = 200


def drained(cards: int, most_moves: int) -> Match:
    """Drawing at every turn makes the longest game, and the largest hands."""
    edition = load_edition(CATALOGUE["puzzle-species"].load())
    lists = edition.content.cards
    counts = {f"{card.name}.count": "0" for card in (*lists.base, *lists.giants, *lists.dancers)}
    counts |= {f"{card.name}.count": str(cards // 20) for card in lists.base[:20]}
    match = Match(with_values(edition, counts), Setup(2), [Player("A"), Player("B")], 1)
    draw = match.move_named("draw")
    while not match.outcome and len(match.steps) <= most_moves:
        match.play(draw)
    return match


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "save")
        for cards, moves in ((500, MOVES), (5000, MOVES), (500, 10**6), (5000, 10**6)):
            match = drained(cards, moves)
            file.write_bytes(save_format.encode(match, ""))
            began = time.process_time()
            save_format.read(file, CATALOGUE)
            seconds, size = time.process_time() - began, file.stat().st_size / 1000
            print(f"{cards:5} cards {len(match.steps) - 1:5} moves {size:6.0f} kB {seconds:5.2f} s")


if __name__ == "__main__":
    main()
