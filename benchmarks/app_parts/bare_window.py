"""The least that a pygame program can do, in a window the size of Tabletop's."""

import pygame

pygame.display.init()
pygame.display.set_mode((1536, 864), pygame.RESIZABLE).fill("darkgreen")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
