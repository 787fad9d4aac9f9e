"""Seeded bot games on the released content, as `playtest --log` writes them.

After a deliberate change of rules:  python -m tests.golden.playthroughs GAME
"""

import contextlib
import io
import json
import lzma
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tabletop import cli

FOLDER = Path(__file__).parent
RELEASED = FOLDER.parent / "fixtures" / "format-1" / "content"
GAMES = 2
MOST_DECISIONS = 300


class Case(NamedTuple):
    game: str
    seats: int
    bot: str
    options: str

    @property
    def name(self):
        words = self.options.replace("--set ", "").replace("--with ", "").split()
        return "-".join([self.game, str(self.seats), self.bot, *words])

    @property
    def path(self):
        return FOLDER / "recorded" / f"{self.name}.jsonl.xz"


_TABLES = [
    ("spyral", 4, ""),
    ("spyral", 4, "--set mines_hit_passing=true --set push_drops_suitcase=false"),
    ("spyral", 4, "--set rounds_to_win=2 --set short_opening=true --set life=2"),
    ("real-one", 2, ""),
    ("real-one", 2, "--set finish_loses=true --set leader_stall_limit=3"),
    ("real-one", 2, "--set f_blocks_once=true --set first_sets_and_moves=true"),
    ("puzzle-species", 2, ""),
    ("puzzle-species", 4, "--with giants"),
    ("puzzle-species", 3, "--with dancers"),
    ("puzzle-species", 5, "--with giants --with dancers"),
    ("puzzle-species", 3, "--set shared_stats_only=true --set full_hand=8"),
    ("puzzle-species", 2, "--with dancers --set pairs_from_bottom=true --set loose_pairs=true"),
    ("spooky-strategy", 2, ""),
    ("spooky-strategy", 4, ""),
    ("spooky-strategy", 12, ""),
    ("spooky-strategy", 5, "--set dice=2 --set respawn_keeps_base=true"),
    ("spooky-strategy", 4, "--set respawn_grace=2 --set round_limit=15"),
]
CASES = [
    Case(game, seats, bot, options)
    for game, seats, options in _TABLES
    for bot in ("random", "easy")
]


def played(case):
    """Each game's set-up and first decisions, with their events."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        status = cli.main(
            [
                *("playtest", case.game, "--games", str(GAMES), "--seed", "7", "--jobs", "1"),
                *("--content", str(RELEASED / case.game / "Fixture"), "--log", folder, "--json"),
                *("--seats", ",".join([case.bot] * case.seats), *case.options.split()),
            ]
        )
        assert status == 0
        logs = [log.read_bytes().splitlines() for log in sorted(Path(folder).glob("*.jsonl"))]
    return _entries(line for log in logs for line in log[: MOST_DECISIONS + 1])


def recorded(case):
    return _entries(lzma.decompress(case.path.read_bytes()).splitlines())


def _entries(lines):
    """The shape of `state` is not kept from release to release."""
    return [{key: it[key] for key in it if key != "state"} for it in map(json.loads, lines)]


if __name__ == "__main__":
    for case in CASES:
        if case.game in sys.argv[1:]:
            case.path.parent.mkdir(exist_ok=True)
            lines = "\n".join(map(json.dumps, played(case)))
            case.path.write_bytes(lzma.compress(lines.encode()))
