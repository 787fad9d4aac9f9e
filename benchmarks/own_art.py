"""What a designer's pictures and versions cost the window: python -m benchmarks.own_art

Times are the processor time of the window's own thread, so other work on the computer does not
change them.
"""

import os
import shutil
import tempfile
import time
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import psutil
import pygame
from PIL import Image

from tabletop.content.pictures.process import Decoder
from tabletop.games.registry import CATALOGUE
from tabletop.ui.app import App
from tabletop.ui.requests import OpenHome, OpenWorkshop
from tabletop.workshop import library

PHOTOS = 15
IDLE_SECONDS = 3


def workshop() -> App:
    app = App(CATALOGUE)
    app.open(OpenHome())
    app.open(OpenWorkshop("spyral"))
    return app


def frame(app: App) -> float:
    began = time.thread_time()
    app.tick(pygame.event.get(), 1 / 60)
    return 1000 * (time.thread_time() - began)


def slowest_gallery_frame(name: str, photo: Path | None) -> float:
    folder = library.make(CATALOGUE["spyral"].load(), name).folder
    cards = ""
    for number in range(PHOTOS):
        art = f", art: {number}.jpg" if photo else ""
        cards += f"  - {{name: Card {number}, does: mine{art}}}\n"
        if photo:
            shutil.copy(photo, folder / f"{number}.jpg")
    deck = (folder / "cards.yaml").read_text("utf-8")
    (folder / "cards.yaml").write_text(deck.replace("deck:\n", f"deck:\n{cards}"), "utf-8")
    app = workshop()
    times = [frame(app)]
    button = next(each for each in app.scene.widgets if each.key == f"gallery:{name}")
    button.action()
    times.append(frame(app))
    while not app.canvas.is_complete:
        time.sleep(1 / 60)
        times.append(frame(app))
    app.close()
    shutil.rmtree(folder)
    return max(times[1:])


def idle_cost(count: int) -> float:
    first = library.make(CATALOGUE["spyral"].load(), "Version").folder
    for number in range(1, count):
        shutil.copytree(first, first.with_name(f"Version {number}"))
    app = workshop()
    frame(app)
    spent, end = 0.0, time.monotonic() + IDLE_SECONDS
    while time.monotonic() < end:
        time.sleep(1 / 30)
        spent += frame(app)
    app.close()
    shutil.rmtree(first.parent)
    return spent / IDLE_SECONDS


def decoding_memory(file: Path) -> float:
    """The most that the decoding process is seen to hold, in MB."""
    decoder, most, real = Decoder(), [0], psutil.Process.memory_info

    def noted(process: psutil.Process):
        most[0] = max(most[0], (usage := real(process)).rss)
        return usage

    psutil.Process.memory_info = noted
    fault = decoder.decode(file).verdict.fault
    psutil.Process.memory_info = real
    decoder.stop()
    assert fault is None, fault
    return most[0] / 1e6


def main(scratch: Path) -> None:
    os.environ["TABLETOP_HOME"] = str(scratch / "home")
    grain = Image.merge("RGB", [Image.effect_noise((1008, 756), 60) for _ in "rgb"])
    grain.resize((4032, 3024)).save(scratch / "photo.jpg", quality=90)
    slowest_gallery_frame("Warm-up", None)
    plain = slowest_gallery_frame("Plain", None)
    photos = slowest_gallery_frame("Photos", scratch / "photo.jpg")
    print(f"slowest gallery frame: {photos:.0f} ms with {PHOTOS} photos, {plain:.0f} ms with none")
    few, many = idle_cost(20), idle_cost(200)
    print(f"idle Workshop, ms a second: {many:.1f} at 200 versions, {few:.1f} at 20")
    for name, mode in (("a.jpg", "RGB"), ("a.png", "RGBA"), ("a.webp", "RGB")):
        Image.linear_gradient("L").resize((8660, 5774)).convert(mode).save(scratch / name)
        print(f"decoding {name} of 50 megapixels: {decoding_memory(scratch / name):.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
