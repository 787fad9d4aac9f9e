"""Puts stamps on the screen, and touches only the pixels that have changed."""

from itertools import takewhile
from operator import eq

import pygame

from tabletop.ui.toolkit.canvas import Stamp

_MOST_PATCHES = 40


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] = []
        self._extents: list[pygame.Rect] = []

    def forget(self) -> None:
        self._shown, self._extents = [], []

    def paint(self, screen: pygame.Surface, stamps: list[Stamp]) -> list[pygame.Rect]:
        # What moves is mostly at the front, so the stamps behind it are not looked at again.
        same = sum(takewhile(bool, map(eq, stamps, self._shown)))
        changed = _changed(stamps[same:], self._shown[same:])
        patches = _merged([_extent(stamp) for stamp in changed], screen.get_rect())
        extents = self._extents[:same] + [_extent(stamp) for stamp in stamps[same:]]
        self._shown, self._extents = stamps, extents
        for patch in patches:
            for index in patch.collidelistall(extents):
                surface, x, y, alpha, _ = stamps[index]
                screen.set_clip(patch.clip(extents[index]))
                if alpha < 255:
                    surface.set_alpha(alpha)
                screen.blit(surface, (x, y))
                if alpha < 255:
                    surface.set_alpha(255)
        screen.set_clip(None)
        return patches


def _changed(stamps: list[Stamp], shown: list[Stamp]) -> set[Stamp]:
    changed = set(stamps).symmetric_difference(shown)
    stayed = ([stamp for stamp in side if stamp not in changed] for side in (stamps, shown))
    for now, before in zip(*stayed, strict=False):
        if now != before:  # one has come to the front of the other
            changed.update((now, before))
    return changed


def _extent(stamp: Stamp) -> pygame.Rect:
    surface, x, y, _, clip = stamp
    whole = surface.get_rect(x=x, y=y)
    return whole.clip(clip) if clip else whole


def _merged(rects: list[pygame.Rect], screen: pygame.Rect) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        patch = rect.clip(screen)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
