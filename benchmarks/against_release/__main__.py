"""Plays the four games under this checkout and under another, and shows the first difference.

At each decision: the seat to act, the legal moves in order, the bot's choice and the events. At the
end: the outcome. An event may gain a field. Each form takes its seat counts and versions in turn.
"""

import argparse
import operator
import shlex
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.against_release.differences import first_difference, renamed
from benchmarks.against_release.side import HERE, Side
from benchmarks.against_release.store import Store

GAMES = ("puzzle-species", "spooky-strategy", "real-one", "spyral")
_USUAL_GAMES = {"rules": 100, "words": 3, "layout": 3, "saves": 2, "speed": 12}
_WIDE_FORMS = {"ideas": 5, "generated": 5}  # times the games, in a dear mode
# Its `easy` bot tries out every effect, and can take seconds over one such game.
_BOTS_EVERY = {("real-one", "generated"): 7}
_TURN = 1500  # decisions that one checkout is timed for


def options_given() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.against_release", description=__doc__)
    add = parser.add_argument
    add("other", type=lambda it: Path(it).resolve(), help="the other checkout's folder")
    add("--game", choices=GAMES)
    add("--form", help="only this one, by the name that a run prints")
    add("--games", type=int, help="of each form")
    add("--only", help="one game by its number, or one save by its name")
    add("--decisions", type=int, default=400, help="at which a game is cut short")
    add("--no-bots", action="store_true", help="choose among the legal moves by chance alone")
    add("--ignore", action="append", default=[], metavar="KIND[.FIELD]", help="of events")
    add("--renamed", action="append", default=[], metavar="OLD=NEW", help="a key, pick or kind")
    add("--cache", type=lambda it: Path(it).resolve(), help="keeps the other checkout's results")
    add("--jobs", type=int, default=1, help="games compared at once")
    modes = parser.add_mutually_exclusive_group()
    for mode, about in {
        "words": "compare the log, the prompts, the cards' text and the end screen's headline",
        "layout": "compare the table's keys, boxes, picks and tips, and the previews' text",
        "saves": "open the other checkout's saves, and compare their history and what follows",
        "speed": "time the rules alone, by turns",
    }.items():
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=about)
    parser.set_defaults(mode="rules")
    options = parser.parse_args()
    if not (options.other / "tabletop").is_dir():
        parser.error(f"{options.other} is not a checkout of Tabletop")
    return options


class Comparison:
    """Of one game. The other checkout's process is idle while the store has the answers."""

    def __init__(self, options: argparse.Namespace, store: Store, game: str) -> None:
        self.options, self.store, self.game = options, store, game
        self.other, self.this = Side(options.other, store.folder), Side(HERE, store.folder)

    def close(self) -> None:
        self.other.close()
        self.this.close()

    def agrees(self) -> bool:
        options, written = self.options, self.store.forms(self.other, self.game)
        forms = written.pop("forms")
        if options.form and options.form not in forms:
            sys.exit(f"{self.game} has the forms {', '.join(forms)}.")
        how = {"mode": options.mode, "decisions": options.decisions, "ignored": options.ignore}
        results = []
        for form in [options.form] if options.form else forms:
            bots_every = 0 if options.no_bots else _BOTS_EVERY.get((self.game, form), 1)
            job = {**written, **how, "bots_every": bots_every, "seatings": forms[form]}
            self.other.ask("take", job)
            self.this.ask("take", job)
            times = 1 if options.mode in ("rules", "speed") else _WIDE_FORMS.get(form, 1)
            games = options.games or _USUAL_GAMES[options.mode] * times
            compare = self._time if options.mode == "speed" else self._compare
            results.append(compare(form, job, games))
        return all(results)

    def _compare(self, form: str, job: dict[str, Any], games: int) -> bool:
        name = f"{self.game}-{form}-{self.store.key(job)}"
        subjects, known, lines = self._subjects(name, games), self.store.read(name), 0
        if missing := [it for it in subjects if str(it) not in known]:
            known |= {str(it): self.other.ask("digest", it)[0] for it in missing}
            self.store.write(name, self.store.read(name) | known)
        for subject in subjects:
            digest, count = self.this.ask("digest", subject)
            if digest is None or (digest != known[str(subject)] and not self._is_renamed(subject)):
                self._report(form, job, subject, games)
                return False
            lines += count
        noun = "saves" if self.options.mode == "saves" else "games"
        print(f"{self.game} {form}: {len(subjects):,} {noun} agree, in {lines:,} lines", flush=True)
        return True

    def _lines(self, subject: int | str) -> list[list[dict[str, Any]]]:
        sides = self.other, self.this
        return [renamed(side.ask("lines", subject), self.options.renamed) for side in sides]

    def _is_renamed(self, subject: int | str) -> bool:
        return bool(self.options.renamed) and operator.eq(*self._lines(subject))

    def _subjects(self, name: str, games: int) -> list[Any]:
        only = self.options.only
        if self.options.mode != "saves":
            return [int(only)] if only else list(range(games))
        folder = f"{name}-{games}"
        if not (saves := self.store.read(folder)):
            self.store.write(folder, saves := self.other.ask("saves", folder, games))
        if not (chosen := [it for it in saves if only in (None, Path(it).stem)]):
            sys.exit(f"There is no save called {only}.")
        return chosen

    def _report(self, form: str, job: dict[str, Any], subject: int | str, games: int) -> None:
        options = self.options
        again = [str(options.other), "--game", self.game, "--form", form]
        if isinstance(subject, int):
            _, folder, rule_set, seats, expansions = job["seatings"][subject % len(job["seatings"])]
            table = ", ".join([rule_set, f"{seats} seats", *expansions])
            what = f"game {subject} ({table}) of {Path(job['root'], folder)}"
            again += ["--only", str(subject)]
        else:
            what = str(Path(job["root"], subject))
            again += ["--games", str(games), "--only", Path(subject).stem]
        again += [f"--{options.mode}"] * (options.mode != "rules") + ["--no-bots"] * options.no_bots
        again += [f"--decisions={options.decisions}", *(f"--ignore={it}" for it in options.ignore)]
        again += [f"--renamed={it}" for it in options.renamed]
        again += ["--cache", str(options.cache)] if options.cache else []
        where = first_difference(*self._lines(subject))
        command = f"python -m benchmarks.against_release {shlex.join(again)}"
        print(f"{self.game} {form}: DIFFERS in {what}\n{where}\nAgain: {command}\n", flush=True)

    def _time(self, form: str, job: dict[str, Any], turns: int) -> bool:
        sides = [self.other, self.this]
        seconds = dict.fromkeys(sides, 0.0)
        for turn in range(turns):
            for side in sides:
                # Another deal at the same seating first, for what the rules work out only once.
                side.ask("timed", turn + turns * len(job["seatings"]), _TURN // 3)
                seconds[side] += side.ask("timed", turn, _TURN)
            sides.reverse()
        then, now = (turns * _TURN / seconds[side] for side in (self.other, self.this))
        rates = f"{now:,.0f} decisions a second against {then:,.0f}"
        print(f"{self.game} {form}: {now / then:.2f} ({rates})", flush=True)
        return True


def main() -> int:
    options = options_given()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        store = Store(options.cache or Path(scratch), options.other)

        def agrees(game: str) -> bool:
            with closing(Comparison(options, store, game)) as comparison:
                return comparison.agrees()

        results = list(pool.map(agrees, [options.game] if options.game else GAMES))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
