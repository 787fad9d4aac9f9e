"""The scene stack, and the loop that feeds it events and shows it."""

import gc
import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from msgspec import structs

from tabletop.content.pictures.waiting import without_waiting
from tabletop.core.errors import TabletopError
from tabletop.core.geometry import Point
from tabletop.core.listing import Catalogue
from tabletop.play import settings
from tabletop.ui.requests import OpenDropped
from tabletop.ui.routes import route
from tabletop.ui.toolkit import memory
from tabletop.ui.toolkit.canvas import Canvas, Stamp
from tabletop.ui.toolkit.compositor import Compositor
from tabletop.ui.toolkit.dialogs import Dialog
from tabletop.ui.toolkit.keyboard import (
    InputMethod,
    ask_for_candidate_window,
    is_command,
    shortcut_key,
)
from tabletop.ui.toolkit.scene import ENTER_KEYS, Request, Scene
from tabletop.ui.toolkit.sound import Sounds
from tabletop.ui.toolkit.window import Window

if TYPE_CHECKING:
    from tabletop.play.worker import Worker

_FRAME = 1 / 60
_IDLE_NAP = 1 / 30  # sleeping and polling costs a quarter of what event.wait does
_DOZE, _DOZE_AFTER = 1 / 20, 2.0  # longer naps, once nothing has happened for a while
_RESIZE_SETTLES = 0.12
_TIDY_AFTER = 1.0  # seconds of stillness, after going home or resizing the window
_LONGEST_STEP = 0.05  # a slow frame delays an animation, and does not skip it


