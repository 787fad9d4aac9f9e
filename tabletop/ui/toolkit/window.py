"""The operating system's window. It is measured in points, each of one or more pixels."""

import contextlib
import os
import sys
from typing import Any

import pygame

from tabletop.core.shapes import sprite_picture
from tabletop.play.settings import Settings
from tabletop.render.painter import draw
from tabletop.ui.toolkit.canvas import BASE_H, BASE_W, PixelBox

SMALLEST = (640, 360)
_ICON = 256 if sys.platform == "darwin" else 64  # pixels; the Dock shows it large


class Window:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # The screen may sleep and lock. Under X11, set_allow_screensaver comes too late for that.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
        # As tabletop.desktop has it. Importing pygame has already set it, to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "tabletop"
        _start_display()
        self._size = _fitting(settings.window_size)
        self._place = settings.window_place
        self._hand_cursor = False
        self._full_screen = settings.full_screen
        place = self._place if self._place and _is_on_a_screen(self._place) else None
        # Not display.set_mode, whose window has half the pixels each way on a Retina screen.
        self._window = pygame.Window(
            "Tabletop",
            self._size,
            place or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._full_screen,
        )
        self._window.set_icon(draw(sprite_picture("logo"), _ICON, _ICON))
        pygame.key.set_repeat(400, 45)

    @property
    def screen(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return _at_least_smallest(self.screen.get_size())

    def pixel(self, position: tuple[int, int]) -> tuple[int, int]:
        """The pixel at a mouse event's position, which is in points."""
        return round(position[0] * self._density), round(position[1] * self._density)

    def points(self, box: PixelBox) -> PixelBox:
        x, y, w, h = (round(length / self._density) for length in box)
        return x, y, w, h

    @property
    def _density(self) -> float:
        return self.screen.get_width() / self._window.size[0]

    def show(self) -> None:
        """What has been drawn on `screen`."""
        self._window.flip()

    def resize(self, points: tuple[int, int]) -> None:
        self._window.size = points

    def set_full_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self.geometry()
            self._full_screen = on
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def geometry(self) -> dict[str, Any]:
        """As settings, in points: where the window is, or was before it filled the screen."""
        if not self._full_screen:
            self._size, self._place = _at_least_smallest(self._window.size), self._window.position
        return {"window_size": self._size, "window_place": self._place}

    def show_hand_cursor(self, hand: bool) -> None:
        if hand != self._hand_cursor:
            self._hand_cursor = hand
            with contextlib.suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )


def _start_display() -> None:
    # Not pygame.init(), which also looks for joysticks and can hang on them.
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("no screen was found")  # SDL would go on, with a window nobody sees
    if driver == "x11":
        # X takes changed pixels directly, and starting OpenGL would take longer than the rest.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fitting(wanted: tuple[int, int] | None) -> tuple[int, int]:
    desk_w, desk_h = pygame.display.get_desktop_sizes()[0]
    if wanted is None:
        scale = max(1, 0.8 * min(desk_w / BASE_W, desk_h / BASE_H))
        wanted = round(BASE_W * scale), round(BASE_H * scale)
    return _at_least_smallest((min(wanted[0], desk_w), min(wanted[1], desk_h)))


def _at_least_smallest(size: tuple[int, int]) -> tuple[int, int]:
    return max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])


def _is_on_a_screen(place: tuple[int, int]) -> bool:
    """A monitor may have been unplugged since."""
    desks = pygame.display.get_desktop_sizes()
    return 0 <= place[0] < sum(w for w, _ in desks) - 100 and 0 <= place[1] < desks[0][1] - 100
