"""The least that a pygame program can do, in a window the size of Tabletop's."""

import os

import pygame

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # like Tabletop, it does not start OpenGL under X
pygame.display.init()
pygame.display.set_mode((1536, 864), pygame.RESIZABLE).fill("darkgreen")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
