"""The time to update and draw a frame in a drag, while a hard bot thinks."""

import math
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

import pygame
from app_parts.crowds import crowded, draggable
from app_parts.figure import Figure
from app_parts.screen import HEIGHT, WIDTH, Screen

from tabletop.core.geometry import Point
from tabletop.games.registry import CATALOGUE
from tests.driver import Driver

_FRAMES = 1200
_FRAME = 1 / 60
_SPEED = 12  # units a frame: across the table in under two seconds
_AIMING = 15  # frames over each target
_TARGETS = 4  # for each thing that is picked up


def measure(screen: Screen) -> Iterator[Figure]:
    for game, listing in CATALOGUE.items():
        frames, copies = frame_times(game)
        drags = [took for kind, took in frames if kind == pygame.MOUSEMOTION]
        drag, copy = (statistics.quantiles(times, n=100)[-1] for times in (drags, copies))
        yield Figure(f"Frame in a drag, {listing.title}", drag, copy, "ms", 4)
        worst = max(took for _, took in frames)
        yield Figure(
            "… the slowest, with picking up, beside a frame", worst, _FRAME * 1000, "ms", None
        )


def frame_times(game: str) -> tuple[list[tuple[int, float]], list[float]]:
    """Milliseconds for each frame, with its kind of event, and for as many whole-window copies."""
    driver = Driver((WIDTH, HEIGHT), animation=1)
    app, match = driver.app, crowded(game)
    driver.open(match)
    driver.wait(3)
    thought = app.worker.ask(match, "hard")
    driver.until(lambda: thought.move() is not None)  # so that its process has started

    def paced(frame: Callable[[], object]) -> float:
        nonlocal thought
        if thought.move() is not None:
            thought = app.worker.ask(match, "hard")
        began = time.perf_counter()
        frame()
        took = time.perf_counter() - began
        time.sleep(max(0, _FRAME - took))
        return took * 1000

    events, window = islice(_drags(driver), _FRAMES), app.window.screen
    frames = [(event.type, paced(partial(app.tick, [event], _FRAME))) for event in events]
    picture = window.copy()
    copies = [paced(lambda: window.blit(picture, (0, 0))) for _ in frames]
    app.close()
    return frames, copies


def _drags(driver: Driver) -> Iterator[pygame.Event]:
    """Each thing is picked up, carried over some of its targets, and put back."""
    table, scale = driver.scene, driver.app.canvas.scale

    def event(kind: int, point: Point) -> pygame.Event:
        pixel = round(point[0] * scale), round(point[1] * scale)
        return pygame.Event(kind, pos=pixel, button=1, buttons=(1, 0, 0))

    for item in cycle(draggable(table.match, table.view.layout)):
        at = home = driver.spot([item])
        yield event(pygame.MOUSEBUTTONDOWN, home)
        assert table.controls.grip, f"{item.key} was not picked up"
        lit = [
            each.box.centre
            for each in table.view.layout.items
            if each.pick in table.view.picker.offered
        ]
        for goal in (*lit[:: math.ceil(len(lit) / _TARGETS) or 1], home):
            for point in _path(at, goal):
                yield event(pygame.MOUSEMOTION, point)
            at = goal
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_RIGHT)


def _path(start: Point, goal: Point) -> Iterator[Point]:
    steps = math.ceil(math.dist(start, goal) / _SPEED)
    for step in range(1, steps):
        share = step / steps
        yield start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
    for step in range(_AIMING):
        yield goal[0] + 2 * math.cos(step), goal[1] + 2 * math.sin(step)
