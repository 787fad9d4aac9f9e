"""A page as pixels, from the same pictures that go into the PDF."""

import math

import pygame

from tabletop.core.colour import WHITE
from tabletop.core.shapes import Group, Picture
from tabletop.printing.page import Page
from tabletop.render.painter import draw

# Letters are drawn at whole sizes, so a page is drawn large and then shrunk.
_PIXELS_PER_MM = 7.5


def page_surface(page: Page, w: int, h: int) -> pygame.Surface:
    def pixels(*lengths: float) -> list[int]:
        return [math.ceil(length * _PIXELS_PER_MM) for length in lengths]

    paper = pygame.Surface(pixels(page.sheet.w, page.sheet.h), pygame.SRCALPHA)
    paper.fill(WHITE)
    drawn: dict[Picture, pygame.Surface] = {}
    for stamp in page.stamps:
        # Only the part that shows is drawn: a whole board may be many pages large.
        source = stamp.source
        shown = Picture.of(source.w, source.h, Group(stamp.picture.shapes, (-source.x, -source.y)))
        if shown not in drawn:
            drawn[shown] = draw(shown, *pixels(source.w, source.h))
        paper.blit(drawn[shown], [int(side * _PIXELS_PER_MM) for side in stamp.at])
    return pygame.transform.smoothscale(paper, (w, h))
