"""Keyboards of other scripts, and the system's input methods."""

import os

import pygame

from tabletop.ui.toolkit.canvas import PixelBox


def shortcut_key(event: pygame.Event) -> int:
    """A key with a Russian or Greek letter counts as the Latin one that is printed beside it."""
    key, place = event.key, getattr(event, "scancode", 0)
    if not 0 < key < 128 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return int(key)


def is_command(modifiers: int) -> bool:
    """Windows gives AltGr, which types letters, as Ctrl and Alt."""
    return (
        bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT
    )


def ask_for_candidate_window() -> None:
    """Before the window opens. Otherwise SDL hides an input method's list of candidates."""
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")


class InputMethod:
    """On only while a field has the focus. Elsewhere it would swallow the letter shortcuts."""

    def __init__(self) -> None:
        self._caret: PixelBox | None = None
        pygame.key.stop_text_input()

    def follow(self, caret: PixelBox | None) -> None:
        if caret == self._caret:
            return
        if caret is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(caret)
            if self._caret is None:
                pygame.key.start_text_input()
        self._caret = caret
