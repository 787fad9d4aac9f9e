"""The operating system's window."""

import contextlib
import os
from typing import Any

import pygame

from tabletop.core.shapes import sprite_picture
from tabletop.play.settings import Settings
from tabletop.render.painter import draw
from tabletop.ui.toolkit.canvas import BASE_H, BASE_W

SMALLEST = (640, 360)


class Window:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tabletop")  # as tabletop.desktop has it
        _start_display()
        pygame.display.set_caption("Tabletop")
        pygame.display.set_icon(draw(sprite_picture("logo"), 64, 64))
        self._size = _fitting(settings.window_size)
        self._place = settings.window_place
        self._hand_cursor = False
        self._full_screen = settings.full_screen
        self._open()
        pygame.key.set_repeat(400, 45)

    @property
    def screen(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> tuple[int, int]:
        w, h = self.screen.get_size()
        return max(w, SMALLEST[0]), max(h, SMALLEST[1])

    def set_full_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self.geometry()
            self._full_screen = on
            self._open()

    def geometry(self) -> dict[str, Any]:
        """As settings: where the window is, or was before it filled the screen."""
        if not self._full_screen:
            self._size, self._place = self.size, pygame.display.get_window_position()
        return {"window_size": self._size, "window_place": self._place}

    def show_hand_cursor(self, hand: bool) -> None:
        if hand != self._hand_cursor:
            self._hand_cursor = hand
            with contextlib.suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )

    def _open(self) -> None:
        if self._full_screen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
            return
        pygame.display.set_mode(self._size, pygame.RESIZABLE)
        if self._place and _is_on_a_screen(self._place):
            pygame.display.set_window_position(self._place)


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
    return max(SMALLEST[0], min(wanted[0], desk_w)), max(SMALLEST[1], min(wanted[1], desk_h))


def _is_on_a_screen(place: tuple[int, int]) -> bool:
    """A monitor may have been unplugged since."""
    desks = pygame.display.get_desktop_sizes()
    return 0 <= place[0] < sum(w for w, _ in desks) - 100 and 0 <= place[1] < desks[0][1] - 100
