"""Editing the text of the field that has the focus."""

import re
import unicodedata

import pygame

from tabletop.render.fonts import printable
from tabletop.ui.toolkit.keyboard import is_command

_WORD = re.compile(r"\S+")


class Caret:
    """The selection runs from `anchor` to `place`. At first it is all, so that typing replaces."""

    def __init__(self, text: str, most_letters: int) -> None:
        self.text = text
        self.anchor, self.place = 0, len(text)
        self.composing = ""  # by an input method, and not yet part of the text
        self.composing_place = 0
        self._most_letters = most_letters

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.place), max(self.anchor, self.place)

    def follow(self, text: str) -> None:
        """The field's owner may change or refuse what is typed."""
        self.text = text
        self.anchor, self.place = min(self.anchor, len(text)), min(self.place, len(text))

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.place = max(0, min(len(self.text), place))
        if not selecting:
            self.anchor = self.place

    def select_all(self) -> None:
        self.anchor, self.place = 0, len(self.text)

    def select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self.place <= word.end():
                self.anchor, self.place = word.span()

    def type(self, letters: str) -> None:
        self.composing = ""
        if letters := printable(letters).replace("\n", " "):
            self._replace_selection(letters)

    def _replace_selection(self, letters: str) -> None:
        start, end = self.selection
        before, after = self.text[:start], self.text[end:]
        before += letters[: max(0, self._most_letters - len(before + after))]
        self.text = before + after
        self.move_to(len(before))

    def press(self, key: int, modifiers: int) -> bool:
        """Whether the key is for editing."""
        if self.composing:
            return True  # Enter, Esc and the arrows are choosing among the candidates
        if is_command(modifiers) and self._shortcut(key):
            return True
        start, end = self.selection
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.place = self._next_place(key == pygame.K_DELETE, modifiers)
            self._replace_selection("")
            return True
        selecting = bool(modifiers & pygame.KMOD_SHIFT)
        if key in (pygame.K_HOME, pygame.K_END):
            self.move_to(0 if key == pygame.K_HOME else len(self.text), selecting)
        elif key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        elif start < end and not selecting:
            self.move_to(start if key == pygame.K_LEFT else end)
        else:
            self.move_to(self._next_place(key == pygame.K_RIGHT, modifiers), selecting)
        return True

    def _next_place(self, forward: bool, modifiers: int) -> int:
        """A letter on; with Ctrl or a Mac's Option, a word; with its Command, to the end."""
        if modifiers & pygame.KMOD_GUI:
            stops = []
        elif modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            stops = [word.end() if forward else word.start() for word in _WORD.finditer(self.text)]
        else:
            stops = letter_starts(self.text)
        if forward:
            return min((stop for stop in stops if stop > self.place), default=len(self.text))
        return max((stop for stop in stops if stop < self.place), default=0)

    def _shortcut(self, key: int) -> bool:
        start, end = self.selection
        try:
            if key == pygame.K_a:
                self.select_all()
            elif key == pygame.K_v:
                self.type(pygame.scrap.get_text().strip("\r\n"))
            elif key not in (pygame.K_c, pygame.K_x):
                return False
            elif start < end:
                pygame.scrap.put_text(self.text[start:end])
                if key == pygame.K_x:
                    self._replace_selection("")
        except (pygame.error, UnicodeError):
            pass  # the clipboard's owner has gone, or it holds no text: the field stays as it is
        return True


def letter_starts(text: str) -> list[int]:
    """Where a caret can stand: never between a letter and its accent."""
    starts = (at for at, letter in enumerate(text) if unicodedata.category(letter)[0] != "M")
    return [*starts, len(text)]
