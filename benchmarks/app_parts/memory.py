"""Resident memory after 50 games and 200 resizes, beside that after one game."""

import multiprocessing
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from app_parts.figure import Figure
from app_parts.screen import Screen

from tabletop.games.registry import CATALOGUE, FRONT
from tests.driver import Driver
from tests.support import new_match

_GAMES, _RESIZES_A_GAME = 50, 4
_SIZE = (1280, 720)


def measure(screen: Screen) -> Iterator[Figure]:
    # In a process of its own, where nothing that the other parts left behind can hide growth.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        sizes = fresh.submit(megabytes_after_each_game).result()
    yield Figure("Memory after 50 games and 200 resizes", sizes[-1], sizes[0], "MB", 1.2)
    each = sizes[len(FRONT) - 1]
    yield Figure("… beside that after one game of each kind", sizes[-1], each, "MB", None)


def megabytes_after_each_game() -> list[float]:
    driver, chance, games, sizes = Driver(_SIZE), random.Random(1), list(FRONT), []
    for number in range(_GAMES):
        game = games[number % len(games)]
        match = new_match(game, ["easy"] * CATALOGUE[game].usual_seats, seed=number)
        table = driver.open(match)
        if number:
            _resize(driver, chance, _RESIZES_A_GAME * (2 if number == 1 else 1))
        while driver.scene is table and len(match.steps) < match.rules.move_cap:
            driver.wait(0.25)
        driver.app.go_home()
        driver.wait(2)
        sizes.append(_resident_megabytes())
    driver.app.close()
    return sizes


def _resize(driver: Driver, chance: random.Random, times: int) -> None:
    for _ in range(times - 1):
        driver.resize((chance.randint(640, 1920), chance.randint(360, 1080)))
    driver.resize(_SIZE)


def _resident_megabytes() -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1024
