"""Sends random events to every scene of every game, and checks the app after each frame.

A long run:  python -m tests.robustness.monkey --events 200000
One round of it again:  python -m tests.robustness.monkey --first N --events 400
"""

import argparse
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import ExitStack
from itertools import islice, product
from pathlib import Path
from unittest import mock

import pygame

from tabletop.games.registry import CATALOGUE, FRONT, STARTERS
from tabletop.play import save_format, saves
from tabletop.play.match import Match
from tabletop.play.worker import Thought, Worker
from tabletop.ui.screens.table.scene import TableScene
from tabletop.ui.toolkit.compositor import Compositor
from tabletop.workshop import library, sharing
from tests.driver import Driver
from tests.robustness import starts
from tests.robustness.antics import Antics
from tests.robustness.onlooker import Onlooker
from tests.support import play_on, shipped

ROUNDS = [
    (game, start)
    for start, game in product(starts.TABLES + starts.OTHERS + starts.TABLES[:3], FRONT)
] + list(product(STARTERS, starts.IN_YAML))
_EVENTS_A_ROUND = 400
_EVENTS_A_VISIT = 100  # away from the scene that a round is about


class Monkey:
    def __init__(self, game, start, seed, folder):
        self.game, self.start, self.folder = game, start, folder
        self.chance = random.Random(f"{seed} {game} {start.__name__}")
        self.seen = Counter()  # events by scene, and moves made
        self._onlooker = Onlooker()

    def run(self, events):
        with ExitStack() as stack:
            for patch in self._patches():
                stack.enter_context(patch)
            driver = Driver((640, 360), animation=self.chance.choice((0, 1, 1, 2)))
            stack.callback(driver.app.close)
            antics = Antics(driver.app, self.chance, self._files())
            self._roam(driver, antics, events)
        for path in saves.files():
            save_format.read(path, CATALOGUE)
        return self.seen

    def _roam(self, driver, antics, events):
        app, stream, away, origin = driver.app, iter(antics), 0, None
        while events > 0:
            if origin is None or away > _EVENTS_A_VISIT:
                app.go_home()
                driver.wait()  # for a resize to settle
                self.start(driver, self.game, self.chance)
                origin, away = type(app.scene), 0
            frame = list(islice(stream, min(events, self.chance.choice((1, 1, 2, 3, 6)))))
            self.seen[type(app.scene).__name__] += len(frame)
            events -= len(frame)
            away = 0 if isinstance(app.scene, origin) else away + len(frame)
            drew = app.tick(frame, self.chance.choice((0, 0.016, 0.05, 0.05, 0.5)))
            self._check(app, antics.button_down)
            if drew is not None and self.chance.random() < 0.1:
                _check_pixels(app)

    def _files(self):
        """What there is to drop on the window."""
        game = shipped(self.game).game
        save, junk = saves.new_path(self.game), self.folder / "notes.txt"
        saves.write(save, play_on(starts.any_match(self.game, self.chance), 5), "Kept")
        junk.write_text("not a save")
        packed = sharing.export(game, library.make(game, library.free_name(self.game)))
        return [save, junk, packed, self.folder / "gone.tabletop"]

    def _patches(self):
        play = Match.play

        def checked_play(match, move):
            assert move in match.moves(), f"{move} is not legal"
            self.seen["moves, bots' too"] += 1
            return play(match, move)

        return [
            mock.patch.dict(os.environ, TABLETOP_HOME=str(self.folder / "home")),
            mock.patch.object(Match, "play", checked_play),
            *self._onlooker.patches(),
            # No other program opens, and as little as can be depends on the clock.
            mock.patch("tabletop.ui.toolkit.desktop.subprocess"),
            mock.patch("os.startfile", create=True),
            mock.patch(
                "tabletop.ui.screens.table.opening.fresh_seed", lambda: self.chance.randrange(10**6)
            ),
            mock.patch("tabletop.ui.screens.lab.scene.usable_cores", lambda: 1),
            mock.patch.object(
                Worker, "ask", lambda worker, match, _: Thought(worker, match, "easy")
            ),
        ]

    def _check(self, app, button_down):
        self._onlooker.check(app)
        for scene in app.scenes:
            held = scene._pressed or (isinstance(scene, TableScene) and scene.controls.grip)
            assert not held or (button_down and scene is app.scene), f"{held} is stuck"
            if isinstance(scene, TableScene) and scene.view.picker and scene is app.scene:
                assert scene.view.picker._view.public == scene.mode.seen().public, "stale offers"
                assert not scene.match.bot_to_act, "a person can move for a bot"


def _check_pixels(app):
    """The app redraws only what it thinks has changed, which must come to the same picture."""
    screen = app.window.screen
    whole = pygame.Surface(screen.get_size(), 0, screen)
    Compositor().paint(whole, app._stamps())
    alike = pygame.transform.threshold(None, screen, None, (8, 8, 8), None, 0, whole)
    assert alike == screen.width * screen.height, "something old is left on the screen"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--first", type=int, default=0, help="the round to begin with")
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    rounds = range(options.first, options.first + options.events // _EVENTS_A_ROUND)
    seen, failed = Counter(), []
    for number in rounds:
        game, start = ROUNDS[number % len(ROUNDS)]
        print(f"Round {number}: {game}, {start.__name__}", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try:
                seen += Monkey(game, start, number, Path(folder)).run(_EVENTS_A_ROUND)
            except Exception:
                traceback.print_exc()
                failed.append(number)
    for name, count in seen.most_common():
        print(f"{count:9,} {name}")
    print(f"Rounds that failed: {failed or 'none'}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
