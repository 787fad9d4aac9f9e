"""A small kit whose colours are easy to find, and ways to look at a PDF as a printer would."""

import PIL.Image
import PIL.ImageChops
import PIL.ImageStat
import pypdfium2

from tabletop.core.geometry import Box
from tabletop.core.kit import CardFace
from tabletop.core.shapes import Picture, Rect
from tabletop.printing.booklet import part_pages
from tabletop.printing.page import Options
from tabletop.printing.pdf import pdf_of

POINTS = 72 / 25.4


def block(colour, w=63, h=88, *shapes):
    return Picture.of(w, h, Rect(Box(0, 0, w, h), colour), *shapes)


def card(front, back="#0000ff", count=1, name="Card", deck="Deck"):
    front, back = (block(side) if isinstance(side, str) else side for side in (front, back))
    return CardFace(name, count, deck, front, back, "What it does")


def opened(pages):
    return pypdfium2.PdfDocument(pdf_of(pages, "Title", "Author"))


def printed(kit, **options):
    return opened(part_pages(kit, Options(**options)))


def scan(page, density=4):
    """`density` pixels to the millimetre."""
    return page.render(scale=density / POINTS).to_pil().convert("RGB")


def mask_of(image, colour):
    apart = PIL.ImageChops.difference(image, PIL.Image.new("RGB", image.size, colour))
    red, green, blue = apart.split()
    worst = PIL.ImageChops.lighter(red, PIL.ImageChops.lighter(green, blue))
    return worst.point(lambda step: 255 * (step < 12))


def box_of(image, colour, density=4):
    """In millimetres, around all of that colour."""
    left, top, right, bottom = (side / density for side in mask_of(image, colour).getbbox())
    return Box(left, top, right - left, bottom - top)


def area_of(image, colour, density=4):
    return mask_of(image, colour).histogram()[255] / density**2


def ink_of(image):
    """The mean cover of cyan, magenta and yellow: 0 for white paper, 1 for black."""
    return 1 - sum(PIL.ImageStat.Stat(image).mean) / (3 * 255)


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def margin_of(image, density=4):
    """The narrowest white edge, in millimetres."""
    left, top, right, bottom = PIL.ImageChops.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - bottom) / density
