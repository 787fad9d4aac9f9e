"""Draws the pictures of the tables in the README and the docs: python -m tests.ui.screenshots"""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tabletop.games.registry import CATALOGUE
from tabletop.play.seating import usual_players
from tests.driver import Driver
from tests.support import new_match, next_move, play_on

FOLDER = Path(__file__).parents[2] / "docs" / "images"
SEEDS = {"spyral": 4, "real-one": 1, "puzzle-species": 5, "spooky-strategy": 3, "puddle-hop": 1}


def mid_game(game, seed):
    """One person against bots, with a choice to make."""
    listing = CATALOGUE[game]
    seats = ["human", *["easy"] * (listing.usual_seats - 1)]
    names = ["Ada", *(player.name for player in usual_players(listing, seats)[1:])]
    whole = play_on(new_match(game, seats, seed, names=names))
    turns = [at - 1 for at, step in enumerate(whole.steps) if step.seat == 0]
    fewest = min(4, max(len(whole.moves(at)) for at in turns))
    choices = [at for at in turns if len(whole.moves(at)) >= fewest]
    return whole.branch(choices[len(choices) * 3 // 5])


def show_a_preview(driver, match):
    *first, last = match.table.gestures(driver.open(match).mode.seen(), next_move(match))[0]
    driver.wait(3)
    driver.play_by_clicks(first)
    driver.move(driver.spot(driver.items(last)))


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TABLETOP_HOME=home)
        driver = Driver()
        for game, seed in SEEDS.items():
            show_a_preview(driver, mid_game(game, seed))
            screen = driver.app.window.screen
            picture = Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
            picture.save(FOLDER / f"{game}.png", optimize=True)
        driver.app.close()


if __name__ == "__main__":
    main()
