"""The time to update and draw each frame of whole gestures, while a hard bot thinks."""

import math
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

import pygame
from app_parts.crowds import crowded, draggable
from app_parts.figure import Figure
from app_parts.screen import HEIGHT, WIDTH, Screen

from tabletop.core.geometry import Point
from tabletop.games.registry import FRONT
from tabletop.ui.requests import PlayMatch
from tests.driver import Driver

_GESTURES = 8
_FRAME = 1 / 60
_SPEED = 12  # units a frame: across the table in under two seconds
_AIMING = 15  # frames over each target
_TARGETS = 4  # for each thing that is picked up
_SHOWN = 60  # frames after the drop, at most

Times = dict[str, list[float]]


def measure(screen: Screen) -> Iterator[Figure]:
    for game, listing in FRONT.items():
        times = frame_times(game)
        copy = _high(times["copy"])
        slowest = max(times["pick up"] + times["carry"] + times["drop"])
        yield Figure(f"Slowest frame of a gesture, {listing.title}", slowest, copy, "ms", 6)
        yield Figure("… slowest pick-up", max(times["pick up"]), copy, "ms", None)
        yield Figure("… slowest drop", max(times["drop"]), copy, "ms", None)
        yield Figure("… carrying, 99th percentile", _high(times["carry"]), copy, "ms", 4)
        yield Figure("… slowest frame as the move is shown", max(times["after"]), copy, "ms", None)


def _high(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def frame_times(game: str, clock: Callable[[], float] = time.perf_counter) -> Times:
    """Milliseconds for each frame by its part of a gesture, and for whole-window copies."""
    driver = Driver((WIDTH, HEIGHT), animation=1)
    app, start = driver.app, crowded(game)
    thought = app.worker.ask(start, "hard")
    driver.until(lambda: thought.move() is not None)  # so that its process has started
    times: Times = defaultdict(list)

    def paced(part: str, frame: Callable[[], object]) -> None:
        nonlocal thought
        if thought.move() is not None:
            thought = app.worker.ask(start, "hard")
        began = clock()
        frame()
        took = clock() - began
        times[part].append(took * 1000)
        time.sleep(max(0, _FRAME - took))

    for number in range(_GESTURES):
        app.open(PlayMatch(start.branch(len(start.steps) - 1)))
        for _ in range(120):  # two seconds to look at the table
            app.tick([], _FRAME)
        for part, events in _gesture(driver, number):
            paced(part, partial(app.tick, events, _FRAME))
    window = app.window.screen
    picture = window.copy()
    for _ in range(600):
        paced("copy", lambda: window.blit(picture, (0, 0)))
    app.close()
    return times


def _gesture(driver: Driver, number: int) -> Iterator[tuple[str, list[pygame.Event]]]:
    """A thing is pointed at, picked up, carried over some of its targets, and dropped on one."""
    table, scale = driver.scene, driver.app.canvas.scale

    def event(kind: int, point: Point, held: bool = True) -> list[pygame.Event]:
        pixel = round(point[0] * scale), round(point[1] * scale)
        return [pygame.Event(kind, pos=pixel, button=1, buttons=(held, 0, 0))]

    item = next(islice(cycle(draggable(table.match, table.view.layout)), number, None))
    at = driver.spot([item])
    for point in _path(at, at):
        yield "pick up", event(pygame.MOUSEMOTION, point, held=False)
    yield "pick up", event(pygame.MOUSEBUTTONDOWN, at)
    assert table.controls.grip, f"{item.key} was not picked up"
    lit = [each.box.centre for each in table.view.layout.items if each.pick in table.view.offered]
    goals = lit[:: math.ceil(len(lit) / _TARGETS) or 1]
    for goal in islice(cycle(goals), number, number + len(goals)):
        for point in _path(at, goal):
            yield "carry", event(pygame.MOUSEMOTION, point)
        at = goal
    yield "drop", event(pygame.MOUSEBUTTONUP, at)
    for _ in range(_SHOWN):
        yield "after", []
        if not table.view.animator.moving:
            return


def _path(start: Point, goal: Point) -> Iterator[Point]:
    steps = math.ceil(math.dist(start, goal) / _SPEED)
    for step in range(1, steps):
        share = step / steps
        yield start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
    for step in range(_AIMING):
        yield goal[0] + 2 * math.cos(step), goal[1] + 2 * math.sin(step)
