import pygame
import pytest

from tests.driver import Driver


class RetinaWindow:
    """Two pixels to a point each way, which no screen without a Mac or Wayland gives."""

    def __init__(self, title, size, position, allow_high_dpi=False, **flags):
        self.size, self.position = size, (0, 0)
        self._density = 2 if allow_high_dpi else 1

    def get_surface(self):
        return pygame.Surface([self._density * length for length in self.size])

    def set_icon(self, icon):
        pass


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(pygame, "Window", RetinaWindow)
    app = Driver((640, 400)).app
    yield app
    app.close()


def test_a_retina_screen_is_drawn_in_pixels_and_remembered_in_points(app):
    assert app.canvas.size == (1280, 800)
    assert app.window.geometry()["window_size"] == (640, 400)
    assert app.window.points((100, 60, 2, 40)) == (50, 30, 1, 20)


def test_the_pointer_is_where_it_seems_on_a_retina_screen(app):
    app.tick([pygame.Event(pygame.MOUSEMOTION, pos=(320, 200), buttons=(0, 0, 0))], 0)
    assert app.pointer == app.canvas.area.centre
