"""What the comparison can ask of one checkout. Each answer is plain JSON."""

import hashlib
import random
import time
import traceback
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.against_release import saving, showing
from benchmarks.against_release.forms import Seating, edition_at, write_forms
from benchmarks.against_release.interface import known, new_dice
from benchmarks.against_release.playing import Line, Tracer, event_fields
from tabletop.core.events import silent
from tabletop.games.registry import CATALOGUE
from tabletop.play import save_format

_TRACES = {"rules": Tracer.game, "words": showing.words, "layout": showing.layouts}
_SAVE_EVERY = 150  # decisions, besides each new kind of moment


class Job(msgspec.Struct, dict=True):
    """One form, and how its games are played."""

    root: str
    seatings: list[Seating]
    fields: dict[str, list[str]]
    mode: str
    decisions: int
    bots_every: int  # games; 0 for never. In the others, chance alone chooses
    ignored: list[str]

    def __post_init__(self) -> None:
        self._tracer_of = cache(self._seated)

    def tracer(self, number: int) -> Tracer:
        uses_bots = bool(self.bots_every) and number % self.bots_every == 0
        return self._tracer_of(number % len(self.seatings), uses_bots)

    def _seated(self, index: int, uses_bots: bool) -> Tracer:
        seating = self.seatings[index]
        edition = edition_at(Path(self.root), seating)
        return Tracer(edition, seating.setup, uses_bots, self.fields, self.ignored)

    def lines(self, subject: int | str) -> Iterator[Line]:
        """Of a game by its number, or of a save by its path."""
        if isinstance(subject, int):
            yield from _TRACES[self.mode](self.tracer(subject), subject, self.decisions)
            return
        _, match = save_format.read(Path(self.root, subject), CATALOGUE)
        yield from saving.history(match)
        tracer = Tracer(match.edition, match.setup, self.bots_every == 1, self.fields, self.ignored)
        yield from saving.played_on(tracer, match)


class Requests:
    job: Job

    def forms(self, root: str, game: str) -> dict[str, Any]:
        forms = write_forms(Path(root), game)
        return {"forms": forms, "fields": event_fields(CATALOGUE[game].load())}

    def take(self, job: dict[str, Any]) -> None:
        self.job = msgspec.convert(job, Job)

    def lines(self, subject: int | str) -> list[Line]:
        lines: list[Line] = []
        try:
            for line in self.job.lines(subject):
                lines.append(line)
        except Exception:  # it is shown as the game's last line
            lines.append({"error": traceback.format_exc(-6)})
        return lines

    def digest(self, subject: int | str) -> tuple[str | None, int]:
        """None for a game that raised. With the number of lines."""
        lines = self.lines(subject)
        digest = hashlib.sha1(msgspec.json.encode(lines, order="deterministic")).hexdigest()[:16]
        return None if "error" in lines[-1] else digest, len(lines)

    def saves(self, folder: str, games: int) -> list[str]:
        """Writes one at each new kind of moment, and now and then."""
        seen, names, job = set[tuple[str, str]](), [], self.job
        Path(job.root, folder).mkdir(parents=True, exist_ok=True)
        for number in range(games):
            for match, waiting, traits in saving.moments(job.tracer(number), number, job.decisions):
                kinds = {(waiting, it) for it in traits}
                if not kinds <= seen or (len(match.steps) + 37 * number) % _SAVE_EVERY == 0:
                    seen |= kinds
                    step, words = len(match.steps) - 1, waiting.replace(" ", "-")
                    names.append(f"{folder}/{number}-{step}-{words}.tabletop")
                    saving.write_save(match, Path(job.root, names[-1]))
        return names

    def timed(self, number: int, decisions: int) -> float:
        """CPU seconds for this many random decisions at one seating, with their deals."""
        rules, rng = self.job.tracer(number).rules, random.Random(number)
        began = time.process_time()
        while decisions:
            dice = new_dice(rules, rng.getrandbits(32))
            public = rules.start(dice)
            for _ in range(min(decisions, self.job.decisions)):
                moves = rules.moves(*known(rules, public, dice))
                rules.apply(public, dice, moves[int(rng.random() * len(moves))], silent)
                decisions -= 1
                if rules.outcome(public):
                    break
        return time.process_time() - began
