"""Internal. Puts stamps on the screen, and touches only the pixels that have changed."""

import pygame

from tabletop.ui.canvas import Stamp

_MOST_PATCHES = 10


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] = []

    def forget(self) -> None:
        self._shown = []

    def paint(self, screen: pygame.Surface, stamps: list[Stamp]) -> list[pygame.Rect]:
        patches = _merged([_extent(stamp) for stamp in self._changed(stamps)], screen.get_rect())
        self._shown = stamps
        extents = [_extent(stamp) for stamp in stamps] if patches else []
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

    def _changed(self, stamps: list[Stamp]) -> set[Stamp]:
        changed = set(stamps).symmetric_difference(self._shown)
        stayed = (
            [stamp for stamp in side if stamp not in changed] for side in (stamps, self._shown)
        )
        for now, before in zip(*stayed, strict=False):
            if now != before:  # one has come to the front of the other
                changed.update((now, before))
        return changed


def _extent(stamp: Stamp) -> pygame.Rect:
    whole = pygame.Rect((stamp.x, stamp.y), stamp.surface.get_size())
    return whole.clip(stamp.clip) if stamp.clip else whole


def _merged(rects: list[pygame.Rect], screen: pygame.Rect) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        patch = rect.clip(screen)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