class App:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.settings = settings.load()
        ask_for_candidate_window()
        self.window = Window(self.settings)
        self._input_method = InputMethod()
        self.canvas = Canvas(self.window.size, self.settings.text_size)
        self.sounds = Sounds(lambda: 0 if self.settings.muted else self.settings.volume / 100)
        self.scenes: list[Scene] = []
        self.pointer: Point = (-1, -1)
        self.clicks = 1
        self.keyboard = False
        self.running = True
        self._compositor = Compositor()
        self._stale = True
        self._last_pressed = 0  # the id of a scene
        self._in_shortcut = False
        self._held: set[int] = set()
        self._resizing: tuple[tuple[int, int], float] | None = None
        self._settings_fault_told = False
        self._tidy_in = 0.0

    @cached_property
    def worker(self) -> "Worker":
        from tabletop.play.worker import Worker

        return Worker()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, request: Request) -> None:
        route(self, request)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.on_cancel()
        self.scenes.append(scene)
        if len(self.scenes) > 1:
            self.scenes[-2].on_covered()
        scene.on_shown()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().on_closed()
            self.scene.on_shown()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().on_closed()
        self.push(scene)

    def go_home(self, then: Scene | None = None) -> None:
        while len(self.scenes) > 1:
            self.scenes.pop().on_closed()
        self._tidy_in = _TIDY_AFTER
        if then:
            self.push(then)
        else:
            self.scene.on_shown()

    def tell(self, title: str, text: str) -> None:
        """A message that waits to be read. A `TabletopError` from any action is told this way."""
        self.push(Dialog(self, title, text))

    def quit(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._stale = True

    def _redraw_whole(self) -> None:
        self._compositor.forget()
        self.redraw()

    def change_settings(self, **changes: Any) -> None:
        """A dict is merged into the one that is there."""
        merged = {
            name: getattr(self.settings, name) | value if isinstance(value, dict) else value
            for name, value in changes.items()
        }
        self.settings = structs.replace(self.settings, **merged)
        if self.settings.text_size != self.canvas.text_size:
            self._renew_canvas(self.canvas.size)
        if "full_screen" in changes:
            self.window.set_full_screen(self.settings.full_screen)
            self._redraw_whole()  # the window is blank, even if its size is the same
        try:
            settings.store(changes)
        except TabletopError as error:
            if self.running and not self._settings_fault_told:
                self._settings_fault_told = True
                self.tell("Settings will last only until you quit", str(error))

    def run(self) -> None:
        last = stirred = time.monotonic()
        try:
            while self.running:
                now, events = time.monotonic(), pygame.event.get()
                drew = self.guarded_tick(events, min(now - last, _LONGEST_STEP))
                last = now
                if drew or events:
                    stirred = now
                nap = _DOZE if now - stirred > _DOZE_AFTER else _IDLE_NAP
                time.sleep(max(0, (_FRAME if drew else nap) - (time.monotonic() - now)))
        finally:
            self.close()

    def close(self) -> None:
        self.running = False
        gc.enable()
        gc.unfreeze()
        while self.scenes:
            self.scenes.pop().on_closed()
        self.change_settings(**self.window.geometry())
        self.sounds.stop()
        if "worker" in vars(self):
            self.worker.stop()

    def guarded_tick(self, events: list[pygame.Event], seconds: float) -> bool:
        try:
            patches = self.tick(events, seconds)
        except Exception as error:
            from tabletop.ui.mishap import recover

            recover(self, self.scenes, error)
            return True
        if patches:
            self.window.show()
        return patches is not None

    def tick(self, events: list[pygame.Event], seconds: float) -> list[pygame.Rect] | None:
        """One frame, up to the flip. Gives the parts of the window to show, if it drew."""
        try:
            with without_waiting():
                for event in events:
                    self._handle(event)
                self.scene.update(seconds)
        except TabletopError as error:
            self.tell("That did not work", str(error))
        self._stale |= self.canvas.pictures_arrived()
        if not self._keeps_up_with_window(seconds) or not self._stale:
            self._tidy(0 if events else seconds)
            return None
        self._stale = False
        caret = self.scene.caret_box()
        self._input_method.follow(caret and self.window.points(self.canvas.pixels(caret)))
        self.window.show_hand_cursor(self.scene.wants_hand_cursor())
        return self._compositor.paint(self.window.screen, self._stamps())

    def _tidy(self, seconds: float) -> None:
        """It takes a frame or two, so it waits until nothing is being done or drawn."""
        if self._tidy_in > 0:
            self._tidy_in -= seconds
            if self._tidy_in <= 0:
                memory.give_back()

    def _stamps(self) -> list[Stamp]:
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        shown = self.scenes[base : base + 1] + self.scenes[base + 1 :][-1:]
        return [stamp for scene in shown for stamp in scene.stamps()]

    def _keeps_up_with_window(self, seconds: float) -> bool:
        """Drawing at a new size is slow, so it waits until the window has stopped changing."""
        size = self.window.size
        if size == self.canvas.size:
            return True
        steady = self._resizing[1] + seconds if self._resizing and self._resizing[0] == size else 0
        self._resizing = size, steady
        if steady < _RESIZE_SETTLES:
            return False
        self._renew_canvas(size)
        return True

    def _renew_canvas(self, size: tuple[int, int]) -> None:
        self.canvas, self._resizing = Canvas(size, self.settings.text_size), None
        self._tidy_in = _TIDY_AFTER
        self._compositor.forget()
        for scene in self.scenes:
            scene.on_cancel()
            scene.on_resized()

    def _handle(self, event: pygame.Event) -> None:
        scene = self.scene
        match event.type:
            case pygame.QUIT:
                self.running = False
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._handle_mouse(event)
            case pygame.MOUSEWHEEL:
                scene.on_wheel(self.pointer, event.y)
            case pygame.KEYDOWN:
                self._handle_key(shortcut_key(event), event.mod)
            case pygame.KEYUP:
                self._held.discard(shortcut_key(event))
                self._in_shortcut = False
            case pygame.TEXTINPUT if not self._in_shortcut:  # X types Ctrl with a Cyrillic key
                scene.on_text(event.text)
            case pygame.TEXTEDITING:
                scene.on_composing(event.text, event.start)
            case pygame.WINDOWFOCUSLOST:
                gc.enable()
                self._held.clear()
                scene.on_cancel()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._redraw_whole()
            case pygame.DROPFILE:
                self.open(OpenDropped(Path(event.file)))

    def _handle_mouse(self, event: pygame.Event) -> None:
        self.pointer = self.canvas.point(self.window.pixel(event.pos))
        self._use_keyboard(False)
        # A full collection takes several frames, so it waits for the end of a drag.
        held = event.type == pygame.MOUSEMOTION and event.buttons[0]
        (gc.disable if held else gc.enable)()
        if event.type == pygame.MOUSEMOTION:
            if not event.buttons[0]:
                self.scene.on_unheld()
            self.scene.on_move(self.pointer)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self.scene.on_unheld()  # the release of the press before may never have come
            self.clicks = getattr(event, "clicks", 1)
            # The second half of a double click is not meant for a screen that the first opened.
            if self.clicks != 2 or self._last_pressed == id(self.scene):
                self._last_pressed = id(self.scene)
                self.scene.on_press(self.pointer)
        elif event.button == pygame.BUTTON_LEFT:
            self.scene.on_release(self.pointer)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            self.scene.on_cancel()

    def _handle_key(self, key: int, modifiers: int) -> None:
        # A held Enter must not run on through one decision after another, or through a curtain.
        if key in self._held and key in (
            *ENTER_KEYS,
            pygame.K_SPACE,
            pygame.K_ESCAPE,
            pygame.K_F11,
        ):
            return
        self._held.add(key)
        self._in_shortcut = is_command(modifiers) and pygame.K_a <= key <= pygame.K_z
        self._use_keyboard(True)
        if key == pygame.K_F11:
            self.change_settings(full_screen=not self.settings.full_screen)
        else:
            self.scene.on_key(key, modifiers)

    def _use_keyboard(self, used: bool) -> None:
        if used != self.keyboard:
            self.keyboard = used
            self.redraw()
