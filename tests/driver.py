"""Works the real app without a screen, through the events that a person would cause."""

import time

import pygame

from tabletop.games.registry import CATALOGUE
from tabletop.ui.app import App
from tabletop.ui.requests import OpenHome, PlayMatch
from tests.reach import peeks_to


class Driver:
    def __init__(self, size=(1280, 720), animation=0):
        self.app = App(CATALOGUE)
        self.app.change_settings(animation=animation, muted=True)
        self.app.open(OpenHome())
        self._down = False
        self.resize(size)

    @property
    def scene(self):
        return self.app.scene

    def send(self, kind, **fields):
        self.app.tick([pygame.Event(kind, **fields)], 0)

    def wait(self, seconds=0.5):
        for _ in range(round(seconds / 0.25) or 1):
            self.app.tick([], min(seconds, 0.25))

    def until(self, condition, seconds=120):
        """For what runs in another process or thread."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline
            if self.app.tick([], 0.25) is None:
                time.sleep(0.005)

    def resize(self, size):
        self.app.window.resize(size)
        self.send(pygame.WINDOWSIZECHANGED)
        self.wait(0.25)

    def open(self, match):
        self.app.open(PlayMatch(match))
        table = self.scene  # a message may cover it by the first frame
        self.wait(0.25)
        return table

    def screenshot(self, path):
        pygame.image.save(self.app.window.screen, path)

    def _pixel(self, point):
        return tuple(round(length * self.app.canvas.scale) for length in point)

    def move(self, point):
        self.send(pygame.MOUSEMOTION, pos=self._pixel(point), buttons=(self._down, 0, 0))

    def press(self, point):
        self.move(point)
        self._down = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._pixel(point), button=1)

    def release(self, point):
        self.move(point)
        self._down = False
        self.send(pygame.MOUSEBUTTONUP, pos=self._pixel(point), button=1)

    def click_at(self, point):
        self.press(point)
        self.release(point)

    def widget(self, key):
        found = [widget for widget in self.scene.widgets if widget.key == key]
        assert found, f"no {key!r} among {[each.key for each in self.scene.widgets if each.key]}"
        return found[0]

    def click(self, key):
        self.click_at(self.widget(key).box.centre)

    def key(self, key, modifiers=0):
        self.send(pygame.KEYDOWN, key=key, mod=modifiers)
        self.send(pygame.KEYUP, key=key, mod=modifiers)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def enter_on(self, wanted):
        """Tab to the first widget whose key is among `wanted`, and press Enter."""
        for _ in range(len(self.scene.widgets) + 1):
            if self.scene.focused and self.scene.focused.key in wanted:
                self.key(pygame.K_RETURN)
                return
            self.scene.on_key(pygame.K_TAB, 0)
        raise AssertionError(f"Tab does not reach {wanted}")

    def lift_curtain(self):
        self.click("ready")
        self.click("show")

    def watch(self):
        """Lets a little of the game go by, and reads any explanation that stops it."""
        self.wait(0.25)
        if any(widget.key == "continue" for widget in self.scene.widgets):
            self.wait()
            self.click("continue")

    def items(self, pick):
        return [item for item in self.scene.view.layout.items if item.pick == pick]

    def spot(self, items):
        """A point at which the pointer is on one of these items, and on nothing over it."""
        for item in reversed(items):
            for point in (item.box.centre, *(cell.centre for cell in item.box.grid(9, 9))):
                hit = self.scene.controls.item_under(self.app.canvas.point(self._pixel(point)))
                if hit and (hit.key == item.key or (item.pick and hit.pick == item.pick)):
                    return point
        raise AssertionError(f"the pointer cannot reach {[item.key for item in items]}")

    def _peeks_to(self, pick):
        scene, table = self.scene, self.scene.match.table
        shown = scene.view.hands.ordered(scene.mode.seen(), table.hand_sorts)
        return peeks_to(table, shown, scene.view.stage(), pick)

    def play_by_clicks(self, picks):
        for pick in picks:
            for key in self._peeks_to(pick):
                self.click_at(
                    self.spot([item for item in self.scene.view.layout.items if item.key == key])
                )
            if items := self.items(pick):
                self.click_at(self.spot(items))
            else:
                self.click(pick)

    def play_by_drag(self, picks):
        """Drags wherever the table lets it, and clicks the rest. Gives the number of drags."""
        first, *rest = picks
        items = [item for item in self.items(first) if item.draggable]
        if not (items and rest):
            self.play_by_clicks([first])
            return self.play_by_drag(rest) if rest else 0
        start = self.spot(items)
        self.press(start)
        if not self.items(rest[0]):
            self.release(start)
            return self.play_by_drag(rest)
        self.move((start[0] + 9, start[1] - 9))
        self.release(self.spot(self.items(rest[0])))
        return 1 + (self.play_by_drag(rest[1:]) if rest[1:] else 0)

    def play_by_keys(self, picks):
        for pick in picks:
            for key in self._peeks_to(pick):
                self.enter_on({f"item:{key}"})
            self.enter_on({pick, *(f"item:{item.key}" for item in self.items(pick))})
