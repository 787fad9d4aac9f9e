"""An autosave late in a very long game, beside one early in it."""

import statistics
import time
from collections.abc import Iterator

from app_parts.figure import Figure
from app_parts.screen import Screen

from tabletop.games.registry import FRONT
from tabletop.play.autosave import Autosave
from tabletop.play.match import Match
from tabletop.play.step import Step
from tests.support import new_match, play_on

_EARLY, _LATE = 20, 2000
_SPAN = 7  # decisions either side
_REPEATS = 5
_FRAME = 1000 / 60


def measure(screen: Screen) -> Iterator[Figure]:
    longest_wait = 0.0
    for game, listing in FRONT.items():
        steps, early, late = _long_history(game), [], []
        for _ in range(_REPEATS):
            early += _saves_around(_EARLY, game, steps)
            late += _saves_around(_LATE, game, steps)
        medians = (statistics.median(whole for _, whole in times) for times in (late, early))
        yield Figure(f"Autosave at decision 2,000 and at 20, {listing.title}", *medians, "ms", 2)
        longest_wait = max(longest_wait, *(waited for waited, _ in late))
    yield Figure(
        "The longest that one held up the window, beside a frame", longest_wait, _FRAME, "ms", 1
    )


def _long_history(game: str) -> list[Step]:
    """No game lasts so long, so games are laid end to end."""
    steps: list[Step] = []
    while len(steps) <= _LATE + _SPAN:
        steps += play_on(new_match(game, seed=len(steps))).steps
    return steps


def _saves_around(decision: int, game: str, steps: list[Step]) -> Iterator[tuple[float, float]]:
    """Milliseconds until the window can go on, and until the file is safe on the disk."""
    like = new_match(game)
    match = Match(like.edition, like.setup, like.players, like.seed, steps[: decision - _SPAN])
    autosave = Autosave(match)
    autosave.save()
    autosave.wait()
    for step in steps[decision - _SPAN : decision + _SPAN]:
        match.steps.append(step)
        began = time.perf_counter()
        autosave.save()
        waited = time.perf_counter() - began
        autosave.wait()
        assert not autosave.fault
        yield waited * 1000, (time.perf_counter() - began) * 1000
