"""Editing the text of the field that has the focus."""

import pygame

from tabletop.core.geometry import Box
from tabletop.core.shapes import Picture, Rect, Text
from tabletop.render.fonts import printable
from tabletop.render.lettering import measure
from tabletop.ui.toolkit import theme

MAX_LETTERS = 40
_SIZE = 18
_PADDING = 12


class Caret:
    def __init__(self, text: str) -> None:
        self.place = len(text)
        self.all_selected = True  # so that typing replaces a suggested name

    def typed(self, text: str, letters: str) -> str:
        if self.all_selected:
            text, self.place, self.all_selected = "", 0, False
        letters = printable(letters).replace("\n", " ")[: max(0, MAX_LETTERS - len(text))]
        before, after = text[: self.place], text[self.place :]
        self.place = len(before + letters)
        return before + letters + after

    def pressed(self, text: str, key: int, command: bool) -> str | None:
        """The text after a key. None for a key that is not for editing."""
        if command and key == pygame.K_v:
            return self.typed(text, pygame.scrap.get_text())
        if command and key == pygame.K_a:
            self.all_selected = True
            return text
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.all_selected:
                return self.typed(text, "")
            gone = self.place - (key == pygame.K_BACKSPACE)
            self.place = max(0, gone)
            return text[:gone] + text[gone + 1 :] if gone >= 0 else text
        places = {
            pygame.K_LEFT: self.place - 1,
            pygame.K_RIGHT: self.place + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(text),
        }
        if key not in places:
            return None
        self.place, self.all_selected = max(0, min(len(text), places[key])), False
        return text


def field_text(text: str, box: Box, caret: Caret | None) -> Picture:
    line = Box(_PADDING, 0, box.w - 2 * _PADDING, box.h)
    if caret is None:
        return Picture.of(
            box.w, box.h, Text(text, line, _SIZE, theme.INK, "bold", "left", min_size=14)
        )
    reach = measure(printable(text[: caret.place]), "bold", _SIZE)
    left = line.x - max(0, reach - line.w)
    if caret.all_selected and text:
        mark = Rect(Box(left - 2, box.h / 2 - 12, reach + 4, 24), "#bfe3e6", radius=3)
    else:
        mark = Rect(Box(left + reach, box.h / 2 - 11, 2, 22), theme.TEAL)
    unwrapped = line._replace(x=left, w=_SIZE * 2 * MAX_LETTERS)
    return Picture.of(box.w, box.h, mark, Text(text, unwrapped, _SIZE, theme.INK, "bold", "left"))
